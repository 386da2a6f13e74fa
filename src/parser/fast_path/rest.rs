//! Finishes a URL after its host, if the rest needs no more than percent-encoding.

use alloc::borrow::Cow;

use super::Start;
use crate::error::limit::MAX_LENGTH;
use crate::error::observer::Observer;
use crate::parser::Context;
use crate::parser::input::MAY_BE_ENCODED;
use crate::parser::machine::Machine;
use crate::percent::sets::{self, EncodeSet};
use crate::record::{Part, Record};
use crate::scan::{self, ByteSet, Ends};
use crate::syntax::dot_segment::leading_dot_segment;
use crate::syntax::port::{leading_port, without_default_port};
use crate::syntax::scheme::SchemeKind;

const CONTROLS: &ByteSet = &ByteSet::of(b"").with_range(0, 0x1F);

/// The bytes at which the scans of a path, a query and a fragment stop.
struct Stops([ByteSet; 3]);

impl Stops {
    /// Tabs and newlines are among the controls, and only the machine removes them.
    const AT_CONTROLS: &Self = &Self::at(CONTROLS, CONTROLS, CONTROLS);

    const fn at(path: &ByteSet, query: &ByteSet, fragment: &ByteSet) -> Self {
        Self([path.with(b"?#\\"), query.with(b"#"), fragment.with(b"")])
    }

    /// The stops at each byte that its component would percent-encode in a URL with this `scheme`.
    #[inline(always)]
    fn at_escapes(scheme: SchemeKind) -> &'static Self {
        const fn with_query(query: &EncodeSet) -> Stops {
            Stops::at(&sets::PATH.members, &query.members, &sets::FRAGMENT.members)
        }
        if scheme.is_special() {
            const { &with_query(&sets::SPECIAL_QUERY) }
        } else {
            const { &with_query(&sets::QUERY) }
        }
    }
}

/// Reads the port, path, query and fragment that follow `start`, and builds the URL. It gives `None` if
/// `start` has no host, or if the rest of the input needs the machine.
#[inline(always)]
pub(in crate::parser) fn finish<'a>(
    input: &'a str,
    start: &Start,
    context: &Context<'_>,
) -> Option<Record<Cow<'a, str>>> {
    let (bytes, mut layout, scheme) = (input.as_bytes(), start.layout, start.layout.scheme_kind());
    // Only the machine trims a final space, applies a legacy encoding, or reports that a URL is too
    // long. Percent-encoding makes a URL at most three times as long.
    if layout.host_kind().is_none()
        || input.ends_with(' ')
        || input.len() > MAX_LENGTH / 3
        || !context.has_utf8_query()
    {
        return None;
    }
    let mut path_start = start.position;
    if path_start > layout.start(Part::Port) {
        let (digits, port) = leading_port(&bytes[path_start..]);
        if digits == 0 || bytes[path_start] == b'0' {
            return None;
        }
        path_start += digits;
        layout.set_port(without_default_port(Some(port?), scheme));
        if layout.port().is_some() {
            layout.end_part(Part::Port, path_start);
        }
    }

    let (ends, first_escape) = match find_ends(bytes, path_start, Stops::at_escapes(scheme)) {
        Ok(ends) => (ends, None),
        Err(stop) if !MAY_BE_ENCODED.contains(bytes[stop]) => return None,
        Err(stop) => (find_ends(bytes, path_start, Stops::AT_CONTROLS).ok()?, Some(stop)),
    };
    let escapes = first_escape.map_or(0, |first| scan::count(bytes, first, MAY_BE_ENCODED));
    let (head, lacks_slash) =
        (&input[..layout.start(Part::Path)], scheme.is_special() && ends.path == path_start);
    if !start.has_capitals && head.len() == path_start && !lacks_slash && escapes == 0 {
        layout.end_part(Part::Path, ends.path);
        layout.end_part(Part::Query, ends.query);
        return Some(layout.finish(Cow::Borrowed(input)));
    }

    // The 16 spare bytes hold a missing slash, and let the encoder take four bytes at a time.
    let mut text = scan::concatenate("", "", input.len() + 2 * escapes + 16);
    if start.has_capitals {
        scan::append_lowercase(head, &mut text)
    } else {
        text.push_str(head)
    }
    if lacks_slash {
        text.push('/');
    }
    let Some(first_escape) = first_escape else {
        layout.end_part(Part::Path, text.len() + ends.path - path_start);
        layout.end_part(Part::Query, text.len() + ends.query - path_start);
        text.push_str(&input[path_start..]);
        return Some(layout.finish(Cow::Owned(text)));
    };
    let plain_end = first_escape.min(ends.path);
    text.push_str(&input[path_start..plain_end]);
    sets::PATH.escapes.append(&bytes[plain_end..ends.path], &mut text);
    layout.end_part(Part::Path, text.len());
    // The `?` is passed to the encoder with the query, and the `#` with the fragment. Neither is in the
    // percent-encode set of its own component, so both are copied.
    if ends.path < bytes.len() {
        let query_set = if scheme.is_special() { &sets::SPECIAL_QUERY } else { &sets::QUERY };
        query_set.escapes.append(&bytes[ends.path..ends.query], &mut text);
        layout.end_part(Part::Query, text.len());
        sets::FRAGMENT.escapes.append(&bytes[ends.query..], &mut text);
    }
    Some(layout.finish(Cow::Owned(text)))
}

impl<O: Observer> Machine<'_, O> {
    /// In the path start state, copies the rest of the input if it has nothing to encode or resolve.
    #[inline(always)]
    pub(in crate::parser) fn copy_rest_if_plain(&mut self) -> Option<()> {
        let (bytes, start) = (self.bytes(), self.position);
        // A `file:` URL may have a drive letter to normalize.
        if O::IS_WATCHING || self.layout.scheme_kind().is_file() || !self.context.has_utf8_query() {
            return None;
        }
        let ends = find_ends(bytes, start, Stops::at_escapes(self.layout.scheme_kind())).ok()?;
        if self.is_special() && ends.path == start {
            self.out.push(b'/');
        }
        self.layout.end_part(Part::Path, self.out.len() + ends.path - start);
        self.layout.end_part(Part::Query, self.out.len() + ends.query - start);
        self.out.push_str(&self.input[start..]);
        Some(())
    }
}

/// The ends of the path that begins at `start`, and of the query after it. The error is the index of
/// the first dot segment's slash, or of the first byte in `stops` that does not start the query or
/// fragment.
#[inline(always)]
fn find_ends(bytes: &[u8], start: usize, stops: &Stops) -> Result<Ends, usize> {
    let Stops([in_path, in_query, in_fragment]) = stops;
    let mut path = scan::find_in_path(bytes, start, in_path);
    while let [b'/', segment @ ..] = &bytes[path..] {
        if leading_dot_segment(segment, in_path).is_some() {
            return Err(path);
        }
        path = scan::find_in_path(bytes, path + 1, in_path);
    }
    let skip = |from: usize, delimiter: u8, stops: &ByteSet| {
        if bytes.get(from) == Some(&delimiter) { scan::find(bytes, from, stops) } else { from }
    };
    let query = skip(path, b'?', in_query);
    let end = skip(query, b'#', in_fragment);
    if end == bytes.len() { Ok(Ends { path, query }) } else { Err(end) }
}
