//! The vector operations that the kernels need, and the choice of the instruction set for them.

use super::ByteSet;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
pub(super) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) mod simd128;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) mod sse2;

/// An instruction set. Holding a value proves that the processor has it.
///
/// Results are masks with one bit per lane, the first byte in the lowest bit.
pub(crate) trait Backend: Copy {
    /// How many bytes a vector holds, which is at most 32.
    const LANES: usize;
    type Vector: Copy;
    /// Whether only old processors get this back end. A large job then calls its scans, to keep the program small.
    const IS_FALLBACK: bool = false;

    /// Loads the first `LANES` bytes. Panics if there are fewer, so no load leaves its slice.
    fn load(self, bytes: &[u8]) -> Self::Vector;
    /// Loads fewer than `LANES` bytes, and fills the rest with zeros.
    fn load_short(self, bytes: &[u8]) -> Self::Vector;
    /// The lanes that hold a member of `set`.
    fn members(self, vector: Self::Vector, set: &ByteSet) -> u32;
    /// The lanes that hold `byte`.
    fn equal(self, vector: Self::Vector, byte: u8) -> u32;
}

/// Work that is compiled once per back end. `run` must be `#[inline(always)]`, to take on the
/// back end's target features.
///
/// The three arguments are separate so that they reach the back end in registers.
pub(crate) trait Job<X, Y, Z> {
    type Output;
    fn run<B: Backend>(backend: B, x: X, y: Y, z: Z) -> Self::Output;
}

/// Runs a job on the best back end that this processor has.
#[inline(always)]
#[allow(unreachable_code)] // Which of the returns is first depends on the target.
pub(crate) fn dispatch<J: Job<X, Y, Z>, X, Y, Z>(x: X, y: Y, z: Z) -> J::Output {
    if !cfg!(whurl_backend = "portable") {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        return match avx2::Avx2::if_known() {
            Some(avx2) => avx2.run::<J, X, Y, Z>(x, y, z),
            None => run_before_or_without_avx2::<J, X, Y, Z>(x, y, z),
        };
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        return run_on::<_, J, X, Y, Z>(neon::Neon, x, y, z);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return run_on::<_, J, X, Y, Z>(simd128::Simd128, x, y, z);
    }
    run_on::<_, J, X, Y, Z>(portable::Portable, x, y, z)
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(never)]
fn run_before_or_without_avx2<J: Job<X, Y, Z>, X, Y, Z>(x: X, y: Y, z: Z) -> J::Output {
    match avx2::Avx2::if_available() {
        Some(avx2) => avx2.run::<J, X, Y, Z>(x, y, z),
        None => J::run(sse2::Sse2, x, y, z),
    }
}

/// This is not inlined, so that the program has one copy of each job and not one in every caller.
#[inline(never)]
fn run_on<B: Backend, J: Job<X, Y, Z>, X, Y, Z>(backend: B, x: X, y: Y, z: Z) -> J::Output {
    J::run(backend, x, y, z)
}

/// Up to 16 bytes as a little-endian integer. Reading them as two overlapping words needs no loop.
#[inline(always)]
fn zero_padded(bytes: &[u8]) -> u128 {
    let len = bytes.len();
    if let (Some(&front), Some(&back)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let (front, back) = (u64::from_le_bytes(front), u64::from_le_bytes(back));
        u128::from(front) | u128::from(back) << ((len - 8) * 8)
    } else if let (Some(&front), Some(&back)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let (front, back) = (u32::from_le_bytes(front), u32::from_le_bytes(back));
        u128::from(u64::from(front) | u64::from(back) << ((len - 4) * 8))
    } else if len > 0 {
        let lane = |index: usize| u32::from(bytes[index]) << (index * 8);
        u128::from(lane(0) | lane(len / 2) | lane(len - 1))
    } else {
        0
    }
}
