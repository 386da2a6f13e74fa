//! IPv4 addresses, in all the number forms that URLs allow.

use core::net::Ipv4Addr;

use super::address_text::AddressText;
use super::reporter::Reporter;
use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::scan::ByteSet;

/// The [ends in a number checker](https://url.spec.whatwg.org/#ends-in-a-number-checker).
#[inline]
pub(crate) fn ends_in_a_number(domain: &[u8]) -> bool {
    domain.last_chunk().is_none_or(may_end_in_a_number) && last_label_is_a_number(domain)
}

/// Whether a host with these last three bytes may end in a number. This rules out nearly every domain
/// without a search for its last label. For a shorter host, the slashes before it fill the three.
#[inline(always)]
pub(crate) fn may_end_in_a_number(&[before, next_to_last, last]: &[u8; 3]) -> bool {
    const IN_ADDRESS: &ByteSet = &ByteSet::of(b"./0123456789abcdefxABCDEFX");
    // A last label such as `de` or `ca` is made of hex digits, but is no number without `0x`.
    let is_two_letters = (before == b'.') & (next_to_last > b'9');
    IN_ADDRESS.contains(next_to_last) & IN_ADDRESS.contains(last) & !is_two_letters
}

fn last_label_is_a_number(domain: &[u8]) -> bool {
    let domain = domain.strip_suffix(b".").unwrap_or(domain);
    let last = domain.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
    (!last.is_empty() && last.iter().all(u8::is_ascii_digit)) || parse_number(last).is_some()
}

/// Whether `host` is an address as the serializer writes it, and so needs no parsing.
#[inline]
pub(crate) fn is_canonical(mut host: &[u8]) -> bool {
    for part in 1..=4 {
        host = match host {
            [b'2', b'5', b'0'..=b'5', rest @ ..]
            | [b'2', b'0'..=b'4', b'0'..=b'9', rest @ ..]
            | [b'1', b'0'..=b'9', b'0'..=b'9', rest @ ..]
            | [b'1'..=b'9', b'0'..=b'9', rest @ ..]
            | [b'0'..=b'9', rest @ ..] => rest,
            _ => return false,
        };
        match host {
            [b'.', rest @ ..] if part < 4 => host = rest,
            _ => return part == 4 && host.is_empty(),
        }
    }
    false
}

/// The [IPv4 parser](https://url.spec.whatwg.org/#concept-ipv4-parser), for an ASCII `host`.
#[inline(never)]
pub(super) fn parse<O: Observer>(
    host: &str,
    reporter: &mut Reporter<'_, O>,
) -> Result<Ipv4Addr, ParseError> {
    let mut address = host.as_bytes();
    if let Some(without_dot) = address.strip_suffix(b".") {
        // https://url.spec.whatwg.org/#ipv4-empty-part
        reporter.error(ErrorKind::Ipv4EmptyPart, without_dot.len()..address.len());
        address = without_dot;
    }
    let count = 1 + address.iter().filter(|&&byte| byte == b'.').count();
    if count < 4 {
        // https://url.spec.whatwg.org/#ipv4-too-few-parts
        reporter.error(ErrorKind::Ipv4TooFewParts, 0..address.len());
    } else if count > 4 {
        // https://url.spec.whatwg.org/#ipv4-too-many-parts
        return Err(reporter.failure(ErrorKind::Ipv4TooManyParts, 0..address.len()));
    }

    let mut bits = 0;
    let (mut first_above_255, mut first_too_large) = (None, None);
    let mut start = 0;
    for (index, part) in address.split(|&byte| byte == b'.').enumerate() {
        let range = start..start + part.len();
        start = range.end + 1;
        let Some(Number { value, is_decimal }) = parse_number(part) else {
            // https://url.spec.whatwg.org/#ipv4-non-numeric-part
            return Err(reporter.failure(ErrorKind::Ipv4NonNumericPart, range));
        };
        if !is_decimal {
            // https://url.spec.whatwg.org/#ipv4-non-decimal-part
            reporter.error(ErrorKind::Ipv4NonDecimalPart, range.clone());
        }
        // The last part fills all the bytes of the address that the parts before it have left.
        let width = if index + 1 == count { 32 - 8 * index } else { 8 };
        if value > 255 {
            first_above_255.get_or_insert(range.clone());
        }
        if value >> width != 0 {
            first_too_large.get_or_insert(range);
        }
        bits = bits << width | value;
    }
    if let Some(range) = first_too_large {
        // https://url.spec.whatwg.org/#ipv4-out-of-range-part
        return Err(reporter.failure(ErrorKind::Ipv4OutOfRangePart, range));
    }
    if let Some(range) = first_above_255 {
        reporter.error(ErrorKind::Ipv4OutOfRangePart, range);
    }
    Ok(Ipv4Addr::from_bits(bits as u32))
}

pub(crate) struct Number {
    /// The value, capped at 2³² so that it cannot overflow. That is out of range for any part.
    pub(crate) value: u64,
    pub(crate) is_decimal: bool,
}

/// The [IPv4 number parser](https://url.spec.whatwg.org/#ipv4-number-parser).
#[inline]
pub(crate) fn parse_number(part: &[u8]) -> Option<Number> {
    let (radix, digits) = match part {
        [] => return None,
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', digits @ ..] if !digits.is_empty() => (8, digits),
        digits => (10, digits),
    };
    let value = digits.iter().try_fold(0, |value: u64, &byte| {
        let digit = char::from(byte).to_digit(radix)?;
        Some((value * u64::from(radix) + u64::from(digit)).min(1 << 32))
    })?;
    Some(Number { value, is_decimal: radix == 10 })
}

/// The [IPv4 serializer](https://url.spec.whatwg.org/#concept-ipv4-serializer).
#[inline(never)]
pub(crate) fn serialize(address: Ipv4Addr) -> AddressText {
    let (mut text, mut len) = ([b'.'; 48], 0);
    for octet in address.octets() {
        // A leading zero is written too, and the next digit overwrites it.
        for (digit, is_kept) in
            [(octet / 100, octet >= 100), (octet / 10 % 10, octet >= 10), (octet % 10, true)]
        {
            text[len] = b'0' + digit;
            len += usize::from(is_kept);
        }
        len += ".".len();
    }
    AddressText { buffer: text, len: len - ".".len() }
}
