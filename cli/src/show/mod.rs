//! Puts untrusted text on a terminal, safely and lined up.

pub mod diagram;
mod masked;
pub mod style;
mod text;

pub use masked::MaskedText;
pub use text::{escape_controls_in_lines, escape_invisible, is_terminal_control, keep_start};
