//! The options that say how to read a table.

use std::fmt;

use clap::Args;

use crate::show::MaskedText;

#[derive(Args)]
#[command(next_help_heading = "Tables")]
pub struct TableOptions {
    /// Read each list as CSV or TSV, and take this column: its heading, or its number from 1
    ///
    /// With a number, a row above the first link is the header. Unless its heading ends in a word such as
    /// `url` or `link`, a note says that the row was skipped.
    ///
    /// A delimiter cuts a URL that has no quotes, and only the length of its row can show that. A row with
    /// more cells than the header, or than most rows, is an error. If its extra cells are empty and other rows
    /// vary too, it gets a note. With no header, the command stops if some of the first 200 rows are shorter
    /// than most and a URL may have been cut; a later short row is an error. If all lengths fit, a cut cannot
    /// be seen.
    #[arg(long, value_name = "NAME|N", value_parser = Column::parse, conflicts_with = "inputs")]
    pub column: Option<Column>,
    /// The character between cells, or `tab`, where the file leaves it in doubt
    ///
    /// A tab beside each delimiter, as in columns that are lined up, is padding. With no header to show that,
    /// the table needs this option.
    #[arg(long, value_name = "CHARACTER", value_parser = parse_delimiter, requires = "column")]
    pub delimiter: Option<u8>,
    /// The line that has the headings, or 0 for none, where the file leaves it in doubt
    #[arg(long, value_name = "LINE", requires = "column")]
    pub header: Option<u64>,
    /// Read quotes as plain text, for a file whose writer never quotes a cell, and write none
    ///
    /// Without this, a stray quote that would join rows stops the command. With it, --write-table fails a row
    /// whose result has the delimiter or a line break in it, puts a space for those in a heading or a message,
    /// and gives tabs to a table of one column.
    #[arg(long, requires = "column")]
    pub no_quotes: bool,
}

#[derive(Clone)]
pub enum Column {
    Name(String),
    /// The number, counted from 0.
    Index(usize),
}

impl Column {
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        match text.trim() {
            "" => Err("it is empty"),
            text => match text.parse::<usize>() {
                Ok(number) => number.checked_sub(1).map(Self::Index).ok_or("the first column is 1"),
                Err(_) => Ok(Self::Name(text.into())),
            },
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "`{}`", MaskedText::new(name)),
            Self::Index(index) => write!(f, "{}", index + 1),
        }
    }
}

fn parse_delimiter(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        b"tab" | br"\t" => Ok(b'\t'),
        &[byte] if !b"\"\r\n".contains(&byte) => Ok(byte),
        _ => Err("it must be `tab`, or one ASCII character that is no quote or line break"),
    }
}
