//! Works out why a conversion failed, which the `idna` crate does not say. Nothing here decides
//! whether it fails.

use alloc::string::String;

use super::backend::{self, Checks, DISALLOWED};
use super::limits::MAX_ASCII_TO_PROCESS;
use super::{Error, ErrorKind, Options, domain};
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;

pub(super) fn why_to_ascii_failed(input: &str, options: Options) -> Error {
    if input.len() > MAX_ASCII_TO_PROCESS && options.is_strict {
        return ErrorKind::DnsLength.with_no_place();
    }
    let is_refused = |c: char| match u8::try_from(c) {
        Ok(byte @ ..0x80) if options.is_strict => {
            !byte.is_ascii_alphanumeric() && !b"-.".contains(&byte)
        }
        Ok(byte @ ..0x80) => FORBIDDEN_IN_DOMAIN.contains(byte),
        _ => c == DISALLOWED,
    };
    if let Some(at) = find_mapped(input, is_refused) {
        return ErrorKind::DisallowedCharacter.at(at);
    }

    // Converting again with fewer checks shows which of them failed.
    let (input, mut ascii) = (options.map_deviations(input), String::new());
    let kind = match domain::write_as_ascii(input.as_bytes(), Checks::Characters, &mut ascii) {
        true if ascii.is_empty() => ErrorKind::Empty,
        true if options.is_strict && !backend::has_dns_length(&ascii) => ErrorKind::DnsLength,
        true if options.is_strict => ErrorKind::MisplacedHyphen,
        _ => ErrorKind::InvalidLabel,
    };
    kind.with_no_place()
}

/// The offset of the first character of `text` that UTS #46 maps to one that `is_wanted`.
pub(super) fn find_mapped(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<usize> {
    // An ASCII domain can be very long, and mapping does nothing to it but lowercase it.
    text.find(|c: char| match c {
        '\0'..='\x7F' => is_wanted(c.to_ascii_lowercase()),
        _ => backend::map(c.encode_utf8(&mut [0; 4])).contains(&is_wanted),
    })
}
