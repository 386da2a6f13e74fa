//! The two kinds of storage in which a parse can return the text of its URL.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;

/// What holds the text of a parsed URL: a `String`, or a `Cow` that may borrow the input.
pub(super) trait Storage<'a>: From<String> {
    /// Stores a URL whose text is a slice of the input.
    fn from_input(input: &'a str) -> Self;
}

impl Storage<'_> for String {
    #[inline(always)]
    fn from_input(input: &str) -> Self {
        // Unlike `String::from`, this compiles to a bare allocation and copy.
        Box::<str>::from(input).into_string()
    }
}

impl<'a> Storage<'a> for Cow<'a, str> {
    #[inline(always)]
    fn from_input(input: &'a str) -> Self {
        Cow::Borrowed(input)
    }
}
