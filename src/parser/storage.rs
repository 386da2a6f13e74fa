//! How a parse stores the text of its URL.

use alloc::string::String;

use crate::record::{LayoutBuilder, Record};
use crate::scan;

/// The capacity for a URL of `length` bytes. With 16 bytes to spare, most edits need not allocate,
/// which halves their time. The rounding adds the bytes that glibc's allocator would set aside anyway.
#[inline(always)]
pub(super) fn capacity_for(length: usize) -> usize {
    ((length + 16 + 7) | 15) - 7
}

/// The text of a URL that starts with `start`, and is to get `more` bytes.
#[inline(always)]
pub(super) fn with_room(start: &str, more: usize) -> String {
    scan::concatenate(start, "", capacity_for(start.len() + more) - start.len())
}

/// The text of a URL that is `first` and then `second`.
#[inline(always)]
pub(super) fn concatenate(first: &str, second: &str) -> String {
    let length = first.len() + second.len();
    scan::concatenate(first, second, capacity_for(length) - length)
}

/// Dot segments, leading zeros or trimming can leave a short URL with the buffer of a huge input.
#[inline(always)]
pub(super) fn without_excess(mut text: String) -> String {
    if text.capacity() > 4 * text.len() + 64 {
        text.shrink_to_fit();
    }
    text
}

/// A parsed URL, whose text is a `String`, or a `Cow` that may borrow the input. The parser builds the
/// caller's own type, because wrapping a record afterwards would copy it.
pub(crate) trait Storage<'a> {
    /// A URL whose text is a slice of the input.
    fn from_input(input: &'a str, layout: LayoutBuilder) -> Self;
    fn from_text(text: String, layout: LayoutBuilder) -> Self;
}

impl Storage<'_> for Record<String> {
    #[inline(always)]
    fn from_input(input: &str, layout: LayoutBuilder) -> Self {
        layout.finish(with_room(input, 0))
    }

    #[inline(always)]
    fn from_text(text: String, layout: LayoutBuilder) -> Self {
        layout.finish(text)
    }
}
