//! What a pattern is matched against: a URL, or loose components such as a request target.

use alloc::borrow::Cow;
use alloc::string::ToString;
use core::fmt;

use super::component::debug_components;
use super::init::Purpose;
use super::syntax::canonicalize;
use super::{Component, Error, ErrorKind, Init};
use crate::base::error::ParseError;
use crate::base::limit::MAX_LENGTH;
use crate::convenience::host_port::HostPort;
use crate::parser::is_canonical_path;
use crate::percent::sets;
use crate::record::{Part, RecordView};
use crate::syntax::port::without_default_port;
use crate::syntax::scheme::{SchemeKind, classify_scheme};
use crate::url::Url;

/// What a pattern can be matched against: a [`Url`] with any storage, or [`UrlParts`]. Other crates
/// cannot implement it.
pub trait Input: sealed::HasComponents {}

impl<T: sealed::HasComponents> Input for T {}

mod sealed {
    /// Lets a trait that is public in name return a type that is not.
    #[allow(missing_debug_implementations)]
    pub struct Opaque<'a>(pub(super) super::Source<'a>);

    pub trait HasComponents {
        fn components(&self) -> Opaque<'_>;
    }
}

impl<S: AsRef<str>> sealed::HasComponents for Url<S> {
    #[inline]
    fn components(&self) -> sealed::Opaque<'_> {
        sealed::Opaque(Source::Url(self.view()))
    }
}

impl sealed::HasComponents for UrlParts<'_> {
    #[inline]
    fn components(&self) -> sealed::Opaque<'_> {
        sealed::Opaque(Source::Parts(&self.0))
    }
}

impl<T: sealed::HasComponents> sealed::HasComponents for &T {
    #[inline]
    fn components(&self) -> sealed::Opaque<'_> {
        (**self).components()
    }
}

/// The components of an [`Input`]. They are canonical, and so ASCII with no line break.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Url(RecordView<'a>),
    Parts(&'a [Cow<'a, str>; 8]),
}

impl<'a> Source<'a> {
    #[inline]
    pub(super) fn of(input: &'a impl Input) -> Self {
        input.components().0
    }

    /// The text that the standard [matches](https://urlpattern.spec.whatwg.org/#url-pattern-match).
    #[inline]
    pub(super) fn text(self, component: Component) -> &'a str {
        let url = match self {
            Self::Url(url) => url,
            Self::Parts(parts) => return &parts[component as usize],
        };
        match component {
            Component::Protocol => url.scheme(),
            Component::Username => url.username(),
            Component::Password => url.password(),
            Component::Hostname => url.part(Part::Host),
            Component::Port => url.part(Part::Port).strip_prefix(':').unwrap_or_default(),
            Component::Pathname => url.part(Part::Path),
            Component::Search => url.query().unwrap_or_default(),
            Component::Hash => url.fragment().unwrap_or_default(),
        }
    }
}

/// Components to match that need not make a URL. Those that are not given are empty, so a pattern
/// that names a protocol or a host does not match a bare path.
///
/// ```
/// use whurl::pattern::{UrlParts, UrlPattern};
///
/// let route = UrlPattern::from_pathname("/users/:id")?;
/// let target = UrlParts::from_request_target("/users/1?x[]=2")?;
/// assert_eq!(route.find(&target).unwrap().get("id"), Some("1"));
/// assert!(!route.is_match(&UrlParts::from_request_target("//example.com/users/1")?));
/// # Ok::<(), whurl::pattern::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct UrlParts<'a>(pub(crate) [Cow<'a, str>; 8]);

impl<'a> UrlParts<'a> {
    pub(crate) fn of(url: &'a impl Input) -> Self {
        Self(Component::ALL.map(|component| Source::of(url).text(component).into()))
    }

    /// Reads the [target](https://www.rfc-editor.org/rfc/rfc9112#section-3.2) of an HTTP request: a
    /// path with an optional query, or a whole URL as a proxy gets it. `//a/b` is a path.
    ///
    /// The path becomes what an `https` URL would have: `/a/../b` and `/a/%2e%2e/b` are `/b`, and a
    /// backslash is a slash. So serve the path that was [matched](super::Match::text), and not the
    /// raw one. A target that is canonical already is borrowed, with no allocation.
    ///
    /// # Errors
    ///
    /// For the `*` of `OPTIONS`, the `host:port` of `CONNECT`, a URL that does not parse, and a
    /// target that is too long for a URL.
    pub fn from_request_target(target: &'a str) -> Result<Self, Error> {
        if target.len() > MAX_LENGTH {
            return Err(ErrorKind::TooLong.with_no_place());
        }
        if !target.starts_with('/') {
            return Self::from_absolute_target(target);
        }
        let (rest, hash) = target.split_once('#').unwrap_or((target, ""));
        let (pathname, search) = rest.split_once('?').unwrap_or((rest, ""));
        let mut parts = Self(Default::default());
        for (component, text, is_canonical) in [
            (Component::Pathname, pathname, is_canonical_path(pathname)),
            (Component::Search, search, sets::SPECIAL_QUERY.leaves_unchanged(search)),
            (Component::Hash, hash, hash.is_empty()),
        ] {
            // The parser refuses none of these three, unless it is too long.
            let canonical =
                if is_canonical { Some(text.into()) } else { parts.canonical(component, text) };
            parts.0[component as usize] = canonical.ok_or(ErrorKind::TooLong.with_no_place())?;
        }
        Ok(parts)
    }

