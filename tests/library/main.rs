//! The library, used from outside: worked cases and seeded properties, in a module for each topic.
//!
//! They are one program, since Cargo would link each by itself. `cargo test parse::` runs one module.

mod allocations;
mod authority;
mod builder;
#[path = "../common/mod.rs"]
mod common;
mod diagnosis;
mod display;
mod dns;
mod dom;
mod edits;
mod file_path;
mod host;
mod host_port;
mod idna;
mod interop;
mod invariants;
mod limits;
mod link;
mod literal;
mod location;
mod normalize;
mod origin;
mod parse;
mod path;
#[cfg(feature = "pattern")]
mod pattern;
mod percent;
#[cfg(all(feature = "policy", feature = "serde"))]
mod policy;
mod query;
mod relative;
mod rfc3986;
mod scope;
mod search_params;
#[cfg(feature = "serde")]
mod serde;
mod setter_account;
mod setters;
#[cfg(feature = "psl")]
mod site;
mod support;
mod typed;
mod unicode_data;
mod validation;
