//! The host of a URL of any scheme, as a program that connects to it would read it.

use alloc::borrow::Cow;
use alloc::string::String;
use core::net::Ipv4Addr;

use crate::host::Host;
use crate::percent::decode_utf8_lossy;

pub(crate) struct ResolverView<'a> {
    /// A name is in lower case. It is opaque only if it is no domain, as the path of a socket is.
    pub(crate) host: Host<Cow<'a, str>>,
    /// Whether some text follows `host` that only some resolvers ignore.
    #[cfg_attr(not(any(feature = "psl", feature = "policy")), allow(dead_code))]
    pub(crate) is_cut_short: bool,
}

/// The address that an opaque host is to a client which takes no number for octal, as Java does.
pub(crate) fn decimal_address(opaque_host: &str) -> Option<Ipv4Addr> {
    if opaque_host.parse::<Ipv4Addr>().is_ok() || is_plain_name(opaque_host) {
        return opaque_host.parse().ok();
    }
    let decoded = decode_utf8_lossy(opaque_host);
    let parts = up_to_where_resolvers_stop(&decoded).split('.').map(|part| {
        let zeros =
            part.as_bytes().windows(2).take_while(|pair| matches!(pair, [b'0', b'0'..=b'9']));
        &part[zeros.count()..]
    });
    let mut text = String::new();
    parts.for_each(|part| text.extend([part, "."]));
    match Host::parse(text.strip_suffix('.')?) {
        Ok(Host::Ipv4(address)) => Some(address),
        _ => None,
    }
}

/// Whether `name` is a domain in lower case that no client takes for an address.
pub(crate) fn is_plain_name(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.'))
        && name
            .rsplit('.')
            .next()
            .is_some_and(|last| last.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// A C string ends at a NUL, `inet_aton` stops at white space, and `%` starts a zone.
fn up_to_where_resolvers_stop(decoded: &str) -> &str {
    let is_space = |c| matches!(c, ' ' | '\t'..='\r');
    let trimmed = decoded.trim_start_matches(is_space);
    trimmed.split(|c| is_space(c) || c == '\0' || c == '%').next().unwrap_or("")
}

impl<'a> ResolverView<'a> {
    #[inline(never)]
    pub(crate) fn of(host: Host<&'a str>) -> Self {
        // The common opaque hosts need no copy.
        let host = match host {
            Host::Opaque(name) if is_plain_name(name) => Host::Domain(name),
            Host::Opaque(name) => name.parse().map_or(host, Host::Ipv4),
            _ => host,
        };
        let Host::Opaque(encoded) = host else {
            return Self { host: host.map(Cow::Borrowed), is_cut_short: false };
        };
        let decoded = decode_utf8_lossy(encoded);
        let name = up_to_where_resolvers_stop(&decoded);
        let host = if name.contains(':') {
            Host::parse(&["[", name.trim_matches(['[', ']']), "]"].concat())
        } else {
            Host::parse(name)
        };
        let host = host.unwrap_or_else(|_| Host::Opaque(encoded.to_ascii_lowercase()));
        Self { host: host.map(Cow::Owned), is_cut_short: name.len() < decoded.len() }
    }
}
