//! The two forms in which a parse can give its text.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;

/// What holds the text of a parsed URL: a `String`, or a `Cow` that may borrow the input.
pub(super) trait Text<'a>: From<String> {
    fn from_input(input: &'a str) -> Self;
}

impl Text<'_> for String {
    #[inline(always)]
    fn from_input(input: &str) -> Self {
        // Unlike `String::from`, this compiles to a bare allocation and copy.
        Box::<str>::from(input).into_string()
    }
}

impl<'a> Text<'a> for Cow<'a, str> {
    #[inline(always)]
    fn from_input(input: &'a str) -> Self {
        Cow::Borrowed(input)
    }
}
