//! One function for each state of the standard, in its order within each file.
//!
//! A state consumes a whole run of input where the standard takes one code point per turn. So
//! "decrease pointer by 1" in the standard is, here, simply not consuming.

pub(crate) mod authority;
pub(crate) mod file;
pub(crate) mod path;
mod query_and_fragment;
mod relative;
mod scheme;
