//! Bare [Punycode](https://www.rfc-editor.org/rfc/rfc3492): one label, with no `xn--`, no mapping
//! and no checks. Its time is quadratic, so the length is limited.
//!
//! ```
//! use whurl::idna::punycode;
//!
//! assert_eq!(punycode::encode("bücher")?, "bcher-kva");
//! assert_eq!(punycode::decode("bcher-kva")?, "bücher");
//! # Ok::<(), whurl::idna::Error>(())
//! ```

use alloc::string::String;

use super::{Error, ErrorKind};

// The limits that the `idna` crate puts on the labels of a domain.
const MAX_TO_ENCODE: usize = 1000;
const MAX_TO_DECODE: usize = 2000;

/// Encodes a label.
///
/// # Errors
///
/// If it has more than 1,000 characters.
pub fn encode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_TO_ENCODE)?;
    idna::punycode::encode_str(label).ok_or(ErrorKind::TooLong.with_no_place())
}

/// Decodes a label.
///
/// # Errors
///
/// If it has more than 2,000 characters, or is not Punycode.
pub fn decode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_TO_DECODE)?;
    idna::punycode::decode_to_string(label).ok_or(ErrorKind::InvalidPunycode.with_no_place())
}

fn check_length(label: &str, limit: usize) -> Result<(), Error> {
    if label.chars().nth(limit).is_some() {
        Err(ErrorKind::TooLong.with_no_place())
    } else {
        Ok(())
    }
}
