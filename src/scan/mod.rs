//! Vector kernels behind a safe interface. Apart from the declarations in `npm`, all of the library's `unsafe` is here.
//!
//! Each scan is written once, in [`kernels`], over the [`Backend`] trait. The functions here
//! pick the back end for one scan; [`dispatch`] picks it once for a whole [`Job`].
//!
//! Building with `--cfg whurl_backend="portable"` rules out the vector back ends, and `"avx2"` rules
//! out the one kernel for AVX-512.

#![allow(unsafe_code)]

#[cfg(whurl_avx512)]
mod avx512;
mod backend;
mod byte_set;
mod escape;
pub(crate) mod kernels;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod level;
mod lowercase;
#[cfg(test)]
mod tests;
mod text;

#[cfg(whurl_avx512)]
pub(crate) use avx512::{Avx512, LinkClasses};
pub(crate) use backend::{Backend, Job, dispatch};
pub(crate) use byte_set::ByteSet;
pub(crate) use escape::EscapeTable;
pub(crate) use kernels::Ends;
pub(crate) use lowercase::append_lowercase;
pub(crate) use text::{ascii_str, concatenate, splice};

/// Runs a block of code on the best back end, by wrapping it in a [`Job`].
///
/// It looks like a closure, because a real closure cannot be generic over the back end. The first
/// parameter receives the back end. The others, at most three, name variables in scope to pass in.
macro_rules! with_backend {
    (|$backend:ident, $x:ident: $X:ty| $($rest:tt)*) => {{
        let _unused = ();
        $crate::scan::with_backend!(|$backend, $x: $X, _unused: ()| $($rest)*)
    }};
    (|$backend:ident, $x:ident: $X:ty, $y:ident: $Y:ty| $($rest:tt)*) => {{
        let _unused = ();
        $crate::scan::with_backend!(|$backend, $x: $X, $y: $Y, _unused: ()| $($rest)*)
    }};
    (|$backend:ident, $x:ident: $X:ty, $y:ident: $Y:ty, $z:ident: $Z:ty| -> $Output:ty $body:block) => {{
        struct Body;
        impl $crate::scan::Job<$X, $Y, $Z> for Body {
            type Output = $Output;
            #[inline(always)]
            fn run<B: $crate::scan::Backend>($backend: B, $x: $X, $y: $Y, $z: $Z) -> $Output $body
        }
        $crate::scan::dispatch::<Body, _, _, _>($x, $y, $z)
    }};
}
pub(crate) use with_backend;

// These are not inlined, since a job that calls one would then get a copy of its whole loop.

/// The index of the first member of `set` in `bytes[from..]`, or `bytes.len()`.
#[inline(never)]
pub(crate) fn find(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    with_backend!(|backend, bytes: &[u8], from: usize, set: &ByteSet| -> usize {
        kernels::find(backend, bytes, from, set)
    })
}

/// Like [`find`], but also stops at a slash that a dot segment may follow.
#[inline(never)]
pub(crate) fn find_in_path(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    with_backend!(|backend, bytes: &[u8], from: usize, set: &ByteSet| -> usize {
        kernels::find_in_path(backend, bytes, from, set)
    })
}

/// How many members of `set` are in `bytes[from..]`.
#[inline(never)]
pub(crate) fn count(bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    with_backend!(|backend, bytes: &[u8], from: usize, set: &ByteSet| -> usize {
        kernels::count(backend, bytes, from, set)
    })
}

/// [`find`] inside a large [`Job`].
#[inline(always)]
pub(crate) fn find_on<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    if B::IS_FALLBACK { find(bytes, from, set) } else { kernels::find(backend, bytes, from, set) }
}

/// [`kernels::find_ends_if_plain`] by itself.
#[inline(never)]
pub(crate) fn find_ends_if_plain(bytes: &[u8], from: usize, set: &ByteSet) -> Option<Ends> {
    with_backend!(|backend, bytes: &[u8], from: usize, set: &ByteSet| -> Option<Ends> {
        kernels::find_ends_if_plain(backend, bytes, from, set)
    })
}

/// [`find_ends_if_plain`] inside a large [`Job`].
#[inline(always)]
pub(crate) fn find_ends_if_plain_on<B: Backend>(
    backend: B,
    bytes: &[u8],
    from: usize,
    set: &ByteSet,
) -> Option<Ends> {
    if B::IS_FALLBACK {
        find_ends_if_plain(bytes, from, set)
    } else {
        kernels::find_ends_if_plain(backend, bytes, from, set)
    }
}
