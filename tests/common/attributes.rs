//! The DOM's getters and setters by name. The comparison with whatwg-url uses them too.

#![allow(dead_code)] // Each user takes only some of them.

use whurl::dom::Setter;
use whurl::{Host, Url};

pub const GETTERS: [&str; 11] = [
    "href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname",
    "search", "hash",
];

/// The value of each of [`GETTERS`].
pub fn attributes(url: &Url) -> [String; 11] {
    GETTERS.map(|name| {
        Setter::from_name(name).map_or_else(|| url.dom().origin(), |it| url.dom().get(it).into())
    })
}

/// All that can be read from a URL. `Url`'s own `==` compares only the serialization, so it cannot
/// see a wrong offset or a wrong kind of host.
#[derive(Debug, PartialEq)]
pub struct Snapshot {
    attributes: [String; 11],
    host: Option<Host>,
    port: Option<u16>,
    /// The attributes do not tell an empty query or fragment from a missing one.
    has_query: bool,
    has_fragment: bool,
    is_special: bool,
    has_opaque_path: bool,
}

pub fn snapshot(url: &Url) -> Snapshot {
    Snapshot {
        attributes: attributes(url),
        host: url.host().map(|host| host.to_owned()),
        port: url.port(),
        has_query: url.query().is_some(),
        has_fragment: url.fragment().is_some(),
        is_special: url.is_special(),
        has_opaque_path: url.has_opaque_path(),
    }
}

pub fn set_attribute(url: &mut Url, name: &str, value: &str) {
    _ = url.dom_mut().set(Setter::from_name(name).expect("a setter has that name"), value);
}
