//! The states that read a path.

use super::file::{is_drive_letter, is_normalized_drive_letter};
use crate::error::ErrorKind;
use crate::observer::Observer;
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::percent::sets;
use crate::record::{Part, guard_for};
use crate::scan::{self, ByteSet};
use crate::state::State;

const END: &ByteSet = &ByteSet::of(b"?#");

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#path-start-state>
    #[inline]
    pub(in crate::parser) fn path_start_state(&mut self) -> Step {
        if self.eat_slash() || self.is_special() || !self.is_at_end_of_path() {
            return go_to(State::Path);
        }
        if self.has_override() && self.layout.host.is_none() {
            self.out.push(b'/');
        }
        self.enter_query_or_fragment()
    }

    /// <https://url.spec.whatwg.org/#path-state>
    ///
    /// Each turn starts after a slash. It takes one segment that needs care, or else all the
    /// segments up to the next one that may.
    #[inline]
    pub(in crate::parser) fn path_state(&mut self) -> Step {
        let stops = match (self.is_special(), self.has_override()) {
            (true, false) => const { &END.with(b"\\") },
            (true, true) => const { &ByteSet::of(b"\\") },
            (false, false) => END,
            (false, true) => const { &ByteSet::of(b"") },
        };
        loop {
            let (dots, length) = leading_dots(self.rest());
            if core::mem::take(&mut self.is_in_segment) {
                self.copy_plain_segments(stops);
            } else if dots > 0 && ends_segment(self.rest().get(length), stops) {
                self.position += length;
                if dots == 2 {
                    self.shorten_path();
                }
                if self.is_at_end_of_path() {
                    self.out.push(b'/');
                }
            } else if self.layout.scheme.is_file() && self.is_at_first_drive_letter(stops) {
                if self.rest()[1] == b'|' {
                    self.error(ErrorKind::InvalidUrlUnit, self.position + 1..self.position + 2);
                }
                self.copy_drive_letter();
            } else {
                if self.bytes()[..self.position].ends_with(b"/") {
                    self.out.expect_at(self.position - 1);
                }
                self.out.push(b'/');
                self.copy_plain_segments(stops);
            }
            if !self.eat_slash() {
                break;
            }
        }
        if self.has_override() {
            return DONE;
        }
        if self.layout.host.is_none() {
            self.update_path_guard();
        }
        self.close(Part::Path);
        self.enter_query_or_fragment()
    }

    /// <https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state>
    pub(in crate::parser) fn opaque_path_state(&mut self) -> Step {
        let end = scan::find(self.bytes(), self.position, END);
        self.copy_url_units(end, &sets::C0_CONTROL);
        // Without its query or fragment, the URL would end in a space, which parsing trims.
        if self.bytes()[..end].ends_with(b" ") && end < self.input.len() {
            self.out.truncate(self.out.len() - 1);
            self.out.push_str("%20");
        }
        self.close(Part::Path);
        self.enter_query_or_fragment()
    }

    /// <https://url.spec.whatwg.org/#shorten-a-urls-path>
    pub(super) fn shorten_path(&mut self) {
        let start = self.layout.start(Part::Path);
        let path = self.out.since(start).as_bytes();
        if self.layout.scheme.is_file() && path.get(1..).is_some_and(is_normalized_drive_letter) {
            return;
        }
        let last_slash = path.iter().rposition(|&byte| byte == b'/');
        self.out.truncate(start + last_slash.unwrap_or(0));
    }

    #[inline]
    pub(super) fn is_at_end_of_path(&self) -> bool {
        self.peek().is_none_or(|byte| END.contains(byte) && !self.has_override())
    }

    /// Copies up to the end of the path, or to a slash that a dot segment may follow.
    #[inline(always)]
    fn copy_plain_segments(&mut self, stops: &ByteSet) {
        self.copy_url_units(scan::find_in_path(self.bytes(), self.position, stops), &sets::PATH);
    }

    /// Whether the path is empty, and the next segment is a drive letter.
    fn is_at_first_drive_letter(&self, stops: &ByteSet) -> bool {
        self.out.len() == self.layout.start(Part::Path)
            && self.rest().get(..2).is_some_and(is_drive_letter)
            && ends_segment(self.rest().get(2), stops)
    }

    /// The serializer's step that puts `/.` before a path that would otherwise read as a host.
    fn update_path_guard(&mut self) {
        let old = self.layout.start(Part::Port)..self.layout.end(Part::Port);
        let guard = guard_for(self.out.since(old.end));
        if guard.len() != old.len() {
            self.layout.close(Part::Port, old.start + guard.len());
            let text = self.out.to_mut();
            text.drain(old.clone());
            text.insert_str(old.start, guard);
        }
    }
}

/// Whether a segment ends before `next`, in a path where `stops` end one as a slash does.
#[inline]
pub(crate) fn ends_segment(next: Option<&u8>, stops: &ByteSet) -> bool {
    next.is_none_or(|&byte| byte == b'/' || stops.contains(byte))
}

/// How many dots `bytes` starts with, at most two, each `.` or `%2e`; and their length. If they
/// are a whole segment, it is a [dot segment](https://url.spec.whatwg.org/#single-dot-path-segment).
#[inline]
pub(crate) fn leading_dots(bytes: &[u8]) -> (usize, usize) {
    let dot_length = |bytes: &[u8]| match bytes {
        [b'.', ..] => 1,
        [b'%', b'2', b'e' | b'E', ..] => 3,
        _ => 0,
    };
    match dot_length(bytes) {
        0 => (0, 0),
        first => match dot_length(&bytes[first..]) {
            0 => (1, first),
            second => (2, first + second),
        },
    }
}
