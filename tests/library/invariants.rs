//! What must hold for any input, on seeded generated cases.

use std::fmt::Debug;

use crate::common::attributes::{attributes, set_attribute, snapshot};
use crate::common::generate::{self, SETTERS, SHAPES, pick};
use crate::common::{assert_consistent, assert_reparses, url};
use fastrand::Rng;
use whurl::{ErrorKind, ParseError, StateOverride, Url};

const CASES: usize = 20_000;

/// Each DOM setter that runs the parser, and the state that it starts in.
const OVERRIDES: [(&str, StateOverride); 7] = [
    ("protocol", StateOverride::SchemeStart),
    ("host", StateOverride::Host),
    ("hostname", StateOverride::Hostname),
    ("port", StateOverride::Port),
    ("pathname", StateOverride::PathStart),
    ("search", StateOverride::Query),
    ("hash", StateOverride::Fragment),
];

/// `validate` runs the state machine with no fast path, so this also compares the two.
fn assert_all_ways_agree(input: &str, base: Option<&Url>) {
    let options = Url::options().base_url(base);
    let parsed = options.parse(input);
    let report = whurl::validate(input, base);
    let context = format!("{input:?} against {base:?}");
    let by_machine = report.url().map(snapshot);
    for result in [parsed.clone(), options.parse_borrowed(input).map(Url::from)] {
        assert_eq!(result.map(|url| snapshot(&url)), by_machine, "{context}");
    }
    assert_eq!(options.can_parse(input), parsed.is_ok(), "{context}");
    // A link starts with the same fast path. One that names its scheme and its host needs no base.
    if base.is_none() && input.starts_with("http://") {
        assert_eq!(whurl::Link::parse(input).is_ok(), parsed.is_ok(), "{context}");
    }
    match parsed {
        Ok(parsed) => {
            assert_consistent(report.url().unwrap());
            assert_reparses(&parsed);
            let borrowed = Url::parse_borrowed(parsed.as_str()).unwrap();
            assert!(std::ptr::eq(borrowed.as_str(), parsed.as_str()), "{parsed} was copied");
        }
        Err(error) => {
            let last = report.errors().last().unwrap();
            assert_eq!((last.kind(), last.offset()), (error.kind(), error.offset()), "{context}");
            assert_eq!(Err(error), report.url(), "{context}");
        }
    }
    for error in report.errors() {
        assert!(input.get(error.range()).is_some(), "{error:?} in {context}");
    }
    if report.url().is_ok() {
        let consumed: String = report.trace().iter().map(|step| &input[step.range()]).collect();
        let is_removed = ['\t', '\n', '\r'];
        let trimmed = input.trim_matches(|c| c <= ' ');
        assert_eq!(consumed.replace(is_removed, ""), trimmed.replace(is_removed, ""), "{context}");
    }
}

#[test]
fn all_ways_to_parse_agree() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..CASES {
        let base = rng.bool().then(|| url(pick(rng, SHAPES)));
        assert_all_ways_agree(&generate::input(rng), base.as_ref());
    }
}

/// Wherever the fast path stops, the machine must go on as if it had read everything itself.
#[test]
fn every_mix_of_scheme_host_port_and_rest_agrees_with_the_machine() {
    let schemes =
        ["http://", "HTTPS://", "wss://", "Git+ssh://", "a://", "file://", "a:/", "ws:///"];
    let hosts = [
        "a.b",
        "A.b",
        "a{b",
        ".a",
        "a.1",
        "1.2.3.4",
        "1.2.3.04",
        "[::A]",
        "[1::2:3:4:5:6:7]",
        "[",
        "[a/b]",
        "[a]@[::]",
        "é",
        "u:1@a",
        "a b",
        "",
    ];
    let ports = ["", ":", ":80", ":443", ":080", ":0", ":8080", ":65536", ":1x"];
    let rests = [
        "",
        "/",
        "?'",
        "#`",
        "/'",
        "/é?é'#é`",
        "/%41/.b",
        "/%2e/b",
        "/..?a",
        "/a\\b",
        "\\",
        "?/../\\",
        "#a#/.",
        "/a b ",
        "/a\tb",
        "/?\n#",
        "/\x7F",
        "/C|/",
    ];
    let base = url("http://base.example/a/b?c");
    for (scheme, host) in schemes.into_iter().flat_map(|scheme| hosts.map(|host| (scheme, host))) {
        for (port, rest) in ports.into_iter().flat_map(|port| rests.map(|rest| (port, rest))) {
            let input = [scheme, host, port, rest].concat();
            assert_all_ways_agree(&input, None);
            assert_all_ways_agree(&input, Some(&base));
        }
    }
}

/// Every address of up to nine of these pieces, so every place and length of a run of zeros.
#[test]
fn only_a_canonical_ipv6_address_is_taken_as_it_is() {
    for count in 1..=9 {
        for number in 0..3_usize.pow(count) {
            let pieces = Vec::from_iter(
                (0..count).map(|place| ["", "0", "a0"][number / 3_usize.pow(place) % 3]),
            );
            assert_all_ways_agree(&format!("http://[{}]/", pieces.join(":")), None);
        }
    }
}

