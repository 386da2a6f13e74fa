//! The kernel that finds the ends of a short link's host and path with AVX-512, in one step.
//!
//! Its masked loads read only the bytes that are there, so it has no loop and no branch on the length.

#![allow(clippy::incompatible_msrv)] // `build.rs` leaves this file out for an older compiler.

use core::arch::x86_64::*;

use super::ByteSet;
use super::level::Level;

/// A value of this type exists only if the processor has the features that [`Self::scan_link`] needs.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

const LANES: usize = 64;

/// The classes of each ASCII byte, a bit for each.
#[repr(align(64))]
pub(crate) struct LinkClasses([u8; 2 * LANES]);

const NOT_PLAIN: u8 = 1;
const ENDS_HOST: u8 = 2;
const QUESTION_MARK: u8 = 4;
const SLASH: u8 = 8;
const DOT: u8 = 16;
const PERCENT: u8 = 32;
const DIGIT: u8 = 64;

impl LinkClasses {
    /// Both sets must have all bytes beyond ASCII, and `ends_host` the zero byte too.
    pub(crate) const fn new(ends_host: &ByteSet, not_plain: &ByteSet) -> Self {
        assert!(ends_host.contains(0) && ends_host.contains(0x80) && not_plain.contains(0x80));
        let (mut classes, mut byte) = ([0; 2 * LANES], 0);
        while byte < 128 {
            classes[byte as usize] = match byte {
                b'?' => QUESTION_MARK,
                b'/' => SLASH,
                b'.' => DOT,
                b'%' => PERCENT,
                b'0'..=b'9' => DIGIT,
                _ => 0,
            } | if ends_host.contains(byte) { ENDS_HOST } else { 0 }
                | if not_plain.contains(byte) { NOT_PLAIN } else { 0 };
            byte += 1;
        }
        Self(classes)
    }
}

/// What [`Avx512::scan_link`] finds.
#[derive(Debug, PartialEq)]
pub(crate) struct Link {
    /// The index of the first byte that ends a host, or 64 if that comes later.
    pub(crate) host_end: usize,
    /// Whether the host ends within 64 bytes, is not empty, has no label that starts with a digit, and
    /// is followed by a slash or by nothing.
    pub(crate) has_plain_name: bool,
    /// The index of the first `?`, or else the length. It is `None` if the link has a byte that is
    /// not plain, or a slash that a dot segment may follow.
    pub(crate) path_end: Option<usize>,
}

impl Avx512 {
    /// The longest input for [`Self::scan_link`]. Its two vectors overlap by a byte, so that a slash
    /// and the dot after it are always seen together.
    pub(crate) const LONGEST_LINK: usize = 2 * LANES - 1;

    /// A value, if AVX-512 is compiled in or an earlier scan has detected it. This never asks the
    /// processor.
    #[inline(always)]
    pub(crate) fn if_known() -> Option<Self> {
        (!cfg!(whurl_backend = "portable") && Level::Avx512.is_known()).then_some(Self(()))
    }

    /// Calls `job` with the target features enabled. `job` must be `#[inline(always)]`, or it is
    /// compiled without them.
    #[inline(always)]
    pub(crate) fn run<X, Y, Z, T>(
        self,
        x: X,
        y: Y,
        z: Z,
        job: impl FnOnce(Self, X, Y, Z) -> T,
    ) -> T {
        #[target_feature(enable = "avx512bw,avx512vbmi,bmi1,bmi2")]
        fn with_features<X, Y, Z, T>(
            x: X,
            y: Y,
            z: Z,
            job: impl FnOnce(Avx512, X, Y, Z) -> T,
        ) -> T {
            job(Avx512(()), x, y, z)
        }
        // SAFETY: `self` exists only if these features were detected.
        unsafe { with_features(x, y, z, job) }
    }

    /// Scans a link of at most [`Self::LONGEST_LINK`] bytes, whose host starts after a slash at `start`.
    ///
    /// The link must be UTF-8. The look-up ignores the top bit, so it would take the byte 0xAF after a
    /// host for a slash, but no character starts with that byte.
    #[inline(always)]
    pub(crate) fn scan_link(self, bytes: &[u8], start: usize, classes: &LinkClasses) -> Link {
        let bytes = &bytes[..bytes.len().min(Self::LONGEST_LINK)];
        let first = self.classify(bytes, classes);
        let second = self.classify(&bytes[bytes.len().min(LANES - 1)..], classes);

        let from_start = u64::MAX << (start % LANES);
        let stops = (first.having(ENDS_HOST) | first.non_ascii) & from_start;
        let (stop, host) =
            (stops & stops.wrapping_neg(), (stops.wrapping_sub(1) & !stops) & from_start);
        let numbers = first.having(DOT | SLASH) << 1 & first.having(DIGIT) & host;
        let is_well_ended = stop & (first.having(SLASH) | !first.present) != 0;

        // If the first vector has no `?`, `early` is 64, and only then is `late` added to it.
        let early = first.having(QUESTION_MARK).trailing_zeros() as usize;
        let late = (second.having(QUESTION_MARK) >> 1).trailing_zeros() as usize;
        let path_end = (early + late * (early / LANES)).min(bytes.len());
        Link {
            host_end: stops.trailing_zeros() as usize,
            has_plain_name: is_well_ended & (host != 0) & (numbers == 0),
            path_end: (first.not_plain() | second.not_plain() == 0).then_some(path_end),
        }
    }

    /// Looks up the first 64 of `bytes`. The lanes beyond them get the classes of the zero byte.
    #[inline(always)]
    fn classify(self, bytes: &[u8], classes: &LinkClasses) -> Window {
        let (low, high) = classes.0.split_at(LANES);
        // SAFETY: `self` proves the features, and `low` and `high` have 64 bytes each. The mask has
        // at most `bytes.len()` bits, and a masked load does not touch the memory of the other lanes.
        unsafe {
            let present = _bzhi_u64(u64::MAX, bytes.len() as u32);
            let vector = _mm512_maskz_loadu_epi8(present, bytes.as_ptr().cast());
            let (low, high) =
                (_mm512_loadu_si512(low.as_ptr().cast()), _mm512_loadu_si512(high.as_ptr().cast()));
            let classes = _mm512_permutex2var_epi8(low, vector, high);
            Window { classes, present, non_ascii: _mm512_movepi8_mask(vector) }
        }
    }
}

/// The classes of 64 bytes of a link. Only [`Avx512::classify`] makes a `Window`, so holding one proves
/// that the processor has the features.
#[derive(Clone, Copy)]
struct Window {
    /// The look-up ignores the top bit of each byte, so this is wrong in the lanes of `non_ascii`.
    classes: __m512i,
    present: u64,
    non_ascii: u64,
}

impl Window {
    #[inline(always)]
    fn having(self, any_of: u8) -> u64 {
        // SAFETY: `self` proves the features.
        unsafe { _mm512_test_epi8_mask(self.classes, _mm512_set1_epi8(any_of as i8)) }
    }

    #[inline(always)]
    fn not_plain(self) -> u64 {
        let members = self.having(NOT_PLAIN) & self.present | self.non_ascii;
        members | self.having(SLASH) & self.having(DOT | PERCENT) >> 1
    }
}
