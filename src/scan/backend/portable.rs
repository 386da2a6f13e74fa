//! Plain Rust for every other target: eight lanes in an integer.

use super::{Backend, ByteSet, zero_padded};

#[derive(Clone, Copy)]
pub(in crate::scan) struct Portable;

const EVERY_LANE: u64 = 0x0101_0101_0101_0101;

impl Backend for Portable {
    const LANES: usize = 8;
    type Vector = u64;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> u64 {
        let mut lanes = [0; Self::LANES];
        lanes.copy_from_slice(&bytes[..Self::LANES]);
        u64::from_le_bytes(lanes)
    }

    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> u64 {
        zero_padded(bytes) as u64
    }

    #[inline(always)]
    fn members(self, vector: u64, set: &ByteSet) -> u32 {
        let lanes = vector.to_be_bytes().into_iter();
        lanes.fold(0, |mask, byte| mask * 2 + u32::from(set.contains(byte)))
    }

    #[inline(always)]
    fn equal(self, vector: u64, byte: u8) -> u32 {
        let low_bits = EVERY_LANE * 0x7F;
        let difference = vector ^ (EVERY_LANE * u64::from(byte));
        // Adding 0x7F carries into a lane's top bit unless its other bits are all zero.
        let is_zero = !(((difference & low_bits) + low_bits) | difference | low_bits);
        // The multiplication gathers the eight top bits in the highest byte.
        ((is_zero >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    }
}
