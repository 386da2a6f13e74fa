//! The states of `file:` URLs, with their Windows drive letter quirks.

use super::authority::SPECIAL_END;
use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::host::HostKind;
use crate::parser::machine::{Machine, Step, go_to};
use crate::record::serializer::AUTHORITY_MARK;
use crate::record::{Part, RecordView};
use crate::scan;
use crate::state::State;
use crate::syntax::drive_letter::{
    is_drive_letter, is_normalized_drive_letter, starts_with_drive_letter,
};

impl<'i, O: Observer> Machine<'i, O> {
    /// <https://url.spec.whatwg.org/#file-state>
    pub(in crate::parser) fn file_state(&mut self) -> Step {
        // A reference with no scheme of its own comes here from the no scheme state.
        if self.out.len() == 0 {
            self.out.push_str("file:");
            self.end_part(Part::Scheme);
        }
        self.out.push_str(AUTHORITY_MARK);
        self.end_part(Part::Username);
        self.layout.set_host_kind(Some(HostKind::Empty));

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
            // https://url.spec.whatwg.org/#file-invalid-windows-drive-letter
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
    ///
    /// For a state override, see [`overrides::host`](crate::parser::overrides::host).
    pub(in crate::parser) fn file_host_state(&mut self) -> Step {
        let end = self.end_of_file_host();
        if is_drive_letter(&self.bytes()[self.position..end]) {
            // https://url.spec.whatwg.org/#file-invalid-windows-drive-letter-host
            self.error(ErrorKind::FileInvalidWindowsDriveLetterHost, self.position..end);
            self.copy_drive_letter();
            self.is_in_segment = true;
            return go_to(State::Path);
        }
        self.parse_file_host(end)?;
        self.end_part(Part::Host);
        go_to(State::PathStart)
    }

    pub(in crate::parser) fn end_of_file_host(&self) -> usize {
        scan::find(self.bytes(), self.position, SPECIAL_END)
    }

    /// Consumes the input up to `end`, and writes it as the host. `localhost` becomes empty.
    pub(in crate::parser) fn parse_file_host(&mut self, end: usize) -> Result<(), ParseError> {
        let start = self.out.len();
        if end > self.position {
            self.parse_host(end)?;
        }
        if matches!(self.out.since(start), "" | "localhost") {
            self.out.truncate(start);
            self.layout.set_host_kind(Some(HostKind::Empty));
        }
        Ok(())
    }

    /// Consumes a drive letter, and writes it normalized as a path segment.
    pub(super) fn copy_drive_letter(&mut self) {
        for byte in [b'/', self.rest()[0], b':'] {
            self.out.push(byte);
        }
        self.position += 2;
    }

    fn file_base(&self) -> Option<RecordView<'i>> {
        self.context.base.filter(|base| base.scheme_kind().is_file())
    }
}
