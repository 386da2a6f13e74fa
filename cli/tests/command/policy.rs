//! `--default-scheme`, and the options of `check` that let it gate a build.

use std::fs;

use serde_json::Value;

use crate::{Outcome, assert_has, whurl};

fn check(policy: impl AsRef<[u8]>, arguments: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("policy");
    fs::write(&path, policy).unwrap();
    whurl(&[&["check", "--policy", path.to_str().unwrap()], arguments].concat())
}

fn table() -> Value {
    serde_json::from_str(include_str!("../../../tests/common/policy_cases.json")).unwrap()
}

#[test]
fn the_table_of_cases_passes() {
    for cases in table()["policies"].as_array().unwrap() {
        let mut rows: Vec<Vec<String>> = serde_json::from_value(cases["urls"].clone()).unwrap();
        let inputs = Vec::from_iter(rows.iter().map(|row| &*row[0]));
        let outcome = check(
            cases["policy"].to_string(),
            &[&["--json", "--fail-on", "error"], &inputs[..]].concat(),
        );
        assert_eq!(outcome.code, 1);
        for line in outcome.stdout.lines() {
            let (record, row) = (serde_json::from_str::<Value>(line).unwrap(), rows.remove(0));
            let mut found = vec![&*row[0]];
            if record["ok"] == false {
                let problem = record["problems"].as_array().unwrap().last().unwrap();
                found.push(problem["name"].as_str().unwrap());
                let place = problem["offset"].as_u64().zip(problem["length"].as_u64());
                let place = place.filter(|_| row.len() > 2);
                found.extend(place.map(|(at, length)| &row[0][at as usize..][..length as usize]));
            }
            assert_eq!(found, row);
        }
        assert!(rows.is_empty());
    }
}

#[test]
fn a_policy_that_does_not_load_is_status_2() {
    for mistake in table()["mistakes"].as_array().unwrap() {
        let outcome = check(mistake[0].to_string(), &["https://example.com"]);
        assert_eq!((&*outcome.stdout, outcome.code), ("", 2));
        assert_has(&outcome.stderr, &format!("`{}`", mistake[1].as_str().unwrap()));
    }
    let outcome = check("ports = [443]\ndeny = 'https://me:s3cret@a.example'", &["a:b"]);
    assert_has(
        &outcome.stderr,
        "`deny` must be a list of strings, in the value that starts at line 2",
    );
    assert_has(&check(r#"deny = ["/(\d)"]"#, &["a:b"]).stderr, "single quotes");
    assert_eq!(
        [outcome.code, check("deny = [", &["a:b"]).code, check(b"\xFF", &["a:b"]).code],
        [2; 3]
    );
    assert_eq!(whurl(&["check", "--policy", "no-such-file", "a:b"]).code, 2);
}

#[test]
fn a_hint_gives_an_entry_that_works() {
    let hints: Vec<[String; 4]> = serde_json::from_value(table()["hints"].clone()).unwrap();
    for [key, entry, mended, covered] in hints {
        let with = |entry| check(serde_json::json!({ &key: [entry] }).to_string(), &[&covered]);
        assert_has(&with(&entry).stderr, &format!(" `{mended}` ("));
        assert_eq!(with(&mended).code, i32::from(key.starts_with("deny")), "{mended}");
    }
}

#[test]
fn a_message_names_the_nearest_entry_or_the_slip_in_the_text() {
    let outcome = check("allow = ['https://*.example.com/*']", &["https://a.example.com:8443"]);
    assert_has(&outcome.stdout, "`https://*.example.com/*`, does not allow its port");
    let outcome =
        check("", &["--default-scheme", "https", "https://https://example.com/a", "example,com/a"]);
    assert_has(&outcome.stdout, "error: this second scheme is read as the host [local-name]");
    assert_has(&outcome.stdout, "and not `,` [ambiguous-host]");
}

#[test]
fn a_policy_loads_as_editors_save_it() {
    let utf16 = Vec::from_iter("\u{FEFF}ports = [1]\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for file in [
        &utf16,
        "\u{FEFF}# Ours\r\nports = [1]".as_bytes(),
        "\u{FEFF}\n {\"ports\": [1]}".as_bytes(),
    ] {
        assert_has(&check(file, &["https://example.com"]).stdout, "[port-not-allowed]");
    }
    assert_eq!(check("", &["--default-scheme", "https", "www.example.com"]).code, 0);
}

#[test]
fn the_severity_that_fails_can_be_chosen_and_a_name_ignored() {
    let inputs = ["localhost:3000", "https://example.com/a b", "https://"];
    let codes =
        |options: &[&str]| inputs.map(|input| whurl(&[&["check", input], options].concat()).code);
    assert_eq!(codes(&[]), [0, 1, 1]);
    assert_eq!(codes(&["--fail-on", "error"]), [0, 0, 1]);
    assert_eq!(codes(&["--fail-on", "note"]), [1, 1, 1]);
    assert_eq!(
        codes(&["--fail-on", "note", "--ignore", "host-read-as-scheme,invalid-url-unit"]),
        [0, 0, 1]
    );
    assert_eq!(check("", &["--ignore", "local-name", "http://localhost"]).code, 1);
    assert_eq!(check("", &["--ignore", "missing-scheme-non-relative-URL", "localhost/a"]).code, 1);
    assert_eq!(check("", &["--rfc3986", "http://10.0.0.1:99999/"]).code, 1);
    assert_eq!(check("", &["https://"]).stdout.matches("error").count(), 1);
}

#[test]
fn every_command_reads_urls_with_a_default_scheme() {
    let outcome = whurl(&[
        "--default-scheme",
        "https",
        "-g",
        "href",
        "localhost:3000",
        "tel:123",
        "/docs/a",
        "a.example:x",
    ]);
    assert_eq!((&*outcome.stdout, outcome.code), ("https://localhost:3000/\ntel:123\n", 1));
    assert_has(&outcome.stderr, "<arguments>:4:11: error");
    assert_has(&whurl(&["explain", "--default-scheme", "ws", "[::1]"]).stdout, "ws://[::1]/");
    assert_eq!(
        whurl(&["--default-scheme", "ws", "-b", "a.example", "/b", "-g", "href"]).stdout,
        "ws://a.example/b\n"
    );
    assert_eq!(whurl(&["--default-scheme", "https://", "a.example"]).code, 2);
    assert_has(
        &whurl(&["check", "--json", "a.example/b?c"]).stdout,
        r#""suggestion":"https://a.example/b?c""#,
    );
}
