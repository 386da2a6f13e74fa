//! De-duplicating, classifying, and the flags for queries.

use crate::{assert_has, piped, whurl};

fn run(url: &str, options: &str) -> String {
    let outcome = whurl(&[url].into_iter().chain(options.split(' ')).collect::<Vec<_>>());
    assert_eq!((&*outcome.stderr, outcome.code), ("", 0), "{options}");
    outcome.stdout.strip_suffix('\n').unwrap().into()
}

#[test]
fn normalizes_and_removes_duplicates() {
    let list = "http://a.test/%7e?b=%ff&a\nHTTP://A.test/~?a&b=%FF\nhttp://w.a.test./?#f\nhttp://w.a.test/\n";
    let unique = |options: &[&str]| piped(&[options, &["--unique"]].concat(), list).stdout;
    assert_eq!(unique(&["-g", "href"]).lines().count(), 4);
    assert_eq!(unique(&["--normalize", "--sort-query", "--json"]).lines().count(), 3);
    assert_eq!(
        unique(&["--sort-query", "--normalize=fragment,empty-query,final-dot", "-g", "href"]),
        "http://a.test/~?a&b=%FF\nhttp://w.a.test/\n"
    );
    assert_eq!(unique(&["-g", "site"]), "a.test\na.test.\n");
    assert_eq!(
        run("a:?b", "--append-query a --sort-query --append-query a=1 -g href"),
        "a:?a&b&a=1"
    );
    assert_eq!(whurl(&["--normalize", "a:%61", "-g", "href"]).stdout, "a:a\n");
    assert_eq!(whurl(&["a:", "--normalize=all"]).code, 2);
}

#[test]
fn gets_fields_in_the_order_given() {
    let url = "https://xn--9ca.example@xn--9ca.example/caf%C3%A9%09?t=a+b&n=1&t=c";
    for (options, expected) in [
        ("-g site,scope,port,port-or-default", "xn--9ca.example\tname\t\t443"),
        ("--get-query n -g scheme --get-query-all t", "1\thttps\ta b\tc"),
        ("--decode -g path,host,site", "/café%09\té.example\té.example"),
        ("--decode -g href", "https://é.example/café%09?t=a+b&n=1&t=c"),
    ] {
        assert_eq!(run(url, options), expected);
    }
    assert_eq!(run("redis://0x7f.1", "-g scope,site,port-or-default"), "loopback\t127.0.0.1\t");
    assert_eq!(whurl(&[url, "--decode"]).code, 2);
}

#[test]
fn removes_lists_and_patterns_of_keys() {
    for (query, keys, expected) in [
        ("utm_a=1&fbclid=2&k", "utm_*,fbclid", "k"),
        ("user_id=1&id=2", "*_id", "id=2"),
        ("a*=1&ab=2", r"a\*", "ab=2"),
        ("a,b=1&a=2&c", r"a\,b,c", "a=2"),
        ("a,b=1&c", "a,b", "c"),
    ] {
        assert_eq!(
            run(&format!("a:?{query}"), &format!("--remove-query {keys} -g query")),
            expected
        );
    }
    assert_eq!(whurl(&["a:?a&b&c", "--remove-query", "a, b", "-g", "query"]).stdout, "c\n");
    let outcome = whurl(&["a:?a,b=1&a=2", "--remove-query", "a,b", "-g", "query"]);
    assert_eq!(outcome.stdout, "a=2\n");
    assert_has(&outcome.stderr, "only that key was removed");
    for keys in ["a=1", "?a", "a%5B%5D", "a b", "a;b", "a|b", "a.*"] {
        assert_has(&whurl(&["a:?a=1", "--remove-query", keys]).stderr, "removed nothing");
    }
}

#[test]
fn changes_between_special_and_other_schemes() {
    assert_eq!(run("git+https://H.test:443/a", "--set scheme=https -g href"), "https://h.test/a");
    assert_eq!(run("https://h.test/a", "--set protocol=ssh: -g href"), "ssh://h.test/a");
    assert_eq!(whurl(&["mailto:a@h.test", "--set", "scheme=https"]).code, 1);
}

#[test]
fn a_scheme_whose_urls_are_also_written_with_a_host_can_be_set() {
    for scheme in ["facetime", "sms"] {
        let outcome = whurl(&["https://h.test/a", "--set", &format!("scheme={scheme}")]);
        assert_eq!(outcome.code, 0, "{scheme}");
        assert_has(&outcome.stdout, &format!("{scheme}://h.test/a"));
    }
}

#[test]
fn a_refused_scheme_names_what_is_in_the_way() {
    for (url, scheme, cause) in [
        ("localhost:3000/a", "https", "the URL has no host"),
        ("foo:/a", "https", "the URL has no host"),
        ("foo:///a", "WSS:", "the URL has no host"),
        ("file:///a", "https", "the URL has no host"),
        ("file:///a", "sqlite", "the URL has no host"),
        ("foo://1.2.3.4.5/", "https", "not valid with that scheme: a host that ends in a number"),
        ("foo://h:1/", "file", "a `file:` URL cannot have a username, password or port"),
        ("http://u@h/", "file", "a `file:` URL cannot have a username, password or port"),
        ("https://h/", "mailto", "`mailto:` URLs have no host, and this URL has one"),
    ] {
        let outcome = whurl(&[url, "--set", &format!("scheme={scheme}"), "--json"]);
        assert_eq!(outcome.code, 1, "{url}");
        assert_has(&outcome.stderr, cause);
        assert_has(&outcome.stdout, r#""stage":"edit","name":"scheme-change-refused""#);
    }
}
