//! The kernel that makes a result be stored in whole vectors.

/// Gives `value` back, by way of vector registers if it has 64 bytes.
///
/// A caller that moves a result loads 16 bytes at a time. If narrower stores wrote them, the
/// processor waits until all that came before has finished, which takes a quarter of a parse's time.
#[inline(always)]
pub(crate) fn in_whole_vectors<T>(value: T) -> T {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri)))]
    if size_of::<T>() == 64 {
        use core::arch::{asm, x86_64::__m128i};
        use core::mem::{ManuallyDrop, MaybeUninit, transmute_copy};
        // SAFETY: the sizes are equal, `MaybeUninit` holds padding and pointers as they are, and the
        // assembly has no instruction. So the result is `value`, which is not dropped here.
        unsafe {
            let mut vectors: [MaybeUninit<__m128i>; 4] = transmute_copy(&ManuallyDrop::new(value));
            for vector in &mut vectors {
                asm!(
                    "/* {0} */",
                    inout(xmm_reg) * vector,
                    options(pure, nomem, nostack, preserves_flags)
                );
            }
            return transmute_copy(&vectors);
        }
    }
    value
}
