//! One input, and where it came from.

use crate::problem::Problem;
use crate::show::escape_invisible;

/// The file name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// One argument, or one line of a list.
pub struct Entry<'a> {
    /// The list's name as the user gave it, or `None` for an argument.
    pub file: Option<&'a str>,
    /// The number of the line or argument, from 1.
    pub line: u64,
    /// Whether this is the only input, so that a message need not give its location.
    pub is_only_input: bool,
    /// The text, or why there is none.
    pub text: Result<&'a str, Box<Problem>>,
}

impl Entry<'_> {
    /// The entry's location as `file:line`, escaped for a terminal.
    pub fn file_and_line(&self) -> String {
        let source = match self.file {
            None => "<arguments>",
            Some(STANDARD_INPUT) => "<stdin>",
            Some(name) => name,
        };
        format!("{}:{}", escape_invisible(source), self.line)
    }
}
