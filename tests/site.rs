//! Public suffixes, registrable domains and sites.

#![cfg(feature = "psl")]

use std::path::{Path, PathBuf};
use std::{env, fs};

use whurl::{Host, Origin, Url};

#[test]
fn finds_suffixes_and_registrable_domains() {
    for (input, suffix, registrable) in [
        ("com", Some("com"), None),
        ("com.", Some("com."), None),
        ("a.b.Example.COM", Some("com"), Some("example.com")),
        ("www.example.com.", Some("com."), Some("example.com.")),
        ("a.example.co.uk", Some("co.uk"), Some("example.co.uk")),
        ("github.io", Some("github.io"), None),
        ("a.b.github.io", Some("github.io"), Some("b.github.io")),
        ("localhost", Some("localhost"), None),
        ("a.b.unlisted", Some("unlisted"), Some("b.unlisted")),
        ("a.пример.рф", Some("xn--p1ai"), Some("xn--e1afmkfd.xn--p1ai")),
        // A wildcard rule, and its exception.
        ("shop.kawasaki.jp", Some("shop.kawasaki.jp"), None),
        ("a.city.kawasaki.jp.", Some("kawasaki.jp."), Some("city.kawasaki.jp.")),
        (".", None, None),
        (".a.com", None, None),
        ("a..com", None, None),
        ("a.com..", None, None),
        ("192.0.2.1", None, None),
        ("[::1]", None, None),
    ] {
        let host = Host::parse(input).unwrap();
        assert_eq!((host.public_suffix(), host.registrable_domain()), (suffix, registrable));
        let url = Url::parse(&format!("https://{input}/")).unwrap();
        assert_eq!((url.public_suffix(), url.registrable_domain()), (suffix, registrable));
    }
    for input in ["ssh://example.com", "mailto:a@example.com", "file:///a"] {
        let url = Url::parse(input).unwrap();
        assert_eq!((url.public_suffix(), url.registrable_domain()), (None, None));
    }
}

#[test]
fn compares_sites() {
    for (a, b, same_site, schemelessly) in [
        ("https://example.com", "https://a.b.example.com:1", true, true),
        ("https://example.com", "http://a.example.com", false, true),
        ("https://example.com", "https://example.com.", false, false),
        ("https://a.example.com.", "https://example.com.", true, true),
        ("https://a.github.io", "https://b.github.io", false, false),
        ("https://a.github.io", "https://github.io", false, false),
        ("https://github.io", "https://github.io:1", true, true),
        ("https://a..com", "https://b..com", false, false),
        ("https://192.0.2.1", "wss://192.0.2.1:1", false, true),
        ("https://192.0.2.1", "https://10.0.2.1", false, false),
        ("blob:https://a.example.com/1", "https://example.com", true, true),
        ("data:,", "data:,", false, false),
        ("data:,", "https://example.com", false, false),
    ] {
        let [a, b] = [a, b].map(|text| Url::parse(text).unwrap().origin());
        for (a, b) in [(&a, &b), (&b, &a)] {
            let found = (a.is_same_site(b), a.is_schemelessly_same_site(b));
            assert_eq!(found, (same_site, schemelessly), "{a} and {b}");
        }
    }
    let opaque = Origin::new_opaque();
    assert!(opaque.is_same_site(&opaque.clone()));
}

#[test]
#[ignore = "needs tests/tests.txt of publicsuffix/list at $PSL_TESTS or ../shared/psl/tests.txt; run with --ignored"]
fn passes_the_cases_of_the_public_suffix_list() {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/psl/tests.txt");
    let path =
        env::var_os("PSL_TESTS").filter(|path| !path.is_empty()).map_or(beside, PathBuf::from);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| {
        panic!("{}: {error}. Set PSL_TESTS to tests/tests.txt of publicsuffix/list", path.display())
    });
    let mut count = 0;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        // The standard works on parsed hosts, so both sides are compared in ASCII.
        let (input, expected) = line.split_once(' ').unwrap();
        let expected = (expected != "null").then(|| Host::parse(expected).unwrap().to_string());
        assert_eq!(Host::parse(input).unwrap().registrable_domain(), expected.as_deref(), "{line}");
        count += 1;
    }
    assert!(count > 70, "only {count} cases in {}", path.display());
}
