//! The causes of the validation errors that the parser mends.

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::Range;

use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::host::causes::{in_domain, in_ipv4_part, narrowed};
use crate::idna::Checks;
use crate::secrets::find_secrets;

/// Finds the causes of the warnings about one text.
pub(super) struct Warnings<'a> {
    text: &'a str,
    secrets: OnceCell<Vec<Range<usize>>>,
}

impl<'a> Warnings<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, secrets: OnceCell::new() }
    }

    /// Adds the cause to `warning`, unless that would tell something about a secret.
    #[inline]
    pub(super) fn narrowed(&self, warning: ParseError) -> ParseError {
        let range = warning.range().unwrap_or_default();
        let at_fault = &self.text[range.clone()];
        let found = match (warning.kind(), at_fault.chars().next()) {
            (ErrorKind::DomainToAscii, _) => in_domain(at_fault, Checks::Strict),
            (ErrorKind::Ipv4NonDecimalPart, _) => in_ipv4_part(at_fault),
            (ErrorKind::InvalidUrlUnit, Some('%')) => Some(Rule::PercentWithoutDigits.at(0..1)),
            // A place is enough to show any other character.
            (ErrorKind::InvalidUrlUnit, Some(c)) if !matches!(c, ' '..='~') => {
                Some(Rule::Unseen.at_character(0, c))
            }
            _ => None,
        };
        narrowed(warning, found.filter(|_| !self.touches_secret(&range)), range.start)
    }

    #[inline]
    fn touches_secret(&self, range: &Range<usize>) -> bool {
        let secrets = self.secrets.get_or_init(|| find_secrets(self.text).collect());
        let next = secrets.get(secrets.partition_point(|secret| secret.end <= range.start));
        next.is_some_and(|secret| secret.start < range.end)
    }
}

/// The warning for the spaces and controls in `input[range]`, which the parser leaves out.
pub(crate) fn about_ignored(input: &str, range: Range<usize>, rule: Rule) -> ParseError {
    let first = char::from(input.as_bytes()[range.start]);
    ParseError::over(ErrorKind::InvalidUrlUnit, range).because(rule.about(first))
}
