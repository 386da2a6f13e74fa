//! The parser's first steps, which trim the input and remove tabs and newlines.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::source_map::SourceMap;
use crate::error::ParseError;
use crate::output::without_excess;
use crate::percent::sets;
use crate::scan::{self, ByteSet, EscapeTable};

const CONTROL_OR_SPACE: &ByteSet = &ByteSet::of(b"").with_range(0, b' ');
pub(super) const TAB_OR_NEWLINE: &ByteSet = &ByteSet::of(b"\t\n\r");

/// The bytes that a path, query or fragment may encode, apart from the delimiters between them.
pub(super) const MAY_BE_ENCODED: &ByteSet =
    &sets::PATH.members.union(&sets::SPECIAL_QUERY.members).without(b"?#");

/// The input as it was given, and as the state machine reads it.
pub(super) struct Input<'a> {
    original: &'a str,
    /// What the state machine reads.
    pub(super) text: Cow<'a, str>,
    /// What trimming left of the original.
    kept: Range<usize>,
    /// How many bytes of [`MAY_BE_ENCODED`] the text has. If it is 0, the states only copy.
    pub(super) bytes_to_encode: usize,
}

impl<'a> Input<'a> {
    /// Prepares a whole URL, whose first `checked` bytes are known to have nothing to trim, remove or
    /// encode.
    #[inline(always)]
    pub(super) fn for_url(original: &'a str, checked: usize) -> Self {
        let mut input = Self::as_given(original, checked);
        // Controls and spaces are among the bytes to encode, so with none of those bytes there is
        // nothing to trim or remove.
        if input.bytes_to_encode > 0
            && scan::find(original.as_bytes(), checked, CONTROL_OR_SPACE) < original.len()
        {
            let is_kept = |&byte: &u8| byte > b' ';
            let end = original.as_bytes().iter().rposition(is_kept).map_or(0, |last| last + 1);
            input.kept = original.as_bytes().iter().position(is_kept).unwrap_or(0)..end;
            input.text = without_tabs_and_newlines(&original[input.kept.clone()]);
        }
        input
    }

    /// Prepares the value of one component, which is not trimmed.
    #[inline]
    pub(super) fn for_component(original: &'a str) -> Self {
        let mut input = Self::as_given(original, 0);
        if input.bytes_to_encode > 0 {
            input.text = without_tabs_and_newlines(original);
        }
        input
    }

    #[inline]
    fn as_given(original: &'a str, checked: usize) -> Self {
        let bytes_to_encode = scan::count(original.as_bytes(), checked, MAY_BE_ENCODED);
        Self { bytes_to_encode, ..Self::unchanged(original) }
    }

    /// The input with no preparation, which is not fit for the states that write.
    #[inline]
    pub(super) fn unchanged(original: &'a str) -> Self {
        Self {
            original,
            text: Cow::Borrowed(original),
            kept: 0..original.len(),
            bytes_to_encode: 0,
        }
    }

    /// Whether anything was trimmed or removed, so that offsets in the original no longer hold.
    #[inline(always)]
    pub(super) fn is_shortened(&self) -> bool {
        self.text.len() < self.original.len()
    }

    /// A capacity that holds the result, unless its host or credentials turn out much longer.
    #[inline]
    pub(super) fn expected_length(&self) -> usize {
        // An escape adds two bytes, and the path `/` adds one where the input left it out.
        self.text.len() + 2 * self.bytes_to_encode + 1 + EscapeTable::SPARE
    }

    /// Makes the machine's `output`, which may borrow [`Self::text`], outlive `self`. A prefix of the
    /// original input stays borrowed, and any other output becomes owned.
    #[inline(always)]
    pub(super) fn detach(&self, output: Cow<'_, str>) -> Cow<'a, str> {
        match output {
            Cow::Borrowed(text) if text.as_ptr() == self.original.as_ptr() => {
                Cow::Borrowed(&self.original[..text.len()])
            }
            output => Cow::Owned(without_excess(output.into_owned())),
        }
    }

    /// Moves an error from its place in `text` to its place in the original.
    #[inline]
    pub(super) fn locate(&self, error: ParseError) -> ParseError {
        match error.range() {
            Some(range) if self.is_shortened() => error.moved_to(self.source_map().range(range)),
            _ => error,
        }
    }

    pub(super) fn source_map(&self) -> SourceMap {
        SourceMap::new(self.original, self.kept.clone())
    }
}

#[inline]
pub(crate) fn without_tabs_and_newlines(text: &str) -> Cow<'_, str> {
    if scan::find(text.as_bytes(), 0, TAB_OR_NEWLINE) == text.len() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(remove_tabs_and_newlines(text))
}

#[cold]
fn remove_tabs_and_newlines(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut start = 0;
    while start < text.len() {
        let end = scan::find(text.as_bytes(), start, TAB_OR_NEWLINE);
        kept.push_str(&text[start..end]);
        start = end + 1;
    }
    kept
}
