//! Reads a scheme, credentials and a host that need no more than lower-casing, so that no state has to.

use super::{HttpHost, is_plain_domain};
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Backend, ByteSet};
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

    /// Reads as much as it can of a scheme and an authority.
    #[inline(always)]
    pub(in crate::parser) fn of(input: &str) -> Self {
        scan::with_backend!(|backend, input: &str| -> Start {
            Start::unchecked(backend, input, HttpHost::NONE).checked()
        })
    }

    /// Gives up what has been read if it has an IPv6 address, so that the machine reads that.
    #[inline(always)]
    pub(super) fn checked(self) -> Self {
        if self.layout.host_kind() == Some(HostKind::Ipv6) { Self::nothing() } else { self }
    }

    /// Like [`Self::of`], but takes any text in brackets for an IPv6 address, which the caller must parse. The part
    /// of the host that is `known` is not scanned again.
    #[inline(always)]
    pub(super) fn unchecked(backend: impl Backend, input: &str, known: HttpHost) -> Self {
        let (bytes, mut this) = (input.as_bytes(), Self::nothing());
        if known.start > 0 {
            this.layout.set_scheme_kind(known.scheme());
            this.layout.end_part(Part::Scheme, known.start as usize - "//".len());
            let host = known.start as usize..known.end as usize;
            if is_plain_domain(bytes, host.clone()) {
                this.layout.end_part(Part::Username, host.start);
                return this.with_host(HostKind::Domain, host.start, host.end, State::PathStart);
            } else if bytes.get(host.end).is_some_and(|byte| !byte.is_ascii()) {
                return Self {
                    state: State::SpecialAuthorityIgnoreSlashes,
                    position: host.start,
                    ..this
                };
            }
        } else {
            let (name, rest) =
                bytes.split_at(scan::find_on(backend, bytes, 0, scheme::NOT_CHARACTERS));
            if !bytes.first().is_some_and(u8::is_ascii_alphabetic) || !rest.starts_with(b":") {
                return Self { state: State::NoScheme, ..this };
            }
            this.has_capitals = name.iter().any(u8::is_ascii_uppercase);
            let kind = if this.has_capitals {
                SchemeKind::of_any_case(name)
            } else {
                SchemeKind::of(name)
            };
            this.layout.set_scheme_kind(kind);
            this.layout.end_part(Part::Scheme, name.len() + ":".len());
            match (kind, rest) {
                (SchemeKind::File, [_, b'/', b'/', b'/', ..]) => {
                    return this.with_host(
                        HostKind::Empty,
                        "file://".len(),
                        "file://".len(),
                        State::PathStart,
                    );
                }
                (SchemeKind::File, _) => return Self::nothing(),
                (_, [_, b'/', b'/', ..]) => {}
                (SchemeKind::NotSpecial, _) if !rest.starts_with(b":/") => {
                    return Self {
                        state: State::OpaquePath,
                        position: name.len() + ":".len(),
                        ..this
                    };
                }
                _ => return Self::nothing(),
            }
        }
        this.read_authority(backend, bytes, known)
    }

    /// Goes on after `://`. It takes all of the authority up to its port, or else none of it.
    #[inline(always)]
    fn read_authority(mut self, backend: impl Backend, bytes: &[u8], known: HttpHost) -> Self {
        let (scheme, start) =
            (self.layout.scheme_kind(), self.layout.start(Part::Username) + "//".len());
        let state = if scheme.is_special() {
            State::SpecialAuthorityIgnoreSlashes
        } else {
            State::Authority
        };
        let none_of_it = Self { state, position: start, ..self };
        self.layout.end_part(Part::Username, start);

        // The first turn tries for a host at once. The second, if there is one, tries again after credentials.
        let (mut host_start, mut scanned) = (start, start.max(known.end as usize));
        loop {
            let mut end = scan::find_on(backend, bytes, scanned, domain::NOT_CANONICAL);
            let has_capitals =
                scheme.is_special() && bytes.get(end).is_some_and(u8::is_ascii_uppercase);
            if has_capitals {
                end = scan::find(bytes, end, domain::NEEDS_MORE_THAN_LOWERCASING);
            } else if end == host_start && bytes.get(end) == Some(&b'[') {
                // With no `]`, the host stays empty here, and the machine goes on from the authority.
                let bracket = scan::find(bytes, end, const { &ByteSet::of(b"]") });
                end = if bracket < bytes.len() { bracket + "]".len() } else { end };
            }
            self.has_capitals = none_of_it.has_capitals | has_capitals;
            let (host, rest) = bytes[host_start..].split_at(end - host_start);
            match kind_of_whole_host(scheme, host, rest) {
                // Lower-casing the start of the input would change the credentials too.
                Some(_) if self.has_capitals && host_start > start => return none_of_it,
                Some(kind) => {
                    let state = if rest.starts_with(b":") { State::Port } else { State::PathStart };
                    return self.with_host(kind, host_start, end, state);
                }
                None if host_start > start => return none_of_it,
                None => {}
            }
            let Some((username_end, at_sign)) = canonical_credentials(bytes, start) else {
                return none_of_it;
            };
            self.layout.end_part(Part::Username, username_end);
            (host_start, scanned) = (at_sign + 1, at_sign + 1);
        }
    }

    #[inline(always)]
    fn with_host(mut self, kind: HostKind, start: usize, end: usize, state: State) -> Self {
        self.layout.set_host_kind(Some(kind));
        self.layout
            .end_part(if kind == HostKind::Empty { Part::Username } else { Part::Password }, start);
        self.layout.end_part(Part::Host, end);
        Self { state, position: end + usize::from(state == State::Port), ..self }
    }
}

/// The end of the username and the offset of the `@`, if credentials with nothing to encode or drop begin at `start`.
#[inline(always)]
fn canonical_credentials(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    let username_end = scan::find(bytes, start, &sets::USERINFO.members);
    let (last_start, end) = match bytes.get(username_end)? {
        b':' => (username_end + 1, scan::find(bytes, username_end + 1, &sets::USERINFO.members)),
        _ => (start, username_end),
    };
    (end > last_start && bytes.get(end) == Some(&b'@')).then_some((username_end, end))
}

/// The kind of `host`, if the host parser would at most lower-case it, and if at most a port follows it
/// in the authority. Anything in brackets counts as an IPv6 address. `rest` is all the input after `host`.
#[inline(always)]
fn kind_of_whole_host(scheme: SchemeKind, host: &[u8], rest: &[u8]) -> Option<HostKind> {
    // Digits after a colon can also start a password, so the authority has to end with them.
    let after_port = rest.strip_prefix(b":").map_or(rest, |port| &port[leading_port(port).0..]);
    if host.is_empty() || !matches!(after_port, [] | [b'/' | b'?' | b'#', ..]) {
        None
    } else if host[0] == b'[' {
        Some(HostKind::Ipv6)
    } else if !scheme.is_special() {
        Some(HostKind::Opaque)
    } else if host.last_chunk().is_some_and(|last| !ipv4::may_end_in_a_number(last)) {
        Some(HostKind::Domain)
    } else {
        ipv4::is_canonical(host).then_some(HostKind::Ipv4)
    }
}
