//! A set of bytes, built at compile time in the form that each back end wants.

const MAX_RANGES: usize = 14;

/// A set that holds any choice of ASCII bytes, and either all non-ASCII bytes or none of them.
#[allow(dead_code)] // A target reads only the forms that its back ends use.
pub(crate) struct ByteSet {
    ascii: u128,
    non_ascii: bool,
    table: [bool; 256],
    nibble_rows: [u8; 16],
    ranges: [(u8, u8); MAX_RANGES],
    range_count: usize,
}

impl ByteSet {
    pub(crate) const NON_ASCII: Self = Self::new(0, true);

    /// The set of the given ASCII bytes.
    pub(crate) const fn of(bytes: &[u8]) -> Self {
        Self::new(bits(bytes), false)
    }

    pub(crate) const fn with(&self, bytes: &[u8]) -> Self {
        Self::new(self.ascii | bits(bytes), self.non_ascii)
    }

    pub(crate) const fn with_range(&self, first: u8, last: u8) -> Self {
        let range = (u128::MAX >> (127 - last)) & (u128::MAX << first);
        Self::new(self.ascii | range, self.non_ascii)
    }

    pub(crate) const fn without(&self, bytes: &[u8]) -> Self {
        Self::new(self.ascii & !bits(bytes), self.non_ascii)
    }

    pub(crate) const fn complement(&self) -> Self {
        Self::new(!self.ascii, !self.non_ascii)
    }

    pub(crate) const fn union(&self, other: &Self) -> Self {
        Self::new(self.ascii | other.ascii, self.non_ascii || other.non_ascii)
    }

    #[inline(always)]
    pub(crate) const fn contains(&self, byte: u8) -> bool {
        self.table[byte as usize]
    }

    const fn new(ascii: u128, non_ascii: bool) -> Self {
        let mut table = [non_ascii; 256];
        let mut nibble_rows = [0; 16];
        let mut ranges = [(0, 0); MAX_RANGES];
        let mut range_count = 0;
        let mut byte = 0;
        while byte < 256 {
            if byte < 128 {
                table[byte] = ascii >> byte & 1 == 1;
                if table[byte] != non_ascii {
                    nibble_rows[byte % 16] |= 1 << (byte / 16);
                }
            }
            if table[byte] && byte > 0 && table[byte - 1] {
                ranges[range_count - 1].1 += 1;
            } else if table[byte] {
                ranges[range_count].0 = byte as u8;
                range_count += 1;
            }
            byte += 1;
        }
        Self { ascii, non_ascii, table, nibble_rows, ranges, range_count }
    }
}

#[allow(dead_code)] // A target reads only the forms that its back ends use.
impl ByteSet {
    /// For each high nibble, its bit in a row of [`Self::nibble_rows`]. Non-ASCII nibbles have none.
    pub(super) const NIBBLE_COLUMNS: [u8; 16] =
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

    /// A bitmap of ASCII for two table look-ups: a byte's low nibble picks the row, and its high
    /// nibble the bit. The bitmap cannot hold non-ASCII bytes. So for a set that has them, it holds
    /// the bytes that are not in the set, and [`Self::members_from_absent`] inverts the result.
    #[inline(always)]
    pub(super) fn nibble_rows(&self) -> &[u8; 16] {
        &self.nibble_rows
    }

    /// Turns the lanes that are absent from the bitmap into the lanes that are members.
    #[inline(always)]
    pub(super) fn members_from_absent(&self, absent: u32, lanes: usize) -> u32 {
        absent ^ if self.non_ascii { 0 } else { u32::MAX >> (32 - lanes) }
    }

    /// Each run of members, as its first byte and the distance to its last.
    #[inline(always)]
    pub(super) fn ranges(&self) -> &[(u8, u8)] {
        &self.ranges[..self.range_count]
    }
}

const fn bits(mut bytes: &[u8]) -> u128 {
    let mut bits = 0;
    while let [byte, rest @ ..] = bytes {
        bits |= 1 << *byte;
        bytes = rest;
    }
    bits
}
