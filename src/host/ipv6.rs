//! IPv6 addresses, with their brackets.

use core::net::Ipv6Addr;
use core::ops::Range;

use super::reporter::Reporter;
use crate::base::error::{ErrorKind, ParseError};
use crate::base::observer::{Observer, char_range};
use crate::base::output::Output;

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
        while at - start < 4
            && let Some(digit) = peek(at).and_then(|byte| char::from(byte).to_digit(16))
        {
            value = value << 4 | digit as u16;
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
        Some(compress) => pieces[compress..].rotate_right(8 - count),
        None if count < 8 => {
            // https://url.spec.whatwg.org/#ipv6-too-few-pieces
            return Err(reporter.failure(ErrorKind::Ipv6TooFewPieces, 0..host.len()));
        }
        None => {}
    }
    Ok(Ipv6Addr::from(pieces))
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
pub(super) fn serialize(address: Ipv6Addr, out: &mut Output<'_>) {
    let pieces = address.segments();
    let zeros = longest_zero_run(&pieces).unwrap_or(8..8);
    // Copying four digits is quicker than copying a varying number. So each piece is shifted left
    // to drop its leading zeros, and what follows it overwrites the digits that are not wanted.
    let mut text = [b'['; 1 + 8 * 5];
    let mut len = 1;
    for (index, piece) in pieces.into_iter().enumerate() {
        if !zeros.contains(&index) {
            let digits = (piece | 1).ilog2() as usize / 4 + 1;
            let aligned = usize::from(piece) << (4 * (4 - digits));
            let hex = |shift: usize| b"0123456789abcdef"[aligned >> shift & 0xF];
            text[len..len + 4].copy_from_slice(&[hex(12), hex(8), hex(4), hex(0)]);
            text[len + digits] = b':';
            len += digits + 1;
        } else if index == zeros.start {
            text[len..len + 2].copy_from_slice(b"::");
            len += if index == 0 { 2 } else { 1 };
        }
    }
    // The closing bracket overwrites the colon after the last piece, but never a final `::`.
    len += usize::from(zeros.contains(&7));
    text[len - 1] = b']';
    out.push_str(str::from_utf8(&text[..len]).expect("an address is ASCII"));
}

/// The pieces to write as `::`: the first of the longest runs of zeros, unless it is one piece. See
/// <https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index>.
fn longest_zero_run(pieces: &[u16; 8]) -> Option<Range<usize>> {
    let mut longest = 0..0;
    let mut start = 0;
    for (index, &piece) in pieces.iter().enumerate() {
        if piece != 0 {
            start = index + 1;
        } else if index + 1 - start > longest.len() {
            longest = start..index + 1;
        }
    }
    (longest.len() > 1).then_some(longest)
}
