//! The [host parser](https://url.spec.whatwg.org/#concept-host-parser)'s steps for the host of a
//! special URL that is not in brackets. It ends up as a [domain] or as an IPv4 address.
//!
//! [domain]: https://url.spec.whatwg.org/#concept-domain

use core::iter;
use core::ops::Range;

use super::reporter::Reporter;
use super::{HostKind, ipv4};
use crate::error::cause::Rule;
use crate::error::limit::MAX_INTERNATIONAL_DOMAIN;
use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::output::Output;
use crate::scan::{self, ByteSet};
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;
use crate::{idna, percent};

/// The bytes for which the domain parser does more than lowercase: it decodes, maps or fails.
pub(crate) const NEEDS_MORE_THAN_LOWERCASING: &ByteSet =
    &FORBIDDEN_IN_DOMAIN.union(&ByteSet::NON_ASCII);
/// The bytes that a serialized domain never has.
pub(crate) const NOT_CANONICAL: &ByteSet = &NEEDS_MORE_THAN_LOWERCASING.with_range(b'A', b'Z');

const PERCENT: &ByteSet = &ByteSet::of(b"%");

/// Parses `input[range]`, and appends its serialization to `out`.
#[inline(always)]
pub(super) fn parse<O: Observer>(
    input: &str,
    range: Range<usize>,
    out: &mut Output<'_>,
    reporter: &mut Reporter<'_, O>,
) -> Result<HostKind, ParseError> {
    let host = &input[range.clone()];
    if O::IS_WATCHING {
        check_international_length(host, reporter)?;
        report_validation_errors(host, reporter);
    }

    // The scans run on past the host, because loading a whole vector is quicker than a partial one.
    let bytes = input.as_bytes();
    let stop = scan::find(bytes, range.start, NOT_CANONICAL);
    let is_lowercase = stop >= range.end;
    if !is_lowercase
        && (!bytes[stop].is_ascii_uppercase()
            || scan::find(bytes, stop, NEEDS_MORE_THAN_LOWERCASING) < range.end)
    {
        // In ASCII text, nothing takes away a forbidden character such as a space. Only a `%` can be decoded.
        let is_forbidden = bytes[stop] != b'%' && FORBIDDEN_IN_DOMAIN.contains(bytes[stop]);
        if is_forbidden && host.len() <= MAX_INTERNATIONAL_DOMAIN && host.is_ascii() {
            return Err(reporter.failure_without_report(ErrorKind::DomainToAscii, 0..host.len()));
        }
        return decode_and_parse(host, out, reporter);
    }
    // There is nothing to decode or map, so the domain parser would only lowercase the host.
    if ipv4::ends_in_a_number(host.as_bytes()) {
        out.push_str(ipv4::serialize(ipv4::parse(host, reporter)?).as_str());
        return Ok(HostKind::Ipv4);
    }
    if is_lowercase {
        out.push_str(host);
    } else {
        out.push_lowercase(host);
    }
    Ok(HostKind::Domain)
}

/// The steps in full, for a host with escapes, or with non-ASCII or forbidden characters.
fn decode_and_parse<O: Observer>(
    host: &str,
    out: &mut Output<'_>,
    reporter: &mut Reporter<'_, O>,
) -> Result<HostKind, ParseError> {
    check_international_length(host, reporter)?;
    let start = out.len();
    // `%` is forbidden in a domain, so a host with no forbidden character has no escapes either.
    let is_plain = scan::find(host.as_bytes(), 0, FORBIDDEN_IN_DOMAIN) == host.len();
    let has_escapes = !is_plain && scan::find(host.as_bytes(), 0, PERCENT) < host.len();
    let decoded = if has_escapes { percent::decode(host) } else { host.as_bytes().into() };
    let is_simple = !O::IS_WATCHING && is_plain && idna::domain::parse_if_simple(host, out);
    if !is_simple && let Err(rule) = idna::domain::parse(&decoded, out) {
        let error = reporter.failure_without_report(ErrorKind::DomainToAscii, 0..host.len());
        return Err(error.because(rule));
    }
    if !ipv4::ends_in_a_number(out.since(start).as_bytes()) {
        return Ok(HostKind::Domain);
    }
    reporter.host_was_rewritten();
    if !decoded.is_ascii() {
        // https://url.spec.whatwg.org/#ipv4-non-ascii-input
        reporter.error(ErrorKind::Ipv4NonAsciiInput, 0..host.len());
    }
    let address = ipv4::parse(out.since(start), reporter)?;
    out.truncate(start);
    out.push_str(ipv4::serialize(address).as_str());
    Ok(HostKind::Ipv4)
}

/// Refuses a long host that is not all ASCII, also if only its escapes make it so. This limit is
/// whurl's own, so no validation error is reported.
#[inline]
fn check_international_length<O: Observer>(
    host: &str,
    reporter: &Reporter<'_, O>,
) -> Result<(), ParseError> {
    if host.len() > MAX_INTERNATIONAL_DOMAIN && decodes_to_non_ascii(host.as_bytes()) {
        let error = reporter.failure_without_report(ErrorKind::TooLong, 0..host.len());
        return Err(error.because(Rule::InternationalHostTooLong));
    }
    Ok(())
}

#[cold]
fn decodes_to_non_ascii(host: &[u8]) -> bool {
    let next_percent = |from| scan::find(host, from, PERCENT);
    let percents = iter::successors(Some(next_percent(0)), |&at| {
        (at < host.len()).then(|| next_percent(at + 1))
    });
    !host.is_ascii()
        || percents.filter_map(|at| percent::leading_escape(&host[at..])).any(|byte| byte > 0x7F)
}

/// Looks for `domain-percent-encoded` and `domain-to-ASCII`. That takes a second, strict run of the
/// domain parser, which an ordinary parse skips.
fn report_validation_errors<O: Observer>(host: &str, reporter: &mut Reporter<'_, O>) {
    let bytes = host.as_bytes();
    if let Some(at) = (0..bytes.len()).find(|&at| percent::leading_escape(&bytes[at..]).is_some()) {
        // https://url.spec.whatwg.org/#domain-percent-encoded
        reporter.error(ErrorKind::DomainPercentEncoded, at..at + 3);
    }
    if idna::domain::parse_strictly(&percent::decode(host)).is_none() {
        // https://url.spec.whatwg.org/#validation-error-domain-to-ascii
        reporter.error(ErrorKind::DomainToAscii, 0..host.len());
    }
}
