//! Putting other people's text on a terminal: safely, and lined up.

pub mod diagram;
mod password;
mod shown;
pub mod style;
mod text;

pub use shown::Shown;
pub use text::{is_control, keep_start, visible};
