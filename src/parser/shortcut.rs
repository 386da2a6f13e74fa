//! Recognizes input that the state machine would only copy.
//!
//! Most links are canonical from end to end, so finding their offsets is all there is to do. The
//! shortcut never rejects or rewrites anything: at the first byte that might need that, it leaves
//! the machine a [`Start`] in the state that it would have been in there.

use super::input;
use super::machine::Start;
use super::states::authority::leading_port;
use super::states::path::{ends_segment, leading_dots};
use crate::host::{HostKind, domain, ipv4};
use crate::percent::sets;
use crate::record::{Layout, Part, RecordView};
use crate::scan::{self, Backend, ByteSet, kernels};
use crate::scheme::{self, SchemeKind};
use crate::state::State;

/// Where the shortcut stopped. The first `written` bytes of the input are the output so far.
pub(super) struct Stop {
    state: State,
    position: usize,
    written: usize,
}

/// The offset at which a component ends, if it is canonical.
type Skipped = Result<usize, Stop>;

#[inline(always)]
fn stop(state: State, position: usize, written: usize) -> Skipped {
    Err(Stop { state, position, written })
}

const PATH_STOPS: &ByteSet = &sets::PATH.members.with(b"\\");

/// The methods for components take the offset at which the component starts.
pub(super) struct Shortcut<'a, B> {
    backend: B,
    bytes: &'a [u8],
    /// Describes the URL as far as it has been skipped.
    pub(super) layout: Layout,
    /// The length of what the URL takes from a base, before the input.
    inherited: usize,
}

impl<'a, B: Backend> Shortcut<'a, B> {
    #[inline(always)]
    pub(super) fn new(backend: B, input: &'a str) -> Self {
        Self { backend, bytes: input.as_bytes(), layout: Layout::default(), inherited: 0 }
    }

    #[inline(always)]
    pub(super) fn hand_over(self, Stop { state, position, written }: Stop) -> Start {
        Start { state, position, written, layout: self.layout }
    }

