//! `whurl check`: lints a list.

use std::io::{self, Write};

use super::shared::for_each_url;
use crate::arguments::CheckArguments;
use crate::console::{Console, Status};
use crate::problem::{Problem, Severity};
use crate::report::Messages;
use crate::show::style::{ERROR, GOOD, WARNING};
use crate::{diagnose, hint, json};

pub fn run(arguments: &CheckArguments, console: &mut Console) -> io::Result<()> {
    let mut tally = Tally::default();
    for_each_url(&arguments.input, None, console, |entry, base, console| {
        let mut problems = match &entry.text {
            Err(problem) => vec![Problem::clone(problem)],
            Ok(text) if arguments.rfc3986 => Vec::from_iter(diagnose::rfc3986_problem(text, base)),
            Ok(text) => diagnose::all_problems(text, base),
        };
        hint::suggest_file_option(entry, &mut problems);
        let is_valid = tally.count(&problems);
        if !is_valid {
            console.raise_status(Status::SomeInvalid);
        }
        if arguments.json {
            json::write(&mut console.out, entry, is_valid.then_some(json::NoFields {}), &problems)
        } else if problems.is_empty() {
            Ok(())
        } else {
            let (problems, width) = (&problems, console.width);
            write!(console.out, "{}", Messages { entry, problems, shows_location: true, width })
        }
    })?;
    // After a usage or I/O error some inputs went unchecked, so a summary would mislead.
    if console.status() == Status::UsageOrIoError {
        Ok(())
    } else {
        console.write_to_stderr(tally.summary())
    }
}

/// The number of inputs, counted by the worst problem of each.
#[derive(Default)]
struct Tally {
    valid: u64,
    with_warnings: u64,
    with_errors: u64,
}

impl Tally {
    /// Counts one input, and says whether it is valid.
    fn count(&mut self, problems: &[Problem]) -> bool {
        let has = |severity| problems.iter().any(|problem| problem.severity == severity);
        let (counter, is_valid) = if has(Severity::Error) {
            (&mut self.with_errors, false)
        } else if has(Severity::Warning) {
            (&mut self.with_warnings, false)
        } else {
            (&mut self.valid, true)
        };
        *counter += 1;
        is_valid
    }

    fn summary(&self) -> String {
        let counts = [
            (self.valid, "valid", GOOD),
            (self.with_warnings, "with warnings", WARNING),
            (self.with_errors, "with errors", ERROR),
        ];
        let phrases: Vec<_> = (counts.iter().filter(|(count, ..)| *count > 0))
            .map(|(count, what, style)| format!("{style}{count} {what}{style:#}"))
            .collect();
        match counts.iter().map(|(count, ..)| count).sum() {
            0_u64 => "no URLs to check\n".into(),
            1 => format!("1 URL checked: {}\n", phrases.join(", ")),
            total => format!("{total} URLs checked: {}\n", phrases.join(", ")),
        }
    }
}
