//! The fast path, which recognizes input that the state machine would do little more than copy.
//!
//! Most links are canonical from end to end, so finding their offsets is all there is to do. The
//! fast path never rejects anything: at the first byte that it is not sure of, it hands over to
//! the machine.
//!
//! This file skips over each kind of component. The others put those steps together:
//!
//! | File | Takes |
//! |---|---|
//! | [`absolute`] | The commonest URL. It passes any other to one of the next four |
//! | [`address`] | An IP address |
//! | [`authority`] | Any other canonical scheme and authority |
//! | [`lowercase`] | Upper case, and a default port |
//! | [`mend`] | An authority that needs the host parser or encoding |
//! | [`encode`] | A path, query or fragment that needs only encoding |
//! | [`relative`] | A reference that adds to a prefix of its base |
//! | [`component`] | The value of a setter |

mod absolute;
mod address;
mod authority;
mod component;
mod encode;
mod lowercase;
mod mend;
mod relative;
mod scheme;

pub(super) use absolute::{has_canonical_authority, parse_absolute};
pub(crate) use component::is_canonical_path;
pub(super) use component::{canonical_host_and_port, needs_only_encoding};
pub(super) use relative::ParseWithBase;

use super::input;
use crate::base::limit::MAX_LENGTH;
use crate::base::state::State;
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Backend, ByteSet, kernels};
use crate::syntax::dot_segment::leading_dot_segment;
use crate::syntax::port::{is_default_port, leading_port};
use crate::syntax::scheme::SchemeKind;

/// WebAssembly leaves an authority that has to change to the machine. There, the code for it would
/// cost every page 6 KB, to save less time than the call into the module takes.
const MENDS_AUTHORITY: bool = !cfg!(target_family = "wasm");

/// Where a path, a query or a fragment stops being canonical. The machine can go on from here, so
/// that nothing is read twice.
struct Stop {
    state: State,
    /// The offset of the first byte that `state` is to read.
    position: usize,
    /// How many bytes at the start of the input are in the result as they are.
    written: usize,
}

#[inline(always)]
fn stop<T>(state: State, position: usize, written: usize) -> Result<T, Stop> {
    Err(Stop { state, position, written })
}

/// The bytes that end a path, or that the path state may not copy as they are.
const PATH_STOPS: &ByteSet = &sets::PATH.members.with(b"\\");

/// The bytes that mean that a path and a query cannot be skipped in one scan.
const NOT_PLAIN: &ByteSet = &input::MAY_BE_ENCODED.with(b"\\#");

/// Each `skip_` method takes the offset at which its component starts.
///
/// The scans that nearly every URL needs call [`kernels`], and so are inlined for the back end. The
/// rarer scans call [`scan`], to keep the code small.
struct FastPath<'a, B> {
    backend: B,
    input: &'a str,
    /// Describes the URL as far as it has been skipped.
    layout: LayoutBuilder,
    /// How many bytes come before `input` in the result, such as a prefix of the base.
    prefix_len: usize,
}

impl<'a, B: Backend> FastPath<'a, B> {
    #[inline(always)]
    fn new(backend: B, input: &'a str) -> Self {
        Self { backend, input, layout: LayoutBuilder::default(), prefix_len: 0 }
    }

    /// Records the scheme, whose `://` ends at `authority_start`.
    #[inline(always)]
    fn start_authority(&mut self, scheme: SchemeKind, authority_start: usize) {
        self.layout.set_scheme_kind(scheme);
        self.end_part(Part::Scheme, authority_start - "//".len());
        self.end_part(Part::Username, authority_start);
    }

    /// Skips a lower-case ASCII name or an IPv4 address, and a port, as the serializer writes them.
    #[inline(always)]
    fn skip_host_and_port(&mut self, at: usize) -> Option<usize> {
        let host_end = kernels::find(self.backend, self.bytes(), at, domain::NOT_CANONICAL);
        let (mut end, mut port) = (host_end, None);
        if let [b':', b'1'..=b'9', ..] = self.bytes()[host_end..] {
            let (length, number) = leading_port(&self.bytes()[host_end + 1..]);
            port = Some(number.filter(|&port| !is_default_port(port, self.layout.scheme_kind()))?);
            end += 1 + length;
        }
        if host_end == at || !self.is_end_of_authority(end) {
            return None;
        }
        self.layout.set_host_kind(Some(self.kind_of_canonical_host(&self.bytes()[at..host_end])?));
        self.layout.set_port(port);
        self.end_part(Part::Host, host_end);
        self.end_part(Part::Port, end);
        Some(end)
    }

