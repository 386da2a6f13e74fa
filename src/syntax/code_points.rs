//! The code points that a valid URL is written with, and those that no host may have.

use crate::percent::leading_escape;
use crate::scan::ByteSet;

/// <https://url.spec.whatwg.org/#forbidden-host-code-point>
pub(crate) const FORBIDDEN_IN_HOST: &ByteSet = &ByteSet::of(b"\0\t\n\r #/:<>?@[\\]^|");

/// <https://url.spec.whatwg.org/#forbidden-domain-code-point>
pub(crate) const FORBIDDEN_IN_DOMAIN: &ByteSet =
    &FORBIDDEN_IN_HOST.with_range(0x00, 0x1F).with(b"%\x7F");

/// The characters of `text` that are not [URL units](https://url.spec.whatwg.org/#url-units),
/// each with its offset. A `%` is among them only if two hex digits do not follow it.
pub(crate) fn invalid_url_units(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(at, c)| match c {
        '%' => leading_escape(&text.as_bytes()[at..]).is_none(),
        _ => !is_url_code_point(c),
    })
}

/// <https://url.spec.whatwg.org/#url-code-points>
fn is_url_code_point(c: char) -> bool {
    const PUNCTUATION: &ByteSet = &ByteSet::of(b"!$&'()*+,-./:;=?@_~");
    let is_noncharacter = matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(c) & 0xFFFE == 0xFFFE;
    match c {
        ..'\u{A0}' => c.is_ascii_alphanumeric() || PUNCTUATION.contains(c as u8),
        _ => !is_noncharacter,
    }
}
