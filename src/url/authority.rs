//! Questions about the host and port that come up when connecting to them.

use super::{Position, Url};
use crate::host::HostKind;

/// The authority: the credentials, host and port after `//`.
///
/// ```
/// use whurl::Url;
///
/// let url = Url::parse("https://me@example.com/a")?;
/// assert!(url.has_authority() && url.has_host());
/// assert_eq!(url.authority(), "me@example.com");
/// assert_eq!(url.domain(), Some("example.com"));
/// assert_eq!(url.port_or_known_default(), Some(443));
///
/// let file = Url::parse("file:///a")?;
/// assert!(file.has_authority() && !file.has_host());
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Url<S> {
    /// Whether `//` follows the scheme, which is when [`host`](Self::host) is `Some`.
    pub fn has_authority(&self) -> bool {
        self.view().host_kind().is_some()
    }

    /// The username, password, host and port, as they are serialized; empty if there are none.
    pub fn authority(&self) -> &str {
        &self[Position::BeforeUsername..Position::AfterPort]
    }

    /// Whether there is a host, and it is not [`Host::Empty`](crate::Host::Empty).
    pub fn has_host(&self) -> bool {
        !matches!(self.view().host_kind(), None | Some(HostKind::Empty))
    }

    /// The host, if it is a [`Host::Domain`](crate::Host::Domain). Only special URLs have domains: for the name in
    /// `redis://example.com`, use [`host_str`](Self::host_str).
    pub fn domain(&self) -> Option<&str> {
        self.host_str().filter(|_| self.view().host_kind() == Some(HostKind::Domain))
    }

    /// The port, or else the [default port](https://url.spec.whatwg.org/#default-port) of `http`,
    /// `https`, `ws`, `wss` or `ftp`.
    pub fn port_or_known_default(&self) -> Option<u16> {
        self.port().or(self.view().scheme_kind().default_port())
    }

    /// The addresses to connect to. A name is looked up with the system's resolver, which blocks.
    /// `default_port` is asked only if [`port_or_known_default`](Self::port_or_known_default) has
    /// no answer.
    ///
    /// Needs the feature `std`.
    ///
    /// ```
    /// # use whurl::Url;
    /// let addresses = Url::parse("redis://[::1]")?.socket_addrs(|| Some(6379))?;
    /// assert_eq!(addresses, ["[::1]:6379".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the look-up fails. With no host or no port, the error is of the kind `InvalidData` and
    /// holds a [`ParseError`](crate::ParseError).
    #[cfg(feature = "std")]
    pub fn socket_addrs(
        &self,
        default_port: impl FnOnce() -> Option<u16>,
    ) -> std::io::Result<alloc::vec::Vec<core::net::SocketAddr>> {
        use crate::error::ErrorKind::{HostMissing, PortMissing};
        use crate::error::ParseError;
        use crate::host::Host;
        use std::io;
        use std::net::ToSocketAddrs;

        let missing =
            |kind| io::Error::new(io::ErrorKind::InvalidData, ParseError::without_place(kind));
        let port = || {
            self.port_or_known_default().or_else(default_port).ok_or_else(|| missing(PortMissing))
        };
        Ok(match self.host() {
            Some(Host::Domain(name) | Host::Opaque(name)) => {
                (name, port()?).to_socket_addrs()?.collect()
            }
            Some(Host::Ipv4(address)) => alloc::vec![(address, port()?).into()],
            Some(Host::Ipv6(address)) => alloc::vec![(address, port()?).into()],
            Some(Host::Empty) | None => return Err(missing(HostMissing)),
        })
    }
}
