//! Public suffixes, registrable domains and
//! [sites](https://html.spec.whatwg.org/multipage/browsers.html#sites), with the list that is
//! compiled into the `psl` crate.

mod list;
#[cfg(not(whurl_npm))]
mod rules;

use alloc::borrow::Cow;
use alloc::string::ToString;

use list::{public_suffix, registrable_domain};

use super::resolver_view::ResolverView;
use crate::host::Host;
use crate::url::Origin;
use crate::url::Url;

/// The [Public Suffix List](https://publicsuffix.org/), private domains included, as of the version
/// of the `psl` crate in your lock file. Lists differ between programs and over time, so prefer
/// [origins](Origin) for decisions about security.
///
/// ```
/// use whurl::Host;
///
/// let host = Host::parse("www.example.co.uk.")?;
/// assert_eq!(host.public_suffix(), Some("co.uk."));
/// assert_eq!(host.registrable_domain(), Some("example.co.uk."));
/// assert_eq!(Host::parse("github.io")?.registrable_domain(), None);
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Host<S> {
    /// The [public suffix](https://url.spec.whatwg.org/#host-public-suffix) of a domain, with its
    /// final dot if it has one. Under a top-level domain that is not listed, it is the last label.
    ///
    /// Other hosts have none, and nor has a domain with an empty label, such as `.example.com`.
    ///
    /// Needs the feature `psl`.
    pub fn public_suffix(&self) -> Option<&str> {
        public_suffix(self.domain_name()?)
    }

    /// The [registrable domain](https://url.spec.whatwg.org/#host-registrable-domain): the
    /// [public suffix](Self::public_suffix) and the label before it, if there are both.
    ///
    /// Needs the feature `psl`.
    pub fn registrable_domain(&self) -> Option<&str> {
        registrable_domain(self.domain_name()?)
    }

    fn domain_name(&self) -> Option<&str> {
        if let Self::Domain(name) = self { Some(name.as_ref()) } else { None }
    }
}

/// The Public Suffix List, for the URL's host.
///
/// ```
/// let url = whurl::Url::parse("https://docs.whatwg.github.io/")?;
/// assert_eq!(url.public_suffix(), Some("github.io"));
/// assert_eq!(url.registrable_domain(), Some("whatwg.github.io"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Url<S> {
    /// See [`Host::public_suffix`].
    ///
    /// Needs the feature `psl`.
    pub fn public_suffix(&self) -> Option<&str> {
        public_suffix(self.domain()?)
    }

    /// See [`Host::registrable_domain`].
    ///
    /// Needs the feature `psl`.
    pub fn registrable_domain(&self) -> Option<&str> {
        registrable_domain(self.domain()?)
    }

    /// A key for grouping URLs of any scheme by who runs them: the registrable domain, or the host
    /// itself if it has none. An opaque host is read as the host of an `https:` URL would be, so
    /// `ssh://EXAMPLE.com` has the key `example.com`. A URL with no host, or an empty one, has no
    /// key.
    ///
    /// As in the standard, a final dot makes another site. [`Normalizer`](crate::Normalizer) can drop it.
    ///
    /// Needs the feature `psl`.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("ssh://Git.Example.co.uk")?.site_key().unwrap(), "example.co.uk");
    /// assert_eq!(Url::parse("http://[::1]:8080")?.site_key().unwrap(), "[::1]");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn site_key(&self) -> Option<Cow<'_, str>> {
        let ResolverView { host, is_cut_short } = ResolverView::of(self.host()?);
        Some(match host {
            // `good.example%00.evil.example` must not count as the first of those.
            _ if is_cut_short => self.host_str()?.to_ascii_lowercase().into(),
            Host::Empty => return None,
            Host::Domain(Cow::Borrowed(name)) => registrable_domain(name).unwrap_or(name).into(),
            host => host.registrable_domain().map_or_else(|| host.to_string(), Into::into).into(),
        })
    }
}

/// Sites, which ignore ports and the [domain](Self::domain).
///
/// ```
/// # use whurl::Url;
/// let shop = Url::parse("https://shop.example.com")?.origin();
/// assert!(shop.is_same_site(&Url::parse("https://example.com:8443")?.origin()));
///
/// let insecure = Url::parse("http://example.com")?.origin();
/// assert!(!shop.is_same_site(&insecure) && shop.is_schemelessly_same_site(&insecure));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl Origin {
    /// [Same site](https://html.spec.whatwg.org/multipage/browsers.html#same-site): the same scheme,
    /// and [schemelessly same site](Self::is_schemelessly_same_site).
    ///
    /// Needs the feature `psl`.
    pub fn is_same_site(&self, other: &Self) -> bool {
        self.scheme() == other.scheme() && self.is_schemelessly_same_site(other)
    }

    /// [Schemelessly same site](https://html.spec.whatwg.org/multipage/browsers.html#schemelessly-same-site):
    /// the same registrable domain, the same host, or the same opaque origin.
    ///
    /// Needs the feature `psl`.
    pub fn is_schemelessly_same_site(&self, other: &Self) -> bool {
        let (Some(a), Some(b)) = (self.host(), other.host()) else {
            return self.is_same_origin(other);
        };
        a == b || a.registrable_domain().is_some_and(|name| Some(name) == b.registrable_domain())
    }
}
