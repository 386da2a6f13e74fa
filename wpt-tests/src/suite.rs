//! The files of the data, and running the cases in one.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::checks::{self, Differences};
use crate::{json, known, patterns};

/// One file of test cases.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// Its name in `url/resources` or `urlpattern/resources`.
    pub file: &'static str,
    /// Its checksum at the [pinned commit](crate::data::COMMIT).
    pub sha256: &'static str,
    /// How many cases it has at that commit.
    pub cases: usize,
    check: fn(&Value, &mut Differences) -> Result<()>,
}

/// All the files, with `urltestdata.json` first.
pub const SUITES: [Suite; 8] = [
    Suite {
        file: "urltestdata.json",
        sha256: "355c9f1e5f34aae66ba8adfabf3c853f5cd30ea22964ef7a53eb292e7975d81e",
        cases: 891,
        check: checks::parsing,
    },
    Suite {
        file: "urltestdata-javascript-only.json",
        sha256: "74eaf2f3b8246b1fe44c388e3ecf8eb8442e01f229418b634acecb9595caddfa",
        cases: 1,
        check: checks::parsing,
    },
    Suite {
        file: "setters_tests.json",
        sha256: "62e4b14bdaddd66b0f7d99bf066aed1c4a588667f4aa97bf26da212134fc24bf",
        cases: 278,
        check: checks::setter,
    },
    Suite {
        file: "toascii.json",
        sha256: "644eba9d5b593df8095cfa307222f3014542ff9cc02d555f8e5660059d80470f",
        cases: 87,
        check: checks::to_ascii,
    },
    Suite {
        file: "IdnaTestV2.json",
        sha256: "338192b9815dbdace6c035cb1acd50cd737070cd67d6e3f620d2543f63eb0cbb",
        cases: 2671,
        check: checks::idna,
    },
    Suite {
        file: "IdnaTestV2-removed.json",
        sha256: "921d56cc415159e36883e26eeb6f9924f399c5fbb24645a9c661aa790e3f8e94",
        cases: 20,
        check: checks::idna,
    },
    Suite {
        file: "percent-encoding.json",
        sha256: "ac3d9ec89f51e3855f9967ef8414eb470653a25d385cb88cbc3dc1c4d878d71c",
        cases: 7,
        check: checks::percent_encoding,
    },
    Suite {
        file: "urlpatterntestdata.json",
        sha256: "f52a8ba3940de7e55ad47dc58eab5bccb697d7d76335c20ed7aaef6b85b98ab9",
        cases: 369,
        check: patterns::check,
    },
];

/// The outcome of running one file.
#[derive(Debug, Default)]
pub struct Tally {
    /// The cases that gave the expected result.
    pub passed: usize,
    /// The cases that WPT itself does not run.
    pub skipped: usize,
    /// The listed cases that still differ.
    pub known: Vec<Finding>,
    /// The cases that differ and are not listed, or are listed and do not differ.
    pub failed: Vec<Finding>,
}

impl Tally {
    /// How many cases there were.
    pub fn total(&self) -> usize {
        self.passed + self.skipped + self.known.len() + self.failed.len()
    }
}

/// A case, and what there is to say about it.
#[derive(Debug)]
pub struct Finding {
    case: String,
    lines: Vec<String>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.case)?;
        self.lines.iter().try_for_each(|line| writeln!(f, "    {line}"))
    }
}

impl Suite {
    /// Runs the cases in `path` whose description contains `filter`.
    pub fn run(&self, path: &Path, filter: &str) -> Result<Tally> {
        let cases = json::read_cases(path).with_context(|| format!("in {}", path.display()))?;
        ensure!(!cases.is_empty(), "{} has no cases", path.display());
        let mut tally = Tally::default();
        for case in &cases {
            let description = describe(case);
            if !description.contains(filter) {
                continue;
            }
            // A URL cannot have the empty string as its domain.
            if self.file.starts_with("IdnaTestV2") && case["input"] == "" {
                tally.skipped += 1;
                continue;
            }
            let mut differences = Differences::default();
            (self.check)(case, &mut differences)
                .with_context(|| format!("in the case {description}"))?;
            let mut finding = Finding { case: description, lines: differences.into_lines() };
            match (finding.lines.is_empty(), known::reason(self.file, case)) {
                (true, None) => tally.passed += 1,
                (false, None) => tally.failed.push(finding),
                (true, Some(_)) => {
                    finding.lines.push("passes, but is listed as a known difference".into());
                    tally.failed.push(finding);
                }
                (false, Some(reason)) => {
                    finding.lines = vec![reason.into()];
                    tally.known.push(finding);
                }
            }
        }
        Ok(tally)
    }
}

/// The inputs of a case, escaped so that they are safe to print.
fn describe(case: &Value) -> String {
    if let Some(pattern) = case.get("pattern") {
        let description = format!("pattern: {pattern}, inputs: {}", case["inputs"]);
        return description.replace(char::is_control, "\u{FFFD}");
    }
    let keys: &[&str] = if case.get("input").is_some() {
        &["input", "base"]
    } else {
        &["href", "setter", "new_value"]
    };
    let fields = keys.iter().filter_map(|key| Some(format!("{key}: {:?}", case[key].as_str()?)));
    fields.collect::<Vec<_>>().join(", ")
}
