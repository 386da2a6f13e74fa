//! `whurl` with no command: parses, edits and prints.

use std::io;

use whurl::Url;

use super::printer::Printer;
use super::shared::for_each_url;
use crate::arguments::ParseArguments;
use crate::console::Console;
use crate::patterns::{Matched, Patterns};
use crate::problem::Problem;
use crate::{diagnose, edit, hint, report};

pub fn run(arguments: &ParseArguments, console: &mut Console) -> io::Result<()> {
    // A base that is not valid is reported below, and then no pattern is used.
    let base = arguments.input.base.as_deref().map(Url::parse).transpose();
    let (sources, target) = (&arguments.patterns, arguments.rewrite.as_deref());
    let patterns = match base {
        Ok(base) => Patterns::compile(sources, target, base.as_ref(), console)?,
        Err(_) => Some(Patterns::default()),
    };
    let Some(patterns) = patterns else { return Ok(()) };
    let edits = &arguments.edits.in_order;

    let mut printer = Printer::new(&arguments.output);
    let added_columns = printer.added_columns();
    for_each_url(&arguments.input, added_columns.as_deref(), console, |entry, base, console| {
        let text = match &entry.text {
            Ok(text) => *text,
            Err(problem) => return printer.write_failure(entry, Problem::clone(problem), console),
        };
        let Ok(url) = Url::options().base_url(base).parse_borrowed(text) else {
            let mut problem = diagnose::parse_failure(text, base);
            problem.hint = hint::for_misspelt_command(entry).or(problem.hint);
            return printer.write_failure(entry, problem, console);
        };
        let matched = Matched::first(&patterns, &url);
        if matched.is_none() && !arguments.patterns.is_empty() {
            return Ok(());
        }
        let matched = matched.as_ref();
        let note = diagnose::unintended_scheme(&url, text, base);
        if let Some(note) = &note {
            report::entry_problem(entry, note, console)?;
        }
        if edits.is_empty() && target.is_none() {
            return printer.write_url(entry, &url, matched, note.as_slice(), console);
        }
        let rewritten = patterns
            .rewrite(&url, matched)
            .map(|new| new.unwrap_or_else(|| url.clone().into_owned()));
        match rewritten.and_then(|url| edit::apply_all(edits, url)) {
            Ok(url) => printer.write_url(entry, &url, matched, note.as_slice(), console),
            Err(problem) => printer.write_failure(entry, problem, console),
        }
    })?;
    edits.iter().filter_map(edit::Edit::doubt).try_for_each(|note| console.report_note(note))
}
