//! The API beyond the standard: worked cases, and seeded properties of each round trip.

mod authority;
mod builder;
#[path = "../common/mod.rs"]
mod common;
mod display;
mod edits;
mod file_path;
mod interop;
mod literal;
mod normalize;
mod path;
mod query;
mod relative;
mod scope;
mod support;
