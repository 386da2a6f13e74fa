//! IPv6 addresses, with their brackets.

use core::net::Ipv6Addr;
use core::ops::Range;

use super::address_text::AddressText;
use super::reporter::Reporter;
use crate::error::observer::{Observer, Unobserved, char_range};
use crate::error::{ErrorKind, ParseError};

/// The value of each hex digit, and 16 for any other byte.
const HEX_VALUES: [u8; 256] = {
    let (mut values, mut byte) = ([16; 256], 0);
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values
};

/// The [IPv6 parser](https://url.spec.whatwg.org/#concept-ipv6-parser), for a `host` that starts
/// with `[`.
pub(super) fn parse<O: Observer>(
    host: &str,
    reporter: &mut Reporter<'_, O>,
) -> Result<Ipv6Addr, ParseError> {
    let Some(text) = host.strip_suffix(']') else {
        // https://url.spec.whatwg.org/#ipv6-unclosed
        return Err(reporter.failure(ErrorKind::Ipv6Unclosed, 0..host.len()));
    };
    let peek = |at: usize| text.as_bytes().get(at).copied();
    let mut pieces = [0_u16; 8];
    let mut count = 0;
    // The index of the first piece after `::`, which itself counts as one zero piece.
    let mut compress = None;
    let mut at = 1;

    if peek(at) == Some(b':') {
        if peek(at + 1) != Some(b':') {
            // https://url.spec.whatwg.org/#ipv6-invalid-compression
            return Err(reporter.failure(ErrorKind::Ipv6InvalidCompression, at..at + 1));
        }
        at += 1;
    }
    while at < text.len() {
        if count == 8 {
            // https://url.spec.whatwg.org/#ipv6-too-many-pieces
            return Err(reporter.failure(ErrorKind::Ipv6TooManyPieces, at..text.len()));
        }
        if peek(at) == Some(b':') {
            if compress.is_some() {
                // https://url.spec.whatwg.org/#ipv6-multiple-compression
                return Err(reporter.failure(ErrorKind::Ipv6MultipleCompression, at - 1..at + 1));
            }
            at += 1;
            count += 1;
            compress = Some(count);
            continue;
        }

        let start = at;
        let mut value = 0;
        // The closing bracket is no digit, so this stops inside `host`.
        while at - start < 4
            && let digit @ 0..16 = HEX_VALUES[usize::from(host.as_bytes()[at])]
        {
            value = value << 4 | u16::from(digit);
            at += 1;
        }
        let digits = start..at;
        match peek(at) {
            Some(b'.') if digits.is_empty() => {
                // https://url.spec.whatwg.org/#ipv4-in-ipv6-invalid-code-point
                return Err(reporter.failure(ErrorKind::Ipv4InIpv6InvalidCodePoint, at..at + 1));
            }
            Some(b'.') if count > 6 => {
                // https://url.spec.whatwg.org/#ipv4-in-ipv6-too-many-pieces
                return Err(reporter.failure(ErrorKind::Ipv4InIpv6TooManyPieces, start..text.len()));
            }
            Some(b'.') => {
                let [a, b, c, d] = parse_embedded_ipv4(text, start, reporter)?;
                pieces[count] = u16::from_be_bytes([a, b]);
                pieces[count + 1] = u16::from_be_bytes([c, d]);
                count += 2;
                break;
            }
            Some(b':') if at + 1 < text.len() => at += 1,
            Some(_) => {
                // https://url.spec.whatwg.org/#ipv6-invalid-code-point
                return Err(reporter.failure(ErrorKind::Ipv6InvalidCodePoint, char_range(text, at)));
            }
            None => {}
        }
        if digits.len() > 1 && peek(start) == Some(b'0') {
            // https://url.spec.whatwg.org/#ipv6-piece-leading-zero
            reporter.error(ErrorKind::Ipv6PieceLeadingZero, digits);
        }
        pieces[count] = value;
        count += 1;
    }

    match compress {
        // The pieces from `compress` on move to the end, and zeros take their place.
        Some(compress) => {
            let (bits, after) =
                (Ipv6Addr::from(pieces).to_bits(), u128::MAX.unbounded_shr(16 * compress as u32));
            return Ok(Ipv6Addr::from_bits(bits & !after | (bits & after) >> (16 * (8 - count))));
        }
        None if count < 8 => {
            // https://url.spec.whatwg.org/#ipv6-too-few-pieces
            return Err(reporter.failure(ErrorKind::Ipv6TooFewPieces, 0..host.len()));
        }
        None => {}
    }
    Ok(Ipv6Addr::from(pieces))
}

/// The address in a `host` that starts with `[`, for a caller that does not need to know why there is none.
#[inline(always)]
pub(crate) fn address_of(host: &str) -> Option<Ipv6Addr> {
    parse(host, &mut Reporter::new(&mut Unobserved, 0..0)).ok()
}

