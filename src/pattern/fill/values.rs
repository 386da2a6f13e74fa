//! Sorts the caller's values by the group that each is for.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::pattern::found::LONE_ASTERISK;
use crate::pattern::{Component, Error, ErrorKind, UrlPattern};

pub(super) struct Values<'a> {
    of_group: BTreeMap<(Component, &'a str), Vec<&'a str>>,
    /// The component of the group that [`Match::get`](crate::pattern::Match::get) gives for a name.
    owners: BTreeMap<&'a str, Component>,
}

impl<'a> Values<'a> {
    pub(super) fn new(pattern: &'a UrlPattern) -> Self {
        let (mut of_group, mut owners) = (BTreeMap::new(), BTreeMap::new());
        for component in Component::ALL {
            for group in pattern.component(component).groups() {
                of_group.insert((component, &*group.name), Vec::new());
            }
        }
        for (component, name) in pattern.groups() {
            owners.entry(&**name).or_insert(*component);
        }
        if pattern.component(Component::Pathname).matches_anything() {
            owners.entry(LONE_ASTERISK).or_insert(Component::Pathname);
        }
        Self { of_group, owners }
    }

    /// Adds a value for the group that `key` names. A name such as `id` fills that group in every
    /// component that has it. A number such as `0` fills only the group that `Match::get` would
    /// give, since numbers start again in each component. `hostname.0` chooses the component.
    pub(super) fn add(&mut self, key: &'a str, value: &'a str) -> Result<(), Error> {
        let (qualifier, name) =
            key.split_once('.').map_or((None, key), |(it, name)| (Some(it), name));
        let is_number = name.starts_with(|c: char| c.is_ascii_digit());
        let is_meant = |component: &Component| match qualifier {
            Some(qualifier) => component.name() == qualifier,
            None => !is_number || self.owners.get(name) == Some(component),
        };
        let mut is_known = false;
        for component in Component::ALL.into_iter().filter(is_meant) {
            if let Some(values) = self.of_group.get_mut(&(component, name)) {
                values.push(value);
                is_known = true;
            }
        }
        if is_known { Ok(()) } else { Err(ErrorKind::UnknownGroup.for_group(key)) }
    }

    pub(super) fn of(&self, component: Component, name: &'a str) -> &[&'a str] {
        self.of_group.get(&(component, name)).map_or(&[], Vec::as_slice)
    }
}
