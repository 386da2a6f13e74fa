//! Narrows an error of the host parser to its one cause. Nothing here decides whether a host is
//! refused.

mod address;
mod domain;

pub(crate) use address::in_ipv4_part;
pub(crate) use domain::{in_domain, range_before_decoding};

use super::is_ipv6_failure;
use crate::error::cause::{PlacedCause, Rule, has_causes};
use crate::error::{ErrorKind, ParseError};
use crate::idna::Checks;

/// Adds the cause to an `error` about `text`, in which the host starts at `host_start`. An error
/// that is not about a host comes back as it is.
#[cold]
pub(crate) fn of_failure(error: ParseError, text: &str, host_start: usize) -> ParseError {
    let Some(range) = error.range().filter(|_| has_causes()) else {
        return error;
    };
    let at_fault = &text[range.clone()];
    let (found, start) = match error.kind() {
        ErrorKind::DomainToAscii => (in_domain(at_fault, Checks::Lenient), range.start),
        ErrorKind::HostInvalidCodePoint => {
            (at_fault.chars().next().map(|c| Rule::InOpaqueHost.at_character(0, c)), range.start)
        }
        ErrorKind::Ipv4NonNumericPart => (in_ipv4_part(at_fault), range.start),
        kind if is_ipv6_failure(kind) => {
            let in_host = range.start - host_start..range.end - host_start;
            (address::in_ipv6(kind, &text[host_start..], in_host), host_start)
        }
        _ => return error,
    };
    narrowed(error, found, start)
}

/// `error` with the cause that was `found`, if one was. The cause's range counts from `start`.
pub(crate) fn narrowed(error: ParseError, found: Option<PlacedCause>, start: usize) -> ParseError {
    found.map_or(error, |(cause, range)| {
        error.because(cause).moved_to(start + range.start..start + range.end)
    })
}
