//! [`Link`]: the text of a link, with the places of its parts.

mod edit;
mod join;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::error::ParseError;
use crate::form_urlencoded::Parse;
use crate::parser::places::{self, LinkPart, Places};
use crate::parser::without_tabs_and_newlines;
use crate::secrets::without_secrets;
use crate::url::Url;

/// A link as it was written, absolute or relative. It can be read and edited with no base URL.
/// Every byte that you do not edit stays as it was, even a `:443`, a `..` or a space, which a
/// [`Url`] would normalize.
///
/// ```
/// use whurl::{Link, LinkKind, Url};
///
/// let mut link = Link::parse("../a b?utm_source=x&q=%7e#top")?;
/// assert_eq!((link.kind(), link.path()), (LinkKind::Path, "../a b"));
///
/// link.edit_query(|pairs| pairs.remove_matching("utm_*"))?;
/// assert_eq!(link.as_str(), "../a b?q=%7e#top");
///
/// let page = Url::parse("https://example.com/docs/intro")?;
/// assert_eq!(link.resolve(&page)?.as_str(), "https://example.com/a%20b?q=%7e#top");
/// # Ok::<(), whurl::ParseError>(())
/// ```
///
/// A link is read as the standard's parser would read it on an `https:` page. So a backslash is a
/// slash, and tabs and the spaces around the link are ignored. On any such page, two things hold:
///
/// 1. Editing a link and then resolving it gives the same URL as resolving it first, and making the
///    same edit to the [`Url`].
/// 2. [Joining](Self::join) two links and then resolving the result gives the same URL as resolving
///    the first, and then resolving the second against that.
///
/// An edit whose result depends on the page fails with
/// [`BaseRequired`](crate::ErrorKind::BaseRequired). For example, `#top` takes its query from the
/// page, so you cannot add a pair to it. An edit that fails changes nothing.
///
/// The first rule has three exceptions, because an edit sees only the link's own text:
///
/// - Removing pairs from `#top` changes nothing, though the page that it leads to may have those
///   pairs.
/// - Removing the query of `?a=1` leaves `?`, since an empty link would keep the page's query.
/// - Giving `//h:443` the scheme `http` keeps the port, which resolving first would have dropped as
///   the default of `https`.
#[derive(Clone)]
pub struct Link<'a> {
    text: Cow<'a, str>,
    places: Places,
    /// The scheme in lower case and with no tab or newline. It is `None` if it is written that way.
    normalized_scheme: Option<Box<str>>,
}

/// Which component a [`Link`] starts with. The components before that one come from the base: `/a`
/// takes the scheme and the host, and `?a=1` also takes the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LinkKind {
    /// Any link with a scheme: `https://example.com/a`, `mailto:a@example.com`. That includes `https:a.example`, which is
    /// a path on an `https:` page and a host on any other.
    Absolute,
    /// `//example.com/a`
    Authority,
    /// `/a`
    Root,
    /// `a`, `../a`, and the empty link
    Path,
    /// `?a=1`
    Query,
    /// `#top`
    Fragment,
}

impl LinkKind {
    /// The name in lower case, such as `root`.
    pub const fn name(self) -> &'static str {
        ["absolute", "authority", "root", "path", "query", "fragment"][self as usize]
    }
}

impl<'a> Link<'a> {
    /// Reads a link. It borrows `text`, and allocates only for a tab or a newline in it, or where a scheme or
    /// an authority is not canonical.
    ///
    /// # Errors
    ///
    /// Where the standard's parser fails against an `https:` base, which only an authority can make it do, and
    /// for text over [`MAX_LENGTH`](crate::MAX_LENGTH).
    #[inline]
    pub fn parse(text: &'a str) -> Result<Self, ParseError> {
        let places = places::find(text)?;
        let scheme = &text[places.of(LinkPart::Scheme, LinkPart::Scheme)];
        let normalized_scheme =
            (scheme.bytes().any(|byte| byte.is_ascii_uppercase() || byte < b' '))
                .then(|| without_tabs_and_newlines(scheme).to_ascii_lowercase().into());
        Ok(Self { text: text.into(), places, normalized_scheme })
    }

