//! The typed setters, which succeed or change nothing. Their rules are in `parser::overrides`.

use core::net::IpAddr;

use super::Url;
use crate::error::{ErrorKind, ParseError};
use crate::parser::causes;
use crate::parser::overrides::{self, Caller};
use crate::state::StateOverride;
use crate::syntax::port::parse_port;

/// Setters that either succeed, or change nothing and say why.
///
/// A value is URL syntax, and goes through the parser: `%` is left as it is, characters that the
/// component cannot hold are percent-encoded, and except in credentials, tabs and newlines are
/// removed. Besides the errors that it lists, each setter fails with [`ErrorKind::TooLong`] if the
/// URL would grow beyond [`MAX_LENGTH`](crate::MAX_LENGTH).
///
/// ```
/// use whurl::{ErrorKind, Url};
///
/// let mut url = Url::parse("http://example.com/")?;
/// url.set_scheme("https")?;
/// url.set_username("me@home")?;
/// url.set_password(Some("secret"))?;
/// url.set_host(Some("EXAMPLE.org"))?;
/// url.set_port(Some(8443))?;
/// url.set_path("a b/c?")?;
/// url.set_query(Some("q=#1"))?;
/// url.set_fragment(Some("top"))?;
/// assert_eq!(url.as_str(), "https://me%40home:secret@example.org:8443/a%20b/c%3F?q=%231#top");
///
/// assert_eq!(url.set_host(Some("a.example:1")).unwrap_err().kind(), ErrorKind::UnexpectedPort);
/// assert_eq!(url.host_str(), Some("example.org"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl Url {
    /// Sets the scheme, whose colon is optional, and drops the port if it is the new default.
    ///
    /// # Errors
    ///
    /// If `scheme` is not one, or the standard forbids the change: between special and non-special,
    /// to `file` with credentials or a port, or from `file` with no host.
    /// [`with_scheme`](Self::with_scheme) can change between special and non-special.
    pub fn set_scheme(&mut self, scheme: &str) -> Result<(), ParseError> {
        overrides::scheme::set_and_normalize(&mut self.record, scheme)
            .map_err(|error| causes::of_bad_scheme(error, scheme))
    }

    /// Sets the username. The empty string removes it.
    ///
    /// # Errors
    ///
    /// If this is a `file:` URL, or its host is empty or missing.
    pub fn set_username(&mut self, username: &str) -> Result<(), ParseError> {
        overrides::credentials::set_username(&mut self.record, username)
    }

    /// Sets or removes the password.
    ///
    /// # Errors
    ///
    /// If a value is given, and the URL cannot have one because its scheme is `file` or its host is
    /// empty or missing.
    pub fn set_password(&mut self, password: Option<&str>) -> Result<(), ParseError> {
        overrides::credentials::set_password(&mut self.record, password.unwrap_or_default())
    }

    /// Sets or removes the host, and keeps the port. An IPv6 address goes in brackets. Removing
    /// the host of a `file:` URL makes it empty.
    ///
    /// # Errors
    ///
    /// If `host` is not valid, or has anything after the host, such as `:81` or `/a`. If the URL
    /// has an opaque path. And if the host is to be removed, but the URL has credentials, a port,
    /// or a scheme such as `https` that needs a host.
    pub fn set_host(&mut self, host: Option<&str>) -> Result<(), ParseError> {
        overrides::host::set_or_remove(&mut self.record, host)
            .map_err(|error| causes::of_bad_host(error, host.unwrap_or_default()))
    }

    /// Sets the host to an address, and keeps the port. In a non-special URL an IPv4 address
    /// becomes a [`Host::Opaque`](crate::Host::Opaque), as it does in parsing.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com:8443/")?;
    /// url.set_ip_host(std::net::Ipv6Addr::LOCALHOST.into())?;
    /// assert_eq!(url.as_str(), "https://[::1]:8443/");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path, or would be too long.
    pub fn set_ip_host(&mut self, address: IpAddr) -> Result<(), ParseError> {
        overrides::host::set_address(&mut self.record, address)
    }

    /// Sets the host, and the port if a colon follows it. With no colon the port stays, and a colon
    /// with no digits removes it.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/a")?;
    /// url.set_host_and_port("[::1]:8443")?;
    /// assert!(url.set_host_and_port("example.org:99999").is_err());
    /// assert_eq!(url.as_str(), "https://[::1]:8443/a");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`set_host`](Self::set_host) and [`set_port_str`](Self::set_port_str).
    pub fn set_host_and_port(&mut self, host_and_port: &str) -> Result<(), ParseError> {
        let colon = match self.set_host(Some(host_and_port)) {
            Err(error) if error.kind() == ErrorKind::UnexpectedPort => error.offset(),
            outcome => return outcome,
        };
        // The edits go to a copy, so that a bad port leaves the host as it was.
        let mut edited = self.clone();
        edited.set_host(Some(&host_and_port[..colon]))?;
        edited.set_port(parse_port(host_and_port, colon + 1)?)?;
        *self = edited;
        Ok(())
    }

    /// Sets or removes the port. The scheme's default port is the same as none.
    ///
    /// # Errors
    ///
    /// If a value is given, and the URL cannot have one because its scheme is `file` or its host is
    /// empty or missing.
    pub fn set_port(&mut self, port: Option<u16>) -> Result<(), ParseError> {
        overrides::port::set_number(&mut self.record, port)
    }

    /// Like [`set_port`](Self::set_port), from decimal digits. The empty string removes the port.
    ///
    /// ```
    /// # use whurl::{ErrorKind, Url};
    /// let mut url = Url::parse("https://example.com/")?;
    /// url.set_port_str("08443")?;
    /// assert_eq!(url.set_port_str("+80").unwrap_err().kind(), ErrorKind::PortInvalid);
    /// assert_eq!(url.port(), Some(8443));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `port` has anything but digits or is over 65535, and as [`set_port`](Self::set_port).
    pub fn set_port_str(&mut self, port: &str) -> Result<(), ParseError> {
        self.set_port(parse_port(port, 0)?)
    }

    /// Replaces the path. The leading slash is optional, and `.` and `..` segments are resolved.
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path. For that, use [`set_opaque_path`](Self::set_opaque_path).
    pub fn set_path(&mut self, path: &str) -> Result<(), ParseError> {
        overrides::path::set(&mut self.record, path)
    }

    /// Replaces an [opaque path](Self::has_opaque_path), which the standard's setters never do. A
    /// first `/`, any `?` or `#`, and a last space are encoded too, so that it parses back as it is.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("mailto:a@example.com?subject=hi")?;
    /// url.set_opaque_path("who?@example.com")?;
    /// assert_eq!(url.as_str(), "mailto:who%3F@example.com?subject=hi");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL's path is not opaque.
    pub fn set_opaque_path(&mut self, path: &str) -> Result<(), ParseError> {
        overrides::path::set_opaque(&mut self.record, path)
    }

    /// Sets or removes the query, which is given without its `?`.
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long.
    #[inline]
    pub fn set_query(&mut self, query: Option<&str>) -> Result<(), ParseError> {
        if query.is_none() && self.query().is_none() {
            return Ok(());
        }
        overrides::query::set(&mut self.record, query)
    }

    /// Sets or removes the fragment, which is given without its `#`.
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long.
    #[inline]
    pub fn set_fragment(&mut self, fragment: Option<&str>) -> Result<(), ParseError> {
        if fragment.is_none() {
            self.record.remove_fragment();
            return Ok(());
        }
        overrides::fragment::set(&mut self.record, fragment)
    }

    /// Runs the basic URL parser on this URL with a
    /// [state override](https://url.spec.whatwg.org/#state-override), as other standards do.
    ///
    /// This replaces one component, and is all or nothing: if it returns an error, the URL is
    /// unchanged. As in the standard, it ignores whatever follows the component in `input`.
    ///
    /// The standard leaves two steps to whoever calls the parser, and this takes both. It empties a
    /// path, a query or a fragment first, and it refuses a component that the URL cannot have, such
    /// as a host for `mailto:a`.
    ///
    /// [`DomMut::parse_with_override`](crate::dom::DomMut::parse_with_override) gives exactly the
    /// standard's outcome, which differs in two cases. For `example.org:x`, it sets the host though
    /// the port fails. And it returns `Ok` for a change of scheme that the standard ignores, such
    /// as from `https` to `mailto`.
    ///
    /// Also as in the standard, a change of scheme to `file` keeps a host of `localhost` and a
    /// drive written as `C|`. Such a URL does not parse, or deserialize, back to itself;
    /// [`set_scheme`](Self::set_scheme) gives one that does.
    ///
    /// ```
    /// use whurl::{ErrorKind, StateOverride, Url};
    ///
    /// let mut url = Url::parse("https://example.com/a")?;
    /// url.parse_with_override("example.org:81/ignored", StateOverride::Host)?;
    /// assert_eq!(url.as_str(), "https://example.org:81/a");
    ///
    /// let error = url.parse_with_override("mailto:", StateOverride::SchemeStart).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::SchemeChangeRefused);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the standard returns failure. Also where it declines silently, with
    /// [`ErrorKind::SchemeChangeRefused`], [`ErrorKind::OpaquePath`] or
    /// [`ErrorKind::CannotHaveCredentialsOrPort`].
    pub fn parse_with_override(
        &mut self,
        input: &str,
        state_override: StateOverride,
    ) -> Result<(), ParseError> {
        overrides::apply(&mut self.record, input, state_override, Caller::AtomicOverride)
            .map_err(|error| causes::of_bad_value(error, input))
    }
}
