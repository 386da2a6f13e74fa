//! Writes a table back in its own form, with cells added to each row.

use super::layout::{Layout, NO_DELIMITER};
use super::rows::{Row, Rows, is_line_break};

pub struct TableWriter {
    delimiter: u8,
    has_quotes: bool,
    line_break: &'static [u8],
    width: usize,
    is_one_column: bool,
}

impl TableWriter {
    /// `start` is the start of the table. The line break after its first row is used for all rows.
    pub(super) fn new(layout: &Layout, start: &[u8]) -> Self {
        let has_quotes = layout.has_quotes;
        let empty_lines = start.iter().take_while(is_line_break).count();
        let mut rows = Rows::new(start, layout.delimiter, has_quotes, usize::MAX);
        let first_row = rows.next().ok().flatten().map_or(0, |row| row.text.len());
        let line_break: &[u8] = match start.get(empty_lines + first_row..) {
            Some([b'\r', b'\n', ..]) => b"\r\n",
            Some([b'\r', ..]) => b"\r",
            _ => b"\n",
        };
        let is_one_column = layout.delimiter == NO_DELIMITER;
        let delimiter = match (is_one_column, has_quotes) {
            (false, _) => layout.delimiter,
            (true, true) => b',',
            // A URL has no tab, so between tabs it needs no quotes.
            (true, false) => b'\t',
        };
        Self { delimiter, has_quotes, line_break, width: layout.width, is_one_column }
    }

    pub(super) fn write_empty_lines(&self, row: &Row<'_>, out: &mut Vec<u8>) {
        (0..row.empty_lines_before).for_each(|_| out.extend_from_slice(self.line_break));
    }

    pub(super) fn write_unchanged(&self, row: &Row<'_>, out: &mut Vec<u8>) {
        out.extend_from_slice(row.text);
        out.extend_from_slice(self.line_break);
    }

    /// Whether each of the `values` can be one cell. Without quotes, some text cannot.
    pub fn can_write(&self, mut values: impl Iterator<Item = impl AsRef<str>>) -> bool {
        self.has_quotes || values.all(|value| !value.as_ref().contains(self.cell_ends()))
    }

    /// Writes `row` with the `added` cells after it. They must be in the same columns in every row,
    /// so a short row gets empty cells before them, and the extra cells of a long row go after
    /// them.
    ///
    /// With `--no-quotes`, a cell cannot contain the delimiter or a line break, so each becomes a
    /// space. That happens only to a heading or a message, since the caller checks results with
    /// [`can_write`](Self::can_write).
    pub fn write(&self, row: &Row<'_>, added: &[impl AsRef<str>], out: &mut Vec<u8>) {
        let mut cells: Vec<_> = row.cells.iter().collect();
        if self.is_one_column && !self.has_quotes {
            cells = row.text.split(|&byte| byte == self.delimiter).collect();
        }
        if cells.len() <= self.width && !self.is_one_column {
            out.extend_from_slice(row.text);
            out.extend((cells.len()..=self.width).map(|_| self.delimiter));
        } else {
            cells.iter().take(self.width).for_each(|cell| self.write_cell(cell, out));
        }
        added.iter().for_each(|cell| self.write_added_cell(cell.as_ref(), out));
        cells.iter().skip(self.width).for_each(|cell| self.write_cell(cell, out));
        out.pop();
        out.extend_from_slice(self.line_break);
    }

    fn cell_ends(&self) -> [char; 3] {
        [self.delimiter.into(), '\r', '\n']
    }

    fn write_added_cell(&self, cell: &str, out: &mut Vec<u8>) {
        let cell = if self.has_quotes { cell } else { &cell.replace(self.cell_ends(), " ") };
        // To a spreadsheet, an apostrophe at the start of a cell marks text.
        let cell = if is_formula(cell) { &["'", cell].concat() } else { cell };
        self.write_cell(cell.as_bytes(), out);
    }

    /// A cell with any common delimiter gets quotes, for a reader that splits at all of them.
    fn quotes(&self, cell: &[u8]) -> bool {
        let needs_quotes = |&byte: &u8| byte == self.delimiter || b",;\t|\"\r\n".contains(&byte);
        self.has_quotes && cell.iter().any(needs_quotes)
    }

    /// Writes a cell and a delimiter.
    fn write_cell(&self, cell: &[u8], out: &mut Vec<u8>) {
        if self.quotes(cell) {
            out.push(b'"');
            out.extend(cell.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]));
            out.push(b'"');
        } else {
            out.extend_from_slice(cell);
        }
        out.push(self.delimiter);
    }
}

/// Whether a spreadsheet would run `cell`. It reads `-33.86` as a number, but `-inf` as a formula.
fn is_formula(cell: &str) -> bool {
    let is_number = cell.ends_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok();
    let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_number
}
