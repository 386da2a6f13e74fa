//! Prints the result for each URL, in the form that the options ask for.

use std::io::{self, Write};

use super::shared::{Format, report_failure};
use crate::arguments::OutputOptions;
use crate::component::Component;
use crate::console::Console;
use crate::field::Field;
use crate::input::Entry;
use crate::json;
use crate::patterns::Matched;
use crate::problem::{Problem, Stage};
use crate::show::style::{BOLD, DIM};
use crate::subject::Subject;
use crate::unique::Seen;

pub struct Printer<'a> {
    options: &'a OutputOptions,
    seen: Option<Seen>,
    has_printed: bool,
}

impl<'a> Printer<'a> {
    pub fn new(options: &'a OutputOptions) -> Self {
        Self { options, seen: options.unique.is_some().then(Seen::default), has_printed: false }
    }

    /// The headings of the columns that `--write-table` adds, if it is given.
    pub fn added_columns(&self) -> Option<Vec<String>> {
        let names = self.options.fields.iter().map(Field::name).chain(["error".into()]);
        self.options.write_table.then(|| names.collect())
    }

    pub fn write_url(
        &mut self,
        entry: &Entry<'_>,
        url: &impl Subject,
        matched: Option<&Matched<'_>>,
        notes: &[Problem],
        console: &mut Console,
    ) -> io::Result<()> {
        let fields = &self.options.fields;
        let values = |separator| fields.iter().map(move |field| field.of(url, separator));
        if entry.row_to_write.is_some_and(|(writer, _)| !writer.can_write(values("\n"))) {
            let message = "a result has the delimiter or a line break in it and so needs quotes";
            let hint = "leave out --no-quotes, or --write-table".into();
            let problem = Problem::error(Stage::Input, "needs-quotes", message);
            return self.write_failure(entry, problem.with_hint(Some(hint)), console);
        }
        let out = &mut console.out;
        if let Some(seen) = &mut self.seen {
            let steps = self.options.unique.iter().flatten().next();
            let is_new = match steps.and_then(|steps| url.normalized_by(steps)) {
                Some(key) => is_new(seen, fields, &key),
                None => is_new(seen, fields, url),
            };
            if !is_new {
                return Ok(());
            }
        }
        if let Some((writer, row)) = entry.row_to_write {
            writer.write(row, &values("\n").chain(["".into()]).collect::<Vec<_>>(), out);
        } else if self.options.json {
            json::write(out, entry, Some(json::Attributes(url, matched)), notes)?;
        } else if fields.is_empty() {
            if std::mem::replace(&mut self.has_printed, true) {
                writeln!(out)?;
            }
            write_components(url, out)?;
        } else {
            for (index, value) in values("\t").enumerate() {
                out.extend_from_slice(value.as_bytes());
                out.push(if index + 1 < fields.len() { b'\t' } else { b'\n' });
            }
        }
        Ok(())
    }

    pub fn write_failure(
        &self,
        entry: &Entry<'_>,
        problem: Problem,
        console: &mut Console,
    ) -> io::Result<()> {
        if let Some((writer, row)) = entry.row_to_write {
            let mut cells = vec![""; self.options.fields.len()];
            cells.push(&problem.message);
            writer.write(row, &cells, &mut console.out);
        }
        let format = if self.options.json { Format::Json } else { Format::Text };
        report_failure(entry, problem, format, console)
    }
}

/// Remembers what `fields` would print for `url`, and says whether that is new.
fn is_new(seen: &mut Seen, fields: &[Field], url: &impl Subject) -> bool {
    match fields {
        [] => seen.insert(url.get(Component::Href)),
        _ => seen.insert(Vec::from_iter(fields.iter().map(|field| field.of(url, "\n")))),
    }
}

/// Writes a row for each component that is not empty.
fn write_components(url: &impl Subject, out: &mut Vec<u8>) -> io::Result<()> {
    for (name, component) in Component::ATTRIBUTES {
        let style = if component == Component::Href { BOLD } else { anstyle::Style::new() };
        let value = url.get(component);
        if !value.is_empty() {
            writeln!(out, "{DIM}{name:<9}{DIM:#} {style}{value}{style:#}")?;
        }
    }
    Ok(())
}
