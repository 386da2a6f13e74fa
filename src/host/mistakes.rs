//! Recognizes what people give by mistake where a host is wanted, such as a whole URL. Nothing here
//! decides whether a host is refused: it only finds a more useful error than the parser's.

use alloc::format;

use super::Host;
use crate::error::limit::MAX_INTERNATIONAL_DOMAIN;
use crate::error::{ErrorKind, ParseError};
use crate::scan::{self, ByteSet};
use crate::syntax::scheme::scheme_len;

/// Names the mistake in a `text` that was refused as a host with an optional port.
#[cold]
pub(crate) fn diagnose(text: &str) -> Option<ParseError> {
    // The checks below copy the text. One this long is no slip of the keyboard, so skip them.
    if text.len() > MAX_INTERNATIONAL_DOMAIN {
        return None;
    }
    let end = text.find(['/', '\\', '?', '#']).unwrap_or(text.len());
    let (kind, offset) = if text[scheme_len(text.as_bytes())..].starts_with("://") {
        (ErrorKind::UnexpectedScheme, 0)
    } else if text[..end].contains('@') {
        (ErrorKind::UnexpectedCredentials, 0)
    } else if is_unbracketed_ipv6(&text[..end]) {
        (ErrorKind::Ipv6Unbracketed, 0)
    } else if end < text.len() {
        (ErrorKind::TrailingInput, end)
    } else {
        return None;
    };
    Some(ParseError::new(kind, offset))
}

/// Like [`diagnose`], where a port is a mistake too.
#[cold]
pub(crate) fn diagnose_without_port(text: &str) -> Option<ParseError> {
    diagnose(text).or_else(|| {
        let host = text.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':')?;
        Host::parse(host).ok().map(|_| ParseError::new(ErrorKind::UnexpectedPort, host.len()))
    })
}

/// Whether `text` is an IPv6 address with no brackets, perhaps with a zone or a port after it.
pub(crate) fn is_unbracketed_ipv6(text: &str) -> bool {
    /// More than the longest address with a zone and a port.
    const LONGEST: usize = 100;
    if text.len() > LONGEST
        || text.starts_with('[')
        || scan::count(text.as_bytes(), 0, const { &ByteSet::of(b":") }) < 2
    {
        return false;
    }
    let is_address = |text: &str| Host::parse(&format!("[{text}]")).is_ok();
    let before_suffix = text.split_once('%').or(text.rsplit_once(':'));
    is_address(text) || before_suffix.is_some_and(|(address, _)| is_address(address))
}
