//! The shortcut for an absolute URL.

use alloc::string::String;
use core::marker::PhantomData;
use core::ops::Range;

use super::{Shortcut, Skipped, Stop, concatenate, stop};
use crate::host::{HostKind, domain, ipv4};
use crate::parser::machine::Start;
use crate::parser::states::authority::leading_port;
use crate::parser::text::Text;
use crate::parser::{Context, Parsed, resume};
use crate::record::{Part, Record};
use crate::scan::{self, Backend, Job};
use crate::scheme::{self, SchemeKind};
use crate::state::State;

/// Parses with the shortcut for an absolute URL, and then with the machine.
pub(in crate::parser) struct Parse<S>(PhantomData<S>);

impl<'a, S: Text<'a>> Job<&'a str, &Context<'_>, ()> for Parse<S> {
    type Output = Parsed<S>;

    #[inline(always)]
    fn run<B: Backend>(backend: B, input: &'a str, context: &Context<'_>, (): ()) -> Parsed<S> {
        let mut shortcut = Shortcut::new(backend, input);
        let text = match shortcut.url() {
            Ok("") => S::from_input(input),
            Ok(root) => concatenate(input, root).into(),
            Err(Stop { state, position, written }) => {
                let start = &Start { state, position, written, layout: shortcut.layout };
                return match state {
                    State::SchemeStart | State::SpecialAuthorityIgnoreSlashes | State::Port => {
                        scan::dispatch::<Mend<S>, _, _, _>(input, context, start)
                    }
                    _ => resume(input, start, context),
                };
            }
        };
        Ok(Record { text, layout: shortcut.layout })
    }
}

/// A second try for input on which the shortcut stopped before the path.
struct Mend<S>(PhantomData<S>);

impl<'a, S: Text<'a>> Job<&'a str, &Context<'_>, &Start> for Mend<S> {
    type Output = Parsed<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        start: &Start,
    ) -> Parsed<S> {
        let mut shortcut = Shortcut::new(backend, input);
        let Some(port) = shortcut.nearly_canonical_url() else {
            return resume(input, start, context);
        };
        let mut text = String::with_capacity(input.len());
        scan::append_lowercase(&input[..port.start], &mut text);
        text.push_str(&input[port.end..]);
        Ok(Record { text: text.into(), layout: shortcut.layout })
    }
}

/// Whether the input is canonical up to the end of its authority, after which nothing can fail.
#[inline]
pub(in crate::parser) fn has_canonical_authority(input: &str) -> bool {
    scan::with_backend!(|backend, input: &str| -> bool {
        Shortcut::new(backend, input).scheme_and_authority().is_ok()
    })
}

impl<B: Backend> Shortcut<'_, B> {
    /// Skips a whole URL. The result is what to add to the input: nothing, or the root path.
    #[inline(always)]
    fn url(&mut self) -> Result<&'static str, Stop> {
        let end = self.scheme_and_authority()?;
        if end == self.bytes.len() && self.layout.scheme.is_special() {
            self.close(Part::Path, end + 1);
            return Ok("/");
        }
        if self.byte(end) != Some(b'/') {
            return stop(State::PathStart, end, end);
        }
        self.segments_and_rest(end).map(|_| "")
    }

    /// Skips an `http:` or `https:` URL whose only flaws are upper case before the path, or a
    /// default port. Gives the offsets between which the port is; all before is to be lowercased.
    #[inline(always)]
    fn nearly_canonical_url(&mut self) -> Option<Range<usize>> {
        let mut front = *self.bytes.first_chunk::<8>()?;
        front.make_ascii_lowercase();
        let (scheme, scheme_end) = http_scheme(front)?;
        let at = scheme_end + "//".len();
        let host_end = scan::find(self.bytes, at, domain::NOT_PLAIN);
        let end = match self.bytes[host_end..] {
            [b':', ref rest @ ..] => match leading_port(rest) {
                (length, port) if port == scheme.default_port() => host_end + 1 + length,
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
        (self.layout.scheme, self.layout.host) = (scheme, Some(HostKind::Domain));
        self.close(Part::Scheme, scheme_end);
        self.close(Part::Username, at);
        self.close(Part::Host, host_end);
        (self.bytes, self.inherited) = (&self.bytes[end..], host_end);
        self.segments_and_rest(0).ok().map(|_| host_end..end)
    }

    #[inline(always)]
    fn scheme_and_authority(&mut self) -> Skipped {
        let found = if let Some(&front) = self.bytes.first_chunk()
            && let Some(http) = http_scheme(front)
        {
            Some(http)
        } else {
            other_scheme(self.bytes)
        };
        let Some((scheme, end)) = found else {
            return stop(State::SchemeStart, 0, 0);
        };
        self.layout.scheme = scheme;
        self.close(Part::Scheme, end);
        self.authority(end + "//".len())
    }
}

/// The scheme and the offset after its colon, if `front` starts with `http://` or `https://`.
#[inline(always)]
fn http_scheme(front: [u8; 8]) -> Option<(SchemeKind, usize)> {
    // Taking out the `s` needs no branch, and the processor could not predict one.
    let (is_https, front) = (front[4] == b's', u64::from_le_bytes(front));
    let (name, rest) = (front as u32, (front >> (32 + 8 * u32::from(is_https))) as u32);
    let is_match =
        name == u32::from_le_bytes(*b"http") && rest << 8 == u32::from_le_bytes(*b"\0://");
    let scheme = if is_https { SchemeKind::Https } else { SchemeKind::Http };
    is_match.then_some((scheme, "http:".len() + usize::from(is_https)))
}

/// As [`http_scheme`], for any lower-case scheme but `file`.
#[inline(never)]
fn other_scheme(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let (scheme, rest) = bytes.split_at(scheme::lower_case_scheme_len(bytes));
    let kind = SchemeKind::of(scheme);
    (!scheme.is_empty() && rest.starts_with(b"://") && !kind.is_file())
        .then_some((kind, scheme.len() + 1))
}
