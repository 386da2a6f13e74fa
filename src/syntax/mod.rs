//! The small pieces of URL syntax that the parser shares with the code around it.

pub(crate) mod code_points;
pub(crate) mod dot_segment;
pub(crate) mod drive_letter;
pub(crate) mod port;
pub(crate) mod scheme;
