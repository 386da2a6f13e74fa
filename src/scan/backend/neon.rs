//! NEON: 16 lanes, and set membership by two nibble look-ups.

use core::arch::aarch64::*;

use super::{Backend, ByteSet, zero_padded};

/// This module is compiled only for targets that always have NEON.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Neon;

impl Neon {
    /// Packs the result of a comparison into one bit per lane. NEON has no instruction for that,
    /// so each lane is cut down to its own bit, and the lanes of each half are added up.
    #[inline(always)]
    fn mask(self, comparison: uint8x16_t) -> u32 {
        const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: the target has NEON.
        unsafe {
            let bits = vandq_u8(comparison, self.load(&BITS));
            u32::from(vaddv_u8(vget_low_u8(bits))) | u32::from(vaddv_u8(vget_high_u8(bits))) << 8
        }
    }
}

impl Backend for Neon {
    const LANES: usize = 16;
    type Vector = uint8x16_t;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> uint8x16_t {
        let lanes = &bytes[..Self::LANES];
        // SAFETY: the target has NEON, and `lanes` is 16 readable bytes.
        unsafe { vld1q_u8(lanes.as_ptr()) }
    }

    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> uint8x16_t {
        self.load(&zero_padded(bytes).to_le_bytes())
    }

    #[inline(always)]
    fn members(self, vector: uint8x16_t, set: &ByteSet) -> u32 {
        // SAFETY: the target has NEON.
        let absent = unsafe {
            let rows = vqtbl1q_u8(self.load(set.nibble_rows()), vandq_u8(vector, vdupq_n_u8(0x0F)));
            let columns = vqtbl1q_u8(self.load(&ByteSet::NIBBLE_COLUMNS), vshrq_n_u8::<4>(vector));
            vceqzq_u8(vandq_u8(rows, columns))
        };
        set.members_from_absent(self.mask(absent), Self::LANES)
    }

    #[inline(always)]
    fn equal(self, vector: uint8x16_t, byte: u8) -> u32 {
        // SAFETY: the target has NEON.
        self.mask(unsafe { vceqq_u8(vector, vdupq_n_u8(byte)) })
    }
}
