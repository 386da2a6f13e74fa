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

mod encoder;

use alloc::string::String;

pub(super) use encoder::Label;

use super::{Error, ErrorKind, backend};

// These are the limits that the `idna` crate puts on the labels of a domain.
const MAX_TO_ENCODE: usize = 1000;
const MAX_TO_DECODE: usize = 2000;

/// Encodes a label.
///
/// # Errors
///
/// If it has more than 1,000 characters.
pub fn encode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_TO_ENCODE)?;
    let (mut characters, mut punycode) = (Label::new(), String::new());
    label.chars().for_each(|c| characters.push(c));
    characters.write_punycode(&mut punycode).map_err(|_| ErrorKind::TooLong.with_no_place())?;
    Ok(punycode)
}

/// Decodes a label.
///
/// # Errors
///
/// If it has more than 2,000 characters, or is not Punycode.
pub fn decode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_TO_DECODE)?;
    backend::decode_label(label).ok_or(ErrorKind::InvalidPunycode.with_no_place())
}

fn check_length(label: &str, limit: usize) -> Result<(), Error> {
    if label.chars().nth(limit).is_some() {
        Err(ErrorKind::TooLong.with_no_place())
    } else {
        Ok(())
    }
}
