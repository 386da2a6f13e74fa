//! The kernel that copies text in lower case, a word at a time.

use alloc::string::String;

/// Appends `text` to `out` with its ASCII letters in lower case.
///
/// Lowercasing after a copy would read back what was just written, which stalls the processor.
pub(crate) fn append_lowercase(text: &str, out: &mut String) {
    const WORD: usize = 8;
    let Some(last) = text.len().checked_sub(WORD) else {
        return text.chars().for_each(|c| out.push(c.to_ascii_lowercase()));
    };
    out.reserve(text.len());
    // SAFETY: all of `text` is appended, and changing ASCII letters keeps it UTF-8.
    let out = unsafe { out.as_mut_vec() };
    let room = &mut out.spare_capacity_mut()[..text.len()];
    let mut at = 0;
    loop {
        let mut word = [0; WORD];
        word.copy_from_slice(&text.as_bytes()[at..at + WORD]);
        let lowercase = to_lowercase(u64::from_ne_bytes(word)).to_ne_bytes();
        room[at..at + WORD].iter_mut().zip(lowercase).for_each(|(slot, byte)| _ = slot.write(byte));
        if at == last {
            break;
        }
        at = last.min(at + WORD);
    }
    // SAFETY: the words cover all of `room`; the last one overlaps the one before it.
    unsafe { out.set_len(out.len() + text.len()) };
}

#[inline(always)]
fn to_lowercase(word: u64) -> u64 {
    let each = |byte: u8| u64::from_ne_bytes([byte; 8]);
    // In each byte, the sum sets the top bit exactly if the byte is at least `letter`.
    let at_least = |letter: u8| (word & each(0x7F)) + each(0x80 - letter);
    let is_upper_case = at_least(b'A') & !at_least(b'Z' + 1) & !word & each(0x80);
    word | is_upper_case >> 2
}
