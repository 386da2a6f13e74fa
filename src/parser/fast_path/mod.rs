//! The fast path, which recognizes input that the state machine would do little more than copy.
//!
//! Most links are canonical from end to end, so finding their offsets is all there is to do. The
//! fast path never rejects anything: at the first byte that it is not sure of, it hands over to
//! the machine. For an absolute URL, it also says which state the machine would be in at that byte,
//! so that nothing is read twice.
//!
//! This file skips over each kind of component. The others put those steps together for an
//! [`absolute`] URL, a [`relative`] one, and one [`component`] that is given to a setter.

mod absolute;
mod component;
mod relative;

use alloc::string::String;

pub(super) use absolute::{ParseAbsolute, has_canonical_authority};
pub(super) use component::canonical_host_and_port;
pub(crate) use component::is_canonical_path;
pub(super) use relative::ParseWithBase;

use super::input;
use crate::base::state::State;
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Backend, ByteSet, kernels};
use crate::syntax::dot_segment::leading_dot_segment;
use crate::syntax::port::{is_default_port, leading_port};

/// Where the machine has to take over.
struct Handover {
    state: State,
    /// The offset of the first byte that `state` is to read.
    position: usize,
    /// How many bytes at the start of the input are also the start of the result.
    written: usize,
}

/// The offset at which a canonical component ends, or else the handover to the machine.
type SkipResult = Result<usize, Handover>;

#[inline(always)]
fn hand_over<T>(state: State, position: usize, written: usize) -> Result<T, Handover> {
    Err(Handover { state, position, written })
}

/// The bytes that end a path, or that the path state may not copy as they are.
const PATH_STOPS: &ByteSet = &sets::PATH.members.with(b"\\");

/// Each `skip_` method takes the offset at which its component starts.
///
/// Nearly every URL needs one scan for its host and one for all that follows. Those two call
/// [`kernels`], and so are inlined for the back end. The rarer scans call [`scan`], to keep the code
/// small.
struct FastPath<'a, B> {
    backend: B,
    bytes: &'a [u8],
    /// Describes the URL as far as it has been skipped.
    layout: LayoutBuilder,
    /// How many bytes come before `bytes` in the result, such as a prefix of the base.
    prefix_len: usize,
}

impl<'a, B: Backend> FastPath<'a, B> {
    #[inline(always)]
    fn new(backend: B, input: &'a str) -> Self {
        Self { backend, bytes: input.as_bytes(), layout: LayoutBuilder::default(), prefix_len: 0 }
    }

    /// Skips a lower-case ASCII name or an IPv4 address, and a port as the serializer writes it.
    /// Credentials and IPv6 addresses are left to the machine.
    #[inline(always)]
    fn skip_host_and_port(&mut self, at: usize) -> SkipResult {
        let scheme = self.layout.scheme_kind();
        let host_end = kernels::find(self.backend, self.bytes, at, domain::NOT_CANONICAL);
        let (mut end, mut port) = (host_end, None);
        if self.byte(host_end) == Some(b':') {
            let (length, number) = leading_port(&self.bytes[host_end + 1..]);
            (end, port) = (host_end + 1 + length, number);
        }
        if host_end == at || !matches!(self.byte(end), None | Some(b'/' | b'?' | b'#')) {
            let state = if scheme.is_special() {
                State::SpecialAuthorityIgnoreSlashes
            } else {
                State::Authority
            };
            // The authority state writes the `//` itself.
            return hand_over(state, at, at.saturating_sub("//".len()));
        }
        self.end_part(Part::Username, at);

        let host = &self.bytes[at..host_end];
        self.layout.set_host_kind(Some(if !scheme.is_special() {
            HostKind::Opaque
        } else if host[0].is_ascii_digit() && ipv4::is_canonical(host) {
            HostKind::Ipv4
        } else if ipv4::ends_in_a_number(host) {
            return hand_over(State::Host, at, at);
        } else {
            HostKind::Domain
        }));
        self.end_part(Part::Host, host_end);
        self.layout.set_port(None);
        if end > host_end {
            let starts_with_1_to_9 = matches!(self.byte(host_end + 1), Some(b'1'..=b'9'));
            if !starts_with_1_to_9 || port.is_none_or(|port| is_default_port(port, scheme)) {
                return hand_over(State::Port, host_end + 1, host_end);
            }
            self.layout.set_port(port);
            self.end_part(Part::Port, end);
        }
        Ok(end)
    }

    /// Skips to the end of the input from inside a path. `at` is at a slash, or at the start of a
    /// segment that is known not to be a dot segment.
    #[inline(always)]
    fn skip_path_query_and_fragment(&mut self, at: usize) -> SkipResult {
        // One scan settles the common case: no fragment, and nothing to encode or resolve.
        const NOT_PLAIN: &ByteSet = &input::MAY_BE_ENCODED.with(b"\\#");
        if let Some(path_end) =
            kernels::find_query_if_plain(self.backend, self.bytes, at, NOT_PLAIN)
        {
            self.end_part(Part::Path, path_end);
            self.end_part(Part::Query, self.bytes.len());
            return Ok(self.bytes.len());
        }
        let path_end = self.skip_path(at)?;
        self.skip_query_and_fragment(path_end)
    }

    #[inline(always)]
    fn skip_path(&mut self, at: usize) -> SkipResult {
        let mut end = at;
        loop {
            end = scan::find_in_path(self.bytes, end, PATH_STOPS);
            match self.byte(end) {
                None | Some(b'?' | b'#') => break,
                Some(b'/') if self.may_be_dot_segment(end + 1) => {
                    return hand_over(State::Path, end + 1, end);
                }
                Some(b'/') => end += 1,
                // A segment with a non-ASCII byte is no dot segment, so the machine can go on
                // from the middle of it.
                Some(0x80..) => return hand_over(State::Path, end, end),
                Some(_) => {
                    // The machine removes tabs and final spaces, which may turn this segment into
                    // a dot segment. So it has to read the segment from its start.
                    let slash =
                        self.bytes[..end].iter().rposition(|&byte| byte == b'/').unwrap_or(at);
                    return hand_over(State::Path, slash + 1, slash);
                }
            }
        }
        self.end_part(Part::Path, end);
        Ok(end)
    }

    #[inline(always)]
    fn skip_query_and_fragment(&mut self, mut at: usize) -> SkipResult {
        if self.byte(at) == Some(b'?') {
            at = scan::find(self.bytes, at + 1, &sets::SPECIAL_QUERY.members);
            if !matches!(self.byte(at), None | Some(b'#')) {
                return hand_over(State::Query, at, at);
            }
        }
        self.end_part(Part::Query, at);
        if at < self.bytes.len() {
            at = scan::find(self.bytes, at + 1, &sets::FRAGMENT.members);
            if at < self.bytes.len() {
                return hand_over(State::Fragment, at, at);
            }
        }
        Ok(at)
    }

    /// Whether the segment at `at` is a dot segment, or could become one once the machine has
    /// removed tabs, newlines and final spaces.
    #[inline(always)]
    fn may_be_dot_segment(&self, at: usize) -> bool {
        leading_dot_segment(&self.bytes[at..], PATH_STOPS).is_some()
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> Option<u8> {
        self.bytes.get(at).copied()
    }

    /// Ends `part` at this offset of `bytes`.
    #[inline(always)]
    fn end_part(&mut self, part: Part, end: usize) {
        self.layout.end_part(part, self.prefix_len + end);
    }
}

#[inline(always)]
fn concatenate(first: &str, second: &str) -> String {
    let mut text = String::with_capacity(first.len() + second.len());
    text.push_str(first);
    text.push_str(second);
    text
}
