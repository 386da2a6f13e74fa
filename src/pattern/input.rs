//! What a pattern is matched against: a URL, or loose components such as a request target.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::component::debug_components;
use super::init::Purpose;
use super::request::piece_as_sent;
use super::syntax::canonicalize;
use super::{Component, Error, ErrorKind, Init};
use crate::error::limit::MAX_LENGTH;
use crate::record::{Part, RecordView};
use crate::syntax::scheme::SchemeKind;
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
        sealed::Opaque(Source::Parts(self))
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
    Parts(&'a UrlParts<'a>),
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
            Self::Parts(parts) => return &parts.texts[component as usize],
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

    #[inline]
    pub(super) fn is_request(self) -> bool {
        matches!(self, Self::Parts(UrlParts { is_request: true, .. }))
    }

    /// The URL that the texts were taken from, if there was one.
    pub(super) fn url(self) -> Option<RecordView<'a>> {
        match self {
            Self::Url(url) => Some(url),
            Self::Parts(parts) => parts.as_sent.as_deref().map(Url::view),
        }
    }

    /// The text of `component` before `piece`, which is a slice of it.
    pub(super) fn text_before(self, component: Component, piece: &str) -> &'a str {
        let text = self.text(component);
        text.get(..piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr())).unwrap_or_default()
    }

    /// `piece` is a slice of the text of `component`. This returns it as the client sent it, before
    /// a request's escapes were normalized: `%61` for `a`.
    pub(super) fn as_sent(self, component: Component, piece: &'a str) -> &'a str {
        let is_normalized =
            self.is_request() && matches!(component, Component::Pathname | Component::Search);
        let Some(url) = self.url().filter(|_| is_normalized) else { return piece };
        let start = self.text_before(component, piece).len();
        piece_as_sent(
            Self::Url(url).text(component),
            self.text(component),
            start..start + piece.len(),
        )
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
#[derive(Clone, Eq)]
pub struct UrlParts<'a> {
    pub(crate) texts: [Cow<'a, str>; 8],
    /// Whether the path and the query are normalized as those of a [request](super::request).
    pub(super) is_request: bool,
    /// The request's path and query before their escapes were normalized, which a redirect passes
    /// on. It is `None` if the target needed no change.
    pub(super) as_sent: Option<Box<Url>>,
}

impl<'a> UrlParts<'a> {
    pub(super) fn new(texts: [Cow<'a, str>; 8]) -> Self {
        Self { texts, is_request: false, as_sent: None }
    }

    #[cfg(feature = "policy")]
    pub(crate) fn of(url: &'a impl Input) -> Self {
        Self::new(Component::ALL.map(|component| Source::of(url).text(component).into()))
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
        let mut parts = Self::new(Default::default());
        for component in Component::ALL {
            let given = init.get(component);
            if given.is_some_and(|text| text.len() > MAX_LENGTH) {
                return Err(ErrorKind::TooLong.with_no_place().in_component(component));
            }
            let text = init.resolve(component, Purpose::Url).unwrap_or_default();
            let canonical =
                if given.is_some() { parts.canonical(component, &text) } else { Some(text) };
            let invalid = ErrorKind::InvalidText.at(0).in_component(component);
            parts.texts[component as usize] = canonical.ok_or(invalid)?;
        }
        Ok(parts)
    }

    /// `text` as that component of a URL with the protocol that is set already.
    fn canonical(&self, component: Component, text: &str) -> Option<Cow<'a, str>> {
        let protocol = &*self.texts[Component::Protocol as usize];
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

/// Parts are equal if their normalized components are, so the targets `/a` and `/%61` are equal.
impl PartialEq for UrlParts<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.texts == other.texts
    }
}

impl Hash for UrlParts<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.texts.hash(state);
    }
}

/// Prints the components that are not empty, with `***` for a secret.
impl fmt::Debug for UrlParts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text_of = |component| Some(&*self.texts[component as usize]).filter(|t| !t.is_empty());
        debug_components(f, "UrlParts", text_of)
    }
}
