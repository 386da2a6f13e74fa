//! Runs whurl against the URL data of [web-platform-tests](https://github.com/web-platform-tests/wpt).

#[path = "../../tests/common/attributes.rs"]
mod attributes;
mod checks;
pub mod data;
pub mod json;
mod known;
mod patterns;
#[path = "../../tests/common/setter_account.rs"]
mod setter_account;
pub mod suite;

// The package `whurl` does not include this file, so its example is run from here.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
