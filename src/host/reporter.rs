//! Places the errors of the host parsers in the input of the URL parser.

use core::ops::Range;

use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};

/// Takes ranges in a host, and reports them as ranges in the whole input.
pub(super) struct Reporter<'a, O> {
    observer: &'a mut O,
    host: Range<usize>,
    /// Once a host is decoded or mapped, its places no longer match those of the input.
    is_rewritten: bool,
}

impl<'a, O: Observer> Reporter<'a, O> {
    pub(super) fn new(observer: &'a mut O, host: Range<usize>) -> Self {
        Self { observer, host, is_rewritten: false }
    }

    /// Makes every later error cover the whole host.
    pub(super) fn host_was_rewritten(&mut self) {
        self.is_rewritten = true;
    }

    pub(super) fn error(&mut self, kind: ErrorKind, range: Range<usize>) {
        self.observer.error(kind, self.in_input(range));
    }

    /// Reports a validation error that ends the parse.
    pub(super) fn failure(&mut self, kind: ErrorKind, range: Range<usize>) -> ParseError {
        self.observer.failure(kind, self.in_input(range))
    }

    /// Like [`Self::failure`], where the observer has been told already, or need not be.
    pub(super) fn failure_without_report(
        &self,
        kind: ErrorKind,
        range: Range<usize>,
    ) -> ParseError {
        ParseError::over(kind, self.in_input(range))
    }

    #[inline]
    fn in_input(&self, range: Range<usize>) -> Range<usize> {
        if self.is_rewritten {
            return self.host.clone();
        }
        self.host.start + range.start..self.host.start + range.end
    }
}
