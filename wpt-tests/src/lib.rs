//! Runs whurl against the URL data of [web-platform-tests](https://github.com/web-platform-tests/wpt).

mod checks;
pub mod data;
mod json;
mod known;
pub mod suite;
