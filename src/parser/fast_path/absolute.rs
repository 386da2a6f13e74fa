//! The fast path for the commonest URL: `http:` or `https:`, a lower-case domain with no port, and
//! nothing to encode or resolve after it.

use alloc::borrow::Cow;

use super::{NOT_PLAIN, end_of_plain_domain};
use crate::base::limit::MAX_LENGTH;
use crate::base::output::with_room;
use crate::base::state::State;
use crate::host::HostKind;
use crate::record::{LayoutBuilder, Part, Record};
use crate::scan::{self, Ends, kernels};
use crate::syntax::scheme::SchemeKind;

/// How much of the input is known to be canonical. The machine goes on after it.
#[derive(Clone, Copy)]
pub(in crate::parser) enum Skipped {
    Nothing,
    /// `http:` or `https:`, with two slashes after it.
    Scheme(SchemeKind),
    /// That scheme, and a domain that ends at this offset.
    Host(SchemeKind, u32),
}

impl Skipped {
    #[inline(always)]
    fn new(scheme: SchemeKind, host_end: Option<usize>) -> Self {
        host_end.map_or(Self::Scheme(scheme), |end| Self::Host(scheme, end as u32))
    }

    /// The state and the offset at which the machine goes on, and the layout up to there.
    #[inline(always)]
    pub(in crate::parser) fn resume(self) -> (State, usize, LayoutBuilder) {
        let mut layout = LayoutBuilder::default();
        let (Self::Scheme(scheme) | Self::Host(scheme, _)) = self else {
            return (State::SchemeStart, 0, layout);
        };
        let scheme_end = host_start(scheme) - "//".len();
        layout.set_scheme_kind(scheme);
        layout.end_part(Part::Scheme, scheme_end);
        let Self::Host(_, host_end) = self else {
            return (State::SpecialAuthoritySlashes, scheme_end, layout);
        };
        layout.set_host_kind(Some(HostKind::Domain));
        layout.end_part(Part::Username, host_start(scheme));
        layout.end_part(Part::Host, host_end as usize);
        (State::PathStart, host_end as usize, layout)
    }
}

/// The URL, if all of `input` is canonical or lacks only the slash after its host.
#[inline(always)]
pub(in crate::parser) fn parse(input: &str) -> Result<Record<Cow<'_, str>>, Skipped> {
    // The URL can be a slash longer than the input, and only the machine reports the limit.
    let Some(scheme) = http_scheme(input).filter(|_| input.len() < MAX_LENGTH) else {
        return Err(Skipped::Nothing);
    };
    let (host_end, ends) = scan_link(input.as_bytes(), host_start(scheme));
    let skipped = Skipped::new(scheme, host_end);
    let (Skipped::Host(..), Some(ends)) = (skipped, ends) else { return Err(skipped) };

    let (_, path_start, mut layout) = skipped.resume();
    if path_start == input.len() {
        layout.end_part(Part::Path, input.len() + "/".len());
        return Ok(layout.finish(with_room(input, "/").into()));
    }
    layout.end_part(Part::Path, ends.path);
    layout.end_part(Part::Query, ends.query);
    Ok(layout.finish(input.into()))
}

/// Skips as much of a scheme and a host as the fast path knows, for a caller that needs no more.
#[inline(always)]
pub(in crate::parser) fn skip_scheme_and_host(input: &str) -> Skipped {
    let Some(scheme) = http_scheme(input) else { return Skipped::Nothing };
    let (bytes, start) = (input.as_bytes(), host_start(scheme));
    let host_end = scan::with_backend!(|backend, bytes: &[u8], start: usize| -> Option<usize> {
        end_of_plain_domain(backend, bytes, start)
    });
    Skipped::new(scheme, host_end)
}

/// The scheme, if `input` starts with `http://` or `https://`.
#[inline(always)]
fn http_scheme(input: &str) -> Option<SchemeKind> {
    let front = *input.as_bytes().first_chunk()?;
    // The processor cannot predict whether `http` or `https` comes next. So a shift skips the `s`,
    // and not a branch.
    let (is_https, front) = (front[4] == b's', u64::from_le_bytes(front));
    let (name, rest) = (front as u32, (front >> (32 + 8 * u32::from(is_https))) as u32);
    let is_match =
        name == u32::from_le_bytes(*b"http") && rest << 8 == u32::from_le_bytes(*b"\0://");
    is_match.then_some(if is_https { SchemeKind::Https } else { SchemeKind::Http })
}

#[inline(always)]
fn host_start(scheme: SchemeKind) -> usize {
    "http://".len() + usize::from(scheme == SchemeKind::Https)
}

/// The end of the host if it is a plain domain, and the ends of the path and query if all is plain.
#[inline(always)]
fn scan_link(bytes: &[u8], start: usize) -> (Option<usize>, Option<Ends>) {
    #[cfg(whurl_avx512)]
    if let Some(avx512) = scan::Avx512::if_known()
        && bytes.len() <= scan::Avx512::LONGEST_LINK
    {
        static CLASSES: scan::LinkClasses =
            scan::LinkClasses::new(crate::host::domain::NOT_CANONICAL, NOT_PLAIN);
        return avx512.scan_link(bytes, start, &CLASSES);
    }
    scan::with_backend!(|backend, bytes: &[u8], start: usize| -> (Option<usize>, Option<Ends>) {
        let Some(end) = end_of_plain_domain(backend, bytes, start) else { return (None, None) };
        (Some(end), kernels::find_ends_if_plain(backend, bytes, end, NOT_PLAIN))
    })
}
