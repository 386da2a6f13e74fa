//! The rules for which arguments, lines and cells count as text.

use encoding_rs::{Encoding, UTF_8};

use super::lines::Line;
use crate::problem::{Problem, Stage};

pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Some DOS and Windows programs end a file with this character.
const CONTROL_Z: &str = "\x1A";

/// How much of a line [`of_line`] must see to tell whether it is over `max_length`.
pub fn bytes_to_keep(max_length: usize) -> usize {
    BYTE_ORDER_MARK.len() + max_length + 1
}

pub fn of_argument(bytes: &[u8], max_length: usize) -> Result<&str, Box<Problem>> {
    if bytes.len() > max_length {
        return Err(too_long(max_length));
    }
    str::from_utf8(bytes).map_err(|error| undecodable(UTF_8, error.valid_up_to()))
}

/// The text of a line that was decoded from `encoding`, or `None` if the line is blank or a comment.
pub fn of_line<'a>(
    line: Line<'a>,
    encoding: &'static Encoding,
    max_length: usize,
) -> Option<Result<&'a str, Box<Problem>>> {
    // Joining lists, as `cat` does, leaves the byte order mark of each at the start of a line.
    let text = line.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line.text);
    let mark_length = line.text.len() - text.len();
    let text = without_comment(text);
    if text.len() > max_length {
        Some(Err(too_long(max_length)))
    } else if let Some(offset) = line.undecodable_at.filter(|at| at - mark_length < text.len()) {
        Some(Err(undecodable(encoding, offset - mark_length)))
    } else if is_blank(text) {
        None
    } else {
        Some(check_is_one_value(text, "if this is a table, choose a column with --column"))
    }
}

/// A comment starts at a `#` that has white space, or an end of the line, on both sides. So `#top` is a link.
fn without_comment(line: &str) -> &str {
    let start = memchr::memchr_iter(b'#', line.as_bytes()).find(|&at| {
        let around = [line[..at].chars().next_back(), line[at + 1..].chars().next()];
        around.into_iter().flatten().all(char::is_whitespace)
    });
    start.map_or(line, |at| line[..at].trim_end())
}

pub fn of_cell(bytes: &[u8], max_length: usize) -> Result<&str, Box<Problem>> {
    let text = of_argument(bytes, max_length)?;
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    check_is_one_value(text, "a cell must hold one URL; check the quotes and the delimiter")
}

fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | CONTROL_Z | BYTE_ORDER_MARK)
}

pub fn is_blank_cell(cell: &[u8]) -> bool {
    !cell.first().is_some_and(u8::is_ascii_alphanumeric) && str::from_utf8(cell).is_ok_and(is_blank)
}

/// The URL parser removes tabs and line breaks, and strips or encodes a NUL. So it would accept two
/// cells as one URL, or text that was read in the wrong encoding.
fn check_is_one_value<'a>(text: &'a str, hint: &'static str) -> Result<&'a str, Box<Problem>> {
    // Testing every byte, with no early exit, lets the compiler use vectors.
    let least = text.trim_ascii().bytes().fold(u8::MAX, u8::min);
    if least > b'\r' {
        Ok(text)
    } else if least == 0 {
        Err(not_text("this has a NUL byte, as in UTF-16 with no byte order mark".into()))
    } else if let Some(separator) = text.trim_ascii().chars().find(|c| "\t\r\n".contains(*c)) {
        let what = if separator == '\t' { "a tab" } else { "a line break" };
        let problem =
            Problem::error(Stage::Input, "several-values", format!("this has {what} inside it"));
        Err(Box::new(problem.with_hint(Some(hint.into()))))
    } else {
        Ok(text)
    }
}

fn too_long(max_length: usize) -> Box<Problem> {
    let message = format!("this is too long: it has over {max_length} bytes");
    let hint = "--max-length raises the limit".into();
    Box::new(Problem::error(Stage::Input, "too-long", message).with_hint(Some(hint)))
}

fn undecodable(encoding: &'static Encoding, offset: usize) -> Box<Problem> {
    // The offset counts bytes of UTF-8, so it would mislead in a UTF-16 file.
    not_text(if encoding == UTF_8 {
        format!("this is not UTF-8, from byte {} on", offset + 1)
    } else {
        "this is not valid UTF-16".into()
    })
}

fn not_text(message: String) -> Box<Problem> {
    let hint = "save the list as UTF-8".into();
    Box::new(Problem::error(Stage::Input, "not-UTF-8", message).with_hint(Some(hint)))
}
