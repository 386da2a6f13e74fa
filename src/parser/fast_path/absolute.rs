//! The fast path for the commonest URL: `http:` or `https:`, a lower-case domain with no port, and
//! nothing to encode or resolve after it.

use alloc::borrow::Cow;

use super::{NOT_PLAIN, is_plain_domain};
use crate::base::limit::MAX_LENGTH;
use crate::base::output::with_room;
use crate::host::{HostKind, domain};
use crate::record::{LayoutBuilder, Part, Record};
use crate::scan::{self, Link, kernels};
use crate::syntax::scheme::SchemeKind;

/// Scans all of `input` once. The host of the result starts at 0 unless the scheme is `http:` or
/// `https:`.
#[inline(always)]
pub(in crate::parser) fn survey(input: &str) -> Link {
    let (bytes, start) = (input.as_bytes(), after_http_scheme(input).unwrap_or(0));
    #[cfg(whurl_avx512)]
    if let Some(avx512) = scan::Avx512::if_known()
        && bytes.len() <= scan::Avx512::LONGEST_LINK
    {
        static CLASSES: scan::LinkClasses =
            scan::LinkClasses::new(domain::NOT_CANONICAL, NOT_PLAIN);
        return avx512.scan_link(bytes, start, &CLASSES);
    }
    scan::with_backend!(|backend, bytes: &[u8], start: usize| -> Link {
        // The URL can be a slash longer than the input, and only the machine reports the limit.
        if bytes.len() >= MAX_LENGTH {
            return Link::UNKNOWN;
        }
        let end = kernels::find(backend, bytes, start, domain::NOT_CANONICAL);
        Link {
            host: start..end,
            has_plain_domain: start > 0 && is_plain_domain(bytes, start..end),
            ends: kernels::find_ends_if_plain(backend, bytes, end, NOT_PLAIN),
        }
    })
}

/// The URL, if all of `input` is canonical or lacks only the slash after its host.
#[inline(always)]
pub(in crate::parser) fn accept<'a>(input: &'a str, link: &Link) -> Option<Record<Cow<'a, str>>> {
    let ends = link.ends.filter(|_| link.has_plain_domain)?;
    let mut layout = LayoutBuilder::default();
    layout.set_scheme_kind(http_scheme_before(link.host.start));
    layout.set_host_kind(Some(HostKind::Domain));
    layout.end_part(Part::Scheme, link.host.start - "//".len());
    layout.end_part(Part::Username, link.host.start);
    layout.end_part(Part::Host, link.host.end);
    if link.host.end == input.len() {
        layout.end_part(Part::Path, input.len() + "/".len());
        return Some(layout.finish(with_room(input, "/").into()));
    }
    layout.end_part(Part::Path, ends.path);
    layout.end_part(Part::Query, ends.query);
    Some(layout.finish(input.into()))
}

/// Whether `input` starts with `http://` or `https://` and a plain domain. Nothing after those can fail.
#[inline(always)]
pub(in crate::parser) fn has_plain_scheme_and_host(input: &str) -> bool {
    let (bytes, Some(start)) = (input.as_bytes(), after_http_scheme(input)) else { return false };
    scan::with_backend!(|backend, bytes: &[u8], start: usize| -> bool {
        is_plain_domain(bytes, start..kernels::find(backend, bytes, start, domain::NOT_CANONICAL))
    })
}

/// The length of the `http://` or `https://` that `input` starts with.
#[inline(always)]
fn after_http_scheme(input: &str) -> Option<usize> {
    let front: &[u8; 8] = input.as_bytes().first_chunk()?;
    // The processor cannot predict whether `http` or `https` comes next, so no branch depends on it.
    let length = "http://".len() + usize::from(front[4] == b's');
    let end = u32::from_le_bytes(*front[..length].last_chunk()?);
    (front.starts_with(b"http") && end >> 8 == u32::from_le_bytes(*b"://\0")).then_some(length)
}

/// Undoes [`after_http_scheme`].
#[inline(always)]
pub(super) fn http_scheme_before(host_start: usize) -> SchemeKind {
    if host_start == "http://".len() { SchemeKind::Http } else { SchemeKind::Https }
}
