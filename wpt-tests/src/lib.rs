//! Runs whurl against the URL data of [web-platform-tests](https://github.com/web-platform-tests/wpt).

#[path = "../../tests/common/attributes.rs"]
mod attributes;
mod checks;
pub mod data;
mod json;
mod known;
mod patterns;
#[path = "../../tests/common/setter_account.rs"]
mod setter_account;
pub mod suite;