    /// Skips a whole URL. The result is what to add to the input: nothing, or the root path.
    #[inline(always)]
    pub(super) fn url(&mut self) -> Result<&'static str, Stop> {
        let end = self.scheme_and_authority()?;
        if end == self.bytes.len() && self.layout.scheme.is_special() {
            self.close(Part::Path, end + 1);
            return Ok("/");
        }
        if self.byte(end) != Some(b'/') {
            return stop(State::PathStart, end, end).map(|_| "");
        }
        self.segments_and_rest(end).map(|_| "")
    }

    /// Skips a relative reference that only adds to a prefix of the base, and gives that prefix.
    /// The machine starts again from the beginning if this declines.
    #[inline(always)]
    pub(super) fn reference<'b>(&mut self, base: RecordView<'b>) -> Option<&'b str> {
        // The others have drive letters, opaque paths or a path guard to mind.
        if base.layout.host.is_none() || base.layout.scheme.is_file() {
            return None;
        }
        let prefix = match self.bytes {
            [b'#', ..] => base.parts(Part::Scheme, Part::Query),
            [b'?', ..] => base.parts(Part::Scheme, Part::Path),
            [b'/', b'/', ..] => base.part(Part::Scheme),
            [b'/', ..] => base.parts(Part::Scheme, Part::Port),
            _ => self.directory_of(base)?,
        };
        self.layout = base.layout.inherited();
        self.inherited = prefix.len();
        let end = match self.bytes {
            [b'#' | b'?', ..] => self.query_and_fragment(0),
            [b'/', b'/', ..] => match self.authority("//".len()) {
                Ok(end) if self.byte(end) == Some(b'/') => self.segments_and_rest(end),
                _ => return None,
            },
            _ => self.segments_and_rest(0),
        };
        end.ok().map(|_| prefix)
    }

    /// The base up to the last slash of its path, if the input starts with an ordinary segment.
    #[inline(always)]
    fn directory_of<'b>(&self, base: RecordView<'b>) -> Option<&'b str> {
        const NOT_SCHEME: &ByteSet = &scheme::CHARACTERS.complement();
        let may_be_scheme =
            self.byte(kernels::find(self.backend, self.bytes, 0, NOT_SCHEME)) == Some(b':');
        if may_be_scheme || self.bytes.is_empty() || self.is_dot_segment(0) {
            return None;
        }
        let last_slash = base.part(Part::Path).bytes().rposition(|byte| byte == b'/')?;
        Some(&base.text[..=base.layout.start(Part::Path) + last_slash])
    }

    #[inline(always)]
    fn scheme_and_authority(&mut self) -> Skipped {
        let (scheme, end) = match self.http_scheme() {
            Some(found) => found,
            None => other_scheme(self.bytes).ok_or(Stop {
                state: State::SchemeStart,
                position: 0,
                written: 0,
            })?,
        };
        self.layout.scheme = scheme;
        self.close(Part::Scheme, end);
        self.authority(end + "//".len())
    }

    /// The scheme and the offset after its colon, if two slashes follow.
    #[inline(always)]
    fn http_scheme(&self) -> Option<(SchemeKind, usize)> {
        let front = u64::from_le_bytes(*self.bytes.first_chunk()?);
        // Taking out the `s` needs no branch, and the processor could not predict one.
        let is_https = self.bytes[4] == b's';
        let (name, rest) = (front as u32, (front >> (32 + 8 * u32::from(is_https))) as u32);
        let is_match =
            name == u32::from_le_bytes(*b"http") && rest << 8 == u32::from_le_bytes(*b"\0://");
        let scheme = if is_https { SchemeKind::Https } else { SchemeKind::Http };
        is_match.then_some((scheme, "http:".len() + usize::from(is_https)))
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
            end = kernels::find_in_path(self.backend, self.bytes, end, PATH_STOPS);
            match self.byte(end) {
                None | Some(b'?' | b'#') => break,
                Some(b'/') if self.is_dot_segment(end + 1) => {
                    return stop(State::Path, end + 1, end);
                }
                Some(b'/') => end += 1,
                Some(_) => {
                    // The path state starts at the beginning of a segment.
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
            at = kernels::find(self.backend, self.bytes, at + 1, &sets::SPECIAL_QUERY.members);
            if !matches!(self.byte(at), None | Some(b'#')) {
                return stop(State::Query, at, at);
            }
        }
        self.close(Part::Query, at);
        if at < self.bytes.len() {
            at = kernels::find(self.backend, self.bytes, at + 1, &sets::FRAGMENT.members);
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

/// As [`Shortcut::http_scheme`], for any lower-case scheme but `file`.
#[inline(never)]
fn other_scheme(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let (scheme, rest) = bytes.split_at(scheme::scheme_len(bytes));
    let kind = SchemeKind::of(scheme);
    (rest.starts_with(b"://") && scheme::is_lower_case_scheme(scheme) && !kind.is_file())
        .then_some((kind, scheme.len() + 1))
}

/// Whether the input is canonical up to the end of its authority, after which nothing can fail.
#[inline]
pub(super) fn has_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        Shortcut::new(backend, input).scheme_and_authority().is_ok()
    })
}

/// Whether all of `value` is a canonical path, in any URL but a `file:` URL.
#[inline]
pub(super) fn is_canonical_path(value: &str) -> bool {
    scan::with_backend!(|backend, value: &str| -> bool {
        value.starts_with('/')
            && Shortcut::new(backend, value).path_segments(0).is_ok_and(|end| end == value.len())
    })
}

/// The length and kind of the host, and the port, if they are canonical and are all of `value`.
#[inline]
pub(super) fn canonical_host_and_port(
    value: &str,
    scheme: SchemeKind,
) -> Option<(usize, Option<HostKind>, Option<u16>)> {
    scan::with_backend!(|backend,
                         value: &str,
                         scheme: SchemeKind|
     -> Option<(usize, Option<HostKind>, Option<u16>)> {
        let mut shortcut = Shortcut::new(backend, value);
        shortcut.layout.scheme = scheme;
        let is_whole = shortcut.authority(0).ok()? == value.len();
        is_whole.then_some((
            shortcut.layout.end(Part::Host),
            shortcut.layout.host,
            shortcut.layout.port,
        ))
    })
}
