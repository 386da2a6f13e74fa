//! The kernel that writes percent-encoded text, with no branch on what each byte is.

use alloc::string::String;

use super::ByteSet;

/// For each byte, the one or three ASCII bytes that stand for it, and in the last place how many.
pub(crate) struct EscapeTable([[u8; 4]; 256]);

impl EscapeTable {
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
        let mut rest = bytes.iter();
        while rest.len() > 0 {
            out.reserve(rest.len() + 3);
            let spare = out.spare_capacity_mut();
            let mut written = 0;
            while let Some(slot) = spare.get_mut(written..written + 4)
                && let Some(&byte) = rest.next()
            {
                // All four bytes are stored; the next entry overwrites those that do not count.
                let form = self.0[usize::from(byte)];
                slot.copy_from_slice(&form.map(core::mem::MaybeUninit::new));
                written += usize::from(form[3]);
            }
            // SAFETY: each step initialized four bytes of the spare capacity and counted at most
            // three of them, with no gap.
            unsafe { out.set_len(out.len() + written) };
        }
    }
}
