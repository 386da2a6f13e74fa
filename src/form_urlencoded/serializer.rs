//! The [form serializer](https://url.spec.whatwg.org/#concept-urlencoded-serializer).

use alloc::string::String;
use core::borrow::Borrow;

use crate::error::ParseError;
use crate::percent::sets::{self, EncodeSet};
use crate::percent::{self, Encoding};

/// Serializes names and values as UTF-8, with `+` for a space.
pub fn serialize<I, K, V>(pairs: I) -> String
where
    I: IntoIterator<Item: Borrow<(K, V)>>,
    K: AsRef<str>,
    V: AsRef<str>,
{
    serialize_in(pairs, Encoding::default())
}

/// Serializes one name or value, which need not be UTF-8, in pieces.
///
/// ```
/// let value: String = whurl::form_urlencoded::byte_serialize(b"1 + 1%20\xFF").collect();
/// assert_eq!(value, "1+%2B+1%2520%FF");
/// ```
pub fn byte_serialize(input: &[u8]) -> impl Iterator<Item = &str> + Clone {
    // `percent_encode` gives each escape as a piece of its own, so a space is always a whole piece.
    percent_encoding::percent_encode(input, percent::FORM_URLENCODED)
        .map(|piece| if piece == "%20" { "+" } else { piece })
}

/// Like [`serialize`], for a form in a document with a legacy encoding. A character that the
/// encoding lacks is written as an HTML character reference.
///
/// Needs the feature `encoding`.
///
/// ```
/// use whurl::form_urlencoded::serialize_with_encoding;
///
/// let body = serialize_with_encoding([("q", "é ☃")], whurl::encoding_rs::WINDOWS_1252);
/// assert_eq!(body, "q=%E9+%26%239731%3B");
/// ```
#[cfg(feature = "encoding")]
pub fn serialize_with_encoding<I, K, V>(
    pairs: I,
    encoding: &'static encoding_rs::Encoding,
) -> String
where
    I: IntoIterator<Item: Borrow<(K, V)>>,
    K: AsRef<str>,
    V: AsRef<str>,
{
    serialize_in(pairs, Encoding::new(encoding))
}

fn serialize_in<K: AsRef<str>, V: AsRef<str>>(
    pairs: impl IntoIterator<Item: Borrow<(K, V)>>,
    encoding: Encoding,
) -> String {
    // Growing a string costs more than encoding a few pairs, so it starts with room for them.
    const INITIAL_CAPACITY: usize = 120;
    let mut out = String::new();
    for pair in pairs {
        if out.is_empty() {
            out.reserve(INITIAL_CAPACITY);
        } else {
            out.push('&');
        }
        let (name, value) = pair.borrow();
        push_pair(&mut out, name.as_ref(), Some(value.as_ref()), Space::AsPlus, encoding);
    }
    out
}

/// How a space is written in a name or a value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Space {
    /// As `+`, which is what the standard's serializer writes.
    AsPlus,
    /// As `%20`, which readers that do not expect a form understand too.
    AsEscape,
}

impl Space {
    #[inline]
    pub(crate) fn encode_set(self) -> &'static EncodeSet {
        match self {
            Self::AsPlus => &sets::FORM_URLENCODED_WITH_PLUS,
            Self::AsEscape => &sets::FORM_URLENCODED,
        }
    }
}

/// Refuses a pair that is too long for any URL, before it is copied or encoded.
#[inline]
pub(crate) fn check_pair_fits(name: &str, value: &str, space: Space) -> Result<(), ParseError> {
    space.encode_set().check_fits(name.as_bytes(), value.len())?;
    space.encode_set().check_fits(value.as_bytes(), name.len())
}

/// Appends `name=value`, or the name alone if there is no value. The caller writes the `&`.
#[inline]
pub(crate) fn push_pair(
    out: &mut String,
    name: &str,
    value: Option<&str>,
    space: Space,
    encoding: Encoding,
) {
    let set = space.encode_set();
    encoding.push_encoded(out, name, set);
    if let Some(value) = value {
        out.push('=');
        encoding.push_encoded(out, value, set);
    }
}
