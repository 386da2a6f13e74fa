//! The ranges of IANA's special-purpose registries, and the multicast ranges.
//!
//! The first range that has an address decides. A registered range is left out if the range around
//! it has the same scope. `tests/library/scope.rs` lists them all.

use core::net::{Ipv4Addr, Ipv6Addr};

use super::Scope::{self, *};

/// The start of each range, the length of its prefix, and its scope.
const IPV4: [([u8; 4], u8, Scope); 19] = [
    ([0, 0, 0, 0], 32, Unspecified),
    ([0, 0, 0, 0], 8, Reserved), // "This network"
    ([10, 0, 0, 0], 8, Private),
    ([100, 64, 0, 0], 10, Shared),
    ([127, 0, 0, 0], 8, Loopback),
    ([169, 254, 0, 0], 16, LinkLocal),
    ([172, 16, 0, 0], 12, Private),
    ([192, 0, 0, 9], 32, Public), // Anycast for the Port Control Protocol
    ([192, 0, 0, 10], 32, Public), // Anycast for TURN
    ([192, 0, 0, 0], 24, Reserved), // Assignments to IETF protocols
    ([192, 0, 2, 0], 24, Documentation),
    ([192, 88, 99, 0], 24, Reserved), // Once for 6to4 relays
    ([192, 168, 0, 0], 16, Private),
    ([198, 18, 0, 0], 15, Reserved), // Benchmarks
    ([198, 51, 100, 0], 24, Documentation),
    ([203, 0, 113, 0], 24, Documentation),
    ([224, 0, 0, 0], 4, Multicast),
    ([255, 255, 255, 255], 32, Broadcast),
    ([240, 0, 0, 0], 4, Reserved),
];

const IPV6: [([u16; 8], u8, Scope); 17] = [
    ([0, 0, 0, 0, 0, 0, 0, 0], 128, Unspecified),
    ([0, 0, 0, 0, 0, 0, 0, 1], 128, Loopback),
    ([0x64, 0xff9b, 1, 0, 0, 0, 0, 0], 48, Private), // A network's own NAT64
    ([0x2001, 1, 0, 0, 0, 0, 0, 1], 128, Public),    // Anycast for the Port Control Protocol
    ([0x2001, 1, 0, 0, 0, 0, 0, 2], 127, Public),    // Anycast for TURN and for DNS-SD
    ([0x2001, 3, 0, 0, 0, 0, 0, 0], 32, Public),     // Multicast tunnels
    ([0x2001, 4, 0x112, 0, 0, 0, 0, 0], 48, Public), // The name servers of AS112
    ([0x2001, 0x20, 0, 0, 0, 0, 0, 0], 28, Public),  // ORCHIDv2
    ([0x2001, 0x30, 0, 0, 0, 0, 0, 0], 28, Public),  // Identifiers of drones
    ([0x2001, 0, 0, 0, 0, 0, 0, 0], 23, Reserved),   // Assignments to IETF protocols
    ([0x2001, 0xdb8, 0, 0, 0, 0, 0, 0], 32, Documentation),
    ([0x3ffe, 0, 0, 0, 0, 0, 0, 0], 16, Reserved), // Once for the 6bone, and given back by RFC 3701
    ([0x3fff, 0, 0, 0, 0, 0, 0, 0], 20, Documentation),
    ([0x2000, 0, 0, 0, 0, 0, 0, 0], 3, Public), // All global unicast addresses come from here
    ([0xfc00, 0, 0, 0, 0, 0, 0, 0], 7, Private),
    ([0xfe80, 0, 0, 0, 0, 0, 0, 0], 10, LinkLocal),
    ([0xff00, 0, 0, 0, 0, 0, 0, 0], 8, Multicast),
];

pub(super) fn scope_of_ipv4(address: Ipv4Addr) -> Scope {
    let common_bits = |start| (address.to_bits() ^ u32::from_be_bytes(start)).leading_zeros();
    let range = IPV4.iter().find(|&&(start, prefix, _)| common_bits(start) >= prefix.into());
    range.map_or(Public, |&(.., scope)| scope)
}

pub(super) fn scope_of_ipv6(address: Ipv6Addr) -> Scope {
    if let Some(inner) = embedded_ipv4(address) {
        return scope_of_ipv4(inner);
    }
    let common_bits = |start| (address.to_bits() ^ Ipv6Addr::from(start).to_bits()).leading_zeros();
    let range = IPV6.iter().find(|&&(start, prefix, _)| common_bits(start) >= prefix.into());
    range.map_or(Reserved, |&(.., scope)| scope)
}

/// The IPv4 address that a packet for `address` ends up at.
pub(crate) fn embedded_ipv4(address: Ipv6Addr) -> Option<Ipv4Addr> {
    match address.segments() {
        // https://www.rfc-editor.org/rfc/rfc4291#section-2.5.5.2
        [0, 0, 0, 0, 0, 0xffff, high, low]
        // https://www.rfc-editor.org/rfc/rfc6052#section-2.1
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        // https://www.rfc-editor.org/rfc/rfc3056#section-2
        | [0x2002, high, low, ..] => Some((u32::from(high) << 16 | u32::from(low)).into()),
        _ => None,
    }
}
