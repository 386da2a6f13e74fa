//! Conversions with `http::Uri`.

use alloc::string::ToString;

use http_1::Uri;

use super::by_reference;
use crate::error::{ErrorKind, ParseError};
use crate::url::Url;

/// Parses an absolute URI. A request target such as `/a` or `example.com:443` is an error; resolve
/// it with [`Url::join`].
///
/// Needs the feature `http-1`.
impl TryFrom<&Uri> for Url {
    type Error = ParseError;

    fn try_from(uri: &Uri) -> Result<Self, ParseError> {
        // Without this check, the parser would take the host of `example.com:443` for a scheme.
        if uri.scheme().is_none() {
            return Err(ParseError::without_place(ErrorKind::MissingSchemeNonRelativeUrl));
        }
        Self::parse(&uri.to_string())
    }
}

/// The URL without its fragment, which is never sent, and with `/` for an empty path.
///
/// Fails with [`ErrorKind::NotConvertible`] if there is no host, or `http` refuses the URL's length
/// or a character in it.
///
/// Needs the feature `http-1`.
///
/// ```
/// # use http_1 as http;
/// let url = whurl::Url::parse("https://bücher.example/a b?c#top")?;
/// let uri = http::Uri::try_from(&url)?;
/// assert_eq!(uri, "https://xn--bcher-kva.example/a%20b?c");
/// assert!(whurl::Url::try_from(&uri)?.eq_ignore_fragment(&url));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> TryFrom<&Url<S>> for Uri {
    type Error = ParseError;

    fn try_from(url: &Url<S>) -> Result<Self, ParseError> {
        // The `http` crate reads `mailto:a@example.com` as credentials and a host, so the result is
        // compared with the URL.
        let uri = Self::try_from(url.as_str_without_fragment()).ok();
        uri.filter(|uri| uri.scheme_str() == Some(url.scheme()) && uri.host() == url.host_str())
            .ok_or(ParseError::without_place(ErrorKind::NotConvertible))
    }
}

by_reference!("http-1", Uri => Url);
by_reference!("http-1", Url => Uri);
