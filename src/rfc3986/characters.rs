//! What each part may hold besides escapes, by the
//! [collected ABNF](https://www.rfc-editor.org/rfc/rfc3986#appendix-A).

use crate::percent::leading_escape;
use crate::scan::ByteSet;

pub(crate) const UNRESERVED: &ByteSet =
    &ByteSet::of(b"-._~").with_range(b'0', b'9').with_range(b'A', b'Z').with_range(b'a', b'z');
pub(crate) const REG_NAME: &ByteSet = &UNRESERVED.with(b"!$&'()*+,;=");
pub(super) const USERINFO: &ByteSet = &REG_NAME.with(b":");
/// An `IPvFuture` address has the same characters as userinfo, but no escapes.
pub(super) const IPV_FUTURE: &ByteSet = USERINFO;
pub(super) const PATH: &ByteSet = &USERINFO.with(b"@/");
pub(super) const QUERY_OR_FRAGMENT: &ByteSet = &PATH.with(b"?");

/// The offset of the first byte that is neither `allowed` nor the start of an escape.
pub(crate) fn first_disallowed(text: &str, allowed: &ByteSet) -> Option<usize> {
    let bytes = text.as_bytes();
    // The hex digits of an escape need no skipping, because every set allows them.
    (0..bytes.len())
        .find(|&at| !allowed.contains(bytes[at]) && leading_escape(&bytes[at..]).is_none())
}
