//! The first rows of a table, as one delimiter cuts them.

use csv::ByteRecord;

use super::rows::Rows;

const MOST_ROWS: usize = 200;

pub struct Sample {
    pub delimiter: u8,
    /// The rows that are not blank.
    pub rows: Vec<SampleRow>,
}

pub struct SampleRow {
    pub line: u64,
    /// The cells, without the white space around them.
    pub cells: Vec<String>,
    pub raw_cells: ByteRecord,
    /// The row as it was written.
    pub text: Vec<u8>,
}

impl Sample {
    pub fn new(start: &[u8], delimiter: u8, has_quotes: bool) -> Self {
        let (mut reader, mut rows) =
            (Rows::new(start, delimiter, has_quotes, usize::MAX), Vec::new());
        // An error is reported when the table is read. The rows before it will do here.
        while rows.len() < MOST_ROWS
            && let Ok(Some(row)) = reader.next()
        {
            let cells = row.cells.iter().map(|cell| String::from_utf8_lossy(cell).trim().into());
            let row = SampleRow {
                line: row.line,
                cells: cells.collect(),
                raw_cells: row.cells.clone(),
                text: row.text.into(),
            };
            rows.extend((row.filled_cells() > 0).then_some(row));
        }
        Self { delimiter, rows }
    }

    /// The commonest number of cells among the rows that have at least `least`, and how many have it.
    pub fn usual_width(&self, least: usize) -> (usize, usize) {
        let widths = || self.rows.iter().map(|row| row.cells.len()).filter(|&width| width >= least);
        let counted =
            widths().map(|width| (width, widths().filter(|&other| other == width).count()));
        counted.max_by_key(|&(width, count)| (count, width)).unwrap_or((0, 0))
    }

    /// The rows that have text on both sides of a delimiter.
    pub fn divided_rows(&self) -> impl Iterator<Item = &SampleRow> {
        self.rows.iter().filter(|row| row.filled_cells() > 1)
    }

    /// Whether this sample's delimiter only lines up columns that `other` divides, as tabs do if
    /// each has a comma beside it. That must be so in most rows, and in the first row that is as
    /// wide as the table.
    pub fn is_padding_for(&self, other: char) -> bool {
        let is_padded = |row: &&SampleRow| {
            let cells: Vec<_> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
            cells.windows(2).all(|pair| pair[0].ends_with(other) || pair[1].starts_with(other))
        };
        let width = self.usual_width(2).0;
        self.divided_rows().find(|row| row.cells.len() >= width).as_ref().is_some_and(is_padded)
            && 2 * self.divided_rows().filter(is_padded).count() > self.divided_rows().count()
    }
}

impl SampleRow {
    pub fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether any cell starts with a whole URL, which no heading does.
    pub fn has_a_url(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.split_whitespace().next().is_some_and(|word| word.contains("://")))
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The columns with this heading: those in the same letter case, or else those in any.
    pub fn columns_named(&self, name: &str) -> Vec<usize> {
        let find = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..self.cells.len()).filter(|&index| matches(&self.cells[index])).collect()
        };
        let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
        let exact = find(&|cell| cell == name);
        if exact.is_empty() { find(&|cell| words(cell) == words(name)) } else { exact }
    }

    /// Whether the cell looks like a link, and so is no title or heading. It does if its first word
    /// has `://`, or if it is one word with a `/`, `.`, `:`, `?` or `#`, such as `example.com`.
    pub fn has_link_at(&self, index: usize) -> bool {
        let cell = self.cell(index);
        let first_word = cell.split_whitespace().next().unwrap_or_default();
        first_word.contains("://")
            || (first_word == cell
                && cell.trim_end_matches(':').contains(['/', '.', ':', '?', '#']))
    }
}
