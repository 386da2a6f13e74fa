//! The characters that a domain cannot have, as they are written or once they are mapped.

use crate::error::cause::{PlacedCause, Rule};
use crate::idna::Checks;
use crate::idna::backend::{self, DISALLOWED};
use crate::scan::{self, ByteSet};
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;

/// The ASCII that `UseSTD3ASCIIRules` refuses.
const NOT_IN_VALID_DOMAIN: &ByteSet = &FORBIDDEN_IN_DOMAIN.with(b"!\"$&'()*+,;=_`{}~");

/// The first character of `domain` that is refused, or that maps to one that is.
pub(crate) fn in_characters(domain: &str, checks: Checks) -> Option<PlacedCause> {
    let refused = match checks {
        Checks::Lenient => FORBIDDEN_IN_DOMAIN,
        Checks::Strict => NOT_IN_VALID_DOMAIN,
    };
    if domain.is_ascii() {
        let at = scan::find(domain.as_bytes(), 0, refused);
        return domain.as_bytes().get(at).map(|&byte| as_written(at, byte.into()));
    }
    let is_refused = |c: char| c == DISALLOWED || (c.is_ascii() && refused.contains(c as u8));
    // Mapping the whole domain once is quicker than mapping each character, and often finds nothing.
    let mapped = backend::map(domain);
    if mapped.is_empty() {
        let first = domain.chars().next()?;
        return Some((Rule::OnlyIgnored.about(first), 0..domain.len()));
    }
    // NFC can join a refused character with the mark after it, as it makes `≮` of `<` and U+0338. So
    // only a character that is still there after the mapping is to blame.
    let first_refused = mapped.chars().find(|&c| is_refused(c))?;
    let is_joined_with_next = |at: usize, c: char| {
        matches!(first_refused, '<' | '=' | '>')
            && domain[at + c.len_utf8()..].starts_with('\u{338}')
    };
    domain.char_indices().filter(|&(at, c)| !is_joined_with_next(at, c)).find_map(|(at, c)| {
        if c.is_ascii() {
            return (c == first_refused).then(|| as_written(at, c));
        }
        let mapped = map_one(c);
        let rule = match first_refused {
            _ if !mapped.contains(first_refused) => return None,
            DISALLOWED => return Some(Rule::Disallowed.at_character(at, c)),
            _ if !is_forbidden(first_refused) => Rule::MapsToNotLetterDigitOrHyphen,
            _ if mapped.len() > 1 => Rule::MapsToTextWithForbidden,
            ':' | '/' | '?' | '#' | '@' | '[' | ']' => Rule::MapsToDelimiter,
            _ => Rule::MapsToForbidden,
        };
        let (cause, range) = rule.at_character(at, c);
        Some((cause.mapped_to(first_refused), range))
    })
}

/// The first character of `text` that UTS #46 disallows.
pub(crate) fn first_disallowed(text: &str) -> Option<PlacedCause> {
    let is_disallowed = |c: char| !c.is_ascii() && map_one(c).contains(DISALLOWED);
    let (at, c) = text.char_indices().find(|&(_, c)| is_disallowed(c))?;
    Some(Rule::Disallowed.at_character(at, c))
}

fn as_written(at: usize, c: char) -> PlacedCause {
    if is_forbidden(c) { Rule::InHost } else { Rule::NotLetterDigitOrHyphen }.at_character(at, c)
}

fn is_forbidden(ascii: char) -> bool {
    FORBIDDEN_IN_DOMAIN.contains(ascii as u8)
}

fn map_one(c: char) -> alloc::string::String {
    backend::map(c.encode_utf8(&mut [0; 4]))
}
