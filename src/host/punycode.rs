//! A Punycode encoder ([RFC 3492](https://www.rfc-editor.org/rfc/rfc3492#section-6.3)) for labels
//! of ordinary length.
//!
//! The `idna` crate's encoder scans a label once for each different character in it, and takes
//! more time than all the rest of UTS #46. This one ranks the characters without branching.

use alloc::string::String;
use core::fmt;

use super::domain::ACE_PREFIX;

/// The most characters in a label that this encodes; more than DNS allows.
const CAPACITY: usize = 64;

/// Takes a domain in Unicode, and writes each label as ToASCII does.
///
/// It returns an error for a label that it leaves to `idna`: one that is too long, or starts with
/// `xn--` although it is decoded.
pub(super) struct LabelEncoder<'a> {
    out: &'a mut String,
    /// Each character of the label times `CAPACITY`, plus its index. So all keys differ, and sort
    /// in the order in which a decoder inserts the characters.
    keys: [i32; CAPACITY],
    len: usize,
}

impl<'a> LabelEncoder<'a> {
    pub(super) fn new(out: &'a mut String) -> Self {
        Self { out, keys: [0; CAPACITY], len: 0 }
    }

    /// Writes the label that has been taken so far.
    pub(super) fn end_label(&mut self) -> fmt::Result {
        let len = core::mem::take(&mut self.len);
        let label = self.keys[..len].iter().map(|&key| code_point(key));
        if label.clone().take(ACE_PREFIX.len()).eq(ACE_PREFIX.bytes().map(u32::from)) {
            return Err(fmt::Error);
        }
        let ascii = label.filter(|&code_point| code_point < 0x80);
        let ascii_count = ascii.clone().count();
        if ascii_count < len {
            self.out.push_str(ACE_PREFIX);
        }
        ascii.take(ascii_count).for_each(|code_point| push_ascii(self.out, code_point as u8));
        if ascii_count < len {
            if ascii_count > 0 {
                self.out.push('-');
            }
            self.write_insertions(len, ascii_count);
        }
        Ok(())
    }

    /// Writes where each character that is not ASCII goes, from the smallest to the largest.
    fn write_insertions(&mut self, len: usize, ascii_count: usize) {
        const LANES: usize = 8;
        // A character's rank is the number of smaller keys. The position at which it is inserted
        // is the number of smaller keys before it, which is its rank when the loop reaches it.
        let (mut ranks, mut positions) = ([0_i32; CAPACITY], [0_u8; CAPACITY]);
        for (index, &key) in self.keys[..len].iter().enumerate() {
            positions[index] = ranks[index] as u8;
            let blocks =
                ranks.as_chunks_mut::<LANES>().0.iter_mut().zip(self.keys.as_chunks::<LANES>().0);
            for (ranks, others) in blocks.take(len.div_ceil(LANES)) {
                *ranks = core::array::from_fn(|lane| ranks[lane] + i32::from(key < others[lane]));
            }
        }
        let mut by_rank = [0_u8; CAPACITY];
        for (index, &rank) in ranks[..len].iter().enumerate() {
            by_rank[rank as usize] = index as u8;
        }

        // The decoder's state, which each delta moves on. It is far from overflowing.
        let (mut last_code_point, mut next_position, mut bias) = (0x80, 0, 72);
        for (rank, &index) in by_rank[..len].iter().enumerate().skip(ascii_count) {
            let code_point = code_point(self.keys[usize::from(index)]);
            let (position, places) = (u32::from(positions[usize::from(index)]), rank as u32 + 1);
            let delta = (code_point - last_code_point) * places + position - next_position;
            push_delta(self.out, delta, bias);
            bias = adapt_bias(delta, places, rank == ascii_count);
            (last_code_point, next_position) = (code_point, position + 1);
        }
    }
}

impl fmt::Write for LabelEncoder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| self.write_char(c))
    }

    #[inline]
    fn write_char(&mut self, c: char) -> fmt::Result {
        if c == '.' {
            self.end_label()?;
            self.out.push('.');
        } else {
            *self.keys.get_mut(self.len).ok_or(fmt::Error)? =
                (c as usize * CAPACITY + self.len) as i32;
            self.len += 1;
        }
        Ok(())
    }
}

fn code_point(key: i32) -> u32 {
    key as u32 / CAPACITY as u32
}

const BASE: u32 = 36;
const MAX_THRESHOLD: u32 = 26;

/// Writes a [variable-length integer](https://www.rfc-editor.org/rfc/rfc3492#section-3.3).
#[inline]
fn push_delta(out: &mut String, mut delta: u32, bias: u32) {
    const DIGITS: &[u8; BASE as usize] = b"abcdefghijklmnopqrstuvwxyz0123456789";
    let mut place = BASE;
    loop {
        let threshold = place.saturating_sub(bias).clamp(1, MAX_THRESHOLD);
        let Some(excess) = delta.checked_sub(threshold) else {
            return push_ascii(out, DIGITS[delta as usize]);
        };
        push_ascii(out, DIGITS[(threshold + excess % (BASE - threshold)) as usize]);
        delta = excess / (BASE - threshold);
        place += BASE;
    }
}

/// <https://www.rfc-editor.org/rfc/rfc3492#section-6.1>
#[inline]
fn adapt_bias(delta: u32, places: u32, is_first: bool) -> u32 {
    let damped = if is_first { delta / 700 } else { delta / 2 };
    let (mut scaled, mut bias) = (damped + damped / places, 0);
    while scaled > (BASE - 1) * MAX_THRESHOLD / 2 {
        scaled /= BASE - 1;
        bias += BASE;
    }
    bias + BASE * scaled / (scaled + 38)
}

#[inline(always)]
fn push_ascii(out: &mut String, byte: u8) {
    out.push(char::from(byte & 0x7F));
}
