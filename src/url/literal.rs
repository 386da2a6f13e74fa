//! Credentials and the fragment as plain text: getters that decode, and setters that encode all
//! that those getters would decode.

use alloc::borrow::Cow;

use super::Url;
use crate::error::ParseError;
use crate::percent::decode_utf8_lossy;
use crate::percent::sets::{self, EncodeSet};

static LITERAL_USERINFO: EncodeSet = sets::USERINFO.with(b"%");
static LITERAL_FRAGMENT: EncodeSet = sets::FRAGMENT.with(b"%");

/// Getters that percent-decode. Bytes that are not UTF-8, such as `%FF`, become U+FFFD; for the
/// bytes themselves, give the encoded component to [`percent::decode`](crate::percent::decode). A
/// `+` stays a `+`.
///
/// ```
/// use whurl::Url;
///
/// let url = Url::parse("https://me%40home:a%FFb@example.com/#caf%C3%A9")?;
/// assert_eq!(url.username_decoded(), "me@home");
/// assert_eq!(url.password_decoded().as_deref(), Some("a\u{FFFD}b"));
/// assert_eq!(url.fragment_decoded().as_deref(), Some("café"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl<S: AsRef<str>> Url<S> {
    /// The [username](Self::username), decoded. `%FF` gives U+FFFD.
    pub fn username_decoded(&self) -> Cow<'_, str> {
        decode_utf8_lossy(self.username())
    }

    /// The [password](Self::password), decoded. `%FF` gives U+FFFD.
    pub fn password_decoded(&self) -> Option<Cow<'_, str>> {
        self.password().map(decode_utf8_lossy)
    }

    /// The [fragment](Self::fragment), decoded. `%FF` gives U+FFFD.
    pub fn fragment_decoded(&self) -> Option<Cow<'_, str>> {
        self.fragment().map(decode_utf8_lossy)
    }
}

/// Setters for text that is not URL syntax. They also encode `%`, tabs and newlines, so the
/// decoded getter gives back exactly what was set.
///
/// ```
/// use whurl::Url;
///
/// let mut url = Url::parse("https://u@example.com/")?;
/// url.set_password_literal(Some("p%41ss"))?;
/// assert_eq!(url.as_str(), "https://u:p%2541ss@example.com/");
/// assert_eq!(url.password_decoded().as_deref(), Some("p%41ss"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
impl Url {
    /// Sets the username to any text. The empty string removes it.
    ///
    /// # Errors
    ///
    /// As [`set_username`](Self::set_username).
    pub fn set_username_literal(&mut self, username: &str) -> Result<(), ParseError> {
        self.set_username(&LITERAL_USERINFO.encode(username)?)
    }

    /// Sets the password to any text, or removes it. An empty one is the same as none.
    ///
    /// # Errors
    ///
    /// As [`set_password`](Self::set_password).
    pub fn set_password_literal(&mut self, password: Option<&str>) -> Result<(), ParseError> {
        self.set_password(Some(&LITERAL_USERINFO.encode(password.unwrap_or_default())?))
    }

    /// Sets the fragment to any text, or removes it.
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long.
    pub fn set_fragment_literal(&mut self, fragment: Option<&str>) -> Result<(), ParseError> {
        let encoded = fragment.map(|text| LITERAL_FRAGMENT.encode(text)).transpose()?;
        self.record.set_fragment(encoded.as_deref())
    }
}
