//! Hints that spell out what to write, from the input's own text. None quotes a secret, or
//! anything but visible ASCII.

use alloc::format;
use alloc::string::String;

use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::host::{Host, HostKind};
use crate::parser::causes::scheme::split_scp_address;
use crate::record::Part;
use crate::secrets::find_secrets;
use crate::url::Url;

/// A hint has to fit on a line.
const LONGEST_QUOTE: usize = 80;

/// A hint that is better than the one that `error` has without its input.
#[inline]
pub(super) fn for_failure(error: ParseError, input: &str) -> Option<String> {
    let at_fault = &input[error.range()?];
    match (error.rule(), error.kind()) {
        (Rule::Unknown, ErrorKind::MissingSchemeNonRelativeUrl) => with_https(at_fault),
        (Rule::RelativeWithoutBase, _) => with_https(at_fault.strip_prefix("//")?),
        (Rule::ScpAddress, _) => {
            let (authority, path) = split_scp_address(at_fault)?;
            with_ssh(authority, path)
        }
        (Rule::Ipv6WithoutBrackets, _) if !has_secrets(input) => with_brackets(at_fault),
        _ => None,
    }
}

/// Suggests `https://` if `text` starts with a plausible host.
#[inline]
pub(super) fn with_https(text: &str) -> Option<String> {
    let (origin, rest) = origin_with_https(text)?;
    let more = if matches!(rest, "" | "/") { "" } else { "/…" };
    (is_fit_to_quote(&origin) && !has_secrets(text)).then(|| format!("try {origin}{more}"))
}

/// If `text` starts with a plausible host, gives the `https:` origin with that host, and the rest of `text`.
pub(super) fn origin_with_https(text: &str) -> Option<(String, &str)> {
    let (authority, rest) = text.split_at(text.find(['/', '\\', '?', '#']).unwrap_or(text.len()));
    if authority.len() > 4 * LONGEST_QUOTE || authority.contains('@') || rest.starts_with("//") {
        return None;
    }
    let guess = ["https://", authority].concat();
    let guess = Url::parse(&guess).ok()?;
    let host = guess.view().part(Part::Host);
    let is_host_plausible = match guess.view().host_kind()? {
        HostKind::Domain => host.contains('.') || host == "localhost",
        // The parser reads even `12` and `1.5` as addresses, so only the full form counts.
        HostKind::Ipv4 => authority.starts_with(host),
        _ => true,
    };
    is_host_plausible.then(|| (guess.as_str().trim_end_matches('/').into(), rest))
}

/// Suggests the URL for `authority:path`, which is how `scp` and Git write an address.
#[inline]
pub(super) fn with_ssh(authority: &str, path: &str) -> Option<String> {
    let path = Some(path).filter(|path| is_repository_path(path))?.trim_start_matches('/');
    let path = Some(path).filter(|path| is_fit_to_quote(path))?;
    let url = format!("ssh://{authority}/{path}");
    (is_fit_to_quote(&url) && !has_secrets(&url)).then(|| format!("try {url}"))
}

/// What follows the colon of an `scp` address could be a password, unless it has the shape of a
/// repository's path.
pub(super) fn is_repository_path(path: &str) -> bool {
    !path.contains('@') && (path.contains('/') || path.ends_with(".git"))
}

fn with_brackets(text: &str) -> Option<String> {
    let bracketed = format!("[{text}]");
    // Otherwise the address has a zone or a port after it, and the general hint has to do.
    Host::parse(&bracketed).is_ok().then(|| format!("write `{bracketed}`"))
}

pub(super) fn is_fit_to_quote(text: &str) -> bool {
    text.len() < LONGEST_QUOTE && text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'`')
}

pub(crate) fn has_secrets(text: &str) -> bool {
    find_secrets(text).next().is_some()
}
