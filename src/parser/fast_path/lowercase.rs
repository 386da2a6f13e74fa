//! The fast path for an `http:` or `https:` URL whose only flaws are upper case before the path, or a
//! default port. Both are common, and take two copies to mend.

use core::marker::PhantomData;
use core::ops::Range;

use super::FastPath;
use super::authority::ParseOtherAuthority;
use super::scheme::http_scheme_in_any_case;
use crate::host::{HostKind, domain, ipv4};
use crate::parser::storage::{Storage, with_room};
use crate::parser::{Context, ParseResult};
use crate::record::Part;
use crate::scan::{self, Backend, Job, kernels};
use crate::syntax::port::{is_default_port, leading_port};

pub(super) struct ParseNearlyCanonical<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for ParseNearlyCanonical<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        (): (),
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        let Some(port) = fast_path.skip_nearly_canonical_url() else {
            return scan::dispatch::<ParseOtherAuthority<S>, _, _, _>(input, context, ());
        };
        let mut text = with_room("", input.len() - port.len());
        scan::append_lowercase(&input[..port.start], &mut text);
        text.push_str(&input[port.end..]);
        Ok(S::from_text(text, fast_path.layout))
    }
}

impl<B: Backend> FastPath<'_, B> {
    /// Gives the range of the default port with its colon, which is empty if there is none.
    /// The caller drops that range, and lowercases all that comes before it.
    #[inline(always)]
    fn skip_nearly_canonical_url(&mut self) -> Option<Range<usize>> {
        let (scheme, at) = http_scheme_in_any_case(self.bytes())?;
        let host_end =
            kernels::find(self.backend, self.bytes(), at, domain::NEEDS_MORE_THAN_LOWERCASING);
        let end = match self.bytes()[host_end..] {
            [b':', ref rest @ ..] => match leading_port(rest) {
                (length, Some(port)) if is_default_port(port, scheme) => host_end + 1 + length,
                _ => return None,
            },
            _ => host_end,
        };
        if host_end == at
            || self.byte(end) != Some(b'/')
            || ipv4::ends_in_a_number(&self.bytes()[at..host_end])
        {
            return None;
        }
        self.start_authority(scheme, at);
        self.layout.set_host_kind(Some(HostKind::Domain));
        self.end_part(Part::Host, host_end);
        // The port is dropped, so the path comes right after the host in the result.
        (self.input, self.prefix_len) = (&self.input[end..], host_end);
        (self.skip_plain_path_and_query(0) || self.skip_each_component(0).is_ok())
            .then_some(host_end..end)
    }
}
