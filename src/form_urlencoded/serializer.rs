//! The [form serializer](https://url.spec.whatwg.org/#concept-urlencoded-serializer).

use alloc::string::String;
use core::borrow::Borrow;

use crate::percent::{self, Encoding, sets};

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
    // Each escape is a piece by itself.
    percent_encoding::percent_encode(input, percent::FORM_URLENCODED)
        .map(|piece| if piece == "%20" { "+" } else { piece })
}

/// Like [`serialize`], for a form in a document with a legacy encoding. A character that the
/// encoding lacks is written as an HTML character reference.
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
    let mut out = String::new();
    for pair in pairs {
        let (name, value) = pair.borrow();
        push_pair(&mut out, name.as_ref(), value.as_ref(), encoding);
    }
    out
}

/// Appends one pair to a serialized form.
pub(crate) fn push_pair(out: &mut String, name: &str, value: &str, encoding: Encoding) {
    // Growing a string costs more than encoding a few pairs, so it starts with room for them.
    const LEAST_CAPACITY: usize = 120;
    if out.is_empty() {
        out.reserve(LEAST_CAPACITY);
    } else {
        out.push('&');
    }
    encoding.push_encoded(out, name, &sets::FORM_URLENCODED);
    out.push('=');
    encoding.push_encoded(out, value, &sets::FORM_URLENCODED);
}
