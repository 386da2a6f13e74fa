//! Notes on why the text that a setter took is stored in another form.

use alloc::format;
use core::ops::Range;

use super::{FOR_A_FRAGMENT, FOR_A_QUERY, SetterAccount, TABS_AND_NEWLINES, split_port};
use crate::diagnose::host_notes::{explain_host, notes_on_host};
use crate::diagnose::put_into_words;
use crate::dom::Setter;
use crate::error::diagnosis::{Diagnosis, Severity};
use crate::parser::without_tabs_and_newlines;
use crate::percent::sets::{self, EncodeSet};
use crate::state::State;
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::drive_letter::{is_drive_letter, is_normalized_drive_letter};
use crate::syntax::port::leading_port;
use crate::validation::{NO_BASE, validate};

const PERCENT_ENCODED: &str = "characters that cannot stand here are percent-encoded";

impl SetterAccount {
    #[inline]
    pub(super) fn add_changes_of_form(&mut self, setter: Setter, taken: &str) {
        let keeps_tabs = matches!(setter, Setter::Username | Setter::Password);
        // For `href`, the validation errors have the tabs.
        if let Some(at) = taken.find(TABS_AND_NEWLINES)
            && !keeps_tabs
            && setter != Setter::Href
        {
            let message = "tabs and newlines are removed from the value";
            self.add(Severity::Warning, "removed-tabs", message, Some(at..at + 1));
        }
        match setter {
            // `add_findings_on_url` has given these notes.
            Setter::Href => {}
            Setter::Protocol => self.add_notes_on_scheme(taken),
            Setter::Username | Setter::Password => {
                // A place would make a caller quote the secret around it.
                if !sets::USERINFO.leaves_unchanged(taken) {
                    self.note("percent-encoded", PERCENT_ENCODED);
                }
            }
            Setter::Host | Setter::Hostname => {
                let (host, port) = split_port(taken);
                self.add_notes_on_host(host);
                self.add_notes_on_port(port.unwrap_or_default());
            }
            Setter::Port => self.add_notes_on_port(taken),
            Setter::Pathname => {
                let first = taken.trim_start_matches(TABS_AND_NEWLINES).chars().next();
                if !first.is_some_and(|c| self.is_slash(c)) && !self.url.path().is_empty() {
                    self.note("leading-slash", "a path starts with a slash, so one is added");
                }
                self.add_notes_on_path(taken, 0);
            }
            // Neither set has the `?` or the `#` that may start its value.
            Setter::Search => self.add_note_on_encoding(taken, 0, self.query_set()),
            Setter::Hash => self.add_note_on_encoding(taken, 0, &sets::FRAGMENT),
        }
    }

    /// For `href`, one report gives the flaws of the value and, if it parses, the notes on its form.
    #[inline]
    pub(super) fn add_findings_on_url(&mut self, value: &str) {
        let report = validate(value, NO_BASE);
        self.findings = put_into_words(value, &report);
        if report.url().is_err() {
            return;
        }
        let count = self.findings.len();
        for step in report.trace() {
            // A state also consumes the delimiter that ends it.
            let (text, start) = (&value[step.range()], step.range().start);
            match step.state() {
                State::Scheme => self.add_notes_on_scheme(text),
                State::Host | State::FileHost => {
                    self.findings.extend(notes_on_host(value, &report))
                }
                State::Port => self.add_notes_on_port(text),
                State::Path => self.add_notes_on_path(text.trim_end_matches(['?', '#']), start),
                State::Query => {
                    self.add_note_on_encoding(text.trim_end_matches('#'), start, self.query_set())
                }
                State::Fragment => self.add_note_on_encoding(text, start, &sets::FRAGMENT),
                _ => {}
            }
        }
        if self.findings.len() == count && self.url.as_str() != value {
            self.note("normal-form", "the URL is stored in its normal form");
        }
    }

    fn add_notes_on_scheme(&mut self, scheme: &str) {
        if scheme.contains(|c: char| c.is_ascii_uppercase()) {
            self.note("normal-form", "a scheme is stored in lower case");
        }
    }

    #[inline]
    fn add_notes_on_host(&mut self, host: &str) {
        if without_tabs_and_newlines(host) == self.url.dom().hostname() {
            return;
        }
        let prefix = format!("{}://", self.url.scheme());
        let in_value = |at: Range<usize>| at.start - prefix.len()..at.end - prefix.len();
        let notes = explain_host(&[&prefix, host, "/"].concat(), NO_BASE);
        if !self.url.is_special() && !host.contains('[') {
            self.add_note_on_encoding(host, 0, &sets::C0_CONTROL);
        } else if notes.is_empty() {
            self.note("normal-form", "the host is stored in its normal form");
        }
        self.findings.extend(
            notes.into_iter().map(|note| Diagnosis { range: note.range().map(in_value), ..note }),
        );
    }

    fn add_notes_on_port(&mut self, port: &str) {
        let digits = without_tabs_and_newlines(port);
        if digits.len() > 1 && digits.starts_with('0') {
            self.note("normal-form", "a port is stored without its leading zeros");
        }
        if let (1.., Some(number)) = leading_port(digits.as_bytes())
            && self.url.port().is_none()
        {
            self.note_default_port("default-port", number);
        }
    }

    /// The `path` starts at byte `start` of the value.
    #[inline]
    fn add_notes_on_path(&mut self, path: &str, start: usize) {
        let text = without_tabs_and_newlines(path);
        let segments = || text.split(|c| self.is_slash(c)).map(str::as_bytes);
        let has_dots = segments().any(is_dot_segment);
        let has_new_drive = self.url.scheme() == "file"
            && segments().any(|it| is_drive_letter(it) && !is_normalized_drive_letter(it))
            && self.url.path().as_bytes().get(1..3).is_some_and(is_normalized_drive_letter);
        if text.contains('\\') && self.url.is_special() {
            self.note("backslash-as-slash", "with this scheme, a backslash is a slash");
        }
        if has_dots {
            self.note("dot-segments", "the segments `.` and `..` are resolved");
        }
        if has_new_drive {
            self.note("normal-form", "the `|` after a drive letter is stored as `:`");
        }
        self.add_note_on_encoding(path, start, &sets::PATH);
    }

    /// Marks the first character of `text` that `set` encodes, or a delimiter if there is one, since
    /// that was probably meant to start the next component. The `text` starts at byte `start` of the value.
    #[inline]
    fn add_note_on_encoding(&mut self, text: &str, start: usize, set: &EncodeSet) {
        let is_encoded = |c: char| {
            !TABS_AND_NEWLINES.contains(&c) && (!c.is_ascii() || set.members.contains(c as u8))
        };
        let delimiters = text.match_indices(|c| matches!(c, '?' | '#') && is_encoded(c));
        let Some((at, found)) = delimiters.chain(text.match_indices(is_encoded)).next() else {
            return;
        };
        let range = Some(start + at..start + at + found.len());
        self.add(Severity::Note, "percent-encoded", PERCENT_ENCODED, range).hint = match found {
            "?" => Some(FOR_A_QUERY.into()),
            "#" => Some(FOR_A_FRAGMENT.into()),
            _ => None,
        };
    }

    fn is_slash(&self, c: char) -> bool {
        c == '/' || c == '\\' && self.url.is_special()
    }

    fn query_set(&self) -> &'static EncodeSet {
        if self.url.is_special() { &sets::SPECIAL_QUERY } else { &sets::QUERY }
    }
}
