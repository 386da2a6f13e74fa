//! Skips the part of an `http:` or `https:` URL that the state machine would only copy.
//!
//! Most links are canonical from end to end, so finding their offsets is all there is to do. The
//! shortcut never rejects or rewrites anything: at the first byte that might need that, it leaves
//! the machine a [`Start`] in the state that it would have been in there.

use super::machine::Start;
use super::states::authority::leading_port;
use super::states::path::{ends_segment, leading_dots};
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::Part;
use crate::scan::{self, Backend, ByteSet, Job, kernels};
use crate::scheme::SchemeKind;
use crate::state::State;

pub(super) enum Progress {
    /// The whole input is canonical, and `start.layout` describes it.
    Finished,
    /// The machine must go on from `start`.
    HandOver,
}

/// Moves `start`, which is at the beginning of the input, as far as the input is canonical.
#[inline]
pub(super) fn skip_canonical(input: &str, start: &mut Start) -> Progress {
    struct SkipCanonical;
    impl Job<&[u8], &mut Start, ()> for SkipCanonical {
        type Output = Progress;
        #[inline(always)]
        fn run<B: Backend>(backend: B, bytes: &[u8], start: &mut Start, (): ()) -> Progress {
            let mut shortcut = Shortcut { backend, bytes, start };
            shortcut.url().map_or(Progress::HandOver, |()| Progress::Finished)
        }
    }
    scan::dispatch::<SkipCanonical, _, _, _>(input.as_bytes(), start, ())
}

/// Whether the input is canonical up to the end of its authority, after which nothing can fail.
#[inline]
pub(super) fn has_canonical_authority(input: &str) -> bool {
    struct CheckAuthority;
    impl Job<&[u8], (), ()> for CheckAuthority {
        type Output = bool;
        #[inline(always)]
        fn run<B: Backend>(backend: B, bytes: &[u8], (): (), (): ()) -> bool {
            let mut shortcut = Shortcut { backend, bytes, start: &mut Start::default() };
            shortcut.scheme().and_then(|at| shortcut.authority(at)).is_some()
        }
    }
    scan::dispatch::<CheckAuthority, _, _, _>(input.as_bytes(), (), ())
}

/// Each method takes the offset where a component starts. It returns the offset where the
/// component ends, or `None` once it has handed over.
struct Shortcut<'a, B> {
    backend: B,
    bytes: &'a [u8],
    start: &'a mut Start,
}

impl<B: Backend> Shortcut<'_, B> {
    #[inline(always)]
    fn url(&mut self) -> Option<()> {
        let at = self.scheme()?;
        let at = self.authority(at)?;
        let mut at = self.path(at)?;
        if self.byte(at) == Some(b'?') {
            at = self.query(at + 1)?;
        }
        if self.byte(at) == Some(b'#') {
            self.fragment(at + 1)?;
        }
        Some(())
    }

    /// Takes the two slashes as well.
    #[inline(always)]
    fn scheme(&mut self) -> Option<usize> {
        let front = u64::from_le_bytes(*self.bytes.first_chunk()?);
        // No branch on which of the two it is, since the processor cannot predict that.
        let is_https = front == u64::from_le_bytes(*b"https://");
        let is_http = front << 8 == u64::from_le_bytes(*b"\0http://");
        if u8::from(is_https) + u8::from(is_http) == 0 {
            return None;
        }
        let end = "http:".len() + usize::from(is_https);
        self.start.layout.scheme = if is_https { SchemeKind::Https } else { SchemeKind::Http };
        self.start.layout.close(Part::Scheme, end);
        Some(end + "//".len())
    }

    /// Takes a lower-case ASCII domain, and a port that the serializer would write.
    #[inline(always)]
    fn authority(&mut self, at: usize) -> Option<usize> {
        let host_end = kernels::find(self.backend, self.bytes, at, domain::NOT_CANONICAL);
        let (mut end, mut port) = (host_end, None);
        if self.byte(end) == Some(b':') && matches!(self.byte(end + 1), Some(b'1'..=b'9')) {
            let (length, number) = leading_port(&self.bytes[end + 1..]);
            if number.is_some() && number != self.start.layout.scheme.default_port() {
                (end, port) = (end + 1 + length, number);
            }
        }
        let is_whole_authority = matches!(self.byte(end), None | Some(b'/' | b'?' | b'#'));
        if !is_whole_authority
            || host_end == at
            || ipv4::ends_in_a_number(&self.bytes[at..host_end])
        {
            return self.hand_over(State::SpecialAuthorityIgnoreSlashes, at, at - "//".len());
        }
        let layout = &mut self.start.layout;
        (layout.host, layout.port) = (Some(HostKind::Domain), port);
        layout.close(Part::Username, at);
        layout.close(Part::Host, host_end);
        layout.close(Part::Port, end);
        Some(end)
    }

    #[inline(always)]
    fn path(&mut self, at: usize) -> Option<usize> {
        const STOPS: &ByteSet = &sets::PATH.members.with(b"\\");
        if self.byte(at) != Some(b'/') {
            return self.hand_over(State::PathStart, at, at);
        }
        let mut end = at;
        loop {
            end = kernels::find_in_path(self.backend, self.bytes, end, STOPS);
            match self.byte(end) {
                None | Some(b'?' | b'#') => break,
                Some(b'/') => {
                    let (dots, length) = leading_dots(&self.bytes[end + 1..]);
                    if dots > 0 && ends_segment(self.bytes.get(end + 1 + length), STOPS) {
                        return self.hand_over(State::Path, end + 1, end);
                    }
                    end += 1;
                }
                Some(_) => {
                    // The path state starts at the beginning of a segment.
                    let slash =
                        self.bytes[..end].iter().rposition(|&byte| byte == b'/').unwrap_or(at);
                    return self.hand_over(State::Path, slash + 1, slash);
                }
            }
        }
        self.start.layout.close(Part::Path, end);
        Some(end)
    }

    #[inline(always)]
    fn query(&mut self, at: usize) -> Option<usize> {
        let end = kernels::find(self.backend, self.bytes, at, &sets::SPECIAL_QUERY.members);
        if !matches!(self.byte(end), None | Some(b'#')) {
            return self.hand_over(State::Query, end, end);
        }
        self.start.layout.close(Part::Query, end);
        Some(end)
    }

    #[inline(always)]
    fn fragment(&mut self, at: usize) -> Option<usize> {
        let end = kernels::find(self.backend, self.bytes, at, &sets::FRAGMENT.members);
        if end < self.bytes.len() { self.hand_over(State::Fragment, end, end) } else { Some(end) }
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> Option<u8> {
        self.bytes.get(at).copied()
    }

    #[inline(always)]
    fn hand_over(&mut self, state: State, position: usize, written: usize) -> Option<usize> {
        (self.start.state, self.start.position, self.start.written) = (state, position, written);
        None
    }
}
