//! The states that read a scheme, and the slashes after it.

use crate::error::ErrorKind;
use crate::error::observer::Observer;
use crate::parser::machine::{Machine, Step, go_to};
use crate::record::Part;
use crate::record::serializer::PATH_GUARD;
use crate::state::State;
use crate::syntax::scheme::{SchemeKind, is_lower_case_scheme, scheme_len};

// https://url.spec.whatwg.org/#special-scheme-missing-following-solidus
const MISSING_SLASHES: ErrorKind = ErrorKind::SpecialSchemeMissingFollowingSolidus;

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#scheme-start-state>
    ///
    /// For a state override, see [`overrides::scheme`](crate::parser::overrides::scheme).
    #[inline]
    pub(in crate::parser) fn scheme_start_state(&mut self) -> Step {
        match self.peek() {
            Some(byte) if byte.is_ascii_alphabetic() => go_to(State::Scheme),
            _ => go_to(State::NoScheme),
        }
    }

    /// <https://url.spec.whatwg.org/#scheme-state>
    ///
    /// For a state override, see [`overrides::scheme`](crate::parser::overrides::scheme).
    #[inline]
    pub(in crate::parser) fn scheme_state(&mut self) -> Step {
        let end = scheme_len(self.bytes());
        if self.bytes().get(end) != Some(&b':') {
            return go_to(State::NoScheme);
        }
        self.copy_scheme(end);
        self.position += 1;
        self.out.push(b':');
        self.end_part(Part::Scheme);

        if self.layout.scheme_kind().is_file() {
            if !self.rest().starts_with(b"//") {
                self.error_here(MISSING_SLASHES);
            }
            go_to(State::File)
        } else if !self.is_special() {
            go_to(if self.eat(b"/") { State::PathOrAuthority } else { State::OpaquePath })
        } else if self
            .context
            .base
            .is_some_and(|base| base.scheme_kind() == self.layout.scheme_kind())
        {
            go_to(State::SpecialRelativeOrAuthority)
        } else {
            go_to(State::SpecialAuthoritySlashes)
        }
    }

    /// Consumes the scheme, which ends at `end`, and writes it in lower case.
    #[inline]
    pub(in crate::parser) fn copy_scheme(&mut self, end: usize) {
        let scheme = self.take_until(end);
        if is_lower_case_scheme(scheme.as_bytes()) {
            self.out.push_str(scheme);
        } else {
            self.out.push_lowercase(scheme);
        }
        self.layout.set_scheme_kind(SchemeKind::of(self.out.since(0)));
    }

    /// <https://url.spec.whatwg.org/#special-relative-or-authority-state>
    #[inline]
    pub(in crate::parser) fn special_relative_or_authority_state(&mut self) -> Step {
        if self.eat(b"//") {
            return go_to(State::SpecialAuthorityIgnoreSlashes);
        }
        self.error_here(MISSING_SLASHES);
        go_to(State::Relative)
    }

    /// <https://url.spec.whatwg.org/#path-or-authority-state>
    #[inline]
    pub(in crate::parser) fn path_or_authority_state(&mut self) -> Step {
        if self.eat(b"/") {
            return go_to(State::Authority);
        }
        if self.rest().starts_with(b".//") {
            // The input has the serializer's `/.` before its path. The path state would drop it and
            // put it back at the end. Keeping it now lets the result borrow canonical input.
            self.out.push_str(PATH_GUARD);
            self.end_part(Part::Port);
        }
        go_to(State::Path)
    }

    /// <https://url.spec.whatwg.org/#special-authority-slashes-state>
    #[inline]
    pub(in crate::parser) fn special_authority_slashes_state(&mut self) -> Step {
        if !self.eat(b"//") {
            self.error_here(MISSING_SLASHES);
        }
        go_to(State::SpecialAuthorityIgnoreSlashes)
    }

    /// <https://url.spec.whatwg.org/#special-authority-ignore-slashes-state>
    #[inline]
    pub(in crate::parser) fn special_authority_ignore_slashes_state(&mut self) -> Step {
        while matches!(self.peek(), Some(b'/' | b'\\')) {
            self.error_here(MISSING_SLASHES);
            self.position += 1;
        }
        go_to(State::Authority)
    }
}
