//! The two kinds of storage in which a parse can return the text of its URL.

use alloc::borrow::Cow;
use alloc::string::String;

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

/// What holds the text of a parsed URL: a `String`, or a `Cow` that may borrow the input.
pub(super) trait Storage<'a>: From<String> {
    /// Stores a URL whose text is a slice of the input.
    fn from_input(input: &'a str) -> Self;
}

impl Storage<'_> for String {
    #[inline(always)]
    fn from_input(input: &str) -> Self {
        with_room(input, 0)
    }
}

impl<'a> Storage<'a> for Cow<'a, str> {
    #[inline(always)]
    fn from_input(input: &'a str) -> Self {
        Cow::Borrowed(input)
    }
}
