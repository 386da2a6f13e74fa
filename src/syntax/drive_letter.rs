//! Windows drive letters, which `file:` URLs treat specially on every platform.

/// <https://url.spec.whatwg.org/#windows-drive-letter>
pub fn is_drive_letter(text: &[u8]) -> bool {
    matches!(text, [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

/// <https://url.spec.whatwg.org/#normalized-windows-drive-letter>
pub fn is_normalized_drive_letter(text: &[u8]) -> bool {
    is_drive_letter(text) && text.ends_with(b":")
}

/// <https://url.spec.whatwg.org/#start-with-a-windows-drive-letter>
pub(crate) fn starts_with_drive_letter(text: &[u8]) -> bool {
    text.get(..2).is_some_and(is_drive_letter)
        && matches!(text.get(2), None | Some(b'/' | b'\\' | b'?' | b'#'))
}
