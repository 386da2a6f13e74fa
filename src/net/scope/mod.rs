//! Where a URL or an address points: this machine, a private network, or the internet.

pub(crate) mod registry;

use alloc::borrow::Cow;
use core::fmt;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::resolver_view::{ResolverView, decimal_address, is_plain_name};
use crate::host::Host;
use crate::url::{Origin, Url};

/// Where a URL or an address points, by IANA's registries of special-purpose
/// [IPv4](https://www.iana.org/assignments/iana-ipv4-special-registry/) and
/// [IPv6](https://www.iana.org/assignments/iana-ipv6-special-registry/) addresses, as of 2025-10-09.
///
/// **A name can resolve to any address.** So check each address again once the name is resolved,
/// connect to an address that you checked, and do the same for every redirect. Allow the scopes that
/// you want, and refuse all others, because later versions may add some.
///
/// ```
/// use std::net::IpAddr;
/// use whurl::{Scope, Url};
///
/// assert_eq!(Scope::of(&Url::parse("redis://0x7f.1/")?), Scope::Loopback);
/// assert_eq!(Scope::of(&Url::parse("http://[::ffff:10.0.0.1]/")?), Scope::Private);
/// assert_eq!(Scope::of(&Url::parse("https://example.com/")?), Scope::Name);
///
/// let resolved: IpAddr = "169.254.0.1".parse()?;
/// assert_eq!(Scope::of(resolved).name(), "link-local");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the feature `serde`, a scope is its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Scope {
    /// `public`: an address that can be reached from the whole internet.
    Public,
    /// `name`: a name other than `localhost`. Nothing is known until it is resolved.
    Name,
    /// `loopback`: `127.0.0.0/8`, `::1`, `localhost` and the names under it.
    Loopback,
    /// `private`: `10.0.0.0/8`, `172.16.0.0/12`, `192.168.0.0/16`, `fc00::/7`, and
    /// `64:ff9b:1::/48`, which is for a network's own NAT64.
    Private,
    /// `link-local`: `169.254.0.0/16` and `fe80::/10`.
    LinkLocal,
    /// `shared`: `100.64.0.0/10`, which is inside a provider's network.
    Shared,
    /// `unspecified`: `0.0.0.0` and `::`. On many systems, a connection to one reaches this machine.
    Unspecified,
    /// `multicast`: `224.0.0.0/4` and `ff00::/8`.
    Multicast,
    /// `broadcast`: `255.255.255.255`.
    Broadcast,
    /// `documentation`: the ranges for examples, such as `192.0.2.0/24` and `2001:db8::/32`.
    Documentation,
    /// `reserved`: every other address that is not known to be globally reachable, such as those
    /// for benchmarks, Teredo, and IPv6 outside `2000::/3`.
    Reserved,
    /// `no-host`: a URL with no host or an empty one, such as `mailto:a@example.com` or `file:///a`.
    NoHost,
}

impl Scope {
    /// The scope of a `&Url` of any scheme, a [`Host`], an [`Origin`], an [`IpAddr`], an [`Ipv4Addr`], an
    /// [`Ipv6Addr`] or a [`SocketAddr`]. It looks nothing up. An opaque origin has no host.
    ///
    /// An IPv4-mapped, NAT64 (`64:ff9b::/96`) or 6to4 address has the scope of the IPv4 address
    /// inside it. A URL has the scope of its [address](Url::ip_address), if it has one.
    ///
    /// A client gets an [opaque](Host::Opaque) host as it was written, and clients differ on
    /// whether `redis://010.0.0.1` is 8.0.0.1 or 10.0.0.1. Such a host is public only if every
    /// common reading of it is.
    ///
    /// Only the host is looked at. Some database clients let the query name another, as in
    /// `?host=10.0.0.1`.
    pub fn of(destination: impl Destination) -> Self {
        destination.scope()
    }

    /// The name in lower case, such as `link-local`. It does not change.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Name => "name",
            Self::Loopback => "loopback",
            Self::Private => "private",
            Self::LinkLocal => "link-local",
            Self::Shared => "shared",
            Self::Unspecified => "unspecified",
            Self::Multicast => "multicast",
            Self::Broadcast => "broadcast",
            Self::Documentation => "documentation",
            Self::Reserved => "reserved",
            Self::NoHost => "no-host",
        }
    }
}

/// Prints the [name](Self::name).
impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What [`Scope::of`] takes. The trait is not exported, so that no other crate can implement it.
pub trait Destination {
    fn scope(&self) -> Scope;
}

