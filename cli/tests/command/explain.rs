//! `whurl explain`.

use crate::{assert_has, whurl};

#[test]
fn shows_the_diagram_the_states_and_the_flaws() {
    let expected = "\
URL
  https://xn--wgv71a.jp:81/a%20b?q#f
  ┬────   ┬──────────── ┬─┬───── ┬ ┬
  scheme  host          │ path   │ fragment
                        port     query

  host      a domain, 日本.jp in Unicode
  origin    https://xn--wgv71a.jp:81

What became of the host
  - `xn--wgv71a` is Punycode, and reads `日本` in Unicode: a domain is stored in ASCII, and `日`
    (U+65E5) is not ASCII

Parser states
  scheme start
  scheme ···················· https:
  special authority slashes ······· //
  special authority ignore slashes
  authority
  host ······························ 日本.jp:
  port ······································ 81
  path start ·································· /
  path ········································· a b?
  query ············································ q#
  fragment ··········································· f

Validation errors
  warning: invalid-URL-unit
    this character should be removed or percent-encoded
    https://日本.jp:81/a b?q#f
                        ^

Strict RFC 3986
  refused: invalid-character
    RFC 3986 does not allow this character here; remove or percent-encode it
    https://日本.jp:81/a b?q#f
            ^^
    hint: write https://xn--wgv71a.jp:81/a%20b?q#f
";
    assert_eq!(whurl(&["explain", "https://日本.jp:81/a b?q#f"]).all(), (expected, "", 0));
}

#[test]
fn says_what_became_of_a_host() {
    for (input, words) in [
        ("https://аpple.com", "note: look-alike-letter"),
        ("https://аpple.com", "`xn--pple-43d` is Punycode, and reads `аpple` in Unicode"),
        ("https://ｅxample.com", "  - `ｅ` (U+FF45) is mapped to `e`\n"),
        ("http://0x7f.1", "  - `0x7f` is hexadecimal for 127\n"),
        ("http://[1:0:0:0:0:0:0:1]", "groups 2 to 7, is shortened to `::`"),
    ] {
        assert_has(&whurl(&["explain", input]).stdout, words);
    }
}

#[test]
fn explains_a_failure() {
    let outcome = whurl(&["explain", "http://a:99999"]);
    for part in
        ["the input does not parse", "99999 (fails)", "error: port-out-of-range", "as a URI"]
    {
        assert_has(&outcome.stdout, part);
    }
    assert_eq!(outcome.code, 1);
}

#[test]
fn draws_every_shape_of_url() {
    for (input, start) in [
        ("a:", "  a:\n  ┬\n  scheme\n"),
        ("file:///?#", "  file:///?#\n  ┬───   ┬\n  scheme path\n"),
        ("x:/.//a", "  x:/.//a\n  ┬   ┬──\n  │   path\n  scheme\n"),
        ("x://:p@h", "  x://:***@h\n"),
        ("../a", "  http://h/a\n"),
    ] {
        let outcome = whurl(&["explain", input, "--base", "http://h/b/c"]);
        assert_has(&outcome.stdout, &format!("URL\n{start}"));
    }
}

#[test]
fn a_long_component_is_cut_in_the_diagram_and_then_given_whole() {
    let path = "/segment".repeat(40);
    let outcome = whurl(&["explain", &format!("http://h{path}#f")]);
    assert!(outcome.stdout.lines().nth(1).unwrap().ends_with("…#f"), "{}", outcome.stdout);
    assert_has(&outcome.stdout, &format!("  path      {path}\n"));
}

#[test]
fn setters_are_explained_in_turn() {
    let outcome = whurl(&[
        "explain",
        "http://ada@example.com:8080/a",
        "--set",
        "port=80abc",
        "--set",
        "password=s3cret",
    ]);
    assert_has(
        &outcome.stdout,
        "The port setter\n  takes     80\n  gives     http://ada@example.com/a\n  warning: ignored-text\n",
    );
    assert_has(&outcome.stdout, "    80abc\n      ^^^\n  note: default-port\n");
    assert_has(&outcome.stdout, "http://ada:***@example.com/a");
    assert!(outcome.code == 0 && !outcome.stdout.contains("s3cret"));
    assert_eq!(whurl(&["explain", "http://h", "--set", "host=::1"]).code, 1);
    assert_eq!(whurl(&["explain", "http://h", "--set", "origin=a"]).code, 2);
}
