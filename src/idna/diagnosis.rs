//! Works out why a conversion failed, which the `idna` crate does not say. Nothing here decides
//! whether it fails.

use core::iter;

use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46, verify_dns_length};

use super::{DISALLOWED, Error, ErrorKind, MAPPER, Options};
use crate::host::domain;

pub(super) fn of_to_ascii(input: &str, options: Options) -> Error {
    let is_refused = |c: char| match u8::try_from(c) {
        Ok(byte @ ..0x80) if options.is_strict => {
            !byte.is_ascii_alphanumeric() && !b"-.".contains(&byte)
        }
        Ok(byte @ ..0x80) => domain::FORBIDDEN.contains(byte),
        _ => c == DISALLOWED,
    };
    if let Some(at) = find_mapped(input, is_refused) {
        return ErrorKind::DisallowedCharacter.at(at);
    }
    let input = options.prepare(input);
    let without_strict_checks = Uts46::new().to_ascii(
        input.as_bytes(),
        AsciiDenyList::STD3,
        Hyphens::Allow,
        DnsLength::Ignore,
    );
    let kind = match without_strict_checks {
        Ok(ascii) if ascii.is_empty() => ErrorKind::Empty,
        Ok(ascii) if options.is_strict && !verify_dns_length(&ascii, false) => ErrorKind::DnsLength,
        Ok(_) if options.is_strict => ErrorKind::MisplacedHyphen,
        _ => ErrorKind::InvalidLabel,
    };
    kind.with_no_place()
}

/// The offset of the first character whose mapping has one that `is_wanted`.
pub(super) fn find_mapped(text: &str, is_wanted: impl Fn(char) -> bool) -> Option<usize> {
    text.find(|c| MAPPER.map_normalize(iter::once(c)).any(&is_wanted))
}
