//! `--match`.

use serde_json::{Value, json};

use crate::{assert_has, piped, whurl};

const LIST: &str = "\
https://api.example.com/users/42?tab=posts
http://other.example:8080/users/a%20b
https://example.com/about
https://example.com/users/
";

#[test]
fn keeps_the_urls_that_match_any_pattern() {
    let kept = |patterns: &[&str]| {
        let options = patterns.iter().flat_map(|pattern| ["--match", pattern]);
        let outcome = piped(&options.chain(["-g", "path"]).collect::<Vec<_>>(), LIST);
        assert_eq!((outcome.stderr.as_str(), outcome.code), ("", 0));
        outcome.stdout
    };
    assert_eq!(kept(&["/users/:id"]), "/users/42\n/users/a%20b\n");
    assert_eq!(kept(&[r"/users/:id\?tab=*"]), "/users/42\n");
    assert_eq!(kept(&["https://example.com/a*", "*://*.example:*"]), "/users/a%20b\n/about\n");
    assert_eq!(kept(&["/nothing"]), "");
}

#[test]
fn a_pattern_is_relative_to_the_base_and_sees_the_url_before_its_edits() {
    let arguments = ["-b", "https://example.com/", "--match", "/:page", "--append-path", "x"];
    let outcome = piped(&[&arguments[..], &["-g", "href"]].concat(), "about\n//other.example/a\n");
    assert_eq!(outcome.all(), ("https://example.com/about/x\n", "", 0));
}

#[test]
fn json_has_the_groups() {
    let patterns = ["--match", "https://*.example.com/users/:id/:tab?", "--match", "/users/*"];
    let outcome = piped(&[&patterns[..], &["--json"]].concat(), format!("{LIST}http://\n"));
    let records: Vec<Value> =
        outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<_> =
        records.iter().map(|it| json!([it["line"], it["pattern"], it["groups"]])).collect();
    assert_eq!(
        found,
        [
            json!([1, 1, { "hostname": { "0": "api" }, "pathname": { "id": "42", "tab": null } }]),
            json!([2, 2, { "pathname": { "0": "a%20b" } }]),
            json!([4, 2, { "pathname": { "0": "" } }]),
            json!([5, null, null]),
        ]
    );
    assert_eq!(outcome.code, 1);
    assert!(!whurl(&["--json", "a:"]).stdout.contains("groups"));
}

#[test]
fn a_bad_pattern_is_a_usage_error_with_its_place() {
    let outcome = piped(&["--match", "/é/:id/:id"], LIST);
    assert_eq!((outcome.stdout.as_str(), outcome.code), ("", 2));
    assert_has(&outcome.stderr, "[duplicate-name]\n  /é/:id/:id\n         ^\n");
    assert_has(&whurl(&["a:", "--match", "*.example.com"]).stderr, "`*://` for any protocol");
    assert!(!whurl(&["a:", "--match", "https://u:SECRET@h/("]).stderr.contains("SECRET"));
}

#[test]
fn rewrite_comes_before_the_edits_and_its_target_is_checked_first() {
    let arguments =
        ["--match", "/old/*", "--rewrite", "/new/*", "--set-query", "b=2", "-g", "href"];
    let outcome = piped(&arguments, "https://h.example/old/a/b%20c?a=~\nhttps://h.example/other\n");
    assert_eq!(outcome.all(), ("https://h.example/new/a/b%20c?a=~&b=2\n", "", 0));

    let outcome = piped(&["--match", "/old/:id", "--rewrite", "/new/:name"], "");
    assert!(outcome.code == 2 && outcome.stderr.contains("`name`"), "{}", outcome.stderr);
    assert_eq!(piped(&["--rewrite", "/new"], "").code, 2);
}

#[test]
fn a_pattern_that_misleads_gets_a_warning_and_still_runs() {
    let outcome = piped(&["--match", "/users/{id}", "-g", "path"], "https://h.example/users/id\n");
    assert_eq!((outcome.stdout.as_str(), outcome.code), ("/users/id\n", 0));
    assert!(
        outcome.stderr.starts_with("warning") && outcome.stderr.contains("`:id`"),
        "{}",
        outcome.stderr
    );
}
