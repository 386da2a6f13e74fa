//! The `whurl` command. Its manual is `docs/cli.md`.

mod arguments;
mod commands;
mod component;
mod console;
mod edit;
mod hint;
mod input;
mod json;
mod problem;
mod show;

use std::io;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use console::Console;

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    let mut console = Console::new();
    match run(&arguments, &mut console).and_then(|()| console.flush()) {
        Ok(()) => {}
        // The reader has all that it wants, as `head` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            _ = console.complain(format_args!("cannot write the output: {error}"));
        }
    }
    ExitCode::from(console.status() as u8)
}

/// Fails only if the output cannot be written. All other trouble is reported on the way.
fn run(arguments: &Arguments, console: &mut Console) -> io::Result<()> {
    match &arguments.command {
        None => commands::parse::run(&arguments.parse, console),
        Some(Command::Explain(urls)) => commands::explain::run(urls, console),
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
