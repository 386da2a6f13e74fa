//! The changes of scheme that the standard's setter declines.

use super::Url;
use crate::error::{ErrorKind, ParseError};
use crate::parser::state_override::check_path_is_list;
use crate::record::Part;
use crate::scheme::{SchemeKind, scheme_len};

impl<S: AsRef<str>> Url<S> {
    /// This URL with any other scheme, parsed again by that scheme's rules. Unlike
    /// [`set_scheme`](Url::set_scheme), it can change between special and non-special.
    ///
    /// Each component stays that component. A special scheme normalizes the host and drops its
    /// default port, and a `\` in the path becomes `%5C` so that it does not turn into a slash.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("git+https://Example.com:443/repo.git")?;
    /// assert_eq!(url.with_scheme("https")?.as_str(), "https://example.com/repo.git");
    /// assert!(Url::parse("mailto:me@example.com")?.with_scheme("https").is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `scheme` is not one, or it is special and the URL does not suit it: the path is opaque,
    /// the host is missing or is no domain or address, or `file` would get credentials or a port.
    pub fn with_scheme(&self, scheme: &str) -> Result<Url, ParseError> {
        let url = self.view();
        let kind = classify_scheme(scheme)?;
        if !kind.is_special() {
            return Url::parse(&[scheme, ":", url.parts(Part::Username, Part::Fragment)].concat());
        }
        check_path_is_list(url)?;
        if kind.is_file() && url.has_credentials_or_port() {
            return Err(ParseError::of(ErrorKind::CannotHaveCredentialsOrPort));
        }
        // The parser would take the first segment of the path for the host.
        if !kind.is_file() && !self.has_host() {
            return Err(ParseError::of(ErrorKind::HostMissing));
        }
        let path = self.path().replace('\\', "%5C");
        let rest = url.parts(Part::Query, Part::Fragment);
        // An offset into this text would mean nothing to the caller.
        Url::parse(&[scheme, "://", self.authority(), &path, rest].concat())
            .map_err(|error| ParseError::of(error.kind()))
    }
}

/// The kind of a scheme in any case, which must have nothing after it.
pub(crate) fn classify_scheme(scheme: &str) -> Result<SchemeKind, ParseError> {
    let length = scheme_len(scheme.as_bytes());
    if length == 0 || length < scheme.len() {
        return Err(ParseError::new(ErrorKind::SchemeInvalid, length));
    }
    Ok(SchemeKind::of(&scheme.to_ascii_lowercase()))
}
