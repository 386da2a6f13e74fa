//! Decides whether an IP address is allowed, by its scope and by the lists `allow-addresses` and
//! `deny-addresses`. An IPv6 address can have an IPv4 address inside it, and then both matter.

use alloc::format;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;

use super::entry::{self, List};
use super::error::{ErrorKind, Mistake};
use super::hosts::{ANY, HostTable, Hosts, Plain, Ports, Wanted};
use super::refusal::{Breach, Reason};
use crate::net::scope::Scope;
use crate::net::scope::registry::embedded_ipv4;

/// The addresses at which clouds give a machine its settings and its credentials.
const METADATA: [IpAddr; 15] = [
    ipv4(169, 254, 169, 254),               // Most clouds
    ipv4(169, 254, 170, 2),                 // Amazon ECS
    ipv4(169, 254, 170, 23),                // Amazon EKS
    ipv4(169, 254, 0, 23),                  // Tencent
    ipv4(169, 254, 42, 42),                 // Scaleway
    ipv4(168, 63, 129, 16),                 // Azure, in a public range
    ipv4(100, 100, 100, 200),               // Alibaba
    ipv4(192, 0, 0, 192),                   // Oracle
    ipv6([0xfd00, 0xec2], [0, 0x254]),      // Amazon EC2
    ipv6([0xfd00, 0xec2], [0, 0x23]),       // Amazon EKS
    ipv6([0xfd20, 0xce], [0, 0x254]),       // Google
    ipv6([0xfd00, 0xc1], [0xa9fe, 0xa9fe]), // Oracle
    ipv6([0xfd00, 0x42], [0, 0x42]),        // Scaleway
    ipv6([0xfe80, 0], [0xa9fe, 0xa9fe]),    // OpenStack
    IpAddr::V6(Ipv6Addr::new(0xfd00, 0xa9fe, 0xa9fe, 0, 0, 0, 0, 1)), // Akamai
];

const fn ipv4(a: u8, b: u8, c: u8, d: u8) -> IpAddr {
    IpAddr::V4(Ipv4Addr::new(a, b, c, d))
}

const fn ipv6([a, b]: [u16; 2], [g, h]: [u16; 2]) -> IpAddr {
    IpAddr::V6(Ipv6Addr::new(a, b, 0, 0, 0, 0, g, h))
}

/// Which addresses that are not public a host may resolve to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// The host is in `trusted-hosts`, so it may have any but a link-local or metadata address.
    Trusted,
    /// The host may have those in `allow-addresses`.
    Ordinary,
    /// The host may have none, because only an entry for the whole internet, such as `*://*:*`,
    /// allows it.
    PublicOnly,
}

#[derive(Clone, Default)]
pub(super) struct AddressRules {
    allowed: HostTable,
    denied: HostTable,
}

impl AddressRules {
    pub(super) fn allow(&mut self, entry: &str) -> Result<(), Mistake> {
        entry::for_each_item(entry, List::Allow, |text| {
            let range = parse_range(text)?;
            if !holds_all_ipv4(range) {
                self.allowed.push(Hosts::Range(unmapped(range)), Ports::Any, text);
            }
            Ok(())
        })
    }

    pub(super) fn deny(&mut self, entry: &str) -> Result<(), Mistake> {
        entry::for_each_item(entry, List::Allow, |text| {
            self.denied.push(Hosts::Range(unmapped(parse_range(text)?)), Ports::Any, text);
            Ok(())
        })
    }

    pub(super) fn judge(&self, address: IpAddr, standing: Standing) -> Result<(), Breach> {
        if let Some(entry) = find_on_the_way(&self.denied, address, ANY) {
            return Err(Reason::AddressDenied.by(&entry.text));
        }
        let is_metadata = METADATA.contains(&innermost(address));
        let opens = |entry: &Plain| {
            // A wide range such as `::/0` must not open the private IPv4 addresses inside it.
            let is_too_wide = matches!(entry.hosts, Hosts::Range(range) if innermost(range.addr()).is_ipv6())
                && innermost(address).is_ipv4();
            standing != Standing::PublicOnly && !is_too_wide && !(is_metadata && entry.is_range())
        };
        match Scope::of(address) {
            Scope::Public if !is_metadata => Ok(()),
            scope if standing == Standing::Trusted && scope != Scope::LinkLocal && !is_metadata => {
                Ok(())
            }
            _ if find_machine(&self.allowed, address, (None, &opens)).is_some() => Ok(()),
            _ if is_metadata => {
                Err(Reason::AddressNotPublic.with("; it is a cloud's metadata service".into()))
            }
            scope => Err(Reason::AddressNotPublic.with(format!("; its scope is {scope}"))),
        }
    }
}

