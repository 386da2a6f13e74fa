//! Runs `cargo test`, and reads which tests failed.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

pub struct TestRun {
    pub passed: usize,
    pub failed: BTreeSet<String>,
    /// What the tests printed, which has the reason for each failure.
    pub output: String,
}

impl TestRun {
    /// A failed test is part of the result. A failed build or a crash is an error.
    pub fn of(cargo_test: &mut Command) -> Result<Self> {
        let result = cargo_test.stderr(Stdio::inherit()).output()?;
        let output = String::from_utf8_lossy(&result.stdout).into_owned();
        let names_ending = |ending| {
            output.lines().filter_map(move |line| line.strip_prefix("test ")?.strip_suffix(ending))
        };
        let passed = names_ending(" ... ok").count();
        let failed: BTreeSet<_> = names_ending(" ... FAILED").map(String::from).collect();
        let has_finished = output.contains("\ntest result: ");
        ensure!(
            has_finished && passed > 0 && result.status.success() == failed.is_empty(),
            "the tests did not build, or did not run to their end:\n{output}"
        );
        Ok(Self { passed, failed, output })
    }
}
