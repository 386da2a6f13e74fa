//! One input, and where it came from.

use crate::problem::Problem;
use crate::show::visible;

/// The file name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// One argument, or one line of a list.
pub struct Entry<'a> {
    /// `None` for an argument.
    pub file: Option<&'a str>,
    /// The number of the line or argument, from 1.
    pub line: u64,
    /// Whether this is the only input, so that a message need not say which.
    pub is_alone: bool,
    /// The text, or why there is none.
    pub text: Result<&'a str, Box<Problem>>,
}

impl Entry<'_> {
    /// `file:line`, safe to show.
    pub fn place(&self) -> String {
        let source = match self.file {
            None => "<arguments>",
            Some(STANDARD_INPUT) => "<stdin>",
            Some(name) => name,
        };
        format!("{}:{}", visible(source), self.line)
    }
}
