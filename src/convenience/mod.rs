//! Everyday jobs that the standard leaves to its users, built on the layers below.

// The page for `Url` lists these methods in the order of their modules. The blank lines keep rustfmt
// from sorting them.
pub(crate) mod path;
pub(crate) mod query;
mod relative;

pub(crate) mod normalize;
pub(crate) mod scope;

pub(crate) mod builder;
pub(crate) mod display;
pub(crate) mod file_path;
pub(crate) mod host_port;
mod interop;
pub(crate) mod link;
pub(crate) mod resolver_view;
#[cfg(feature = "psl")]
mod site;
