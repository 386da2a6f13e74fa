//! WebAssembly's simd128: 16 lanes, and set membership by two nibble look-ups.

use core::arch::wasm32::*;

use super::{Backend, ByteSet, zero_padded};

/// This module is compiled only when simd128 is enabled for the whole build.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Simd128;

impl Backend for Simd128 {
    const LANES: usize = 16;
    type Vector = v128;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> v128 {
        let lanes = &bytes[..Self::LANES];
        // SAFETY: `lanes` is 16 readable bytes, and `v128_load` needs no alignment.
        unsafe { v128_load(lanes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> v128 {
        let padded = zero_padded(bytes);
        u64x2(padded as u64, (padded >> 64) as u64)
    }

    #[inline(always)]
    fn members(self, vector: v128, set: &ByteSet) -> u32 {
        let rows = u8x16_swizzle(self.load(set.nibble_rows()), v128_and(vector, u8x16_splat(0x0F)));
        let columns = u8x16_swizzle(self.load(&ByteSet::NIBBLE_COLUMNS), u8x16_shr(vector, 4));
        let absent = u8x16_bitmask(u8x16_eq(v128_and(rows, columns), u8x16_splat(0)));
        set.members_from_absent(u32::from(absent), Self::LANES)
    }

    #[inline(always)]
    fn equal(self, vector: v128, byte: u8) -> u32 {
        u32::from(u8x16_bitmask(u8x16_eq(vector, u8x16_splat(byte))))
    }
}
