//! The project's chores. Run `cargo xtask` for the list.

mod api;
mod c;
mod checks;
mod cli_bench;
mod dist;
mod docs;
mod drop_in;
mod footprint;
mod fuzz;
mod js;
mod js_pattern;
mod js_test;
mod layers;
mod manual;
mod notices;
mod patch_steps;
mod platforms;
mod release;
mod shell;
mod toolchain;
mod user_project;
mod wine;

use std::process::ExitCode;

use anyhow::Result;

/// A chore's name, what it does, and the function that gets the rest of the command line.
type Task = (&'static str, &'static str, fn(&[String]) -> Result<()>);

const TASKS: &[Task] = &[
    ("bench", "Time whurl beside the url crate and Ada (--help for options)", checks::bench),
    ("growth", "Show that time and memory are linear on awkward input", checks::growth),
    ("cli-bench", "Measure the command's speed and memory", cli_bench::run),
    (
        "differential",
        "Compare with whatwg-url on generated input (--help for options)",
        checks::differential,
    ),
    (
        "pattern-differential",
        "Compare URL patterns in JavaScript, Rust, Bun and the polyfill: [--cases N] [--seed S]",
        js_pattern::differential,
    ),
    ("pattern-js-bench", "Time whurl/pattern beside Node, Bun and find-my-way", js_pattern::bench),
    ("fuzz", "Run each fuzz target for SECONDS, or one: [SECONDS] [TARGET]", fuzz::run),
    ("platforms", "Test each feature, back end and target, or those named", platforms::run),
    ("drop-in", "Test published crates with url patched (--help for options)", drop_in::run),
    (
        "newer-url",
        "List what the newest url crate has that the patch lacks: [VERSION]",
        drop_in::newer_url,
    ),
    ("c", "Install or test the C library, or compare it with Ada (--help for parts)", c::run),
    ("footprint", "Measure crates, build time and size beside the url crate", footprint::run),
    ("dist", "Build the files of a release into target/dist", dist::run),
    ("release", "Run every check, and build the files of a release: [STEP...]", release::run),
    ("layers", "Check that no module uses one in a higher layer", layers::run),
    ("docs", "Build the reference, and check the order of the page for Url", docs::run),
    ("api", "Compare the public API with public-api.txt (--update to add to it)", api::run),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let tasks = TASKS.iter().chain(js::TASKS);
    let name = arguments.first().map(String::as_str);
    let Some((_, _, run)) = tasks.clone().find(|task| Some(task.0) == name) else {
        eprintln!("Usage: cargo xtask TASK [ARGUMENTS]\n");
        tasks.for_each(|(name, summary, _)| eprintln!("  {name:<22}{summary}"));
        let asked_for_help = matches!(name, None | Some("help" | "-h" | "--help"));
        return ExitCode::from(if asked_for_help { 0 } else { 2 });
    };
    match run(&arguments[1..]) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
