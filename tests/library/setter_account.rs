//! `explain_setter`, which tells what a DOM setter did with its value.

use whurl::dom::Setter;
use whurl::explain_setter;

use crate::common::attributes::set_attribute;
use crate::common::{generate, setter_account};
use crate::support::{for_seeds, url};

#[test]
fn an_explanation_marks_what_was_dropped_and_says_why() {
    const ON_8080: &str = "http://example.com:8080/a";
    #[rustfmt::skip]
    let cases = [
        ("https://example.com/a", "port", "443", "default-port", "443 is the default port of `https`, so it is left out"),
        (ON_8080, "port", "80", "default-port", "80 is the default port of `http`"),
        (ON_8080, "port", "8080abc", "ignored-text[abc]", "a port ends before the first character that is not a digit"),
        (ON_8080, "port", "8\t1abc", "ignored-text[abc] removed-tabs[\t]", "the rest is ignored"),
        (ON_8080, "port", "8.5", "ignored-text[.5]", "the rest is ignored"),
        (ON_8080, "port", "8080", "same-value", "has this value already"),
        (ON_8080, "host", "example.org/path", "ignored-text[/path] port-kept", "set `pathname`"),
        (ON_8080, "host", "example.org:81x", "ignored-text[x]", "a port ends"),
        (ON_8080, "host", "[::1]:65536", "port-out-of-range[65536] ignored-text[:65536] port-kept", "at most 65535"),
        (ON_8080, "hostname", "example.com/x", "ignored-text[/x]", "a host ends at a slash"),
        (ON_8080, "hostname", "example.com/", "ignored-text[/]", "the rest is ignored (ignored-text"),
        (ON_8080, "hostname", "https://example.org", "unexpected-scheme[https] unexpected-port[://example.org]", "remove the scheme"),
        (ON_8080, "host", "https://example.org", "unexpected-scheme[https] ignored-text[://example.org] port-kept", "remove the scheme"),
        (ON_8080, "host", "::1", "IPv6-unbracketed[::1]", "in brackets"),
        (ON_8080, "host", "2606:4700::1", "IPv6-unbracketed[2606:4700::1] ignored-text[::1] host-IPv4[2606] host-IPv4[2606]", "in brackets"),
        (ON_8080, "host", "ada:1234@h", "unexpected-credentials[ada:1234@] ignored-text[@h]", "username"),
        (ON_8080, "host", "//example.org", "host-missing[]", "remove the slashes"),
        ("a://h/b", "host", "//h2", "ignored-text[//h2]", "the host becomes empty, and the value is ignored; remove the slashes"),
        (ON_8080, "host", ":81", "host-missing[]", "set `port`"),
        ("file://h/a", "host", "h:80", "domain-to-ASCII[:]", "a `file:` URL cannot have a port"),
        (ON_8080, "host", "EXAMPLE.org:081", "host-mapped[EXAMPLE.org] normal-form", "capital letters"),
        (ON_8080, "hostname", "010.0.0.1", "host-IPv4[010.0.0.1] host-IPv4[010]", "this one is 8.0.0.1"),
        ("file://h/a", "host", "localhost", "host-emptied[localhost]", "the same as no host"),
        ("a://h", "host", "H\u{1f}", "percent-encoded[\u{1f}] host-opaque[H\u{1f}]", "percent-encoded"),
        (ON_8080, "protocol", "https://x", "ignored-text[//x]", "set `href`"),
        (ON_8080, "protocol", "HTTPS://", "ignored-text[//] normal-form", "the rest is ignored (ignored-text"),
        ("http://example.com:443/", "protocol", "https", "port-dropped", "443 is the default port of `https`"),
        (ON_8080, "pathname", "b\\..\\c?", "leading-slash backslash-as-slash dot-segments percent-encoded[?]", "starts with a slash"),
        (ON_8080, "pathname", "/a b?c=1", "percent-encoded[?]", "set `search`"),
        (ON_8080, "pathname", "/my%20docs/../a b", "dot-segments percent-encoded[ ]", "are resolved"),
        ("file:///a", "pathname", "C|/x", "leading-slash normal-form", "starts with a slash"),
        (ON_8080, "search", "?a#b", "percent-encoded[#]", "set `hash`"),
        (ON_8080, "password", "a@b", "percent-encoded", "percent-encoded"),
        (ON_8080, "href", "https://H:443/a/../é?b", "host-mapped[H] default-port dot-segments percent-encoded[é]", "capital letters"),
        (ON_8080, "href", "file://C:/a", "file-invalid-Windows-drive-letter-host[C:] normal-form", "drive"),
        (ON_8080, "href", "https://h", "normal-form", "normal form"),
        ("mailto:a@b", "pathname", "/c", "opaque-path", "opaque"),
    ];
    for (start, name, value, findings, words) in cases {
        let explanation = explain_setter(&url(start), Setter::from_name(name).unwrap(), value);
        let found = explanation.findings().iter().map(|finding| {
            finding.name().to_owned()
                + &finding.range().map(|range| format!("[{}]", &value[range])).unwrap_or_default()
        });
        assert_eq!(found.collect::<Vec<_>>().join(" "), findings, "{name} = {value}");
        assert!(explanation.findings()[0].to_string().contains(words), "{explanation:?}");
    }
}

#[test]
fn a_value_that_was_not_taken_whole_always_has_a_reason() {
    for_seeds(|rng| {
        for _ in 0..4 {
            let (before, name) = (
                url(generate::pick(rng, generate::SHAPES)),
                generate::pick(rng, generate::SETTERS),
            );
            let (value, mut after) = (generate::setter_value(rng, name), before.clone());
            set_attribute(&mut after, name, &value);
            setter_account::check(&before, name, &value, &after);
        }
    });
}
