//! SSE2: 16 lanes. It has no byte shuffle, so set membership is a comparison per range.

use core::arch::x86_64::*;

use super::{Backend, ByteSet, zero_padded};

/// This module is compiled only for targets that always have SSE2.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Sse2;

impl Backend for Sse2 {
    const LANES: usize = 16;
    type Vector = __m128i;
    const IS_FALLBACK: bool = true;

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m128i {
        let lanes = &bytes[..Self::LANES];
        // SAFETY: the target has SSE2, `lanes` is 16 readable bytes, and the load is unaligned.
        unsafe { _mm_loadu_si128(lanes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> __m128i {
        let padded = zero_padded(bytes);
        // SAFETY: the target has SSE2.
        unsafe { _mm_set_epi64x((padded >> 64) as i64, padded as i64) }
    }

    #[inline(always)]
    fn members(self, vector: __m128i, set: &ByteSet) -> u32 {
        // SAFETY: the target has SSE2.
        unsafe {
            let mut found = _mm_setzero_si128();
            for &(first, span) in set.ranges() {
                let distance = _mm_sub_epi8(vector, _mm_set1_epi8(first as i8));
                let capped = _mm_min_epu8(distance, _mm_set1_epi8(span as i8));
                found = _mm_or_si128(found, _mm_cmpeq_epi8(distance, capped));
            }
            _mm_movemask_epi8(found) as u32
        }
    }

    #[inline(always)]
    fn equal(self, vector: __m128i, byte: u8) -> u32 {
        // SAFETY: the target has SSE2.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_set1_epi8(byte as i8))) as u32 }
    }
}
