//! Input that is over a limit, and the entry points that have to refuse it.

use whurl::dom::{Environment, Location};
use whurl::{AltAuthority, Host, HostPort, Url, idna};

use crate::shapes::url;

/// A name, the text that goes before the input, and a call that says whether it was refused.
pub type EntryPoint = (&'static str, &'static str, fn(&str) -> bool);

/// A name, and the input: a start, and a piece that is repeated to fill so many MiB.
pub type Oversized = (&'static str, &'static str, &'static str, usize);

pub const HOSTS: &[Oversized] = &[
    ("`é` and 100 MiB of dots", "é", ".", 100),
    ("20 MiB of U+FDFA", "", "\u{FDFA}", 20),
    ("255 MiB of `é`", "", "é", 255),
    ("257 MiB of `é`", "", "é", 257),
];

pub const TAKE_A_HOST: &[EntryPoint] = &[
    ("parse", "http://", |text| Url::parse(text).is_err()),
    ("parse, `file:`", "file://", |text| Url::parse(text).is_err()),
    ("can_parse", "http://", |text| !Url::can_parse(text)),
    ("join", "//", |text| base().join(text).is_err()),
    ("validate", "http://", |text| whurl::validate(text, whurl::NO_BASE).url().is_err()),
    ("is_valid_url_string", "http://", |text| !whurl::is_valid_url_string(text, whurl::NO_BASE)),
    ("set_host", "", |text| base().set_host(Some(text)).is_err()),
    ("set_host_and_port", "", |text| base().set_host_and_port(text).is_err()),
    ("the DOM's host", "", |text| is_ignored(|url| url.dom_mut().set_host(text))),
    ("the builder's host", "", |text| Url::builder("http").host(text).build().is_err()),
    ("Host", "", |text| Host::parse(text).is_err()),
    ("HostPort", "", |text| HostPort::parse(text).is_err()),
    ("AltAuthority", "", |text| AltAuthority::parse(text).is_err()),
    ("a UNC server", r"\\", |text| Url::from_windows_path(text).is_err()),
    ("idna::to_ascii", "", |text| idna::to_ascii(text).is_err()),
    ("idna::to_unicode", "", |text| idna::to_unicode(text).is_err()),
    ("idna::map", "", |text| idna::map(text).is_err()),
    ("punycode::encode", "", |text| idna::punycode::encode(text).is_err()),
];

/// Only percent-encoding takes the first two over the limit.
pub const TEXTS: &[Oversized] = &[
    ("86 MiB of `é`", "", "é", 86),
    ("255 MiB of `é`", "", "é", 255),
    ("257 MiB of `é`", "", "é", 257),
    ("257 MiB of `a`", "", "a", 257),
];

pub const TAKE_TEXT: &[EntryPoint] = &[
    ("parse, a path", "http://h/", |text| Url::parse(text).is_err()),
    ("parse, a query", "http://h/?", |text| Url::parse(text).is_err()),
    ("parse, an opaque path", "a:", |text| Url::parse(text).is_err()),
    ("parse, an opaque host", "a://", |text| Url::parse(text).is_err()),
    ("can_parse", "http://h/#", |text| !Url::can_parse(text)),
    ("join", "", |text| base().join(text).is_err()),
    ("validate", "http://h/", |text| whurl::validate(text, whurl::NO_BASE).url().is_err()),
    ("with_scheme", "", |text| base().with_scheme(text).is_err()),
    ("set_username", "", |text| base().set_username(text).is_err()),
    ("set_password_literal", "", |text| base().set_password_literal(Some(text)).is_err()),
    ("set_path", "", |text| base().set_path(text).is_err()),
    ("set_query", "", |text| base().set_query(Some(text)).is_err()),
    ("set_fragment", "", |text| base().set_fragment(Some(text)).is_err()),
    ("the DOM's search", "", |text| is_ignored(|url| url.dom_mut().set_search(text))),
    ("Location's hash", "", |text| {
        let (url, origin) = (base(), base().origin());
        let document = Environment::new(&url, &origin);
        !matches!(Location::new(document, document).set_hash(text), Ok(Some(_)))
    }),
    ("append_path", "", |text| base().append_path(text).is_err()),
    ("push", "", |text| base().path_segments_mut().is_ok_and(|mut path| path.push(text).is_err())),
    ("append_pair", "", |text| base().query_pairs_mut().append_pair("a", text).finish().is_err()),
    ("append_struct", "", |text| {
        base().query_pairs_mut().append_struct(&[("a", text)][..]).is_err()
    }),
    ("search params' append", "", |text| base().search_params_mut().append("a", text).is_err()),
    ("search params' set", "", |text| base().search_params_mut().set("a", text).is_err()),
    ("the builder's pair", "", |text| Url::builder("a").query_pair("a", text).build().is_err()),
    ("from_posix_path", "/", |text| Url::from_posix_path(text).is_err()),
    ("from_windows_path", r"C:\", |text| Url::from_windows_path(text).is_err()),
    ("Host::parse_opaque", "", |text| Host::parse_opaque(text).is_err()),
];

fn base() -> Url {
    url("https://example.com/a?b#c")
}

/// The DOM's setters refuse a value by changing nothing.
fn is_ignored(edit: impl FnOnce(&mut Url)) -> bool {
    let mut edited = base();
    edit(&mut edited);
    edited == base()
}
