//! A host and a port outside a URL, as HTTP headers and settings have them.

use core::fmt;
use core::net::SocketAddr;
use core::str::FromStr;

use crate::error::cause::Rule;
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::host::{Host, mistakes};
use crate::rfc3986::characters::{REG_NAME, first_disallowed};
use crate::syntax::port::parse_port;
use crate::syntax::scheme::default_port;

/// A host with an optional port, as in a
/// [`Host` header](https://www.rfc-editor.org/rfc/rfc9110#section-7.2) or a proxy setting.
///
/// The host is parsed and normalized as that of an `https:` URL is, so the two can be compared.
/// With no scheme there is no default port, and one that was written is always kept.
///
/// ```
/// use whurl::{ErrorKind, Host, HostPort};
///
/// let target = HostPort::parse("Example.com")?;
/// assert_eq!(*target.host(), Host::Domain("example.com"));
/// assert_eq!((target.port(), target.effective_port("https")), (None, Some(443)));
///
/// assert_eq!(HostPort::parse("[0::1]:443")?.to_string(), "[::1]:443");
/// assert_eq!(HostPort::parse("example.com/a").unwrap_err().kind(), ErrorKind::TrailingInput);
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HostPort {
    host: Host,
    port: Option<u16>,
}

impl HostPort {
    /// Parses `host` or `host:port`. As in HTTP and in URLs, an empty port is the same as none.
    ///
    /// # Errors
    ///
    /// If the host or the port is bad, or there is anything else: a scheme, userinfo, a path, an
    /// IPv6 zone, or white space. Unlike in a URL, a domain must also be a `reg-name` of RFC 3986,
    /// with no `"`, `` ` ``, `{` or `}`, so that it is safe to write into a header.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        let (host, port) = parse_parts(input)?;
        Ok(Self { host: host.ok_or(ParseError::without_place(ErrorKind::HostMissing))?, port })
    }

    /// The host: a domain or an IP address.
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The port, if one was written.
    pub fn port(&self) -> Option<u16> {
        self.port
    }

    /// The port, or else the [default](https://url.spec.whatwg.org/#default-port) of `scheme`,
    /// which is given without its colon. Only `http`, `https`, `ws`, `wss` and `ftp` have one.
    pub fn effective_port(&self, scheme: &str) -> Option<u16> {
        self.port.or_else(|| default_port(&scheme.to_ascii_lowercase()))
    }
}

/// A port with an optional host: what is between the quotes in an
/// [`Alt-Svc` header](https://www.rfc-editor.org/rfc/rfc7838#section-3) such as `h3=":443"`.
///
/// ```
/// use whurl::{AltAuthority, ErrorKind};
///
/// let same_host = AltAuthority::parse(":443")?;
/// assert_eq!((same_host.host(), same_host.port()), (None, 443));
///
/// assert_eq!(AltAuthority::parse("ALT.example:8443")?.to_string(), "alt.example:8443");
/// assert_eq!(AltAuthority::parse("alt.example").unwrap_err().kind(), ErrorKind::PortMissing);
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AltAuthority {
    host: Option<Host>,
    port: u16,
}

impl AltAuthority {
    /// Parses `:port` or `host:port`.
    ///
    /// # Errors
    ///
    /// As [`HostPort::parse`], except that the port is required and the host is not.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        let (host, port) = parse_parts(input)?;
        Ok(Self { host, port: port.ok_or(ParseError::new(ErrorKind::PortMissing, input.len()))? })
    }

    /// The host. `None` stands for the host of the origin that sent the header.
    pub fn host(&self) -> Option<&Host> {
        self.host.as_ref()
    }

    /// The port.
    pub fn port(&self) -> u16 {
        self.port
    }
}

#[inline]
fn parse_parts(input: &str) -> Result<(Option<Host>, Option<u16>), ParseError> {
    check_length(input.len())?;
    split_and_parse(input).map_err(|error| mistakes::diagnose(input).unwrap_or(error))
}

#[inline]
fn split_and_parse(input: &str) -> Result<(Option<Host>, Option<u16>), ParseError> {
    let host_end =
        if input.starts_with('[') { input.find(']').map(|at| at + 1) } else { input.find(':') };
    let (host, rest) = input.split_at(host_end.unwrap_or(input.len()));
    let parsed_host = if host.is_empty() { None } else { Some(parse_host(host)?) };

    let port = match rest.strip_prefix(':') {
        Some(_) => parse_port(input, host.len() + 1)?,
        None if rest.is_empty() => None,
        None => return Err(ParseError::new(ErrorKind::TrailingInput, host.len())),
    };
    Ok((parsed_host, port))
}

/// Like [`Host::parse`], but refuses the characters that a URL's domain may have and that would
/// break out of a header, such as `"`.
#[inline]
fn parse_host(text: &str) -> Result<Host, ParseError> {
    match Host::parse(text)? {
        Host::Domain(name) => {
            let Some(in_name) = first_disallowed(&name, REG_NAME) else {
                return Ok(Host::Domain(name));
            };
            // The character may have come from an escape or from mapping. Then it is not in `text`,
            // and the error points at the start of the host.
            let at = text.find(|c: char| c.is_ascii() && c != '%' && !REG_NAME.contains(c as u8));
            let cause = Rule::InHost.about(name.as_bytes()[in_name].into());
            Err(ParseError::new(ErrorKind::DomainToAscii, at.unwrap_or(0)).because(cause))
        }
        host => Ok(host),
    }
}

impl fmt::Display for HostPort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            Some(port) => f.pad(&alloc::format!("{}:{port}", self.host)),
            None => self.host.fmt(f),
        }
    }
}

impl fmt::Display for AltAuthority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}:{}", self.host().unwrap_or(&Host::Empty), self.port))
    }
}

/// See [`HostPort::parse`].
impl FromStr for HostPort {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

/// See [`AltAuthority::parse`].
impl FromStr for AltAuthority {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

/// The scope of an IPv6 address is left out: it means nothing to another machine.
impl From<SocketAddr> for HostPort {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().into(), port: Some(address.port()) }
    }
}
