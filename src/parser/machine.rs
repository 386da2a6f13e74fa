//! The state machine: its variables, its loop, and the steps that several states share.

use core::ops::Range;

use super::input::Input;
use super::{Context, Encoder};
use crate::base::error::{ErrorKind, ParseError};
use crate::base::observer::{Observer, char_range};
use crate::base::output::Output;
use crate::base::state::State;
use crate::percent::Encoding;
use crate::percent::sets::EncodeSet;
use crate::record::{LayoutBuilder, Part, RecordView};
use crate::syntax::code_points::invalid_url_units;
use crate::syntax::scheme::SchemeKind;

/// Where the machine starts: at the beginning by default, or else where the fast path stopped.
pub(super) struct Start {
    pub(super) state: State,
    /// The offset of the first byte that `state` is to read.
    pub(super) position: usize,
    /// How many bytes at the start of the input are also the start of the result.
    pub(super) written: usize,
    pub(super) layout: LayoutBuilder,
}

impl Default for Start {
    #[inline]
    fn default() -> Self {
        Self {
            state: State::SchemeStart,
            position: 0,
            written: 0,
            layout: LayoutBuilder::default(),
        }
    }
}

/// How far the machine runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StopAt {
    /// Before the path. No later state can fail, so this is enough to tell whether input parses.
    Path,
    End,
}

/// What a state decides: the next state, the end of the parse, or failure.
pub(super) type Step = Result<Option<State>, ParseError>;

pub(super) const DONE: Step = Ok(None);

#[inline(always)]
pub(super) const fn go_to(state: State) -> Step {
    Ok(Some(state))
}

/// The variables of the basic URL parser.
///
/// The standard fills in the fields of a URL. The machine instead writes the URL's serialization to
/// `out` from left to right, and tells `layout` where each [`Part`] ends.
///
/// Under a state override it writes only the new component, which [`super::overrides`] then puts
/// into the URL.
pub(super) struct Machine<'i, O> {
    pub(super) input: &'i str,
    /// The standard's [pointer](https://url.spec.whatwg.org/#pointer), as the offset of the first
    /// byte that no state has consumed.
    pub(super) position: usize,
    state: State,
    pub(super) has_override: bool,
    pub(super) base: Option<RecordView<'i>>,
    pub(super) encoding: Encoding,
    /// Takes the place of `encoding`, if the caller gave one.
    pub(super) encoder: Option<Encoder<'i>>,
    /// Whether the path, query or fragment may have a byte to encode. If not, they are only copied.
    pub(super) may_encode: bool,
    /// Whether the path state is to start in the middle of a segment, whose start is written
    /// already. In the standard, that start would be in `buffer`.
    pub(super) is_in_segment: bool,
    pub(super) out: Output<'i>,
    pub(super) layout: LayoutBuilder,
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
            has_override: false,
            base: context.base,
            encoding: context.encoding,
            encoder: None,
            may_encode: input.bytes_to_encode > 0,
            is_in_segment: start.state == State::Path && start.written == start.position,
            out: Output::resuming(&input.text, start.written, input.expected_length()),
            layout: start.layout,
            observer,
        }
    }

    /// A machine for one component of a URL with this scheme. See [`super::overrides`].
    #[inline(always)]
    pub(super) fn with_override(
        input: &'i Input<'_>,
        scheme: SchemeKind,
        observer: &'i mut O,
    ) -> Self {
        let mut machine = Self::new(input, &Start::default(), &Context::default(), observer);
        machine.layout.set_scheme_kind(scheme);
        machine.has_override = true;
        // `Input` does not count `?` and `#`, which now have to be encoded in a path or a query.
        machine.may_encode = true;
        machine
    }

    /// Runs from `state` to the end of the input.
    pub(super) fn run_from(&mut self, state: State) -> Result<(), ParseError> {
        self.state = state;
        self.run_until(StopAt::End)
    }

    pub(super) fn run_until(&mut self, stop_at: StopAt) -> Result<(), ParseError> {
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
                _ if stop_at == StopAt::Path => DONE,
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

    /// The first byte of the standard's [`c`](https://url.spec.whatwg.org/#c). `None` is the
    /// [EOF code point](https://url.spec.whatwg.org/#eof-code-point).
    #[inline]
    pub(super) fn peek(&self) -> Option<u8> {
        self.bytes().get(self.position).copied()
    }

    /// The standard's `c`, followed by its [`remaining`](https://url.spec.whatwg.org/#remaining).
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
            // https://url.spec.whatwg.org/#invalid-reverse-solidus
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

    /// Consumes the input up to `end`, and reports each character in it that is not a URL unit.
    #[inline]
    pub(super) fn take_url_units(&mut self, end: usize) -> &'i str {
        let start = self.position;
        let run = self.take_until(end);
        if O::IS_WATCHING {
            for (at, _) in invalid_url_units(run) {
                // https://url.spec.whatwg.org/#invalid-url-unit
                self.error(ErrorKind::InvalidUrlUnit, char_range(self.input, start + at));
            }
        }
        run
    }

    /// Consumes the URL units up to `end`, and writes them percent-encoded.
    #[inline(always)]
    pub(super) fn copy_url_units(&mut self, end: usize, set: &EncodeSet) -> Result<(), ParseError> {
        if self.may_encode {
            set.check_fits(&self.bytes()[self.position..end], self.out.len())?;
            set.write(self.take_url_units(end), &mut self.out);
        } else {
            let run = self.take_url_units(end);
            self.out.push_str(run);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn is_special(&self) -> bool {
        self.layout.scheme_kind().is_special()
    }

    /// Ends `part` where the output ends.
    #[inline(always)]
    pub(super) fn end_part(&mut self, part: Part) {
        self.layout.end_part(part, self.out.len());
    }

    /// Sets every component up to and including `last` to that of `base`.
    #[inline(always)]
    pub(super) fn inherit(&mut self, base: RecordView<'_>, last: Part) {
        self.out.restart_with(base.parts(Part::Scheme, last));
        self.layout = LayoutBuilder::continuing(base);
        if last == Part::Scheme {
            self.layout.set_host_kind(None);
            self.layout.set_port(None);
        }
        self.end_part(last);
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

    /// Reports a validation error that ends the parse.
    #[inline]
    pub(super) fn fail<T>(
        &mut self,
        kind: ErrorKind,
        range: Range<usize>,
    ) -> Result<T, ParseError> {
        Err(self.observer.failure(kind, range))
    }

    /// Fails at the standard's `c`.
    #[cold]
    pub(super) fn fail_here<T>(&mut self, kind: ErrorKind) -> Result<T, ParseError> {
        self.fail(kind, char_range(self.input, self.position))
    }
}