    /// Like [`from_request_target`](Self::from_request_target), with the scheme of the connection and the
    /// value of the `Host` header, so that a pattern can name those. A target that is a whole URL
    /// [has its own](https://www.rfc-editor.org/rfc/rfc9112#section-3.2.2).
    ///
    /// ```
    /// use whurl::pattern::{UrlParts, UrlPattern};
    ///
    /// let pattern = UrlPattern::parse("https://:shop.example.com/cart")?;
    /// let request = UrlParts::from_request("https", "Books.example.com:443", "/cart")?;
    /// assert_eq!(pattern.find(&request).unwrap().get("shop"), Some("books"));
    /// assert!(UrlParts::from_request("https", "books.example.com/cart?", "/").is_err());
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if `scheme` is none, or `host` is anything but a host with an optional port.
    pub fn from_request(scheme: &str, host: &str, target: &'a str) -> Result<Self, Error> {
        let mut parts = Self::from_request_target(target)?;
        let refused = |error: ParseError| {
            let diagnosis = error.diagnosis();
            ErrorKind::NotAHost.with_no_place().because(diagnosis.message, diagnosis.hint)
        };
        let ((scheme, kind), host) =
            (classify_scheme(scheme).map_err(refused)?, HostPort::parse(host).map_err(refused)?);
        if target.starts_with('/') {
            let port = without_default_port(host.port(), kind);
            parts.0[Component::Protocol as usize] = scheme.to_ascii_lowercase().into();
            parts.0[Component::Hostname as usize] = host.host().to_string().into();
            parts.0[Component::Port as usize] =
                port.map(|port| port.to_string()).unwrap_or_default().into();
        }
        Ok(parts)
    }

    fn from_absolute_target(target: &str) -> Result<Self, Error> {
        let refused = ErrorKind::NotARequestTarget;
        let url = Url::parse(target).map_err(|error| refused.at(error.offset()))?;
        // The parser would also find a host in `http:80`, which is the target of a `CONNECT`.
        let has_slashes = target.split_once(':').is_some_and(|(_, rest)| rest.starts_with("//"));
        if !url.has_host() || !has_slashes {
            return Err(refused.at(0));
        }
        Ok(Self(UrlParts::of(&url).0.map(|text| Cow::Owned(text.into_owned()))))
    }

    /// Canonicalizes each component by itself, as the standard does for a dictionary that is passed
    /// to `exec`.
    ///
    /// ```
    /// use whurl::pattern::{Component, Init, UrlParts, UrlPattern};
    ///
    /// let pattern = UrlPattern::from_init(&Init::new().with(Component::Hostname, "*.example"))?;
    /// let host = Init::new().with(Component::Hostname, "Bücher.EXAMPLE");
    /// assert!(pattern.is_match(&UrlParts::from_init(&host)?));
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no URL can have one of the components.
    pub fn from_init(init: &Init<'a>) -> Result<Self, Error> {
        let mut parts = Self(Default::default());
        for component in Component::ALL {
            let given = init.get(component);
            if given.is_some_and(|text| text.len() > MAX_LENGTH) {
                return Err(ErrorKind::TooLong.with_no_place().in_component(component));
            }
            let text = init.resolve(component, Purpose::Url).unwrap_or_default();
            let canonical =
                if given.is_some() { parts.canonical(component, &text) } else { Some(text) };
            let invalid = ErrorKind::InvalidText.at(0).in_component(component);
            parts.0[component as usize] = canonical.ok_or(invalid)?;
        }
        Ok(parts)
    }

    /// `text` as that component of a URL with the protocol that is set already.
    fn canonical(&self, component: Component, text: &str) -> Option<Cow<'a, str>> {
        let protocol = &*self.0[Component::Protocol as usize];
        let is_opaque = !protocol.is_empty() && !SchemeKind::of(protocol).is_special();
        let canonical = match component {
            _ if text.is_empty() => return Some("".into()),
            Component::Protocol => canonicalize::protocol(text),
            Component::Username | Component::Password => canonicalize::credential(text),
            Component::Hostname => canonicalize::hostname(text),
            Component::Port => canonicalize::port_of_protocol(text, protocol),
            Component::Pathname if is_opaque => canonicalize::opaque_pathname(text),
            Component::Pathname => canonicalize::pathname(text),
            Component::Search => canonicalize::search(text),
            Component::Hash => canonicalize::hash(text),
        };
        canonical.map(Cow::Owned)
    }
}

/// Reads the target of a request as [`UrlParts::from_request_target`] does. A `Uri` is not matched as it
/// is, because its path may have dot segments.
///
/// Needs the feature `http-1`.
#[cfg(feature = "http-1")]
impl<'a> TryFrom<&'a http_1::Uri> for UrlParts<'a> {
    type Error = Error;

    fn try_from(uri: &'a http_1::Uri) -> Result<Self, Error> {
        match uri.path_and_query() {
            Some(target) if uri.authority().is_none() => Self::from_request_target(target.as_str()),
            _ => Self::from_absolute_target(&uri.to_string()),
        }
    }
}

/// Prints the components that are not empty, with `***` for a secret.
impl fmt::Debug for UrlParts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text_of = |component| Some(&*self.0[component as usize]).filter(|t| !t.is_empty());
        debug_components(f, "UrlParts", text_of)
    }
}
