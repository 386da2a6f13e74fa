//! The fast path for a relative reference that is resolved by appending it to a prefix of the base.

use alloc::borrow::Cow;
use alloc::string::String;
use core::marker::PhantomData;

use super::{NOT_PLAIN, absolute, is_plain_domain};
use crate::error::ParseError;
use crate::error::limit::MAX_LENGTH;
use crate::host::{HostKind, domain};
use crate::output::with_room;
use crate::parser::{Causes, Context, FromParsed};
use crate::record::{LayoutBuilder, Part, Record, RecordView};
use crate::scan::{self, Backend, ByteSet, Job, kernels};
use crate::syntax::dot_segment::leading_dot_segment;
use crate::syntax::drive_letter::starts_with_drive_letter;
use crate::syntax::scheme;

/// Accepts a plain reference to the base, and hands any other input on.
#[inline(always)]
pub(in crate::parser) fn resolve<'a, U: FromParsed<'a>>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    scan::dispatch::<Resolve<U>, _, _, _>(input, context, causes)
}

struct Resolve<U>(PhantomData<U>);

impl<'a, U: FromParsed<'a>> Job<&'a str, &Context<'_>, Causes> for Resolve<U> {
    type Output = Result<U, ParseError>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        causes: Causes,
    ) -> Self::Output {
        if let Some(base) = context.base
            && let Some(record) = resolve_on(backend, input, base)
        {
            return Ok(U::from_parsed(record.map_text(Cow::Owned)));
        }
        absolute::parse(input, context, causes)
    }
}

/// The URL, if `input` is a reference with no scheme and nothing to encode, and has no dot segment
/// but the `../` and `./` at its start.
#[inline(always)]
fn resolve_on(backend: impl Backend, input: &str, base: RecordView<'_>) -> Option<Record<String>> {
    // A base with no host needs the machine's rules for opaque paths and `/.`. And only the machine reports that a
    // URL is too long.
    if base.host_kind().is_none() || input.len() + base.as_str().len() > MAX_LENGTH {
        return None;
    }
    let is_file = base.scheme_kind().is_file();
    let mut layout = LayoutBuilder::continuing(base);
    let (kept, reference) = match input.as_bytes() {
        [b'/', b'/', ..] if base.scheme_kind().is_special() && !is_file => {
            let host_end = scan::find(input.as_bytes(), 2, domain::NOT_CANONICAL);
            if host_end == input.len() || !is_plain_domain(input.as_bytes(), 2..host_end) {
                return None;
            }
            let scheme_end = base.end(Part::Scheme);
            layout.set_host_kind(Some(HostKind::Domain));
            layout.set_port(None);
            layout.end_part(Part::Username, scheme_end + "//".len());
            layout.end_part(Part::Host, scheme_end + host_end);
            (scheme_end, input)
        }
        [] | [b'/', b'/', ..] => return None,
        [b'/', rest @ ..]
            if is_file && (drive_length(base) > 0 || starts_with_drive_letter(rest)) =>
        {
            return None;
        }
        [b'/', ..] => (base.end(Part::Port), input),
        [b'?', ..] => (base.end(Part::Path), input),
        [b'#', ..] => (base.end(Part::Query), input),
        _ if may_have_scheme(backend, input.as_bytes()) => return None,
        _ => enter_directory(backend, input, base)?,
    };
    let ends = scan::find_ends_if_plain_on(backend, reference.as_bytes(), 0, NOT_PLAIN)?;
    let path_end = if input.starts_with('#') { base.end(Part::Path) } else { kept + ends.path };
    layout.end_part(Part::Path, path_end);
    layout.end_part(Part::Query, kept + ends.query);
    Some(layout.finish(with_room(&base.as_str()[..kept], reference)))
}

#[inline(always)]
fn may_have_scheme(backend: impl Backend, bytes: &[u8]) -> bool {
    bytes.first().is_some_and(u8::is_ascii_alphabetic)
        && bytes.get(scan::find_on(backend, bytes, 0, scheme::NOT_CHARACTERS)) == Some(&b':')
}

/// Follows each `../` and `./` at the start of `reference`. Gives the offset in `base` after the
/// slash that they lead to, and the rest of `reference`, unless that starts with a dot segment or a drive.
#[inline(always)]
fn enter_directory<'a>(
    backend: impl Backend,
    mut reference: &'a str,
    base: RecordView<'_>,
) -> Option<(usize, &'a str)> {
    let (text, root) = (base.as_str().as_bytes(), base.start(Part::Path) + drive_length(base));
    let mut slash =
        kernels::find_last(backend, text, base.end(Part::Path), b'/').filter(|&at| at >= root)?;
    while reference.starts_with('.') {
        if let Some(rest) = reference.strip_prefix("../") {
            reference = rest;
            if slash > root {
                slash = kernels::find_last(backend, text, slash, b'/')?;
            }
        } else if let Some(rest) = reference.strip_prefix("./") {
            reference = rest;
        } else {
            break;
        }
    }
    let dot_segment = leading_dot_segment(reference.as_bytes(), const { &ByteSet::of(b"?#") });
    let is_drive = base.scheme_kind().is_file() && starts_with_drive_letter(reference.as_bytes());
    (dot_segment.is_none() && !is_drive).then_some((slash + 1, reference))
}

/// The length of the `/C:` that the path of a `file:` URL starts with, or else 0. No `..` leads above a drive.
#[inline(always)]
fn drive_length(base: RecordView<'_>) -> usize {
    match &base.as_str().as_bytes()[base.start(Part::Path)..base.end(Part::Path)] {
        [_, letter, b':'] | [_, letter, b':', b'/', ..]
            if base.scheme_kind().is_file() && letter.is_ascii_alphabetic() =>
        {
            "/C:".len()
        }
        _ => 0,
    }
}
