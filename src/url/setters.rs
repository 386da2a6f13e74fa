//! The typed setters, which succeed or change nothing.

use super::Url;
use crate::error::{ErrorKind, ParseError};
use crate::host_mistakes;
use crate::parser::state_override::{
    self, Face, check_can_have_credentials_or_port, check_path_is_list,
};
use crate::state::StateOverride;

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
    /// If `scheme` is not one, or the standard forbids the change: see
    /// [`ErrorKind::SchemeChangeRefused`]. [`with_scheme`](Self::with_scheme) can also change
    /// between a special and a non-special scheme.
    pub fn set_scheme(&mut self, scheme: &str) -> Result<(), ParseError> {
        self.set_typed(scheme, StateOverride::SchemeStart)?;
        if self.record.layout.scheme.is_file() {
            // `localhost` and `C|` were nothing special under the old scheme. The text can only
            // get shorter, and every special host is valid in a `file:` URL, so this cannot fail.
            *self = Self::parse(self.as_str())?;
        }
        Ok(())
    }

    /// Sets the username. The empty string removes it.
    ///
    /// # Errors
    ///
    /// If this is a `file:` URL, or its host is empty or missing.
    pub fn set_username(&mut self, username: &str) -> Result<(), ParseError> {
        if username.is_empty() && self.username().is_empty() {
            return Ok(());
        }
        state_override::set_username(&mut self.record, username)
    }

    /// Sets or removes the password.
    ///
    /// # Errors
    ///
    /// If there is one to set, and this is a `file:` URL or its host is empty or missing.
    pub fn set_password(&mut self, password: Option<&str>) -> Result<(), ParseError> {
        let password = password.unwrap_or_default();
        if password.is_empty() && self.password().is_none() {
            return Ok(());
        }
        state_override::set_password(&mut self.record, password)
    }

    /// Sets or removes the host, and keeps the port. An IPv6 address goes in brackets. Removing
    /// the host of a `file:` URL makes it empty.
    ///
    /// # Errors
    ///
    /// If `host` is not a host and nothing more, if the URL has an opaque path, or if its scheme,
    /// credentials or port need the host that would be removed.
    pub fn set_host(&mut self, host: Option<&str>) -> Result<(), ParseError> {
        if host.is_some() || self.is_special() {
            let host = host.unwrap_or_default();
            return self.set_typed(host, StateOverride::Hostname).map_err(|error| {
                match error.kind() {
                    ErrorKind::OpaquePath | ErrorKind::TooLong => error,
                    _ => host_mistakes::diagnose_without_port(host).unwrap_or(error),
                }
            });
        }
        check_path_is_list(self.view())?;
        if self.view().has_credentials_or_port() {
            return Err(ParseError::of(ErrorKind::HostRequired));
        }
        self.record.remove_host()
    }

    /// Sets or removes the port. The scheme's default port is the same as none.
    ///
    /// # Errors
    ///
    /// If there is one to set, and this is a `file:` URL or its host is empty or missing.
    pub fn set_port(&mut self, port: Option<u16>) -> Result<(), ParseError> {
        if port == self.port() {
            return Ok(());
        }
        check_can_have_credentials_or_port(self.view())?;
        self.record.set_port(port)
    }

    /// Replaces the path. The leading slash is optional, and `.` and `..` segments are resolved.
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path.
    pub fn set_path(&mut self, path: &str) -> Result<(), ParseError> {
        self.set_typed(path, StateOverride::PathStart)
    }

    /// Sets or removes the query, which is given without its `?`.
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long.
    pub fn set_query(&mut self, query: Option<&str>) -> Result<(), ParseError> {
        match query {
            Some(query) => self.set_typed(query, StateOverride::Query),
            None => self.record.set_query(None),
        }
    }

    /// Sets or removes the fragment, which is given without its `#`.
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long.
    pub fn set_fragment(&mut self, fragment: Option<&str>) -> Result<(), ParseError> {
        match fragment {
            Some(fragment) => self.set_typed(fragment, StateOverride::Fragment),
            None => self.record.set_fragment(None),
        }
    }

    /// Runs the basic URL parser on this URL with a
    /// [state override](https://url.spec.whatwg.org/#state-override), as other standards do.
    ///
    /// The standard's override trusts its caller. This one applies the guards of the matching DOM
    /// setter, replaces the component and never appends to it, and is all or nothing. As in the
    /// standard, it ignores whatever follows the component.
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
        state_override::apply(&mut self.record, input, state_override, Face::Atomic)
    }

    #[inline]
    fn set_typed(&mut self, value: &str, state_override: StateOverride) -> Result<(), ParseError> {
        state_override::apply(&mut self.record, value, state_override, Face::Typed)
    }
}
