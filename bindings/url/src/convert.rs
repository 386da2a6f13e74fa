//! A URL as text, and as a [`whurl::Url`].

use alloc::string::String;
use core::fmt;

use crate::Url;

impl Url {
    /// The same URL with whurl's own API. This method is not in the `url` crate.
    ///
    /// `From` converts both ways. It moves or copies the URL, and never parses.
    ///
    /// ```
    /// let url = url::Url::from(whurl::Url::parse("https://example.com/?q=a+b")?);
    /// assert_eq!(url.as_whurl().query_value("q").as_deref(), Some("a b"));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    #[inline]
    pub fn as_whurl(&self) -> &whurl::Url {
        &self.inner
    }

    /// The whole URL, with no copy.
    #[inline]
    #[deprecated(since = "2.3.0", note = "use Into<String>")]
    pub fn into_string(self) -> String {
        self.into()
    }
}

impl From<whurl::Url> for Url {
    #[inline]
    fn from(inner: whurl::Url) -> Self {
        Self { inner }
    }
}

impl From<&whurl::Url> for Url {
    #[inline]
    fn from(url: &whurl::Url) -> Self {
        url.clone().into()
    }
}

impl From<Url> for whurl::Url {
    #[inline]
    fn from(url: Url) -> Self {
        url.inner
    }
}

impl From<&Url> for whurl::Url {
    #[inline]
    fn from(url: &Url) -> Self {
        url.inner.clone()
    }
}

impl From<Url> for String {
    #[inline]
    fn from(value: Url) -> Self {
        value.inner.into()
    }
}

// A second `AsRef`, for `whurl::Url`, would make `url.as_ref()` ambiguous in existing programs.
impl AsRef<str> for Url {
    #[inline]
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Url {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// Programs keep this text in snapshot tests, so it is exactly what `url` prints.
impl fmt::Debug for Url {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Url")
            .field("scheme", &self.scheme())
            .field("cannot_be_a_base", &self.cannot_be_a_base())
            .field("username", &self.username())
            .field("password", &self.password())
            .field("host", &self.host())
            .field("port", &self.port())
            .field("path", &self.path())
            .field("query", &self.query())
            .field("fragment", &self.fragment())
            .finish()
    }
}
