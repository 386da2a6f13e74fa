//! Recognizes input that the state machine would do little more than copy.
//!
//! Most links are canonical from end to end, so finding their offsets is all there is to do. The
//! shortcut never rejects anything: at the first byte that it is not sure of, it hands over to
//! the machine. For an absolute URL, the machine goes on in the state that it would be in there.
//!
//! This file skips each component. The others put that together for an [`absolute`] URL, a
//! [`relative`] one, and the [`value`] of a setter.

mod absolute;
mod relative;
mod value;

use alloc::string::String;

pub(super) use absolute::{Parse, has_canonical_authority};
pub(super) use relative::Resolve;
pub(super) use value::canonical_value;

use super::input;
use super::states::authority::leading_port;
use super::states::path::{ends_segment, leading_dots};
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::{Layout, Part};
use crate::scan::{self, Backend, ByteSet, kernels};
use crate::state::State;

/// Where the shortcut stopped. The first `written` bytes of the input are the output so far.
struct Stop {
    state: State,
    position: usize,
    written: usize,
}

/// The offset at which a component ends, if it is canonical.
type Skipped = Result<usize, Stop>;

#[inline(always)]
fn stop<T>(state: State, position: usize, written: usize) -> Result<T, Stop> {
    Err(Stop { state, position, written })
}

const PATH_STOPS: &ByteSet = &sets::PATH.members.with(b"\\");

/// The methods for components take the offset at which the component starts. Only the two scans
/// that nearly every URL needs are inlined for the back end; the others are calls.
struct Shortcut<'a, B> {
    backend: B,
    bytes: &'a [u8],
    /// Describes the URL as far as it has been skipped.
    layout: Layout,
    /// The length of what comes before `bytes` in the URL, such as a prefix of the base.
    inherited: usize,
}

impl<'a, B: Backend> Shortcut<'a, B> {
    #[inline(always)]
    fn new(backend: B, input: &'a str) -> Self {
        Self { backend, bytes: input.as_bytes(), layout: Layout::default(), inherited: 0 }
    }

    /// Takes a lower-case ASCII name or an IPv4 address, and a port as the serializer writes it.
    #[inline(always)]
    fn authority(&mut self, at: usize) -> Skipped {
        let is_special = self.layout.scheme.is_special();
        let host_end = kernels::find(self.backend, self.bytes, at, domain::NOT_CANONICAL);
        let (mut end, mut port) = (host_end, None);
        if self.byte(host_end) == Some(b':') {
            let (length, number) = leading_port(&self.bytes[host_end + 1..]);
            (end, port) = (host_end + 1 + length, number);
        }
        if host_end == at || !matches!(self.byte(end), None | Some(b'/' | b'?' | b'#')) {
            let state =
                if is_special { State::SpecialAuthorityIgnoreSlashes } else { State::Authority };
            return stop(state, at, at.saturating_sub("//".len()));
        }
        self.close(Part::Username, at);

        let host = &self.bytes[at..host_end];
        self.layout.host = Some(if !is_special {
            HostKind::Opaque
        } else if host[0].is_ascii_digit() && ipv4::is_canonical(host) {
            HostKind::Ipv4
        } else if ipv4::ends_in_a_number(host) {
            return stop(State::Host, at, at);
        } else {
            HostKind::Domain
        });
        self.close(Part::Host, host_end);
        self.layout.port = None;
        if end > host_end {
            let starts_well = matches!(self.byte(host_end + 1), Some(b'1'..=b'9'));
            if !starts_well || port.is_none() || port == self.layout.scheme.default_port() {
                return stop(State::Port, host_end + 1, host_end);
            }
            self.layout.port = port;
            self.close(Part::Port, end);
        }
        Ok(end)
    }

    /// Takes a path that has started, and all that follows it.
    #[inline(always)]
    fn segments_and_rest(&mut self, at: usize) -> Skipped {
        const UNUSUAL: &ByteSet = &input::MAY_BE_ENCODED.with(b"\\#");
        if let Some(path_end) = kernels::survey(self.backend, self.bytes, at, UNUSUAL) {
            self.close(Part::Path, path_end);
            self.close(Part::Query, self.bytes.len());
            return Ok(self.bytes.len());
        }
        let end = self.path_segments(at)?;
        self.query_and_fragment(end)
    }

    #[inline(always)]
    fn path_segments(&mut self, at: usize) -> Skipped {
        let mut end = at;
        loop {
            end = scan::find_in_path(self.bytes, end, PATH_STOPS);
            match self.byte(end) {
                None | Some(b'?' | b'#') => break,
                Some(b'/') if self.is_dot_segment(end + 1) => {
                    return stop(State::Path, end + 1, end);
                }
                Some(b'/') => end += 1,
                Some(0x80..) => return stop(State::Path, end, end),
                Some(_) => {
                    // Without its tabs or trailing spaces, this may yet be a dot segment.
                    let slash =
                        self.bytes[..end].iter().rposition(|&byte| byte == b'/').unwrap_or(at);
                    return stop(State::Path, slash + 1, slash);
                }
            }
        }
        self.close(Part::Path, end);
        Ok(end)
    }

    #[inline(always)]
    fn query_and_fragment(&mut self, mut at: usize) -> Skipped {
        if self.byte(at) == Some(b'?') {
            at = scan::find(self.bytes, at + 1, &sets::SPECIAL_QUERY.members);
            if !matches!(self.byte(at), None | Some(b'#')) {
                return stop(State::Query, at, at);
            }
        }
        self.close(Part::Query, at);
        if at < self.bytes.len() {
            at = scan::find(self.bytes, at + 1, &sets::FRAGMENT.members);
            if at < self.bytes.len() {
                return stop(State::Fragment, at, at);
            }
        }
        Ok(at)
    }

    /// Whether the segment at `at` is a dot segment, or could become one once the input is cleaned.
    #[inline(always)]
    fn is_dot_segment(&self, at: usize) -> bool {
        let (dots, length) = leading_dots(&self.bytes[at..]);
        dots > 0 && ends_segment(self.bytes.get(at + length), PATH_STOPS)
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> Option<u8> {
        self.bytes.get(at).copied()
    }

    #[inline(always)]
    fn close(&mut self, part: Part, end: usize) {
        self.layout.close(part, self.inherited + end);
    }
}

#[inline(always)]
fn concatenate(first: &str, second: &str) -> String {
    let mut text = String::with_capacity(first.len() + second.len());
    text.push_str(first);
    text.push_str(second);
    text
}
