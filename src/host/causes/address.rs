//! The causes in an IP address.

use core::ops::Range;

use crate::error::ErrorKind;
use crate::error::cause::{PlacedCause, Rule};

/// Why a `part` of an IPv4 address is no number, or is not a decimal one.
pub(crate) fn in_ipv4_part(part: &str) -> Option<PlacedCause> {
    let all = |digits: &[u8], radix| digits.iter().all(|&byte| char::from(byte).is_digit(radix));
    let rule = match part.as_bytes() {
        [] => Rule::Ipv4PartEmpty,
        [b'0', b'x' | b'X', digits @ ..] if all(digits, 16) => Rule::Hexadecimal,
        [b'0', digits @ ..] if all(digits, 8) => Rule::Octal,
        [b'0', digits @ ..] if all(digits, 10) => Rule::NotOctal,
        _ => return None,
    };
    Some(rule.at(0..part.len()))
}

/// Why the IPv6 parser failed at `range`. `text` starts with the host's `[`, and may go on after
/// the host.
pub(super) fn in_ipv6(kind: ErrorKind, text: &str, range: Range<usize>) -> Option<PlacedCause> {
    // The range of `IPv6-unclosed` is the whole host. With any other error, the host ends with `]`.
    let is_closed = kind != ErrorKind::Ipv6Unclosed;
    let end = if is_closed { range.start + text[range.start..].find(']')? + 1 } else { range.end };
    let inside = text.get(1..end)?;

    // The parser fails at the first step that cannot go on, which may be next to a stray character
    // and not on it.
    let stray =
        inside.char_indices().find(|&(_, c)| !matches!(c, '0'..=':' | 'a'..='f' | 'A'..='F' | '.'));
    let first_group = inside.as_bytes().split(|&byte| byte == b':').next()?;
    let is_name = first_group.iter().any(|byte| matches!(byte, b'g'..=b'z' | b'G'..=b'Z' | b'.'));
    match stray {
        _ if !is_closed && is_name && !inside.contains(']') => {
            return Some(Rule::BracketBeforeName.at(0..1));
        }
        Some((at, ']')) if is_closed && first_group.len() > at && is_name => {
            return Some(Rule::Ipv4InBrackets.at(0..end));
        }
        Some((at, ']')) if !is_closed => {
            let after = 1 + at + 1;
            return Some(Rule::AfterIpv6.at_character(after, text[after..].chars().next()?));
        }
        Some((at, '%')) if is_zone(&inside[at + 1..]) => {
            return Some(Rule::Ipv6Zone.at(1 + at..1 + at + 1));
        }
        Some((at, c)) if 1 + at + c.len_utf8() < end || !is_closed => {
            return Some(Rule::InIpv6.at_character(1 + at, c));
        }
        _ => {}
    }

    let rule = match (kind, &text.as_bytes()[range.clone()]) {
        (ErrorKind::Ipv6InvalidCodePoint, b":") => Rule::Ipv6FinalColon,
        (ErrorKind::Ipv6InvalidCodePoint, b"]") => Rule::InIpv6,
        (ErrorKind::Ipv6InvalidCodePoint, _) => Rule::Ipv6GroupTooLong,
        (ErrorKind::Ipv4InIpv6InvalidCodePoint, [b'0', _, ..]) => Rule::Ipv4InIpv6LeadingZero,
        _ => return None,
    };
    Some((rule.about(']'), range))
}

/// Whether the text after a `%` names a zone, and is not the rest of the address.
fn is_zone(after_percent: &str) -> bool {
    !after_percent.contains(':') && after_percent.starts_with(|c: char| c.is_ascii_alphanumeric())
}
