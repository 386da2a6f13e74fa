//! The limits on domains and labels, which the standard does not have.

use crate::error::limit::{MAX_INTERNATIONAL_DOMAIN, MAX_LENGTH};

/// The most characters in a label that needs Punycode, which takes quadratic time. The `idna` crate
/// enforces this inside a domain.
pub(super) const MAX_LABEL_CHARACTERS: usize = 1000;

/// More Punycode than any label within [`MAX_LABEL_CHARACTERS`] has. A character needs a digit for
/// each factor of at least ten in a number that fits in 32 bits.
pub(super) const MAX_PUNYCODE_LENGTH: usize = 11 * MAX_LABEL_CHARACTERS;

/// The longest ASCII domain that UTS #46 is run on. It holds the ASCII form of every domain within
/// [`MAX_INTERNATIONAL_DOMAIN`], so that whatever was encoded can be decoded.
pub(super) const MAX_ASCII_TO_PROCESS: usize = 16 * MAX_INTERNATIONAL_DOMAIN;

/// Whether `domain` is over the limit for input.
pub(crate) fn is_too_long(domain: &[u8]) -> bool {
    domain.len() > MAX_INTERNATIONAL_DOMAIN && (domain.len() > MAX_LENGTH || !domain.is_ascii())
}
