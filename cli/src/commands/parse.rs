//! `whurl` with no command: parses, edits and prints.

use std::io::{self, Write};

use whurl::{Url, percent};

use super::shared::{Format, for_each_url, report_failure};
use crate::arguments::Parse;
use crate::component::Component;
use crate::console::Console;
use crate::input::Entry;
use crate::problem::Problem;
use crate::show::is_control;
use crate::show::style::{BOLD, DIM};
use crate::{diagnose, edit, hint, json, report};

pub fn run(arguments: &Parse, console: &mut Console) -> io::Result<()> {
    let format = if arguments.json { Format::Json } else { Format::Text };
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
        let note = diagnose::unmeant_scheme(&url, text);
        if let Some(note) = &note {
            report::entry_problem(entry, note, console)?;
        }
        if arguments.edits.in_order.is_empty() {
            return printer.url(entry, &url, note.as_slice(), &mut console.out);
        }
        match edit::apply_all(&arguments.edits.in_order, url.into_owned()) {
            Ok(url) => printer.url(entry, &url, note.as_slice(), &mut console.out),
            Err(problem) => fail(problem, console),
        }
    })
}

struct Printer<'a> {
    arguments: &'a Parse,
    has_printed: bool,
}

impl Printer<'_> {
    fn url(
        &mut self,
        entry: &Entry<'_>,
        url: &Url<impl AsRef<str>>,
        notes: &[Problem],
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match self.arguments {
            Parse { json: true, .. } => json::write(out, entry, Some(json::Attributes(url)), notes),
            Parse { get_query: Some(key), .. } => {
                write_decoded(&url.query_value(key).unwrap_or_default(), out)
            }
            Parse { get, .. } if !get.is_empty() => {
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

/// Leaves out the components that are empty.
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

/// Controls go back into their encoded form, so that a value is one line and only text.
fn write_decoded(value: &str, out: &mut Vec<u8>) -> io::Result<()> {
    for c in value.chars() {
        if is_control(c) {
            write!(out, "{}", percent::encode(&c.to_string(), percent::C0_CONTROL))?;
        } else {
            write!(out, "{c}")?;
        }
    }
    writeln!(out)
}
