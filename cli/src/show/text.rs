//! Escaping text, and fitting it into columns.

use unicode_width::UnicodeWidthStr;

pub const ELLIPSIS: &str = "…";

/// Whether a terminal may obey `c`: a control, a line separator, or a change of direction.
pub fn is_terminal_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with an escape such as `\t` or `\u{200b}` for each character that cannot be seen.
pub fn escape_invisible(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if c != ' ' && !whurl::internal::is_visible(c) {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}

/// Lines in any encoding as text for a terminal. Tabs and line breaks stay.
pub fn escape_controls_in_lines(lines: &[u8]) -> String {
    let mut out = String::new();
    for c in String::from_utf8_lossy(lines).replace("\r\n", "\n").chars() {
        match c {
            '\t' => out.push(c),
            '\r' | '\n' => out.push('\n'),
            _ if is_terminal_control(c) => out.extend(c.escape_default()),
            _ => out.push(c),
        }
    }
    out
}

/// `text` if it fits into `columns`, and otherwise its start and an ellipsis.
pub fn keep_start(text: &str, columns: usize) -> String {
    let starts = text.char_indices().map(|(at, _)| &text[..at]);
    longest_piece(text, starts, columns)
        .map_or_else(|| text.into(), |start| [start, ELLIPSIS].concat())
}

/// `text` if it fits into `columns`, and otherwise an ellipsis and its end.
pub fn keep_end(text: &str, columns: usize) -> String {
    let ends = text.char_indices().rev().map(|(at, c)| &text[at + c.len_utf8()..]);
    longest_piece(text, ends, columns).map_or_else(|| text.into(), |end| [ELLIPSIS, end].concat())
}

/// The longest of `pieces` that fits into `columns` beside an ellipsis, or `None` if all of `text`
/// fits. The pieces must come shortest first.
fn longest_piece<'a>(
    text: &str,
    pieces: impl Iterator<Item = &'a str>,
    columns: usize,
) -> Option<&'a str> {
    if text.width() <= columns {
        return None;
    }
    // Each piece is measured whole, because the width of a sequence such as an emoji is not the
    // sum of the widths of its characters.
    let pieces: Vec<_> = pieces.take(2 * columns).collect();
    let fitting = pieces.partition_point(|piece| piece.width() + ELLIPSIS.width() <= columns);
    Some(pieces[..fitting].last().unwrap_or(&""))
}
