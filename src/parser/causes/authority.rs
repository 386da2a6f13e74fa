//! Why the parser failed in an authority. Often the text was meant to be cut up in another way.

use core::ops::Range;

use crate::base::cause::Rule;
use crate::base::error::{ErrorKind, ParseError};
use crate::host::causes::{self as host_causes, narrowed};
use crate::host::mistakes::is_unbracketed_ipv6;
use crate::syntax::secrets::find_userinfo;

pub(super) fn of_failure(error: ParseError, text: &str) -> ParseError {
    let host_and_port = host_and_port_around(text, error.offset());
    if is_unbracketed_ipv6(&text[host_and_port.clone()]) {
        return error.because(Rule::Ipv6WithoutBrackets).moved_to(host_and_port);
    }
    // This comes before any cause that names a character, which could be one of the password's.
    if is_in_password(text, error.offset()) {
        return error.because(Rule::DelimiterInPassword);
    }
    if error.kind() == ErrorKind::PortInvalid {
        return of_bad_port(error, text);
    }
    let error = host_causes::of_failure(error, text, host_and_port.start);
    // Only in a `file:` URL does a host go on past a colon.
    let after_colon =
        text[..host_and_port.end].get(error.offset()..).and_then(|rest| rest.strip_prefix(':'));
    if error.rule() == Rule::InHost && after_colon.is_some_and(|port| port.parse::<u16>().is_ok()) {
        return error.because(Rule::PortInFileUrl).moved_to(error.offset()..host_and_port.end);
    }
    error
}

/// Names the character at fault in a port, if a reader could overlook it or take it for a digit.
pub(super) fn of_bad_port(error: ParseError, text: &str) -> ParseError {
    let at = error.offset();
    let unusual = text[at..].chars().next().filter(|c| !c.is_ascii_graphic());
    narrowed(error, unusual.map(|c| Rule::InPort.at_character(at, c)), 0)
}

/// The host and the port in which the parser failed `at`.
fn host_and_port_around(text: &str, at: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    // A special URL needs no slashes, so its host can come straight after the scheme.
    let before = (bytes[..at].iter().rposition(|byte| b"/\\@".contains(byte)))
        .or_else(|| bytes[..at].iter().position(|&byte| byte == b':'));
    let length = bytes[at..].iter().position(|byte| b"/\\?#".contains(byte));
    before.map_or(0, |before| before + 1)..length.map_or(text.len(), |length| at + length)
}

/// Whether the parser failed in what may be a password, which a raw delimiter has cut short.
fn is_in_password(text: &str, at: usize) -> bool {
    text[at..].contains('@')
        && find_userinfo(text).into_iter().any(|userinfo| {
            let Some((name, password)) = text[userinfo.clone()].split_once(':') else {
                return false;
            };
            // A segment that starts with `@` is common, as in `example.com:99999/@name`.
            let is_path = name.contains('.') && password.ends_with('/');
            !is_path && (userinfo.start + name.len()..userinfo.end).contains(&at)
        })
}
