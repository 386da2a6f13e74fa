//! [Hosts](https://url.spec.whatwg.org/#hosts-(domains-and-ip-addresses)): their parser and
//! serializer.

mod address_text;
pub(crate) mod causes;
pub(crate) mod domain;
pub(crate) mod ipv4;
pub(crate) mod ipv6;
pub(crate) mod mistakes;
mod opaque;
mod parser;
mod reporter;

use alloc::string::String;
use core::fmt;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use core::str::FromStr;

pub(crate) use ipv6::is_failure as is_ipv6_failure;
pub(crate) use parser::{HostKind, parse};

use crate::error::limit::check_length;
use crate::error::observer::Unobserved;
use crate::error::{ErrorKind, ParseError};
use crate::output::Output;

/// A [host](https://url.spec.whatwg.org/#concept-host). `Display` serializes it.
///
/// A URL with no host at all, such as `mailto:a@example.com`, has `None` and not [`Host::Empty`].
///
/// ```
/// use std::net::Ipv4Addr;
/// use whurl::Host;
///
/// assert_eq!(Host::parse("Faß.example")?, Host::Domain("xn--fa-hia.example"));
/// assert_eq!(Host::parse("0x7f.1")?, Host::<&str>::Ipv4(Ipv4Addr::LOCALHOST));
/// assert_eq!(Host::parse("[0:0::1]")?.to_string(), "[::1]");
/// assert_eq!(Host::parse_opaque("0x7f.1")?, Host::Opaque("0x7f.1"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord, Hash)]
#[allow(clippy::derived_hash_with_manual_eq)] // `eq` does what the derived one would, but across string types.
pub enum Host<S = String> {
    /// A domain of a special URL, in lower-case ASCII.
    Domain(S),
    /// An [IPv4 address](https://url.spec.whatwg.org/#concept-ipv4). Only special URLs have them.
    Ipv4(Ipv4Addr),
    /// An [IPv6 address](https://url.spec.whatwg.org/#concept-ipv6).
    Ipv6(Ipv6Addr),
    /// An [opaque host](https://url.spec.whatwg.org/#opaque-host): the name in a non-special URL,
    /// percent-encoded but otherwise as it was written.
    Opaque(S),
    /// The [empty host](https://url.spec.whatwg.org/#empty-host), as in `file:///a` or `web+app:///a`.
    Empty,
}

impl Host {
    /// Parses the host of a special URL: a domain or an IP address.
    ///
    /// # Errors
    ///
    /// If `input` is not a host. Unlike the URL parser, this removes no spaces, tabs or newlines.
    ///
    /// Beyond the standard, a domain that is not all ASCII has [limits](crate#limits).
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        Self::parse_without_cause(input, false).map_err(|error| causes::of_failure(error, input, 0))
    }

    /// Parses the host of a non-special URL: an opaque host, an IPv6 address, or the empty host.
    ///
    /// # Errors
    ///
    /// If `input` has a character that no host may have, or is a bad IPv6 address.
    pub fn parse_opaque(input: &str) -> Result<Self, ParseError> {
        Self::parse_without_cause(input, true).map_err(|error| causes::of_failure(error, input, 0))
    }

    pub(crate) fn parse_without_cause(input: &str, is_opaque: bool) -> Result<Self, ParseError> {
        if input.is_empty() && !is_opaque {
            return Err(ParseError::without_place(ErrorKind::HostMissing));
        }
        check_length(input.len())?;
        let mut out = Output::new(input);
        let kind = parse(input, 0..input.len(), is_opaque, &mut out, &mut Unobserved)?;
        check_length(out.len())?;
        Ok(kind.with_text(out.finish()).map(String::from))
    }
}

impl<S> Host<S> {
    pub(crate) fn map<T>(self, convert: impl FnOnce(S) -> T) -> Host<T> {
        match self {
            Self::Domain(domain) => Host::Domain(convert(domain)),
            Self::Ipv4(address) => Host::Ipv4(address),
            Self::Ipv6(address) => Host::Ipv6(address),
            Self::Opaque(name) => Host::Opaque(convert(name)),
            Self::Empty => Host::Empty,
        }
    }
}

impl Host<&str> {
    /// A copy that owns its text.
    pub fn to_owned(&self) -> Host {
        self.map(String::from)
    }
}

/// [Host equivalence](https://url.spec.whatwg.org/#concept-host-equals).
impl<S: PartialEq<T>, T> PartialEq<Host<T>> for Host<S> {
    fn eq(&self, other: &Host<T>) -> bool {
        match (self, other) {
            (Self::Domain(a), Host::Domain(b)) | (Self::Opaque(a), Host::Opaque(b)) => a == b,
            (Self::Ipv4(a), Host::Ipv4(b)) => a == b,
            (Self::Ipv6(a), Host::Ipv6(b)) => a == b,
            (Self::Empty, Host::Empty) => true,
            _ => false,
        }
    }
}

/// The [host serializer](https://url.spec.whatwg.org/#concept-host-serializer).
impl<S: AsRef<str>> fmt::Display for Host<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Domain(name) | Self::Opaque(name) => f.pad(name.as_ref()),
            Self::Ipv4(address) => f.pad(ipv4::serialize(*address).as_str()),
            Self::Ipv6(address) => f.pad(ipv6::serialize(*address).as_str()),
            Self::Empty => f.pad(""),
        }
    }
}

/// See [`Host::parse`].
impl FromStr for Host {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl<S> From<IpAddr> for Host<S> {
    fn from(address: IpAddr) -> Self {
        match address {
            IpAddr::V4(address) => Self::Ipv4(address),
            IpAddr::V6(address) => Self::Ipv6(address),
        }
    }
}
