//! Finds and hides a password in the text of a URL, for the `Debug` output of every URL type.

use alloc::borrow::Cow;
use core::ops::Range;

/// What is printed in place of a secret.
pub(crate) const MASK: &str = "***";

/// `text` with [`MASK`] in place of the bytes in `password`. An empty range changes nothing.
pub(crate) fn masked(text: &str, password: Range<usize>) -> Cow<'_, str> {
    if password.is_empty() {
        return Cow::Borrowed(text);
    }
    Cow::Owned([&text[..password.start], MASK, &text[password.end..]].concat())
}

/// The range of what may be a password inside the opaque `path` of `text`, as in
/// `sip:name:password@host` or `blob:https://name:password@host`. No grammar says where such a
/// password ends, so the range runs to the last `@` of `text`.
pub(crate) fn password_in_opaque_path(text: &str, path: Range<usize>) -> Option<Range<usize>> {
    let up_to_at = text[path.clone()].split('@').next()?;
    let name = path.start + up_to_at.find("://").map_or(0, |at| at + "://".len());
    Some(name + text[name..path.end].find(':')? + 1..text.rfind('@')?)
}
