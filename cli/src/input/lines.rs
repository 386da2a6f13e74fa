//! Cuts a stream into lines, in memory that does not grow with it.

/// Takes a stream in chunks. A line ends with LF, CRLF or CR, or with the stream.
pub struct LineSplitter {
    /// The start of a line that the last chunk did not finish.
    unfinished: Vec<u8>,
    /// A longer line is cut to this length.
    capacity: usize,
    follows_cr: bool,
}

impl LineSplitter {
    pub fn new(capacity: usize) -> Self {
        Self { unfinished: Vec::new(), capacity, follows_cr: false }
    }

    /// Calls `visit` with each line that ends in `chunk`. The empty chunk ends the stream.
    pub fn feed<E>(
        &mut self,
        chunk: &[u8],
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        if chunk.is_empty() && !self.unfinished.is_empty() {
            return visit(&self.unfinished);
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', chunk) {
            let line = &chunk[start..end];
            let completes_crlf = self.follows_cr && line.is_empty() && chunk[end] == b'\n';
            if !self.unfinished.is_empty() {
                self.keep(line);
                visit(&self.unfinished)?;
                self.unfinished.clear();
            } else if !completes_crlf {
                visit(&line[..line.len().min(self.capacity)])?;
            }
            self.follows_cr = chunk[end] == b'\r';
            start = end + 1;
        }
        self.keep(&chunk[start..]);
        Ok(())
    }

    fn keep(&mut self, bytes: &[u8]) {
        let room = self.capacity - self.unfinished.len();
        self.unfinished.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }
}

#[cfg(test)]
mod tests {
    use super::LineSplitter;

    #[test]
    fn lines_do_not_depend_on_where_chunks_end() {
        let stream = b"a\r\n\r\nb\rc\n\n\r\rtoo long\r\nd";
        for size in 1..=stream.len() {
            let (mut splitter, mut lines) = (LineSplitter::new(4), Vec::new());
            for chunk in stream.chunks(size).chain([&[][..]]) {
                let visit = |line: &[u8]| String::from_utf8(line.into()).map(|l| lines.push(l));
                splitter.feed(chunk, visit).unwrap();
            }
            assert_eq!(lines, ["a", "", "b", "c", "", "", "", "too ", "d"], "chunks of {size}");
        }
    }
}
