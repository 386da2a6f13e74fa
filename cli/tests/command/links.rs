//! `--as-written`, and the filters and keys of a pipeline.

use crate::{assert_has, whurl};

#[track_caller]
fn href(arguments: &[&str]) -> String {
    let outcome = whurl(&[&["-g", "href"], arguments].concat());
    assert_eq!((&*outcome.stderr, outcome.code), ("", 0));
    outcome.stdout.trim_end_matches('\n').into()
}

#[test]
fn a_link_keeps_all_that_an_edit_does_not_name() {
    for (link, edit, value, expected) in [
        ("../a b?utm_source=x&q=%7e#top", "--remove-query", "utm_*", "../a b?q=%7e#top"),
        ("?a=1", "--remove-query", "a", "?"),
        ("é?a=é&b&c", "--keep-query", "a,c", "é?a=é&c"),
        ("a?q=x y", "--set-query", "r=1 2", "a?q=x y&r=1+2"),
        ("HTTP://H:80/a/..", "--set", "hostname=I", "HTTP://I:80/a/.."),
        ("//H/", "--set", "port=443", "//H:443/"),
        ("a#f", "--set", "path=//x", "/.//x#f"),
        ("../a", "--append-path", "b", "../a/b"),
        ("\x1B a\x1B[0m\t\u{9B}", "--set", "hash=f", "a%1B[0m%C2%9B#f"),
    ] {
        assert_eq!(href(&["--as-written", link, edit, value]), expected);
    }
    let outcome =
        whurl(&["--as-written", "#top", "//a b", "a", "--set-query", "b=1", "-g", "href"]);
    assert_eq!((&*outcome.stdout, outcome.code), ("a?b=1\n", 1));
    assert_has(&outcome.stderr, "cannot be written without the base");
    assert_eq!(whurl(&["--as-written", "--normalize", "a"]).code, 2);
}

#[test]
fn a_base_serves_only_for_patterns_and_for_what_a_link_does_not_have() {
    let outcome = whurl(&[
        "--as-written",
        "../a?q=1",
        "/b",
        "-b",
        "https://x.example/y/z",
        "--match",
        "/a",
        "-g",
        "href,site,host",
        "--get-query",
        "q",
    ]);
    assert_eq!(outcome.all(), ("../a?q=1\tx.example\t\t1\n", "", 0));
    assert_eq!(
        whurl(&["--as-written", "//u:secret@a.example/a?t=1", "-g", "redacted,site,origin"]).stdout,
        "//u:***@a.example/a?***\ta.example\t\n"
    );
    assert_has(&whurl(&["--as-written", "/a", "--exclude", "/b"]).stderr, "--base");
    assert_has(
        &whurl(&["--as-written", "--json", "a b"]).stdout,
        r#""pathname":"a b","search":"","hash":"","searchParams":[],"site":null,"scope":null"#,
    );
}

#[test]
fn a_pipeline_can_exclude_keep_keys_and_find_duplicates() {
    let urls = [
        "https://www.a.example/x/?ids%5B%5D=1&ref=2",
        "https://a.example/x?ids[]=1",
        "https://a.example/admin/1",
        "https://b.example/",
    ];
    let options = [
        "--match",
        "https://{*.}?a.example",
        "--exclude",
        "/admin/*",
        "--keep-query",
        "ids*",
        "--normalize=loose",
        "--unique",
    ];
    assert_eq!(href(&[&urls[..], &options].concat()), "https://a.example/x?ids[]=1");
    let steps = "--normalize=fragment,empty-query,final-dot,final-slash,www,credentials,ampersands,non-delimiters,spaces,host-case";
    assert_eq!(href(&["ssh://u@WWW.a.example./x/?%5B%20&#f", steps]), "ssh://a.example/x?[+");
    assert_eq!(whurl(&["a:b", "--exclude", "/{"]).code, 2);
}

#[test]
fn unique_compares_by_a_key_and_prints_the_first_original() {
    let urls = [
        "https://www.example.org/a/",
        "https://example.org/a#top",
        "http://example.org/a",
        "https://app.example/#/inbox",
        "https://app.example/#/settings",
    ];
    for (options, kept) in [
        (&["--unique"][..], &[0, 1, 2, 3, 4][..]),
        (&["--unique=loose"], &[0, 2, 3, 4]),
        (&["--unique=loose", "--as-written"], &[0, 2, 3, 4]),
        (&["--unique=https,loose"], &[0, 3, 4]),
        (&["--unique=loose,fragment"], &[0, 2, 3]),
    ] {
        let expected = Vec::from_iter(kept.iter().map(|&index| urls[index])).join("\n");
        assert_eq!(href(&[options, &urls].concat()), expected, "{options:?}");
    }
    assert_eq!(href(&["--normalize=loose", "--unique", urls[3], urls[4]]), urls[3..].join("\n"));
    assert_eq!(whurl(&["--unique=lose", "a:b"]).code, 2);
    assert_eq!(href(&["--as-written", "#top", "--remove-query", "utm_*"]), "#top");
}
