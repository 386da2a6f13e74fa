//! Plain entries, which are names, addresses and ranges, in a hash table.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::BuildHasher;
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

/// A search looks up each end of a name that starts at a label, and each prefix of an address whose length
/// some range has. So its time does not depend on the number of entries.
#[derive(Clone, Default)]
pub(super) struct HostTable {
    entries: Vec<Plain>,
    /// The place of each entry in `entries`, under the hash of its name or its range.
    places: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// No longer end of a name is looked up, so a URL with very many labels cannot take quadratic time.
    longest_name: usize,
    /// The lengths of prefix that the ranges have, for IPv4 and for IPv6.
    prefix_lengths: [Vec<u8>; 2],
}

impl HostTable {
    pub(super) fn push(&mut self, hosts: Hosts, ports: Ports, text: &str) {
        let Self { entries, places, hasher, .. } = self;
        let hash_of = |hosts: &Hosts| match hosts {
            Hosts::Name(name, _) => hasher.hash_one(&**name),
            Hosts::Range(range) => hasher.hash_one(range),
        };
        let (hash, entry_at) = (hash_of(&hosts), |place: &u32| &entries[*place as usize]);
        let is_same = |entry: &Plain| entry.hosts == hosts && entry.ports == ports;
        if places.iter_hash(hash).map(entry_at).any(is_same) {
            return;
        }
        // Four billion entries would need hundreds of gigabytes, so the place fits.
        places.insert_unique(hash, entries.len() as u32, |place| hash_of(&entry_at(place).hosts));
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

    /// An entry for `name` that `is_wanted`.
    pub(super) fn find_name(
        &self,
        name: &str,
        is_wanted: &dyn Fn(&Plain) -> bool,
    ) -> Option<&Plain> {
        let starts = (name.len().saturating_sub(self.longest_name)..name.len())
            .filter(|&start| start == 0 || name.as_bytes()[start - 1] == b'.');
        starts.into_iter().find_map(|start| {
            let (end, too_narrow) = (&name[start..], if start == 0 { Reach::Under } else { Reach::Itself });
            self.with_hash(self.hasher.hash_one(end)).find(|entry| {
                matches!(&entry.hosts, Hosts::Name(name, reach) if **name == *end && *reach != too_narrow)
                    && is_wanted(entry)
            })
        })
    }

    /// An entry for `address` that `is_wanted`.
    pub(super) fn find_address(
        &self,
        address: IpAddr,
        is_wanted: &dyn Fn(&Plain) -> bool,
    ) -> Option<&Plain> {
        self.prefix_lengths[usize::from(address.is_ipv6())].iter().find_map(|&length| {
            let range = IpNet::new(address, length).ok()?.trunc();
            self.with_hash(self.hasher.hash_one(range))
                .find(|entry| entry.hosts == Hosts::Range(range) && is_wanted(entry))
        })
    }

    fn with_hash(&self, hash: u64) -> impl Iterator<Item = &Plain> {
        self.places.iter_hash(hash).map(|&place| &self.entries[place as usize])
    }
}
