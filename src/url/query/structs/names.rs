//! The names of a struct's fields or a map's keys, also those for which no pair is written.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Error;

use serde::ser::{
    Impossible, Serialize, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};

use crate::form_urlencoded::Parse;

/// The list is empty for a `value` that is neither a struct nor a map, such as a list of pairs.
pub(super) fn of<T: Serialize + ?Sized>(value: &T) -> Vec<String> {
    let mut names = Names::default();
    _ = value.serialize(&mut names);
    names.all
}

/// The name of the first value that no pair can hold, such as a nested struct.
pub(super) fn first_unwritable<T: Serialize + ?Sized>(value: &T) -> Option<String> {
    let mut names = Names { tries_values: true, ..Names::default() };
    _ = value.serialize(&mut names);
    names.all.pop().filter(|_| names.is_at_unwritable)
}

#[derive(Default)]
struct Names {
    all: Vec<String>,
    /// Whether to look into a list of pairs too, and to stop at a value that cannot be written.
    tries_values: bool,
    is_at_unwritable: bool,
    next_in_list: InList,
}

/// What an element of a list or a tuple is.
#[derive(Clone, Copy, Default)]
enum InList {
    #[default]
    Pair,
    Key,
    Value,
}

macro_rules! has_no_names {
    ($($method:ident($($argument:ty),*) -> $output:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$output, Error> {
            Err(Error)
        }
    )*};
}

type Never = Impossible<(), Error>;

impl Serializer for &mut Names {
    type Ok = ();
    type Error = Error;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        if self.tries_values { Ok(self) } else { Err(Error) }
    }

    fn serialize_tuple(self, length: usize) -> Result<Self, Error> {
        self.serialize_seq(Some(length))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Self::Ok, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &str,
        value: &T,
    ) -> Result<Self::Ok, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: &T,
    ) -> Result<Self::Ok, Error> {
        Err(Error)
    }

    has_no_names! {
        serialize_bool(bool) -> Self::Ok;
        serialize_i8(i8) -> Self::Ok;
        serialize_i16(i16) -> Self::Ok;
        serialize_i32(i32) -> Self::Ok;
        serialize_i64(i64) -> Self::Ok;
        serialize_u8(u8) -> Self::Ok;
        serialize_u16(u16) -> Self::Ok;
        serialize_u32(u32) -> Self::Ok;
        serialize_u64(u64) -> Self::Ok;
        serialize_f32(f32) -> Self::Ok;
        serialize_f64(f64) -> Self::Ok;
        serialize_char(char) -> Self::Ok;
        serialize_str(&str) -> Self::Ok;
        serialize_bytes(&[u8]) -> Self::Ok;
        serialize_none() -> Self::Ok;
        serialize_unit() -> Self::Ok;
        serialize_unit_struct(&str) -> Self::Ok;
        serialize_unit_variant(&str, u32, &str) -> Self::Ok;
        serialize_tuple_struct(&str, usize) -> Never;
        serialize_tuple_variant(&str, u32, &str, usize) -> Never;
        serialize_struct_variant(&str, u32, &str, usize) -> Never;
    }
}

impl SerializeStruct for &mut Names {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &str,
        value: &T,
    ) -> Result<(), Error> {
        self.all.push(name.into());
        self.serialize_value(value)
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}

impl SerializeMap for &mut Names {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        // A key can be a number or an enum, and must be spelled as it is in a pair.
        let pair = serde_html_form::to_string([(key, "")]).map_err(|_| Error)?;
        self.all.extend(Parse::of_text(&pair).map(|(name, _)| name.into_owned()));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        if self.tries_values {
            // Only the shape of the value matters, so none of its text is copied.
            let mut form = ::form_urlencoded::Serializer::new(String::new());
            form.encoding_override(Some(&|_| Cow::Borrowed(b"")));
            let pair = [("", value)].serialize(serde_html_form::Serializer::new(&mut form));
            self.is_at_unwritable = pair.is_err();
        }
        if self.is_at_unwritable { Err(Error) } else { Ok(()) }
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}

impl SerializeTuple for &mut Names {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Result<(), Error> {
        let role = self.next_in_list;
        self.next_in_list = match role {
            InList::Pair => InList::Key,
            InList::Key => InList::Value,
            InList::Value => InList::Pair,
        };
        match role {
            InList::Pair => element.serialize(&mut **self),
            InList::Key => self.serialize_key(element),
            InList::Value => self.serialize_value(element),
        }
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}

impl SerializeSeq for &mut Names {
    type Ok = ();
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, element: &T) -> Result<(), Error> {
        SerializeTuple::serialize_element(self, element)
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}
