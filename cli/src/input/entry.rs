//! One input, and where it came from.

use super::table::{Row, TableWriter};
use crate::problem::Problem;
use crate::show::escape_invisible;

/// The file name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// What messages call the file that the user named so.
pub fn source_name(file: &str) -> &str {
    if file == STANDARD_INPUT { "<stdin>" } else { file }
}

/// One argument, one line of a list, or one cell of a table.
#[derive(Clone)]
pub struct Entry<'a> {
    /// The list's name as the user gave it, or `None` for an argument.
    pub file: Option<&'a str>,
    /// The number of the line or argument, from 1.
    pub line: u64,
    /// Whether this is the only input, so that a message need not give its location.
    pub is_only_input: bool,
    /// The text, or why there is none.
    pub text: Result<&'a str, Box<Problem>>,
    /// The cell of `--base-column` in the same row, unless it is empty.
    pub base: Option<&'a str>,
    /// With `--write-table`, the row that the results are to be added to.
    pub row_to_write: Option<(&'a TableWriter, &'a Row<'a>)>,
}

impl<'a> Entry<'a> {
    pub(super) fn in_file(name: &'a str, line: u64, text: Result<&'a str, Box<Problem>>) -> Self {
        Self { file: Some(name), line, is_only_input: false, text, base: None, row_to_write: None }
    }

    /// The entry's location as `file:line`, escaped for a terminal.
    pub fn file_and_line(&self) -> String {
        let source = self.file.map_or("<arguments>", source_name);
        format!("{}:{}", escape_invisible(source), self.line)
    }
}
