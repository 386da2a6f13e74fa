//! A URL with a label under each of its components.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use whurl::{Position, Url};

use super::masked::{MASK, MaskedText};
use super::style::DIM;
use super::text::keep_start;

const INDENT: usize = 2;

const COMPONENTS: [(&str, AnsiColor, Range<Position>); 8] = [
    ("scheme", AnsiColor::Magenta, Position::BeforeScheme..Position::AfterScheme),
    ("username", AnsiColor::Yellow, Position::BeforeUsername..Position::AfterUsername),
    ("password", AnsiColor::Red, Position::BeforePassword..Position::AfterPassword),
    ("host", AnsiColor::Green, Position::BeforeHost..Position::AfterHost),
    ("port", AnsiColor::Cyan, Position::BeforePort..Position::AfterPort),
    ("path", AnsiColor::Blue, Position::BeforePath..Position::AfterPath),
    ("query", AnsiColor::Yellow, Position::BeforeQuery..Position::AfterQuery),
    ("fragment", AnsiColor::Magenta, Position::BeforeFragment..Position::AfterFragment),
];

/// A component that is not empty.
struct Part<'a> {
    label: &'static str,
    style: Style,
    /// The text between the previous part and this one, such as `://`.
    delimiter: &'a str,
    text: String,
    column: usize,
    /// How many rows the label is moved down, so that it does not run into the labels on its right.
    depth: usize,
}

/// Draws `url` within `width`, taking its text from `masked`. A component that is shortened to fit
/// is repeated in full below the diagram.
pub fn write(
    out: &mut impl Write,
    url: &Url,
    masked: &MaskedText<'_>,
    width: usize,
) -> io::Result<()> {
    let (mut parts, ending) = split_into_parts(url, masked);
    let cut =
        shorten_to_fit(&mut parts, width.saturating_sub(INDENT + ending.len() + "fragment".len()));
    lay_out(&mut parts);

    write!(out, "{:INDENT$}", "")?;
    for Part { style, delimiter, text, .. } in &parts {
        write!(out, "{DIM}{delimiter}{DIM:#}{style}{text}{style:#}")?;
    }
    writeln!(out, "{DIM}{ending}{DIM:#}")?;
    write_row(out, &parts, |part| Some(format!("┬{}", "─".repeat(part.text.width() - 1))))?;
    for depth in 0..=parts.iter().map(|part| part.depth).max().unwrap_or(0) {
        write_row(out, &parts, |part| match part.depth.checked_sub(depth)? {
            0 => Some(part.label.into()),
            _ => Some("│".into()),
        })?;
    }

    if !cut.is_empty() {
        writeln!(out)?;
    }
    for (index, text) in cut {
        let Part { label, style, .. } = parts[index];
        writeln!(out, "{:INDENT$}{style}{label:<9}{style:#} {text}", "")?;
    }
    Ok(())
}

/// The parts of `url`, and the delimiters after the last part, such as the `?` of an empty query.
fn split_into_parts<'a>(url: &'a Url, masked: &MaskedText<'_>) -> (Vec<Part<'a>>, &'a str) {
    let (mut parts, mut end) = (Vec::new(), 0);
    for (label, color, positions) in COMPONENTS {
        let range = url[..positions.start].len()..url[..positions.end].len();
        if range.is_empty() {
            continue;
        }
        let delimiter = &url.as_str()[end..range.start];
        end = range.end;
        let text = if label == "password" { MASK.into() } else { masked.slice(range) };
        parts.push(Part { label, style: color.on_default(), delimiter, text, column: 0, depth: 0 });
    }
    (parts, &url.as_str()[end..])
}

/// Shortens the longest parts until all fit into `room`, and gives their indices and full texts.
fn shorten_to_fit(parts: &mut [Part<'_>], room: usize) -> Vec<(usize, String)> {
    let total = |limit: usize| -> usize {
        parts.iter().map(|part| part.delimiter.len() + part.text.len().min(limit)).sum()
    };
    let limit = (3..room).rev().find(|&limit| total(limit) <= room).unwrap_or(3);
    let too_long = parts.iter_mut().enumerate().filter(|(_, part)| part.text.len() > limit);
    too_long
        .map(|(index, part)| {
            let short = keep_start(&part.text, limit);
            (index, std::mem::replace(&mut part.text, short))
        })
        .collect()
}

/// Sets the column of each part, and the depth of its label.
fn lay_out(parts: &mut [Part<'_>]) {
    let mut column = INDENT;
    for part in parts.iter_mut() {
        part.column = column + part.delimiter.len();
        column = part.column + part.text.width();
    }
    for index in (0..parts.len()).rev() {
        let end = parts[index].column + parts[index].label.len();
        let in_the_way = parts[index + 1..].iter().filter(|other| other.column <= end);
        parts[index].depth = in_the_way.map(|other| other.depth + 1).max().unwrap_or(0);
    }
}

fn write_row(
    out: &mut impl Write,
    parts: &[Part<'_>],
    cell: impl Fn(&Part<'_>) -> Option<String>,
) -> io::Result<()> {
    let mut column = 0;
    for (part, text) in parts.iter().filter_map(|part| Some((part, cell(part)?))) {
        let (gap, style) = (part.column - column, part.style);
        write!(out, "{:gap$}{style}{text}{style:#}", "")?;
        column = part.column + text.width();
    }
    writeln!(out)
}
