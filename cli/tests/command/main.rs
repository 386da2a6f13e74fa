//! Runs the built `whurl` as a user does.

mod check;
mod explain;
mod idna;
mod jobs;
mod json;
mod links;
mod lists;
mod parse;
mod patterns;
mod policy;
mod tables;
mod tables_in_doubt;
mod tables_written;
mod terminal;

use std::io::{Seek, Write};
use std::process::Command;

struct Outcome {
    stdout: String,
    stderr: String,
    code: i32,
}

impl Outcome {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { stdout, stderr, code: output.status.code().unwrap() }
    }

    fn all(&self) -> (&str, &str, i32) {
        (&self.stdout, &self.stderr, self.code)
    }
}

/// The command with `input` on its standard input, whatever the colour settings of the test run.
fn command(arguments: &[&str], input: impl AsRef<[u8]>) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_whurl"));
    command.args(arguments).stdin(file).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

fn whurl(arguments: &[&str]) -> Outcome {
    piped(arguments, "")
}

fn piped(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(&mut command(arguments, input))
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "expected\n{wanted}\nin\n{text}");
}
