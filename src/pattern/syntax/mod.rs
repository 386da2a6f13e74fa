//! The text of one component's pattern: its tokens, its parts, and its normalized form.

pub(super) mod canonicalize;
pub(super) mod parser;
pub(super) mod part;
pub(super) mod pattern_string;
pub(super) mod tokenizer;

use super::{Error, ErrorKind};

/// The most bytes in a constructor string, and in a component as it is written or normalized.
pub(crate) const MAX_PATTERN_LENGTH: usize = 16 << 10;

pub(super) fn check_length(pattern: &str) -> Result<(), Error> {
    if pattern.len() > MAX_PATTERN_LENGTH {
        return Err(ErrorKind::TooLong.with_no_place());
    }
    Ok(())
}
