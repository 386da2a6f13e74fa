//! The causes in a domain as a URL has it, with escapes.

use core::ops::Range;

use crate::error::cause::{PlacedCause, Rule};
use crate::idna::{Checks, causes};
use crate::percent::{self, leading_escape};
use crate::scan;
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;

/// The first fault in `host`. Its range is in `host` as it is written.
pub(crate) fn in_domain(host: &str, checks: Checks) -> Option<PlacedCause> {
    let first_forbidden = scan::find(host.as_bytes(), 0, FORBIDDEN_IN_DOMAIN);
    if !host.as_bytes()[first_forbidden..].contains(&b'%') {
        return causes::in_domain(host, checks);
    }
    let decoded = percent::decode(host);
    let domain = match str::from_utf8(&decoded) {
        Ok(domain) => domain,
        Err(error) => {
            let start = error.valid_up_to();
            let end = error.error_len().map_or(decoded.len(), |length| start + length);
            // A character that is plainly forbidden is the better one to name, since it may be what
            // cut an escape short.
            return causes::in_characters(&host.replace('%', "a"), Checks::Lenient).or_else(|| {
                Some(Rule::EscapesNotUtf8.at(range_before_decoding(host, start..end)))
            });
        }
    };
    let (cause, range) = causes::in_domain(domain, checks)?;
    let written = range_before_decoding(host, range.clone());
    let cause = match (cause.rule(), &host[written.clone()]) {
        (Rule::InHost, "%") => Rule::PercentInHost.into(),
        (Rule::InHost, escape) if escape.len() > 1 => {
            Rule::EscapedInHost.about(decoded[range.start].into())
        }
        _ => cause,
    };
    Some((cause, written))
}

/// Leads a `range` in the percent-decoded `host` back to `host`.
pub(crate) fn range_before_decoding(host: &str, range: Range<usize>) -> Range<usize> {
    let skip = |from: usize, decoded_bytes: usize| {
        let width =
            |at: usize| if leading_escape(&host.as_bytes()[at..]).is_some() { 3 } else { 1 };
        (0..decoded_bytes).fold(from, |at, _| at + width(at))
    };
    let start = skip(0, range.start);
    start..skip(start, range.len())
}
