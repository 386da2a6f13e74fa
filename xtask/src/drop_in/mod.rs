//! Proves that the facade in `bindings/url` can stand in for the `url` crate.
//!
//! Published crates are copied from the registry to a temporary folder, given the one-line patch,
//! and tested there. None of their code is in this repository.

mod api;
mod dependents;
mod example;
mod steps;
mod test_run;
mod unit_tests;

use anyhow::{Context, Result, ensure};

use crate::user_project::Source;

pub use api::newer_url;
pub use test_run::TestRun;

const USAGE: &str = "usage: cargo xtask drop-in [--quick] [--git] [PART...]
  --quick  only the parts that take about a minute or less
  --git    patch from a git URL of this checkout's HEAD, and not from its path
  PART     steps, api, url, example, or one of the dependents";

const QUICK_PARTS: [&str; 5] = ["steps", "api", "url", "example", "cookie_store"];

pub fn run(arguments: &[String]) -> Result<()> {
    let has_flag = |flag: &str| arguments.iter().any(|argument| argument == flag);
    let source = if has_flag("--git") { Source::Git } else { Source::Path };
    let all_parts: Vec<_> =
        ["steps", "api", "url", "example"].into_iter().chain(dependents::names()).collect();

    let mut parts: Vec<_> = arguments.iter().map(String::as_str).collect();
    parts.retain(|part| !matches!(*part, "--git" | "--quick"));
    ensure!(
        parts.iter().all(|part| all_parts.contains(part)),
        "{USAGE}: {}",
        Vec::from_iter(dependents::names()).join(", ")
    );
    if has_flag("--quick") {
        parts.extend(QUICK_PARTS);
    } else if parts.is_empty() {
        parts = all_parts;
    }

    let mut summary = String::new();
    for part in parts {
        let result = match part {
            "steps" => steps::run(source),
            "api" => api::compare(),
            "url" => unit_tests::run(source),
            "example" => example::run(source),
            name => dependents::test(name, source),
        };
        summary += &format!("{part:<16}{}\n", result.with_context(|| format!("in `{part}`"))?);
    }
    print!("\n{summary}");
    Ok(())
}
