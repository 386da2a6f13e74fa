//! Problems as messages for people, in the form that compilers use.

use std::fmt::{self, Display};
use std::{io, slice};

use crate::console::{Console, Status};
use crate::input::Entry;
use crate::problem::Problem;
use crate::show::MaskedText;
use crate::show::style::{BOLD, DIM, NOTE};

/// The problems of one entry, ready to print.
pub struct Messages<'a> {
    pub entry: &'a Entry<'a>,
    pub problems: &'a [Problem],
    /// Whether each message starts with `file:line:column`.
    pub shows_location: bool,
    pub width: usize,
}

impl Display for Messages<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.entry.text.as_deref().unwrap_or_default();
        let input = MaskedText::new(text);
        for problem in self.problems {
            if self.shows_location {
                let column = problem.column(text).unwrap_or(1);
                write!(f, "{BOLD}{}:{column}:{BOLD:#} ", self.entry.file_and_line())?;
            }
            write_problem(f, problem, &input, self.width)?;
        }
        Ok(())
    }
}

/// Writes a problem of `entry` to standard error.
pub fn entry_problem(
    entry: &Entry<'_>,
    problem: &Problem,
    console: &mut Console,
) -> io::Result<()> {
    let problems = slice::from_ref(problem);
    console.write_to_stderr(Messages {
        entry,
        problems,
        shows_location: !entry.is_only_input,
        width: console.width,
    })
}

/// Writes a problem in an option's `value` to standard error, and counts it as a usage error.
pub fn option_problem(value: &str, problem: &Problem, console: &mut Console) -> io::Result<()> {
    let mut message = String::new();
    write_problem(&mut message, problem, &MaskedText::new(value), console.width)
        .map_err(io::Error::other)?;
    if problem.severity == crate::problem::Severity::Error {
        console.raise_status(Status::UsageOrIoError);
    }
    console.write_to_stderr(message)
}

/// Writes the message, the input with carets under the fault, and the hint.
fn write_problem(
    out: &mut impl fmt::Write,
    problem: &Problem,
    input: &MaskedText<'_>,
    width: usize,
) -> fmt::Result {
    let Problem { severity, name, message, range, hint, .. } = problem;
    let style = severity.style();
    writeln!(out, "{style}{}{style:#}: {message} {DIM}[{name}]{DIM:#}", severity.name())?;
    if let Some(range) = range.clone() {
        write!(out, "{}", input.excerpt(range, style, 2, width))?;
    }
    hint.iter().try_for_each(|hint| writeln!(out, "  {NOTE}hint{NOTE:#}: {hint}"))
}
