//! The state machine: its variables, the order of its states, and the steps that several states share.

use core::ops::Range;

use super::Context;
use super::fast_path::Start;
use super::input::Input;
use crate::error::observer::{Observer, char_range};
use crate::error::{ErrorKind, ParseError};
use crate::output::Output;
use crate::percent::sets::EncodeSet;
use crate::record::{LayoutBuilder, Part, RecordView};
use crate::state::State;
use crate::syntax::code_points::invalid_url_units;
use crate::syntax::scheme::SchemeKind;

/// What a state decides: the next state, the end of the parse, or failure.
pub(super) type Step = Result<Option<State>, ParseError>;

pub(super) const DONE: Step = Ok(None);

#[inline(always)]
pub(super) const fn go_to(state: State) -> Step {
    Ok(Some(state))
}

/// Runs each of the listed states that the parse comes to, and gives the step that leads beyond them.
///
/// A state consumes a whole run of input, so it only ever leads to a state that the standard lists
/// later. One pass down that list therefore does the work of the standard's loop.
macro_rules! run_states {
    ($machine:ident, $first:ident; $($state:ident => $run:ident,)*) => {{
        let mut next = Some($first);
        $(if next == Some(State::$state) {
            let start = $machine.position;
            let step = $machine.$run();
            $machine.observer.state(State::$state, start..$machine.position);
            next = step?;
        })*
        Ok(next)
    }};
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
    pub(super) has_override: bool,
    pub(super) context: &'i Context<'i>,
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
    pub(super) fn new(input: &'i Input<'_>, context: &'i Context<'i>, observer: &'i mut O) -> Self {
        Self {
            input: &input.text,
            position: 0,
            has_override: false,
            context,
            may_encode: input.bytes_to_encode > 0,
            is_in_segment: false,
            out: Output::with_capacity(&input.text, input.expected_length()),
            layout: LayoutBuilder::default(),
            observer,
        }
    }

    /// Takes over what the fast path has read, and gives the state that comes next.
    #[inline(always)]
    pub(super) fn skip(&mut self, start: &Start) -> State {
        (self.layout, self.position) = (start.layout, start.position);
        self.out.start_with_source(start.layout.start(Part::Path), start.has_capitals);
        start.state
    }

    /// A machine for one component of a URL with this scheme. See [`super::overrides`].
    #[inline(always)]
    pub(super) fn with_override(
        input: &'i Input<'_>,
        scheme: SchemeKind,
        observer: &'i mut O,
    ) -> Self {
        let mut machine = Self::new(input, &Context::NONE, observer);
        machine.layout.set_scheme_kind(scheme);
        machine.has_override = true;
        // `Input` does not count `?` and `#`, which now have to be encoded in a path or a query.
        machine.may_encode = true;
        machine
    }

    /// Runs the states before the path, and gives the state that comes next. The later states can fail
    /// only by making the URL too long.
    #[inline(never)]
    pub(super) fn run_up_to_path(&mut self, first: State) -> Step {
        run_states!(self, first;
            SchemeStart => scheme_start_state,
            Scheme => scheme_state,
            NoScheme => no_scheme_state,
            SpecialRelativeOrAuthority => special_relative_or_authority_state,
            PathOrAuthority => path_or_authority_state,
            Relative => relative_state,
            RelativeSlash => relative_slash_state,
            SpecialAuthoritySlashes => special_authority_slashes_state,
            SpecialAuthorityIgnoreSlashes => special_authority_ignore_slashes_state,
            Authority => authority_state,
            Host => host_state,
            Port => port_state,
            File => file_state,
            FileSlash => file_slash_state,
            FileHost => file_host_state,
        )
    }

    /// Runs the remaining states, to the end of the input.
    #[inline(never)]
    pub(super) fn run_from_path(&mut self, first: State) -> Step {
        run_states!(self, first;
            PathStart => path_start_state,
            Path => path_state,
            OpaquePath => opaque_path_state,
            Query => query_state,
            Fragment => fragment_state,
        )
    }

    pub(super) fn bytes(&self) -> &'i [u8] {
        self.input.as_bytes()
    }

    /// The first byte of the standard's [`c`](https://url.spec.whatwg.org/#c). `None` is the
    /// [EOF code point](https://url.spec.whatwg.org/#eof-code-point).
    pub(super) fn peek(&self) -> Option<u8> {
        self.bytes().get(self.position).copied()
    }

    /// The standard's `c`, followed by its [`remaining`](https://url.spec.whatwg.org/#remaining).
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

    pub(super) fn is_special(&self) -> bool {
        self.layout.scheme_kind().is_special()
    }

    /// Ends `part` where the output ends.
    pub(super) fn end_part(&mut self, part: Part) {
        self.layout.end_part(part, self.out.len());
    }

    /// Sets every component up to and including `last` to that of `base`.
    #[inline(always)]
    pub(super) fn inherit(&mut self, base: RecordView<'_>, last: Part) {
        if !O::NEEDS_URL {
            return self.end_part(Part::Scheme);
        }
        self.out.restart_with(base.parts(Part::Scheme, last));
        self.layout = LayoutBuilder::continuing(base);
        if last == Part::Scheme {
            self.layout.set_host_kind(None);
            self.layout.set_port(None);
        }
        self.end_part(last);
    }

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
