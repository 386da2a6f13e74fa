//! The form parser, for [bytes](https://url.spec.whatwg.org/#concept-urlencoded-parser) and for
//! [strings](https://url.spec.whatwg.org/#concept-urlencoded-string-parser).

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::percent::leading_escape;
use crate::scan::{self, ByteSet};

/// Parses text or bytes into names and values, one pair at a time.
///
/// Any input parses: a stray `%` stays as it is, and bytes that are not UTF-8 become U+FFFD. A
/// leading `?` is part of the first name.
pub fn parse<T: AsRef<[u8]> + ?Sized>(input: &T) -> Parse<'_> {
    let bytes = input.as_ref();
    Parse { bytes, text: str::from_utf8(bytes).unwrap_or_default(), position: 0 }
}

/// The decoded pairs of a form, from [`parse`]. They borrow the input where nothing was encoded.
#[derive(Clone, Copy)]
#[must_use]
pub struct Parse<'a> {
    bytes: &'a [u8],
    /// The same bytes as a string, so that no name or value is checked for UTF-8 again. It is
    /// empty if the bytes are not all UTF-8.
    text: &'a str,
    position: usize,
}

/// Prints the pairs that are left, with `***` in place of what [may be a secret](crate::find_secrets).
impl fmt::Debug for Parse<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::secrets::debug_pairs(f, "Parse", *self)
    }
}

/// The bytes that mean that a name or a value has to be decoded.
const ENCODED: &ByteSet = &ByteSet::of(b"+%");

impl<'a> Parse<'a> {
    #[inline]
    pub(crate) fn of_text(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), text, position: 0 }
    }

    /// The same pairs as `String`s.
    pub fn into_owned(self) -> impl Iterator<Item = (String, String)> + use<'a> {
        self.map(|(name, value)| (name.into_owned(), value.into_owned()))
    }

    /// Consumes and decodes everything before the next of `ends`. The caller also passes the union
    /// of `ends` and [`ENCODED`], because sets are built at compile time.
    #[inline]
    fn take_until(&mut self, ends: &ByteSet, ends_or_encoded: &ByteSet) -> Cow<'a, str> {
        let start = self.position;
        self.position = scan::find(self.bytes, start, ends_or_encoded);
        if self.bytes.get(self.position).is_some_and(|&byte| ENCODED.contains(byte)) {
            let first_encoded = self.position;
            self.position = scan::find(self.bytes, first_encoded, ends);
            return Cow::Owned(decode(self.bytes, start..self.position, first_encoded));
        }
        match self.text.get(start..self.position) {
            Some(text) => Cow::Borrowed(text),
            None => String::from_utf8_lossy(&self.bytes[start..self.position]),
        }
    }
}

impl<'a> Iterator for Parse<'a> {
    type Item = (Cow<'a, str>, Cow<'a, str>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        const NAME_ENDS: &ByteSet = &ByteSet::of(b"&=");
        const VALUE_ENDS: &ByteSet = &ByteSet::of(b"&");
        while *self.bytes.get(self.position)? == b'&' {
            self.position += 1;
        }
        let name = self.take_until(NAME_ENDS, const { &NAME_ENDS.union(ENCODED) });
        if self.bytes.get(self.position) != Some(&b'=') {
            return Some((name, Cow::Borrowed("")));
        }
        self.position += 1;
        Some((name, self.take_until(VALUE_ENDS, const { &VALUE_ENDS.union(ENCODED) })))
    }
}

impl FusedIterator for Parse<'_> {}

/// Decodes `bytes[range]`, which has no `+` or `%` before `first_encoded`.
fn decode(bytes: &[u8], range: Range<usize>, first_encoded: usize) -> String {
    let mut decoded = Vec::with_capacity(range.len());
    decoded.extend_from_slice(&bytes[range.start..first_encoded]);
    let mut rest = &bytes[first_encoded..range.end];
    while let Some(&first) = rest.first() {
        let (byte, length) = match leading_escape(rest) {
            Some(byte) => (byte, 3),
            None => (if first == b'+' { b' ' } else { first }, 1),
        };
        decoded.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8(decoded)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}
