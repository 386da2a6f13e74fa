//! The server of a UNC path. A URL has it as its
//! [host](https://www.rfc-editor.org/rfc/rfc8089#appendix-E.3.1), or else
//! [in its path](https://www.rfc-editor.org/rfc/rfc8089#appendix-E.3.2), after an empty segment.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use super::names::RESERVED_CHARACTERS;
use crate::host::Host;
use crate::idna::{self, domain};
use crate::url::Url;
use crate::validation::is_valid_url_string;

/// Whether a UNC path can have this server: a name, and for WebDAV also `@SSL`, `@PORT` or both.
#[inline]
pub(super) fn is_server(server: &str) -> bool {
    let mut pieces = server.split('@').peekable();
    let name = pieces.next().unwrap_or_default();
    pieces.next_if(|piece| piece.eq_ignore_ascii_case("SSL"));
    pieces.next_if(|piece| piece.parse::<u16>().is_ok());
    // The server `.` leads to the devices.
    let is_only_dots = |name: &str| name.bytes().all(|byte| byte == b'.');
    // After `;` Windows reads the name of a network driver, as in `\\;LanmanRedirector\server\pipe`.
    // The real server and share would come later, where they are not checked.
    pieces.next().is_none()
        && idna::to_ascii(name).is_ok_and(|ascii| !is_only_dots(&ascii) && !ascii.starts_with(';'))
        && !name.bytes().any(|byte| RESERVED_CHARACTERS.contains(byte))
}

/// The host of a `file:` URL for this server. It is `None` if the server has to go in the path,
/// because the host would be dropped, would not be valid, or would stand for another server, as
/// `2016` does for `0.0.7.224`.
#[inline]
pub(super) fn to_host(server: &str) -> Option<String> {
    let url = Url::parse(&format!("file://{server}/")).ok().filter(Url::has_host)?;
    let host = url.host_str()?;
    // A valid host has no `$`, but editors and browsers all write the server of WSL as a host.
    let is_valid = is_valid_url_string(url.as_str(), crate::validation::NO_BASE) || host == "wsl$";
    (is_valid && differs_only_in_case(&from_host(url.host()?)?, server)).then(|| host.into())
}

/// Whether `server` is `lowercase` with some of its letters in upper case.
fn differs_only_in_case(lowercase: &str, server: &str) -> bool {
    let is_same = |(lower, c): (char, char)| lower == c || lower.to_uppercase().eq([c]);
    lowercase.chars().count() == server.chars().count()
        && lowercase.chars().zip(server.chars()).all(is_same)
}

/// The server that the host of a `file:` URL stands for.
#[inline]
pub(super) fn from_host(host: Host<&str>) -> Option<Cow<'_, str>> {
    match host {
        Host::Domain(name) => Some(domain::to_unicode(name)).filter(|name| is_server(name)),
        // A UNC path cannot have colons, so Windows spells an IPv6 address with hyphens, under
        // `ipv6-literal.net`. A zero keeps that label from starting or ending with a hyphen.
        Host::Ipv6(_) => {
            let padded = host.to_string().replace("[:", "[0:").replace(":]", ":0]");
            let label = padded.trim_matches(['[', ']']).replace(':', "-");
            Some((label + ".ipv6-literal.net").into())
        }
        _ => Some(host.to_string().into()),
    }
}

/// The server that a decoded segment stands for. Only an address in brackets is read as a host.
#[inline]
pub(super) fn from_segment(segment: &[u8]) -> Option<String> {
    let server = str::from_utf8(segment).ok()?;
    if server.starts_with('[') {
        let Host::Ipv6(address) = Host::parse(server).ok()? else { return None };
        return from_host(Host::Ipv6(address)).map(String::from);
    }
    is_server(server).then(|| server.into())
}
