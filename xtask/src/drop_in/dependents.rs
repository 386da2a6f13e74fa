//! Runs the unit tests of published crates that depend on `url`, with no change to their source.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use super::test_run::TestRun;
use crate::patch_steps::PatchSteps;
use crate::user_project::{Source, UserProject};

/// Each crate, its version, and its arguments for `cargo test --lib`. TLS is off where that saves
/// building a C library, and the features that use `url` are on.
const DEPENDENTS: [(&str, &str, &str); 10] = [
    ("cookie_store", "0.22.1", ""),
    ("deno_path_util", "0.6.4", ""),
    ("import_map", "0.25.0", "--tests --no-fail-fast"),
    ("lsp-types", "0.95.1", ""),
    ("oauth2", "5.0.0", "--no-default-features"),
    ("redis", "1.8.5", ""),
    ("reqwest", "0.13.5", "--no-default-features --features blocking,cookies,form,json,query"),
    ("sqlx-postgres", "0.9.1", ""),
    ("tungstenite", "0.30.0", "--features url"),
    ("urlpattern", "0.6.0", ""),
];

/// The tests that expect a result from which the facade departs, as `docs/migrating.md` lists them.
const FAIL_ON_A_DEPARTURE: [(&str, &str); 1] = [("import_map", "invalid_scope")];

pub fn names() -> impl Iterator<Item = &'static str> {
    DEPENDENTS.into_iter().map(|(name, ..)| name)
}

pub fn test(name: &str, source: Source) -> Result<String> {
    let dependent = DEPENDENTS.into_iter().find(|dependent| dependent.0 == name);
    let (_, version, arguments) = dependent.context("this crate is not listed")?;
    let run_tests = |patch: Option<Source>| {
        let project = UserProject::copy_of(name, version)?;
        // reqwest denies warnings in its tests, so a deprecation in a newer dependency would stop their build.
        if let Ok(root) = std::fs::read_to_string(project.path().join("src/lib.rs")) {
            project.write("src/lib.rs", &root.replace("deny(warnings)", "warn(warnings)"))?;
        }
        patch.map(|source| PatchSteps::in_readme(source)?.follow(&project)).transpose()?;
        TestRun::of(&mut project.cargo(&format!("test --lib {arguments}")))
    };

    let patched = run_tests(Some(source))?;
    let expected = FAIL_ON_A_DEPARTURE.iter().filter(|it| it.0 == name).map(|it| it.1);
    let unpatched =
        if patched.failed.is_empty() { BTreeSet::new() } else { run_tests(None)?.failed };
    let broken = Vec::from_iter(patched.failed.difference(&unpatched));
    let is_as_expected = broken.iter().filter_map(|test| test.rsplit("::").next()).eq(expected);
    ensure!(is_as_expected, "the patch breaks {broken:?}:\n{}", patched.output);
    let mut summary = format!("{version}: {} passed", patched.passed);
    if !broken.is_empty() {
        summary += &format!("; {broken:?} fail on a departure");
    }
    if !unpatched.is_empty() {
        summary += &format!("; {unpatched:?} fail without the patch too");
    }
    Ok(summary)
}
