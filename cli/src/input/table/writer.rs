//! Writes a table back in its own form, with cells added to each row.

use super::layout::{Layout, NO_DELIMITER};
use super::rows::Row;

pub struct TableWriter {
    delimiter: u8,
    line_break: &'static [u8],
    width: usize,
    is_one_column: bool,
}

impl TableWriter {
    /// `start` is the start of the table, whose first line break is used for all rows.
    pub(super) fn new(layout: &Layout, start: &[u8]) -> Self {
        let line_break: &[u8] = match memchr::memchr2(b'\r', b'\n', start).map(|at| &start[at..]) {
            Some([b'\r', b'\n', ..]) => b"\r\n",
            Some([b'\r', ..]) => b"\r",
            _ => b"\n",
        };
        let is_one_column = layout.delimiter == NO_DELIMITER;
        let delimiter = if is_one_column { b',' } else { layout.delimiter };
        Self { delimiter, line_break, width: layout.width, is_one_column }
    }

    pub(super) fn write_empty_lines(&self, row: &Row<'_>, out: &mut Vec<u8>) {
        (0..row.empty_lines_before).for_each(|_| out.extend_from_slice(self.line_break));
    }

    pub(super) fn write_unchanged(&self, row: &Row<'_>, out: &mut Vec<u8>) {
        out.extend_from_slice(row.text);
        out.extend_from_slice(self.line_break);
    }

    /// The `added` cells are in the same columns for every row. So a short row is filled up, and the
    /// cells that a row has too many come after them.
    pub fn write(&self, row: &Row<'_>, added: &[impl AsRef<str>], out: &mut Vec<u8>) {
        if row.cells.len() <= self.width && !self.is_one_column {
            out.extend_from_slice(row.text);
            out.extend((row.cells.len()..=self.width).map(|_| self.delimiter));
        } else {
            row.cells.iter().take(self.width).for_each(|cell| self.write_cell(cell, out));
        }
        for cell in added.iter().map(AsRef::as_ref) {
            // A spreadsheet would run such a cell as a formula. After an apostrophe it is text.
            let is_formula =
                cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            self.write_cell([if is_formula { "'" } else { "" }, cell].concat().as_bytes(), out);
        }
        row.cells.iter().skip(self.width).for_each(|cell| self.write_cell(cell, out));
        out.pop();
        out.extend_from_slice(self.line_break);
    }

    /// Writes a cell and a delimiter. Any common delimiter in it is quoted, because a spreadsheet
    /// that is set up for another would otherwise start a new cell there, which could be a formula.
    fn write_cell(&self, cell: &[u8], out: &mut Vec<u8>) {
        if cell.iter().any(|&byte| byte == self.delimiter || b",;\t\"\r\n".contains(&byte)) {
            out.push(b'"');
            out.extend(cell.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]));
            out.push(b'"');
        } else {
            out.extend_from_slice(cell);
        }
        out.push(self.delimiter);
    }
}
