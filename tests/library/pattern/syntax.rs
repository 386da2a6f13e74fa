//! Making patterns, and the errors of bad ones.

use fastrand::Rng;
use whurl::pattern::ErrorKind::*;
use whurl::pattern::{Component, Init, UrlPattern};

use super::properties::assert_points_into;
use super::{pattern, route, several, url};

fn strings(pattern: &UrlPattern) -> String {
    Component::ALL.map(|component| pattern.pattern_string(component)).join(" ")
}

#[test]
fn text_is_canonical_and_groups_are_normalized() {
    for (text, expected) in [
        ("https://Bücher.EXAMPLE:443/a b/(.*)", "https * * xn--bcher-kva.example  /a%20b/* * *"),
        ("http://u\\:é@h:443", "http u %C3%A9 h 443 * * *"),
        ("http://h:080#a", "http * * h  /  a"),
        ("*://*:443/a/../{:b}c?d'", "* * * * 443 /{:b}c d%27 *"),
        (r"http://[\:\:A]/([^\/]+?)", r"http * * [\:\:a]  /([^\/]+?) * *"),
        ("mailto\\::name@é ", "mailto * *   :name@%C3%A9  * *"),
        ("/:é·a\u{200C}-", "* * * * * /:é·a\u{200C}- * *"),
    ] {
        assert_eq!(strings(&pattern(text)), expected);
    }
}

#[test]
fn a_base_gives_the_components_before_the_first_that_is_written() {
    let base = url("https://u:p@example.com:81/a*/b?c#d");
    let options = UrlPattern::options().base_url(Some(&base));
    for (text, expected) in [
        (":page", r"https * * example.com 81 /a\*/:page * *"),
        ("../c/:page", "https * * example.com 81 /c/:page * *"),
        ("#x", r"https * * example.com 81 /a\*/b c x"),
        ("ws://other", "ws * * other  * * *"),
    ] {
        assert_eq!(strings(&options.parse(text).unwrap()), expected);
    }
    let error = options.parse("é/:a/:a").unwrap_err();
    assert_eq!((error.kind(), error.place()), (DuplicateName, Some("é/:a/".len())));
}

#[test]
fn an_error_has_a_kind_and_a_place() {
    for (pathname, kind, offset) in [
        ("/a\\", NothingToEscape, 2),
        ("/é/:1", MissingName, 4),
        ("/:a/:a", DuplicateName, 4),
        ("/(a", UnclosedParenthesis, 1),
        ("/()", EmptyRegexp, 1),
        ("/(aé)", NonAsciiRegexp, 3),
        ("/(a(b))", NestedCapture, 3),
        (r"/(a)/(\m)", InvalidRegexp, 5),
        ("/([a-z/])", InvalidRegexp, 6),
        ("/(a[(?])|(?:[)]b)", InvalidRegexp, 4),
        ("/(a)/((?<n>b))+", InvalidRegexp, 5),
        ("/{a", UnclosedBrace, 1),
        ("/a}", UnopenedBrace, 2),
        ("/{:a:b}", UnexpectedInBraces, 4),
        ("/a+", NothingToModify, 2),
    ] {
        let error = UrlPattern::from_pathname(pathname).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, Some(offset)), "{pathname}");
        assert_eq!(error.component(), Some(Component::Pathname));

        let error = UrlPattern::parse(&format!("https://h{pathname}")).unwrap_err();
        assert_eq!((error.kind(), error.place()), (kind, Some("https://h".len() + offset)));
    }
    for (text, kind, component, offset) in [
        ("/a", MissingProtocol, None, 0),
        ("1a://h", InvalidText, Some(Component::Protocol), 0),
        ("https://*.a b/", InvalidText, Some(Component::Hostname), 11),
        ("https://h:99999", InvalidText, Some(Component::Port), 10),
        ("https://h:{8", UnclosedBrace, Some(Component::Port), 10),
        ("https://h/??a}", UnopenedBrace, Some(Component::Search), 13),
    ] {
        let error = UrlPattern::parse(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.component(), error.place()),
            (kind, component, Some(offset))
        );
    }
    assert_eq!(UrlPattern::from_pathname("/(?:a)").unwrap_err().kind(), InvalidRegexp);
    assert_eq!(
        UrlPattern::from_pathname("/:a/:a").unwrap_err().to_string(),
        "in the pathname, an earlier group has this name (duplicate-name at byte 4)"
    );
}

