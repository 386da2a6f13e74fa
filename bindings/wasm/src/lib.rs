//! The WebAssembly core of the npm package.
