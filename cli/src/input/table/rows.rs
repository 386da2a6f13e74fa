//! Cuts a table into rows with the `csv` crate, and keeps what that drops: the text of each row as
//! it was written, the empty lines, and line numbers for every kind of line break.

use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};

/// A marker that is appended to every table, to detect a quote that is never closed. The `csv`
/// crate accepts such a quote, and the marker then ends up inside a cell instead of in a row of its
/// own. It is Ctrl-Z, with which some DOS and Windows programs end a file anyway.
const END: &[u8] = b"\n\x1A";

const ADVICE: &str = "if quotes are plain text in this file, use --no-quotes";

pub struct Rows<R> {
    reader: Reader<Recorder<io::Chain<R, &'static [u8]>>>,
    cells: ByteRecord,
    delimiter: u8,
    /// The number of the line that is being read, from 1.
    line: u64,
    follows_cr: bool,
}

pub struct Row<'a> {
    pub cells: &'a ByteRecord,
    /// The row as it was written, without its line break.
    pub text: &'a [u8],
    pub line: u64,
    pub empty_lines_before: u64,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, delimiter: u8, has_quotes: bool, max_length: usize) -> Self {
        let recorder =
            Recorder { source: source.chain(END), kept: Vec::new(), used: 0, max_length };
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).quoting(has_quotes).has_headers(false).flexible(true);
        Self {
            reader: builder.from_reader(recorder),
            cells: ByteRecord::new(),
            delimiter,
            line: 1,
            follows_cr: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Row<'_>>> {
        let start = self.reader.position().byte();
        let outcome = self.reader.read_byte_record(&mut self.cells);
        let length = (self.reader.position().byte() - start) as usize;
        let text = self.reader.get_mut().take_recorded(length);

        let (breaks, rest) = text.split_at(text.iter().take_while(is_line_break).count());
        let empty_lines_before = count_breaks(breaks, self.follows_cr);
        let line = self.line + empty_lines_before;
        self.line = line + count_breaks(rest, false);
        self.follows_cr = rest.ends_with(b"\r");

        match outcome {
            Err(error) => Err(io::Error::other(format!("line {line}: {error}"))),
            Ok(_) if rest.ends_with(END) => Err(io::Error::other(format!(
                "line {line}: a quote is opened, and never closed; {ADVICE}"
            ))),
            Ok(has_row) if !has_row || rest == &END[1..] => Ok(None),
            Ok(_) => {
                let text =
                    &rest[..rest.len() - rest.iter().rev().take_while(is_line_break).count()];
                if self.line > line + 1 && has_text_after_quotes(text, self.delimiter) {
                    let cause =
                        "a quote is opened, and the next one is inside a cell of a later line";
                    return Err(io::Error::other(format!("line {line}: {cause}; {ADVICE}")));
                }
                Ok(Some(Row { cells: &self.cells, text, line, empty_lines_before }))
            }
        }
    }
}

pub fn is_line_break(byte: &&u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Whether a quoted cell goes on after its closing quote. The `csv` crate accepts that, but in a row
/// of several lines it means that a stray quote has joined rows.
fn has_text_after_quotes(row: &[u8], delimiter: u8) -> bool {
    let (mut is_quoted, mut follows_quotes, mut starts_cell) = (false, false, true);
    for &byte in row {
        if byte == b'"' && (is_quoted || follows_quotes || starts_cell) {
            (is_quoted, follows_quotes) = (!is_quoted, is_quoted);
        } else if std::mem::take(&mut follows_quotes) && byte != delimiter {
            return true;
        }
        starts_cell = byte == delimiter && !is_quoted;
    }
    false
}

/// Counts LF, CRLF and CR. If `follows_cr`, a first LF is the second half of a break before `text`.
fn count_breaks(text: &[u8], follows_cr: bool) -> u64 {
    let is_after_cr =
        |at: usize| at.checked_sub(1).map_or(follows_cr, |before| text[before] == b'\r');
    memchr::memchr2_iter(b'\r', b'\n', text)
        .filter(|&at| text[at] == b'\r' || !is_after_cr(at))
        .count() as u64
}

/// Keeps the bytes that were read until they are taken, and stops a row that grows without end.
struct Recorder<R> {
    source: R,
    kept: Vec<u8>,
    /// How many bytes of `kept` have been taken.
    used: usize,
    max_length: usize,
}

impl<R> Recorder<R> {
    fn take_recorded(&mut self, length: usize) -> &[u8] {
        self.used += length;
        &self.kept[self.used - length..self.used]
    }
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.kept.drain(..self.used);
        self.used = 0;
        // `--max-length` is meant for the URL, which is checked by itself. So a low value does not
        // limit the row, whose other cells may be longer.
        let limit = self.max_length.max(2 << 20);
        if self.kept.len() > limit {
            let message = format!(
                "a row has over {limit} bytes; close the quote that is open, or raise --max-length"
            );
            return Err(io::Error::other(message));
        }
        let length = self.source.read(buffer)?;
        self.kept.extend_from_slice(&buffer[..length]);
        Ok(length)
    }
}
