//! Text as a person types it: a default scheme, and the URL that a diagnosis suggests.

use whurl::{ErrorKind, NO_BASE, Url, diagnose};

use crate::common::generate;
use crate::support::{failure, for_seeds, url};

#[test]
fn text_that_starts_with_a_host_gets_the_default_scheme() {
    let options = Url::options().default_scheme("HTTPS");
    for text in [
        "example.com/a",
        "example.com:8080/x",
        "localhost:3000/",
        "[::1]/",
        "[::1]:81/",
        "10.0.0.1:81/",
        "db:5432/",
        "example.com/?to=http://a.example/",
        "example.com//a",
        "medium.example/@ada",
    ] {
        assert_eq!(options.parse(text).unwrap().as_str(), format!("https://{text}"));
    }
    for text in ["//example.com", " \tEXAMPLE.com:443\n", "example.com:", "exam\nple.com\\"] {
        assert_eq!(options.parse(text).unwrap().as_str(), "https://example.com/");
    }
}

#[test]
fn other_text_is_parsed_as_without_the_option() {
    let base = url("https://example.com/a/b");
    for text in [
        "mailto:a@b.example",
        "tel:123",
        "SMS:911",
        "javascript:1",
        "http:80",
        "com.example.app:/callback",
        "a.b://c",
        "C:\\a",
        "x:15551234567",
        "x:+1",
        "/docs/a",
        "///docs/a",
        "/\\docs",
        "\\\\server\\a",
        "../a",
        "?q",
        "#f",
        "",
        "a@b.example",
        "git@example.com:a.git",
        "https//example.com",
        "\"https://example.com\"",
        "::1",
    ] {
        for options in [Url::options(), Url::options().base(&base)] {
            assert_eq!(options.default_scheme("ws").parse(text), options.parse(text), "{text}");
        }
    }
}

#[test]
fn an_error_has_its_place_in_what_was_typed() {
    let options = Url::options().default_scheme("https");
    assert_eq!(failure(options.parse("  exa mple.com")), (ErrorKind::DomainToAscii, 5));
    assert_eq!(failure(options.parse("//localhost:70000")), (ErrorKind::PortOutOfRange, 12));
    assert_eq!(failure(options.parse("example.com:8o")), (ErrorKind::PortInvalid, 13));
    assert!(options.max_length(3).parse("a.b").is_ok());
    assert_eq!(
        failure(options.default_scheme("https://").parse("ws://a")).0,
        ErrorKind::SchemeInvalid
    );
}

#[test]
fn all_ways_to_parse_agree_with_a_default_scheme() {
    let options = Url::options().default_scheme("https");
    for_seeds(|rng| {
        let whole = generate::input(rng);
        for input in [&*whole, whole.split_once("//").map_or("", |(_, rest)| rest)] {
            let parsed = options.parse(input);
            assert_eq!(options.parse_borrowed(input).map(Url::into_owned), parsed);
            assert_eq!(options.can_parse(input), parsed.is_ok());
            let found = options.diagnose(input);
            assert!(
                found.iter().all(|it| input.get(it.range().unwrap_or_default()).is_some()),
                "{input:?}"
            );
            if let Err(error) = parsed {
                assert_eq!(found.last().unwrap().range(), error.diagnosis().range(), "{input:?}");
            }
            for meant in diagnose(input, NO_BASE).iter().filter_map(|it| it.suggestion()) {
                assert_eq!(url(meant).as_str(), meant);
            }
        }
    });
}

#[test]
fn a_diagnosis_suggests_the_whole_url_unless_that_has_a_password() {
    let suggestion = |input: &str| {
        diagnose(input, NO_BASE).iter().find_map(|it| it.suggestion().map(String::from))
    };
    for input in [
        "example.com/a?b#c",
        "//example.com/a?b#c",
        "://example.com/a?b#c",
        "https//example.com/a?b#c",
        "https;//example.com/a?b#c",
        " \"https://example.com/a?b#c\" ",
        "<https://example.com/a?b#c>",
        "\u{FEFF}https://example.com/a?b#c",
        "see https://example.com/a?b#c",
        "http://https://example.com/a?b#c",
        "example.com:443/a?b#c",
    ] {
        assert_eq!(suggestion(input).as_deref(), Some("https://example.com/a?b#c"), "{input}");
    }
    let long = format!("bücher.example/{}", "a".repeat(500));
    for (input, meant) in [
        (&*long, &*format!("https://xn--bcher-kva.example/{}", "a".repeat(500))),
        ("git@example.com:a/b.git", "ssh://git@example.com/a/b.git"),
        ("ssh://git@example.com:a/b.git", "ssh://git@example.com/a/b.git"),
        ("::1", "https://[::1]/"),
        ("http://2001:db8::1/a", "http://[2001:db8::1]/a"),
        ("C:\\a b\\c", "file:///C:/a%20b/c"),
        ("\\\\server\\share", "file://server/share"),
    ] {
        assert_eq!(suggestion(input).as_deref(), Some(meant), "{input}");
    }
    for input in [
        "https//me:pw@example.com",
        "example.com/?password=pw",
        "/docs/a",
        "hello",
        "C:\\a#b",
        "https://example.com/a b",
    ] {
        assert_eq!(suggestion(input), None, "{input}");
    }
}
