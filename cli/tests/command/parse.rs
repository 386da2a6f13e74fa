//! Printing and editing.

use crate::{assert_has, whurl};

const FULL: &str = "https://me:pw@Example.com:8080/a/./b?q=a+%C3%A9%0A&r#top";

#[test]
fn prints_the_href_and_each_component() {
    let expected = "\
href      https://me:pw@example.com:8080/a/b?q=a+%C3%A9%0A&r#top
origin    https://example.com:8080
protocol  https:
username  me
password  pw
host      example.com:8080
hostname  example.com
port      8080
pathname  /a/b
search    ?q=a+%C3%A9%0A&r
hash      #top

href      about:blank
origin    null
protocol  about:
pathname  blank
";
    assert_eq!(whurl(&[FULL, "about:blank"]).all(), (expected, "", 0));
}

#[test]
fn gets_components() {
    for (option, value, expected) in [
        ("--get", "scheme,path,query,fragment", "https\t/a/b\tq=a+%C3%A9%0A&r\ttop\n"),
        ("--get", "redacted", "https://***@example.com:8080/a/b?q=***&***#***\n"),
        ("--get-query", "q", "a é%0A\n"),
        ("--get-query", "absent", "\n"),
    ] {
        assert_eq!(whurl(&[FULL, option, value]).all(), (expected, "", 0));
    }
}

#[test]
fn resolves_against_a_base() {
    let outcome = whurl(&["../x", "", "--base", "http://a/b/c/d?e", "--get", "href"]);
    assert_eq!(outcome.all(), ("http://a/b/x\nhttp://a/b/c/d?e\n", "", 0));
    assert_eq!(whurl(&["-b", "http://a", "-g", "href", "--", "check"]).stdout, "http://a/check\n");
}

#[test]
fn an_error_has_a_caret_under_its_place() {
    let expected = "\
error: the port must be at most 65535 [port-out-of-range]
  https://例え.jp:70000/
                  ^^^^^
";
    assert_eq!(whurl(&["https://例え.jp:70000/"]).all(), ("", expected, 1));
}

