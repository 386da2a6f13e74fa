//! The components of the URL record, as the standard defines them.

use super::Url;
use crate::host::Host;
use crate::record::Part;

/// The record's components. All text is ASCII, percent-encoded as it is in the serialization.
///
/// ```
/// use whurl::{Host, Url};
///
/// let url = Url::parse("https://user:secret@example.com:8080/a/b?query#fragment")?;
/// assert_eq!(url.scheme(), "https");
/// assert_eq!(url.username(), "user");
/// assert_eq!(url.password(), Some("secret"));
/// assert_eq!(url.host(), Some(Host::Domain("example.com")));
/// assert_eq!(url.port(), Some(8080));
/// assert_eq!(url.path(), "/a/b");
/// assert_eq!(url.query(), Some("query"));
/// assert_eq!(url.fragment(), Some("fragment"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Url<S> {
    /// The [serialization](https://url.spec.whatwg.org/#url-serializing): the whole URL as text.
    pub fn as_str(&self) -> &str {
        self.view().as_str()
    }

    /// The serialization without the fragment and its `#`.
    pub fn as_str_without_fragment(&self) -> &str {
        self.view().parts(Part::Scheme, Part::Query)
    }

    /// Whether the two are [equal](https://url.spec.whatwg.org/#concept-url-equals) apart from
    /// their fragments.
    ///
    /// ```
    /// # use whurl::Url;
    /// let page = Url::parse("https://example.com/a")?;
    /// assert!(page.eq_ignore_fragment(&page.join("#top")?));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn eq_ignore_fragment<T: AsRef<str>>(&self, other: &Url<T>) -> bool {
        self.as_str_without_fragment() == other.as_str_without_fragment()
    }

    /// The scheme, in lower case and without its colon.
    pub fn scheme(&self) -> &str {
        self.view().scheme()
    }

    /// Whether the scheme is [special](https://url.spec.whatwg.org/#special-scheme): `http`,
    /// `https`, `ws`, `wss`, `ftp` or `file`.
    pub fn is_special(&self) -> bool {
        self.view().scheme_kind().is_special()
    }

    /// The username; empty if there is none.
    pub fn username(&self) -> &str {
        self.view().username()
    }

    /// The password. An empty one is the same as none.
    pub fn password(&self) -> Option<&str> {
        Some(self.view().password()).filter(|password| !password.is_empty())
    }

    /// The host. `mailto:a@example.com` has none, while `file:///a` has [`Host::Empty`].
    pub fn host(&self) -> Option<Host<&str>> {
        self.view().host()
    }

    /// The serialized [host](Self::host): an IPv6 address is in brackets, and the empty host is
    /// `Some("")`.
    pub fn host_str(&self) -> Option<&str> {
        self.view().host_kind().map(|_| self.view().part(Part::Host))
    }

    /// The port. It is `None` for the scheme's default port, even if the input had it.
    pub fn port(&self) -> Option<u16> {
        self.view().port()
    }

    /// The serialized [path](https://url.spec.whatwg.org/#concept-url-path). Unless it is opaque
    /// or empty, it starts with `/`.
    pub fn path(&self) -> &str {
        self.view().part(Part::Path)
    }

    /// Whether the path is [opaque](https://url.spec.whatwg.org/#url-opaque-path): one string
    /// with no segments, as in `mailto:a@example.com`.
    #[doc(alias = "cannot_be_a_base")]
    pub fn has_opaque_path(&self) -> bool {
        self.view().has_opaque_path()
    }

    /// The `url` crate's name for [`has_opaque_path`](Self::has_opaque_path).
    #[doc(hidden)]
    pub fn cannot_be_a_base(&self) -> bool {
        self.has_opaque_path()
    }

    /// The query, without its `?`. It is `Some("")` if the URL has a `?` with nothing after it.
    pub fn query(&self) -> Option<&str> {
        self.view().query()
    }

    /// The fragment, without its `#`. It is `Some("")` if the URL ends in that `#`.
    pub fn fragment(&self) -> Option<&str> {
        self.view().fragment()
    }
}
