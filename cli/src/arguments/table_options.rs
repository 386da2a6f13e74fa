//! The options that say how to read a table.

use std::fmt;

use clap::Args;

use crate::show::MaskedText;

#[derive(Args)]
#[command(next_help_heading = "Tables")]
pub struct TableOptions {
    /// Read each list as CSV or TSV, and take this column: its heading, or its number from 1
    ///
    /// With a number, a row above the first link is taken for the header and skipped. A note says
    /// so, unless its heading ends in a word such as `url` or `link`.
    ///
    /// A URL that contains the delimiter and has no quotes is cut in two. The only sign of that is
    /// an extra cell, so a row with more cells than the header is an error. With no header, so is a
    /// row with more cells than most. If the extra cells are empty and other rows vary in length
    /// too, there is only a note.
    ///
    /// In a table with no header, a row that is shorter than most may show that the others were
    /// cut. If their URLs could have been, such a row stops the command when it is among the first
    /// 200, and is an error when it comes later. If every row has the right number of cells, a cut
    /// cannot be detected.
    #[arg(long, value_name = "NAME|N", value_parser = Column::parse, conflicts_with = "inputs")]
    pub column: Option<Column>,
    /// The character between cells, or `tab`, where the file leaves it in doubt
    ///
    /// If each delimiter has a tab beside it to line up the columns, the tabs are ignored. A table
    /// of that kind with no header needs this option.
    #[arg(long, value_name = "CHARACTER", value_parser = parse_delimiter, requires = "column")]
    pub delimiter: Option<u8>,
    /// The line that has the headings, or 0 for none, where the file leaves it in doubt
    #[arg(long, value_name = "LINE", requires = "column")]
    pub header: Option<u64>,
    /// Read quotes as plain text, for a file whose writer never quotes a cell, and write none
    ///
    /// Without this option, a stray quote that would join several rows stops the command.
    ///
    /// With it, --write-table cannot quote a cell. So a row fails if its result contains the
    /// delimiter or a line break, and in a heading or a message those become spaces. A table of one
    /// column is written with tabs between its cells.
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
