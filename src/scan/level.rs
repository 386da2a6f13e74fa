//! Which instructions an x86-64 processor has. It is asked once, and each scan then reads one byte.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Each level has the features of those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Level {
    Sse2 = 1,
    /// AVX2, BMI1, BMI2 and POPCNT.
    Avx2,
    /// AVX-512 BW and VBMI. VBMI rules out the early processors that slow down for 512-bit instructions.
    Avx512,
}

const NOT_DETECTED: u8 = 0;

static DETECTED: AtomicU8 = AtomicU8::new(NOT_DETECTED);

/// The highest level for whose features the macro `$has` is true.
macro_rules! highest_level {
    ($has:ident) => {
        if !($has!("avx2") && $has!("bmi1") && $has!("bmi2") && $has!("popcnt")) {
            Level::Sse2
        } else if !cfg!(whurl_backend = "avx2") && $has!("avx512bw") && $has!("avx512vbmi") {
            Level::Avx512
        } else {
            Level::Avx2
        }
    };
}

macro_rules! is_compiled_in {
    ($feature:literal) => {
        cfg!(target_feature = $feature)
    };
}

const COMPILED_IN: Level = highest_level!(is_compiled_in);

impl Level {
    /// Whether the processor has this level. The first call asks it.
    #[inline(always)]
    pub(super) fn is_available(self) -> bool {
        if COMPILED_IN as u8 >= self as u8 || !cfg!(feature = "std") {
            return self.is_known();
        }
        let detected = DETECTED.load(Relaxed);
        detected >= self as u8 || (detected == NOT_DETECTED && detect() >= self as u8)
    }

    /// Like [`Self::is_available`], but it is false until the processor has been asked. It calls no
    /// function, so its caller need not save registers.
    #[inline(always)]
    pub(super) fn is_known(self) -> bool {
        COMPILED_IN as u8 >= self as u8
            || (cfg!(feature = "std") && DETECTED.load(Relaxed) >= self as u8)
    }
}

#[cold]
#[inline(never)]
fn detect() -> u8 {
    #[cfg(test)]
    tests::QUESTIONS.set(tests::QUESTIONS.get() + 1);
    #[cfg(feature = "std")]
    let level = {
        use std::is_x86_feature_detected;
        highest_level!(is_x86_feature_detected)
    };
    #[cfg(not(feature = "std"))]
    let level = COMPILED_IN;
    DETECTED.store(level as u8, Relaxed);
    level as u8
}

/// `cargo xtask platforms levels` runs these by themselves, in builds for several processors.
#[cfg(test)]
mod tests {
    use std::is_x86_feature_detected as has;

    use super::*;

    std::thread_local!(pub(super) static QUESTIONS: core::cell::Cell<u32> = 0.into());

    #[test]
    fn the_level_is_the_best_that_the_build_can_find() {
        let can_find = |is_compiled_in| is_compiled_in || cfg!(feature = "std");
        let avx2 = has!("avx2") && has!("bmi2") && can_find(cfg!(target_feature = "avx2"));
        let avx512 = has!("avx512vbmi")
            && can_find(cfg!(target_feature = "avx512vbmi"))
            && !cfg!(whurl_backend = "avx2");
        assert_eq!(Level::Avx512.is_available(), avx512);
        assert_eq!((Level::Avx2.is_known(), Level::Avx2.is_available()), (avx2, avx2));
    }

    #[test]
    #[cfg(feature = "std")]
    fn a_processor_that_lacks_a_level_is_not_asked_again() {
        (0..3).for_each(|_| _ = Level::Avx512.is_available());
        // The test on another thread may have asked first.
        assert!(QUESTIONS.get() <= 1, "the processor was asked {} times", QUESTIONS.get());
    }
}
