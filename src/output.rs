//! The buffer that the parsers write to.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;
use core::ops::Range;

use crate::error::limit::MAX_LENGTH;
use crate::scan;

/// The text that a parser is writing. Most of it is expected to repeat the source, which is the
/// parser's input.
///
/// While the bytes that are written match the next bytes of the source, the output only extends a
/// range and copies nothing. So a run of unchanged components costs one copy, and canonical input
/// costs no allocation. The parser's states need not know which case they are in.
pub(crate) struct Output<'a> {
    source: &'a str,
    /// The start of the text. It is not allocated as long as the text is a prefix of the source.
    copied: String,
    /// The rest of the text, as a range of the source that has not been copied yet.
    pending: Range<usize>,
    /// How many bytes to allocate at the first copy, so that the text need not grow again.
    capacity: usize,
}

impl<'a> Output<'a> {
    /// An empty output that will be about `capacity` bytes long.
    #[inline]
    pub(crate) fn with_capacity(source: &'a str, capacity: usize) -> Self {
        Self { source, copied: String::new(), pending: 0..0, capacity }
    }

    /// Writes the first `length` bytes of the source to an empty output, in lower case. They are copied
    /// only if the caller has found capitals in them.
    #[inline(always)]
    pub(crate) fn start_with_source(&mut self, length: usize, has_capitals: bool) {
        if has_capitals {
            self.push_lowercase(&self.source[..length]);
        } else {
            self.pending.end = length;
        }
    }

    /// An empty output, with room for a few escapes.
    #[inline]
    pub(crate) fn new(source: &'a str) -> Self {
        Self::with_capacity(source, source.len() + 16)
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.copied.len() + (self.pending.end - self.pending.start)
    }

    /// What has been written from `start` on.
    #[inline]
    pub(crate) fn since(&mut self, start: usize) -> &str {
        match start.checked_sub(self.copied.len()) {
            Some(skipped) => &self.source[self.pending.start + skipped..self.pending.end],
            None => &self.to_mut()[start..],
        }
    }

    /// Takes the finished text. This borrows `self` because moving the struct would read back
    /// fields that were just written, which stalls the processor.
    #[inline(always)]
    pub(crate) fn finish(&mut self) -> Cow<'a, str> {
        if self.copied.capacity() == 0 {
            return Cow::Borrowed(&self.source[self.pending.clone()]);
        }
        Cow::Owned(core::mem::take(self.to_mut()))
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.pending.end = self.pending.start + len.saturating_sub(self.copied.len());
        self.copied.truncate(len);
    }

    /// Replaces all that was written with `text` from outside the source, such as a prefix of the
    /// base URL.
    #[inline]
    pub(crate) fn restart_with(&mut self, text: &str) {
        self.truncate(0);
        self.capacity += text.len();
        self.to_mut().push_str(text);
    }

    /// Appends an ASCII byte.
    #[inline(always)]
    pub(crate) fn push(&mut self, byte: u8) {
        debug_assert!(byte.is_ascii());
        if self.source.as_bytes().get(self.pending.end) == Some(&byte) {
            self.pending.end += 1;
        } else {
            self.push_byte_not_next_in_source(byte);
        }
    }

    #[inline(always)]
    pub(crate) fn push_str(&mut self, text: &str) {
        if self.offset_in_source(text) == Some(self.pending.end) {
            self.pending.end += text.len();
        } else {
            self.push_str_not_next_in_source(text);
        }
    }

    /// Says that what is written next will probably be found at this offset of the source.
    #[inline(always)]
    pub(crate) fn expect_at(&mut self, offset: usize) {
        if offset != self.pending.end {
            self.to_mut();
            self.pending = offset..offset;
        }
    }

    /// Appends ASCII `text` in lower case.
    pub(crate) fn push_lowercase(&mut self, text: &str) {
        scan::append_lowercase(text, self.to_mut());
        if let Some(offset) = self.offset_in_source(text) {
            self.pending = offset + text.len()..offset + text.len();
        }
    }

    /// Copies the pending range, and gives the whole text as a string to append to.
    #[inline(never)]
    pub(crate) fn to_mut(&mut self) -> &mut String {
        if self.copied.capacity() == 0 {
            // A URL over the limit is going to be refused, so there is no use in reserving more.
            self.copied = scan::concatenate("", "", self.capacity.min(MAX_LENGTH));
        }
        if !self.pending.is_empty() {
            self.copied.push_str(&self.source[self.pending.clone()]);
            self.pending.start = self.pending.end;
        }
        &mut self.copied
    }

    #[inline(never)]
    fn push_byte_not_next_in_source(&mut self, byte: u8) {
        // Clearing the top bit tells the compiler that the character is one byte long.
        self.to_mut().push(char::from(byte & 0x7F));
    }

    #[inline(never)]
    fn push_str_not_next_in_source(&mut self, text: &str) {
        if let Some(offset) = self.offset_in_source(text) {
            self.expect_at(offset);
        } else if !self.source.as_bytes()[self.pending.end..].starts_with(text.as_bytes()) {
            return self.to_mut().push_str(text);
        }
        self.pending.end += text.len();
    }

    /// Where `text` starts, if it is a slice of the source.
    #[inline(always)]
    fn offset_in_source(&self, text: &str) -> Option<usize> {
        let offset = text.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr());
        (offset <= self.source.len().checked_sub(text.len())?).then_some(offset)
    }
}

impl fmt::Write for Output<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }

    #[inline]
    fn write_char(&mut self, c: char) -> fmt::Result {
        if c.is_ascii() {
            self.push(c as u8)
        } else {
            self.push_str(c.encode_utf8(&mut [0; 4]))
        }
        Ok(())
    }
}

/// The text of a new URL, which is `first` and then `second`. It has 16 bytes to spare, so most edits
/// need not allocate, which halves their time.
#[inline(always)]
pub(crate) fn with_room(first: &str, second: &str) -> String {
    let length = first.len() + second.len();
    // The rounding adds the bytes that glibc's allocator would set aside anyway.
    let capacity = ((length + 16 + 7) | 15) - 7;
    scan::concatenate(first, second, capacity - length)
}

/// Shrinks a buffer that is far larger than its `text`. Dot segments, leading zeros or trimming can
/// leave a short URL with the buffer of a huge input.
#[inline(always)]
pub(crate) fn without_excess(mut text: String) -> String {
    if text.capacity() > 4 * text.len() + 64 {
        text.shrink_to_fit();
    }
    text
}
