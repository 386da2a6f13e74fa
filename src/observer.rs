//! Where the parsers send their validation errors.

use core::ops::Range;

use crate::error::{ErrorKind, ParseError};
use crate::scan::ByteSet;
use crate::state::State;

/// Watches a parse. It is a type parameter, so with [`Unobserved`] all reporting compiles away.
///
/// Ranges are in the input as the state machine sees it: trimmed, with no tabs or newlines.
pub(crate) trait Observer {
    /// Whether to look for the validation errors that take work to find.
    const IS_WATCHING: bool;

    fn error(&mut self, kind: ErrorKind, range: Range<usize>);

    fn state(&mut self, state: State, consumed: Range<usize>);

    /// Reports a validation error that ends the parse.
    #[inline]
    fn failure(&mut self, kind: ErrorKind, range: Range<usize>) -> ParseError {
        let error = ParseError::new(kind, range.start);
        self.error(kind, range);
        error
    }
}

pub(crate) struct Unobserved;

impl Observer for Unobserved {
    const IS_WATCHING: bool = false;

    #[inline(always)]
    fn error(&mut self, _: ErrorKind, _: Range<usize>) {}

    #[inline(always)]
    fn state(&mut self, _: State, _: Range<usize>) {}
}

/// The range of the character at `at`; empty at the end of `text`.
pub(crate) fn char_range(text: &str, at: usize) -> Range<usize> {
    at..at + text[at..].chars().next().map_or(0, char::len_utf8)
}

/// The characters of `text` that are not [URL units](https://url.spec.whatwg.org/#url-units),
/// each with its offset. A `%` among them is one that starts no escape.
pub(crate) fn invalid_url_units(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(at, c)| match c {
        '%' => crate::percent::leading_escape(&text.as_bytes()[at..]).is_none(),
        _ => !is_url_code_point(c),
    })
}

/// <https://url.spec.whatwg.org/#url-code-points>
fn is_url_code_point(c: char) -> bool {
    const PUNCTUATION: &ByteSet = &ByteSet::of(b"!$&'()*+,-./:;=?@_~");
    let is_noncharacter = matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
    match c {
        ..'\u{A0}' => c.is_ascii_alphanumeric() || PUNCTUATION.contains(c as u8),
        _ => !is_noncharacter,
    }
}
