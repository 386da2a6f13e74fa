//! A URL as text, and as a [`whurl::Url`].

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::{Host, Position, Url};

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

/// Programs keep this text in snapshot tests, so it is what `url` prints, with `***` in place of each
/// [secret](whurl::find_secrets).
impl fmt::Debug for Url {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secrets = Vec::from_iter(whurl::find_secrets(self.as_str()));
        let shown = |part| without_secrets(self.as_str(), &secrets, part);
        let host =
            self.host_str().map(|host| (host, shown(host))).filter(|(host, shown)| host != shown);
        let host = host.as_ref().map(|(_, shown)| Host::Domain(&**shown)).or(self.host());
        let port = &self[Position::BeforePort..Position::AfterPort];
        let (visible_port, hidden_port) = (self.port(), Some(Mask));
        let port: &dyn fmt::Debug = if shown(port) == port { &visible_port } else { &hidden_port };
        formatter
            .debug_struct("Url")
            .field("scheme", &self.scheme())
            .field("cannot_be_a_base", &self.cannot_be_a_base())
            .field("username", &shown(self.username()))
            .field("password", &self.password().map(shown))
            .field("host", &host)
            .field("port", port)
            .field("path", &shown(self.path()))
            .field("query", &self.query().map(shown))
            .field("fragment", &self.fragment().map(shown))
            .finish()
    }
}

struct Mask;

impl fmt::Debug for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("***")
    }
}

/// `part`, which is a slice of `text`, with `***` in place of the `secrets` of `text`.
pub(crate) fn without_secrets<'a>(
    text: &str,
    secrets: &[Range<usize>],
    part: &'a str,
) -> Cow<'a, str> {
    if part.is_empty() || secrets.is_empty() {
        return part.into();
    }
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    let (mut shown, mut from, end) = (String::new(), start, start + part.len());
    for secret in secrets.iter().filter(|secret| secret.start < end && start < secret.end) {
        shown.extend([&text[from..secret.start.max(from)], "***"]);
        from = secret.end.min(end);
    }
    (shown + &text[from..end]).into()
}
