//! Runs the unit tests of published crates that depend on `url`, with no change to their source.

use anyhow::{Context, Result, ensure};

use super::test_run::TestRun;
use crate::user_project::{Source, UserProject};

/// Each crate, its version, and its arguments for `cargo test --lib`. TLS is off where that saves
/// building a C library, and the features that use `url` are on.
const DEPENDENTS: [(&str, &str, &str); 9] = [
    ("cookie_store", "0.22.1", ""),
    ("deno_path_util", "0.6.4", ""),
    ("lsp-types", "0.95.1", ""),
    ("oauth2", "5.0.0", "--no-default-features"),
    ("redis", "1.8.5", ""),
    ("reqwest", "0.13.5", "--no-default-features --features blocking,cookies,form,json,query"),
    ("sqlx-postgres", "0.9.1", ""),
    ("tungstenite", "0.30.0", "--features url"),
    ("urlpattern", "0.6.0", ""),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    DEPENDENTS.into_iter().map(|(name, ..)| name)
}

pub fn test(name: &str, source: Source) -> Result<String> {
    let dependent = DEPENDENTS.into_iter().find(|dependent| dependent.0 == name);
    let (_, version, arguments) = dependent.context("this crate is not listed")?;
    let run_tests = |patch: Option<Source>| {
        let project = UserProject::copy_of(name, version)?;
        patch.map(|source| project.patch_url(source)).transpose()?;
        TestRun::of(&mut project.cargo(&format!("test --lib {arguments}")))
    };

    let patched = run_tests(Some(source))?;
    if patched.failed.is_empty() {
        return Ok(format!("{version}: {} passed", patched.passed));
    }
    let unpatched = run_tests(None)?;
    let broken: Vec<_> = patched.failed.difference(&unpatched.failed).collect();
    ensure!(broken.is_empty(), "the patch breaks {broken:?}:\n{}", patched.output);
    Ok(format!(
        "{version}: {} passed; {:?} fail without the patch too",
        patched.passed, patched.failed
    ))
}
