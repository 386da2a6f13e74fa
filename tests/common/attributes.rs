//! The DOM's getters and setters by name. The comparison with whatwg-url uses them too.

#![allow(dead_code)] // Each user takes only some of them.

use whurl::{Host, Url};

pub const GETTERS: [&str; 11] = [
    "href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname",
    "search", "hash",
];

/// The value of each of [`GETTERS`].
pub fn attributes(url: &Url) -> [String; 11] {
    let dom = url.dom();
    [
        dom.href(),
        &dom.origin(),
        dom.protocol(),
        dom.username(),
        dom.password(),
        dom.host(),
        dom.hostname(),
        dom.port(),
        dom.pathname(),
        dom.search(),
        dom.hash(),
    ]
    .map(String::from)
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
    let mut dom = url.dom_mut();
    match name {
        "href" => _ = dom.set_href(value),
        "protocol" => dom.set_protocol(value),
        "username" => dom.set_username(value),
        "password" => dom.set_password(value),
        "host" => dom.set_host(value),
        "hostname" => dom.set_hostname(value),
        "port" => dom.set_port(value),
        "pathname" => dom.set_pathname(value),
        "search" => dom.set_search(value),
        "hash" => dom.set_hash(value),
        _ => panic!("there is no setter {name}"),
    }
}
