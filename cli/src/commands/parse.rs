//! `whurl` with no command: parses, edits and prints.

use std::io::{self, Write};

use whurl::pattern::UrlPatternSet;
use whurl::{Url, percent};

use super::shared::{Format, for_each_url, report_failure};
use crate::arguments::ParseArguments;
use crate::component::Component;
use crate::console::Console;
use crate::input::Entry;
use crate::patterns::{self, Matched};
use crate::problem::Problem;
use crate::show::is_terminal_control;
use crate::show::style::{BOLD, DIM};
use crate::{diagnose, edit, hint, json, report};

pub fn run(arguments: &ParseArguments, console: &mut Console) -> io::Result<()> {
    let format = if arguments.json { Format::Json } else { Format::Text };
    // A base that is not valid is reported below, and then no pattern is used.
    let base = arguments.input.base.as_deref().map(Url::parse).transpose();
    let patterns = match base.map(|base| patterns::compile(&arguments.patterns, base.as_ref())) {
        Ok(Err((text, problem))) => return report::option_problem(text, &problem, console),
        Ok(Ok(patterns)) => patterns,
        Err(_) => UrlPatternSet::new(),
    };
    let mut printer = Printer { arguments, has_printed: false };
    for_each_url(&arguments.input, console, |entry, base, console| {
        let fail = |problem, console| report_failure(entry, problem, format, console);
        let text = match &entry.text {
            Ok(text) => *text,
            Err(problem) => return fail(Problem::clone(problem), console),
        };
        let Ok(url) = Url::options().base_url(base).parse_borrowed(text) else {
            let mut problem = diagnose::parse_failure(text, base);
            problem.hint = hint::for_misspelt_command(entry).or(problem.hint);
            return fail(problem, console);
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
        if arguments.edits.in_order.is_empty() {
            return printer.write_url(entry, &url, matched, note.as_slice(), &mut console.out);
        }
        match edit::apply_all(&arguments.edits.in_order, url.clone().into_owned()) {
            Ok(url) => printer.write_url(entry, &url, matched, note.as_slice(), &mut console.out),
            Err(problem) => fail(problem, console),
        }
    })
}

struct Printer<'a> {
    arguments: &'a ParseArguments,
    has_printed: bool,
}

impl Printer<'_> {
    fn write_url(
        &mut self,
        entry: &Entry<'_>,
        url: &Url<impl AsRef<str>>,
        matched: Option<&Matched<'_>>,
        notes: &[Problem],
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match self.arguments {
            ParseArguments { json: true, .. } => {
                json::write(out, entry, Some(json::Attributes(url, matched)), notes)
            }
            ParseArguments { get_query: Some(key), .. } => {
                write_decoded(&url.query_value(key).unwrap_or_default(), out)
            }
            ParseArguments { get, .. } if !get.is_empty() => {
                for (index, component) in get.iter().enumerate() {
                    out.extend_from_slice(component.of(url).as_bytes());
                    out.push(if index + 1 < get.len() { b'\t' } else { b'\n' });
                }
                Ok(())
            }
            _ => {
                if std::mem::replace(&mut self.has_printed, true) {
                    writeln!(out)?;
                }
                write_table(url, out)
            }
        }
    }
}

/// Writes a row for each component that is not empty.
fn write_table(url: &Url<impl AsRef<str>>, out: &mut Vec<u8>) -> io::Result<()> {
    for (name, component) in Component::ATTRIBUTES {
        let style = if component == Component::Href { BOLD } else { anstyle::Style::new() };
        let value = component.of(url);
        if !value.is_empty() {
            writeln!(out, "{DIM}{name:<9}{DIM:#} {style}{value}{style:#}")?;
        }
    }
    Ok(())
}

/// Writes a decoded query value. Control characters are percent-encoded again, so that the value
/// stays on one line and cannot control a terminal.
fn write_decoded(value: &str, out: &mut Vec<u8>) -> io::Result<()> {
    for c in value.chars() {
        if is_terminal_control(c) {
            write!(out, "{}", percent::encode(&c.to_string(), percent::C0_CONTROL))?;
        } else {
            write!(out, "{c}")?;
        }
    }
    writeln!(out)
}
