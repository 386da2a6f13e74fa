//! The [host parser](https://url.spec.whatwg.org/#concept-host-parser).

use core::net::IpAddr;
use core::ops::Range;

use super::reporter::Reporter;
use super::{Host, domain, ipv4, ipv6, opaque};
use crate::error::{ErrorKind, ParseError};
use crate::observer::{Observer, Unobserved};
use crate::output::Output;
use crate::percent;
use crate::scan::{self, ByteSet};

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
            Self::Ipv4 | Self::Ipv6 => serialized_address(text.as_ref()).into(),
            Self::Opaque => Host::Opaque(text),
            Self::Empty => Host::Empty,
        }
    }
}

#[inline(never)]
fn serialized_address(text: &str) -> IpAddr {
    let observer = &mut Unobserved;
    let reporter = &mut Reporter::new(observer, 0..0);
    let address = if text.starts_with('[') {
        ipv6::parse(text, reporter).map(IpAddr::V6)
    } else {
        ipv4::parse(text, reporter).map(IpAddr::V4)
    };
    address.expect("a serialized address parses")
}

/// Parses `input[range]`, and appends its serialization to `out`. Only an opaque host may be empty.
#[inline]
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
        ipv6::serialize(ipv6::parse(host, reporter)?, out);
        return Ok(HostKind::Ipv6);
    }
    if is_opaque {
        return opaque::parse(host, out, reporter);
    }
    if O::IS_WATCHING {
        validate_domain(host, reporter);
    }

    // Scanning on into the rest of the input is quicker than loading less than a vector.
    let has_any = |set| scan::find(input.as_bytes(), range.start, set) < range.end;
    let is_lowercase = !has_any(domain::NOT_CANONICAL);
    if !is_lowercase && has_any(domain::NOT_PLAIN) {
        return parse_encoded_domain(host, out, reporter);
    }
    // Nothing to decode or map, so the domain parser would only lowercase it.
    if ipv4::ends_in_a_number(host.as_bytes()) {
        ipv4::serialize(ipv4::parse(host, reporter)?, out);
        return Ok(HostKind::Ipv4);
    }
    if is_lowercase {
        out.push_str(host);
    } else {
        out.push_lowercase(host);
    }
    Ok(HostKind::Domain)
}

/// The host parser's steps for a domain with escapes, non-ASCII or forbidden characters.
fn parse_encoded_domain<O: Observer>(
    host: &str,
    out: &mut Output<'_>,
    reporter: &mut Reporter<'_, O>,
) -> Result<HostKind, ParseError> {
    let start = out.len();
    let has_escapes = scan::find(host.as_bytes(), 0, const { &ByteSet::of(b"%") }) < host.len();
    let decoded = if has_escapes { percent::decode(host) } else { host.as_bytes().into() };
    if !domain::parse(&decoded, out) {
        return Err(reporter.reported_failure(ErrorKind::DomainToAscii, domain::culprit(host)));
    }
    if !ipv4::ends_in_a_number(out.since(start).as_bytes()) {
        return Ok(HostKind::Domain);
    }
    reporter.host_was_rewritten();
    if !decoded.is_ascii() {
        reporter.error(ErrorKind::Ipv4NonAsciiInput, 0..host.len());
    }
    let address = ipv4::parse(out.since(start), reporter)?;
    out.truncate(start);
    ipv4::serialize(address, out);
    Ok(HostKind::Ipv4)
}

/// The two validation errors of a domain that parsing alone has no need to find.
fn validate_domain<O: Observer>(host: &str, reporter: &mut Reporter<'_, O>) {
    let bytes = host.as_bytes();
    if let Some(at) = (0..bytes.len()).find(|&at| percent::leading_escape(&bytes[at..]).is_some()) {
        reporter.error(ErrorKind::DomainPercentEncoded, at..at + 3);
    }
    if domain::parse_strictly(&percent::decode(host)).is_none() {
        reporter.error(ErrorKind::DomainToAscii, domain::culprit(host));
    }
}
