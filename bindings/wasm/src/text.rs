//! Converts UTF-8 lengths and offsets to the UTF-16 code units in which JavaScript counts.

pub(crate) fn utf16_len(text: &[u8]) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    // A continuation byte adds nothing, and a four-byte character is a surrogate pair.
    text.iter().map(|&byte| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0)).sum()
}

/// Turns byte offsets into UTF-16 indices. It counts from the previous offset rather than from the
/// start, so converting a list of nearby offsets takes linear time.
pub(crate) struct Utf16Cursor<'a> {
    text: &'a [u8],
    offset: usize,
    index: usize,
}

impl<'a> Utf16Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, index: 0 }
    }

    pub(crate) fn index_of(&mut self, offset: usize) -> usize {
        // The `protocol` setter adds a colon to its value, so an error's offset can be past the end
        // of the text.
        let offset = offset.min(self.text.len());
        if offset >= self.offset {
            self.index += utf16_len(&self.text[self.offset..offset]);
        } else {
            self.index -= utf16_len(&self.text[offset..self.offset]);
        }
        self.offset = offset;
        self.index
    }
}
