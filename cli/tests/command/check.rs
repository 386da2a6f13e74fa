//! `whurl check`.

use crate::{assert_has, piped, whurl};

#[test]
fn lists_each_flaw_with_its_line_and_column() {
    let outcome = piped(&["check"], "https://a/\n\nhttps://日本/a b\\\nhttps://a:x\n");
    let expected = "\
<stdin>:3:13: warning: this character should be removed or percent-encoded [invalid-URL-unit]
  https://日本/a b\\
                ^
<stdin>:3:15: warning: this backslash should be a slash [invalid-reverse-solidus]
  https://日本/a b\\
                  ^
<stdin>:4:11: error: the port must be written in digits only [port-invalid]
  https://a:x
            ^
";
    let summary = "3 URLs checked: 1 valid, 1 with warnings, 1 with errors\n";
    assert_eq!(outcome.all(), (expected, summary, 1));
}

#[test]
fn a_warning_fails_the_check_and_a_note_does_not() {
    assert_eq!(whurl(&["check", "https://a/"]).all(), ("", "1 URL checked: 1 valid\n", 0));
    assert_eq!(whurl(&["check", "https://a/ b"]).code, 1);
    let noted = whurl(&["check", "example.com:80"]);
    assert_has(&noted.stdout, "note: this is read as a scheme");
    assert_eq!(noted.code, 0);
    assert!(!whurl(&["check", "a:", "-f", "absent.txt"]).stderr.contains("valid"));
}

#[test]
fn has_a_strict_mode() {
    assert_eq!(whurl(&["check", "--rfc3986", "http://u@[v1.a]:99999"]).code, 0);
    assert_eq!(whurl(&["check", "--rfc3986", "../a", "--base", "http://a"]).code, 0);
    let outcome = piped(&["check", "--rfc3986"], "http://a/é\nexample.com\n");
    assert_has(&outcome.stdout, "<stdin>:1:10: error: RFC 3986 does not allow");
    assert_has(&outcome.stdout, "<stdin>:2:1: error: a URI needs a scheme");
    assert_eq!(outcome.code, 1);
}

#[test]
fn says_when_flaws_are_left_out() {
    let outcome = piped(&["check"], format!("http://a/{}", "^".repeat(5000)));
    assert_eq!(outcome.stdout.matches("warning:").count(), 1000);
    assert_has(&outcome.stdout, "note: only the first 1000 flaws are listed");
}

#[test]
fn a_name_to_ignore_must_be_that_of_a_problem() {
    let outcome = whurl(&["check", "--ignore", "prot-invalid", "https://a:x"]);
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "the nearest is `port-invalid`");
    let names = "PORT-invalid,look-alike-letter,invalid-character,empty-cell,local-name";
    assert_eq!(whurl(&["check", "--ignore", names, "https://a:x"]).code, 0);
}