impl<T: Destination> Destination for &T {
    fn scope(&self) -> Scope {
        T::scope(self)
    }
}

impl Destination for Ipv4Addr {
    fn scope(&self) -> Scope {
        registry::scope_of_ipv4(*self)
    }
}

impl Destination for Ipv6Addr {
    fn scope(&self) -> Scope {
        registry::scope_of_ipv6(*self)
    }
}

impl Destination for IpAddr {
    fn scope(&self) -> Scope {
        match self {
            Self::V4(address) => address.scope(),
            Self::V6(address) => address.scope(),
        }
    }
}

impl Destination for SocketAddr {
    fn scope(&self) -> Scope {
        self.ip().scope()
    }
}

impl<S: AsRef<str>> Destination for Url<S> {
    fn scope(&self) -> Scope {
        self.host().unwrap_or(Host::Empty).scope()
    }
}

impl Destination for Origin {
    fn scope(&self) -> Scope {
        self.host().unwrap_or(Host::Empty).scope()
    }
}

impl<S: AsRef<str>> Destination for Host<S> {
    fn scope(&self) -> Scope {
        let host = match self {
            // A caller can make this variant from any text, so it gets the care of an opaque host.
            Self::Domain(name) if !is_plain_name(name.as_ref()) => Host::Opaque(name.as_ref()),
            Self::Domain(name) => Host::Domain(name.as_ref()),
            Self::Opaque(name) => Host::Opaque(name.as_ref()),
            Self::Ipv4(address) => return address.scope(),
            Self::Ipv6(address) => return address.scope(),
            Self::Empty => return Scope::NoHost,
        };
        let scope = match least_public_reading(host) {
            Host::Ipv4(address) => address.scope(),
            Host::Ipv6(address) => address.scope(),
            Host::Domain(name) | Host::Opaque(name) if is_localhost(&name) => Scope::Loopback,
            Host::Domain(_) | Host::Opaque(_) => Scope::Name,
            Host::Empty => Scope::NoHost,
        };
        // To a client that decodes no escape, or keeps a final dot, the host is a name to look up.
        let may_be_a_name =
            matches!(host, Host::Opaque(text) if text.contains('%') || text.ends_with('.'));
        if may_be_a_name && scope == Scope::Public { Scope::Name } else { scope }
    }
}

/// The host as a resolver reads it. Clients disagree on whether a zero starts an octal number, so
/// the decimal reading wins if only that leads to an address that is not public.
fn least_public_reading(written: Host<&str>) -> Host<Cow<'_, str>> {
    let host = ResolverView::of(written).host;
    let is_not_public = |address: &Ipv4Addr| address.scope() != Scope::Public;
    match (&host, written) {
        (Host::Ipv4(address), _) if is_not_public(address) => host,
        (_, Host::Opaque(text)) => {
            decimal_address(text).filter(is_not_public).map_or(host, Host::Ipv4)
        }
        _ => host,
    }
}

/// <https://www.rfc-editor.org/rfc/rfc6761#section-6.3>
fn is_localhost(name: &str) -> bool {
    name.strip_suffix('.').unwrap_or(name).rsplit('.').next() == Some("localhost")
}

impl<S: AsRef<str>> Url<S> {
    /// The IP address that the host stands for, in a URL of any scheme. [`Scope::of`] says whether
    /// it is public.
    ///
    /// By the standard, the host of `redis://127.0.0.1` is [opaque](Host::Opaque), but a program
    /// that connects to it reaches an address. So this reads an opaque host as a resolver would. It
    /// decodes escapes, accepts forms such as `0x7f.1`, and ignores all after a space, a NUL or the
    /// start of an IPv6 zone.
    ///
    /// Some clients read `010.0.0.1` as octal, which is 8.0.0.1, and others as decimal, which is
    /// 10.0.0.1. If one reading is public and the other is not, this gives the one that is not.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("redis://0x7f.1")?.ip_address(), Some([127, 0, 0, 1].into()));
    /// assert_eq!(Url::parse("redis://010.0.0.1")?.ip_address(), Some([10, 0, 0, 1].into()));
    /// assert_eq!(Url::parse("https://example.com")?.ip_address(), None);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn ip_address(&self) -> Option<IpAddr> {
        match least_public_reading(self.host()?) {
            Host::Ipv4(address) => Some(address.into()),
            Host::Ipv6(address) => Some(address.into()),
            _ => None,
        }
    }
}
