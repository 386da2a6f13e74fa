//! One module for each subcommand. `parse` runs when none is named.

pub mod check;
pub mod explain;
pub mod idna;
pub mod parse;
mod printer;
mod shared;
