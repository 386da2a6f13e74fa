//! Setting the username and the password. These two setters only percent-encode: they do not run
//! the parser, so they keep tabs and newlines.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{SetResult, refuse_if};
use crate::error::cause::Rule;
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::percent::sets;
use crate::record::{Record, RecordView};

/// The [`username` setter](https://url.spec.whatwg.org/#dom-url-username), and
/// [set the username](https://url.spec.whatwg.org/#set-the-username).
pub(crate) fn set_username(record: &mut Record<String>, username: &str) -> SetResult {
    // Removing what is not there is no error, even in a URL that cannot have credentials.
    if username.is_empty() && record.view().username().is_empty() {
        return Ok(());
    }
    record.set_username(&encode(record.view(), username)?)
}

/// The [`password` setter](https://url.spec.whatwg.org/#dom-url-password), and
/// [set the password](https://url.spec.whatwg.org/#set-the-password).
pub(crate) fn set_password(record: &mut Record<String>, password: &str) -> SetResult {
    if password.is_empty() && record.view().password().is_empty() {
        return Ok(());
    }
    record.set_password(&encode(record.view(), password)?)
}

/// The guard of the `username`, `password` and `port` setters.
#[inline]
pub(super) fn check_can_have_credentials_or_port(url: RecordView<'_>) -> SetResult {
    let rule = match url.scheme_kind().is_file() {
        true => Rule::FileWithCredentialsOrPort,
        false => Rule::CredentialsOrPortWithoutHost,
    };
    refuse_if(url.cannot_have_credentials_or_port(), ErrorKind::CannotHaveCredentialsOrPort)
        .map_err(|error| error.because(rule))
}

#[inline(always)]
fn encode<'a>(url: RecordView<'_>, value: &'a str) -> Result<Cow<'a, str>, ParseError> {
    check_length(value.len())?;
    check_can_have_credentials_or_port(url)?;
    sets::USERINFO.encode(value)
}