#[test]
fn regular_expressions_can_be_refused() {
    let options = UrlPattern::options().allow_regexps(false);
    for (text, offset) in [("(https?)://h", 0), (r"https://h/:a(\d)", 12), ("https://h#(a)", 10)] {
        let error = options.parse(text).unwrap_err();
        assert_eq!((error.kind(), error.place()), (RegexpRefused, Some(offset)));
        assert!(pattern(text).has_regexp_groups());
    }
    assert!(!options.parse(r"https://([^\.]+?)/(.*)").unwrap().has_regexp_groups());
}

#[test]
fn a_pattern_has_a_limit() {
    const LIMIT: usize = 16 << 10;
    for piece in ["a", "/*+", "*?", "/**"] {
        let longest = piece.repeat(LIMIT / piece.len());
        assert_eq!(route(&longest).is_match(&url("/b")), piece == "*?" || piece == "/**");
        let error = UrlPattern::from_pathname(&(longest + piece)).unwrap_err();
        assert_eq!(error.kind(), TooLong);
    }
    assert_eq!(UrlPattern::from_pathname(&"é".repeat(LIMIT / 2)).unwrap_err().kind(), TooLong);
    assert_eq!(UrlPattern::parse(&"a:".repeat(LIMIT)).unwrap_err().kind(), TooLong);
    let nested = format!("/({}a{})", "(?:".repeat(4000), ")".repeat(4000));
    assert_eq!(UrlPattern::from_pathname(&nested).unwrap_err().kind(), InvalidRegexp);
}

#[test]
fn any_text_gives_a_pattern_or_an_error_with_a_place_in_it() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "https", "a", "é", ":", "://", "/", "/", ".", "..", "@", "?", "#", "*", "+", "{", "}", "(", ")", "(a|b)", "\\", "[", "]", ":x", "80", "\t",
    ];
    let (base, mut valid) = (url("/é/"), 0);
    for seed in 0..20_000 {
        let rng = &mut Rng::with_seed(seed);
        let text = several(rng, 8, PIECES);
        let options = UrlPattern::options().base_url(rng.bool().then_some(&base));
        let component = Component::ALL[rng.usize(..8)];
        for outcome in [options.parse(&text), options.compile(&Init::new().with(component, &text))]
        {
            match outcome {
                Ok(_) => valid += 1,
                Err(error) => assert_points_into(&error, &text),
            }
        }
    }
    assert!(valid > 10_000, "{valid}");
}

#[test]
fn debug_hides_a_password() {
    let secret = url("https://u:SECRET@h/");
    let (fixed, named) = (pattern(r"https://u\:SECRET@h"), pattern(r"https://u\::word@h"));
    let init = Init::new().with(Component::Password, "SECRET");
    let parts = whurl::pattern::UrlParts::from_init(&init);
    let text = format!("{fixed:?} {:?} {init:?} {parts:?}", named.find(&secret));
    assert_eq!((text.matches("***").count(), text.contains("SECRET")), (4, false), "{text}");
}

#[test]
fn a_question_mark_that_modifies_nothing_makes_a_colon_doubtful() {
    assert_eq!(UrlPattern::parse(" ?://h").unwrap_err().place(), Some(2));
}

#[test]
fn an_asterisk_beside_text_that_is_dropped_is_a_lone_one() {
    let pattern = UrlPattern::parse("https://h/a?\t*").unwrap();
    assert_eq!(pattern.find(&whurl::Url::parse("https://h/a?b").unwrap()).unwrap().get("0"), None);
}
