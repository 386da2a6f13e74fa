//! The [host parser](https://url.spec.whatwg.org/#concept-host-parser).

use core::net::IpAddr;
use core::ops::Range;

use super::reporter::Reporter;
use super::{Host, domain, ipv6, opaque};
use crate::error::ParseError;
use crate::error::observer::Observer;
use crate::output::Output;

/// Which variant of [`Host`] a serialized host is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HostKind {
    Domain,
    Ipv4,
    Ipv6,
    Opaque,
    Empty,
}

impl HostKind {
    /// The host of this kind that serializes as `text`.
    #[inline]
    pub(crate) fn with_text<S: AsRef<str>>(self, text: S) -> Host<S> {
        match self {
            Self::Domain => Host::Domain(text),
            Self::Ipv4 | Self::Ipv6 => parse_serialized_address(text.as_ref()).into(),
            Self::Opaque => Host::Opaque(text),
            Self::Empty => Host::Empty,
        }
    }
}

/// A record stores an IP address only as text, so it is parsed again when someone asks for it.
#[inline(never)]
fn parse_serialized_address(text: &str) -> IpAddr {
    if text.starts_with('[') {
        IpAddr::V6(ipv6::address_of(text).expect("a serialized address parses"))
    } else {
        // The serializer writes four decimal numbers, so no other form has to be looked for.
        let step = |(done, part): (u32, u32), byte| match byte {
            b'.' => (done << 8 | part, 0),
            digit => (done, part * 10 + u32::from(digit - b'0')),
        };
        let (done, last) = text.bytes().fold((0, 0), step);
        IpAddr::V4((done << 8 | last).into())
    }
}

/// Parses `input[range]`, and appends its serialization to `out`. `is_opaque` is the standard's
/// `isOpaque`, which is set for a URL that is not special. Only then may the range be empty.
#[inline(never)]
pub(crate) fn parse<O: Observer>(
    input: &str,
    range: Range<usize>,
    is_opaque: bool,
    out: &mut Output<'_>,
    observer: &mut O,
) -> Result<HostKind, ParseError> {
    let host = &input[range.clone()];
    let reporter = &mut Reporter::new(observer, range.clone());
    if host.starts_with('[') {
        out.push_str(ipv6::serialize(ipv6::parse(host, reporter)?).as_str());
        return Ok(HostKind::Ipv6);
    }
    if is_opaque {
        return opaque::parse(host, out, reporter);
    }
    domain::parse(input, range, out, reporter)
}
