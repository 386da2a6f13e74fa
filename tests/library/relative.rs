//! `make_relative`.

use whurl::Url;

use crate::support::*;

#[test]
fn references() {
    for (base, target, expected) in [
        ("http://example.com/a/f.html", "http://example.com/b/f.html", Some("../b/f.html")),
        ("https://example.com/", "https://example.com//x", Some(".//x")),
        ("https://h/a/b", "https://h/a/bc/d?q#f", Some("bc/d?q#f")),
        ("https://h/a/b", "https://h/a/", Some("./")),
        ("https://h/a/b/", "https://h/a/b", Some("../b")),
        ("https://h/a/b/c", "https://h/", Some("../../")),
        ("https://h/a", "https://h/b:c", Some("./b:c")),
        ("https://h/a?q#f", "https://h/a?q", Some("")),
        ("https://h/a?q", "https://h/a?q#f", Some("#f")),
        ("https://h/a?q", "https://h/a?", Some("?")),
        ("https://h/a?q", "https://h/a", Some("a")),
        ("file:///C:/a", "file:///C:/b", Some("b")),
        ("file:///C:/a", "file:///D:/b", Some("/D:/b")),
        ("file:///C:/a", "file:///b", Some("///b")),
        ("file:///a/b", "file:///a/C|", Some("./C|")),
        ("web+app://h/a", "web+app://h", Some("//h")),
        ("web+app://h", "web+app://h/a", Some("a")),
        ("web+app:/a", "web+app:/.//b", Some(".//b")),
        ("mailto:a?q", "mailto:a?q#f", Some("#f")),
        ("mailto:a", "mailto:a", None),
        ("mailto:a", "mailto:b#f", None),
        ("web+app:/a", "web+app:a", None),
        ("web+app:/a", "web+app:///a", None),
        ("https://h/", "http://h/", None),
        ("https://h/", "https://h:1/", None),
        ("https://h/", "https://u@h/", None),
    ] {
        assert_eq!(
            url(base).make_relative(&url(target)).as_deref(),
            expected,
            "{base} to {target}"
        );
    }
}

#[test]
fn there_is_a_reference_between_any_two_paths_and_it_resolves_back() {
    const STARTS: &[&str] = &["https://h", "file://", "file://h", "a://u@h:1", "a://", "a:/."];
    const SEGMENTS: &[&str] =
        &["/", "/", "/a", "/ab", "/b", "/C:", "/D|", "/a:b", "/%2F", "/ ", "/.a"];
    const ENDS: &[&str] = &["", "", "?", "?q", "#", "#f", "?q#f"];
    for_seeds(|rng| {
        let start = pick(rng, STARTS);
        let [base, target] = [(); 2].map(|()| {
            let path: String = (0..rng.usize(..5)).map(|_| pick(rng, SEGMENTS)).collect();
            url(&[start, &path, pick(rng, ENDS)].concat())
        });
        let reference = base.make_relative(&target).unwrap_or_else(|| panic!("{base} to {target}"));
        assert!(!Url::can_parse(&reference), "{reference} is absolute");
        assert_eq!(base.join(&reference), Ok(target));
    });
}

#[test]
fn wherever_a_reference_leads_within_an_authority_one_is_found() {
    for_seeds(|rng| {
        let (base, reference) = (any_url(rng), text(rng));
        let Ok(target) = base.join(&reference) else { return };
        let authority = |url: &Url| url[..whurl::Position::AfterPort].to_owned();
        match base.make_relative(&target) {
            Some(found) => assert_eq!(base.join(&found), Ok(target)),
            None => assert!(authority(&base) != authority(&target), "{base} to {target}"),
        }
    });
}

#[test]
fn a_location_for_a_login_page_stays_on_its_origin() {
    let page = url("https://example.com/app/login?next=x");
    for (text, location) in [
        ("home#top", Some("/app/home#top")),
        ("HTTPS://me:pw@example.com:443/a b", Some("/a%20b")),
        ("/.//evil.example", Some("/.//evil.example")),
        ("https://example.com/\\evil.example", Some("/.//evil.example")),
        ("//evil.example", None),
        ("/\t/evil.example", None),
        ("http://example.com/", None),
        ("https://example.com:8443/", None),
        ("https://example.com@evil.example/", None),
        ("blob:https://example.com/a", None),
        ("javascript:alert(1)", None),
    ] {
        assert_eq!(page.same_origin_location(text).as_deref(), location, "{text}");
    }
    assert_eq!(url("file:///a").same_origin_location("b"), None);
    for_seeds(|rng| {
        let text = crate::support::texts(rng).concat();
        let Some(location) = page.same_origin_location(&text) else { return };
        let elsewhere = url("http://other.example/a/b").join(&location).unwrap();
        assert_eq!(elsewhere.host_str(), Some("other.example"), "{text:?}");
        assert_eq!(elsewhere.path(), page.join(&text).unwrap().path(), "{text:?}");
    });
}
