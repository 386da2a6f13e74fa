//! The limits on the length of a URL, and of an international host.

use crate::error::{ErrorKind, ParseError};

/// The longest input, and the longest URL, in bytes: 256 MiB.
///
/// It holds for the result of a parse or an edit as well, so every URL can be parsed again from
/// its serialization, and no offset can overflow.
pub const MAX_LENGTH: usize = 256 << 20;

/// The most bytes in a domain that is not all ASCII. UTS #46 needs up to a hundred times that much
/// memory, so [`MAX_LENGTH`] would be far too high a limit.
pub(crate) const MAX_INTERNATIONAL_DOMAIN: usize = 64 << 10;

#[inline]
pub(crate) fn check_length(length: usize) -> Result<(), ParseError> {
    if length > MAX_LENGTH { Err(ParseError::without_place(ErrorKind::TooLong)) } else { Ok(()) }
}

/// The most bytes in a label of DNS.
pub(crate) const MAX_LABEL_LENGTH: usize = 63;
/// DNS allows a name 255 bytes in a message. Two of those are not in the text: the length byte of
/// the first label, and the empty root label.
pub(crate) const MAX_NAME_LENGTH: usize = 253;
