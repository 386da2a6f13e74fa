//! Escaping text, and fitting it into columns.

use unicode_width::UnicodeWidthStr;

pub const ELLIPSIS: &str = "…";

/// Whether a terminal may obey `c`: a control, a line separator, or a change of direction.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with an escape such as `\t` or `\u{200b}` for each character that cannot be seen.
pub fn visible(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        // Rust's own escaping knows what is printable. After a letter it keeps combining marks.
        let is_unprintable = || String::from_iter(['a', c]).escape_debug().count() > 2;
        if is_control(c) || (!c.is_ascii() && is_unprintable()) {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}

/// `text` if it fits into `columns`, and otherwise its start and an ellipsis.
pub fn keep_start(text: &str, columns: usize) -> String {
    let starts = text.char_indices().map(|(at, _)| &text[..at]);
    shorten(text, starts, columns).map_or_else(|| text.into(), |start| [start, ELLIPSIS].concat())
}

/// `text` if it fits into `columns`, and otherwise an ellipsis and its end.
pub fn keep_end(text: &str, columns: usize) -> String {
    let ends = text.char_indices().rev().map(|(at, c)| &text[at + c.len_utf8()..]);
    shorten(text, ends, columns).map_or_else(|| text.into(), |end| [ELLIPSIS, end].concat())
}

/// If `text` is too wide, the last of its ever longer `pieces` that fits beside an ellipsis.
fn shorten<'a>(
    text: &str,
    pieces: impl Iterator<Item = &'a str>,
    columns: usize,
) -> Option<&'a str> {
    if text.width() <= columns {
        return None;
    }
    // A sequence of characters, such as an emoji, need not be as wide as their sum.
    let pieces: Vec<_> = pieces.take(2 * columns).collect();
    let fitting = pieces.partition_point(|piece| piece.width() + ELLIPSIS.width() <= columns);
    Some(pieces[..fitting].last().unwrap_or(&""))
}
