//! Replacing one component of a URL.
//!
//! whurl does each edit. This file only adds the cases in which `url` refuses what whurl accepts,
//! or the other way round.

use alloc::string::ToString;
use core::net::IpAddr;

use whurl::internal::set_host;

use crate::error::panic_if_too_long;
use crate::{Host, ParseError, Url};

/// The setters. A value is URL syntax: `%` stays as it is, and what the component cannot hold is
/// percent-encoded. A setter that fails has changed nothing.
///
/// ```
/// let mut url = url::Url::parse("http://example.com/")?;
/// url.set_scheme("https").unwrap();
/// url.set_host(Some("example.org"))?;
/// url.set_port(Some(8443)).unwrap();
/// url.set_path("a b");
/// url.set_query(Some("q=1"));
/// assert_eq!(url.as_str(), "https://example.org:8443/a%20b?q=1");
/// # Ok::<(), url::ParseError>(())
/// ```
impl Url {
    /// Sets the scheme, and drops the port if it is the new default.
    ///
    /// # Errors
    ///
    /// If `scheme` is not one or is `file`, if only one of the two schemes is special, or if this is
    /// a `file:` URL with no host.
    pub fn set_scheme(&mut self, scheme: &str) -> Result<(), ()> {
        // Unlike the standard's setter, `url` never changes the scheme to `file`.
        let letters = scheme.bytes().filter(u8::is_ascii_alphanumeric);
        if self.is_special() && letters.map(|letter| letter.to_ascii_lowercase()).eq(*b"file") {
            return Err(());
        }
        self.inner.set_scheme(scheme).map_err(drop)
    }

    /// Sets the username. The empty string removes it.
    ///
    /// # Errors
    ///
    /// If this is a `file:` URL, or has no host.
    pub fn set_username(&mut self, username: &str) -> Result<(), ()> {
        self.check_can_have_credentials_or_port()?;
        self.inner.set_username(username).map_err(drop)
    }

    /// Sets or removes the password.
    ///
    /// # Errors
    ///
    /// If this is a `file:` URL, or has no host.
    pub fn set_password(&mut self, password: Option<&str>) -> Result<(), ()> {
        self.check_can_have_credentials_or_port()?;
        self.inner.set_password(password).map_err(drop)
    }

    /// Sets the host, and ignores a colon and whatever follows it after a name. `None` removes the
    /// host along with the credentials and the port.
    ///
    /// # Errors
    ///
    /// If `host` is not one, if the URL has an opaque path, or if it would be left without a host
    /// that its scheme, credentials or port need.
    pub fn set_host(&mut self, host: Option<&str>) -> Result<(), ParseError> {
        if self.cannot_be_a_base() {
            return Err(ParseError::SetHostOnCannotBeABaseUrl);
        }
        let Some(host) = host else { return self.remove_host() };
        let is_in_brackets = host.starts_with('[') && host.ends_with(']');
        let name = match host.split_once(':') {
            Some(("", _)) => return Err(ParseError::InvalidDomainCharacter),
            Some((name, _)) if !is_in_brackets => name,
            _ => host,
        };
        // The host parser by itself refuses tabs, newlines and slashes, as `url` does here.
        let parsed = if self.is_special() { Host::parse(name) } else { Host::parse_opaque(name) }?;
        let text = if let Host::Domain(name) = parsed { name } else { parsed.to_string() };
        set_host(&mut self.inner, Some(&text)).map_err(ParseError::from_whurl)
    }

    /// Sets the host to an address. In a non-special URL an IPv4 address becomes a
    /// [`Host::Domain`], as it does in parsing.
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path.
    pub fn set_ip_host(&mut self, address: IpAddr) -> Result<(), ()> {
        self.inner.set_ip_host(address).map_err(drop)
    }

    /// Sets or removes the port. The scheme's default port is the same as none.
    ///
    /// # Errors
    ///
    /// If this is a `file:` URL, or has no host.
    pub fn set_port(&mut self, port: Option<u16>) -> Result<(), ()> {
        self.check_can_have_credentials_or_port()?;
        self.inner.set_port(port).map_err(drop)
    }

    /// Replaces the path. An opaque path stays opaque.
    ///
    /// # Panics
    ///
    /// If the URL would be over the [limit](crate#the-limit-on-length).
    #[track_caller]
    pub fn set_path(&mut self, path: &str) {
        panic_if_too_long(if self.cannot_be_a_base() {
            self.inner.set_opaque_path(path)
        } else {
            self.inner.set_path(path)
        });
    }

    /// Sets or removes the query, which is given without its `?`.
    ///
    /// # Panics
    ///
    /// If the URL would be over the [limit](crate#the-limit-on-length).
    #[inline]
    #[track_caller]
    pub fn set_query(&mut self, query: Option<&str>) {
        panic_if_too_long(self.inner.set_query(query));
    }

    /// Sets or removes the fragment, which is given without its `#`.
    ///
    /// # Panics
    ///
    /// If the URL would be over the [limit](crate#the-limit-on-length).
    #[inline]
    #[track_caller]
    pub fn set_fragment(&mut self, fragment: Option<&str>) {
        panic_if_too_long(self.inner.set_fragment(fragment));
    }

    /// `url` refuses even to remove what such a URL cannot have, where whurl has nothing to do.
    pub(crate) fn check_can_have_credentials_or_port(&self) -> Result<(), ()> {
        if self.has_host() && self.scheme() != "file" { Ok(()) } else { Err(()) }
    }

    fn remove_host(&mut self) -> Result<(), ParseError> {
        if !self.has_host() {
            return Ok(());
        }
        set_host(&mut self.inner, None).map_err(|_| ParseError::EmptyHost)
    }
}
