//! The crate's [Punycode encoder](https://www.rfc-editor.org/rfc/rfc3492#section-6.3).
//!
//! The encoder of the `idna` crate scans a label once for each different character in it, which
//! takes longer than all the rest of UTS #46. This one sorts the characters without branching. It
//! works in fixed arrays, so it leaves labels far beyond the limit of DNS to `idna`.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::idna::backend;
use crate::scan;

/// The most characters in a label that this file encodes by itself. DNS allows 63 bytes.
const CAPACITY: usize = 64;

/// Collects the characters of one label, to write them as Punycode.
pub(in crate::idna) struct Label {
    /// For each character, its code point times `CAPACITY` plus its index. So all keys differ, and
    /// they sort in the order in which a decoder inserts the characters.
    keys: [i32; CAPACITY],
    len: usize,
    /// The characters after the first `CAPACITY`.
    overflow: Vec<char>,
    is_ascii: bool,
}

impl Label {
    #[inline]
    pub(in crate::idna) fn new() -> Self {
        Self { keys: [0; CAPACITY], len: 0, overflow: Vec::new(), is_ascii: true }
    }

    #[inline]
    pub(in crate::idna) fn push(&mut self, c: char) {
        self.is_ascii &= c.is_ascii();
        match self.keys.get_mut(self.len) {
            Some(key) => {
                *key = (c as usize * CAPACITY + self.len) as i32;
                self.len += 1;
            }
            None => self.push_to_overflow(c),
        }
    }

    #[cold]
    fn push_to_overflow(&mut self, c: char) {
        self.overflow.push(c);
    }

    #[inline]
    pub(in crate::idna) fn clear(&mut self) {
        (self.len, self.is_ascii) = (0, true);
        self.overflow.clear();
    }

    pub(in crate::idna) fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    /// Whether the label is beyond what this file encodes by itself.
    #[inline]
    pub(in crate::idna) fn is_long(&self) -> bool {
        !self.overflow.is_empty()
    }

    #[inline]
    pub(in crate::idna) fn starts_with(&self, ascii: &str) -> bool {
        self.code_points().take(ascii.len()).eq(ascii.bytes().map(u32::from))
    }

    /// Appends the label's ASCII characters, and skips the others.
    #[inline]
    pub(in crate::idna) fn write_ascii_characters(&self, out: &mut String) {
        let code_points = self.code_points().chain(self.overflow.iter().map(|&c| c.into()));
        code_points.filter(|&code| code < 0x80).for_each(|code| push_ascii(out, code as u8));
    }

    /// Appends the label as Punycode, with no `xn--`. It fails only if the numbers overflow, which
    /// takes thousands of characters.
    #[inline]
    pub(in crate::idna) fn write_punycode(&self, out: &mut String) -> fmt::Result {
        if self.is_long() {
            return self.write_long_punycode(out);
        }
        let mut digits = Digits { buffer: [0; 80], len: 0 };
        for code_point in self.code_points() {
            digits.push_if(code_point as u8 & 0x7F, code_point < 0x80);
        }
        let ascii_count = digits.len;
        digits.push_if(b'-', ascii_count > 0);
        self.write_insertions(ascii_count, &mut digits, out);
        digits.move_to(out);
        Ok(())
    }

    #[cold]
    fn write_long_punycode(&self, out: &mut String) -> fmt::Result {
        let mut label: Vec<char> = self.code_points().filter_map(char::from_u32).collect();
        label.extend_from_slice(&self.overflow);
        out.push_str(&backend::encode_long_label(&label).ok_or(fmt::Error)?);
        Ok(())
    }

    /// The code points of the first `CAPACITY` characters.
    #[inline]
    fn code_points(&self) -> impl Iterator<Item = u32> {
        self.keys[..self.len].iter().map(|&key| code_point(key))
    }

