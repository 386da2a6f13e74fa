//! What an operation says to JavaScript, which reads each item in the order it is written here.

use alloc::vec::Vec;
use core::ops::Range;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{ErrorKind, ParseError, Url, Validation};

use crate::text::{Utf16Cursor, utf16_len};

/// How a parse ended.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    /// The error's name, message and index follow.
    Failure,
    /// The input starts with the href.
    HrefInInput,
    /// The href is the input and a slash, as it is for a bare origin.
    HrefAddsSlash,
    /// The reply's bytes start with the href.
    HrefInReply,
}

/// The part of a reply that is always at the same address. It is all that most parses need.
#[repr(C)]
struct Head {
    /// The address and length of the numbers, then those of the bytes.
    lists: [usize; 4],
    /// The fields of `Parsed` in `parsed.ts`, in order, with the href as its length.
    layout: [usize; 8],
}

/// A [`Head`], a list of numbers, and a run of bytes that holds all the strings. A string is among
/// the numbers as its length in UTF-16.
pub(crate) struct Reply {
    head: Head,
    numbers: Vec<usize>,
    bytes: Vec<u8>,
}

impl Reply {
    pub(crate) const fn new() -> Self {
        let head = Head { lists: [0; 4], layout: [0; 8] };
        Self { head, numbers: Vec::new(), bytes: Vec::new() }
    }

    pub(crate) fn head_address(&self) -> usize {
        (&raw const self.head).expose_provenance()
    }

    #[inline(always)]
    pub(crate) fn start(&mut self) {
        const MOST_KEPT: usize = 1 << 16;
        if self.numbers.capacity().max(self.bytes.capacity()) > MOST_KEPT {
            self.release();
        }
        self.numbers.clear();
        self.bytes.clear();
    }

    #[cold]
    fn release(&mut self) {
        *self = Self::new();
    }

    #[inline(always)]
    pub(crate) fn finish(&mut self) {
        let Self { head, numbers, bytes } = self;
        let (numbers_at, bytes_at) = (numbers.as_ptr(), bytes.as_ptr());
        head.lists = [
            numbers_at.expose_provenance(),
            numbers.len(),
            bytes_at.expose_provenance(),
            bytes.len(),
        ];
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

    /// A URL is ASCII, so its byte offsets are UTF-16 indices too.
    #[inline(always)]
    pub(crate) fn url(&mut self, url: &Url<impl AsRef<str>>, input: &str) -> Outcome {
        let (query_end, url) = (url.as_str_without_fragment().len(), url.dom());
        let (href, hostname, pathname) = (url.href(), url.hostname(), url.pathname());
        let start_of = |part: &str| part.as_ptr().addr() - href.as_ptr().addr();
        let (protocol_end, host_start) = (url.protocol().len(), start_of(hostname));
        self.head.layout = [
            href.len(),
            protocol_end,
            protocol_end + "//".len() + url.username().len(),
            host_start,
            host_start + hostname.len(),
            start_of(pathname),
            start_of(pathname) + pathname.len(),
            query_end,
        ];
        if href.as_ptr() == input.as_ptr() {
            return Outcome::HrefInInput;
        }
        if href.strip_suffix('/') == Some(input) {
            return Outcome::HrefAddsSlash;
        }
        self.bytes(href.as_bytes());
        Outcome::HrefInReply
    }

    /// [`Self::url`] for all but the hot path, so that they share one copy.
    #[inline(never)]
    pub(crate) fn owned_url(&mut self, url: &Url) -> Outcome {
        self.url(url, "")
    }

    #[cold]
    pub(crate) fn failure(&mut self, error: ParseError, input: &str) -> Outcome {
        self.kind(error.kind());
        self.number(utf16_len(&input.as_bytes()[..error.offset()]));
        Outcome::Failure
    }

    /// The errors and the trace.
    pub(crate) fn findings(&mut self, report: &Validation, input: &str) {
        self.number(report.is_truncated().into());
        let cursor = &mut Utf16Cursor::new(input);
        self.number(report.errors().len());
        for error in report.errors() {
            self.kind(error.kind());
            self.range(error.range(), cursor);
        }
        self.number(report.trace().len());
        for step in report.trace() {
            self.text(step.state().name());
            self.range(step.range(), cursor);
        }
    }

    fn kind(&mut self, kind: ErrorKind) {
        self.text(kind.name());
        self.text(kind.message());
    }

    fn range(&mut self, range: Range<usize>, cursor: &mut Utf16Cursor<'_>) {
        self.number(cursor.index_of(range.start));
        self.number(cursor.index_of(range.end));
    }
}
