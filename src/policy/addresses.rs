//! Ranges of IP addresses.

use alloc::collections::BinaryHeap;
use alloc::format;
use alloc::vec::Vec;
use core::net::IpAddr;

use ipnet::IpNet;

use super::error::{Error, ErrorKind, Mistake, read_each};
use crate::convenience::scope::registry::embedded_ipv4;

/// One list of IPv4 ranges and one of IPv6 ranges. Each is sorted, and no range is inside another, so a binary search
/// finds the range that has an address. The number beside a range is its first address, which is faster to compare.
#[derive(Clone, Default)]
pub(super) struct Ranges([Vec<(u128, IpNet)>; 2]);

impl Ranges {
    pub(super) fn new(
        key: &'static str,
        entries: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        // Two ranges never overlap in part, and a range sorts before those inside it.
        let mut sorted = BinaryHeap::from(read_each(key, entries, parse)?).into_sorted_vec();
        sorted.dedup_by(|later, earlier| earlier.contains(&*later));
        let mut ranges = Self::default();
        for range in sorted {
            let (family, start) = family_and_number(range.addr());
            ranges.0[family].push((start, range));
        }
        Ok(ranges)
    }

    pub(super) fn find(&self, address: IpAddr) -> Option<IpNet> {
        let (family, number) = family_and_number(address);
        let ranges = &self.0[family];
        let (_, range) = ranges[..ranges.partition_point(|&(start, _)| start <= number)].last()?;
        range.contains(&address).then_some(*range)
    }
}

fn family_and_number(address: IpAddr) -> (usize, u128) {
    match address {
        IpAddr::V4(address) => (0, address.to_bits().into()),
        IpAddr::V6(address) => (1, address.to_bits()),
    }
}

/// The IPv4 address inside `address`, if there is one, or else `address`.
pub(super) fn innermost(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(outer) => embedded_ipv4(outer).map_or(address, IpAddr::V4),
        IpAddr::V4(_) => address,
    }
}

fn parse(text: &str) -> Result<IpNet, Mistake> {
    let (address, bits) = text.split_once('/').map_or((text, None), |(it, bits)| (it, Some(bits)));
    // Unlike the parser of `ipnet`, that of `core` refuses a leading zero, which may be meant as octal.
    let written: IpAddr = address.parse().map_err(|_| ErrorKind::InvalidRange.at(None))?;
    let Some(bits) = bits else { return Ok(written.to_canonical().into()) };
    let bad_length = || ErrorKind::InvalidRange.at(Some(address.len() + "/".len()));
    let bits: u8 = bits.parse().map_err(|_| bad_length())?;
    let range = match written.to_canonical() {
        mapped if mapped != written && bits >= 96 => IpNet::new(mapped, bits - 96),
        _ => IpNet::new(written, bits),
    };
    let range = range.map_err(|_| bad_length())?;
    if range != range.trunc() {
        let hint = format!("write `{}`, or `{}` for the one address", range.trunc(), range.addr());
        return Err(ErrorKind::InvalidRange.because("a range must give its first address", hint));
    }
    Ok(range)
}
