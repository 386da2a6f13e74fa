//! [Origins](https://html.spec.whatwg.org/multipage/browsers.html#origin), which HTML defines and
//! the URL Standard [gives to URLs](https://url.spec.whatwg.org/#concept-url-origin).

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::Url;
use crate::error::{ErrorKind, ParseError};
use crate::host::Host;
use crate::idna::domain;
use crate::parser::{self, Context};
use crate::record::{Part, Record};
use crate::syntax::scheme::SchemeKind;

/// What the web trusts as one party: a scheme, host and port, or an opaque identity.
///
/// `==` is [same origin](Self::is_same_origin), and `Display` is the
/// [ASCII serialization](Self::ascii_serialization). Compare origins and not their serializations,
/// because all opaque origins serialize as `null`.
///
/// ```
/// use whurl::Url;
///
/// let origin = Url::parse("https://user@bücher.example:443/a")?.origin();
/// assert_eq!(origin, Url::parse("blob:https://bücher.example/1234")?.origin());
/// assert_eq!(origin.ascii_serialization(), "https://xn--bcher-kva.example");
/// assert_eq!(origin.unicode_serialization(), "https://bücher.example");
///
/// let data = Url::parse("data:,hello")?;
/// assert_ne!(data.origin(), data.origin());
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Origin(Kind);

#[derive(Clone)]
enum Kind {
    /// The address of the allocation is the origin's identity. Unlike a counter it cannot run out,
    /// and no other origin can have it while this one or a clone lives.
    Opaque(Arc<()>),
    Tuple {
        /// The scheme, host and port, in a record that has no other parts.
        record: Record<String>,
        domain: Option<Host>,
    },
}

impl<S: AsRef<str>> Url<S> {
    /// The URL's [origin](https://url.spec.whatwg.org/#concept-url-origin).
    ///
    /// It is a tuple for `http:`, `https:`, `ws:`, `wss:` and `ftp:`, and for a `blob:` URL around
    /// `http:` or `https:`. For all others, `file:` included, each call gives a new opaque origin.
    pub fn origin(&self) -> Origin {
        if self.scheme() == "blob" {
            return match parser::parse_compactly(self.path(), &Context::NONE, parser::Causes::NONE)
                .map(|record| Url { record })
            {
                Ok(inner) if matches!(inner.scheme(), "http" | "https") => Origin::tuple(&inner),
                _ => Origin::new_opaque(),
            };
        }
        match self.view().scheme_kind() {
            SchemeKind::NotSpecial | SchemeKind::File => Origin::new_opaque(),
            _ => Origin::tuple(self),
        }
    }
}

