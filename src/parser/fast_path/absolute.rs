//! The fast path for the commonest URL: `http:` or `https:`, a lower-case domain with no port, and
//! nothing to encode or resolve after it.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::ops::Range;

use super::{NOT_PLAIN, any_scheme, is_plain_domain};
use crate::error::ParseError;
use crate::error::limit::MAX_LENGTH;
use crate::host::{HostKind, domain};
use crate::output::with_room;
use crate::parser::{Causes, Context, FromParsed, early_failure};
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Backend, Ends, Job, kernels};
use crate::syntax::scheme::SchemeKind;

/// The range that has been scanned after `http://` or `https://`, up to the first byte that a
/// serialized domain never has. [`Start::unchecked`](super::Start::unchecked) goes on from there. Input that starts
/// in any other way has [`Self::NONE`].
#[derive(Clone, Copy)]
pub(super) struct HttpHost {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl HttpHost {
    pub(super) const NONE: Self = Self { start: 0, end: 0 };

    #[inline(always)]
    pub(super) fn scheme(self) -> SchemeKind {
        if self.start as usize == "http://".len() { SchemeKind::Http } else { SchemeKind::Https }
    }
}

impl From<Range<usize>> for HttpHost {
    #[inline(always)]
    fn from(host: Range<usize>) -> Self {
        Self { start: host.start as u32, end: host.end as u32 }
    }
}

/// Accepts a canonical web link, and hands any other input on.
///
/// The URL is built in the same function as the scan, because a call between them adds a tenth to
/// the time.
#[inline(always)]
pub(crate) fn parse<'a, U: FromParsed<'a>>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    #[cfg(whurl_avx512)]
    if let Some(avx512) = scan::Avx512::if_known()
        && input.len() <= scan::Avx512::LONGEST_LINK
    {
        return avx512.run(input, context, causes, parse_short_link);
    }
    scan::dispatch::<ParseLink<U>, _, _, _>(input, context, causes)
}

struct ParseLink<U>(PhantomData<U>);

impl<'a, U: FromParsed<'a>> Job<&'a str, &Context<'_>, Causes> for ParseLink<U> {
    type Output = Result<U, ParseError>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        causes: Causes,
    ) -> Self::Output {
        // The URL can be a slash longer than the input, and only the machine reports the limit.
        let Some(start) = after_http_scheme(input).filter(|_| input.len() < MAX_LENGTH) else {
            return hand_over(input, HttpHost::NONE, context, causes);
        };
        let bytes = input.as_bytes();
        let end = kernels::find(backend, bytes, start, domain::NOT_CANONICAL);
        if !is_plain_domain(bytes, start..end) {
            return hand_over(input, (start..end).into(), context, causes);
        }
        let ends = kernels::find_ends_if_plain(backend, bytes, end, NOT_PLAIN);
        finish(input, (start..end).into(), ends, context, causes)
    }
}

/// Does what [`ParseLink`] does, with one scan in place of two.
#[cfg(whurl_avx512)]
#[inline(always)]
fn parse_short_link<'a, U: FromParsed<'a>>(
    avx512: scan::Avx512,
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    static CLASSES: scan::LinkClasses = scan::LinkClasses::new(domain::NOT_CANONICAL, NOT_PLAIN);
    let Some(start) = after_http_scheme(input) else {
        return hand_over(input, HttpHost::NONE, context, causes);
    };
    let link = avx512.scan_link(input.as_bytes(), start, &CLASSES);
    let host = (start..link.host_end).into();
    if !link.has_plain_name {
        return hand_over(input, host, context, causes);
    }
    finish(
        input,
        host,
        link.path_end.map(|path| Ends { path, query: input.len() }),
        context,
        causes,
    )
}

/// Builds the URL of a link whose `host` is a canonical domain. `ends` is `None` if what follows the
/// host is not plain, and the link is then handed on.
#[inline(always)]
fn finish<'a, U: FromParsed<'a>>(
    input: &'a str,
    host: HttpHost,
    ends: Option<Ends>,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    let Some(ends) = ends else { return hand_over(input, host, context, causes) };
    let mut layout = LayoutBuilder::default();
    layout.set_scheme_kind(host.scheme());
    layout.set_host_kind(Some(HostKind::Domain));
    layout.end_part(Part::Scheme, host.start as usize - "//".len());
    layout.end_part(Part::Username, host.start as usize);
    layout.end_part(Part::Host, host.end as usize);
    if host.end as usize == input.len() {
        layout.end_part(Part::Path, input.len() + "/".len());
        return Ok(U::from_parsed(layout.finish(with_room(input, "/").into())));
    }
    layout.end_part(Part::Path, ends.path);
    layout.end_part(Part::Query, ends.query);
    Ok(U::from_parsed(layout.finish(Cow::Borrowed(input))))
}

#[inline(never)]
fn hand_over<'a, U: FromParsed<'a>>(
    input: &'a str,
    host: HttpHost,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    if let Some(error) = early_failure(input, context, causes) {
        return Err(error);
    }
    any_scheme::parse(input, host, context, causes)
}

/// Whether `bytes` start with `http://` or `https://` and a domain that [`is_plain_domain`] accepts.
#[inline(always)]
pub(crate) fn has_plain_scheme_and_host(bytes: &[u8]) -> bool {
    let Some(start) = after_http_scheme(bytes) else { return false };
    scan::with_backend!(|backend, bytes: &[u8], start: usize| -> bool {
        is_plain_domain(bytes, start..kernels::find(backend, bytes, start, domain::NOT_CANONICAL))
    })
}

/// The length of the `http://` or `https://` that `input` starts with.
#[inline(always)]
fn after_http_scheme(input: &(impl AsRef<[u8]> + ?Sized)) -> Option<usize> {
    let front: &[u8; 8] = input.as_ref().first_chunk()?;
    // The processor cannot predict whether `http` or `https` comes next, so no branch depends on it.
    let length = "http://".len() + usize::from(front[4] == b's');
    let end = u32::from_le_bytes(*front[..length].last_chunk()?);
    (front.starts_with(b"http") && end >> 8 == u32::from_le_bytes(*b"://\0")).then_some(length)
}
