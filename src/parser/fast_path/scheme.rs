//! Recognizes a scheme and the `://` after it. Each function gives the offset after those.

use crate::scan::{Backend, ByteSet, kernels};
use crate::syntax::scheme::{self, SchemeKind};

#[inline(always)]
pub(super) fn http_scheme(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let front = *bytes.first_chunk()?;
    // The processor cannot predict whether `http` or `https` comes next. So a shift skips the `s`,
    // and not a branch.
    let (is_https, front) = (front[4] == b's', u64::from_le_bytes(front));
    let (name, rest) = (front as u32, (front >> (32 + 8 * u32::from(is_https))) as u32);
    let is_match =
        name == u32::from_le_bytes(*b"http") && rest << 8 == u32::from_le_bytes(*b"\0://");
    let scheme = if is_https { SchemeKind::Https } else { SchemeKind::Http };
    is_match.then_some((scheme, "http://".len() + usize::from(is_https)))
}

#[inline(always)]
pub(super) fn http_scheme_in_any_case(bytes: &[u8]) -> Option<(SchemeKind, usize)> {
    let mut front = *bytes.first_chunk::<8>()?;
    front.make_ascii_lowercase();
    http_scheme(&front)
}

/// Any lower-case scheme but `file`.
#[inline(always)]
pub(super) fn lower_case_scheme(
    backend: impl Backend,
    bytes: &[u8],
) -> Option<(SchemeKind, usize)> {
    if let found @ Some(_) = http_scheme(bytes) {
        return found;
    }
    const NOT_IN_SCHEME: &ByteSet = &scheme::CHARACTERS.complement().with_range(b'A', b'Z');
    let (scheme, rest) = bytes.split_at(kernels::find(backend, bytes, 0, NOT_IN_SCHEME));
    if !rest.starts_with(b"://") || !scheme.first()?.is_ascii_lowercase() {
        return None;
    }
    let kind = SchemeKind::of(scheme);
    (!kind.is_file()).then_some((kind, scheme.len() + "://".len()))
}
