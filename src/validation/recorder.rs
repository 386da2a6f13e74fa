//! The observer that keeps what the parser reports.

use alloc::vec::Vec;
use core::ops::Range;

use super::{TraceStep, Validation};
use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::state::State;

#[derive(Default)]
pub(super) struct Recorder {
    pub(super) errors: Vec<ParseError>,
    pub(super) is_truncated: bool,
    pub(super) trace: Vec<TraceStep>,
}

impl Observer for Recorder {
    const IS_WATCHING: bool = true;

    fn error(&mut self, kind: ErrorKind, range: Range<usize>) {
        // `domain-to-ASCII` is kept beyond the limit, because it is reported before the parser knows
        // whether it is the failure. A URL has at most one.
        if self.errors.len() < Validation::MAX_ERRORS || kind == ErrorKind::DomainToAscii {
            self.errors.push(ParseError::over(kind, range));
        } else {
            self.is_truncated = true;
        }
    }

    fn state(&mut self, state: State, range: Range<usize>) {
        self.trace.push(TraceStep { state, range });
    }

    fn failure(&mut self, kind: ErrorKind, range: Range<usize>) -> ParseError {
        let failure = ParseError::over(kind, range);
        self.errors.push(failure);
        failure
    }
}
