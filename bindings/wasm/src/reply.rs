//! The results of an operation. JavaScript reads the items in the order in which they are written.

use alloc::vec::Vec;
use core::ops::Range;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Diagnosis, ErrorKind, ParseError, Severity, Url, Validation};

use crate::text::{Utf16Cursor, utf16_len};

/// Whether a parse succeeded, and where JavaScript finds the href. Reusing the input string saves
/// it from decoding a copy.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    /// The input does not parse. `diagnoseFailure` can say why.
    Failure,
    /// The input starts with the href.
    HrefInInput,
    /// The href is the input with a slash added, as for `https://example.com`.
    HrefAddsSlash,
    /// The reply's bytes start with the href.
    HrefInReply,
}

/// The index of each number in a reply's head. JavaScript gets this enum from wasm-bindgen, so the
/// order is written only here.
///
/// The fields from `HrefLength` on describe a URL. `Parsed` in `parsed.ts` has a diagram of them.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum HeadField {
    /// The address of the reply's list of numbers.
    NumbersAddress,
    /// How many numbers that list has.
    NumbersLength,
    /// The address of the reply's bytes.
    BytesAddress,
    /// How many bytes there are.
    BytesLength,
    /// The length of the URL's href.
    HrefLength,
    /// The offset after the scheme's colon.
    ProtocolEnd,
    /// The offset after the username.
    UsernameEnd,
    /// The offset of the host.
    HostStart,
    /// The offset after the host, and so before any port.
    HostEnd,
    /// The offset of the path.
    PathStart,
    /// The offset after the path.
    PathEnd,
    /// The offset after the query, or after the path if there is no query.
    QueryEnd,
    /// The number of fields, rather than a field. It must come last.
    Count,
}

/// The part of a reply that is always at the same address. Most parses need nothing else.
#[repr(transparent)]
struct Head([usize; HeadField::Count as usize]);

impl Head {
    #[inline(always)]
    fn set(&mut self, field: HeadField, value: usize) {
        self.0[field as usize] = value;
    }
}

/// A [`Head`], a list of numbers, and a run of bytes. Each string is appended to the bytes, and its
/// length in UTF-16 to the numbers, so that JavaScript can decode all the strings at once.
pub(crate) struct Reply {
    head: Head,
    numbers: Vec<usize>,
    bytes: Vec<u8>,
}

impl Reply {
    pub(crate) const fn new() -> Self {
        let head = Head([0; HeadField::Count as usize]);
        Self { head, numbers: Vec::new(), bytes: Vec::new() }
    }

    pub(crate) fn head_address(&self) -> usize {
        (&raw const self.head).expose_provenance()
    }

    /// Empties the reply. Buffers that an earlier reply made large are freed, not reused.
    #[inline(always)]
    pub(crate) fn start(&mut self) {
        const MAX_REUSED_CAPACITY: usize = 1 << 16;
        if self.numbers.capacity().max(self.bytes.capacity()) > MAX_REUSED_CAPACITY {
            self.free_buffers();
        }
        self.numbers.clear();
        self.bytes.clear();
    }

    #[cold]
    fn free_buffers(&mut self) {
        *self = Self::new();
    }

    /// Tells JavaScript where the numbers and bytes are, since they can move as they grow.
    #[inline(always)]
    pub(crate) fn finish(&mut self) {
        let Self { head, numbers, bytes } = self;
        head.set(HeadField::NumbersAddress, numbers.as_ptr().expose_provenance());
        head.set(HeadField::NumbersLength, numbers.len());
        head.set(HeadField::BytesAddress, bytes.as_ptr().expose_provenance());
        head.set(HeadField::BytesLength, bytes.len());
    }

    #[inline(never)]
    pub(crate) fn number(&mut self, number: usize) {
        self.numbers.push(number);
    }

