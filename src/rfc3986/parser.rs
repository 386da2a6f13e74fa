//! Cuts a reference at its delimiters, and checks the parts from left to right.

use core::net::Ipv6Addr;

use super::characters::{self, first_disallowed};
use super::reference::{Authority, Host, UriRef};
use super::{Error, ErrorKind};
use crate::scan::ByteSet;
use crate::syntax::scheme::scheme_len;

pub(super) const ZONE_DELIMITER: &str = "%25";

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    pub(super) input: &'a str,
    pub(super) allows_zone: bool,
}

impl<'a> Parser<'a> {
    /// [`URI-reference`](https://www.rfc-editor.org/rfc/rfc3986#section-4.1).
    #[inline]
    pub(super) fn reference(self) -> Result<UriRef<'a>, Error> {
        let (rest, fragment) = split_off(self.input, '#');
        let (rest, query) = split_off(rest, '?');
        let (scheme, rest) = match rest.split_once(':') {
            Some((scheme, rest)) if !scheme.contains('/') => (Some(self.scheme(scheme)?), rest),
            _ => (None, rest),
        };
        let (authority, path) = match rest.strip_prefix("//") {
            Some(rest) => {
                let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
                (Some(self.authority(authority)?), path)
            }
            None => (None, rest),
        };
        self.check(path, characters::PATH)?;
        for part in [query, fragment].into_iter().flatten() {
            self.check(part, characters::QUERY_OR_FRAGMENT)?;
        }
        Ok(UriRef { text: self.input, scheme, authority, path, query, fragment })
    }

    /// Checks the text before the first colon. It has to be a scheme, because a relative path may
    /// have no colon in its first segment.
    fn scheme(self, text: &'a str) -> Result<&'a str, Error> {
        match scheme_len(text.as_bytes()) {
            length if length == text.len() && length > 0 => Ok(text),
            length => Err(self.error(ErrorKind::InvalidScheme, &text[length..])),
        }
    }

    /// [`authority`](https://www.rfc-editor.org/rfc/rfc3986#section-3.2).
    #[inline]
    fn authority(self, text: &'a str) -> Result<Authority<'a>, Error> {
        let (userinfo, rest) = match text.rsplit_once('@') {
            Some((userinfo, rest)) => (Some(self.check(userinfo, characters::USERINFO)?), rest),
            None => (None, text),
        };
        let (host_text, host, zone) = if let Some(inside) = rest.strip_prefix('[') {
            let (literal, _) =
                inside.split_once(']').ok_or(self.error(ErrorKind::InvalidIpLiteral, rest))?;
            let (host, zone) = self.ip_literal(literal)?;
            (&rest[..literal.len() + "[]".len()], host, zone)
        } else {
            let name = self.check(split_off(rest, ':').0, characters::REG_NAME)?;
            // The IPv4 syntax of `core::net` is the RFC's: four decimal parts, no leading zeros.
            (name, name.parse().map_or(Host::RegisteredName(name), Host::Ipv4), None)
        };

        let after_host = &rest[host_text.len()..];
        let port = after_host.strip_prefix(':');
        match port.map_or(after_host, |port| port.trim_start_matches(|c: char| c.is_ascii_digit()))
        {
            "" => Ok(Authority { text, userinfo, host_text, host, zone, port }),
            unexpected => Err(self.error(ErrorKind::InvalidPort, unexpected)),
        }
    }

    /// What is between the brackets of an
    /// [`IP-literal`](https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2), and its zone.
    #[inline]
    fn ip_literal(self, text: &'a str) -> Result<(Host<'a>, Option<&'a str>), Error> {
        let invalid = self.error(ErrorKind::InvalidIpLiteral, text);
        if let Some(future) = text.strip_prefix(['v', 'V']) {
            let (version, address) = future.split_once('.').ok_or(invalid)?;
            let is_valid = !version.is_empty()
                && !address.is_empty()
                && version.bytes().all(|byte| byte.is_ascii_hexdigit())
                && address.bytes().all(|byte| characters::IPV_FUTURE.contains(byte));
            return is_valid.then_some((Host::IpvFuture { version, address }, None)).ok_or(invalid);
        }
        let (address, zone) = text.split_at(text.find('%').unwrap_or(text.len()));
        let address = address.parse().map_err(|_| invalid)?;
        let zone = if zone.is_empty() { None } else { Some(self.zone(zone, address)?) };
        Ok((Host::Ipv6(address), zone))
    }

    /// [`"%25" ZoneID`](https://www.rfc-editor.org/rfc/rfc6874#section-2).
    #[inline]
    fn zone(self, text: &'a str, address: Ipv6Addr) -> Result<&'a str, Error> {
        if !self.allows_zone {
            return Err(self.error(ErrorKind::UnexpectedZone, text));
        }
        let zone = text.strip_prefix(ZONE_DELIMITER).filter(|zone| !zone.is_empty());
        let zone = zone.ok_or(self.error(ErrorKind::InvalidZone, text))?;
        self.check(zone, characters::UNRESERVED)
            .map_err(|error| ErrorKind::InvalidZone.at(error.offset()))?;
        if !can_have_zone(address) {
            return Err(self.error(ErrorKind::ZoneOnUnscopedAddress, text));
        }
        Ok(zone)
    }

    fn check(self, part: &'a str, allowed: &ByteSet) -> Result<&'a str, Error> {
        match first_disallowed(part, allowed).map(|at| &part[at..]) {
            None => Ok(part),
            Some(rest) if rest.starts_with('%') => Err(self.error(ErrorKind::InvalidEscape, rest)),
            Some(rest) => Err(self.error(ErrorKind::InvalidCharacter, rest)),
        }
    }

    fn error(self, kind: ErrorKind, place: &str) -> Error {
        kind.at(offset_in(self.input, place))
    }
}

/// RFC 6874 [allows](https://www.rfc-editor.org/rfc/rfc6874#section-4) a zone only where it has a
/// well-defined use: with a link-local address, or a multicast one whose scope is less than global.
fn can_have_zone(address: Ipv6Addr) -> bool {
    // https://www.rfc-editor.org/rfc/rfc4291#section-2.7
    let multicast_scope = address.octets()[1] & 0xF;
    address.is_unicast_link_local() || (address.is_multicast() && matches!(multicast_scope, 1..0xE))
}

/// Where `part`, which is a slice of `text`, starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn split_off(text: &str, delimiter: char) -> (&str, Option<&str>) {
    text.split_once(delimiter).map_or((text, None), |(before, after)| (before, Some(after)))
}
