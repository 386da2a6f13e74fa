//! What people give where a host is wanted. Nothing here decides whether a host is refused: it
//! only finds a more useful error than the first one that the parser met.

use alloc::format;

use crate::error::{ErrorKind, ParseError};
use crate::host::Host;
use crate::scheme::scheme_len;

/// For a `text` that was refused as a host, with or without a port.
#[cold]
pub(crate) fn diagnose(text: &str) -> Option<ParseError> {
    let end = text.find(['/', '\\', '?', '#']).unwrap_or(text.len());
    let (kind, offset) = if text[scheme_len(text.as_bytes())..].starts_with("://") {
        (ErrorKind::UnexpectedScheme, 0)
    } else if text[..end].contains('@') {
        (ErrorKind::UnexpectedCredentials, 0)
    } else if is_bare_ipv6(&text[..end]) {
        (ErrorKind::Ipv6Unbracketed, 0)
    } else if end < text.len() {
        (ErrorKind::TrailingInput, end)
    } else {
        return None;
    };
    Some(ParseError::new(kind, offset))
}

/// For a `text` that was refused where no port is allowed.
#[cold]
pub(crate) fn diagnose_without_port(text: &str) -> Option<ParseError> {
    diagnose(text).or_else(|| {
        let host = text.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':')?;
        Host::parse(host).ok().map(|_| ParseError::new(ErrorKind::UnexpectedPort, host.len()))
    })
}

/// A zone or a port may follow the address.
fn is_bare_ipv6(text: &str) -> bool {
    let is_address = |text: &str| Host::parse(&format!("[{text}]")).is_ok();
    let before_suffix = text.split_once('%').or(text.rsplit_once(':'));
    is_address(text) || before_suffix.is_some_and(|(address, _)| is_address(address))
}
