//! All that whurl asks of Unicode and of the `idna` crate.

pub(crate) mod data;

use alloc::string::String;

#[cfg(whurl_npm)]
pub(crate) use crate::npm::unicode::{has, map, process};
#[cfg(not(whurl_npm))]
pub(crate) use data::{has, map, process};

/// What [`map`] gives in place of a character that UTS #46 disallows.
pub(super) const DISALLOWED: char = char::REPLACEMENT_CHARACTER;

/// The optional checks of UTS #46 that are on. Those of joiners and of right-to-left text always are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Checks {
    /// None, as in the URL parser.
    Lenient,
    /// `UseSTD3ASCIIRules`, which allows no ASCII but letters, digits and hyphens, and `CheckHyphens`.
    Strict,
}

/// The most Punycode in a label that the `idna` crate decodes.
pub(super) const MAX_PUNYCODE_TO_PROCESS: usize = 2000;

/// What the rules for labels ask about a character. Those from `RightToLeft` on are for
/// [RFC 5893](https://www.rfc-editor.org/rfc/rfc5893#section-2).
#[derive(Clone, Copy)]
pub(crate) enum Property {
    /// The other properties can be asked for. A back end with no data cannot tell them.
    Known,
    Mark,
    Virama,
    /// Joining looks past the character.
    Transparent,
    JoinsNext,
    JoinsPrevious,
    /// The character makes its domain one with right-to-left text.
    RightToLeft,
    MayStartLabel,
    MayBeInLeftToRight,
    MayEndLeftToRight,
    MayBeInRightToLeft,
    MayEndRightToLeft,
    NonspacingMark,
    EuropeanDigit,
    ArabicDigit,
}

/// The `VerifyDnsLength` check of UTS #46, under which a final dot is an empty label.
pub(super) fn has_dns_length(ascii_domain: &str) -> bool {
    idna::uts46::verify_dns_length(ascii_domain, false)
}

/// Punycode for a label of any length, in quadratic time. It is `None` if the numbers overflow.
pub(super) fn encode_long_label(label: &[char]) -> Option<String> {
    idna::punycode::encode(label)
}

/// The text that a label of Punycode stands for, in quadratic time.
pub(super) fn decode_label(punycode: &str) -> Option<String> {
    idna::punycode::decode_to_string(punycode)
}
