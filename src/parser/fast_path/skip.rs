//! Skips the start of an input that the machine would only copy.

use super::absolute::http_scheme_before;
use crate::base::state::State;
use crate::host::{HostKind, domain, ipv4};
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Link};
use crate::syntax::port::leading_port;
use crate::syntax::scheme::{SchemeKind, lower_case_scheme_len};

/// Skips a lower-case scheme that two slashes follow, and then a canonical host with no credentials
/// before it. Describes them in `layout`, and gives the state and the offset for the machine.
#[inline(always)]
pub(in crate::parser) fn skip(
    text: &str,
    link: &Link,
    layout: &mut LayoutBuilder,
) -> (State, usize) {
    let bytes = text.as_bytes();
    let (scheme, host) = if link.host.start > 0 {
        (http_scheme_before(link.host.start), link.host.clone())
    } else {
        let (scheme, rest) = bytes.split_at(lower_case_scheme_len(bytes));
        let (kind, start) = (SchemeKind::of(scheme), scheme.len() + "://".len());
        if scheme.is_empty() || !rest.starts_with(b"://") || kind.is_file() {
            return (State::SchemeStart, 0);
        }
        (kind, start..scan::find(bytes, start, domain::NOT_CANONICAL))
    };
    layout.set_scheme_kind(scheme);
    layout.end_part(Part::Scheme, host.start - "//".len());

    let (name, rest) = bytes[..].split_at(host.end);
    let name = &name[host.start..];
    // Digits after a colon can also start a password, so the authority has to end with them.
    let (state, position, rest) = match rest {
        [b':', port @ ..] => (State::Port, host.end + 1, &port[leading_port(port).0..]),
        _ => (State::PathStart, host.end, rest),
    };
    let kind = match rest {
        [] | [b'/' | b'?' | b'#', ..] if !name.is_empty() => match scheme {
            SchemeKind::NotSpecial => Some(HostKind::Opaque),
            _ if ipv4::is_canonical(name) => Some(HostKind::Ipv4),
            _ => (!ipv4::ends_in_a_number(name)).then_some(HostKind::Domain),
        },
        _ => None,
    };
    if kind.is_none() {
        let state = if scheme.is_special() {
            State::SpecialAuthorityIgnoreSlashes
        } else {
            State::Authority
        };
        return (state, host.start);
    }
    layout.set_host_kind(kind);
    layout.end_part(Part::Username, host.start);
    layout.end_part(Part::Host, host.end);
    (state, position)
}
