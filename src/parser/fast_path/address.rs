//! The fast path for an `http:` or `https:` URL whose authority is an IP address and nothing more.

use core::marker::PhantomData;

use super::FastPath;
use super::authority::ParseOtherAuthority;
use super::scheme::http_scheme;
use crate::host::{self, HostKind, ipv4};
use crate::parser::machine::Start;
use crate::parser::storage::{Storage, with_room};
use crate::parser::{Context, ParseResult, resume};
use crate::record::Part;
use crate::scan::{self, Backend, ByteSet, Job, kernels};

pub(super) struct ParseAddress<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for ParseAddress<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        (): (),
    ) -> ParseResult<S> {
        const NOT_IN_ADDRESS: &ByteSet = &ByteSet::of(b"0123456789abcdefxABCDEFX.:[]").complement();
        let give_up = || scan::dispatch::<ParseOtherAuthority<S>, _, _, _>(input, context, ());
        let Some((scheme, start)) = http_scheme(input.as_bytes()) else { return give_up() };
        let end = kernels::find(backend, input.as_bytes(), start, NOT_IN_ADDRESS);
        let (host, rest) = (&input[start..end], &input[end..]);
        if !rest.is_empty() && !rest.starts_with('/') {
            return give_up();
        }
        // An open bracket fails, so no other job need try.
        if host.starts_with('[') && !host.ends_with(']') && !host.contains(']') {
            return resume(input, &Start::default(), context);
        }
        let mut fast_path = FastPath::new(backend, input);
        fast_path.start_authority(scheme, start);
        fast_path.layout.set_host_kind(Some(if host.starts_with('[') {
            HostKind::Ipv6
        } else {
            HostKind::Ipv4
        }));

        if !ipv4::is_canonical(host.as_bytes()) {
            let Some(address) = host::normalize_address(host) else { return give_up() };
            let address = address.as_str();
            if address != host {
                (fast_path.input, fast_path.prefix_len) = (rest, start + address.len());
                fast_path.end_part(Part::Host, 0);
                if rest.is_empty()
                    || !super::may_be_rewritten(input)
                    || !fast_path.skip_plain_path_and_query(0)
                {
                    return give_up();
                }
                let mut text = with_room(&input[..start], address.len() + rest.len());
                text.push_str(address);
                text.push_str(rest);
                return Ok(S::from_text(text, fast_path.layout));
            }
        }
        fast_path.end_part(Part::Host, end);
        fast_path.finish_from(end, context)
    }
}
