//! Plain entries, which are names, addresses and ranges, in a hash table.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::net::IpAddr;

use hashbrown::{DefaultHashBuilder, HashTable};
use ipnet::IpNet;

#[derive(Clone, PartialEq)]
pub(super) enum Hosts {
    Name(Box<str>, Reach),
    /// One address is a range with the longest prefix.
    Range(IpNet),
}

/// Which names an entry is for: `a.example` is `Itself`, `*.a.example` is `Under`, and `.a.example` is `Both`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Itself,
    Under,
    Both,
}

/// The port of an entry: `a.example` has `Unsaid`, `a.example:*` has `Any`, and `a.example:81` has `One`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ports {
    Unsaid,
    Any,
    One(u16),
}

#[derive(Clone)]
pub(super) struct Plain {
    pub(super) hosts: Hosts,
    pub(super) ports: Ports,
    /// The entry as it was written.
    pub(super) text: Box<str>,
}

impl Plain {
    /// Whether the entry is for more than one address.
    pub(super) fn is_range(&self) -> bool {
        matches!(self.hosts, Hosts::Range(range) if range.prefix_len() < range.max_prefix_len())
    }
}

/// To find `a.b.example`, a search looks up `a.b.example`, `b.example` and `example`. To find an
/// address, it looks up the range around it for each prefix length that some entry has. So its time
/// does not depend on the number of entries.
#[derive(Clone, Default)]
pub(super) struct HostTable {
    entries: Vec<Plain>,
    /// The index in `entries` of each entry, under the hash of its name or range. One host with
    /// thousands of ports would make that hash collide thousands of times. So only a host's first
    /// entry with a port is stored in that way. Its further ones are stored under the hash of the
    /// host and the port, and are marked `true`.
    places: HashTable<(u32, bool)>,
    has_further_ports: bool,
    hasher: DefaultHashBuilder,
    /// The length of the longest name in `entries`. A search skips any suffix that is longer, so a
    /// host with very many labels cannot take quadratic time.
    longest_name: usize,
    /// The lengths of prefix that the ranges have, for IPv4 and for IPv6.
    prefix_lengths: [Vec<u8>; 2],
}

impl HostTable {
    pub(super) fn push(&mut self, hosts: Hosts, ports: Ports, text: &str) {
        let Self { entries, places, hasher, .. } = self;
        let hash_of = |hosts: &Hosts, ports: Ports, is_further: bool| {
            let port =
                if let (Ports::One(port), true) = (ports, is_further) { Some(port) } else { None };
            match hosts {
                Hosts::Name(name, _) => hasher.hash_one((&**name, port)),
                Hosts::Range(range) => hasher.hash_one((range, port)),
            }
        };
        let has = |is_further, is_like: &dyn Fn(Ports) -> bool| {
            let mut found = places
                .iter_hash(hash_of(&hosts, ports, is_further))
                .map(|it| &entries[it.0 as usize]);
            found.any(|entry| entry.hosts == hosts && is_like(entry.ports))
        };
        let is_one = |ports| matches!(ports, Ports::One(_));
        let is_further = is_one(ports) && has(false, &is_one);
        if has(is_further, &|other| other == ports) {
            return;
        }
        // Four billion entries would need hundreds of gigabytes, so the place fits.
        let place = (entries.len() as u32, is_further);
        places.insert_unique(hash_of(&hosts, ports, is_further), place, |&(place, is_further)| {
            let entry = &entries[place as usize];
            hash_of(&entry.hosts, entry.ports, is_further)
        });
        self.has_further_ports |= is_further;
        match &hosts {
            Hosts::Name(name, _) => self.longest_name = self.longest_name.max(name.len()),
            Hosts::Range(range) => {
                let lengths = &mut self.prefix_lengths[usize::from(range.addr().is_ipv6())];
                if !lengths.contains(&range.prefix_len()) {
                    lengths.push(range.prefix_len());
                }
            }
        }
        self.entries.push(Plain { hosts, ports, text: text.into() });
    }

    /// Finds an entry that covers `name`, among those that `wanted` accepts.
    pub(super) fn find_name(&self, name: &str, wanted: Wanted<'_>) -> Option<&Plain> {
        let mut starts = (name.len().saturating_sub(self.longest_name)..name.len())
            .filter(|&start| start == 0 || name.as_bytes()[start - 1] == b'.');
        starts.find_map(|start| {
            let end = &name[start..];
            let too_narrow = if start == 0 { Reach::Under } else { Reach::Itself };
            self.find(end, wanted, |hosts| matches!(hosts, Hosts::Name(name, reach) if **name == *end && *reach != too_narrow))
        })
    }

    /// Finds an entry that covers `address`, among those that `wanted` accepts.
    pub(super) fn find_address(&self, address: IpAddr, wanted: Wanted<'_>) -> Option<&Plain> {
        self.prefix_lengths[usize::from(address.is_ipv6())].iter().find_map(|&length| {
            let range = IpNet::new(address, length).ok()?.trunc();
            self.find(range, wanted, |hosts| *hosts == Hosts::Range(range))
        })
    }

    fn find(
        &self,
        key: impl Hash,
        (port, is_wanted): Wanted<'_>,
        is_for_key: impl Fn(&Hosts) -> bool,
    ) -> Option<&Plain> {
        let find_with = |port: Option<u16>| {
            let places = self.places.iter_hash(self.hasher.hash_one((&key, port)));
            places
                .map(|it| &self.entries[it.0 as usize])
                .find(|entry| is_for_key(&entry.hosts) && is_wanted(entry))
        };
        find_with(None).or_else(|| find_with(Some(port.filter(|_| self.has_further_ports)?)))
    }
}

/// What a search is for: the URL's port if it has one, and a test that an entry must pass. If a
/// host has entries for several ports, the test sees only the first of them and the one for the
/// URL's port.
pub(super) type Wanted<'a> = (Option<u16>, &'a dyn Fn(&Plain) -> bool);

pub(super) const ANY: Wanted<'static> = (None, &|_| true);
