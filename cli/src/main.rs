//! The `whurl` command. Its manual is `docs/cli.md`.
//!
//! Each module may use only the modules that are declared before it.

// Puts untrusted text on a terminal: masked, escaped, coloured and lined up.
mod show;

// Owns standard output, standard error, the progress bar and the exit status.
mod console;

// Names the parts of a URL that can be printed or set.
mod component;

// Gives the components of a URL, or of a link as it was written.
mod subject;

// Works out the values that `--get` and `--get-query` print.
mod field;

// Remembers the results that were printed, for `--unique`.
mod unique;

// Describes, as data, one thing that is wrong with an input.
mod problem;

// Applies edits to a URL.
mod edit;

// Loads the policy that `check` judges URLs by.
mod policy;

// Defines and parses the command line.
mod arguments;

// Reads arguments, lists and tables as numbered entries of text.
mod input;

// Suggests what the user may have meant.
mod hint;

// Finds the problems of a URL, and attaches hints to them.
mod diagnose;

// Writes problems as messages for people.
mod report;

// Compiles the patterns that URLs are filtered by.
mod patterns;

// Writes results and problems as JSON Lines.
mod json;

// Runs each subcommand.
mod commands;

use std::io;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use console::Console;

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = match Arguments::from_command_line() {
        Ok(arguments) => run(&arguments, &mut console),
        Err(usage_error) if usage_error.use_stderr() => usage_error.exit(),
        // clap's own `exit` would report success even if the help could not be written.
        Err(help_or_version) => help_or_version.print(),
    };
    match outcome.and_then(|()| console.flush()) {
        Ok(()) => {}
        // A closed pipe is not an error: a reader such as `head` stops once it has enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            _ = console.report_error(format_args!("cannot write the output: {error}"));
        }
    }
    ExitCode::from(console.status() as u8)
}

/// Fails only if the output cannot be written. The subcommands report all other errors themselves.
fn run(arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    match &arguments.command {
        None => commands::parse::run(&arguments.parse, console),
        Some(Command::Explain(explain)) => commands::explain::run(explain, console),
        Some(Command::Check(check)) => commands::check::run(check, console),
        Some(Command::Idna(idna)) => commands::idna::run(idna, console),
        Some(Command::Completions { shell }) => {
            clap_complete::generate(
                *shell,
                &mut arguments::definition(),
                "whurl",
                &mut console.out,
            );
            Ok(())
        }
    }
}
