//! The project's chores. Run `cargo xtask` for the list.

mod js;
mod shell;
mod toolchain;

use std::process::ExitCode;

use anyhow::Result;

/// A chore's name, what it does, and the function that gets the rest of the command line.
type Task = (&'static str, &'static str, fn(&[String]) -> Result<()>);

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let tasks = js::TASKS.iter();
    let name = arguments.first().map(String::as_str);
    let Some((_, _, run)) = tasks.clone().find(|task| Some(task.0) == name) else {
        eprintln!("Usage: cargo xtask TASK [ARGUMENTS]\n");
        tasks.for_each(|(name, summary, _)| eprintln!("  {name:<14}{summary}"));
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
