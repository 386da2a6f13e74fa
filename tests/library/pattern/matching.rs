//! Matching one pattern.

use whurl::Url;
use whurl::pattern::{Component, ErrorKind, Init, UrlParts, UrlPattern, UrlPatternSet};

use super::{pattern, route, url};

#[test]
fn finds_groups() {
    let none = Some(None);
    for (text, input, name, expected) in [
        ("/products/:rest(.*)?", "/products", "rest", none),
        ("/products/:rest(.*)?", "/products/", "rest", Some(Some(""))),
        (r"http://[\:\:1]/", "http://[::1]/", "a", none),
        ("/install(.sh|.ps1)", "/install.sh", "0", Some(Some(".sh"))),
        ("app://example.com/:dir/:file", "app://example.com/a/b", "dir", Some(Some("a"))),
        ("app://example.com/:dir/:file", "app://example.com/a/b", "file", Some(Some("b"))),
        ("https://*.example.com/watch*", "https://www.example.com/watch?v=1", "0", Some(Some(""))),
        ("https://*.example.com", "https://a.b.example.com/c", "0", Some(Some("a.b"))),
        ("https://*.example.com", "https://a.example.com:444/", "0", None),
        ("https://*.example.com", "https://example.org/.example.com", "0", None),
        ("https://:id.example/:id", "https://a.example/b", "id", Some(Some("b"))),
        ("https://h.example", "/a/b", "0", Some(Some("/a/b"))),
        ("/:name.:ext", "/a.tar.gz", "ext", Some(Some("tar.gz"))),
        ("/*.:ext", "/a.tar.gz", "ext", Some(Some("gz"))),
        (r"/:id([\d--[5]]+)", "/15", "id", None),
        ("/:first{-:rest}*/edit", "/a-b-c/edit", "rest", Some(Some("b-c"))),
    ] {
        let (pattern, url) = (pattern(text), url(input));
        assert_eq!(pattern.find(&url).map(|found| found.get(name)), expected, "{text} on {input}");
    }
}

/// The expected answers are those of ECMAScript with the `v` flag.
#[test]
fn regular_expressions_have_their_meaning_in_ecmascript() {
    for (regexp, ignores_case, text, matches) in [
        (r"[^\/&]+", false, "a/b", false),
        (r"[\w&]+", false, "a&", true),
        (r"[^?#][^=&][\w.~][\w.+\-][.,]", false, "ab~-,", true),
        (r"[\b]", false, "b", false),
        (r"[\w&&[^\d]][[a-z]--[aeiou]]", false, "_b", true),
        (r"[^\q{a}]", false, "a", false),
        (r"[\q{ab|}c]+d", false, "abcd", true),
        (r"[\x41-\u{43}\u0044]+", false, "ABCD", true),
        (r"[^\W][\u212A]", true, "kK", true),
        (r"[[^a]]", true, "A", false),
        (r"\P{Lu}", true, "a", false),
        (r"(?:(?:a*)+)+", false, "ab", false),
        (r"(?:(?:\w*-?)+)*", false, "a.", false),
    ] {
        let pathname = format!("/({regexp})");
        let init = Init::new().with(Component::Pathname, &pathname);
        let pattern = UrlPattern::options().ignore_case(ignores_case).compile(&init).unwrap();
        assert_eq!(pattern.is_match(&url(&format!("/{text}"))), matches, "{regexp} on {text}");
    }
    for regexp in
        [r"\b+", r"[^\q{ab}]", "[a&&&b]", "[a!!b]", "[a-z--b]", "[b-a]", r"[\w-]", r"[\_]"]
    {
        let error = UrlPattern::from_pathname(&format!("/({regexp})")).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidRegexp, "{regexp}");
    }
}

