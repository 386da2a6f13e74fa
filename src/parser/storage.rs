//! The two kinds of storage in which a parse can return the text of its URL.

use alloc::borrow::Cow;
use alloc::string::String;

/// The capacity for a URL of `length` bytes. With 16 bytes to spare, most edits need not allocate,
/// which halves their time. The rounding adds the bytes that glibc's allocator would set aside anyway.
#[inline(always)]
pub(super) fn capacity_for(length: usize) -> usize {
    ((length + 16 + 7) | 15) - 7
}

/// What holds the text of a parsed URL: a `String`, or a `Cow` that may borrow the input.
pub(super) trait Storage<'a>: From<String> {
    /// Stores a URL whose text is a slice of the input.
    fn from_input(input: &'a str) -> Self;
}

impl Storage<'_> for String {
    #[inline(always)]
    fn from_input(input: &str) -> Self {
        let mut text = String::with_capacity(capacity_for(input.len()));
        text.push_str(input);
        text
    }
}

impl<'a> Storage<'a> for Cow<'a, str> {
    #[inline(always)]
    fn from_input(input: &'a str) -> Self {
        Cow::Borrowed(input)
    }
}
