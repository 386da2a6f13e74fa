//! Each file of the WPT data as a test. If the data is not on this machine and cannot be
//! downloaded, they are ignored, unless `WPT_REQUIRED` is set.

#[allow(dead_code)] // The example's `main` is not called here.
#[path = "../../examples/anchor.rs"]
mod anchor;

use std::fs;
use std::path::Path;

use anchor::Anchor;
use libtest_mimic::{Arguments, Failed, Trial};
use serde_json::Value;
use whurl::Url;
use whurl::dom::Setter;
use wpt_tests::data::{Sources, checksum, path_of};
use wpt_tests::json::read_cases;
use wpt_tests::suite::{SUITES, Suite};

fn main() -> std::process::ExitCode {
    let sources = Sources::from_environment();
    let root = sources.locate();
    let is_ignored = root.as_ref().is_err_and(|error| sources.may_skip(error));
    let root = root.map_err(|error| format!("{error:#}"));
    if let Err(error) = &root {
        eprintln!("{error}");
    }
    let trials = SUITES.map(|suite| {
        let root = root.clone();
        Trial::test(suite.file, move || run(suite, &path_of(&root?, suite.file)))
            .with_ignored_flag(is_ignored)
    });
    let anchor = Trial::test("the example anchor", move || run_anchor(&root?));
    let trials = trials.into_iter().chain([anchor.with_ignored_flag(is_ignored)]).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn run(suite: Suite, path: &Path) -> Result<(), Failed> {
    let tally = suite.run(path, "").map_err(|error| format!("{error:#}"))?;
    if !tally.failed.is_empty() {
        return Err(tally.failed.iter().map(ToString::to_string).collect::<String>().into());
    }
    if checksum(&fs::read(path)?) == suite.sha256 {
        assert_eq!(
            tally.total(),
            suite.cases,
            "the runner miscounted the cases of the pinned file"
        );
    }
    Ok(())
}

/// Runs the parser cases and the setter cases on the `<a>` element of `examples/anchor.rs`.
fn run_anchor(root: &Path) -> Result<(), Failed> {
    let [parser_cases, setter_cases] =
        ["urltestdata.json", "setters_tests.json"].map(|file| read_cases(&path_of(root, file)));
    let (parser_cases, setter_cases) = (parser_cases?, setter_cases?);
    assert!(!parser_cases.is_empty() && !setter_cases.is_empty());

    let element = |base: &Value, href: &Value| Anchor {
        base: Url::parse(base.as_str().unwrap_or("about:blank")).unwrap(),
        href: href.as_str().map(String::from),
    };
    for case in &setter_cases {
        let mut anchor = element(&Value::Null, &case["href"]);
        let setter = case["setter"].as_str().and_then(Setter::from_name).unwrap();
        anchor.set(setter, case["new_value"].as_str().unwrap());
        assert_attributes(&anchor, &case["expected"], case);
    }
    // A document always has a base URL. Even `about:blank` resolves `#a`, which with no base fails.
    let needs_no_base = |case: &Value| case["base"].is_null() && case["relativeTo"] == "any-base";
    for case in parser_cases.iter().filter(|case| !needs_no_base(case)) {
        let with_no_url = serde_json::json!({ "href": case["input"], "protocol": ":", "host": "" });
        let expected = if case["failure"] == true { &with_no_url } else { case };
        assert_attributes(&element(&case["base"], &case["input"]), expected, case);
    }
    Ok(())
}

fn assert_attributes(anchor: &Anchor, expected: &Value, case: &Value) {
    let attributes = Setter::ALL.map(|attribute| (attribute.name(), anchor.get(attribute)));
    for (name, actual) in attributes.into_iter().chain([("origin", anchor.origin())]) {
        if let Some(expected) = expected.get(name) {
            assert_eq!(*expected, actual, "`{name}` in {case}");
        }
    }
}
