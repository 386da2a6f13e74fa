//! The state machine: its variables, its loop, and the steps that several states share.

use core::ops::Range;

use super::Context;
use super::input::Input;
use crate::error::{ErrorKind, ParseError};
use crate::observer::{Observer, char_range, invalid_url_units};
use crate::output::Output;
use crate::percent::Encoding;
use crate::percent::sets::EncodeSet;
use crate::record::{Layout, Part, RecordView};
use crate::state::{State, StateOverride};

/// Where the machine starts. The first `written` bytes of the input are its output so far.
pub(super) struct Start {
    pub(super) state: State,
    pub(super) position: usize,
    pub(super) written: usize,
    pub(super) layout: Layout,
}

impl Default for Start {
    #[inline]
    fn default() -> Self {
        Self { state: State::SchemeStart, position: 0, written: 0, layout: Layout::default() }
    }
}

/// What a state decides: the next state, the end of the parse, or failure.
pub(super) type Step = Result<Option<State>, ParseError>;

pub(super) const DONE: Step = Ok(None);

#[inline(always)]
pub(super) const fn go_to(state: State) -> Step {
    Ok(Some(state))
}

/// Where the standard fills in a URL's fields, the machine writes its serialization from left to
/// right, and closes each [`Part`] in `layout` as it goes.
///
/// Under a state override it writes the new component alone, and leaves the URL to its caller.
pub(super) struct Machine<'i, O> {
    pub(super) input: &'i str,
    /// The standard's pointer, as the offset of the first byte that no state has consumed.
    pub(super) position: usize,
    pub(super) state: State,
    pub(super) state_override: Option<StateOverride>,
    pub(super) base: Option<RecordView<'i>>,
    pub(super) encoding: Encoding,
    /// False if no state after the authority will meet a byte that it must encode.
    pub(super) may_encode: bool,
    /// Whether the path state starts inside a segment, where the standard's buffer is not empty.
    pub(super) is_in_segment: bool,
    pub(super) out: Output<'i>,
    pub(super) layout: Layout,
    pub(super) observer: &'i mut O,
}

impl<'i, O: Observer> Machine<'i, O> {
    #[inline(always)]
    pub(super) fn new(
        input: &'i Input<'_>,
        start: &Start,
        context: &Context<'i>,
        observer: &'i mut O,
    ) -> Self {
        Self {
            input: &input.text,
            position: start.position,
            state: start.state,
            state_override: None,
            base: context.base,
            encoding: context.encoding,
            may_encode: input.unusual > 0,
            is_in_segment: start.state == State::Path && start.written == start.position,
            out: Output::resuming(&input.text, start.written, input.expected_length()),
            layout: start.layout,
            observer,
        }
    }

    #[inline]
    pub(super) fn run(&mut self) -> Result<(), ParseError> {
        self.run_while(true)
    }

    /// Runs only the states that can fail.
    #[inline]
    pub(super) fn run_until_path(&mut self) -> Result<(), ParseError> {
        self.run_while(false)
    }

    fn run_while(&mut self, wants_output: bool) -> Result<(), ParseError> {
        loop {
            let start = self.position;
            let step = match self.state {
                State::SchemeStart => self.scheme_start_state(),
                State::Scheme => self.scheme_state(),
                State::NoScheme => self.no_scheme_state(),
                State::SpecialRelativeOrAuthority => self.special_relative_or_authority_state(),
                State::PathOrAuthority => self.path_or_authority_state(),
                State::Relative => self.relative_state(),
                State::RelativeSlash => self.relative_slash_state(),
                State::SpecialAuthoritySlashes => self.special_authority_slashes_state(),
                State::SpecialAuthorityIgnoreSlashes => {
                    self.special_authority_ignore_slashes_state()
                }
                State::Authority => self.authority_state(),
                State::Host | State::Hostname => self.host_state(),
                State::Port => self.port_state(),
                State::File => self.file_state(),
                State::FileSlash => self.file_slash_state(),
                State::FileHost => self.file_host_state(),
                _ if !wants_output => DONE,
                State::PathStart => self.path_start_state(),
                State::Path => self.path_state(),
                State::OpaquePath => self.opaque_path_state(),
                State::Query => self.query_state(),
                State::Fragment => self.fragment_state(),
            };
            self.observer.state(self.state, start..self.position);
            match step? {
                Some(next) => self.state = next,
                None => return Ok(()),
            }
        }
    }

