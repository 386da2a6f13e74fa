//! Why the parser failed in an authority. Often the text was meant to be cut up in another way.

use core::ops::Range;

use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::host::causes::{self as host_causes, narrowed};
use crate::host::is_ipv6_failure;
use crate::host::mistakes::is_unbracketed_ipv6;
use crate::scan::{self, ByteSet};

pub(super) fn of_failure(error: ParseError, text: &str) -> ParseError {
    // Every mistake that is looked for below shows as one of these after the place of the failure.
    let signs = if is_ipv6_failure(error.kind()) {
        const { &ByteSet::of(b",@") }
    } else {
        const { &ByteSet::of(b",@:") }
    };
    if scan::find(text.as_bytes(), error.offset(), signs) == text.len() {
        match error.kind() {
            ErrorKind::PortOutOfRange => return error,
            ErrorKind::DomainToAscii | ErrorKind::Ipv6Unclosed => {
                return host_causes::of_failure(error, text, error.offset());
            }
            _ => {}
        }
    }
    let host_and_port = host_and_port_around(text, error.offset());
    if is_unbracketed_ipv6(&text[host_and_port.clone()]) {
        return error.because(Rule::Ipv6WithoutBrackets).moved_to(host_and_port);
    }
    if error.kind() == ErrorKind::PortInvalid && has_scp_colon(text, host_and_port.clone()) {
        let colon = text[..error.offset()].rfind(':').unwrap_or(0);
        return error.because(Rule::ScpColonInUrl).moved_to(colon..colon + 1);
    }
    // This comes before any cause that names a character, which could be one of the password's.
    if is_in_password(text, host_and_port.clone()) {
        return error.because(Rule::DelimiterInPassword);
    }
    if is_host_list(&text[host_and_port.clone()]) {
        return error.because(Rule::HostList);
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

/// Whether `host_and_port` may be the start of a password that a raw delimiter has cut short, as `u:p` is in
/// `https://u:p/w@h`. A name with a dot, and no port but digits, is taken for the host that it looks like.
fn is_in_password(text: &str, host_and_port: Range<usize>) -> bool {
    if scan::find(text.as_bytes(), host_and_port.end, const { &ByteSet::of(b"@") }) == text.len() {
        return false;
    }
    let (before, written) = (&text[..host_and_port.start], &text[host_and_port]);
    let (name, port) = written.split_once(':').unwrap_or((written, ""));
    let is_host = name.contains(['.', '[']) || name == "localhost";
    let credentials =
        before.strip_suffix('@').and_then(|it| it.rsplit('/').next()).unwrap_or_default();
    (written.contains(':') || credentials.contains(':'))
        && !(is_host && port.bytes().all(|it| it.is_ascii_digit()))
}

/// Whether `text` is like `a:27017,b:27017`, as the drivers of some databases take it. `a:8,080` is not.
fn is_host_list(text: &str) -> bool {
    let is_host_and_port = |piece: &str| {
        let (host, port) =
            piece.rsplit_once(':').filter(|_| !piece.ends_with(']')).unwrap_or((piece, ""));
        !host.bytes().all(|byte| byte.is_ascii_digit())
            && port.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.contains(',') && text.contains(':') && text.split(',').all(is_host_and_port)
}

/// Names the character at fault in a port, if a reader could overlook it or take it for a digit.
pub(super) fn of_bad_port(error: ParseError, text: &str) -> ParseError {
    let at = error.offset();
    let unusual = text[at..].chars().next().filter(|c| !c.is_ascii_graphic());
    // Letters beside it mean that the port may be a password, in a URL that lacks its host.
    let mut rest_of_port = text[at..].bytes().take_while(|byte| !b"/\\?# ".contains(byte));
    let unusual = unusual.filter(|_| !rest_of_port.any(|byte| byte.is_ascii_alphabetic()));
    narrowed(error, unusual.map(|c| Rule::InPort.at_character(at, c)), 0)
}

/// Whether `text` is like `ssh://git@host:owner/repo`, with a colon where a slash should be.
fn has_scp_colon(text: &str, host_and_port: Range<usize>) -> bool {
    let (before, after) = (&text[..host_and_port.start], &text[host_and_port.end..]);
    let Some((scheme, username)) = before.split_once("://") else { return false };
    let is_repository = username.ends_with('@') && !username.contains(':')
        || text.ends_with(".git") && !after.contains('@');
    is_repository && (scheme.ends_with("ssh") || scheme == "git") && !after.starts_with(['?', '#'])
}

/// The host and the port in which the parser failed `at`.
fn host_and_port_around(text: &str, at: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    // A special URL needs no slashes, so its host can come straight after the scheme.
    let before = (bytes[..at].iter().rposition(|byte| matches!(byte, b'/' | b'\\' | b'@')))
        .or_else(|| bytes[..at].iter().position(|&byte| byte == b':'));
    before.map_or(0, |before| before + 1)..scan::find(bytes, at, const { &ByteSet::of(b"/\\?#") })
}
