//! The changes of scheme that the standard's setter declines.

use super::Url;
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::parser::overrides::path::check_path_is_not_opaque;
use crate::record::Part;
use crate::syntax::scheme::classify_scheme;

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
        check_length(scheme.len() + url.parts(Part::Username, Part::Fragment).len())?;
        let (scheme, kind) = classify_scheme(scheme)?;
        if !kind.is_special() {
            return Url::parse(&[scheme, ":", url.parts(Part::Username, Part::Fragment)].concat());
        }
        check_path_is_not_opaque(url)?;
        if kind.is_file() && url.has_credentials_or_port() {
            return Err(ParseError::without_place(ErrorKind::CannotHaveCredentialsOrPort));
        }
        // With no host after `//`, the parser would take the first path segment for one.
        if !kind.is_file() && !self.has_host() {
            return Err(ParseError::without_place(ErrorKind::HostMissing));
        }
        let path = self.path().replace('\\', "%5C");
        let rest = url.parts(Part::Query, Part::Fragment);
        // The caller never sees the text that is parsed here, so the error drops its offset.
        Url::parse(&[scheme, "://", self.authority(), &path, rest].concat())
            .map_err(|error| ParseError::without_place(error.kind()))
    }
}
