//! The JSON Lines output. People store it, so a key is never removed, renamed or given another
//! meaning. `docs/cli.md` describes it.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::component::Component;
use crate::input::Entry;
use crate::patterns::Matched;
use crate::problem::{Problem, Stage};
use crate::show::is_terminal_control;
use crate::subject::Subject;

#[derive(serde::Serialize)]
struct Record<'a, T> {
    file: Option<&'a str>,
    line: u64,
    ok: bool,
    #[serde(flatten)]
    result: Option<T>,
    problems: Vec<ProblemRecord<'a>>,
}

#[derive(serde::Serialize)]
struct ProblemRecord<'a> {
    severity: &'a str,
    stage: Stage,
    name: &'a str,
    message: &'a str,
    hint: Option<&'a str>,
    column: Option<usize>,
    offset: Option<usize>,
    length: Option<usize>,
    suggestion: Option<&'a str>,
}

/// A URL as the attributes of JavaScript's `URL`, and what `--match` found in it.
pub struct Attributes<'a, S>(pub &'a S, pub Option<&'a Matched<'a>>);

impl<S: Subject> Serialize for Attributes<'_, S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (name, component) in Component::ATTRIBUTES {
            map.serialize_entry(name, &self.0.get(component))?;
        }
        map.serialize_entry("searchParams", &self.0.pairs().collect::<Vec<_>>())?;
        for (name, component) in [("site", Component::Site), ("scope", Component::Scope)] {
            map.serialize_entry(
                name,
                &Some(self.0.get(component)).filter(|text| !text.is_empty()),
            )?;
        }
        if let Some(matched) = self.1 {
            map.serialize_entry("pattern", &(matched.index + 1))?;
            map.serialize_entry("groups", &matched.groups())?;
        }
        map.end()
    }
}

/// The two forms of a domain.
#[derive(serde::Serialize)]
pub struct Domain<'a> {
    pub ascii: &'a str,
    pub unicode: &'a str,
}

/// A result that adds no keys to its record, as for `check`, which only finds problems.
#[derive(serde::Serialize)]
pub struct NoFields {}

/// Writes the record of one entry. The record says `ok` if there is a `result`.
pub fn write(
    out: &mut Vec<u8>,
    entry: &Entry<'_>,
    result: Option<impl Serialize>,
    problems: &[Problem],
) -> io::Result<()> {
    let text = entry.text.as_deref().unwrap_or_default();
    let problems = problems.iter().map(|problem| ProblemRecord {
        severity: problem.severity.name(),
        stage: problem.stage,
        name: problem.name,
        message: &problem.message,
        hint: problem.hint.as_deref(),
        column: problem.column(text),
        offset: problem.range.as_ref().map(|range| range.start),
        length: problem.range.as_ref().map(|range| range.len()),
        suggestion: problem.suggestion.as_deref(),
    });
    let Entry { file, line, .. } = *entry;
    let record = Record { file, line, ok: result.is_some(), result, problems: problems.collect() };
    record.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, EscapeControls))?;
    writeln!(out)
}

/// Escapes every character that a terminal may obey. JSON itself escapes only the C0 controls.
struct EscapeControls;

impl serde_json::ser::Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| {
            if is_terminal_control(c) {
                write!(out, "\\u{:04x}", u32::from(c))
            } else {
                write!(out, "{c}")
            }
        })
    }
}
