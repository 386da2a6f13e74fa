//! All that the npm package changes in this crate. Its WebAssembly modules are linked from one build, with
//! `--cfg whurl_npm`, and each decides through these functions what it leaves out.

pub(crate) mod unicode;

use alloc::string::String;

use crate::parser::FastPaths;

// SAFETY: `bindings/wasm` is the only program that is built with this file, and it defines these
// functions with the same signatures.
#[allow(unsafe_code)]
unsafe extern "Rust" {
    /// Whether errors get their causes. The smallest module does without.
    pub(crate) safe fn whurl_has_causes() -> bool;
    /// How much of the parser's fast path is worth its size in this module.
    pub(crate) safe fn whurl_fast_paths() -> FastPaths;
    /// The answer to a question of [`unicode`].
    pub(crate) safe fn whurl_ask_unicode(question: u8, text: &[u8]) -> Option<String>;
    /// How many bytes at the end of `name` are its public suffix.
    pub(crate) safe fn whurl_suffix_length(name: &str) -> usize;
}
