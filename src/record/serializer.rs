//! The rules of the [URL serializer](https://url.spec.whatwg.org/#concept-url-serializer), in its
//! order.
//!
//! A record is its own serialization, so the serializer never runs as one function. The parser
//! follows these rules as it writes a new URL, and the edits follow them as they replace a part.
//!
//! A path is stored as the [path serializer](https://url.spec.whatwg.org/#url-path-serializer)
//! gives it: an opaque path as it is, and any other with a slash before each segment.

use super::{LayoutBuilder, Part};
use crate::output::Output;
use crate::scan;

/// The scheme and its colon.
#[inline(always)]
pub(super) fn scheme_pieces(scheme: &str) -> [&str; 2] {
    [scheme, ":"]
}

/// Follows the scheme's colon if the URL has a host, even an empty one.
pub(crate) const AUTHORITY_MARK: &str = "//";

/// What goes before the password and what goes after it: a colon only if there is a password, and
/// an `@` if there is a username or a password.
#[inline(always)]
pub(crate) fn password_delimiters(username: &str, password: &str) -> [&'static str; 2] {
    match (username.is_empty(), password.is_empty()) {
        (_, false) => [":", "@"],
        (false, true) => ["", "@"],
        (true, true) => ["", ""],
    }
}

/// Room for the longest port and its colon.
#[derive(Default)]
pub(crate) struct PortBuffer([u8; ":65535".len()]);

impl PortBuffer {
    /// A colon and the port in decimal with no leading zero, or nothing if there is no port.
    #[inline]
    pub(crate) fn serialize(&mut self, port: Option<u16>) -> &str {
        let Some(mut port) = port else { return "" };
        let len = 2 + port.checked_ilog10().unwrap_or(0) as usize;
        self.0[0] = b':';
        for digit in self.0[1..len].iter_mut().rev() {
            *digit = b'0' + (port % 10) as u8;
            port /= 10;
        }
        scan::ascii_str(&self.0, len)
    }
}

/// See [`path_guard`].
pub(crate) const PATH_GUARD: &str = "/.";

/// What goes before `path` in a URL with no host. A path that starts with `//` would read as a
/// host, so `/.` goes before it, as in `web+app:/.//a`. We call that the path guard.
pub(crate) fn path_guard(path: &str) -> &'static str {
    if path.starts_with(AUTHORITY_MARK) { PATH_GUARD } else { "" }
}

/// Adds or removes the [`path_guard`] of a URL with no host, whose path has just been written.
pub(crate) fn update_path_guard(out: &mut Output<'_>, layout: &mut LayoutBuilder) {
    let old = layout.start(Part::Port)..layout.start(Part::Path);
    let guard = path_guard(out.since(old.end));
    if guard.len() != old.len() {
        layout.end_part(Part::Port, old.start + guard.len());
        let text = out.to_mut();
        text.drain(old.clone());
        text.insert_str(old.start, guard);
    }
}

/// `?` and the query, even an empty one, or nothing if there is no query.
#[inline(always)]
pub(super) fn query_pieces(query: Option<&str>) -> [&str; 2] {
    query.map_or(["", ""], |query| ["?", query])
}

/// `#` and the fragment, even an empty one, or nothing if there is no fragment.
#[inline(always)]
pub(super) fn fragment_pieces(fragment: Option<&str>) -> [&str; 2] {
    fragment.map_or(["", ""], |fragment| ["#", fragment])
}
