//! `whurl check`: lints a list.

use std::io::{self, Write};

use super::shared::for_each_url;
use crate::arguments::CheckArguments;
use crate::console::{Console, Status};
use crate::problem::{self, Problem, Severity};
use crate::report::Messages;
use crate::show::escape_invisible;
use crate::show::style::{ERROR, GOOD, NOTE, WARNING};
use crate::{diagnose, hint, json, policy};

pub fn run(arguments: &CheckArguments, console: &mut Console) -> io::Result<()> {
    let policy = match &arguments.policy {
        None => None,
        Some(path) => match policy::load(path) {
            Ok(policy) => Some(policy),
            Err(reason) => {
                let message = format!("cannot load the policy {}: {reason}", path.display());
                return console.report_error(escape_invisible(&message));
            }
        },
    };
    let mut tally = Tally::default();
    for_each_url(&arguments.input, None, console, |entry, reading, console| {
        let mut problems = match &entry.text {
            Err(problem) => vec![Problem::clone(problem)],
            Ok(text) if arguments.rfc3986 => {
                Vec::from_iter(diagnose::rfc3986_problem(text, reading))
            }
            Ok(text) => diagnose::all_problems(text, reading),
        };
        hint::suggest_file_option(entry, &mut problems);
        debug_assert!(problems.iter().all(|it| problem::names().any(|name| name == it.name)));
        problems.retain(|problem| !arguments.ignore.contains(&problem.name));
        if let (Some(policy), Ok(text)) = (&policy, &entry.text) {
            let is_listed = |refusal: &Problem| {
                problems.iter().any(|it| it.name == refusal.name && it.severity == Severity::Error)
            };
            problems.extend(
                diagnose::refusal(policy, text, reading).filter(|refusal| !is_listed(refusal)),
            );
        }
        let is_valid = problems.iter().all(|problem| problem.severity > arguments.fail_on);
        tally.count(&problems, is_valid);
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
    /// Counted only if a note makes the check fail.
    with_notes: u64,
    with_warnings: u64,
    with_errors: u64,
}

impl Tally {
    fn count(&mut self, problems: &[Problem], is_valid: bool) {
        let has = |severity| problems.iter().any(|problem| problem.severity == severity);
        let counter = if has(Severity::Error) {
            &mut self.with_errors
        } else if has(Severity::Warning) {
            &mut self.with_warnings
        } else if is_valid {
            &mut self.valid
        } else {
            &mut self.with_notes
        };
        *counter += 1;
    }

    fn summary(&self) -> String {
        let counts = [
            (self.valid, "valid", GOOD),
            (self.with_notes, "with notes", NOTE),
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
