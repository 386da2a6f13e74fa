//! Recognizes one canonical component by itself, for the setters.

use super::FastPath;
use crate::host::HostKind;
use crate::parser::input::TAB_OR_NEWLINE;
use crate::record::Part;
use crate::scan::{self, ByteSet};
use crate::syntax::scheme::SchemeKind;

/// Whether `text` starts with a slash and the path state would only copy it, in any URL but a
/// `file:` one.
#[inline]
pub(crate) fn is_canonical_path(text: &str) -> bool {
    text.starts_with('/')
        && scan::with_backend!(|backend, text: &str| -> bool {
            FastPath::new(backend, text).skip_path(0).is_ok_and(|end| end == text.len())
        })
}

/// Like [`is_canonical_path`], but the path state may also percent-encode it.
#[inline]
pub(in crate::parser) fn needs_only_encoding(path: &str) -> bool {
    const STOPS: &ByteSet = &TAB_OR_NEWLINE.with(b"\\");
    path.starts_with('/') && scan::find_in_path(path.as_bytes(), 0, STOPS) == path.len()
}

pub(in crate::parser) struct HostAndPort<'a> {
    pub(in crate::parser) host: &'a str,
    pub(in crate::parser) host_kind: HostKind,
    pub(in crate::parser) port: Option<u16>,
}

/// Splits `text`, if all of it is a host and an optional port as a URL with this scheme has them.
#[inline]
pub(in crate::parser) fn canonical_host_and_port(
    text: &str,
    scheme: SchemeKind,
) -> Option<HostAndPort<'_>> {
    type Found = Option<(usize, HostKind, Option<u16>)>;
    let (host_end, host_kind, port) =
        scan::with_backend!(|backend, text: &str, scheme: SchemeKind| -> Found {
            let mut fast_path = FastPath::new(backend, text);
            fast_path.layout.set_scheme_kind(scheme);
            fast_path.skip_host_and_port(0).filter(|&end| end == text.len())?;
            let layout = &fast_path.layout;
            Some((layout.start(Part::Port), layout.host_kind()?, layout.port()))
        })?;
    Some(HostAndPort { host: &text[..host_end], host_kind, port })
}
