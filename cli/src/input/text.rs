//! The rules for which arguments and lines count as text.

use encoding_rs::{Encoding, UTF_8};

use super::lines::Line;
use crate::problem::{Problem, Stage};

const BYTE_ORDER_MARK: &str = "\u{FEFF}";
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

/// The text of a line that was decoded from `encoding`, or `None` if the line is blank.
pub fn of_line<'a>(
    line: Line<'a>,
    encoding: &'static Encoding,
    max_length: usize,
) -> Option<Result<&'a str, Box<Problem>>> {
    // Joining lists, as `cat` does, leaves the byte order mark of each at the start of a line.
    let text = line.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line.text);
    let mark_length = line.text.len() - text.len();
    if text.len() > max_length {
        Some(Err(too_long(max_length)))
    } else if let Some(offset) = line.undecodable_at {
        Some(Err(undecodable(encoding, offset - mark_length)))
    } else if memchr::memchr(0, text.as_bytes()).is_some() {
        // Text has no NUL. The URL parser would strip or encode one, and so accept a misread line.
        Some(Err(not_text("this has a NUL byte, as in UTF-16 with no byte order mark".into())))
    } else if matches!(text.trim(), "" | CONTROL_Z) {
        None
    } else {
        Some(Ok(text))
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