#[test]
fn the_fast_path_hands_over_at_any_byte() {
    let whole = [
        "https://example.com:8080/a/.b/%41/some-more-to-cross-a-vector/c.d?q=/./%20#f/../x",
        "https://example.com/nothing/here/for/the/careful/scans/to-look-at.html?a=b&c=d",
        "http://a.de/%2/2e/./",
        "http://a1:44?#",
        "HTTPs://Example.COM:443/a/.b?c#d",
        "http://A.0xF:080/é/.",
        "http://a/.é/%2eé/..",
        "ws://1.20.255.4:8",
        "x+y://h:1/a?b",
        "https://user:p@ss@1.2.3.4:81/é b?é'#é`",
        "ws://u:p@h/a",
        "postgres://app:pw@db.example:5432/a?b",
        "https://:p@h/",
        "mailto:a@b.c?d#e",
        "file:///C:/a/b?c",
        "a://[1:0:2::a0:3]:1/",
        "ws://[1:2:3:4:5:6:0:abcd]",
        "http://0x7f.1/a",
        "http://[0:0::A]/a",
        "http://[::1]:1?",
        "https://www.Bücher.рф/é",
        "http://אב.example.3d",
        "https://a-host-that-is-so-long-that-it-ends-near-byte-sixty.tld/and/a/path/that/ends/near/byte/one-hundred-twenty-seven/a.html?",
    ];
    let relative = [
        "a/b.c?d#e",
        "/a/b",
        "//h:1/a",
        "?a#b",
        "#a",
        "a.",
        "%2e",
        "./../../a",
        "../é?é",
        "/C/a",
        "../../C",
    ];
    let bases =
        ["https://u@h:1/a/b?c#d", "x://h", "file:///C:/a", "file:///C:", "file://h/a/b"].map(url);
    let absolute = whole.into_iter().chain(relative).map(|text| (text, None));
    let against_bases = bases.iter().flat_map(|base| relative.map(|text| (text, Some(base))));
    for (text, base) in absolute.chain(against_bases) {
        for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
            for inserted in (0..=0x80).map(char::from) {
                assert_all_ways_agree(&format!("{}{inserted}{}", &text[..at], &text[at..]), base);
            }
            assert_all_ways_agree(&text[..at], base);
        }
    }
}

/// A leading tab keeps the fast path from starting, so the encoder then sees the whole query.
#[cfg(feature = "encoding")]
#[test]
fn legacy_encodings_do_the_same_without_the_fast_path() {
    use whurl::encoding_rs::{ISO_2022_JP, SHIFT_JIS, WINDOWS_1252};

    let rng = &mut Rng::with_seed(6);
    for encoding in [ISO_2022_JP, SHIFT_JIS, WINDOWS_1252].into_iter().cycle().take(CASES / 4) {
        let query: String = (0..rng.usize(..8))
            .map(|_| pick(rng, &["a", "\\", "~", "'", "¥", "ア", "é", "\x0E", "#"]))
            .collect();
        let parse = |input: String| Url::options().encoding(encoding).parse(&input).unwrap();
        assert_eq!(parse(format!("http://h/?{query}")), parse(format!("\thttp://h/?{query}")));
    }
}

#[test]
fn a_base_may_be_a_file_url_that_parsing_would_normalize() {
    let mut base = url("http://localhost/C|/a");
    base.dom_mut().set_protocol("file");
    for (input, href) in [
        ("b", "file://localhost/C|/b"),
        ("/b", "file://localhost/b"),
        ("../..", "file://localhost/"),
    ] {
        assert_eq!(base.join(input).unwrap().as_str(), href);
        assert_eq!(whurl::validate(input, Some(&base)).url().unwrap().as_str(), href);
    }
}

/// The parser ignores a tab, but the fast path leaves any value that has one to the machine.
#[track_caller]
fn assert_ignores_tab<T: Debug + PartialEq>(
    start: &Url,
    value: &str,
    set: impl Fn(&mut Url, &str) -> T,
) {
    let outcome = |value: &str| {
        let mut url = start.clone();
        (set(&mut url, value), snapshot(&url))
    };
    assert_eq!(outcome(value), outcome(&format!("{value}\t")), "{value:?} on {start}");
}

#[test]
fn setters_do_the_same_without_their_fast_path() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..CASES {
        let (setter, state) = OVERRIDES[rng.usize(..OVERRIDES.len())];
        let (start, mut value) = (url(pick(rng, SHAPES)), generate::setter_value(rng, setter));
        // `parse_with_override` takes the fast path only for a scheme that has its colon.
        if setter == "protocol" && rng.bool() {
            value.push(':');
        }
        assert_ignores_tab(&start, &value, |url, value| {
            url.parse_with_override(value, state).map_err(|error| error.kind())
        });
        // To a DOM setter, the empty string means to remove the component, and a tab does not.
        if !value.is_empty() {
            assert_ignores_tab(&start, &value, |url, value| set_attribute(url, setter, value));
        }
        // `set_port` takes a number, so there is nowhere to put a tab. It has a test of its own.
        if setter != "port" {
            assert_ignores_tab(&start, &value, |url, value| {
                set_typed(url, setter, Some(value)).is_ok()
            });
        }
    }
}

