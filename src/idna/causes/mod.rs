//! Finds the rule that a domain breaks, which the `idna` crate does not say. Nothing here decides
//! whether a domain is refused.

mod characters;
mod labels;
mod valid_domain;

pub(crate) use characters::{first_disallowed, in_characters};
pub(crate) use labels::in_labels;

use super::Checks;
use crate::error::cause::{PlacedCause, Rule};
use crate::error::limit::MAX_INTERNATIONAL_DOMAIN;

/// The first fault in `domain`, which has no escapes left.
pub(crate) fn in_domain(domain: &str, checks: Checks) -> Option<PlacedCause> {
    if let Some(found) = in_characters(domain, checks) {
        return Some(found);
    }
    match checks {
        // The parser checks no labels in an ASCII domain.
        Checks::Lenient if domain.is_ascii() => None,
        Checks::Lenient => in_labels(domain),
        // Only an ASCII domain can be this long, and it is not worth a copy of each label.
        Checks::Strict if domain.len() > MAX_INTERNATIONAL_DOMAIN => {
            Some(Rule::DomainTooLong.at(0..domain.len()))
        }
        Checks::Strict => match in_labels(domain) {
            // The strict checks refuse such a label by their rule for hyphens.
            Some((cause, range)) if cause.rule() == Rule::PunycodeOfPunycode => {
                Some(Rule::ReservedHyphens.at(range))
            }
            found => found.or_else(|| valid_domain::in_shape(domain)),
        },
    }
}
