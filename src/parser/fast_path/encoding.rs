//! The step for a web link with a plain domain, whose rest needs no more than percent-encoding.

use alloc::borrow::Cow;

use super::HttpHost;
use crate::base::limit::MAX_LENGTH;
use crate::parser::Context;
use crate::parser::input::MAY_BE_ENCODED;
use crate::percent::sets;
use crate::record::{Part, Record};
use crate::scan::{self, ByteSet, Ends, EscapeTable};
use crate::syntax::dot_segment::leading_dot_segment;

/// Tabs and newlines are among these. Only the machine removes them.
const CONTROLS: &ByteSet = &ByteSet::of(b"").with_range(0, 0x1F);

#[inline(never)]
pub(super) fn parse<'a>(
    input: &'a str,
    host: HttpHost,
    context: &Context<'_>,
) -> Option<Record<Cow<'a, str>>> {
    // Encoding makes the input at most three times as long.
    if input.ends_with(' ') || input.len() > MAX_LENGTH / 3 || !context.encoding.is_utf8() {
        return None;
    }
    let (bytes, start, mut layout) = (input.as_bytes(), host.end as usize, host.layout());
    // A host can have characters that a path would encode, so the input may end with it.
    let ends = find_ends(bytes, start).filter(|_| start < bytes.len())?;
    let escapes = scan::count(bytes, start, MAY_BE_ENCODED);
    if escapes == 0 {
        layout.end_part(Part::Path, ends.path);
        layout.end_part(Part::Query, ends.query);
        return Some(layout.finish(Cow::Borrowed(input)));
    }

    let room = input.len() - start + 2 * escapes + EscapeTable::SPARE;
    let mut text = scan::concatenate(&input[..start], "", room);
    sets::PATH.escapes.append(&bytes[start..ends.path], &mut text);
    layout.end_part(Part::Path, text.len());
    // Neither of these two sets has the delimiter that starts its component.
    if ends.path < bytes.len() {
        sets::SPECIAL_QUERY.escapes.append(&bytes[ends.path..ends.query], &mut text);
        layout.end_part(Part::Query, text.len());
        sets::FRAGMENT.escapes.append(&bytes[ends.query..], &mut text);
    }
    // The count also takes in bytes that only another component would encode.
    let is_changed = text.len() > input.len();
    Some(layout.finish(if is_changed { Cow::Owned(text) } else { Cow::Borrowed(input) }))
}

/// Where the path at `start` and the query end, unless there is a control character, or the path has
/// a backslash or a dot segment.
#[inline(always)]
fn find_ends(bytes: &[u8], start: usize) -> Option<Ends> {
    const PATH_STOPS: &ByteSet = &CONTROLS.with(b"?#\\");
    let mut path = scan::find_in_path(bytes, start, PATH_STOPS);
    while let [b'/', segment @ ..] = &bytes[path..] {
        if leading_dot_segment(segment, PATH_STOPS).is_some() {
            return None;
        }
        path = scan::find_in_path(bytes, path + 1, PATH_STOPS);
    }
    let skip = |from: usize, delimiter: u8, stops: &ByteSet| {
        if bytes.get(from) == Some(&delimiter) { scan::find(bytes, from, stops) } else { from }
    };
    let query = skip(path, b'?', const { &CONTROLS.with(b"#") });
    (skip(query, b'#', CONTROLS) == bytes.len()).then_some(Ends { path, query })
}
