//! What the npm package's WebAssembly modules decide for themselves. They are all linked from one build
//! of this crate, with `--cfg whurl_npm`, and each leaves out what it does not need.

use alloc::string::String;

// SAFETY: `bindings/wasm` is the only program that is built with this file, and it defines these
// functions with the same signatures.
#[allow(unsafe_code)]
unsafe extern "Rust" {
    /// Whether errors get their causes.
    pub(crate) safe fn whurl_has_causes() -> bool;
    /// The answer to a question of `idna/backend/npm.rs`.
    pub(crate) safe fn whurl_ask_unicode(question: u8, text: &[u8]) -> Option<String>;
    /// How many bytes at the end of `name` are its public suffix.
    pub(crate) safe fn whurl_suffix_length(name: &str) -> usize;
}
