//! The states of `file:` URLs, with their Windows drive letter quirks.

use super::authority::SPECIAL_END;
use crate::error::ErrorKind;
use crate::host::HostKind;
use crate::observer::Observer;
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::record::{Part, RecordView};
use crate::scan;
use crate::state::State;

impl<'i, O: Observer> Machine<'i, O> {
    /// <https://url.spec.whatwg.org/#file-state>
    pub(in crate::parser) fn file_state(&mut self) -> Step {
        if self.out.len() == 0 {
            self.out.push_str("file:");
            self.close(Part::Scheme);
        }
        self.out.push_str("//");
        self.close(Part::Username);
        self.layout.host = Some(HostKind::Empty);

        if self.eat_slash() {
            return go_to(State::FileSlash);
        }
        let Some(base) = self.file_base() else {
            return go_to(State::Path);
        };
        if self.is_at_end_of_path() {
            return self.keep_path_of(base);
        }
        if starts_with_drive_letter(self.rest()) {
            self.error(ErrorKind::FileInvalidWindowsDriveLetter, self.position..self.position + 2);
            self.inherit(base, Part::Port);
        } else {
            self.inherit(base, Part::Path);
            self.shorten_path();
        }
        go_to(State::Path)
    }

    /// <https://url.spec.whatwg.org/#file-slash-state>
    pub(in crate::parser) fn file_slash_state(&mut self) -> Step {
        if self.eat_slash() {
            return go_to(State::FileHost);
        }
        if let Some(base) = self.file_base() {
            self.inherit(base, Part::Port);
            let first_segment = base.part(Part::Path).split('/').nth(1).unwrap_or_default();
            if !starts_with_drive_letter(self.rest())
                && is_normalized_drive_letter(first_segment.as_bytes())
            {
                self.out.push(b'/');
                self.out.push_str(first_segment);
            }
        }
        go_to(State::Path)
    }

    /// <https://url.spec.whatwg.org/#file-host-state>
    pub(in crate::parser) fn file_host_state(&mut self) -> Step {
        let end = scan::find(self.bytes(), self.position, SPECIAL_END);
        if !self.has_override() && is_drive_letter(&self.bytes()[self.position..end]) {
            self.error(ErrorKind::FileInvalidWindowsDriveLetterHost, self.position..end);
            self.copy_drive_letter();
            self.is_in_segment = true;
            return go_to(State::Path);
        }
        let start = self.out.len();
        if end > self.position {
            self.parse_host(end)?;
        }
        if matches!(self.out.since(start), "" | "localhost") {
            self.out.truncate(start);
            self.layout.host = Some(HostKind::Empty);
        }
        self.close(Part::Host);
        if self.has_override() { DONE } else { go_to(State::PathStart) }
    }

    /// Consumes a drive letter, and writes it normalized as a path segment.
    pub(super) fn copy_drive_letter(&mut self) {
        for byte in [b'/', self.rest()[0], b':'] {
            self.out.push(byte);
        }
        self.position += 2;
    }

    fn file_base(&self) -> Option<RecordView<'i>> {
        self.base.filter(|base| base.layout.scheme.is_file())
    }
}

/// <https://url.spec.whatwg.org/#windows-drive-letter>
pub(crate) fn is_drive_letter(text: &[u8]) -> bool {
    matches!(text, [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

/// <https://url.spec.whatwg.org/#normalized-windows-drive-letter>
pub(crate) fn is_normalized_drive_letter(text: &[u8]) -> bool {
    is_drive_letter(text) && text.ends_with(b":")
}

/// <https://url.spec.whatwg.org/#start-with-a-windows-drive-letter>
fn starts_with_drive_letter(text: &[u8]) -> bool {
    text.get(..2).is_some_and(is_drive_letter)
        && text.get(2).is_none_or(|&byte| SPECIAL_END.contains(byte))
}
