//! The attributes of JavaScript's `URL`, as functions. `url` hides this module from its
//! documentation, but browser engines and runtimes use it.
//!
//! A setter leaves the URL as the standard's does. Its result says whether it took the value.
//!
//! ```
//! use url::{Url, quirks};
//!
//! let mut url = Url::parse("https://example.com/")?;
//! assert!(quirks::set_host(&mut url, "example.org:8443/ignored").is_ok());
//! assert_eq!((quirks::protocol(&url), quirks::host(&url)), ("https:", "example.org:8443"));
//! # Ok::<(), url::ParseError>(())
//! ```

use alloc::string::{String, ToString};

use whurl::{ErrorKind, StateOverride};

use crate::error::panic_if_too_long;
#[cfg(feature = "expose_internals")]
pub use crate::offsets::{InternalComponents, internal_components};
use crate::{Host, ParseError, Url};

/// The domain in ASCII, or the empty string if `domain` is not one.
pub fn domain_to_ascii(domain: &str) -> String {
    match Host::parse(domain) {
        Ok(Host::Domain(ascii)) => ascii,
        _ => String::new(),
    }
}

/// The domain in Unicode, or the empty string if `domain` is not one.
pub fn domain_to_unicode(domain: &str) -> String {
    let ascii = domain_to_ascii(domain);
    if !ascii.contains("xn--") {
        return ascii;
    }
    whurl::idna::to_unicode(&ascii).map(|unicode| unicode.to_string()).unwrap_or(ascii)
}

macro_rules! getters {
    ($($name:ident)*) => {$(
        #[doc = concat!("The `", stringify!($name), "` attribute.")]
        #[inline]
        pub fn $name(url: &Url) -> &str {
            url.inner.dom().$name()
        }
    )*};
}

getters!(href protocol username password host hostname port pathname search hash);

/// The `origin` attribute.
pub fn origin(url: &Url) -> String {
    url.inner.dom().origin()
}

/// Replaces the whole URL.
pub fn set_href(url: &mut Url, value: &str) -> Result<(), ParseError> {
    *url = Url::parse(value)?;
    Ok(())
}

/// Sets the scheme from the text up to any colon.
pub fn set_protocol(url: &mut Url, new_protocol: &str) -> Result<(), ()> {
    let scheme = new_protocol.split(':').next().unwrap_or_default();
    // The facade's `set_scheme` refuses `file` as the new scheme, but the standard allows that change.
    // So it is used only for a URL that has the scheme `file` already.
    if url.scheme() == "file" {
        url.set_scheme(scheme)
    } else {
        url.inner.set_scheme(scheme).map_err(drop)
    }
}

/// Sets the username.
pub fn set_username(url: &mut Url, new_username: &str) -> Result<(), ()> {
    url.set_username(new_username)
}

/// Sets the password.
pub fn set_password(url: &mut Url, new_password: &str) -> Result<(), ()> {
    url.set_password(Some(new_password))
}

/// Sets the host, and the port if a good one follows it.
pub fn set_host(url: &mut Url, new_host: &str) -> Result<(), ()> {
    use ErrorKind::{PortInvalid, PortMissing, PortOutOfRange};
    match url.inner.dom_mut().parse_with_override(new_host, StateOverride::Host) {
        // A bad port is found only after the host has been set, and `url` reports that as success.
        Err(error) if matches!(error.kind(), PortMissing | PortInvalid | PortOutOfRange) => Ok(()),
        result => result.map_err(drop),
    }
}

/// Sets the host alone.
pub fn set_hostname(url: &mut Url, new_hostname: &str) -> Result<(), ()> {
    url.inner.parse_with_override(new_hostname, StateOverride::Hostname).map_err(drop)
}

/// Sets the port from the digits that the text starts with. The empty string removes it.
pub fn set_port(url: &mut Url, new_port: &str) -> Result<(), ()> {
    if new_port.is_empty() {
        return url.set_port(None);
    }
    url.inner.parse_with_override(new_port, StateOverride::Port).map_err(drop)
}

/// Sets the path, unless it is opaque.
#[track_caller]
pub fn set_pathname(url: &mut Url, new_pathname: &str) {
    if !url.cannot_be_a_base() {
        panic_if_too_long(url.inner.set_path(new_pathname));
    }
}

/// Sets the query. The `?` is optional, and the empty string removes it.
#[track_caller]
pub fn set_search(url: &mut Url, new_search: &str) {
    url.set_query(without_delimiter(new_search, '?'));
}

/// Sets the fragment. The `#` is optional, and the empty string removes it.
#[track_caller]
pub fn set_hash(url: &mut Url, new_hash: &str) {
    url.set_fragment(without_delimiter(new_hash, '#'));
}

/// whurl's DOM setters do this too, but they would silently ignore a value that is too long.
fn without_delimiter(value: &str, delimiter: char) -> Option<&str> {
    (!value.is_empty()).then(|| value.strip_prefix(delimiter).unwrap_or(value))
}
