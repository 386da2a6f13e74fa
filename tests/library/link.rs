//! Links as they were written.

use whurl::{ErrorKind, Link, LinkKind, ParseError};

use crate::allocations::allocations;
use crate::common::generate;
use crate::common::link_laws::{check_edit, check_join};
use crate::support::{for_seeds, url};

#[test]
fn a_link_tells_its_kind() {
    use LinkKind::*;
    for (kind, texts) in [
        (
            Absolute,
            &[
                "https://h",
                "http:h",
                "mailto:a@b",
                "c:\\a",
                "file:a",
                "https:evil.example",
                "https:/a",
            ][..],
        ),
        (Authority, &["//h", "\\\\h", " /\t/h"]),
        (Root, &["/", "\\a"]),
        (Path, &["a", "../a", "", " ", "./a:b"]),
        (Query, &["?", "\t?a#b"]),
        (Fragment, &["#", "#a?b"]),
    ] {
        texts
            .iter()
            .for_each(|text| assert_eq!(Link::parse(text).unwrap().kind(), kind, "{text:?}"));
    }
    assert_eq!(Link::parse(" //a b/").unwrap_err().offset(), 4);
    assert_eq!(format!("{:?}", Link::parse("//me:pw@h").unwrap()), r#"Link("//me:***@h")"#);
}

#[test]
fn reading_an_ordinary_link_does_not_allocate() {
    for text in [
        "",
        "../a b/é?q=1#f",
        "/a",
        "?q",
        "#f",
        "//cdn.example/a",
        "https://example.com:443/a/../b",
        "mailto:a@b.example",
        "http://[::1]:8/",
    ] {
        assert_eq!(allocations(|| Link::parse(text).unwrap()), 0, "{text}");
    }
}

type Edit = fn(&mut Link<'_>) -> Result<(), ParseError>;

#[test]
fn an_edit_changes_only_its_own_part() {
    let cases: &[(&str, Edit, &str)] = &[
        (
            " HTTPS://H:443/a/../é ",
            |it| it.set_query(Some("a b#")),
            " HTTPS://H:443/a/../é?a b%23 ",
        ),
        ("//u:p w@H:443\\a", |it| it.set_username("a@b"), "//a%40b:p w@H:443\\a"),
        ("//u@H:443/..", |it| it.set_username(""), "//H:443/.."),
        ("//H:1/..", |it| it.set_host_and_port("Bücher.example:443"), "//Bücher.example:443/.."),
        ("//H/..", |it| it.set_scheme("http"), "http://H/.."),
        ("https://H:443/..", |it| it.set_scheme("http"), "http://H/.."),
        ("a?q", |it| it.set_path("//x"), "/.//x?q"),
        ("a?q", |it| it.set_path("a:b"), "/a:b?q"),
        ("a?q", |it| it.set_relative_path("a:b"), "./a:b?q"),
        ("#top", |it| it.set_relative_path("../a b?"), "../a b%3F#top"),
        ("../a/?q", |it| it.append_path("b c"), "../a/b%20c?q"),
        ("a #top", |it| it.set_fragment(None), "a%20"),
        ("?a=1#top", |it| it.edit_query(|pairs| pairs.remove("a")), "?#top"),
        ("p?a=1", |it| it.edit_query(|pairs| pairs.remove("a")), "p"),
        ("p?z=é&\tb= &a='", |it| it.edit_query(|pairs| pairs.sort()), "p?a='&\tb= &z=é"),
    ];
    for (text, edit, expected) in cases {
        let mut link = Link::parse(text).unwrap();
        assert_eq!((edit(&mut link), link.as_str()), (Ok(()), *expected));
    }
}

#[test]
fn an_edit_that_needs_the_base_says_so() {
    let cases: &[(&str, Edit)] = &[
        ("#top", |it| it.edit_query(|pairs| pairs.append_pair("a", "1"))),
        ("", |it| it.edit_query(|pairs| pairs.set("a", "1"))),
        ("#top", |it| it.set_path("/a")),
        ("?q", |it| it.append_path("a")),
        ("/a", |it| it.set_host(Some("h"))),
        ("a", |it| it.set_scheme("http")),
    ];
    for (text, edit) in cases {
        assert_eq!(
            edit(&mut Link::parse(text).unwrap()).unwrap_err().kind(),
            ErrorKind::BaseRequired,
            "{text}"
        );
    }
}

#[test]
fn a_sanitizer_can_trust_the_scheme() {
    for text in ["java\tscript:x", " JavaScript:x", "\0javascript\n:x"] {
        let mut link = Link::parse(text).unwrap();
        assert_eq!(
            (link.kind(), link.scheme(), link.as_str()),
            (LinkKind::Absolute, Some("javascript"), text)
        );
        link.set_fragment(Some("f")).unwrap();
        assert_eq!(link.into_owned().scheme(), Some("javascript"));
    }
}

#[test]
fn an_edit_is_about_the_links_own_text() {
    for text in ["#top", ""] {
        let mut link = Link::parse(text).unwrap();
        link.edit_query(|pairs| pairs.remove_matching("utm_*").sort()).unwrap();
        link.set_query(None).unwrap();
        assert_eq!(link.as_str(), text);
    }
    for (text, expected) in [
        ("//a.example:443/p", "http://a.example:443/p"),
        ("//a.example:80/p", "http://a.example:80/p"),
        ("https://a.example:443/p", "http://a.example/p"),
    ] {
        let mut link = Link::parse(text).unwrap();
        link.set_scheme("http").unwrap();
        assert_eq!(link.as_str(), expected);
    }
    let mut link = Link::parse("b.html").unwrap();
    for path in ["../a.html", "./a.html", "..", "%2e%2e\\a"] {
        assert!(link.set_path(path).unwrap_err().to_string().contains("set_relative_path"));
    }
    link.set_path("..a/.b").unwrap();
    assert_eq!(link.as_str(), "/..a/.b");
}

#[test]
fn joining_keeps_what_was_written() {
    for (first, second, joined) in [
        ("a/b/", "../c", "a/c"),
        ("https:a", "https:/\\h", "https:/\\h"),
        ("../a", "../b c?q", "../../b c?q"),
        ("a/", "..", "./"),
        ("a/", "../b:c", "./b:c"),
        ("/a", "..//b", "/.//b"),
        ("a?q#f", "#g", "a?q#g"),
        ("//H:443", "é", "//H:443/é"),
        ("HTTP://H:80/a/b", "c", "HTTP://H:80/a/c"),
        ("http://h/", "//I", "http://I"),
    ] {
        assert_eq!(check_join(first, second, &url("https://b/c/d/e")).unwrap().as_str(), joined);
    }
}

#[test]
fn both_laws_hold_for_generated_links() {
    let (mut edited, mut joined) = (0, 0);
    for_seeds(|rng| {
        for _ in 0..4 {
            let (base, [first, second]) = (
                url(generate::pick(rng, generate::HTTPS_BASES)),
                [(); 2].map(|()| generate::link(rng)),
            );
            edited += usize::from(check_edit(&first, &base, rng.u8(..), &second).is_some());
            joined += usize::from(check_join(&first, &second, &base).is_some());
        }
    });
    assert!(edited > 4000 && joined > 8000, "{edited} {joined}");
}