    /// For a `host` that has only the bytes of a serialized domain. It is `None` for an IPv4 address
    /// in another form than the serializer's.
    #[inline(always)]
    fn kind_of_canonical_host(&self, host: &[u8]) -> Option<HostKind> {
        if !self.layout.scheme_kind().is_special() {
            Some(HostKind::Opaque)
        } else if host[0].is_ascii_digit() && ipv4::is_canonical(host) {
            Some(HostKind::Ipv4)
        } else {
            (!ipv4::ends_in_a_number(host)).then_some(HostKind::Domain)
        }
    }

    #[inline(always)]
    fn is_end_of_authority(&self, at: usize) -> bool {
        matches!(self.byte(at), None | Some(b'/' | b'?' | b'#'))
    }

    /// Skips to the end of the input in one scan, if there is no fragment, and nothing to encode or
    /// resolve. `at` is at a slash, or at the start of a segment that is known not to be a dot segment.
    #[inline(always)]
    fn skip_plain_path_and_query(&mut self, at: usize) -> bool {
        let path_end = kernels::find_query_if_plain(self.backend, self.bytes(), at, NOT_PLAIN);
        if let Some(path_end) = path_end {
            self.end_part(Part::Path, path_end);
            self.end_part(Part::Query, self.input.len());
        }
        path_end.is_some()
    }

    /// Skips the path, the query and the fragment, with a scan for each.
    #[inline(always)]
    fn skip_each_component(&mut self, at: usize) -> Result<(), Stop> {
        let path_end = self.skip_path(at)?;
        self.skip_query_and_fragment(path_end)
    }

    #[inline(always)]
    fn skip_path(&mut self, at: usize) -> Result<usize, Stop> {
        let mut end = at;
        loop {
            end = scan::find_in_path(self.bytes(), end, PATH_STOPS);
            match self.byte(end) {
                None | Some(b'?' | b'#') => break,
                Some(b'/') if self.may_be_dot_segment(end + 1) => {
                    return stop(State::Path, end + 1, end);
                }
                Some(b'/') => end += 1,
                // A segment with a non-ASCII byte is no dot segment, so the machine can go on
                // from the middle of it.
                Some(0x80..) => return stop(State::Path, end, end),
                Some(_) => {
                    // The machine removes tabs and final spaces, which may turn this segment into
                    // a dot segment. So it has to read the segment from its start.
                    let slash =
                        self.bytes()[..end].iter().rposition(|&byte| byte == b'/').unwrap_or(at);
                    return stop(State::Path, slash + 1, slash);
                }
            }
        }
        self.end_part(Part::Path, end);
        Ok(end)
    }

    #[inline(always)]
    fn skip_query_and_fragment(&mut self, mut at: usize) -> Result<(), Stop> {
        if self.byte(at) == Some(b'?') {
            at = scan::find(self.bytes(), at + 1, &sets::SPECIAL_QUERY.members);
            if !matches!(self.byte(at), None | Some(b'#')) {
                return stop(State::Query, at, at);
            }
        }
        self.end_part(Part::Query, at);
        if at < self.bytes().len() {
            at = scan::find(self.bytes(), at + 1, &sets::FRAGMENT.members);
            if at < self.bytes().len() {
                return stop(State::Fragment, at, at);
            }
        }
        Ok(())
    }

    /// Whether the segment at `at` is a dot segment, or could become one once the machine has
    /// removed tabs, newlines and final spaces.
    #[inline(always)]
    fn may_be_dot_segment(&self, at: usize) -> bool {
        leading_dot_segment(&self.bytes()[at..], PATH_STOPS).is_some()
    }

    #[inline(always)]
    fn bytes(&self) -> &'a [u8] {
        self.input.as_bytes()
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> Option<u8> {
        self.bytes().get(at).copied()
    }

    /// Ends `part` at this offset of the input.
    #[inline(always)]
    fn end_part(&mut self, part: Part, end: usize) {
        self.layout.end_part(part, self.prefix_len + end);
    }
}

/// Whether the fast path may change `input`: there is nothing to trim at its end, and it is too short
/// to grow past the limit.
#[inline(always)]
fn may_be_rewritten(input: &str) -> bool {
    input.len() < MAX_LENGTH / 16 && input.as_bytes().last().is_some_and(|&last| last > b' ')
}
