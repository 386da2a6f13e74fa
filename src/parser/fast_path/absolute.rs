//! The fast path for the commonest URL: `http:` or `https:`, a lower-case domain, and no port.
//!
//! This job is kept so small that its variables stay in registers. All else goes to further jobs.

use core::marker::PhantomData;

use super::authority::ParseWithAnyAuthority;
use super::{FastPath, concatenate};
use crate::host::{HostKind, domain, ipv4};
use crate::parser::machine::Start;
use crate::parser::storage::Storage;
use crate::parser::{Context, ParseResult, resume};
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, Backend, Job, kernels};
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
        let Some(host_end) = fast_path.skip_http_and_domain() else {
            return scan::dispatch::<ParseWithAnyAuthority<S>, _, _, _>(input, context, ());
        };
        if host_end == input.len() {
            fast_path.end_part(Part::Path, host_end + "/".len());
            return Ok(fast_path.layout.finish(concatenate(input, "/").into()));
        }
        if fast_path.skip_plain_path_and_query(host_end) {
            return Ok(fast_path.layout.finish(S::from_input(input)));
        }
        let layout = fast_path.layout;
        scan::dispatch::<ParseFromPath<S>, _, _, _>(input, context, &layout)
    }
}

/// Goes on after a canonical host, for a URL that has a fragment, or something to encode or resolve.
struct ParseFromPath<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, &LayoutBuilder> for ParseFromPath<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        layout: &LayoutBuilder,
    ) -> ParseResult<S> {
        let mut fast_path = FastPath { layout: *layout, ..FastPath::new(backend, input) };
        let Err(stop) = fast_path.skip_each_component(layout.start(Part::Path)) else {
            return Ok(fast_path.layout.finish(S::from_input(input)));
        };
        if let Some(text) = fast_path.encode_rest("", &stop, context) {
            return Ok(fast_path.layout.finish(text.into()));
        }
        let start = Start {
            state: stop.state,
            position: stop.position,
            written: stop.written,
            layout: fast_path.layout,
        };
        resume(input, &start, context)
    }
}

/// Whether the input is canonical up to the end of its authority, after which nothing can fail.
#[inline]
pub(in crate::parser) fn has_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        FastPath::new(backend, input).skip_http_and_domain().is_some()
            || has_other_canonical_authority(input)
    })
}

#[inline(never)]
fn has_other_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        let mut fast_path = FastPath::new(backend, input);
        lower_case_scheme(input.as_bytes()).is_some_and(|(scheme, end)| {
            fast_path.layout.set_scheme_kind(scheme);
            fast_path.skip_host_and_port(end + "//".len()).is_some()
        })
    })
}

impl<B: Backend> FastPath<'_, B> {
    /// Skips `http://` or `https://` and a lower-case domain, if a slash or nothing follows.
    #[inline(always)]
    fn skip_http_and_domain(&mut self) -> Option<usize> {
        let (scheme, scheme_end) = http_scheme(*self.bytes().first_chunk()?)?;
        let start = scheme_end + "//".len();
        let end = kernels::find(self.backend, self.bytes(), start, domain::NOT_CANONICAL);
        let is_domain =
            end > start && !ipv4::may_end_in_a_number(*self.bytes()[..end].last_chunk()?);
        if !is_domain || self.byte(end).is_some_and(|byte| byte != b'/') {
            return None;
        }
        self.layout.set_scheme_kind(scheme);
        self.layout.set_host_kind(Some(HostKind::Domain));
        self.end_part(Part::Scheme, scheme_end);
        self.end_part(Part::Username, start);
        self.end_part(Part::Host, end);
        Some(end)
    }
}

/// The scheme and the offset after its colon, if `front` starts with `http://` or `https://`.
#[inline(always)]
pub(super) fn http_scheme(front: [u8; 8]) -> Option<(SchemeKind, usize)> {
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
pub(super) fn lower_case_scheme(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let (scheme, rest) = bytes.split_at(scheme::lower_case_scheme_len(bytes));
    let kind = SchemeKind::of(scheme);
    (!scheme.is_empty() && rest.starts_with(b"://") && !kind.is_file())
        .then_some((kind, scheme.len() + 1))
}
