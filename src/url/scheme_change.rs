//! The changes of scheme that the standard's setter declines.

use super::Url;
use crate::error::{ErrorKind, ParseError};
use crate::parser::state_override::check_path_is_list;
use crate::record::Part;
use crate::scheme::{SchemeKind, scheme_len};

impl<S: AsRef<str>> Url<S> {
    /// This URL with any other scheme, parsed again by that scheme's rules. Unlike
    /// [`set_scheme`](Url::set_scheme), it can change between special and non-special. The
    /// colon is optional in both.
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
        let (scheme, kind) = classify_scheme(scheme)?;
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

/// A scheme in any case without its colon, and its kind. Nothing else may follow it.
pub(crate) fn classify_scheme(text: &str) -> Result<(&str, SchemeKind), ParseError> {
    let (scheme, rest) = text.split_at(scheme_len(text.as_bytes()));
    if scheme.is_empty() || !matches!(rest, "" | ":") {
        return Err(ParseError::new(ErrorKind::SchemeInvalid, scheme.len()));
    }
    Ok((scheme, SchemeKind::of(&scheme.to_ascii_lowercase())))
}
