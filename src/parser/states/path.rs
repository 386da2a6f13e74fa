//! The states that read a path.

use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::percent::sets;
use crate::record::Part;
use crate::record::serializer::update_path_guard;
use crate::scan::{self, ByteSet};
use crate::state::State;
use crate::syntax::dot_segment::{DotSegment, ends_segment, leading_dot_segment};
use crate::syntax::drive_letter::{is_drive_letter, is_normalized_drive_letter};

/// The bytes that end a path, unless there is a state override.
const END: &ByteSet = &ByteSet::of(b"?#");

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#path-start-state>
    ///
    /// For its last step, see [`overrides::path`](crate::parser::overrides::path).
    #[inline]
    pub(in crate::parser) fn path_start_state(&mut self) -> Step {
        if self.eat_slash() || self.is_special() || !self.is_at_end_of_path() {
            return go_to(State::Path);
        }
        self.enter_query_or_fragment()
    }

    /// <https://url.spec.whatwg.org/#path-state>
    ///
    /// Each turn of the loop starts after a slash. It resolves one dot segment, or normalizes a
    /// drive letter, or else copies all the segments up to the next one that starts like a dot.
    #[inline]
    pub(in crate::parser) fn path_state(&mut self) -> Step {
        // Besides a slash, these bytes end a segment.
        let stops = match (self.is_special(), self.has_override) {
            (true, false) => const { &END.with(b"\\") },
            (true, true) => const { &ByteSet::of(b"\\") },
            (false, false) => END,
            (false, true) => const { &ByteSet::of(b"") },
        };
        loop {
            if core::mem::take(&mut self.is_in_segment) {
                self.copy_plain_segments(stops)?;
            } else if let Some((dots, length)) = leading_dot_segment(self.rest(), stops) {
                self.position += length;
                if dots == DotSegment::Double {
                    self.shorten_path();
                }
                if self.is_at_end_of_path() {
                    self.out.push(b'/');
                }
            } else if self.layout.scheme_kind().is_file() && self.is_at_first_drive_letter(stops) {
                if self.rest()[1] == b'|' {
                    // https://url.spec.whatwg.org/#invalid-url-unit
                    self.error(ErrorKind::InvalidUrlUnit, self.position + 1..self.position + 2);
                }
                self.copy_drive_letter();
            } else {
                // If the input has this slash too, the output can go on without copying.
                if self.bytes()[..self.position].ends_with(b"/") {
                    self.out.expect_at(self.position - 1);
                }
                self.out.push(b'/');
                self.copy_plain_segments(stops)?;
            }
            if !self.eat_slash() {
                break;
            }
        }
        if self.has_override {
            return DONE;
        }
        if self.layout.host_kind().is_none() {
            update_path_guard(&mut self.out, &mut self.layout);
        }
        self.end_part(Part::Path);
        self.enter_query_or_fragment()
    }

    /// The [opaque path state](https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state).
    pub(in crate::parser) fn opaque_path_state(&mut self) -> Step {
        let end = scan::find(self.bytes(), self.position, END);
        self.copy_url_units(end, &sets::C0_CONTROL)?;
        // A space just before `?` or `#` is encoded. Otherwise, removing the query and fragment
        // would leave a URL that ends in a space, which parsing trims.
        if self.bytes()[..end].ends_with(b" ") && end < self.input.len() {
            self.out.truncate(self.out.len() - 1);
            self.out.push_str("%20");
        }
        self.end_part(Part::Path);
        self.enter_query_or_fragment()
    }

    /// <https://url.spec.whatwg.org/#shorten-a-urls-path>
    pub(super) fn shorten_path(&mut self) {
        let start = self.layout.start(Part::Path);
        let path = self.out.since(start).as_bytes();
        if self.layout.scheme_kind().is_file()
            && path.get(1..).is_some_and(is_normalized_drive_letter)
        {
            return;
        }
        let last_slash = path.iter().rposition(|&byte| byte == b'/');
        self.out.truncate(start + last_slash.unwrap_or(0));
    }

    pub(super) fn is_at_end_of_path(&self) -> bool {
        self.peek().is_none_or(|byte| END.contains(byte) && !self.has_override)
    }

    /// Copies up to the end of the path, or to a slash that a dot segment may follow.
    fn copy_plain_segments(&mut self, stops: &ByteSet) -> Result<(), ParseError> {
        self.copy_url_units(scan::find_in_path(self.bytes(), self.position, stops), &sets::PATH)
    }

    /// Whether the path is empty, and the next segment is a drive letter.
    fn is_at_first_drive_letter(&self, stops: &ByteSet) -> bool {
        self.out.len() == self.layout.start(Part::Path)
            && self.rest().get(..2).is_some_and(is_drive_letter)
            && ends_segment(self.rest().get(2), stops)
    }
}
