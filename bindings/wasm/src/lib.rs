//! The WebAssembly modules of the npm package. Each is a build of this crate with some of its features.
//!
//! Each exported operation takes one string, given by its `length`, and writes one reply;
//! `exchange.rs` describes how. An operation that also needs a base, or a URL to edit, uses the
//! *subject*: the one URL that the module keeps, which `load` sets. A JavaScript `URL` owns no
//! memory in the module, so it needs no finalizer. Policies and rewrites do; `handle.ts` frees
//! them.
//!
//! Rare operations are marked `#[cold]` so that the compiler optimizes them for size.

#![cfg(all(target_arch = "wasm32", whurl_npm))]
#![no_std]
// Each module uses only some of the shared code.
#![cfg_attr(not(all(feature = "parser", feature = "tools")), allow(dead_code))]

extern crate alloc;

use whurl::internal::FastPaths;

mod abort;
pub mod exchange;
#[cfg(feature = "tools")]
pub mod jobs;
#[cfg(feature = "tools")]
pub mod link;
#[cfg(feature = "slim")]
pub mod parser;
#[cfg(feature = "rules")]
pub mod policy;
mod query;
pub mod reply;
#[cfg(feature = "rules")]
pub mod rules;
mod runtime;
#[cfg(feature = "site")]
pub mod site;
pub mod state_override;
pub mod subject;
mod text;
pub mod unicode;
#[cfg(feature = "tools")]
pub mod validation;

// SAFETY: the library declares this function with the same signature, and nothing else has its name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
fn whurl_has_causes() -> bool {
    cfg!(any(feature = "parser", feature = "tools", feature = "rules"))
}

// SAFETY: the library declares this function with the same signature, and nothing else has its
// name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
fn whurl_fast_paths() -> FastPaths {
    if cfg!(feature = "parser") {
        FastPaths::All
    } else if cfg!(feature = "slim") {
        FastPaths::WebLinks
    } else {
        FastPaths::None
    }
}
