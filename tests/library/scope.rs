use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use whurl::Scope;

use crate::support::*;

/// Every row of IANA's two special-purpose registries, and the multicast ranges, with the scopes of
/// the address before it, its first, its last, and the one after it.
const RANGES: &str = "
    0.0.0.0/8 - unspecified reserved public
    0.0.0.0/32 - unspecified unspecified reserved
    10.0.0.0/8 public private private public
    100.64.0.0/10 public shared shared public
    127.0.0.0/8 public loopback loopback public
    169.254.0.0/16 public link-local link-local public
    172.16.0.0/12 public private private public
    192.0.0.0/24 public reserved reserved public
    192.0.0.0/29 public reserved reserved reserved
    192.0.0.8/32 reserved reserved reserved public
    192.0.0.9/32 reserved public public public
    192.0.0.10/32 public public public reserved
    192.0.0.170/31 reserved reserved reserved reserved
    192.0.2.0/24 public documentation documentation public
    192.31.196.0/24 public public public public
    192.52.193.0/24 public public public public
    192.88.99.0/24 public reserved reserved public
    192.88.99.2/32 reserved reserved reserved reserved
    192.168.0.0/16 public private private public
    192.175.48.0/24 public public public public
    198.18.0.0/15 public reserved reserved public
    198.51.100.0/24 public documentation documentation public
    203.0.113.0/24 public documentation documentation public
    224.0.0.0/4 public multicast multicast reserved
    240.0.0.0/4 multicast reserved broadcast -
    255.255.255.255/32 reserved broadcast broadcast -
    ::/128 - unspecified unspecified loopback
    ::1/128 unspecified loopback loopback reserved
    ::ffff:0:0/96 reserved unspecified broadcast reserved
    64:ff9b::/96 reserved unspecified broadcast reserved
    64:ff9b:1::/48 reserved private private reserved
    100::/64 reserved reserved reserved reserved
    100:0:0:1::/64 reserved reserved reserved reserved
    2000::/3 reserved public public reserved
    2001::/23 public reserved reserved public
    2001::/32 public reserved reserved reserved
    2001:1::1/128 reserved public public public
    2001:1::2/128 public public public public
    2001:1::3/128 public public public reserved
    2001:2::/48 reserved reserved reserved reserved
    2001:3::/32 reserved public public reserved
    2001:4:112::/48 reserved public public reserved
    2001:10::/28 reserved reserved reserved public
    2001:20::/28 reserved public public public
    2001:30::/28 public public public reserved
    2001:db8::/32 public documentation documentation public
    2002::/16 public unspecified broadcast public
    2620:4f:8000::/48 public public public public
    3ffe::/16 public reserved reserved documentation
    3fff::/20 reserved documentation documentation public
    5f00::/16 reserved reserved reserved reserved
    fc00::/7 reserved private private reserved
    fe80::/10 reserved link-local link-local reserved
    ff00::/8 reserved multicast multicast -";

#[test]
fn both_ends_of_every_range_and_their_neighbours() {
    for row in RANGES.trim().lines() {
        let words: Vec<_> = row.split([' ', '/']).filter(|word| !word.is_empty()).collect();
        let (first, width) = match words[0].parse().unwrap() {
            IpAddr::V4(address) => (address.to_bits().into(), 32),
            IpAddr::V6(address) => (address.to_bits(), 128),
        };
        let last = first | ((1 << (width - words[1].parse::<u32>().unwrap())) - 1);
        let edges = [first.wrapping_sub(1), first, last, last.wrapping_add(1)];
        for (bits, &expected) in edges.into_iter().zip(&words[2..]).filter(|(_, s)| **s != "-") {
            let forms = if width == 32 {
                forms_of_ipv4(bits as u32)
            } else {
                vec![Ipv6Addr::from(bits).into()]
            };
            for address in forms {
                let socket = SocketAddr::new(address, 1);
                assert_eq!(Scope::of(address).name(), expected, "{address} of {row}");
                assert_eq!(Scope::of(socket).name(), expected);
                for scheme in ["https", "redis"] {
                    let url = url(&format!("{scheme}://{socket}"));
                    assert_eq!(
                        (url.ip_address(), Scope::of(&url).name()),
                        (Some(address), expected)
                    );
                }
            }
        }
    }
}

/// The address itself, IPv4-mapped, through NAT64, and as 6to4.
fn forms_of_ipv4(bits: u32) -> Vec<IpAddr> {
    let wide = u128::from(bits);
    let inside = [0xffff << 32 | wide, 0x64_ff9b << 96 | wide, 0x2002 << 112 | wide << 80 | 7];
    let mut forms = inside.map(|bits| Ipv6Addr::from(bits).into()).to_vec();
    forms.push(Ipv4Addr::from(bits).into());
    forms
}