#[test]
fn components_match_by_themselves() {
    let host =
        UrlPattern::from_init(&Init::new().with(Component::Hostname, "example.com")).unwrap();
    assert!(host.is_match(&url("foo://example.com")));
    assert!(host.is_match(&Url::parse_borrowed("https://example.com:1/").unwrap()));

    let base = url("http://example.com");
    let relative = UrlPattern::options().base_url(Some(&base)).parse("/foo").unwrap();
    assert!(!relative.is_match(&base.join("?").unwrap()));

    let init = Init::new().with(Component::Pathname, "/a/index.html#x");
    assert!(!route("/a/index.html").is_match(&UrlParts::from_init(&init).unwrap()));

    let error = UrlParts::from_init(&Init::new().with(Component::Port, "x")).unwrap_err();
    assert_eq!((error.kind(), error.component()), (ErrorKind::InvalidText, Some(Component::Port)));
}

#[test]
fn only_the_pathname_search_and_hash_can_ignore_case() {
    let options = UrlPattern::options().ignore_case(true);
    let pattern = options.parse("https://Me@h/%c3%a9/A/(b)?C#D").unwrap_or_else(|e| panic!("{e}"));
    assert!(pattern.is_match(&url("https://Me@h/é/a/Bc#d")));
    assert!(!pattern.is_match(&url("https://me@h/é/a/Bc#d")));
}

#[test]
fn a_request_target_needs_no_base() {
    for (target, pathname, search) in [
        ("/users/1?x[]=2", "/users/1", "x[]=2"),
        ("//users/1", "//users/1", ""),
        ("/\\users/1??", "//users/1", "?"),
        ("/a/%2e%2E/é?é'", "/%C3%A9", "%C3%A9%27"),
        ("HTTP://proxy.example/a?b", "/a", "b"),
    ] {
        let (pattern, parts) = (route("*"), UrlParts::from_request_target(target).unwrap());
        let found = pattern.find(&parts).unwrap();
        assert_eq!(
            [Component::Pathname, Component::Search].map(|c| found.text(c)),
            [pathname, search]
        );
        assert_eq!(found.text(Component::Hostname).is_empty(), target.starts_with('/'));
    }
    for target in ["", "*", "users/1", "?a", "example.com:443", "http:80", "http://", " /a"] {
        let error = UrlParts::from_request_target(target).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NotARequestTarget, "{target}");
    }
}

/// Backtracking alone would not finish any of these.
#[test]
fn text_that_can_be_divided_in_very_many_ways_gets_its_answer() {
    let run = "a-".repeat(5000);
    for (text, input, name, expected) in [
        ("/:first{-:rest}*/edit", format!("/{run}a/x"), "rest", None),
        ("/:a-:b-:c-:d-:e/x", format!("/{run}/y"), "a", None),
        ("/*-*-*-*-*b", format!("/{run}"), "0", None),
        ("/{:a-}+{:b-}+b", format!("/{run}"), "a", None),
        ("/*-*-*-b:last", format!("/x-y-z-b{run}"), "2", Some("z")),
        ("/:a+/:b+/end/:c", format!("{}/b/end/c", "/a".repeat(5000)), "b", Some("b")),
    ] {
        let (pattern, url) = (route(text), url(&input));
        assert_eq!(pattern.find(&url).and_then(|found| found.get(name)), expected, "{text}");
        assert_eq!(pattern.is_match(&url), expected.is_some());
    }
}

#[test]
fn a_match_can_have_many_groups() {
    let pattern = route(&(0..100).map(|number| format!("/:g{number}")).collect::<String>());
    let url = url(&(0..100).map(|number| format!("/{number}")).collect::<String>());
    let set = UrlPatternSet::from_iter([pattern.clone()]);
    for found in [pattern.find(&url).unwrap(), set.find(&url).unwrap().1] {
        assert!(found.groups(Component::Pathname).all(|(name, text)| text == Some(&name[1..])));
        assert_eq!(found.get("g99"), Some("99"));
    }
}

#[test]
fn patterns_can_be_shared_between_threads() {
    let (set, url) = (UrlPatternSet::from_iter([route("/(a)")]), url("/a"));
    let found = std::thread::scope(|scope| scope.spawn(|| set.find(&url)).join().unwrap());
    assert_eq!(found.unwrap().1.get("0"), Some("a"));
}
