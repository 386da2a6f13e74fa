//! Validation errors, the state trace, and valid URL strings.

use std::collections::BTreeSet;

use crate::common::url;
use whurl::{ErrorKind, Validation, is_valid_url_string, validate};

/// Each error as its name, and the input with `«»` around its range.
fn marked_errors(input: &str, base: Option<&str>) -> Vec<(&'static str, String)> {
    let report = validate(input, base.map(url).as_ref());
    let mark = |range: std::ops::Range<usize>| {
        format!("{}«{}»{}", &input[..range.start], &input[range.clone()], &input[range.end..])
    };
    report.errors().iter().map(|error| (error.kind().name(), mark(error.range()))).collect()
}

#[track_caller]
fn assert_errors(base: Option<&str>, expected: &[(&str, &str)]) {
    let input = expected[0].1.replace(['«', '»'], "");
    let actual = marked_errors(&input, base);
    assert_eq!(
        actual.iter().map(|(name, marked)| (*name, marked.as_str())).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn each_of_the_31_errors_has_its_name_and_range() {
    const FAILS: bool = true;
    const MENDED: bool = false;
    let cases = [
        ("domain-to-ASCII", "http://a«%23»b/", FAILS),
        ("domain-to-ASCII", "http://«a_b»/", MENDED),
        ("domain-percent-encoded", "http://a«%62»%63/", MENDED),
        ("host-invalid-code-point", "x://a«|»b/", FAILS),
        ("IPv4-empty-part", "http://1.2.3.4«.»/", MENDED),
        ("IPv4-too-few-parts", "http://«1.2»/", MENDED),
        ("IPv4-too-many-parts", "http://«1.2.3.4.5»/", FAILS),
        ("IPv4-non-numeric-part", "http://1.«b».3.4/", FAILS),
        ("IPv4-non-decimal-part", "http://1.2.«03».4/", MENDED),
        ("IPv4-out-of-range-part", "http://1.«256».3.4/", FAILS),
        ("IPv4-out-of-range-part", "http://1.«256»/", MENDED),
        ("IPv4-non-ASCII-input", "http://«1.2.3.４»/", MENDED),
        ("IPv6-unclosed", "http://«[::1»/", FAILS),
        ("IPv6-invalid-compression", "http://[«:»1]/", FAILS),
        ("IPv6-too-many-pieces", "http://[1:2:3:4:5:6:7:8:«9»]/", FAILS),
        ("IPv6-multiple-compression", "http://[1::2«::»3]/", FAILS),
        ("IPv6-invalid-code-point", "http://[1:«é»]/", FAILS),
        ("IPv6-invalid-code-point", "http://[::1«:»]/", FAILS),
        ("IPv6-too-few-pieces", "http://«[1:2]»/", FAILS),
        ("IPv6-piece-leading-zero", "http://[«0a»::]/", MENDED),
        ("IPv4-in-IPv6-too-many-pieces", "http://[1:2:3:4:5:6:7:«1.2.3.4»]/", FAILS),
        ("IPv4-in-IPv6-invalid-code-point", "http://[::1.«02».3.4]/", FAILS),
        ("IPv4-in-IPv6-invalid-code-point", "http://[::1.2.3.4«.»5]/", FAILS),
        ("IPv4-in-IPv6-out-of-range-part", "http://[::1.2.«300».4]/", FAILS),
        ("IPv4-in-IPv6-too-few-parts", "http://[::«1.2.3»]/", FAILS),
        ("invalid-URL-unit", "http://a/é«%»zz", MENDED),
        ("invalid-URL-unit", "http://a/?«\u{FFFF}»", MENDED),
        ("invalid-URL-unit", "http://a/#«#»", MENDED),
        ("invalid-URL-unit", "x:a« »b", MENDED),
        ("special-scheme-missing-following-solidus", "http:«a»", MENDED),
        ("special-scheme-missing-following-solidus", "http://«/»a", MENDED),
        ("missing-scheme-non-relative-URL", "«a/b»", FAILS),
        ("invalid-reverse-solidus", "http://a/b«\\»c", MENDED),
        ("invalid-credentials", "http://«u:p@»a/", MENDED),
        ("host-missing", "http://«»:1/", FAILS),
        ("port-out-of-range", "http://a:«65536»/", FAILS),
        ("port-invalid", "http://a:1«x»/", FAILS),
        ("file-invalid-Windows-drive-letter", "«c|»/a", MENDED),
        ("file-invalid-Windows-drive-letter-host", "file://«c:»/a", MENDED),
    ];
    for (name, marked, fails) in cases {
        let input = marked.replace(['«', '»'], "");
        let base = (name == "file-invalid-Windows-drive-letter").then_some("file:///d");
        let errors = marked_errors(&input, base);
        assert!(errors.contains(&(name, marked.into())), "{name} in {marked}: {errors:?}");

        let report = validate(&input, base.map(url).as_ref());
        assert_eq!(report.url().is_err(), fails, "{marked}");
        assert!(
            !report.is_valid() && report.errors().iter().all(|error| error.kind().is_standard())
        );
    }
    assert_eq!(cases.iter().map(|case| case.0).collect::<BTreeSet<_>>().len(), 31);
}

#[test]
fn errors_come_in_the_standards_order_with_ranges_in_the_original_input() {
    assert_errors(
        None,
        &[
            ("invalid-URL-unit", "« \n»h\t\tttp://u\n@0\tx1.2.3.4\r\\\t| "),
            ("invalid-URL-unit", " \nh«\t\t»ttp://u\n@0\tx1.2.3.4\r\\\t| "),
            ("invalid-credentials", " \nh\t\tttp://«u\n@»0\tx1.2.3.4\r\\\t| "),
            ("IPv4-non-decimal-part", " \nh\t\tttp://u\n@«0\tx1».2.3.4\r\\\t| "),
            ("invalid-reverse-solidus", " \nh\t\tttp://u\n@0\tx1.2.3.4\r«\\»\t| "),
            ("invalid-URL-unit", " \nh\t\tttp://u\n@0\tx1.2.3.4\r\\\t«|» "),
        ],
    );
    assert_errors(None, &[("invalid-URL-unit", "file:///c«|»")]);
    assert_errors(None, &[("file-invalid-Windows-drive-letter-host", "file://«c|»/a")]);
    assert_errors(None, &[("invalid-URL-unit", "x:a« \n»")]);
    assert_errors(None, &[("invalid-URL-unit", "x://%«{»{%"), ("invalid-URL-unit", "x://«%»{{%")]);
    assert_errors(
        None,
        &[
            ("domain-percent-encoded", "http://«%31».2.3/"),
            ("IPv4-too-few-parts", "http://«%31.2.3»/"),
        ],
    );
}

#[test]
fn a_valid_url_has_no_errors() {
    for input in
        ["https://bücher.example:443/é/../%41?a=b#c", "x://[::1]", "file:///C:/a", "mailto:a@b"]
    {
        assert!(validate(input, whurl::NO_BASE).is_valid(), "{input}");
    }
}

#[test]
fn the_number_of_errors_is_bounded_and_the_failure_is_kept() {
    const MAX: usize = Validation::MAX_ERRORS;
    let summary = |input: String| {
        let report = validate(&input, whurl::NO_BASE);
        (report.errors().len(), report.is_truncated(), report.errors().last().unwrap().kind())
    };
    assert_eq!(summary(format!("x:{}", "|".repeat(MAX))), (MAX, false, ErrorKind::InvalidUrlUnit));
    assert_eq!(
        summary(format!("x:{}", "|".repeat(MAX + 1))),
        (MAX, true, ErrorKind::InvalidUrlUnit)
    );
    assert_eq!(summary(format!(" x:{}", "|".repeat(MAX))), (MAX, true, ErrorKind::InvalidUrlUnit));
    assert_eq!(
        summary(format!("x://{}a:x", "@".repeat(2 * MAX))),
        (MAX + 1, true, ErrorKind::PortInvalid)
    );
    assert_eq!(
        summary(format!("ws://{}a b", "@".repeat(2 * MAX))),
        (MAX + 1, true, ErrorKind::DomainToAscii)
    );
}

#[test]
fn the_trace_has_each_state_and_what_it_consumed() {
    let trace = |input: &str, base: Option<&str>| {
        let report = validate(input, base.map(url).as_ref());
        let steps =
            report.trace().iter().map(|step| format!("{}[{}]", step.state(), &input[step.range()]));
        steps.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        trace(" ws://u@a:1/b\t/c?d#e", None),
        "scheme start[] scheme[ws:] special authority slashes[//] special authority ignore slashes[] \
         authority[u@] host[a:] port[1] path start[/] path[b\t/c?] query[d#] fragment[e]"
    );
    assert_eq!(
        trace("/a", Some("x://h")),
        "scheme start[] no scheme[] relative[/] relative slash[] path[a]"
    );
    assert_eq!(
        trace("file://a b", None),
        "scheme start[] scheme[file:] file[/] file slash[/] file host[a b]"
    );
}

#[test]
fn valid_url_strings() {
    for (base, valid, invalid) in [
        (
            None,
            &[
                "HTTP://é.example:?a?#b",
                "ws://1.2.3.4:65535//",
                "x:",
                "x:/a//",
                "x://",
                "x://%41:1",
                "x://[::1]",
                "file://",
                "file:///C:",
            ][..],
            &[
                "",
                "a",
                "http:a",
                "http://",
                "http://a.1",
                "http://1.2.3",
                "http://%61",
                "http://a:65536",
                "http://a:x",
                "http://u@a",
                "http://[::01]",
                "x://:1",
                "x:%",
                "x:#a#",
                "x:?|",
                " x:",
                "file:/a",
                "file://a:1",
                "http://a/\\",
            ][..],
        ),
        (
            Some("http://h/"),
            &["", "a", "/a:b", "1:a", "../a?b#c", "//a:1"],
            &["//", "///a", "a b", "http:a"],
        ),
        (Some("file:///"), &["//", "///a", "/C:"], &["//a:1", "C|"]),
        (Some("x:a"), &["#f", "y:b"], &["", "a", "?q", "a#f"]),
    ] {
        let base = base.map(url);
        valid
            .iter()
            .for_each(|input| assert!(is_valid_url_string(input, base.as_ref()), "{input:?}"));
        invalid
            .iter()
            .for_each(|input| assert!(!is_valid_url_string(input, base.as_ref()), "{input:?}"));
    }
}
