//! Regular expressions in groups. The npm package's tests hold generated ones to the runtime's engine,
//! and the differential holds this library to that package.

use whurl::pattern::{Component, ErrorKind, UrlPattern};

use super::{route, url};

fn groups(pattern: &str, path: &str) -> Option<Vec<Option<String>>> {
    let (pattern, url) = (route(pattern), url(path));
    Some(
        pattern
            .find(&url)?
            .groups(Component::Pathname)
            .map(|(_, text)| text.map(String::from))
            .collect(),
    )
}

#[test]
fn expressions_that_would_backtrack_for_ever_are_linear() {
    for (pattern, path) in [
        (r"/:id(\d+)/*+/edit", format!("/1{}", "/a".repeat(3200))),
        (r"/:id(\d+)/:a-:b.json", format!("/1/{}", "-".repeat(16_000))),
        ("/((?:a+)+)", format!("/{}!", "a".repeat(2800))),
    ] {
        assert!(route(pattern).is_linear() && route(pattern).has_regexp_groups());
        assert_eq!(groups(pattern, &path), None);
    }
}

#[test]
fn groups_are_those_of_ecmascript_in_both_engines() {
    // The long text makes the backtracker give up.
    for start in ["/".into(), format!("/{}", "z".repeat(600))] {
        for (pattern, path, expected) in [
            ("(a|ab)(c|bcd)(d*)", "abcd", &[Some("a"), Some("bcd"), Some("")][..]),
            ("(a+?)(a{2,3})", "aaaaa", &[Some("aa"), Some("aaa")]),
            ("(a*)?(b)", "b", &[None, Some("b")]),
            ("((?:|a)*)(a*)", "aa", &[Some("aa"), Some("")]),
            ("((?:|a){2})(a*)", "aa", &[Some(""), Some("aa")]),
            ("((?:(?<n>a)|b)+)(c)", "abc", &[Some("ab"), None]),
            (r"(.+\b)(.+)", "a-b-", &[Some("a-b"), Some("-")]),
            (r"([\q{ab|abc}a])(.*?)", "abc", &[Some("abc"), Some("")]),
            ("((?i:a)b)($)", "Ab", &[Some("Ab"), Some("")]),
        ] {
            let found =
                groups(&format!("/(z*){pattern}"), &[&start, path].concat()).expect(pattern);
            assert_eq!(
                Vec::from_iter(found[1..].iter().map(Option::as_deref)),
                expected,
                "{pattern}"
            );
        }
    }
}

#[test]
fn a_back_reference_to_an_open_group_is_empty() {
    assert!(groups(r"/(a*\1)(a+)", "/aa").is_some() && groups(r"/([ab]*\1)b", "/ab").is_some());
}

#[test]
fn only_different_alternatives_can_share_a_name() {
    for pattern in ["/((?<n>a))(|(?<n>b))", "/(b|(?<n>a))+", "/(a|(?<n>b|(?<n>c)))"] {
        assert_eq!(
            UrlPattern::from_pathname(pattern).unwrap_err().kind(),
            ErrorKind::InvalidRegexp,
            "{pattern}"
        );
    }
    assert!(groups("/((?<n>a)|(?<n>b))", "/b").is_some());
}

#[test]
fn a_pattern_with_no_bound_says_so_and_can_be_refused() {
    for slow in [
        r"(a\1)",
        "((?=a).)",
        "((?<!b)a)",
        "(a{20000})",
        "((?:a{200}){200})",
        "((?:){0,99999999999999999999})",
    ] {
        let text = format!(r"/(\d)/{slow}");
        assert!(!route(&text).is_linear(), "{text}");
        let error = UrlPattern::options().require_linear(true).parse_rule(&text).unwrap_err();
        assert_eq!((error.kind(), error.place()), (ErrorKind::NotLinear, Some(6)), "{text}");
    }
}