impl Origin {
    /// Parses a scheme, a host and a port, as in an `Origin` header or a list of allowed origins. A
    /// final slash is allowed. `null` gives a [new opaque origin](Self::new_opaque), which equals no
    /// other. A `*` is no wildcard: for that, use a URL pattern.
    ///
    /// ```
    /// use whurl::{Origin, Url};
    ///
    /// let allowed = Origin::parse("https://Example.com:443")?;
    /// assert_eq!(Url::parse("https://example.com/a")?.origin(), allowed);
    /// assert!(Origin::parse("https://example.com/a").is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `input` is no URL, or its scheme gives no tuple origin. Credentials, a path, a query or a
    /// fragment are an error too, since dropping them would widen what a list allows.
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        if input == "null" {
            return Ok(Self::new_opaque());
        }
        let url = Url::parse(input)?;
        let origin = url.origin();
        if url.as_str().strip_prefix(origin.as_str()) == Some("/") {
            return Ok(origin);
        }
        let kind = if origin.scheme() != Some(url.scheme()) {
            ErrorKind::OriginScheme
        } else if url.view().includes_credentials() {
            ErrorKind::UnexpectedCredentials
        } else {
            ErrorKind::MoreThanOrigin
        };
        Err(ParseError::without_place(kind))
    }

    /// A new opaque origin, which equals only itself and its clones.
    pub fn new_opaque() -> Self {
        Self(Kind::Opaque(Arc::new(())))
    }

    fn tuple(url: &Url<impl AsRef<str>>) -> Self {
        Self(Kind::Tuple { record: url.view().to_scheme_host_and_port(), domain: None })
    }

    /// Whether this is a tuple origin, and not an opaque one.
    pub fn is_tuple(&self) -> bool {
        self.record().is_some()
    }

    /// The scheme of a tuple origin.
    pub fn scheme(&self) -> Option<&str> {
        Some(self.record()?.view().scheme())
    }

    /// The host of a tuple origin.
    pub fn host(&self) -> Option<Host<&str>> {
        self.record()?.view().host()
    }

    /// The port of a tuple origin, unless it is the scheme's default.
    pub fn port(&self) -> Option<u16> {
        self.record()?.view().port()
    }

    /// The domain of a tuple origin, if one [was set](Self::set_domain).
    pub fn domain(&self) -> Option<&Host> {
        match &self.0 {
            Kind::Tuple { domain, .. } => domain.as_ref(),
            Kind::Opaque(_) => None,
        }
    }

    /// Sets or clears the domain, as `document.domain` does. It matters only to
    /// [`is_same_origin_domain`](Self::is_same_origin_domain). Whether a document may claim that
    /// domain is for the caller to check.
    ///
    /// ```
    /// use whurl::{Host, Url};
    ///
    /// let mut shop = Url::parse("https://shop.example.com")?.origin();
    /// let mut blog = Url::parse("https://blog.example.com:8443")?.origin();
    /// shop.set_domain(Some(Host::parse("example.com")?))?;
    /// assert!(!shop.is_same_origin_domain(&blog));
    /// blog.set_domain(Some(Host::parse("example.com")?))?;
    /// assert!(shop.is_same_origin_domain(&blog) && !shop.is_same_origin(&blog));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the origin is opaque, or `new_domain` is not a domain or an address as [`Host::parse`]
    /// gives them.
    pub fn set_domain(&mut self, new_domain: Option<Host>) -> Result<(), ParseError> {
        let Kind::Tuple { domain, .. } = &mut self.0 else {
            return Err(ParseError::without_place(ErrorKind::OpaqueOrigin));
        };
        if let Some(host) = &new_domain
            && Host::parse(&host.to_string())? != *host
        {
            return Err(ParseError::without_place(ErrorKind::DomainToAscii));
        }
        *domain = new_domain;
        Ok(())
    }

    /// [Same origin](https://html.spec.whatwg.org/multipage/browsers.html#same-origin): the same
    /// scheme, host and port, or the same opaque origin.
    pub fn is_same_origin(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Kind::Opaque(a), Kind::Opaque(b)) => Arc::ptr_eq(a, b),
            (Kind::Tuple { record: a, .. }, Kind::Tuple { record: b, .. }) => {
                a.view().as_str() == b.view().as_str()
            }
            _ => false,
        }
    }

    /// [Same origin-domain](https://html.spec.whatwg.org/multipage/browsers.html#same-origin-domain):
    /// the same scheme and domain, or the same origin if neither has a domain.
    pub fn is_same_origin_domain(&self, other: &Self) -> bool {
        match (self.domain(), other.domain()) {
            (Some(a), Some(b)) => a == b && self.scheme() == other.scheme(),
            (None, None) => self.is_same_origin(other),
            _ => false,
        }
    }

    /// The [serialization](https://html.spec.whatwg.org/multipage/browsers.html#ascii-serialisation-of-an-origin),
    /// as in an `Origin` header: `https://example.com:8080`, or `null` if the origin is opaque.
    pub fn ascii_serialization(&self) -> String {
        self.as_str().to_string()
    }

    /// The serialization with an international domain in Unicode, for display.
    pub fn unicode_serialization(&self) -> String {
        match (self.record().map(Record::view), self.host()) {
            (Some(record), Some(Host::Domain(name))) => {
                let before = record.parts(Part::Scheme, Part::Username);
                [before, &domain::to_unicode(name), record.part(Part::Port)].concat()
            }
            _ => self.ascii_serialization(),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        self.record().map_or("null", |record| record.view().as_str())
    }

    fn record(&self) -> Option<&Record<String>> {
        match &self.0 {
            Kind::Tuple { record, .. } => Some(record),
            Kind::Opaque(_) => None,
        }
    }
}

/// See [`Origin::parse`].
impl FromStr for Origin {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_origin(other)
    }
}

impl Eq for Origin {}

impl Hash for Origin {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Kind::Opaque(identity) => Arc::as_ptr(identity).hash(state),
            Kind::Tuple { .. } => self.as_str().hash(state),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("Origin");
        match &self.0 {
            Kind::Opaque(identity) => tuple.field(&format_args!("opaque {identity:p}")),
            Kind::Tuple { domain: None, .. } => tuple.field(&self.as_str()),
            Kind::Tuple { domain: Some(domain), .. } => tuple.field(&self.as_str()).field(domain),
        }
        .finish()
    }
}