#[test]
fn the_librarys_diagnosis_reaches_every_kind_of_message() {
    let expected = "\
error: a host cannot have `：` (U+FF1A), which maps to `:` [domain-to-ASCII]
  https://example.com：8080/
                     ^^
  hint: write `:` in its place
";
    assert_eq!(whurl(&["https://example.com：8080/"]).stderr, expected);
    for (arguments, words) in [
        (
            &["check", "https://a_b/"][..],
            "and not `_` [domain-to-ASCII]\n  https://a_b/\n           ^\n",
        ),
        (&["explain", "git@h.example:a.git"], "hint: try ssh://git@h.example/a.git"),
        (&["--json", "http://::1/"], r#""hint":"write `[::1]`","column":8,"offset":7,"length":3"#),
        (&["a", "--base", "mailto:x"], "the base URL has an opaque path"),
        (
            &["a", "--base", "http://a b"],
            "--base is not an absolute URL: a host cannot have a space",
        ),
        (&["http://a", "--set", "host=a b"], "--set host was refused: a host cannot have a space"),
        (&["idna", "a.1א"], "starts with `1` [invalid-label]\n  a.1א\n    ^^\n"),
    ] {
        let outcome = whurl(arguments);
        assert_has(&(outcome.stdout + &outcome.stderr), words);
    }
}

#[test]
fn common_mistakes_get_a_hint() {
    for (input, hint, code) in [
        ("example.com", "try https://example.com\n", 1),
        ("example.com/a", "try https://example.com/…\n", 1),
        ("example.com/@me", "try https://example.com/…\n", 1),
        ("192.0.2.1:80", "try https://192.0.2.1:80\n", 1),
        ("localhost:3000", "try https://localhost:3000\n", 0),
        ("C:\\a\\b", "not as a drive", 0),
        ("d:/a", "try file:///D:/…\n", 0),
        ("chek", "`whurl check`", 1),
        ("Explian", "`whurl explain`", 1),
        ("hlep", "`whurl help`", 1),
        ("../a", "--base", 1),
        ("\"https://example.com\"", "remove the quotes", 1),
        ("Cargo.toml", "--file", 1),
    ] {
        let outcome = whurl(&[input]);
        assert_has(&outcome.stderr, hint);
        assert_eq!(outcome.code, code, "{input}");
    }
    assert_eq!(whurl(&["tel:112"]).stderr, "");
    assert_eq!(whurl(&["a", "--base", "c:/b"]).stderr, "");
    // Only an input with a colon could be taken to have the base's scheme itself.
    assert_eq!(whurl(&["./a:b", "--base", "c:/b", "-g", "href"]).all(), ("c:/a:b\n", "", 0));
    assert_has(&whurl(&["chek", "http://a"]).stderr, "`whurl check`");
    for input in ["12", "1.5", "word", "me@example.com", "1.example:12?secret@h"] {
        assert!(!whurl(&[input]).stderr.contains("hint"), "{input}");
    }
}

fn edit(url: &str, edits: &str) -> crate::Outcome {
    whurl(&[url, "--get", "href"].into_iter().chain(edits.split(' ')).collect::<Vec<_>>())
}

#[test]
fn edits_in_the_order_given() {
    for (edits, expected) in [
        ("--set host=example.org", "http://example.org:1/v1?a=%7e&b=1#c"),
        ("--set host=[::1]:80", "http://[::1]/v1?a=%7e&b=1#c"),
        ("--set protocol=wss: --set hostname=É --set port=", "wss://xn--9ca/v1?a=%7e&b=1#c"),
        ("--set username=@ --set password=p", "http://%40:p@h:1/v1?a=%7e&b=1#c"),
        ("--set search=?x=y --set hash=", "http://h:1/v1?x=y"),
        ("--set query= --set fragment=#", "http://h:1/v1##"),
        ("--append-path x?/y", "http://h:1/v1/x%3F/y?a=%7e&b=1#c"),
        ("--append-path x --set path=y --append-path z", "http://h:1/y/z?a=%7e&b=1#c"),
        ("--set-query b=&= --append-query b=2", "http://h:1/v1?a=%7e&b=%26%3D&b=2#c"),
        ("--append-query b=2 --remove-query b", "http://h:1/v1?a=%7e#c"),
        ("--remove-query b --append-query b=2", "http://h:1/v1?a=%7e&b=2#c"),
        ("--append-query bb=2 --remove-query b*", "http://h:1/v1?a=%7e#c"),
    ] {
        let outcome = edit("http://h:1/v1?a=%7e&b=1#c", edits);
        assert_eq!(outcome.all(), (&*format!("{expected}\n"), "", 0), "{edits}");
    }
}

#[test]
fn a_refused_edit_is_reported_and_prints_no_url() {
    for (url, edits, name) in [
        ("http://h/", "--set host=a:65536", "port-out-of-range"),
        ("http://h/", "--set host=a/b", "trailing-input"),
        ("http://h/", "--set host=a\t:1x", "port-invalid"),
        ("http://h/", "--set host=::1", "IPv6-unbracketed"),
        ("http://h/", "--set host=u:p@h", "unexpected-credentials"),
        ("http://h/", "--set host=https://b", "unexpected-scheme"),
        ("file:///a", "--set hostname=h:81", "unexpected-port"),
        ("file:///a", "--set host=h:81", "cannot-have-credentials-or-port"),
        ("http://h/", "--set hostname=a:1", "unexpected-port"),
        ("http://h/", "--set host=", "host-missing"),
        ("http://h/", "--set port=80x", "port-invalid"),
        ("http://h/", "--set hash=a --set scheme=mailto", "scheme-change-refused"),
        ("http://h/", "--append-path ../a", "dot-segment"),
        ("mailto:a", "--set host=h", "opaque-path"),
        ("file:///a", "--set password=p", "cannot-have-credentials-or-port"),
    ] {
        let outcome = edit(url, edits);
        assert_eq!((&*outcome.stdout, outcome.code), ("", 1), "{edits}");
        assert_has(&outcome.stderr, "was refused");
        assert_has(&outcome.stderr, name);
    }
    let outcome = edit("mailto:a", "http://h/ --set port=1");
    assert_eq!((&*outcome.stdout, outcome.code), ("http://h:1/\n", 1));
}

#[test]
fn a_usage_error_exits_with_2() {
    for (arguments, message) in [
        (&["a:", "--get", "nothing"][..], "possible values: href"),
        (&["a:", "--get", "href", "--json"], "cannot be used with"),
        (&["a:", "--set", "origin=x"], "must be one of protocol"),
        (&["a:", "--set-query", "x"], "no `=`"),
        (&["a:", "--base", "example.com"], "--base is not an absolute URL"),
        (&["--base", "http://a", "check"], "must come before the options"),
    ] {
        let outcome = whurl(arguments);
        assert_eq!((&*outcome.stdout, outcome.code), ("", 2), "{arguments:?}");
        assert_has(&outcome.stderr, message);
    }
}

#[test]
fn has_help_and_completions() {
    assert_has(&whurl(&["--help"]).stdout, "Exit status");
    assert_has(&whurl(&["--version"]).stdout, env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&whurl(&["completions", shell]).stdout, "remove-query");
    }
}
