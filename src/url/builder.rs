//! A URL from its parts.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::net::IpAddr;

use crate::error::{ErrorKind, ParseError};
use crate::host::Host;
use crate::idna;
use crate::percent::sets::{self, EncodeSet};
use crate::syntax::scheme::classify_scheme;
use crate::url::Url;

/// What to encode in an opaque path. The space is in the set because parsing trims one at the end.
static LITERAL_OPAQUE_PATH: EncodeSet = sets::C0_CONTROL.with(b" #%?");

impl Url {
    /// Starts a URL with this scheme, whose colon is optional. See [`UrlBuilder`].
    pub fn builder(scheme: &str) -> UrlBuilder {
        let mut builder = UrlBuilder {
            scheme: String::new(),
            username: String::new(),
            password: None,
            host: None,
            port: None,
            segments: Vec::new(),
            opaque_path: None,
            pairs: Vec::new(),
            fragment: None,
            within_limit: Ok(()),
        };
        builder.scheme = builder.copy(scheme);
        builder
    }
}

/// The parts of a URL, from [`Url::builder`], in any order. No value can spill into another part:
/// the scheme and host are checked, and everything else is literal text that gets encoded.
///
/// ```
/// use whurl::Url;
///
/// let url = Url::builder("postgres")
///     .username("app")
///     .password("p@ss/100%")
///     .host("db.example")
///     .port(5432)
///     .path_segment("sales 2026")
///     .query_pair("sslmode", "require")
///     .build()?;
/// assert_eq!(
///     url.as_str(),
///     "postgres://app:p%40ss%2F100%25@db.example:5432/sales%202026?sslmode=require",
/// );
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct UrlBuilder {
    scheme: String,
    username: String,
    password: Option<String>,
    host: Option<String>,
    port: Option<u16>,
    segments: Vec<String>,
    opaque_path: Option<String>,
    pairs: Vec<(String, String)>,
    fragment: Option<String>,
    /// The error for a value that was too long to be worth copying.
    within_limit: Result<(), ParseError>,
}

impl UrlBuilder {
    /// Sets the username.
    pub fn username(mut self, username: &str) -> Self {
        Self { username: self.copy(username), ..self }
    }

    /// Sets the password.
    pub fn password(mut self, password: &str) -> Self {
        Self { password: Some(self.copy(password)), ..self }
    }

    /// Sets the host, as [`Url::set_host`] reads it: with no port, and IPv6 in brackets.
    pub fn host(mut self, host: &str) -> Self {
        let is_domain = || classify_scheme(&self.scheme).is_ok_and(|(_, kind)| kind.is_special());
        if idna::limits::is_too_long(host.as_bytes()) && is_domain() {
            self.within_limit = Err(ParseError::new(ErrorKind::TooLong, 0));
        }
        Self { host: Some(self.copy(host)), ..self }
    }

    /// Sets the host to an address.
    pub fn ip_host(self, address: IpAddr) -> Self {
        self.host(&Host::<&str>::from(address).to_string())
    }

    /// Sets the port.
    pub fn port(self, port: u16) -> Self {
        Self { port: Some(port), ..self }
    }

    /// Adds one segment to the path. An empty last one makes the path end in a slash.
    pub fn path_segment(self, segment: &str) -> Self {
        self.path_segments([segment])
    }

    /// Adds [segments](Self::path_segment) to the path.
    pub fn path_segments(mut self, segments: impl IntoIterator<Item: AsRef<str>>) -> Self {
        for segment in segments {
            let segment = self.copy(segment.as_ref());
            self.segments.push(segment);
        }
        self
    }

    /// Sets an opaque path, for a non-special URL with no host and no segments.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::builder("mailto").opaque_path("who?@example.com").build()?;
    /// assert_eq!(url.as_str(), "mailto:who%3F@example.com");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn opaque_path(mut self, path: &str) -> Self {
        Self { opaque_path: Some(self.copy(path)), ..self }
    }

    /// Adds a pair to the query, with `%20` for a space: only forms read `+` as one, and mail
    /// programs and database drivers do not.
    pub fn query_pair(mut self, name: &str, value: &str) -> Self {
        let pair = (self.copy(name), self.copy(value));
        self.pairs.push(pair);
        self
    }

    /// Sets the fragment.
    pub fn fragment(mut self, fragment: &str) -> Self {
        Self { fragment: Some(self.copy(fragment)), ..self }
    }

    /// Makes the URL.
    ///
    /// # Errors
    ///
    /// If the scheme or host is not one, a segment is `.` or `..`, the URL would be too long, or
    /// the parts do not go together, such as `https` with no host or `file` with a port. An
    /// offset is into the value at fault.
    #[inline]
    pub fn build(&self) -> Result<Url, ParseError> {
        self.within_limit?;
        let mut url = self.empty_url()?;
        if self.host.is_some() {
            url.set_host(self.host.as_deref())?;
        }
        url.set_username_literal(&self.username)?;
        url.set_password_literal(self.password.as_deref())?;
        url.set_port(self.port)?;
        if !self.segments.is_empty() {
            url.path_segments_mut()?.extend(&self.segments)?;
        }
        url.query_pairs_mut().space_as_plus(false).extend_pairs(&self.pairs).finish()?;
        url.set_fragment_literal(self.fragment.as_deref())?;
        Ok(url)
    }

    /// A copy of `value`, unless that is too long for a URL.
    fn copy(&mut self, value: &str) -> String {
        // Every component encodes at least this set.
        self.within_limit = self.within_limit.and(sets::C0_CONTROL.check_fits(value.as_bytes(), 0));
        if self.within_limit.is_ok() { value.into() } else { String::new() }
    }

    /// The shortest URL with the right scheme and kind of path, for the setters to fill in.
    fn empty_url(&self) -> Result<Url, ParseError> {
        let (scheme, kind) = classify_scheme(&self.scheme)?;
        let parse = |rest: &str| Url::parse(&[scheme, ":", rest].concat());
        match (&self.opaque_path, &self.host) {
            (Some(_), _) if kind.is_special() => {
                Err(ParseError::without_place(ErrorKind::OpaquePath))
            }
            (Some(path), _) => {
                let path = LITERAL_OPAQUE_PATH.encode(path)?;
                // With a leading slash, the path would parse as segments and not as an opaque path.
                match path.strip_prefix('/') {
                    Some(rest) => parse(&["%2F", rest].concat()),
                    None => parse(&path),
                }
            }
            (None, Some(_)) => parse("//placeholder"),
            (None, None) if kind.is_special() && !kind.is_file() => {
                Err(ParseError::without_place(ErrorKind::HostMissing))
            }
            (None, None) => parse(if self.segments.is_empty() { "" } else { "/" }),
        }
    }
}

/// Prints what would be built, which hides the credentials.
impl fmt::Debug for UrlBuilder {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UrlBuilder").field(&self.build()).finish()
    }
}
