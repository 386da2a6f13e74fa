//! [`explain_host`], which tells how the host that was written became the URL's.

mod address;
pub(super) mod domain;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::error::diagnosis::Diagnosis;
use crate::error::limit::MAX_INTERNATIONAL_DOMAIN;
use crate::host::causes::range_before_decoding;
use crate::host::{HostKind, ipv4};
use crate::parser::without_tabs_and_newlines;
use crate::percent;
use crate::record::Part;
use crate::secrets::find_secrets;
use crate::state::State;
use crate::url::Url;
use crate::validation::{Validation, validate};

/// Explains how the host in `input` became the URL's host, with a note for each step, in order.
///
/// | Name of a note | It tells |
/// |---|---|
/// | `host-decoded` | That escapes were decoded |
/// | `host-mapped` | Which characters were lowercased, replaced, dropped or composed |
/// | `host-Punycode` | Why a label is in Punycode, and how it reads in Unicode |
/// | `host-IPv4` | How the numbers make an address |
/// | `host-IPv6` | How an address was shortened |
/// | `host-opaque` | What the parser does with a host whose scheme is not special |
/// | `host-emptied` | That `localhost` was dropped from a `file:` URL |
///
/// There are none if the host needs no explaining, if it comes from the base, or if the input does
/// not parse. Nor are there any for a host of over 64 KiB, or one that may be part of a secret.
///
/// ```
/// let notes = whurl::explain_host("http://0x7f.1/", whurl::NO_BASE);
/// let messages: Vec<_> = notes.iter().map(|note| note.message()).collect();
/// assert_eq!(messages, [
///     "a host that ends in a number is an IPv4 address, and this one is 127.0.0.1",
///     "`0x7f` is hexadecimal for 127",
///     "the last number fills the 3 bytes that are left, so 1 becomes 0.0.1",
/// ]);
/// ```
pub fn explain_host<S: AsRef<str>>(input: &str, base: Option<&Url<S>>) -> Vec<Diagnosis> {
    notes_on_host(input, &validate(input, base))
}

#[inline]
pub(super) fn notes_on_host(input: &str, report: &Validation) -> Vec<Diagnosis> {
    WrittenHost::find(input, report).map_or_else(Vec::new, |host| host.explain())
}

/// A host as it stands in the input, beside what it became.
pub(super) struct WrittenHost<'a> {
    start: usize,
    /// It has no tabs or newlines.
    written: Cow<'a, str>,
    /// How many bytes the host has in the input, with any tabs and newlines.
    length: usize,
    parsed: &'a str,
    kind: HostKind,
}

impl<'a> WrittenHost<'a> {
    #[inline]
    pub(super) fn find(input: &'a str, report: &'a Validation) -> Option<Self> {
        let url = report.url().ok()?.view();
        let mut steps = report.trace().iter();
        let range =
            steps.find(|step| matches!(step.state(), State::Host | State::FileHost))?.range();
        let kind = url.host_kind()?;
        let is_secret = || {
            find_secrets(input).any(|secret| secret.start < range.end && range.start < secret.end)
        };
        if range.len() > MAX_INTERNATIONAL_DOMAIN || is_secret() {
            return None;
        }
        // The host state also consumes the colon before a port.
        let text = input[range.clone()].trim_end_matches([':', '\t', '\n', '\r']);
        let written = without_tabs_and_newlines(text);
        Some(Self {
            start: range.start,
            written,
            length: text.len(),
            parsed: url.part(Part::Host),
            kind,
        })
    }

    #[inline]
    fn explain(&self) -> Vec<Diagnosis> {
        let mut notes = Vec::new();
        match self.kind {
            HostKind::Ipv6 => address::explain_ipv6(self, &mut notes),
            HostKind::Opaque => notes.extend(self.explain_opaque()),
            // The file host state also consumes a drive letter, which is no host.
            HostKind::Empty if self.written.len() <= "C:".len() => {}
            HostKind::Domain | HostKind::Ipv4 | HostKind::Empty => {
                domain::explain_mapping(self, &mut notes);
                match self.kind {
                    HostKind::Domain => domain::explain_punycode(self, &mut notes),
                    HostKind::Ipv4 => address::explain_ipv4(self, &mut notes),
                    _ => notes.push(self.note_on_all(
                        "host-emptied",
                        "in a `file:` URL, `localhost` means the same as no host, so it is dropped".into(),
                    )),
                }
            }
        }
        notes
    }

    fn explain_opaque(&self) -> Option<Diagnosis> {
        let consequence = if !self.written.is_ascii() {
            "what is not ASCII is percent-encoded, and not turned into Punycode"
        } else if ipv4::ends_in_a_number(self.parsed.as_bytes()) {
            "it stays as it is written, and is not read as an IPv4 address"
        } else if self.written.contains(|c: char| c.is_ascii_uppercase()) {
            "its capitals stay"
        } else {
            return None;
        };
        let message = ["the scheme is not special, so the host is opaque: ", consequence].concat();
        Some(self.note_on_all("host-opaque", message))
    }

    fn decoded(&self) -> Cow<'_, str> {
        percent::decode_utf8_lossy(&self.written)
    }

    fn note_on_all(&self, name: &'static str, message: String) -> Diagnosis {
        Diagnosis::note(name, message, self.start..self.start + self.length)
    }

    /// A note on `range` in the [decoded](Self::decoded) host.
    fn note(&self, name: &'static str, message: String, range: Range<usize>) -> Diagnosis {
        if self.written.len() < self.length {
            return self.note_on_all(name, message);
        }
        let range = range_before_decoding(&self.written, range);
        Diagnosis::note(name, message, self.start + range.start..self.start + range.end)
    }
}