#[test]
fn an_opaque_host_is_read_in_every_form() {
    let hosts = "127.1 2130706433 0x7F000001 0177.0.0.01 127.0.0.1. %31%32%37.0.0.1 １２７。0。0。1 \
                 127.0.0.1%20x 127.0.0.1%00.example %09127.1";
    for host in hosts.split(' ') {
        let url = url(&format!("redis://{host}/"));
        assert_eq!(url.ip_address(), Some(Ipv4Addr::LOCALHOST.into()), "{host}");
        assert_eq!(Scope::of(&url), Scope::Loopback);
    }
    for (host, expected) in [
        ("%3A%3A1", Scope::Loopback),
        ("%5Bfe80%3A%3A1%25eth0%5D", Scope::LinkLocal),
        ("0", Scope::Unspecified),
        ("0x8.8.8.8", Scope::Public),
        ("8.8.8.8%20.example", Scope::Name),
        ("%2538.8.8.8", Scope::Name),
        ("1.2.3.4.5", Scope::Name),
        ("%2Frun%2Fsocket", Scope::Name),
    ] {
        assert_eq!(Scope::of(url(&format!("redis://{host}/"))), expected, "{host}");
    }
}

#[test]
fn only_localhost_and_the_names_under_it_are_loopback() {
    for scheme in ["http", "redis"] {
        let scope = |host| Scope::of(url(&format!("{scheme}://{host}/")));
        for host in ["localhost", "LocalHost.", "a.b.localhost", "%6cocalhost", "ｌocalhost"] {
            assert_eq!(scope(host), Scope::Loopback, "{host}");
        }
        for host in ["notlocalhost", "localhost.example", "127.0.0.1.example", "a.local"] {
            assert_eq!(scope(host), Scope::Name, "{host}");
        }
    }
    for text in ["mailto:a@127.0.0.1", "file:///a", "redis:///a", "blob:http://127.0.0.1/"] {
        assert_eq!((Scope::of(url(text)), url(text).ip_address()), (Scope::NoHost, None));
    }
}

#[test]
fn an_opaque_host_is_public_only_if_every_reading_is() {
    for (host, expected) in [
        ("0127.0.0.1", Scope::Loopback),
        ("010.0.0.1", Scope::Private),
        ("012.0.0.1", Scope::Private),
        ("0192.0168.0.1", Scope::Private),
        ("169.0254.0.1", Scope::LinkLocal),
        ("02130706433", Scope::Loopback),
        ("0127.1%20x", Scope::Loopback),
        ("011.0.0.1", Scope::Public),
        ("08.8.8.8", Scope::Name),
        ("8.8.8.8.", Scope::Name),
        ("192.0.0.1%30", Scope::Name),
    ] {
        assert_eq!(Scope::of(url(&format!("redis://{host}/"))), expected, "{host}");
    }
    // A special URL has its address in decimal before any client sees it.
    assert_eq!(Scope::of(url("http://0127.0.0.1/")), Scope::Public);

    for_seeds(|rng| {
        let parts =
            [(); 4].map(|()| pick(rng, &[0_u8, 1, 10, 12, 16, 64, 100, 127, 172, 177, 254]));
        let text = parts.map(|part| format!("{}{part}", pick(rng, &["", "0", "00"]))).join(".");
        let opaque = url(&format!("redis://{text}"));
        let by_the_standard = Scope::of(url(&format!("http://{text}")));
        let readings = [by_the_standard, Scope::of(Ipv4Addr::from(parts))];
        assert_eq!(Scope::of(&opaque) == Scope::Public, readings == [Scope::Public; 2], "{text}");
        assert_eq!(opaque.ip_address().map(Scope::of), Some(Scope::of(&opaque)));
    });
}

#[test]
fn a_host_and_an_origin_have_the_scope_of_their_url() {
    for text in [
        "http://localhost./",
        "redis://0x7f.1",
        "redis://8.8.8.8",
        "https://[fd00::1]",
        "wss://a.example",
        "file:///a",
    ] {
        let url = url(text);
        assert_eq!(Scope::of(url.host().unwrap()), Scope::of(&url), "{text}");
        let origin = url.origin();
        assert_eq!(
            Scope::of(&origin),
            if origin.is_tuple() { Scope::of(&url) } else { Scope::NoHost }
        );
    }
    assert_eq!(Scope::of(whurl::Host::Domain("LOCALHOST")), Scope::Loopback);
    assert_eq!(Scope::of(whurl::Host::Domain("10.0.0.1")), Scope::Private);
}
