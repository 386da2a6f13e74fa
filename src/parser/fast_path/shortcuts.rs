//! Two shortcuts that the machine takes when nothing observes it. Each does the work of several states.

use super::{HttpHost, NOT_PLAIN};
use crate::base::observer::Observer;
use crate::base::state::State;
use crate::host::{HostKind, domain, ipv4};
use crate::parser::machine::Machine;
use crate::record::Part;
use crate::scan;
use crate::syntax::port::leading_port;
use crate::syntax::scheme::{SchemeKind, scheme_len};

impl<O: Observer> Machine<'_, O> {
    /// Consumes a scheme that two slashes follow, and then a host with no credentials before it, as
    /// far as they need no more than lower-casing. Gives the state that comes next.
    #[inline(always)]
    pub(in crate::parser) fn skip_scheme_and_host(&mut self, known: HttpHost) -> State {
        let bytes = self.bytes();
        let (scheme, start, mut end, mut has_capitals);
        if known.start > 0 {
            (scheme, start, end, has_capitals) =
                (known.scheme(), known.start as usize, known.end as usize, false);
        } else {
            let (name, rest) = bytes.split_at(scheme_len(bytes));
            if name.is_empty() || !rest.starts_with(b"://") {
                return State::SchemeStart;
            }
            (scheme, start) = (SchemeKind::of_any_case(name), name.len() + "://".len());
            if scheme.is_file() {
                return State::SchemeStart;
            }
            has_capitals = name.iter().any(u8::is_ascii_uppercase);
            end = scan::find(bytes, start, domain::NOT_CANONICAL);
        }
        if scheme.is_special() && bytes.get(end).is_some_and(u8::is_ascii_uppercase) {
            (end, has_capitals) =
                (scan::find(bytes, end, domain::NEEDS_MORE_THAN_LOWERCASING), true);
        }
        self.layout.set_scheme_kind(scheme);
        self.layout.end_part(Part::Scheme, start - "//".len());

        let (written, next) =
            if let Some(kind) = kind_of_whole_host(scheme, &bytes[start..end], &bytes[end..]) {
                self.layout.set_host_kind(Some(kind));
                self.layout.end_part(Part::Username, start);
                self.layout.end_part(Part::Host, end);
                self.position = end;
                (end, if self.eat(b":") { State::Port } else { State::PathStart })
            } else {
                self.position = start;
                (
                    start - "//".len(),
                    if scheme.is_special() {
                        State::SpecialAuthorityIgnoreSlashes
                    } else {
                        State::Authority
                    },
                )
            };
        if has_capitals {
            self.out.push_lowercase(&self.input[..written]);
        } else {
            self.out.start_with_source(written);
        }
        next
    }

    /// In the path start state, copies the rest of the input if it has nothing to encode or resolve.
    #[inline(always)]
    pub(in crate::parser) fn copy_rest_if_plain(&mut self) -> bool {
        let rest = &self.input[self.position..];
        // A `file:` URL may have a drive letter to normalize, and an encoder may change even ASCII.
        if self.layout.scheme_kind().is_file() || self.context.encoder.is_some() {
            return false;
        }
        let Some(ends) = scan::find_ends_if_plain(rest.as_bytes(), NOT_PLAIN) else { return false };
        if self.is_special() && ends.path == 0 {
            self.out.push(b'/');
        }
        self.layout.end_part(Part::Path, self.out.len() + ends.path);
        self.layout.end_part(Part::Query, self.out.len() + ends.query);
        self.out.push_str(rest);
        true
    }
}

/// The kind of host that `name` is, if only a port can come `after` it in its authority, and if the
/// host parser would at most lower-case it.
#[inline(always)]
fn kind_of_whole_host(scheme: SchemeKind, name: &[u8], after: &[u8]) -> Option<HostKind> {
    // Digits after a colon can also start a password, so the authority has to end with them.
    let after_port = after.strip_prefix(b":").map_or(after, |port| &port[leading_port(port).0..]);
    if name.is_empty() || !matches!(after_port, [] | [b'/' | b'?' | b'#', ..]) {
        None
    } else if !scheme.is_special() {
        Some(HostKind::Opaque)
    } else if ipv4::is_canonical(name) {
        Some(HostKind::Ipv4)
    } else {
        (!ipv4::ends_in_a_number(name)).then_some(HostKind::Domain)
    }
}
