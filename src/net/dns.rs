//! Host names as [RFC 1035](https://www.rfc-editor.org/rfc/rfc1035#section-2.3.1) and
//! [RFC 1123](https://www.rfc-editor.org/rfc/rfc1123#section-2.1) define them.
//!
//! A URL's domain is held to far less: it may have underscores, empty labels and any length.

use crate::error::limit::{MAX_LABEL_LENGTH, MAX_NAME_LENGTH};
use crate::error::other_types::error_type;
use crate::host::ipv4;

error_type! {
    /// The rule that a host name breaks, and where.
    kinds {
        EmptyLabel "empty-label"
            "a label is missing here; only one final dot can have nothing after it"
        InvalidCharacter "invalid-character"
            "a host name can have only ASCII letters, digits, hyphens and dots"
        LeadingHyphen "leading-hyphen"
            "a label cannot start with a hyphen"
        TrailingHyphen "trailing-hyphen"
            "a label cannot end with a hyphen"
        LabelTooLong "label-too-long"
            "a label can have at most 63 bytes"
        NameTooLong "name-too-long"
            "a host name can have at most 253 bytes, not counting a final dot"
        NumericLastLabel "numeric-last-label"
            "the last label cannot be a number, in decimal or after `0x`, or the name would be read as an IPv4 address"
    }
}

/// Checks that `name` is a host name, in any case and with or without a final dot.
///
/// Give an international name in its [ASCII form](crate::idna::to_ascii). That and the URL parser
/// keep a final dot, since a resolver treats a name differently without it.
///
/// ```
/// use whurl::dns::{ErrorKind, check_host_name};
///
/// assert!(check_host_name("3Com.example.").is_ok());
///
/// let error = check_host_name("www.my_site.example").unwrap_err();
/// assert_eq!((error.kind(), error.place()), (ErrorKind::InvalidCharacter, Some(6)));
/// ```
///
/// # Errors
///
/// A rule that is broken. For a limit, the offset is that of the first byte beyond it.
pub fn check_host_name(name: &str) -> Result<(), Error> {
    let name = name.strip_suffix('.').unwrap_or(name);
    if let Some(at) = name.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.') {
        return Err(ErrorKind::InvalidCharacter.at(at));
    }
    let mut start = 0;
    for label in name.split('.') {
        let end = start + label.len();
        match label.as_bytes() {
            [] => return Err(ErrorKind::EmptyLabel.at(start)),
            [b'-', ..] => return Err(ErrorKind::LeadingHyphen.at(start)),
            _ if label.len() > MAX_LABEL_LENGTH => {
                return Err(ErrorKind::LabelTooLong.at(start + MAX_LABEL_LENGTH));
            }
            _ if end > MAX_NAME_LENGTH => return Err(ErrorKind::NameTooLong.at(MAX_NAME_LENGTH)),
            [.., b'-'] => return Err(ErrorKind::TrailingHyphen.at(end - 1)),
            label if end == name.len() && ipv4::ends_in_a_number(label) => {
                return Err(ErrorKind::NumericLastLabel.at(start));
            }
            _ => start = end + 1,
        }
    }
    Ok(())
}
