//! The standard library's traits for [`Url`].

use alloc::borrow::Cow;
use alloc::string::String;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::Url;
use crate::error::ParseError;
use crate::secrets::without_secrets;

/// Prints the serialization, password included.
impl<S: AsRef<str>> fmt::Display for Url<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Prints the serialization with `***` in place of what [may be a secret](crate::find_secrets).
/// To hide more, use [`Url::redacted`].
impl<S: AsRef<str>> fmt::Debug for Url<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Url").field(&without_secrets(self.as_str())).finish()
    }
}

impl<S: AsRef<str>, T: AsRef<str>> PartialEq<Url<T>> for Url<S> {
    fn eq(&self, other: &Url<T>) -> bool {
        self.as_str() == other.as_str()
    }
}

impl<S: AsRef<str>> Eq for Url<S> {}

impl<S: AsRef<str>> PartialOrd for Url<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: AsRef<str>> Ord for Url<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl<S: AsRef<str>> Hash for Url<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl<S: AsRef<str>> AsRef<str> for Url<S> {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

/// Lets a set or a map of URLs be searched by a serialization, and so by a borrowed URL.
///
/// ```
/// # use {std::collections::HashSet, whurl::Url};
/// let seen = HashSet::from([Url::parse("https://example.com/")?]);
/// assert!(seen.contains(Url::parse_borrowed("https://example.com/")?.as_str()));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Borrow<str> for Url<S> {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl FromStr for Url {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl TryFrom<&str> for Url {
    type Error = ParseError;

    #[inline]
    fn try_from(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

/// Keeps the string's allocation if it is canonical.
impl TryFrom<String> for Url {
    type Error = ParseError;

    #[inline]
    fn try_from(input: String) -> Result<Self, ParseError> {
        let parsed = Self::parse_borrowed(&input)?;
        if parsed.as_str() != input {
            return Ok(parsed.into_owned());
        }
        // The first step ends the borrow of `input`, so that the second can move it in.
        Ok(Self { record: parsed.record.map_text(drop).map_text(|()| input) })
    }
}

impl From<Url<Cow<'_, str>>> for Url {
    #[inline]
    fn from(url: Url<Cow<'_, str>>) -> Self {
        url.into_owned()
    }
}

impl From<Url> for String {
    #[inline]
    fn from(url: Url) -> Self {
        url.record.into_text()
    }
}
