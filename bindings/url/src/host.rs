//! The three kinds of host that `url` has, where the standard has five.

use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use whurl::internal::parse_host;

use crate::ParseError;

/// The host of a URL. `Display` writes it as a URL has it.
///
/// ```
/// use url::Host;
///
/// assert_eq!(Host::parse("Faß.example")?, Host::Domain("xn--fa-hia.example"));
/// assert_eq!(Host::parse("[0::1]")?.to_string(), "[::1]");
/// assert_eq!(Host::parse_opaque("0x7f.1")?, Host::Domain("0x7f.1"));
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Debug, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(clippy::derived_hash_with_manual_eq)] // `eq` does what the derived one would, but across string types.
pub enum Host<S = String> {
    /// A name: a domain in ASCII in a special URL, and percent-encoded text in any other.
    Domain(S),
    /// An IPv4 address.
    Ipv4(Ipv4Addr),
    /// An IPv6 address.
    Ipv6(Ipv6Addr),
}

impl Host<String> {
    /// Parses the host of a special URL: a domain or an IP address.
    ///
    /// # Errors
    ///
    /// If `input` is not such a host.
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        let host = parse_host(input, false).map_err(ParseError::from_whurl)?;
        Self::from_whurl(host).ok_or(ParseError::EmptyHost)
    }

    /// Parses the host of a non-special URL: an IPv6 address, or a name that is only
    /// percent-encoded. The name can be empty.
    ///
    /// # Errors
    ///
    /// If `input` is not such a host.
    pub fn parse_opaque(input: &str) -> Result<Self, ParseError> {
        let host = parse_host(input, true).map_err(ParseError::from_whurl)?;
        Ok(Self::from_whurl(host).unwrap_or(Self::Domain(String::new())))
    }
}

impl Host<&str> {
    /// A copy that owns its text.
    pub fn to_owned(&self) -> Host<String> {
        match *self {
            Self::Domain(name) => Host::Domain(name.into()),
            Self::Ipv4(address) => Host::Ipv4(address),
            Self::Ipv6(address) => Host::Ipv6(address),
        }
    }
}

impl<S> Host<S> {
    /// To `url`, an opaque host is a domain, and an empty host is none.
    #[inline]
    pub(crate) fn from_whurl(host: whurl::Host<S>) -> Option<Self> {
        match host {
            whurl::Host::Domain(name) | whurl::Host::Opaque(name) => Some(Self::Domain(name)),
            whurl::Host::Ipv4(address) => Some(Self::Ipv4(address)),
            whurl::Host::Ipv6(address) => Some(Self::Ipv6(address)),
            whurl::Host::Empty => None,
        }
    }
}

impl<S, T> PartialEq<Host<T>> for Host<S>
where
    S: PartialEq<T>,
{
    fn eq(&self, other: &Host<T>) -> bool {
        match self {
            Self::Domain(name) => matches!(other, Host::Domain(other) if name == other),
            Self::Ipv4(address) => matches!(other, Host::Ipv4(other) if address == other),
            Self::Ipv6(address) => matches!(other, Host::Ipv6(other) if address == other),
        }
    }
}

impl<S: AsRef<str>> fmt::Display for Host<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Domain(name) => f.pad(name.as_ref()),
            Self::Ipv4(address) => whurl::Host::<&str>::Ipv4(*address).fmt(f),
            // As in `url`, a width or a precision does not apply to an IPv6 address.
            Self::Ipv6(address) => write!(f, "{}", whurl::Host::<&str>::Ipv6(*address)),
        }
    }
}
