//! An input as messages show it.

use std::fmt::{self, Display};
use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::password;
use super::text::{ELLIPSIS, keep_end, keep_start, visible};

pub const MASK: &str = "***";

/// Text with its password masked and its invisible characters escaped. Ranges are bytes of the
/// text as it was given.
pub struct Shown<'a> {
    text: &'a str,
    password: Range<usize>,
}

impl<'a> Shown<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, password: password::find(text).unwrap_or(0..0) }
    }

    pub fn slice(&self, Range { start, end }: Range<usize>) -> String {
        let hidden = self.password.start.max(start)..self.password.end.min(end);
        if hidden.is_empty() {
            return visible(&self.text[start..end]);
        }
        visible(&[&self.text[start..hidden.start], MASK, &self.text[hidden.end..end]].concat())
    }

    /// Two lines within `width`: the text around `range`, and carets under it.
    pub fn excerpt(
        &self,
        range: Range<usize>,
        style: Style,
        indent: usize,
        width: usize,
    ) -> String {
        let room = width - indent - 1;
        // A place inside the password stands for all of it.
        let is_inside = |at| self.password.start < at && at < self.password.end;
        let start = if is_inside(range.start) { self.password.start } else { range.start };
        let end = if is_inside(range.end) { self.password.end } else { range.end };

        let before = self.end_of(0..start, room);
        let marked = self.start_of(start..end, room);
        let after = self.start_of(end..self.text.len(), room);
        let [least_before, least_after] = [&before, &after].map(|side| side.width().min(room / 4));
        let marked = keep_start(&marked, room - least_before - least_after);
        let before = keep_end(&before, room.saturating_sub(marked.width() + least_after));
        let after = keep_start(&after, room.saturating_sub(marked.width() + before.width()));

        let (column, carets) = (indent + before.width(), "^".repeat(marked.width().max(1)));
        let text = format!("{:indent$}{before}{style}{marked}{style:#}{after}", "");
        format!("{text}\n{:column$}{style}{carets}{style:#}\n", "")
    }

    /// Enough of the start of `range` to fill `columns`, at a cost that does not grow with it.
    fn start_of(&self, range: Range<usize>, columns: usize) -> String {
        match self.text[range.clone()].char_indices().nth(columns) {
            Some((length, _)) => self.slice(range.start..range.start + length) + ELLIPSIS,
            None => self.slice(range),
        }
    }

    /// Like [`start_of`](Self::start_of), from the other side.
    fn end_of(&self, range: Range<usize>, columns: usize) -> String {
        match self.text[range.clone()].char_indices().nth_back(columns) {
            Some((skipped, _)) => {
                [ELLIPSIS, &self.slice(range.start + skipped..range.end)].concat()
            }
            None => self.slice(range),
        }
    }
}

impl Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.slice(0..self.text.len()))
    }
}
