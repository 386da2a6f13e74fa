//! One function for each state of the standard, in its order within each file.
//!
//! A state consumes a whole run of input where the standard takes one code point per turn. So
//! "decrease pointer by 1" in the standard is, here, simply not consuming.
//!
//! The steps that apply only under a state override are in [`super::overrides`], each with the
//! other rules of its setter. The states here know one thing about an override: `?` and `#` then
//! end no path, and `#` ends no query.

mod authority;
mod file;
mod path;
mod query_and_fragment;
mod relative;
mod scheme;
