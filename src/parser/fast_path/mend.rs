//! The fast path for a URL whose scheme or authority has to change: one with upper case, a default
//! port, an international domain, or credentials to encode. It also takes an IPv6 address with a port.

use alloc::borrow::Cow;
use core::marker::PhantomData;
use core::ops::Range;

use super::scheme::{http_scheme_in_any_case, lower_case_scheme};
use super::{FastPath, NOT_PLAIN, may_be_rewritten};
use crate::base::observer::Unobserved;
use crate::base::output::Output;
use crate::host::{self, HostKind, domain};
use crate::parser::input::{MAY_BE_ENCODED, TAB_OR_NEWLINE};
use crate::parser::machine::Start;
use crate::parser::states::write_credentials;
use crate::parser::storage::{Storage, capacity_for, without_excess};
use crate::parser::{Context, ParseResult, resume};
use crate::record::Part;
use crate::record::serializer::PortBuffer;
use crate::scan::{self, Backend, ByteSet, Job, kernels};
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;
use crate::syntax::port::{leading_port, without_default_port};

/// Cuts the authority into its parts at once, and gives each to the parser that the machine would
/// call. If anything is amiss, the machine starts again from the beginning.
pub(super) struct MendAuthority<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for MendAuthority<S> {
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
            Some(Cow::Borrowed(text)) => Ok(S::from_input(text, fast_path.layout)),
            Some(Cow::Owned(text)) => Ok(S::from_text(without_excess(text), fast_path.layout)),
            None => resume(input, &Start::default(), context),
        }
    }
}

impl<'a, B: Backend> FastPath<'a, B> {
    #[inline(always)]
    fn write_url(&mut self, context: &Context<'_>) -> Option<Cow<'a, str>> {
        const STOPS: &ByteSet = &TAB_OR_NEWLINE.with(b"/?#\\");
        let (backend, input) = (self.backend, self.input);
        let lower_case = lower_case_scheme(backend, self.bytes());
        let (scheme, start) = lower_case.or_else(|| http_scheme_in_any_case(input.as_bytes()))?;
        let end = kernels::find(backend, self.bytes(), start, STOPS);
        if !self.is_end_of_authority(end) || !may_be_rewritten(input) {
            return None;
        }
        // The rest is scanned first, so that one allocation is enough for the result.
        let rest = &input[end..];
        let plain_path_end = kernels::find_query_if_plain(backend, rest.as_bytes(), 0, NOT_PLAIN);
        let escapes = if plain_path_end.is_some() {
            0
        } else {
            scan::count(self.bytes(), end, MAY_BE_ENCODED)
        };
        let out = &mut Output::resuming(input, 0, capacity_for(input.len() + 2 * escapes));

        if lower_case.is_some() {
            out.push_str(&input[..start])
        } else {
            out.push_lowercase(&input[..start])
        }
        self.start_authority(scheme, start);
        self.write_authority(start..end, out)?;

        if scheme.is_special() && !rest.starts_with('/') {
            out.push(b'/');
        }
        (self.input, self.prefix_len) = (rest, out.len());
        if let Some(path_end) = plain_path_end {
            self.end_part(Part::Path, path_end);
            self.end_part(Part::Query, rest.len());
        } else if let Err(stop) = self.skip_each_component(0) {
            return self.encode_rest(out.finish(), &stop, context).map(Cow::Owned);
        }
        out.push_str(rest);
        Some(out.finish())
    }

    /// Writes the credentials, the host and the port.
    #[inline(always)]
    fn write_authority(
        &mut self,
        Range { start, end }: Range<usize>,
        out: &mut Output<'_>,
    ) -> Option<()> {
        let (backend, bytes, mut host_start) = (self.backend, self.bytes(), start);
        let mut host_end = kernels::find(backend, bytes, start, FORBIDDEN_IN_DOMAIN);
        if host_end < end
            && let Some(at_sign) = kernels::find_last(backend, bytes, end, b'@')
        {
            write_credentials(&self.input[start..at_sign], out, &mut self.layout);
            host_start = at_sign + 1;
            host_end = kernels::find(backend, bytes, host_start, FORBIDDEN_IN_DOMAIN);
        }
        if self.byte(host_start) == Some(b'[') {
            host_end =
                kernels::find_last(backend, bytes, end, b']').filter(|&at| at > host_start)? + 1;
        }
        let port = match &self.bytes()[host_end..end] {
            [] => None,
            [b':', digits @ ..] => match leading_port(digits) {
                (length @ 1.., port @ Some(_)) if length == digits.len() => port,
                _ => return None,
            },
            _ => return None,
        };

        let kind = self.write_host(host_start..host_end, out)?;
        self.layout.set_host_kind(Some(kind));
        self.layout.end_part(Part::Host, out.len());
        if let port @ Some(_) = without_default_port(port, self.layout.scheme_kind()) {
            out.push_str(PortBuffer::default().serialize(port));
            self.layout.set_port(port);
            self.layout.end_part(Part::Port, out.len());
        }
        Some(())
    }

    /// The host is in brackets, or has no forbidden character.
    #[inline(always)]
    fn write_host(&self, range: Range<usize>, out: &mut Output<'_>) -> Option<HostKind> {
        let (host, is_special) =
            (&self.input[range.clone()], self.layout.scheme_kind().is_special());
        let plain_end =
            kernels::find(self.backend, self.bytes(), range.start, domain::NOT_CANONICAL);
        if host.is_empty() {
            return None;
        }
        if plain_end >= range.end
            && let Some(kind) = self.kind_of_canonical_host(host.as_bytes())
        {
            out.push_str(host);
            return Some(kind);
        }
        if is_special && self.byte(plain_end) >= Some(0x80) && domain::write_if_simple(host, out) {
            return Some(HostKind::Domain);
        }
        host::parse(self.input, range, !is_special, out, &mut Unobserved).ok()
    }
}
