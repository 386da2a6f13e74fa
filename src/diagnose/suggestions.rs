//! The whole URL that was probably meant, where a mistake is a known one. Each suggestion is a URL's
//! serialization, and has no secret in it.

use alloc::string::String;
use core::ops::Range;

use super::hints::{has_secrets, is_repository_path, origin_with_https};
use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::parser::causes::scheme::split_scp_address;
use crate::parser::{self, Causes, Context};

#[inline]
pub(super) fn for_failure(error: ParseError, input: &str) -> Option<String> {
    let at_fault = &input[error.range()?];
    match (error.rule(), error.kind()) {
        (Rule::Unknown, ErrorKind::MissingSchemeNonRelativeUrl) => with_https(at_fault),
        (Rule::Ipv6WithoutBrackets, ErrorKind::MissingSchemeNonRelativeUrl) => {
            serialized(&["https://[", at_fault, "]"])
        }
        (Rule::RelativeWithoutBase, _) => with_https(at_fault.strip_prefix("//")?),
        (Rule::WindowsShare, _) => for_windows_path(at_fault),
        (Rule::ScpAddress, _) => {
            let (authority, path) = split_scp_address(at_fault)?;
            with_ssh(authority, path)
        }
        (rule, _) => without_slip(rule, input, error.range()?),
    }
}

/// `text` without the slip at `range`, which breaks `rule`.
pub(super) fn without_slip(rule: Rule, text: &str, range: Range<usize>) -> Option<String> {
    const CLOSERS: [char; 13] = ['"', '\'', '`', '>', '“', '”', '’', '»', '」', ')', ']', '}', '‘'];
    let (before, after) = (&text[..range.start], text[range.end..].trim_ascii_end());
    match rule {
        Rule::Quoted => serialized(&[after.strip_suffix(CLOSERS).unwrap_or(after)]),
        Rule::InvisibleBeforeScheme => serialized(&[after]),
        // A space may end the URL, and only the author knows.
        Rule::TextBeforeScheme if !after.contains(' ') => serialized(&[after]),
        Rule::SchemeEmpty => serialized(&["https", after]),
        Rule::ColonMissing | Rule::InPlaceOfColon => serialized(&[before, ":", after]),
        Rule::ScpColonInUrl => serialized(&[before, "/", text[range.start..].strip_prefix(':')?]),
        Rule::Ipv6WithoutBrackets => serialized(&[before, "[", &text[range], "]", after]),
        _ => None,
    }
}

pub(super) fn with_https(text: &str) -> Option<String> {
    origin_with_https(text).and_then(|_| serialized(&["https://", text]))
}

pub(super) fn with_ssh(authority: &str, path: &str) -> Option<String> {
    serialized(&["ssh://", authority, "/", path.trim_start_matches('/')])
        .filter(|_| is_repository_path(path))
}

pub(super) fn for_windows_path(path: &str) -> Option<String> {
    // In a URL, these characters would not be part of a name.
    serialized(&["file:", path]).filter(|_| !path.contains(['%', '?', '#']))
}

/// The URL that these pieces spell, unless it does not parse or has a secret.
pub(crate) fn serialized(pieces: &[&str]) -> Option<String> {
    let text = pieces.concat();
    let url = parser::parse_compactly(&text, &Context::NONE, Causes::NONE).ok()?;
    let href = url.view().as_str();
    (!has_secrets(&text) && !has_secrets(href)).then(|| href.into())
}
