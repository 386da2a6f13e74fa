//! Wraps the deserializer of `serde_html_form`, to learn which pair failed, and to read back the
//! empty lists that its serializer writes.

use alloc::borrow::Cow;
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_html_form::de::Error;

use super::error::{Fault, QueryError};
use super::value::{NoPairs, Value};
use crate::form_urlencoded::Parse;

/// An empty list gets no pair, and serde tells of a missing field only by an error. So this reads
/// the query again with that field as an empty list, at most once for each field of `T`.
pub(super) fn read<'de, T: Deserialize<'de>>(query: &'de str) -> Result<T, QueryError> {
    let mut absent: Vec<String> = Vec::new();
    loop {
        let place = Cell::new(None);
        let message = match T::deserialize(Reader { query, absent: &absent, place: &place }) {
            Ok(value) => return Ok(value),
            Err(error) => error.to_string(),
        };
        if let (Some(field), Some(Place::Absent)) = (absent.last(), place.get()) {
            return Err(QueryError::missing(field));
        }
        let missing =
            message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        match missing.filter(|_| place.get().is_none()) {
            Some(field) if absent.iter().any(|tried| tried == field) => {
                return Err(QueryError::missing(field));
            }
            Some(field) => absent.push(field.into()),
            None => {
                let culprit = culprit(query, place.get(), &message);
                let culprit = culprit.as_ref().map(|(key, fault)| (&**key, *fault));
                return Err(QueryError::from_reading(&message, culprit));
            }
        }
    }
}

/// What was being read when an error came.
#[derive(Clone, Copy)]
enum Place {
    /// The key with this index among the different keys, or its values.
    Entry(usize, Fault),
    /// The pair with this index, for a type that is a list of pairs.
    Pair(usize),
    /// The empty list that stands in for a missing field.
    Absent,
}

/// The key that an error is about, if it is known and safe to show.
fn culprit<'q>(
    query: &'q str,
    place: Option<Place>,
    message: &str,
) -> Option<(Cow<'q, str>, Fault)> {
    // Two keys are aliases of one field.
    if let Some(field) = message.strip_prefix("duplicate field `").filter(|_| place.is_none()) {
        return Some((String::from(field.trim_end_matches('`')).into(), Fault::InKey));
    }
    let (mut pairs, mut seen) = (Parse::of_text(query), BTreeSet::new());
    let ((key, value), fault) = match place {
        Some(Place::Entry(index, fault)) => {
            (pairs.filter(|(key, _)| seen.insert(key.clone())).nth(index)?, fault)
        }
        Some(Place::Pair(index)) => (pairs.nth(index)?, Fault::InValue),
        // serde reads a flattened struct from a copy, so an error in it has no place. The message may
        // quote the value, though. That tells the key, if only one pair has that value.
        _ => {
            let (_, quoted) = message.split_once(": string ").or(message.split_once(" variant "))?;
            let mut suspects = pairs.filter(|(_, value)| {
                [format!("{value:?},"), format!("`{value}`,")].iter().any(|v| quoted.starts_with(v))
            });
            (suspects.next().filter(|_| suspects.next().is_none())?, Fault::InValue)
        }
    };
    // A key with no value may be a bare token, unless the type has accepted it as a key.
    let is_known_key = matches!(place, Some(Place::Entry(_, Fault::InValue)));
    (is_known_key || !value.trim_end_matches('=').is_empty()).then_some((key, fault))
}

#[derive(Clone, Copy)]
struct Reader<'a, 'de> {
    query: &'de str,
    /// The fields to give as empty lists, after those of the query.
    absent: &'a [String],
    place: &'a Cell<Option<Place>>,
}

impl<'de> Reader<'_, 'de> {
    fn library(self) -> serde_html_form::Deserializer<'de> {
        serde_html_form::Deserializer::from_bytes(self.query.as_bytes())
    }

    fn note<T, E>(self, place: Place, outcome: Result<T, E>) -> Result<T, E> {
        outcome.inspect_err(|_| self.place.set(Some(place)))
    }
}

impl<'de> Deserializer<'de> for Reader<'_, 'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.library().deserialize_map(Watched::new(visitor, self))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.library().deserialize_seq(Watched::new(visitor, self))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.query.is_empty() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.library().deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf unit_struct
        tuple_struct struct identifier enum map ignored_any
    }
}

/// A visitor, or the access to the pairs that it is given, with a count of those that were read.
struct Watched<'a, 'de, T> {
    inner: T,
    reader: Reader<'a, 'de>,
    index: usize,
    /// How many of the absent fields have been given.
    absent_given: usize,
}

impl<'a, 'de, T> Watched<'a, 'de, T> {
    fn new(inner: T, reader: Reader<'a, 'de>) -> Self {
        Self { inner, reader, index: 0, absent_given: 0 }
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Watched<'_, 'de, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Watched::new(entries, self.reader))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, pairs: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(Watched::new(pairs, self.reader))
    }
}

impl<'de, A: de::SeqAccess<'de>> de::SeqAccess<'de> for Watched<'_, 'de, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.index += 1;
        self.reader.note(Place::Pair(self.index - 1), self.inner.next_element_seed(Value(seed)))
    }
}

impl<'de, A: de::MapAccess<'de>> de::MapAccess<'de> for Watched<'_, 'de, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        if self.inner.size_hint() != Some(0) {
            let place = Place::Entry(self.index, Fault::InKey);
            return self.reader.note(place, self.inner.next_key_seed(seed));
        }
        let Some(field) = self.reader.absent.get(self.absent_given) else { return Ok(None) };
        self.absent_given += 1;
        let key = seed.deserialize(field.as_str().into_deserializer());
        self.reader.note(Place::Absent, key).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        if self.absent_given > 0 {
            return self.reader.note(Place::Absent, seed.deserialize(Value(NoPairs(PhantomData))));
        }
        self.index += 1;
        let place = Place::Entry(self.index - 1, Fault::InValue);
        self.reader.note(place, self.inner.next_value_seed(Value(seed)))
    }
}