/// Whether `kind` is one of the errors with which [`parse`] fails.
pub(crate) fn is_failure(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(
        kind,
        Ipv6Unclosed
            | Ipv6InvalidCompression
            | Ipv6TooManyPieces
            | Ipv6MultipleCompression
            | Ipv6InvalidCodePoint
            | Ipv6TooFewPieces
            | Ipv4InIpv6TooManyPieces
            | Ipv4InIpv6InvalidCodePoint
            | Ipv4InIpv6OutOfRangePart
            | Ipv4InIpv6TooFewParts
    )
}

/// Parses `text[start..]` as the four decimal numbers that may end an IPv6 address.
fn parse_embedded_ipv4<O: Observer>(
    text: &str,
    start: usize,
    reporter: &mut Reporter<'_, O>,
) -> Result<[u8; 4], ParseError> {
    const INVALID: ErrorKind = ErrorKind::Ipv4InIpv6InvalidCodePoint;
    let bytes = text.as_bytes();
    let mut octets = [0_u8; 4];
    let mut at = start;
    for (index, octet) in octets.iter_mut().enumerate() {
        match bytes.get(at) {
            _ if index == 0 => {}
            Some(b'.') => at += 1,
            Some(_) => return Err(reporter.failure(INVALID, char_range(text, at))),
            // https://url.spec.whatwg.org/#ipv4-in-ipv6-too-few-parts
            None => return Err(reporter.failure(ErrorKind::Ipv4InIpv6TooFewParts, start..at)),
        }
        let digits = at..at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        *octet = match bytes[digits.clone()] {
            [] => return Err(reporter.failure(INVALID, char_range(text, at))),
            [b'0', _, ..] => return Err(reporter.failure(INVALID, digits)),
            _ => match text[digits.clone()].parse() {
                Ok(octet) => octet,
                // https://url.spec.whatwg.org/#ipv4-in-ipv6-out-of-range-part
                Err(_) => return Err(reporter.failure(ErrorKind::Ipv4InIpv6OutOfRangePart, digits)),
            },
        };
        at = digits.end;
    }
    if at < text.len() {
        return Err(reporter.failure(INVALID, char_range(text, at)));
    }
    Ok(octets)
}

/// The [IPv6 serializer](https://url.spec.whatwg.org/#concept-ipv6-serializer). The `Display` of
/// `Ipv6Addr` differs from it: that writes some addresses with an IPv4 part.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn serialize(address: Ipv6Addr) -> AddressText {
    let pieces = address.segments();
    let zeros = longest_zero_run(&pieces).unwrap_or(8..8);
    // Copying four digits is quicker than copying a varying number. So each piece is shifted left
    // to drop its leading zeros, and what follows it overwrites the digits that are not wanted.
    let mut text = [b'['; 48];
    let mut len = 1;
    let mut index = 0;
    while let Some(&piece) = pieces.get(index) {
        if index == zeros.start {
            text[len..len + 2].copy_from_slice(b"::");
            len += if index == 0 { 2 } else { 1 };
            index = zeros.end;
            continue;
        }
        let digits = (piece | 1).ilog2() as usize / 4 + 1;
        let [high, low] = (piece << (4 * (4 - digits))).to_be_bytes();
        let room = &mut text[len..len + 5];
        room[..2].copy_from_slice(&HEX_PAIRS[usize::from(high)]);
        room[2..4].copy_from_slice(&HEX_PAIRS[usize::from(low)]);
        room[digits] = b':';
        len += digits + 1;
        index += 1;
    }
    // The closing bracket overwrites the colon after the last piece, but never a final `::`.
    len += usize::from(zeros.contains(&7));
    text[len - 1] = b']';
    AddressText { buffer: text, len }
}

/// The two hex digits of each byte.
const HEX_PAIRS: [[u8; 2]; 256] = {
    let (mut pairs, mut byte) = ([[0; 2]; 256], 0);
    while byte < 256 {
        pairs[byte] = [b"0123456789abcdef"[byte / 16], b"0123456789abcdef"[byte % 16]];
        byte += 1;
    }
    pairs
};

/// The pieces to write as `::`: the first of the longest runs of zeros, unless it is one piece. See
/// <https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index>.
fn longest_zero_run(pieces: &[u16; 8]) -> Option<Range<usize>> {
    let zeros = pieces.iter().rev().fold(0_u8, |bits, &piece| bits << 1 | u8::from(piece == 0));
    // `starts` marks each piece at which `length` zeros start.
    let (mut starts, mut length) = (zeros, 1);
    while starts & starts >> 1 != 0 {
        (starts, length) = (starts & starts >> 1, length + 1);
    }
    let start = starts.trailing_zeros() as usize;
    (length > 1).then_some(start..start + length)
}
