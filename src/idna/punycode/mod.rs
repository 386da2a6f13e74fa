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

use super::backend::MAX_PUNYCODE_TO_PROCESS;
use super::limits::{MAX_LABEL_CHARACTERS, MAX_PUNYCODE_LENGTH};
use super::{Error, ErrorKind, backend};

/// Encodes a label.
///
/// # Errors
///
/// If it is over the [limit for a label](crate#limits).
pub fn encode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_LABEL_CHARACTERS)?;
    let (mut characters, mut punycode) = (Label::new(), String::new());
    label.chars().for_each(|c| characters.push(c));
    characters.write_punycode(&mut punycode).map_err(|_| ErrorKind::TooLong.with_no_place())?;
    Ok(punycode)
}

/// Decodes a label. It takes all that [`encode`] gives, and any Punycode of up to 2,000 characters.
///
/// # Errors
///
/// If it is longer than that, or is not Punycode.
pub fn decode(label: &str) -> Result<String, Error> {
    check_length(label, MAX_PUNYCODE_LENGTH)?;
    let text = backend::decode_label(label).ok_or(ErrorKind::InvalidPunycode.with_no_place())?;
    check_length(&text, MAX_LABEL_CHARACTERS)
        .or_else(|_| check_length(label, MAX_PUNYCODE_TO_PROCESS))?;
    Ok(text)
}

fn check_length(label: &str, limit: usize) -> Result<(), Error> {
    if label.chars().nth(limit).is_some() {
        Err(ErrorKind::TooLong.with_no_place())
    } else {
        Ok(())
    }
}
