//! Narrows the machine's failure to its one cause, after the machine has stopped. Nothing here
//! decides whether an input is refused, and `can_parse` never comes here.
//!
//! Programs often parse text only to learn that it is no URL, so the common failures take only a
//! look at a few bytes.

pub(crate) mod authority;
pub(crate) mod scheme;

use crate::base::cause::Rule;
use crate::base::error::{ErrorKind, ParseError};
use crate::host::causes::{self as host_causes, narrowed};

/// Adds the cause to the `error` from parsing `text` as a URL.
#[inline(never)]
pub(super) fn of_failure(error: ParseError, text: &str, has_base: bool) -> ParseError {
    match error.kind() {
        ErrorKind::TooLong => error,
        ErrorKind::MissingSchemeNonRelativeUrl => {
            narrowed(error, scheme::why_none_was_found(text, has_base), 0)
        }
        _ => authority::of_failure(error, text),
    }
}

/// Adds the cause to the `error` from parsing `value` as one component.
#[cold]
pub(super) fn of_bad_value(error: ParseError, value: &str) -> ParseError {
    let at_fault = value.get(error.offset()..).and_then(|rest| rest.chars().next());
    match (error.kind(), at_fault) {
        (ErrorKind::SchemeInvalid, Some(c)) => {
            let rule = if error.offset() == 0 { Rule::SchemeStart } else { Rule::InScheme };
            narrowed(error, Some(rule.at_character(error.offset(), c)), 0)
        }
        (ErrorKind::PortInvalid, _) => authority::of_bad_port(error, value),
        _ => host_causes::of_failure(error, value, 0),
    }
}