    /// A link that owns its text.
    pub fn into_owned(self) -> Link<'static> {
        let Self { text, places, normalized_scheme } = self;
        Link { text: text.into_owned().into(), places, normalized_scheme }
    }

    /// All of the text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// What the link starts with.
    pub fn kind(&self) -> LinkKind {
        if self.scheme().is_some() { LinkKind::Absolute } else { self.kind_against_https() }
    }

    /// Like [`kind`](Self::kind), but as an `https:` page reads the link. The only difference is
    /// that a link such as `https:a` is relative there.
    fn kind_against_https(&self) -> LinkKind {
        match self.path().as_bytes() {
            _ if !self.places.is_relative => LinkKind::Absolute,
            _ if self.places.has_authority => LinkKind::Authority,
            [b'/' | b'\\', ..] => LinkKind::Root,
            [] if self.query().is_some() => LinkKind::Query,
            [] if self.fragment().is_some() => LinkKind::Fragment,
            _ => LinkKind::Path,
        }
    }

    /// The scheme as the parser reads it: in lower case, with no tab or newline, and without its colon. So a
    /// sanitizer can compare it with `javascript`.
    ///
    /// ```
    /// let link = whurl::Link::parse("HTTPS://ada:p w@Bücher.example:443/a/../b?c#d")?;
    /// assert_eq!((link.scheme(), link.username(), link.password()), (Some("https"), "ada", Some("p w")));
    /// assert_eq!((link.host(), link.port()), (Some("Bücher.example"), Some("443")));
    /// assert_eq!((link.path(), link.query(), link.fragment()), ("/a/../b", Some("c"), Some("d")));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn scheme(&self) -> Option<&str> {
        let scheme = self.normalized_scheme.as_deref().unwrap_or(self.part(LinkPart::Scheme));
        Some(scheme.split_once(':')?.0)
    }

    /// The username as it was written. It is empty if there is none.
    pub fn username(&self) -> &str {
        self.credentials().split(':').next().unwrap_or_default()
    }

    /// The password as it was written.
    pub fn password(&self) -> Option<&str> {
        Some(self.credentials().split_once(':')?.1)
    }

    /// The host as it was written. To compare it, [resolve](Self::resolve) the link.
    pub fn host(&self) -> Option<&str> {
        self.places.has_authority.then(|| self.part(LinkPart::Host))
    }

    /// The port as it was written, even if it is the scheme's default.
    pub fn port(&self) -> Option<&str> {
        self.part(LinkPart::Port).get(1..)
    }

    /// The path as it was written, with its dot segments.
    pub fn path(&self) -> &str {
        self.part(LinkPart::Path)
    }

    /// The query as it was written, without its `?`.
    pub fn query(&self) -> Option<&str> {
        self.part(LinkPart::Query).get(1..)
    }

    /// The decoded names and values of the link's own query, as [`Url::query_pairs`] gives them.
    pub fn query_pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        self.query().unwrap_or_default().split('&').filter_map(|pair| {
            match without_tabs_and_newlines(pair) {
                Cow::Borrowed(pair) => Parse::of_text(pair).next(),
                Cow::Owned(pair) => Parse::of_text(&pair)
                    .into_owned()
                    .next()
                    .map(|(name, value)| (name.into(), value.into())),
            }
        })
    }

    /// The fragment as it was written, without its `#`.
    pub fn fragment(&self) -> Option<&str> {
        self.part(LinkPart::Fragment).get(1..)
    }

    /// The URL that this link leads to from `base`.
    ///
    /// # Errors
    ///
    /// As [`Url::join`].
    pub fn resolve(&self, base: &Url<impl AsRef<str>>) -> Result<Url, ParseError> {
        base.join(&self.text)
    }

    fn credentials(&self) -> &str {
        self.part(LinkPart::Credentials).rsplit_once('@').unwrap_or_default().0
    }

    fn part(&self, part: LinkPart) -> &str {
        self.parts(part, part)
    }

    fn parts(&self, first: LinkPart, last: LinkPart) -> &str {
        &self.text[self.places.of(first, last)]
    }
}

/// Prints the link as it was written.
impl fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Prints the text with `***` in place of what [may be a secret](crate::find_secrets).
impl fmt::Debug for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Link").field(&without_secrets(&self.text)).finish()
    }
}

/// Links are equal if they are written alike.
impl PartialEq for Link<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Link<'_> {}

impl Hash for Link<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

/// See [`Link::parse`].
impl FromStr for Link<'static> {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Link::parse(text).map(Link::into_owned)
    }
}

impl AsRef<str> for Link<'_> {
    fn as_ref(&self) -> &str {
        &self.text
    }
}
