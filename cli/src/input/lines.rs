//! Cuts a stream of text into lines, in memory that does not grow with the stream.

/// A line without its line break.
pub struct Line<'a> {
    pub text: &'a str,
    /// The offset in `text` of the first bytes that could not be decoded, if there were any.
    pub undecodable_at: Option<usize>,
}

/// Takes a stream in chunks. A line ends with LF, CRLF or CR, or with the stream.
pub struct LineSplitter {
    /// The start of a line whose end has not arrived yet.
    unfinished: String,
    undecodable_at: Option<usize>,
    /// A line is cut short once it has this many bytes.
    capacity: usize,
    /// Whether the last line ended with CR, which may be the first half of CRLF.
    follows_cr: bool,
}

impl LineSplitter {
    pub fn new(capacity: usize) -> Self {
        Self { unfinished: String::new(), undecodable_at: None, capacity, follows_cr: false }
    }

    /// Calls `visit` with each line that ends in `chunk`.
    pub fn feed<E>(
        &mut self,
        chunk: &str,
        mut visit: impl FnMut(Line<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', chunk.as_bytes()) {
            let (text, is_cr) = (&chunk[start..end], chunk.as_bytes()[end] == b'\r');
            let completes_crlf = self.follows_cr && text.is_empty() && !is_cr;
            if !self.unfinished.is_empty() {
                self.extend_unfinished(text);
                visit(Line { text: &self.unfinished, undecodable_at: self.undecodable_at.take() })?;
                self.unfinished.clear();
            } else if !completes_crlf {
                visit(Line { text: cut(text, self.capacity), undecodable_at: None })?;
            }
            self.follows_cr = is_cr;
            start = end + 1;
        }
        self.extend_unfinished(&chunk[start..]);
        Ok(())
    }

    /// Records that the next bytes of the stream could not be decoded.
    pub fn feed_undecodable(&mut self) {
        self.undecodable_at.get_or_insert(self.unfinished.len());
        // The placeholder keeps a line that has nothing else from counting as empty.
        self.extend_unfinished("?");
    }

    /// Ends the stream, and calls `visit` with the last line if that has no line break.
    pub fn finish<E>(self, visit: impl FnOnce(Line<'_>) -> Result<(), E>) -> Result<(), E> {
        let line = Line { text: &self.unfinished, undecodable_at: self.undecodable_at };
        if line.text.is_empty() { Ok(()) } else { visit(line) }
    }

    fn extend_unfinished(&mut self, text: &str) {
        self.unfinished.push_str(cut(text, self.capacity.saturating_sub(self.unfinished.len())));
    }
}

/// The first `length` bytes of `text`, rounded up to a whole character so that a line that was too
/// long stays too long.
fn cut(text: &str, length: usize) -> &str {
    (length..text.len()).find_map(|end| text.get(..end)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::{Line, LineSplitter};

    #[test]
    fn lines_do_not_depend_on_where_chunks_end() {
        let stream = b"a\r\n\r\nb\rc\n\n\r\rtoo long\r\nd";
        for size in 1..=stream.len() {
            let (mut splitter, mut lines) = (LineSplitter::new(4), Vec::new());
            let mut visit = |line: Line<'_>| {
                lines.push(line.text.to_owned());
                Ok::<(), ()>(())
            };
            for chunk in stream.chunks(size) {
                splitter.feed(str::from_utf8(chunk).unwrap(), &mut visit).unwrap();
            }
            splitter.finish(visit).unwrap();
            assert_eq!(lines, ["a", "", "b", "c", "", "", "", "too ", "d"], "chunks of {size}");
        }
    }
}
