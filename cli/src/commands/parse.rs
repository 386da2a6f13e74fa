//! `whurl` with no command: parses, edits and prints.

use std::io;

use whurl::Link;

use super::printer::Printer;
use super::shared::for_each_url;
use crate::arguments::ParseArguments;
use crate::console::Console;
use crate::diagnose::Reading;
use crate::input::Entry;
use crate::patterns::{Matched, Patterns};
use crate::problem::{Problem, Stage};
use crate::subject::Written;
use crate::{diagnose, edit, hint, report};

pub fn run(arguments: &ParseArguments, console: &mut Console) -> io::Result<()> {
    // A base that is not valid is reported below, and then no pattern is used.
    let reading = Reading { base: None, default_scheme: arguments.input.default_scheme.as_deref() };
    let base =
        arguments.input.base.as_deref().map(|text| reading.options().parse(text)).transpose();
    let (sources, target) = (&arguments.patterns, arguments.rewrite.as_deref());
    let patterns = match base {
        Ok(base) => Patterns::compile(sources, &arguments.exclude, target, base.as_ref(), console)?,
        Err(_) => Some(Patterns::default()),
    };
    let Some(patterns) = patterns else { return Ok(()) };
    let edits = &arguments.edits.in_order;

    let mut printer = Printer::new(&arguments.output);
    let added_columns = printer.added_columns();
    for_each_url(
        &arguments.input,
        added_columns.as_deref(),
        console,
        |entry, reading, console| {
            let text = match &entry.text {
                Ok(text) => *text,
                Err(problem) => {
                    return printer.write_failure(entry, Problem::clone(problem), console);
                }
            };
            if arguments.as_written {
                return write_link(
                    arguments,
                    &patterns,
                    &mut printer,
                    entry,
                    text,
                    reading,
                    console,
                );
            }
            let Ok(url) = reading.options().parse_borrowed(text) else {
                let mut problem = diagnose::parse_failure(text, reading);
                problem.hint = hint::for_misspelt_command(entry).or(problem.hint);
                return printer.write_failure(entry, problem, console);
            };
            let matched = Matched::first(&patterns, &url);
            if patterns.drops(&url, matched.as_ref()) {
                return Ok(());
            }
            let matched = matched.as_ref();
            let note = diagnose::unintended_scheme(&url, text, reading);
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
        },
    )?;
    edits.iter().filter_map(edit::Edit::doubt).try_for_each(|note| console.report_note(note))
}

fn write_link(
    arguments: &ParseArguments,
    patterns: &Patterns,
    printer: &mut Printer<'_>,
    entry: &Entry<'_>,
    text: &str,
    reading: Reading<'_>,
    console: &mut Console,
) -> io::Result<()> {
    let link = match Link::parse(text) {
        Ok(link) => link,
        Err(error) => {
            return printer.write_failure(
                entry,
                Problem::from_diagnosis(Stage::Url, &error.diagnosis()),
                console,
            );
        }
    };
    // A pattern is about the URL that a link leads to.
    let has_patterns = !(arguments.patterns.is_empty() && arguments.exclude.is_empty());
    let Ok(url) = has_patterns.then(|| reading.options().parse(text)).transpose() else {
        let problem = diagnose::parse_failure(text, reading);
        return printer.write_failure(
            entry,
            problem.with_hint(Some("to match a relative link, give --base URL".into())),
            console,
        );
    };
    let matched = url.as_ref().and_then(|url| Matched::first(patterns, url));
    if url.as_ref().is_some_and(|url| patterns.drops(url, matched.as_ref())) {
        return Ok(());
    }
    match edit::apply_all_to_link(&arguments.edits.in_order, link) {
        Ok(link) => printer.write_url(
            entry,
            &Written { link, base: reading.base },
            matched.as_ref(),
            &[],
            console,
        ),
        Err(problem) => printer.write_failure(entry, problem, console),
    }
}