    #[inline]
    pub(super) fn bytes(&self) -> &'i [u8] {
        self.input.as_bytes()
    }

    /// The standard's `c`, or its first byte; `None` is the EOF code point.
    #[inline]
    pub(super) fn peek(&self) -> Option<u8> {
        self.bytes().get(self.position).copied()
    }

    /// The standard's `c`, and all that follows it.
    #[inline]
    pub(super) fn rest(&self) -> &'i [u8] {
        &self.bytes()[self.position..]
    }

    /// Consumes `expected` if it comes next.
    #[inline]
    pub(super) fn eat(&mut self, expected: &[u8]) -> bool {
        let found = self.rest().starts_with(expected);
        if found {
            self.position += expected.len();
        }
        found
    }

    /// Consumes a slash, or in a special URL a backslash, if one comes next.
    #[inline]
    pub(super) fn eat_slash(&mut self) -> bool {
        match self.peek() {
            Some(b'/') => {}
            Some(b'\\') if self.is_special() => self.error_here(ErrorKind::InvalidReverseSolidus),
            _ => return false,
        }
        self.position += 1;
        true
    }

    /// Consumes the input up to `end`.
    #[inline]
    pub(super) fn take_until(&mut self, end: usize) -> &'i str {
        &self.input[core::mem::replace(&mut self.position, end)..end]
    }

    /// Consumes the input up to `end`, all of which should be URL units.
    #[inline]
    pub(super) fn take_url_units(&mut self, end: usize) -> &'i str {
        let start = self.position;
        let run = self.take_until(end);
        if O::IS_WATCHING {
            for (at, _) in invalid_url_units(run) {
                self.error(ErrorKind::InvalidUrlUnit, char_range(self.input, start + at));
            }
        }
        run
    }

    /// Consumes the URL units up to `end`, and writes them percent-encoded.
    #[inline(always)]
    pub(super) fn copy_url_units(&mut self, end: usize, set: &EncodeSet) {
        let run = self.take_url_units(end);
        if self.may_encode {
            self.out.push_encoded(run, set);
        } else {
            self.out.push_str(run);
        }
    }

    #[inline]
    pub(super) fn is_special(&self) -> bool {
        self.layout.scheme.is_special()
    }

    #[inline]
    pub(super) fn has_override(&self) -> bool {
        self.state_override.is_some()
    }

    /// Ends `part` where the output ends.
    #[inline(always)]
    pub(super) fn close(&mut self, part: Part) {
        self.layout.close(part, self.out.len());
    }

    /// Sets every component up to and including `last` to that of `base`.
    #[inline(always)]
    pub(super) fn inherit(&mut self, base: RecordView<'_>, last: Part) {
        self.out.restart_with(base.parts(Part::Scheme, last));
        self.layout = base.layout.inherited();
        if last == Part::Scheme {
            (self.layout.host, self.layout.port) = (None, None);
        }
        self.close(last);
    }

    #[inline]
    pub(super) fn error(&mut self, kind: ErrorKind, range: Range<usize>) {
        self.observer.error(kind, range);
    }

    /// Reports a validation error at the standard's `c`.
    #[inline]
    pub(super) fn error_here(&mut self, kind: ErrorKind) {
        if O::IS_WATCHING {
            self.error(kind, char_range(self.input, self.position));
        }
    }

    #[inline]
    pub(super) fn fail(&mut self, kind: ErrorKind, range: Range<usize>) -> Step {
        Err(self.observer.failure(kind, range))
    }

    /// Fails at the standard's `c`.
    #[cold]
    pub(super) fn fail_here(&mut self, kind: ErrorKind) -> Step {
        self.fail(kind, char_range(self.input, self.position))
    }
}
