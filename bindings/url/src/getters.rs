//! Reading the components of a URL.

use alloc::format;
use alloc::string::String;
use core::str::Split;

use crate::{Host, Url};

/// The components. Their text is ASCII, percent-encoded as it is in the whole URL.
///
/// ```
/// let url = url::Url::parse("redis://me:secret@cache.example:6380/2?timeout=5#top")?;
/// assert_eq!((url.scheme(), url.username(), url.password()), ("redis", "me", Some("secret")));
/// assert_eq!((url.domain(), url.port()), (Some("cache.example"), Some(6380)));
/// assert_eq!((url.path(), url.query(), url.fragment()), ("/2", Some("timeout=5"), Some("top")));
///
/// assert_eq!(url::Url::parse("redis+unix:///run/a.sock")?.host_str(), None);
/// # Ok::<(), url::ParseError>(())
/// ```
impl Url {
    /// The whole URL.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.inner.as_str()
    }

    /// The scheme, in lower case and without its colon.
    #[inline]
    pub fn scheme(&self) -> &str {
        self.inner.scheme()
    }

    /// Whether the scheme is `http`, `https`, `ws`, `wss`, `ftp` or `file`.
    #[inline]
    pub fn is_special(&self) -> bool {
        self.inner.is_special()
    }

    /// Whether `//` follows the scheme.
    #[inline]
    pub fn has_authority(&self) -> bool {
        self.inner.has_authority()
    }

    /// The credentials, host and port, with their delimiters. It is empty if there are none.
    #[inline]
    pub fn authority(&self) -> &str {
        self.inner.authority()
    }

    /// Whether the path is opaque, as in `mailto:a@example.com`. Such a URL has no host or
    /// segments, and only a fragment can be resolved against it.
    #[inline]
    pub fn cannot_be_a_base(&self) -> bool {
        self.inner.has_opaque_path()
    }

    /// The username, which is empty if there is none.
    #[inline]
    pub fn username(&self) -> &str {
        self.inner.username()
    }

    /// The password. An empty one is the same as none.
    #[inline]
    pub fn password(&self) -> Option<&str> {
        self.inner.password()
    }

    /// Whether [`host`](Self::host) is `Some`.
    #[inline]
    pub fn has_host(&self) -> bool {
        self.inner.has_host()
    }

    /// The text of the [host](Self::host). An IPv6 address is in brackets.
    #[inline]
    pub fn host_str(&self) -> Option<&str> {
        self.inner.host_str().filter(|host| !host.is_empty())
    }

    /// The host. An empty one, as in `file:///a`, is `None`. The name in a non-special URL is a
    /// [`Host::Domain`], even if it looks like an IPv4 address.
    #[inline]
    pub fn host(&self) -> Option<Host<&str>> {
        Host::from_whurl(self.inner.host()?)
    }

    /// The [host](Self::host), if it is a [`Host::Domain`].
    #[inline]
    pub fn domain(&self) -> Option<&str> {
        // This avoids `host`, which would read an address only to drop it.
        let is_opaque = |host: &&str| !self.is_special() && !host.starts_with('[');
        self.inner.domain().or_else(|| self.host_str().filter(is_opaque))
    }

    /// The port. It is `None` for the scheme's default port.
    #[inline]
    pub fn port(&self) -> Option<u16> {
        self.inner.port()
    }

    /// The port, or else the default of `http`, `https`, `ws`, `wss` or `ftp`.
    #[inline]
    pub fn port_or_known_default(&self) -> Option<u16> {
        self.inner.port_or_known_default()
    }

    /// The path. Unless it is opaque or empty, it starts with `/`.
    #[inline]
    pub fn path(&self) -> &str {
        self.inner.path()
    }

    /// The pieces of the path between slashes. It is `None` if the path is opaque or empty.
    #[inline]
    pub fn path_segments(&self) -> Option<Split<'_, char>> {
        self.inner.path_segments()
    }

    /// The query, without its `?`.
    #[inline]
    pub fn query(&self) -> Option<&str> {
        self.inner.query()
    }

    /// The decoded names and values of the query.
    #[inline]
    pub fn query_pairs(&self) -> form_urlencoded::Parse<'_> {
        form_urlencoded::parse(self.query().unwrap_or_default().as_bytes())
    }

    /// The fragment, without its `#`.
    #[inline]
    pub fn fragment(&self) -> Option<&str> {
        self.inner.fragment()
    }

    /// Checks that the URL's text parses to the same components. Other crates' tests call this.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), String> {
        let again = Self::parse(self.as_str()).map_err(|error| format!("{error}: {self:?}"))?;
        let (stored, parsed) = (format!("{self:?}"), format!("{again:?}"));
        if stored == parsed { Ok(()) } else { Err(format!("{stored} parses as {parsed}")) }
    }
}
