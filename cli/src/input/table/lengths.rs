//! Detects a URL that was cut in two because it contains the delimiter and has no quotes, as
//! `https://a.example/?q=1,2` may in a CSV file. The only sign is that its row has a cell too many.

use csv::ByteRecord;

use super::layout::Layout;
use super::rows::Row;
use super::sample::Sample;
use crate::input::text::is_blank_cell;
use crate::problem::{Problem, Stage};

const ADVICE: &str = "put quotes around the URLs, or add a header that names every column";

pub struct RowLengths<'a> {
    layout: &'a Layout,
    /// In a table with no header, the first line that has the usual number of cells and whose URL
    /// may have been cut. If another row is shorter, most rows may have been cut, and the shorter
    /// one may have the true number. That is an error.
    cuttable_line: Option<u64>,
    /// Whether the shortest of the first rows has exactly as many cells as the table has columns.
    /// If not, the program that wrote the file drops or adds empty cells at the end of a row, so an
    /// extra empty cell is no proof of a cut.
    is_exact: bool,
    /// The first line that was accepted though it has an empty cell too many and may have been cut.
    doubtful_line: Option<u64>,
}

impl<'a> RowLengths<'a> {
    /// Fails if the rows in `start` leave it in doubt how long a row should be.
    pub fn new(layout: &'a Layout, start: &[u8]) -> Result<Self, String> {
        let sample = Sample::new(start, layout.delimiter, layout.has_quotes);
        let links = || {
            let rows = sample.rows.iter().filter(|row| row.line > layout.header_line);
            rows.filter(|row| row.has_link_at(layout.column))
        };
        let cuttable = links().filter(|_| !layout.has_headings).find(|row| {
            row.cells.len() == layout.width && may_be_cut(&row.raw_cells, &row.text, layout)
        });
        let shortest = links().min_by_key(|row| row.cells.len());
        let lengths = Self {
            layout,
            cuttable_line: cuttable.map(|row| row.line),
            is_exact: shortest.is_some_and(|row| row.cells.len() == layout.width),
            doubtful_line: None,
        };
        match shortest.and_then(|row| lengths.why_too_short(row.line, row.cells.len())) {
            Some(cause) => Err(format!("{cause}; {ADVICE}")),
            None => Ok(lengths),
        }
    }

    pub fn check(&mut self, row: &Row<'_>) -> Result<(), Box<Problem>> {
        let (count, width) = (row.cells.len(), self.layout.width);
        if let Some(cause) = self.why_too_short(row.line, count) {
            let problem = Problem::error(Stage::Input, "too-few-cells", cause);
            return Err(problem.with_hint(Some(ADVICE.into())).into());
        }
        if count <= width {
            return Ok(());
        }
        let may_be_cut = may_be_cut(row.cells, row.text, self.layout);
        if (may_be_cut && self.is_exact) || !row.cells.iter().skip(width).all(is_blank_cell) {
            let message = format!("this row has {count} cells, and the table has {width} columns");
            let hint = "put quotes around a cell that has the delimiter in it".into();
            let problem = Problem::error(Stage::Input, "too-many-cells", message);
            return Err(problem.with_hint(Some(hint)).into());
        }
        self.doubtful_line = self.doubtful_line.or(may_be_cut.then_some(row.line));
        Ok(())
    }

    pub fn note(&self) -> Option<String> {
        self.doubtful_line.map(|line| format!(
            "empty cells after the last column were ignored, first on line {line}; if a URL has the delimiter in it, it was cut there and needs quotes"
        ))
    }

    fn why_too_short(&self, line: u64, count: usize) -> Option<String> {
        let (longer_line, width) = (self.cuttable_line?, self.layout.width);
        let delimiter = char::from(self.layout.delimiter).escape_default();
        (count > self.layout.column && count < width).then(|| format!(
            "the rows differ in length, so a URL may have been cut at a `{delimiter}`: line {line} has {count} cells, and line {longer_line} has {width}"
        ))
    }
}

/// Whether the cell after the URL, or after its base, could be the rest of that URL. It cannot if
/// the URL is in quotes, if the cell starts with a space, or if all later cells are blank. `text`
/// is the row as it was written.
fn may_be_cut(cells: &ByteRecord, text: &[u8], layout: &Layout) -> bool {
    let may_go_on = |index: usize| {
        let is_whole = cells.iter().skip(index + 1).all(is_blank_cell)
            || cells[index + 1].first().is_some_and(u8::is_ascii_whitespace)
            || is_blank_cell(&cells[index])
            || (layout.has_quotes && is_quoted(&cells[index], text));
        !is_whole
    };
    layout.delimiter != b'\t'
        && (may_go_on(layout.column) || layout.base_column.is_some_and(may_go_on))
}

/// The `csv` crate does not say whether a cell had quotes, so this looks for them in the row's text.
fn is_quoted(cell: &[u8], text: &[u8]) -> bool {
    memchr::memmem::find(text, &[b"\"", cell, b"\""].concat()).is_some()
}
