//! How the text of an IP address was read, and why it is written in another way.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::WrittenHost;
use crate::error::diagnosis::Diagnosis;
use crate::host::ipv4::parse_number;
use crate::idna::domain::{label_ranges, map};

/// A number can have any count of leading zeros. One with more digits than this is not quoted.
const LONGEST_QUOTE: usize = 20;

#[inline]
pub(super) fn explain_ipv4(host: &WrittenHost<'_>, notes: &mut Vec<Diagnosis>) {
    const NAME: &str = "host-IPv4";
    if host.written == host.parsed {
        return;
    }
    let address = host.parsed;
    let message =
        format!("a host that ends in a number is an IPv4 address, and this one is {address}");
    notes.push(host.note_on_all(NAME, message));

    let decoded = host.decoded();
    let mapped = map(&decoded);
    let numbers = mapped.strip_suffix('.').unwrap_or(&mapped);
    let count = numbers.split('.').count();
    for (index, (range, part)) in label_ranges(&decoded).zip(numbers.split('.')).enumerate() {
        let Some(number) = parse_number(part.as_bytes()) else {
            continue;
        };
        let value = number.value as u32;
        if !number.is_decimal {
            let subject =
                if part.len() <= LONGEST_QUOTE { format!("`{part}`") } else { "this".into() };
            let notation = if part.starts_with("0x") {
                "is hexadecimal"
            } else {
                "starts with 0, so it is octal"
            };
            notes.push(host.note(NAME, format!("{subject} {notation} for {value}"), range.clone()));
        }
        if index + 1 == count && count < 4 {
            let bytes = address.splitn(count, '.').last().unwrap_or_default();
            let room = match count {
                1 => "a single number fills all 4 bytes".into(),
                _ => format!("the last number fills the {} bytes that are left", 5 - count),
            };
            notes.push(host.note(NAME, format!("{room}, so {value} becomes {bytes}"), range));
        }
    }
    if numbers.len() < mapped.len() {
        notes.push(host.note_on_all(NAME, "the dot at the end is dropped".into()));
    }
}

#[inline]
pub(super) fn explain_ipv6(host: &WrittenHost<'_>, notes: &mut Vec<Diagnosis>) {
    let mut add = |message: String| notes.push(host.note_on_all("host-IPv6", message));
    let [written, parsed] = [&*host.written, host.parsed].map(|text| text.trim_matches(['[', ']']));
    if written.contains(|c: char| c.is_ascii_uppercase()) {
        add("hex digits are written in lower case".into());
    }
    let is_padded =
        |group: &&str| group.len() > 1 && group.starts_with('0') && !group.contains('.');
    if let Some(group) = written.split(':').find(is_padded) {
        let short = &group[group.find(|c| c != '0').unwrap_or(group.len() - 1)..];
        add(format!(
            "leading zeros are dropped, so `{group}` becomes `{}`",
            short.to_ascii_lowercase()
        ));
    }
    if let Some(ipv4) = written.rsplit(':').next().filter(|last| last.contains('.')) {
        let bits =
            ipv4.split('.').fold(0, |bits, byte| bits << 8 | byte.parse::<u32>().unwrap_or(0));
        add(format!(
            "the IPv4 part `{ipv4}` is written as the two groups `{:x}:{:x}`",
            bits >> 16,
            bits & 0xFFFF
        ));
    }
    match (elided_groups(written), elided_groups(parsed)) {
        (before, Some((first, count))) if before != Some((first, count)) => add(format!(
            "the longest run of zeros, which is groups {first} to {}, is shortened to `::`",
            first + count - 1,
        )),
        (Some(_), None) => {
            add("`::` is not used for a single group of zeros, which is written as `0`".into())
        }
        _ => {}
    }
}

/// Which groups of an IPv6 address its `::` stands for: the first, counted from 1, and how many.
fn elided_groups(address: &str) -> Option<(usize, usize)> {
    let count = |side: &str| side.split_terminator(':').count() + usize::from(side.contains('.'));
    let (before, after) = address.split_once("::")?;
    Some((count(before) + 1, 8 - count(before) - count(after)))
}
