//! The fast path for an absolute URL.

use alloc::string::String;
use core::marker::PhantomData;
use core::ops::Range;

use super::{FastPath, Handover, SkipResult, concatenate, hand_over};
use crate::base::state::State;
use crate::host::{HostKind, domain, ipv4};
use crate::parser::machine::Start;
use crate::parser::storage::Storage;
use crate::parser::{Context, ParseResult, resume};
use crate::record::Part;
use crate::scan::{self, Backend, Job};
use crate::syntax::port::{is_default_port, leading_port};
use crate::syntax::scheme::{self, SchemeKind};

/// Parses an absolute URL with the fast path, and lets the machine finish what that leaves.
pub(in crate::parser) struct ParseAbsolute<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for ParseAbsolute<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        (): (),
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        let text = match fast_path.skip_url() {
            Ok("") => S::from_input(input),
            Ok(root) => concatenate(input, root).into(),
            Err(Handover { state, position, written }) => {
                let start = &Start { state, position, written, layout: fast_path.layout };
                return match state {
                    State::SchemeStart | State::SpecialAuthorityIgnoreSlashes | State::Port => {
                        scan::dispatch::<ParseNearlyCanonical<S>, _, _, _>(input, context, start)
                    }
                    _ => resume(input, start, context),
                };
            }
        };
        Ok(fast_path.layout.finish(text))
    }
}

/// A second try for input on which [`ParseAbsolute`] stopped before the path. Upper case and a
/// default port are common there, and can be mended without the machine.
struct ParseNearlyCanonical<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, &Start> for ParseNearlyCanonical<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        start: &Start,
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        let Some(port) = fast_path.skip_nearly_canonical_url() else {
            return resume(input, start, context);
        };
        let mut text = String::with_capacity(input.len());
        scan::append_lowercase(&input[..port.start], &mut text);
        text.push_str(&input[port.end..]);
        Ok(fast_path.layout.finish(text.into()))
    }
}

/// Whether the input is canonical up to the end of its authority, after which nothing can fail.
#[inline]
pub(in crate::parser) fn has_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        FastPath::new(backend, input).skip_scheme_and_authority().is_ok()
    })
}

impl<B: Backend> FastPath<'_, B> {
    /// Skips a whole URL, and gives what has to be appended to it: nothing, or the path `/`.
    #[inline(always)]
    fn skip_url(&mut self) -> Result<&'static str, Handover> {
        let end = self.skip_scheme_and_authority()?;
        if end == self.bytes.len() && self.layout.scheme_kind().is_special() {
            self.end_part(Part::Path, end + 1);
            return Ok("/");
        }
        if self.byte(end) != Some(b'/') {
            return hand_over(State::PathStart, end, end);
        }
        self.skip_path_query_and_fragment(end).map(|_| "")
    }

    /// Skips an `http:` or `https:` URL whose only flaws are upper case before the path, or a
    /// default port. Gives the range of that port with its colon, which is empty if there is none.
    /// The caller drops that range, and lowercases all that comes before it.
    #[inline(always)]
    fn skip_nearly_canonical_url(&mut self) -> Option<Range<usize>> {
        let mut front = *self.bytes.first_chunk::<8>()?;
        front.make_ascii_lowercase();
        let (scheme, scheme_end) = http_scheme(front)?;
        let at = scheme_end + "//".len();
        let host_end = scan::find(self.bytes, at, domain::NEEDS_MORE_THAN_LOWERCASING);
        let end = match self.bytes[host_end..] {
            [b':', ref rest @ ..] => match leading_port(rest) {
                (length, Some(port)) if is_default_port(port, scheme) => host_end + 1 + length,
                _ => return None,
            },
            _ => host_end,
        };
        if host_end == at
            || self.byte(end) != Some(b'/')
            || ipv4::ends_in_a_number(&self.bytes[at..host_end])
        {
            return None;
        }
        self.layout.set_scheme_kind(scheme);
        self.layout.set_host_kind(Some(HostKind::Domain));
        self.end_part(Part::Scheme, scheme_end);
        self.end_part(Part::Username, at);
        self.end_part(Part::Host, host_end);
        // The port is dropped, so the path comes right after the host in the result.
        (self.bytes, self.prefix_len) = (&self.bytes[end..], host_end);
        self.skip_path_query_and_fragment(0).ok().map(|_| host_end..end)
    }

    #[inline(always)]
    fn skip_scheme_and_authority(&mut self) -> SkipResult {
        let found = if let Some(&front) = self.bytes.first_chunk()
            && let Some(http) = http_scheme(front)
        {
            Some(http)
        } else {
            other_scheme(self.bytes)
        };
        let Some((scheme, end)) = found else {
            return hand_over(State::SchemeStart, 0, 0);
        };
        self.layout.set_scheme_kind(scheme);
        self.end_part(Part::Scheme, end);
        self.skip_host_and_port(end + "//".len())
    }
}

/// The scheme and the offset after its colon, if `front` starts with `http://` or `https://`.
#[inline(always)]
fn http_scheme(front: [u8; 8]) -> Option<(SchemeKind, usize)> {
    // The processor cannot predict whether `http` or `https` comes next. So a shift skips the `s`,
    // and not a branch.
    let (is_https, front) = (front[4] == b's', u64::from_le_bytes(front));
    let (name, rest) = (front as u32, (front >> (32 + 8 * u32::from(is_https))) as u32);
    let is_match =
        name == u32::from_le_bytes(*b"http") && rest << 8 == u32::from_le_bytes(*b"\0://");
    let scheme = if is_https { SchemeKind::Https } else { SchemeKind::Http };
    is_match.then_some((scheme, "http:".len() + usize::from(is_https)))
}

/// Like [`http_scheme`], for any lower-case scheme but `file`.
#[inline(never)]
fn other_scheme(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let (scheme, rest) = bytes.split_at(scheme::lower_case_scheme_len(bytes));
    let kind = SchemeKind::of(scheme);
    (!scheme.is_empty() && rest.starts_with(b"://") && !kind.is_file())
        .then_some((kind, scheme.len() + 1))
}
