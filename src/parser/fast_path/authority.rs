//! The fast path for a URL whose scheme and authority are canonical, but not of the commonest kind:
//! it has another scheme, credentials, an IPv4 address or a port.

use core::marker::PhantomData;

use super::mend::MendAuthority;
use super::scheme::lower_case_scheme;
use super::{FastPath, MENDS_AUTHORITY};
use crate::parser::machine::Start;
use crate::parser::storage::Storage;
use crate::parser::{Context, ParseResult, resume};
use crate::percent::sets;
use crate::record::Part;
use crate::scan::{self, Backend, Job, kernels};

pub(super) struct ParseOtherAuthority<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, ()> for ParseOtherAuthority<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        (): (),
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        let Some(start) = fast_path.skip_scheme() else {
            return match MENDS_AUTHORITY && input.starts_with('H') {
                true => scan::dispatch::<MendAuthority<S>, _, _, _>(input, context, ()),
                false => resume(input, &Start::default(), context),
            };
        };
        match fast_path.skip_authority(start) {
            Some(end) if matches!(fast_path.byte(end), None | Some(b'/')) => {
                fast_path.finish_from(end, context)
            }
            _ if MENDS_AUTHORITY => scan::dispatch::<MendAuthority<S>, _, _, _>(input, context, ()),
            _ => resume(input, &Start::default(), context),
        }
    }
}

#[inline(never)]
pub(super) fn has_other_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        let mut fast_path = FastPath::new(backend, input);
        let Some(start) = fast_path.skip_scheme() else { return false };
        fast_path.skip_authority(start).is_some()
    })
}

impl<B: Backend> FastPath<'_, B> {
    /// Skips a lower-case scheme other than `file`, and `://`.
    #[inline(always)]
    fn skip_scheme(&mut self) -> Option<usize> {
        let (scheme, end) = lower_case_scheme(self.backend, self.bytes())?;
        self.start_authority(scheme, end);
        Some(end)
    }

    #[inline(always)]
    fn skip_authority(&mut self, start: usize) -> Option<usize> {
        if let end @ Some(_) = self.skip_host_and_port(start) {
            return end;
        }
        let host_start = self.skip_credentials(start)?;
        self.skip_host_and_port(host_start)
    }

    /// Skips a username and a password that need no encoding, and their `@`.
    #[inline(always)]
    fn skip_credentials(&mut self, start: usize) -> Option<usize> {
        let (backend, bytes, to_encode) = (self.backend, self.bytes(), &sets::USERINFO.members);
        let username_end = kernels::find(backend, bytes, start, to_encode);
        // The serializer leaves out a delimiter that has nothing to delimit.
        let (last_start, end) = match self.byte(username_end)? {
            b':' => (username_end + 1, kernels::find(backend, bytes, username_end + 1, to_encode)),
            _ => (start, username_end),
        };
        if end == last_start || self.byte(end) != Some(b'@') {
            return None;
        }
        self.end_part(Part::Username, username_end);
        self.end_part(Part::Password, end + 1);
        Some(end + 1)
    }
}
