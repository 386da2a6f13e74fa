//! Narrows a failure to its one cause, and moves its place into the text as the caller gave it.
//!
//! The public functions call these after the parser has stopped. Nothing here decides whether an
//! input is refused. Programs often parse text only to learn that it is no URL, so the common
//! failures take only a look at a few bytes.

pub(crate) mod authority;
pub(crate) mod scheme;

use super::Context;
use super::input::Input;
use crate::error::cause::{Rule, has_causes};
use crate::error::{ErrorKind, ParseError};
use crate::host::causes::{self as host_causes, narrowed};
use crate::host::mistakes;

/// Whether a failed parse is to look for its cause. This holds a function pointer and not a flag, so
/// that a program that never asks for causes does not link their code.
#[derive(Clone, Copy)]
pub(crate) struct Causes(Option<fn(ParseError, &Input<'_>, &Context<'_>) -> ParseError>);

impl Causes {
    pub(crate) const ALL: Self = Self(Some(of_failure));
    /// Looks for no cause. The error's place then stays an offset in the text that the machine read,
    /// which is trimmed and has no tabs or newlines.
    pub(crate) const NONE: Self = Self(None);

    #[inline(always)]
    pub(super) fn add(
        self,
        error: ParseError,
        input: &Input<'_>,
        context: &Context<'_>,
    ) -> ParseError {
        self.0.map_or(error, |find| find(error, input, context))
    }
}

fn of_failure(error: ParseError, input: &Input<'_>, context: &Context<'_>) -> ParseError {
    input.locate(match error.kind() {
        _ if !has_causes() => error,
        ErrorKind::TooLong => error,
        ErrorKind::MissingSchemeNonRelativeUrl => {
            narrowed(error, scheme::why_none_was_found(&input.text, context.base.is_some()), 0)
        }
        _ => authority::of_failure(error, &input.text),
    })
}

/// Completes the `error` from setting any component to `value`.
#[cold]
pub(crate) fn of_bad_value(error: ParseError, value: &str) -> ParseError {
    complete(error, value, |text| match error.kind() {
        ErrorKind::SchemeInvalid => in_scheme(error, text),
        ErrorKind::PortInvalid => authority::of_bad_port(error, text),
        _ => host_causes::of_failure(error, text, 0),
    })
}

/// [`of_bad_value`] for a scheme. A program that calls only this does not link the causes of hosts.
#[cold]
pub(crate) fn of_bad_scheme(error: ParseError, value: &str) -> ParseError {
    complete(error, value, |text| in_scheme(error, text))
}

/// [`of_bad_value`] for a host with no port. It also names the mistake in a value that is more than a
/// host, such as a whole URL.
#[cold]
pub(crate) fn of_bad_host(error: ParseError, value: &str) -> ParseError {
    let mistake = match error.kind() {
        ErrorKind::OpaquePath | ErrorKind::TooLong => None,
        _ => mistakes::diagnose_without_port(value),
    };
    mistake.unwrap_or_else(|| of_bad_value(error, value))
}

/// Lets `narrow` find the cause in `value` without its tabs and newlines, and maps the place back to
/// `value`. An error with no place comes back as it is, which saves reading a value that is too long.
#[inline(always)]
fn complete(error: ParseError, value: &str, narrow: impl FnOnce(&str) -> ParseError) -> ParseError {
    if error.place().is_none() || !has_causes() {
        return error;
    }
    let input = Input::for_component(value);
    input.locate(narrow(&input.text))
}

fn in_scheme(error: ParseError, text: &str) -> ParseError {
    let at = error.offset();
    let rule = if at == 0 { Rule::SchemeStart } else { Rule::InScheme };
    let at_fault = text[at..].chars().next().filter(|_| error.kind() == ErrorKind::SchemeInvalid);
    narrowed(error, at_fault.map(|c| rule.at_character(at, c)), 0)
}
