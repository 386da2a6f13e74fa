//! Reads a scheme and a host that need no more than lower-casing, so that no state has to.

use super::HttpHost;
use crate::host::{HostKind, domain, ipv4};
use crate::record::{LayoutBuilder, Part};
use crate::scan;
use crate::state::State;
use crate::syntax::port::leading_port;
use crate::syntax::scheme::{self, SchemeKind};

/// The start of a URL as far as it has been read, and where the parse goes on.
#[derive(Clone, Copy)]
pub(in crate::parser) struct Start {
    /// The parts that have been read. Their text is the start of the input in lower case, so their
    /// offsets hold for both the input and the URL.
    pub(in crate::parser) layout: LayoutBuilder,
    pub(in crate::parser) has_capitals: bool,
    pub(in crate::parser) state: State,
    pub(in crate::parser) position: usize,
}

impl Start {
    #[inline(always)]
    pub(in crate::parser) fn nothing() -> Self {
        Self {
            layout: LayoutBuilder::default(),
            has_capitals: false,
            state: State::SchemeStart,
            position: 0,
        }
    }

    /// Reads as much as it can of a scheme, `://` and a host with no credentials before it. The part of
    /// the host that is `known` is not scanned again.
    #[inline(always)]
    pub(in crate::parser) fn of(input: &str, known: HttpHost) -> Self {
        let (bytes, mut this) = (input.as_bytes(), Self::nothing());
        let (scheme, host_start, mut host_end) = if known.start > 0 {
            (known.scheme(), known.start as usize, known.end as usize)
        } else {
            let (name, rest) = bytes.split_at(scan::find(bytes, 0, scheme::NOT_CHARACTERS));
            if !bytes.first().is_some_and(u8::is_ascii_alphabetic) || !rest.starts_with(b":") {
                return Self { state: State::NoScheme, ..this };
            } else if !rest.starts_with(b"://") {
                return this;
            }
            let (scheme, host_start) = (SchemeKind::of_any_case(name), name.len() + "://".len());
            if scheme.is_file() {
                return this;
            }
            this.has_capitals = name.iter().any(u8::is_ascii_uppercase);
            (scheme, host_start, scan::find(bytes, host_start, domain::NOT_CANONICAL))
        };
        this.layout.set_scheme_kind(scheme);
        this.layout.end_part(Part::Scheme, host_start - "//".len());

        let host_has_capitals =
            scheme.is_special() && bytes.get(host_end).is_some_and(u8::is_ascii_uppercase);
        if host_has_capitals {
            host_end = scan::find(bytes, host_end, domain::NEEDS_MORE_THAN_LOWERCASING);
        }
        let (host, rest) = bytes[host_start..].split_at(host_end - host_start);
        let Some(kind) = kind_of_whole_host(scheme, host, rest) else {
            let state = if scheme.is_special() {
                State::SpecialAuthorityIgnoreSlashes
            } else {
                State::Authority
            };
            return Self { state, position: host_start, ..this };
        };
        this.has_capitals |= host_has_capitals;
        this.layout.set_host_kind(Some(kind));
        this.layout.end_part(Part::Username, host_start);
        this.layout.end_part(Part::Host, host_end);
        match rest {
            [b':', ..] => Self { state: State::Port, position: host_end + 1, ..this },
            _ => Self { state: State::PathStart, position: host_end, ..this },
        }
    }
}

/// The kind of `host`, if the host parser would at most lower-case it, and if at most a port follows it
/// in the authority. `rest` is all the input after `host`.
#[inline(always)]
fn kind_of_whole_host(scheme: SchemeKind, host: &[u8], rest: &[u8]) -> Option<HostKind> {
    // Digits after a colon can also start a password, so the authority has to end with them.
    let after_port = rest.strip_prefix(b":").map_or(rest, |port| &port[leading_port(port).0..]);
    if host.is_empty() || !matches!(after_port, [] | [b'/' | b'?' | b'#', ..]) {
        None
    } else if !scheme.is_special() {
        Some(HostKind::Opaque)
    } else if host.last_chunk().is_some_and(|last| !ipv4::may_end_in_a_number(last)) {
        Some(HostKind::Domain)
    } else {
        ipv4::is_canonical(host).then_some(HostKind::Ipv4)
    }
}
