//! The getters of the `URL` interface.

use alloc::string::String;
use core::fmt;

use super::Setter;
use crate::record::{Part, RecordView};
use crate::url::Url;

/// The getters of JavaScript's `URL`, from [`Url::dom`]. An absent component is the empty string.
#[derive(Clone, Copy)]
pub struct Dom<'a>(RecordView<'a>);

impl<S: AsRef<str>> Url<S> {
    /// This URL as the web sees it. See the [`dom`](crate::dom) module.
    pub fn dom(&self) -> Dom<'_> {
        Dom(self.view())
    }
}

impl<'a> Dom<'a> {
    /// The value of any attribute that has a setter. See [`DomMut::set`](super::DomMut::set).
    #[inline]
    pub fn get(self, attribute: Setter) -> &'a str {
        match attribute {
            Setter::Href => self.href(),
            Setter::Protocol => self.protocol(),
            Setter::Username => self.username(),
            Setter::Password => self.password(),
            Setter::Host => self.host(),
            Setter::Hostname => self.hostname(),
            Setter::Port => self.port(),
            Setter::Pathname => self.pathname(),
            Setter::Search => self.search(),
            Setter::Hash => self.hash(),
        }
    }

    /// [`href`](https://url.spec.whatwg.org/#dom-url-href): the serialization.
    #[inline]
    pub fn href(self) -> &'a str {
        self.0.as_str()
    }

    /// [`origin`](https://url.spec.whatwg.org/#dom-url-origin): the serialized origin, or `null`.
    pub fn origin(self) -> String {
        self.url().origin().ascii_serialization()
    }

    /// [`protocol`](https://url.spec.whatwg.org/#dom-url-protocol): the scheme and its colon.
    #[inline]
    pub fn protocol(self) -> &'a str {
        self.0.part(Part::Scheme)
    }

    /// [`username`](https://url.spec.whatwg.org/#dom-url-username).
    #[inline]
    pub fn username(self) -> &'a str {
        self.0.username()
    }

    /// [`password`](https://url.spec.whatwg.org/#dom-url-password).
    #[inline]
    pub fn password(self) -> &'a str {
        self.0.password()
    }

    /// [`host`](https://url.spec.whatwg.org/#dom-url-host): the host, and the port if there is one.
    #[inline]
    pub fn host(self) -> &'a str {
        if self.0.port().is_some() { self.0.parts(Part::Host, Part::Port) } else { self.hostname() }
    }

    /// [`hostname`](https://url.spec.whatwg.org/#dom-url-hostname): the host alone.
    #[inline]
    pub fn hostname(self) -> &'a str {
        self.0.part(Part::Host)
    }

    /// [`port`](https://url.spec.whatwg.org/#dom-url-port): its digits, unless it is the default.
    #[inline]
    pub fn port(self) -> &'a str {
        self.0.part(Part::Port).strip_prefix(':').unwrap_or_default()
    }

    /// [`pathname`](https://url.spec.whatwg.org/#dom-url-pathname): the serialized path.
    #[inline]
    pub fn pathname(self) -> &'a str {
        self.0.part(Part::Path)
    }

    /// [`search`](https://url.spec.whatwg.org/#dom-url-search): the query and its `?`, unless the
    /// query is empty.
    #[inline]
    pub fn search(self) -> &'a str {
        self.unless_bare_delimiter(Part::Query)
    }

    /// [`hash`](https://url.spec.whatwg.org/#dom-url-hash): the fragment and its `#`, unless the
    /// fragment is empty.
    #[inline]
    pub fn hash(self) -> &'a str {
        self.unless_bare_delimiter(Part::Fragment)
    }

    #[inline]
    fn unless_bare_delimiter(self, part: Part) -> &'a str {
        let text = self.0.part(part);
        if text.len() > 1 { text } else { "" }
    }

    fn url(self) -> Url<&'a str> {
        Url { record: self.0.to_borrowed_record() }
    }
}

impl fmt::Debug for Dom<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Dom").field(&self.url()).finish()
    }
}