pub(super) fn is_public(address: IpAddr) -> bool {
    Scope::of(address) == Scope::Public && !METADATA.contains(&innermost(address))
}

/// The IPv4 address inside an IPv4-mapped, NAT64 or 6to4 address. Any other address is returned as it is.
pub(super) fn innermost(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(outer) => embedded_ipv4(outer).map_or(address, IpAddr::V4),
        IpAddr::V4(_) => address,
    }
}

/// The address of the machine that a connection to `address` reaches. For `::ffff:8.8.8.8`, that is
/// the IPv4 address inside it. A 6to4 address is returned as it is, because the IPv4 address inside
/// it is only a router's: `2002:808:808::bad` is another machine, behind 8.8.8.8.
pub(super) fn machine(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(outer) if outer.segments()[0] == 0x2002 => address,
        _ => innermost(address),
    }
}

/// Finds an entry for `address` or for the IPv4 address inside it, even if that is only a 6to4
/// router. The lists that refuse use this, so denying 8.8.8.8 also denies `2002:808:808::bad`.
pub(super) fn find_on_the_way<'a>(
    table: &'a HostTable,
    address: IpAddr,
    wanted: Wanted<'_>,
) -> Option<&'a Plain> {
    find_either(table, [innermost(address), address.to_canonical()], wanted)
}

/// Finds an entry for `address` or for the [`machine`] that it reaches. The lists that allow use
/// this, so allowing 8.8.8.8 does not allow `2002:808:808::bad`, which is behind that router.
pub(super) fn find_machine<'a>(
    table: &'a HostTable,
    address: IpAddr,
    wanted: Wanted<'_>,
) -> Option<&'a Plain> {
    find_either(table, [machine(address), address.to_canonical()], wanted)
}

fn find_either<'a>(
    table: &'a HostTable,
    [first, second]: [IpAddr; 2],
    wanted: Wanted<'_>,
) -> Option<&'a Plain> {
    table
        .find_address(first, wanted)
        .or_else(|| (second != first).then(|| table.find_address(second, wanted))?)
}

/// Whether `range` is an IPv6 range with every IPv4 address inside it, as `64:ff9b::/96` is. Such a
/// range is left out of `allow-addresses`. Its author means the public addresses in it, which are
/// allowed anyway, and does not mean to open 127.0.0.1.
fn holds_all_ipv4(range: IpNet) -> bool {
    range.addr().is_ipv6()
        && [range.addr(), range.broadcast()].map(innermost)
            == [Ipv4Addr::UNSPECIFIED, Ipv4Addr::BROADCAST]
}

/// The IPv4 range that an IPv4-mapped one such as `::ffff:10.0.0.0/104` stands for.
pub(super) fn unmapped(range: IpNet) -> IpNet {
    let inner = Some(range.addr().to_canonical()).filter(|inner| *inner != range.addr());
    let length = range.prefix_len().checked_sub(96);
    inner.zip(length).and_then(|(inner, length)| IpNet::new(inner, length).ok()).unwrap_or(range)
}

/// Reads `10.1.0.0/16`, or one address.
pub(super) fn parse_range(text: &str) -> Result<IpNet, Mistake> {
    let (address, bits) = text.split_once('/').map_or((text, None), |(it, bits)| (it, Some(bits)));
    // Unlike the parser of `ipnet`, that of `core` refuses a leading zero, which may be meant as octal.
    let written: IpAddr = address.parse().map_err(|_| ErrorKind::InvalidRange.at(None))?;
    let Some(bits) = bits else { return Ok(written.into()) };
    let range = bits.parse().ok().and_then(|bits| IpNet::new(written, bits).ok());
    let range = range.ok_or_else(|| ErrorKind::InvalidRange.at(Some(address.len() + "/".len())))?;
    if range != range.trunc() {
        let mistake = ErrorKind::InvalidRange.because("a range must give its first address");
        return Err(mistake.mended("for the whole range, write", format!("{}", range.trunc())));
    }
    Ok(range)
}