    #[inline(never)]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.number(utf16_len(text.as_bytes()));
        self.bytes(text.as_bytes());
    }

    /// Writes a URL's offsets, and its href unless JavaScript can take that from `input`. An href
    /// is ASCII, so its byte offsets are UTF-16 indices too.
    #[inline(always)]
    pub(crate) fn url(&mut self, url: &Url<impl AsRef<str>>, input: &str) -> Outcome {
        let (query_end, url) = (url.as_str_without_fragment().len(), url.dom());
        let (href, hostname, pathname) = (url.href(), url.hostname(), url.pathname());
        let start_of = |part: &str| part.as_ptr().addr() - href.as_ptr().addr();
        let (protocol_end, host_start) = (url.protocol().len(), start_of(hostname));
        let username_end = protocol_end + "//".len() + url.username().len();
        let head = &mut self.head;
        head.set(HeadField::HrefLength, href.len());
        head.set(HeadField::ProtocolEnd, protocol_end);
        head.set(HeadField::UsernameEnd, username_end);
        head.set(HeadField::HostStart, host_start);
        head.set(HeadField::HostEnd, host_start + hostname.len());
        head.set(HeadField::PathStart, start_of(pathname));
        head.set(HeadField::PathEnd, start_of(pathname) + pathname.len());
        head.set(HeadField::QueryEnd, query_end);
        if href.as_ptr() == input.as_ptr() {
            return Outcome::HrefInInput;
        }
        if href.strip_suffix('/') == Some(input) {
            return Outcome::HrefAddsSlash;
        }
        self.bytes(href.as_bytes());
        Outcome::HrefInReply
    }

    /// Like [`Self::url`], but always writes the href. It is not inlined, so that all operations
    /// but `parse` share one copy of the code.
    #[inline(never)]
    pub(crate) fn owned_url(&mut self, url: &Url) -> Outcome {
        self.url(url, "")
    }

    /// Writes what `report` in `validator.ts` reads after the URL.
    pub(crate) fn errors_and_trace(&mut self, report: &Validation, input: &str) {
        self.number(report.is_truncated().into());
        // `too-long` is not one of the standard's validation errors. It is added to the list,
        // because callers take the last error for the reason of a failure.
        let limit = report.url().err().map(|error| error.kind());
        let limit = limit.filter(|&kind| kind == ErrorKind::TooLong);
        self.number(report.errors().len() + usize::from(limit.is_some()));
        for kind in report.errors().iter().map(|error| error.kind()).chain(limit) {
            self.text(kind.name());
        }
        let cursor = &mut Utf16Cursor::new(input);
        self.number(report.trace().len());
        for step in report.trace() {
            self.text(step.state().name());
            self.range(step.range(), cursor);
        }
    }

    /// Writes what `diagnosesOf` in `diagnosis.ts` reads.
    #[cold]
    pub(crate) fn diagnoses(&mut self, diagnoses: &[Diagnosis], input: &str) {
        let cursor = &mut Utf16Cursor::new(input);
        for diagnosis in diagnoses {
            // The number is 0 for an error, 1 for a note and 2 for a warning.
            self.number(
                usize::from(diagnosis.severity() == Severity::Note)
                    + 2 * usize::from(diagnosis.severity() == Severity::Warning),
            );
            self.text(diagnosis.name());
            self.text(diagnosis.message());
            self.text(diagnosis.hint().unwrap_or_default());
            self.text(diagnosis.suggestion().unwrap_or_default());
            self.number(diagnosis.range().is_some().into());
            self.range(diagnosis.range().unwrap_or_default(), cursor);
        }
    }

    /// Writes a diagnosis with only the general message for the error's kind. `whurl/slim` uses
    /// this, since it has no code to find the exact cause.
    pub(crate) fn error_without_cause(&mut self, error: ParseError, input: &str) {
        self.number(false.into());
        [error.kind().name(), error.kind().message(), "", ""]
            .into_iter()
            .for_each(|text| self.text(text));
        self.number(error.place().is_some().into());
        self.range(error.offset()..error.offset(), &mut Utf16Cursor::new(input));
    }

    pub(crate) fn range(&mut self, range: Range<usize>, cursor: &mut Utf16Cursor<'_>) {
        self.number(cursor.index_of(range.start));
        self.number(cursor.index_of(range.end));
    }
}