    /// Writes where each character that is not ASCII goes, from the smallest to the largest.
    #[inline(always)]
    fn write_insertions(&self, ascii_count: usize, digits: &mut Digits, out: &mut String) {
        // The comparisons go in blocks of this many, which the compiler turns into vector code.
        const LANES: usize = 8;
        let len = self.len;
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

        // Each character is written as the distance from where a decoder stands after the one before,
        // so these variables track a decoder. With at most `CAPACITY` characters, none can overflow.
        let (mut last_code_point, mut next_position, mut bias) = (0x80, 0, 72);
        for (rank, &index) in by_rank[..len].iter().enumerate().skip(ascii_count) {
            let code_point = code_point(self.keys[usize::from(index)]);
            let (position, places) = (u32::from(positions[usize::from(index)]), rank as u32 + 1);
            let delta = (code_point - last_code_point) * places + position - next_position;
            if digits.len > CAPACITY {
                digits.move_to(out);
            }
            digits.push_delta(delta, bias);
            bias = adapt_bias(delta, places, rank == ascii_count);
            (last_code_point, next_position) = (code_point, position + 1);
        }
    }
}

fn code_point(key: i32) -> u32 {
    key as u32 / CAPACITY as u32
}

const BASE: u32 = 36;
const MAX_THRESHOLD: u32 = 26;

/// Collects Punycode with few branches, since the processor cannot guess how long each number is.
struct Digits {
    /// ASCII. It has room for one more number after `CAPACITY` bytes and a hyphen.
    buffer: [u8; 80],
    len: usize,
}

impl Digits {
    #[inline(always)]
    fn push_if(&mut self, byte: u8, is_wanted: bool) {
        self.buffer[self.len] = byte;
        self.len += usize::from(is_wanted);
    }

    /// Writes a [variable-length integer](https://www.rfc-editor.org/rfc/rfc3492#section-3.3). Each
    /// turn of the loop writes a digit, and also the next if that is the last.
    #[inline(always)]
    fn push_delta(&mut self, mut delta: u32, bias: u32) {
        const DIGITS: &[u8; BASE as usize] = b"abcdefghijklmnopqrstuvwxyz0123456789";
        let threshold_at = |place: u32| place.saturating_sub(bias).clamp(1, MAX_THRESHOLD);
        let (mut place, mut threshold) = (BASE, threshold_at(BASE));
        loop {
            let (has_more, excess) = (delta >= threshold, delta.saturating_sub(threshold));
            let quotient = divide(excess, BASE - threshold);
            let digit = delta - quotient * (BASE - threshold);
            self.push_if(DIGITS[digit as usize], true);
            delta = quotient;
            place += BASE;
            threshold = threshold_at(place);
            if delta < threshold {
                return self.push_if(DIGITS[delta as usize], has_more);
            }
        }
    }

    #[inline(always)]
    fn move_to(&mut self, out: &mut String) {
        out.push_str(scan::ascii_str(&self.buffer, core::mem::take(&mut self.len)));
    }
}

/// <https://www.rfc-editor.org/rfc/rfc3492#section-6.1>
#[inline]
fn adapt_bias(delta: u32, places: u32, is_first: bool) -> u32 {
    const MOST_SCALED: u32 = (BASE - 1) * MAX_THRESHOLD / 2;
    const LAST_STEP: [u8; MOST_SCALED as usize + 1] = {
        let (mut table, mut scaled) = ([0; MOST_SCALED as usize + 1], 0);
        while scaled <= MOST_SCALED {
            table[scaled as usize] = (BASE * scaled / (scaled + 38)) as u8;
            scaled += 1;
        }
        table
    };
    let damped = if is_first { delta / 700 } else { delta / 2 };
    let (mut scaled, mut bias) = (damped + divide(damped, places), 0);
    while scaled > MOST_SCALED {
        scaled /= BASE - 1;
        bias += BASE;
    }
    bias + u32::from(LAST_STEP[scaled as usize])
}

/// Divides by multiplying, which takes a quarter of the time. It is exact for every number that a label
/// of `CAPACITY` characters can give, and a `divisor` of at most `CAPACITY`.
#[inline(always)]
fn divide(number: u32, divisor: u32) -> u32 {
    const SHIFT: u32 = 36;
    const RECIPROCALS: [u64; CAPACITY + 1] = {
        let (mut table, mut divisor) = ([0; CAPACITY + 1], 1);
        while divisor <= CAPACITY {
            table[divisor] = (1_u64 << SHIFT).div_ceil(divisor as u64);
            divisor += 1;
        }
        table
    };
    ((u64::from(number) * RECIPROCALS[divisor as usize]) >> SHIFT) as u32
}

/// Clearing the top bit tells the compiler that the character is one byte long.
#[inline(always)]
fn push_ascii(out: &mut String, byte: u8) {
    out.push(char::from(byte & 0x7F));
}
