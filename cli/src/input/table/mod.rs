//! Streams one column of a CSV or TSV file.

mod layout;
mod lengths;
mod rows;
mod sample;
mod writer;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use layout::Layout;
use lengths::RowLengths;
pub use rows::Row;
use rows::Rows;
pub use writer::TableWriter;

use super::entry::{Entry, source_name};
use super::source::{CHUNK_SIZE, Failure, Source};
use super::text::is_blank_cell;
use super::{Request, text};
use crate::arguments::Column;
use crate::console::Console;
use crate::problem::{Problem, Stage};
use crate::show::MaskedText;

/// How much of a table is read to work out its layout.
const START_SIZE: usize = 4 * CHUNK_SIZE;

/// Calls `visit` with the cell in `column` of each row of data. If the table is to be written back,
/// this writes the other rows, and leaves those of data to `visit`.
pub fn read(
    source: Source,
    name: &str,
    column: &Column,
    request: &Request<'_>,
    console: &mut Console,
    visit: &mut impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    // Only UTF-16 is converted, so that cells in a legacy encoding are written back as they were.
    let mut reader =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source.reader);
    let mut start = Vec::new();
    reader.by_ref().take(START_SIZE as u64).read_to_end(&mut start).map_err(Failure::Reading)?;
    if start.trim_ascii().is_empty() {
        return Ok(());
    }
    // A row that is only partly in `start` would seem to have too few cells.
    let last_break = memchr::memrchr2(b'\r', b'\n', &start).filter(|_| start.len() == START_SIZE);
    let whole_rows = &start[..last_break.unwrap_or(start.len())];
    let layout = Layout::of(whole_rows, &request.lists.table, column, request.base_column)
        .map_err(Failure::bad_content)?;
    let mut lengths = RowLengths::new(&layout, whole_rows).map_err(Failure::bad_content)?;
    let shown_name = MaskedText::new(source_name(name));
    if layout.is_header_a_guess {
        let line = layout.header_line;
        let note = format!(
            "line {line} of {shown_name} is taken for its header; --header 0 reads it as data"
        );
        console.report_note(note).map_err(Failure::Writing)?;
    }
    let writer = request.added_columns.map(|_| TableWriter::new(&layout, &start));
    let is_first_file = request.lists.files.first().is_none_or(|first| first.as_os_str() == name);
    if writer.is_some() && source.has_byte_order_mark && is_first_file {
        // Without the mark, a spreadsheet would not read the table as UTF-8.
        console.out.extend_from_slice(text::BYTE_ORDER_MARK.as_bytes());
    }

    let max_length = request.lists.max_length;
    let mut rows =
        Rows::new(start.as_slice().chain(reader), layout.delimiter, layout.has_quotes, max_length);
    let mut header = None;
    while let Some(row) = rows.next().map_err(Failure::Reading)? {
        writer.iter().for_each(|writer| writer.write_empty_lines(&row, &mut console.out));
        // Joining tables, as `cat` does, leaves the header of each among the rows.
        let text = row.text.strip_prefix(text::BYTE_ORDER_MARK.as_bytes()).unwrap_or(row.text);
        if row.line == layout.header_line || header.as_deref() == Some(text) {
            header = Some(text.to_vec());
            if let Some((writer, names)) = writer.as_ref().zip(request.added_columns) {
                writer.write(&row, &unused_headings(names, &row), &mut console.out);
            }
        } else if row.line < layout.header_line || row.cells.iter().all(is_blank_cell) {
            writer.iter().for_each(|writer| writer.write_unchanged(&row, &mut console.out));
        } else {
            let cells = lengths.check(&row).and_then(|()| cells_of(&row, &layout, max_length));
            let (text, base) = match cells {
                Ok((text, base)) => (Ok(text), base),
                Err(problem) => (Err(problem), None),
            };
            let row_to_write = writer.as_ref().map(|writer| (writer, &row));
            let entry = Entry { base, row_to_write, ..Entry::in_file(name, row.line, text) };
            visit(&entry, console).map_err(Failure::Writing)?;
        }
        console.flush_if_full().map_err(Failure::Writing)?;
        if row.line % 4096 == 0 && !source.is_terminal {
            console.reveal_progress_if_slow();
        }
    }
    if let Some(note) = lengths.note() {
        console.report_note(format_args!("in {shown_name}, {note}")).map_err(Failure::Writing)?;
    }
    Ok(())
}

/// The row's URL, and its base if it has one.
fn cells_of<'a>(
    row: &Row<'a>,
    layout: &Layout,
    max_length: usize,
) -> Result<(&'a str, Option<&'a str>), Box<Problem>> {
    let text_at = |index| {
        let cell = row.cells.get(index).filter(|cell| !is_blank_cell(cell));
        cell.map(|cell| text::of_cell(cell, max_length)).transpose()
    };
    let Some(text) = text_at(layout.column)? else {
        let message = format!("this row has nothing in column {}", layout.column + 1);
        return Err(Problem::error(Stage::Input, "empty-cell", message).into());
    };
    Ok((text, layout.base_column.map(text_at).transpose()?.flatten()))
}

/// The headings for the added columns. If the table already has a column `href`, the new one is
/// `whurl_href`, so that `--column` can still tell them apart.
fn unused_headings(names: &[String], header: &Row<'_>) -> Vec<String> {
    let is_used = |name: &str| {
        header.cells.iter().any(|cell| cell.trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
    };
    let unused = |name: &String| {
        let mut name = name.clone();
        while is_used(&name) {
            name.insert_str(0, "whurl_");
        }
        name
    };
    names.iter().map(unused).collect()
}
