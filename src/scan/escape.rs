//! The kernel that writes percent-encoded text, with no branch on what each byte is.

use alloc::string::String;
use core::mem::MaybeUninit;

use super::ByteSet;

/// An entry for each byte: the one or three ASCII bytes to write for it, and then how many they are.
pub(crate) struct EscapeTable([[u8; 4]; 256]);

impl EscapeTable {
    /// [`append`](Self::append) stores whole entries, so it needs this much capacity beyond its
    /// result to avoid reallocating.
    pub(crate) const SPARE: usize = 3;

    /// Escapes the members of `set`, and anything that is not ASCII.
    pub(crate) const fn new(set: &ByteSet) -> Self {
        const HEX: &[u8; 16] = b"0123456789ABCDEF";
        let mut forms = [[0; 4]; 256];
        let mut byte = 0;
        while byte < 256 {
            forms[byte] = if byte >= 128 || set.contains(byte as u8) {
                [b'%', HEX[byte / 16], HEX[byte % 16], 3]
            } else {
                [byte as u8, 0, 0, 1]
            };
            byte += 1;
        }
        Self(forms)
    }

    pub(crate) const fn with_space_as_plus(mut self) -> Self {
        self.0[b' ' as usize] = [b'+', 0, 0, 1];
        self
    }

    /// Appends the escaped form of `bytes` to `out`.
    pub(crate) fn append(&self, bytes: &[u8], out: &mut String) {
        // SAFETY: only whole entries of the table are appended, and they are ASCII.
        let out = unsafe { out.as_mut_vec() };
        let mut rest = bytes;
        while !rest.is_empty() {
            out.reserve(rest.len() + Self::SPARE);
            let spare = out.spare_capacity_mut();
            let mut written = 0;
            while let Some((&group, after)) = rest.split_first_chunk::<4>()
                && let Some(room) = spare[written..].first_chunk_mut::<16>()
            {
                written +=
                    group.into_iter().fold(0, |at, byte| at + self.store(byte, &mut room[at..]));
                rest = after;
            }
            while let [byte, after @ ..] = rest
                && let Some(room) = spare.get_mut(written..written + 4)
            {
                written += self.store(*byte, room);
                rest = after;
            }
            // SAFETY: each `store` initialized the bytes that it counted, with no gap between them.
            unsafe { out.set_len(out.len() + written) };
        }
    }

    /// Stores all four bytes of the entry for `byte`, and says how many of them belong to the text.
    /// The next store overwrites the others.
    #[inline(always)]
    fn store(&self, byte: u8, room: &mut [MaybeUninit<u8>]) -> usize {
        let form = &self.0[usize::from(byte)];
        let [a, b, c, d] = *form;
        room[..4].copy_from_slice(&[
            MaybeUninit::new(a),
            MaybeUninit::new(b),
            MaybeUninit::new(c),
            MaybeUninit::new(d),
        ]);
        // The `& 3` shows the compiler that four entries fit in 16 bytes, so it drops bounds checks.
        usize::from(form[3] & 3)
    }
}
