//! What `Debug` shows of a URL: all but its password.

use alloc::borrow::Cow;
use core::ops::Range;

pub(super) const HIDDEN: &str = "***";

/// `text` with a mask in place of `password`, unless that is empty.
pub(crate) fn masked(text: &str, password: Range<usize>) -> Cow<'_, str> {
    if password.is_empty() {
        return Cow::Borrowed(text);
    }
    Cow::Owned([&text[..password.start], HIDDEN, &text[password.end..]].concat())
}

/// What may be a password that starts in the opaque `path` of `text`, as in `sip:name:password@host`
/// or `blob:https://name:password@host`. No grammar says where it ends, so it runs to the last `@`.
pub(crate) fn password_in_opaque_path(text: &str, path: Range<usize>) -> Option<Range<usize>> {
    let up_to_at = text[path.clone()].split('@').next()?;
    let name = path.start + up_to_at.find("://").map_or(0, |at| at + "://".len());
    Some(name + text[name..path.end].find(':')? + 1..text.rfind('@')?)
}
