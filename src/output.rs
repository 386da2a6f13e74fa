//! The buffer that the parsers write to.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use crate::percent::sets::EncodeSet;
use crate::scan;

/// Text under construction, which allocates only when it stops being a prefix of its source.
///
/// That is how canonical input is borrowed, and how a setter works out a canonical value without
/// allocating, with no state having to know.
pub(crate) struct Output<'a> {
    source: &'a str,
    /// How much of `source` has been written, while `owned` is `None`.
    matched: usize,
    owned: Option<String>,
    /// What to allocate, so that the text need not grow again.
    capacity: usize,
}

impl<'a> Output<'a> {
    /// An output that already holds `source[..matched]`, and will be about `capacity` bytes long.
    #[inline]
    pub(crate) fn resuming(source: &'a str, matched: usize, capacity: usize) -> Self {
        Self { source, matched, owned: None, capacity }
    }

    #[inline]
    pub(crate) fn new(source: &'a str) -> Self {
        Self::resuming(source, 0, source.len())
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.owned.as_ref().map_or(self.matched, String::len)
    }

    /// What has been written from `start` on.
    #[inline]
    pub(crate) fn since(&self, start: usize) -> &str {
        match &self.owned {
            Some(owned) => &owned[start..],
            None => &self.source[start..self.matched],
        }
    }

    #[inline]
    pub(crate) fn finish(self) -> Cow<'a, str> {
        match self.owned {
            Some(owned) => Cow::Owned(owned),
            None => Cow::Borrowed(&self.source[..self.matched]),
        }
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        match &mut self.owned {
            Some(owned) => owned.truncate(len),
            None => self.matched = self.matched.min(len),
        }
    }

    /// Replaces all that was written with text from elsewhere, which the source will follow.
    #[inline]
    pub(crate) fn restart_with(&mut self, text: &str) {
        let owned =
            self.owned.get_or_insert_with(|| String::with_capacity(text.len() + self.capacity));
        owned.clear();
        owned.push_str(text);
    }

    /// Appends an ASCII byte.
    #[inline]
    pub(crate) fn push(&mut self, byte: u8) {
        debug_assert!(byte.is_ascii());
        if self.owned.is_none() && self.source.as_bytes().get(self.matched) == Some(&byte) {
            self.matched += 1;
        } else {
            // The mask tells the compiler that the character is one byte long.
            self.to_mut().push(char::from(byte & 0x7F));
        }
    }

    #[inline]
    pub(crate) fn push_str(&mut self, text: &str) {
        if self.owned.is_none() && self.source_continues_with(text) {
            self.matched += text.len();
        } else {
            self.to_mut().push_str(text);
        }
    }

    #[inline]
    pub(crate) fn push_lowercase(&mut self, text: &str) {
        let start = self.len();
        let owned = self.to_mut();
        owned.push_str(text);
        owned[start..].make_ascii_lowercase();
    }

    /// Appends `text`, [percent-encoded](https://url.spec.whatwg.org/#utf-8-percent-encode).
    pub(crate) fn push_encoded(&mut self, text: &str, set: &EncodeSet) {
        let (plain, rest) = text.split_at(scan::find(text.as_bytes(), 0, &set.members));
        self.push_str(plain);
        if !rest.is_empty() {
            set.escapes.append(rest.as_bytes(), self.to_mut());
        }
    }

    #[inline]
    pub(crate) fn to_mut(&mut self) -> &mut String {
        self.owned
            .get_or_insert_with(|| copy_with_capacity(&self.source[..self.matched], self.capacity))
    }

    #[inline]
    fn source_continues_with(&self, text: &str) -> bool {
        let next = self.source.as_bytes().get(self.matched..self.matched + text.len());
        // Mostly `text` is that very part of the source, and need not be compared.
        next.is_some_and(|next| next.as_ptr() == text.as_ptr() || next == text.as_bytes())
    }
}

#[inline(never)]
fn copy_with_capacity(text: &str, capacity: usize) -> String {
    let mut copy = String::with_capacity(capacity);
    copy.push_str(text);
    copy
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
            self.push(c as u8);
        } else {
            self.push_str(c.encode_utf8(&mut [0; 4]));
        }
        Ok(())
    }
}
