//! The states that read a scheme, and the slashes after it.

use crate::error::ErrorKind;
use crate::observer::Observer;
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::record::{PATH_GUARD, Part};
use crate::scheme::{SchemeKind, is_lower_case_scheme, scheme_len};
use crate::state::State;

const MISSING_SLASHES: ErrorKind = ErrorKind::SpecialSchemeMissingFollowingSolidus;

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#scheme-start-state>
    #[inline]
    pub(in crate::parser) fn scheme_start_state(&mut self) -> Step {
        match self.peek() {
            Some(byte) if byte.is_ascii_alphabetic() => go_to(State::Scheme),
            _ if self.has_override() => self.fail_here(ErrorKind::SchemeInvalid),
            _ => go_to(State::NoScheme),
        }
    }

    /// <https://url.spec.whatwg.org/#scheme-state>
    ///
    /// The override's rules on which scheme may replace which, and on whether the colon may be
    /// left out, are with its caller.
    #[inline]
    pub(in crate::parser) fn scheme_state(&mut self) -> Step {
        let end = scheme_len(self.bytes());
        let after = self.bytes().get(end);
        if after != Some(&b':') && !self.has_override() {
            return go_to(State::NoScheme);
        }
        let scheme = self.take_until(end);
        if is_lower_case_scheme(scheme.as_bytes()) {
            self.out.push_str(scheme);
        } else {
            self.out.push_lowercase(scheme);
        }
        self.layout.scheme = SchemeKind::of(self.out.since(0));
        if !self.eat(b":") && after.is_some() {
            return self.fail_here(ErrorKind::SchemeInvalid);
        }
        if self.has_override() {
            return DONE;
        }
        self.out.push(b':');
        self.close(Part::Scheme);

        if self.layout.scheme.is_file() {
            if !self.rest().starts_with(b"//") {
                self.error_here(MISSING_SLASHES);
            }
            go_to(State::File)
        } else if !self.is_special() {
            go_to(if self.eat(b"/") { State::PathOrAuthority } else { State::OpaquePath })
        } else if self.base.is_some_and(|base| base.layout.scheme == self.layout.scheme) {
            go_to(State::SpecialRelativeOrAuthority)
        } else {
            go_to(State::SpecialAuthoritySlashes)
        }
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
            // The path state would add this at its end. Now, canonical input stays borrowed.
            self.out.push_str(PATH_GUARD);
            self.close(Part::Port);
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