/// `set_port` does not run the parser, so it is compared with the machine's reading of the digits.
#[test]
fn the_typed_port_setter_does_what_the_machine_does() {
    for start in SHAPES.iter().map(|shape| url(shape)) {
        for port in [0, 1, 9, 10, 21, 80, 443, 999, 1000, 8080, 10_000, u16::MAX] {
            let (mut by_number, mut by_machine) = (start.clone(), start.clone());
            assert_eq!(
                by_number.set_port(Some(port)),
                by_machine.parse_with_override(&format!("{port}\t"), StateOverride::Port),
                "{start} port = {port}"
            );
            assert_eq!(snapshot(&by_number), snapshot(&by_machine));
        }
    }
}

/// The standard itself lets the protocol setter make a `file:` URL that parsing would normalize.
fn is_unnormalized_file_url(url: &Url) -> bool {
    let first_segment = url.path().split('/').nth(1).unwrap_or_default().as_bytes();
    url.scheme() == "file"
        && (url.host_str() == Some("localhost")
            || matches!(first_segment, [letter, b'|'] if letter.is_ascii_alphabetic()))
}

#[test]
fn dom_setters_keep_the_record_whole() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..CASES / 4 {
        let mut url = url(pick(rng, SHAPES));
        let mut changed_protocol = false;
        for _ in 0..4 {
            let setter = pick(rng, SETTERS);
            set_attribute(&mut url, setter, &generate::setter_value(rng, setter));
            changed_protocol |= setter == "protocol";
            if changed_protocol && is_unnormalized_file_url(&url) {
                assert_consistent(&url);
            } else {
                assert_reparses(&url);
            }
        }
    }
}

fn set_typed(url: &mut Url, setter: &str, value: Option<&str>) -> Result<(), ParseError> {
    let text = value.unwrap_or_default();
    match setter {
        "protocol" => url.set_scheme(text),
        "username" => url.set_username(text),
        "password" => url.set_password(value),
        "host" | "hostname" => url.set_host(value),
        "port" => url.set_port(text.parse().ok()),
        "pathname" => url.set_path(text),
        "search" => url.set_query(value),
        "hash" => url.set_fragment(value),
        _ => url.search_params_mut().append(text, "v"),
    }
}

fn typed_edit(rng: &mut Rng, url: &mut Url) -> Result<(), ParseError> {
    let setter = pick(rng, SETTERS);
    let value = generate::setter_value(rng, setter);
    set_typed(url, setter, (rng.u8(..5) > 0).then_some(&value))
}

#[test]
fn typed_setters_succeed_or_change_nothing() {
    let rng = &mut Rng::with_seed(3);
    let mut failures = 0;
    for _ in 0..CASES / 4 {
        let mut url = url(pick(rng, SHAPES));
        for _ in 0..4 {
            let before = attributes(&url);
            if typed_edit(rng, &mut url).is_err() {
                assert_eq!(attributes(&url), before);
                failures += 1;
            }
            assert_reparses(&url);
        }
    }
    assert!((CASES / 10..CASES / 2).contains(&failures), "{failures} edits failed");
}

#[test]
fn an_override_does_what_its_dom_setter_does_or_nothing() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..CASES {
        let (setter, state) = OVERRIDES[rng.usize(..OVERRIDES.len())];
        let value = generate::setter_value(rng, setter);
        let (dom_value, input) = match setter {
            "protocol" => (value.clone(), value + ":"),
            "search" => (format!("?{value}"), value),
            "hash" => (format!("#{value}"), value),
            _ => (value.clone(), value),
        };
        let before = url(pick(rng, SHAPES));
        let (mut by_dom, mut by_override) = (before.clone(), before.clone());
        set_attribute(&mut by_dom, setter, &dom_value);
        match by_override.parse_with_override(&input, state) {
            Ok(()) => assert_eq!(attributes(&by_override), attributes(&by_dom)),
            Err(error) => {
                assert_eq!(attributes(&by_override), attributes(&before));
                assert!(input.is_char_boundary(error.offset()));
                let is_about_port = matches!(
                    error.kind(),
                    ErrorKind::PortMissing | ErrorKind::PortInvalid | ErrorKind::PortOutOfRange
                );
                // There are two cases in which the DOM's setter changes a URL although the
                // override fails: a good host before a bad port, and the empty port.
                let mut expected = before.clone();
                if is_about_port && setter == "host" {
                    let host = input[..error.offset()].rsplit_once(':').unwrap().0;
                    expected.dom_mut().set_hostname(host);
                } else if is_about_port && setter == "port" && input.is_empty() {
                    expected.set_port(None).unwrap();
                }
                assert_eq!(by_dom, expected, "{before} {setter} = {input:?}");
            }
        }
    }
}
