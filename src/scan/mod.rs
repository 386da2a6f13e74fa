//! Vector kernels behind a safe interface. All of the library's `unsafe` is in this module.
//!
//! Each scan is written once, in [`kernels`], over the [`Backend`] trait. The functions here
//! pick the back end for one scan; [`dispatch`] picks it once for a whole [`Job`].
//!
//! Building with `--cfg whurl_backend="portable"` rules out the vector back ends.

#![allow(unsafe_code)]

mod backend;
mod byte_set;
mod escape;
pub(crate) mod kernels;
#[cfg(test)]
mod tests;

pub(crate) use backend::{Backend, Job, dispatch};
pub(crate) use byte_set::ByteSet;
pub(crate) use escape::EscapeTable;

/// The index of the first member of `set` in `bytes[from..]`, or `bytes.len()`.
#[inline]
pub(crate) fn find(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    struct Find;
    impl Job<&[u8], usize, &ByteSet> for Find {
        type Output = usize;
        #[inline(always)]
        fn run<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
            kernels::find(backend, bytes, from, set)
        }
    }
    dispatch::<Find, _, _, _>(bytes, from, set)
}

/// Like [`find`], but also stops at a slash that a dot segment may follow.
#[inline]
pub(crate) fn find_in_path(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    struct FindInPath;
    impl Job<&[u8], usize, &ByteSet> for FindInPath {
        type Output = usize;
        #[inline(always)]
        fn run<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
            kernels::find_in_path(backend, bytes, from, set)
        }
    }
    dispatch::<FindInPath, _, _, _>(bytes, from, set)
}

/// How many members of `set` are in `bytes[from..]`.
#[inline]
pub(crate) fn count(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    struct Count;
    impl Job<&[u8], usize, &ByteSet> for Count {
        type Output = usize;
        #[inline(always)]
        fn run<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
            kernels::count(backend, bytes, from, set)
        }
    }
    dispatch::<Count, _, _, _>(bytes, from, set)
}
