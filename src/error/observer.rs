//! Where the parsers send their validation errors.

use core::ops::Range;

use crate::error::{ErrorKind, ParseError};
use crate::state::State;

/// Watches a parse. It is a type parameter, so with [`Unobserved`] all reporting compiles away.
///
/// Ranges are in the input as the state machine sees it: trimmed, with no tabs or newlines.
pub(crate) trait Observer {
    /// Whether to look for the validation errors that take work to find.
    const IS_WATCHING: bool;

    /// Whether the URL is wanted. If only the states are, nothing is copied from the base.
    const NEEDS_URL: bool = true;

    /// Reports a validation error after which the parse goes on.
    fn error(&mut self, kind: ErrorKind, range: Range<usize>);

    /// Reports a visit to a state, and the input that the state consumed.
    fn state(&mut self, state: State, consumed: Range<usize>);

    /// Reports a validation error that ends the parse, and gives the error to return.
    #[inline]
    fn failure(&mut self, kind: ErrorKind, range: Range<usize>) -> ParseError {
        let error = ParseError::over(kind, range.clone());
        self.error(kind, range);
        error
    }
}

/// The observer of an ordinary parse, which ignores everything.
pub(crate) struct Unobserved;

impl Observer for Unobserved {
    const IS_WATCHING: bool = false;

    fn error(&mut self, _: ErrorKind, _: Range<usize>) {}

    fn state(&mut self, _: State, _: Range<usize>) {}
}

/// The range of the character that starts at `at`. It is empty at the end of `text`.
pub(crate) fn char_range(text: &str, at: usize) -> Range<usize> {
    at..at + text[at..].chars().next().map_or(0, char::len_utf8)
}
