//! The JSON output. People store it: a key in these tests may be added to, and never changed.

use serde_json::{Value, json};

use crate::{Outcome, piped, whurl};

/// The records, without the wording that may change.
fn records(outcome: &Outcome) -> Vec<Value> {
    let read = |line| {
        let mut record: Value = serde_json::from_str(line).unwrap();
        for problem in record["problems"].as_array_mut().unwrap() {
            let problem = problem.as_object_mut().unwrap();
            assert!(problem.remove("message").unwrap().is_string());
            assert!(matches!(problem.remove("hint"), Some(Value::Null | Value::String(_))));
        }
        record
    };
    outcome.stdout.lines().map(read).collect()
}

#[test]
fn each_input_has_one_record() {
    let input = [&b"https://u:p@a:1/b?c=d+e&c#f\n\n"[..], "http://é:x\n".as_bytes(), b"\xFF\nx:y"];
    let outcome = piped(&["--json", "--set", "port=2"], input.concat());
    let failure = |line: u8, stage: &str, name: &str, place: Option<[u8; 3]>| {
        let [column, offset, length] = [0, 1, 2].map(|index| place.map(|place| place[index]));
        json!({"file": "-", "line": line, "ok": false, "problems": [{
            "severity": "error", "stage": stage, "name": name,
            "column": column, "offset": offset, "length": length, "suggestion": null,
        }]})
    };
    let expected = [
        json!({
            "file": "-", "line": 1, "ok": true,
            "href": "https://u:p@a:2/b?c=d+e&c#f", "origin": "https://a:2", "protocol": "https:",
            "username": "u", "password": "p", "host": "a:2", "hostname": "a", "port": "2",
            "pathname": "/b", "search": "?c=d+e&c", "hash": "#f",
            "searchParams": [["c", "d e"], ["c", ""]], "site": "a", "scope": "name", "problems": [],
        }),
        failure(3, "url", "port-invalid", Some([10, 10, 1])),
        failure(4, "input", "not-UTF-8", None),
        failure(5, "edit", "cannot-have-credentials-or-port", None),
    ];
    assert_eq!((records(&outcome), outcome.code), (expected.into(), 1));
}

#[test]
fn check_gives_only_problems() {
    let flawed = |severity, stage, name| {
        json!({"file": null, "line": 2, "ok": false, "problems": [{
            "severity": severity, "stage": stage, "name": name,
            "column": 4, "offset": 3, "length": 1, "suggestion": null,
        }]})
    };
    let valid = json!({"file": null, "line": 1, "ok": true, "problems": []});
    assert_eq!(
        records(&whurl(&["check", "--json", "a:", "ab:^"])),
        [valid.clone(), flawed("warning", "url", "invalid-URL-unit")],
    );
    assert_eq!(
        records(&whurl(&["check", "--json", "--rfc3986", "a:", "ab:^"])),
        [valid, flawed("error", "rfc3986", "invalid-character")],
    );
}

#[test]
fn idna_gives_both_forms() {
    let found = records(&whurl(&["idna", "--json", "É", ""]));
    assert_eq!(
        found[0],
        json!({"file": null, "line": 1, "ok": true, "ascii": "xn--9ca", "unicode": "é", "problems": []}),
    );
    assert_eq!(found[1]["problems"][0]["stage"], "idna");
}

#[test]
fn controls_are_escaped_and_read_back() {
    let outcome = whurl(&["--json", "a:?\u{1B}\u{7F}\u{9B}\u{202E}\"é=1"]);
    assert_eq!(records(&outcome)[0]["searchParams"][0][0], "\u{1B}\u{7F}\u{9B}\u{202E}\"é");
    crate::assert_has(&outcome.stdout, r#"\u001b\u007f\u009b\u202e\"é"#);
}
