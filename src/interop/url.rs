//! Conversions with `url::Url`.

use super::by_reference;
use crate::error::{ErrorKind, ParseError};
use crate::url::Url;

/// Parses the other URL's serialization, which changes it where that crate departs from the
/// standard, as `data:a ?b` becomes `data:a%20?b`.
///
/// Needs the feature `url-2`.
///
/// ```
/// # use url_2 as url;
/// let theirs = url::Url::parse("https://example.com/a?b")?;
/// let ours = whurl::Url::try_from(&theirs)?;
/// assert_eq!(url::Url::try_from(&ours)?, theirs);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl TryFrom<&url_2::Url> for Url {
    type Error = ParseError;

    fn try_from(url: &url_2::Url) -> Result<Self, ParseError> {
        Self::parse(url.as_str())
    }
}

/// Fails with [`ErrorKind::NotConvertible`] where the `url` crate refuses the URL or would change
/// it, as it drops a slash from `file:////a`.
///
/// Needs the feature `url-2`.
impl<S: AsRef<str>> TryFrom<&Url<S>> for url_2::Url {
    type Error = ParseError;

    fn try_from(url: &Url<S>) -> Result<Self, ParseError> {
        let same = Self::parse(url.as_str()).ok().filter(|other| other.as_str() == url.as_str());
        same.ok_or(ParseError::without_place(ErrorKind::NotConvertible))
    }
}

by_reference!("url-2", url_2::Url => Url);
by_reference!("url-2", Url => url_2::Url);
