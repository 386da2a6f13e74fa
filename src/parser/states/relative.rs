//! The states that resolve a reference against a base URL, by copying a prefix of the base.

use crate::error::ErrorKind;
use crate::error::observer::Observer;
use crate::parser::machine::{Machine, Step, go_to};
use crate::record::{Part, RecordView};
use crate::state::State;

impl<'i, O: Observer> Machine<'i, O> {
    /// <https://url.spec.whatwg.org/#no-scheme-state>
    #[inline]
    pub(in crate::parser) fn no_scheme_state(&mut self) -> Step {
        match self.context.base {
            Some(base) if !base.has_opaque_path() => {
                self.layout.set_scheme_kind(base.scheme_kind());
                go_to(if base.scheme_kind().is_file() { State::File } else { State::Relative })
            }
            Some(base) if self.peek() == Some(b'#') => self.keep_path_of(base),
            // https://url.spec.whatwg.org/#missing-scheme-non-relative-url
            _ => self.fail(ErrorKind::MissingSchemeNonRelativeUrl, 0..self.input.len()),
        }
    }

    /// <https://url.spec.whatwg.org/#relative-state>
    #[inline]
    pub(in crate::parser) fn relative_state(&mut self) -> Step {
        let base = self.relative_base();
        if self.eat_slash() {
            return go_to(State::RelativeSlash);
        }
        if self.is_at_end_of_path() {
            return self.keep_path_of(base);
        }
        self.inherit(base, Part::Path);
        self.shorten_path();
        go_to(State::Path)
    }

    /// <https://url.spec.whatwg.org/#relative-slash-state>
    #[inline]
    pub(in crate::parser) fn relative_slash_state(&mut self) -> Step {
        let base = self.relative_base();
        if !self.eat_slash() {
            self.inherit(base, Part::Port);
            return go_to(State::Path);
        }
        self.inherit(base, Part::Scheme);
        go_to(if self.is_special() {
            State::SpecialAuthorityIgnoreSlashes
        } else {
            State::Authority
        })
    }

    /// Resolves a reference that has no path: one that is empty, or starts with `?` or `#`. It
    /// keeps the path of `base`, and also its query unless the reference has one.
    #[inline]
    pub(super) fn keep_path_of(&mut self, base: RecordView<'_>) -> Step {
        if self.peek() == Some(b'?') {
            self.inherit(base, Part::Path);
        } else {
            self.inherit(base, Part::Query);
        }
        self.enter_query_or_fragment()
    }

    fn relative_base(&self) -> RecordView<'i> {
        self.context.base.expect("the relative states are entered only with a base")
    }
}
