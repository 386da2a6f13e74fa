//! The fast path for every other URL that has a host after `//`: one with another scheme,
//! credentials, a port, an address, upper case or an international domain.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::ops::Range;

use super::absolute::{http_scheme, lower_case_scheme};
use super::{FastPath, may_be_rewritten};
use crate::base::observer::Unobserved;
use crate::base::output::Output;
use crate::host::{self, HostKind, domain};
use crate::parser::input::TAB_OR_NEWLINE;
use crate::parser::machine::Start;
use crate::parser::states::write_credentials;
use crate::parser::storage::{Storage, capacity_for};
use crate::parser::{Context, ParseResult, resume};
use crate::record::Part;
use crate::record::serializer::PortBuffer;
use crate::scan::{self, Backend, ByteSet, Job, kernels};
use crate::syntax::code_points::FORBIDDEN_IN_HOST;
use crate::syntax::port::{leading_port, without_default_port};

/// Cuts the authority into its parts at once, and gives each to the parser that the machine would
/// call. If anything is amiss, the machine starts again from the beginning.
pub(super) struct ParseWithAnyAuthority<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for ParseWithAnyAuthority<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        (): (),
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        match fast_path.write_url(context) {
            Some(Cow::Borrowed(text)) => Ok(fast_path.layout.finish(S::from_input(text))),
            Some(Cow::Owned(text)) => Ok(fast_path.layout.finish(text.into())),
            None => resume(input, &Start::default(), context),
        }
    }
}

impl<'a, B: Backend> FastPath<'a, B> {
    #[inline(always)]
    fn write_url(&mut self, context: &Context<'_>) -> Option<Cow<'a, str>> {
        if !may_be_rewritten(self.input) {
            return None;
        }
        let out = &mut Output::resuming(self.input, 0, capacity_for(self.input.len()));
        let start = self.write_scheme(out)?;
        let end = self.write_authority(start, out)?;

        self.input = &self.input[end..];
        let has_path = self.byte(0) == Some(b'/');
        if !has_path && self.layout.scheme_kind().is_special() {
            out.push(b'/');
        }
        self.prefix_len = out.len();
        if has_path && self.skip_plain_path_and_query(0) {
            out.push_str(self.input);
        } else if let Err(stop) = self.skip_each_component(0) {
            return self.encode_rest(&out.finish(), &stop, context).map(Cow::Owned);
        } else {
            out.push_str(self.input);
        }
        Some(out.finish())
    }

    /// Writes the scheme, its colon and `//`, and gives the offset after them.
    #[inline(always)]
    fn write_scheme(&mut self, out: &mut Output<'_>) -> Option<usize> {
        let front = self.bytes().first_chunk().copied();
        let (scheme, end) =
            match front.and_then(http_scheme).or_else(|| lower_case_scheme(self.bytes())) {
                Some((scheme, end)) => {
                    out.push_str(&self.input[..end + "//".len()]);
                    (scheme, end)
                }
                None => {
                    let (scheme, end) = http_scheme(front?.map(|byte| byte.to_ascii_lowercase()))?;
                    out.push_lowercase(&self.input[..end + "//".len()]);
                    (scheme, end)
                }
            };
        self.layout.set_scheme_kind(scheme);
        self.end_part(Part::Scheme, end);
        self.end_part(Part::Username, end + "//".len());
        Some(end + "//".len())
    }

    /// Writes the credentials, the host and the port, and gives the offset after them.
    #[inline(always)]
    fn write_authority(&mut self, start: usize, out: &mut Output<'_>) -> Option<usize> {
        const STOPS: &ByteSet = &TAB_OR_NEWLINE.with(b"/?#\\");
        let end = kernels::find(self.backend, self.bytes(), start, STOPS);
        if !self.is_end_of_authority(end) {
            return None;
        }
        let mut host_start = start;
        let mut plain_end = kernels::find(self.backend, self.bytes(), start, domain::NOT_CANONICAL);
        if plain_end < end
            && let Some(at_sign) = kernels::find_last(self.backend, self.bytes(), end, b'@')
        {
            write_credentials(&self.input[start..at_sign], out, &mut self.layout);
            host_start = at_sign + 1;
            plain_end = scan::find(self.bytes(), host_start, domain::NOT_CANONICAL);
        }
        let host_end = match self.byte(plain_end) {
            _ if plain_end == end => end,
            Some(b':') => plain_end,
            Some(b'[') => {
                1 + kernels::find_last(self.backend, self.bytes(), end, b']')
                    .filter(|&at| at > plain_end)?
            }
            _ => scan::find(self.bytes(), plain_end, FORBIDDEN_IN_HOST),
        };
        let port = match &self.bytes()[host_end..end] {
            [] => None,
            [b':', digits @ ..] => match leading_port(digits) {
                (length @ 1.., port @ Some(_)) if length == digits.len() => port,
                _ => return None,
            },
            _ => return None,
        };

        let kind = self.write_host(host_start..host_end, plain_end == host_end, out)?;
        self.layout.set_host_kind(Some(kind));
        self.layout.end_part(Part::Host, out.len());
        if let port @ Some(_) = without_default_port(port, self.layout.scheme_kind()) {
            out.push_str(PortBuffer::default().serialize(port));
            self.layout.set_port(port);
            self.layout.end_part(Part::Port, out.len());
        }
        Some(end)
    }

    /// `is_plain` says that the host has only the bytes of a serialized domain.
    #[inline(always)]
    fn write_host(
        &self,
        range: Range<usize>,
        is_plain: bool,
        out: &mut Output<'_>,
    ) -> Option<HostKind> {
        let (host, is_opaque) =
            (&self.input[range.clone()], !self.layout.scheme_kind().is_special());
        if host.is_empty() {
            return None;
        }
        if is_plain && let Some(kind) = self.kind_of_canonical_host(host.as_bytes()) {
            out.push_str(host);
            return Some(kind);
        }
        host::parse(self.input, range, is_opaque, out, &mut Unobserved).ok()
    }
}
