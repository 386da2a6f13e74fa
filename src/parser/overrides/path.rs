//! Setting the path: the [`pathname` setter](https://url.spec.whatwg.org/#dom-url-pathname), and
//! the last step of the [path start state](https://url.spec.whatwg.org/#path-start-state).
//!
//! Under a state override, `?` and `#` do not end the path, and so they get percent-encoded.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{SetResult, parse_value, refuse_if};
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::parser::input::{TAB_OR_NEWLINE, without_tabs_and_newlines};
use crate::percent::sets::{self, EncodeSet};
use crate::record::{Record, RecordView};
use crate::scan::{self, ByteSet};
use crate::state::State;
use crate::syntax::dot_segment::{is_dot_segment, leading_dot_segment};
use crate::syntax::drive_letter::is_drive_letter;

#[inline(always)]
pub(crate) fn set(record: &mut Record<String>, value: &str) -> SetResult {
    let url = record.view();
    check_length(value.len())?;
    check_path_is_not_opaque(url)?;
    // A `file:` URL needs the machine, which normalizes its drive letter.
    if !url.scheme_kind().is_file() && is_canonical(value) {
        return record.set_path(value);
    }
    parse_and_set(record, value)
}

/// Whether the path state would only copy `text`, in any URL but a `file:` one.
#[inline]
pub(crate) fn is_canonical(text: &str) -> bool {
    is_path_without(const { &sets::PATH.members.with(b"\\") }, text)
}

/// Whether `text` starts with a slash, and has no dot segment and none of the `unwanted` bytes.
#[inline]
pub(crate) fn is_path_without(unwanted: &ByteSet, text: &str) -> bool {
    let bytes = text.as_bytes();
    let mut stop = scan::find_in_path(bytes, 0, unwanted);
    // The scan also stops before a segment that only starts like a dot segment, such as `.well-known`.
    while let [b'/', rest @ ..] = &bytes[stop..]
        && leading_dot_segment(rest, unwanted).is_none()
    {
        stop = scan::find_in_path(bytes, stop + 1, unwanted);
    }
    text.starts_with('/') && stop == bytes.len()
}

/// Replaces an opaque path, which no setter of the standard can. It encodes whatever would make
/// the URL parse as another: a first `/`, any `?` or `#`, and a last space.
pub(crate) fn set_opaque(record: &mut Record<String>, value: &str) -> SetResult {
    static IN_OPAQUE_PATH: EncodeSet = sets::C0_CONTROL.with(b"?#");
    check_length(value.len())?;
    refuse_if(!record.view().has_opaque_path(), ErrorKind::PathNotOpaque)?;
    let value = without_tabs_and_newlines(value);
    let path = IN_OPAQUE_PATH.encode(&value)?;
    let (first, rest) = path.strip_prefix('/').map_or(("", &*path), |rest| ("%2F", rest));
    let (middle, last) = rest.strip_suffix(' ').map_or((rest, ""), |middle| (middle, "%20"));
    record.set_path(&[first, middle, last].concat())
}

/// What the path state makes of `value` as one segment of `url`: the segment without its slash. A
/// slash in `value` is encoded. It fails for a dot segment, which the state would resolve.
pub(crate) fn parse_segment<'v>(
    url: RecordView<'_>,
    value: &'v str,
    is_first: bool,
) -> Result<Cow<'v, str>, ParseError> {
    static IN_SEGMENT: EncodeSet = sets::PATH.with(b"/");
    static IN_SPECIAL_SEGMENT: EncodeSet = IN_SEGMENT.with(b"\\");
    check_length(value.len())?;
    let value = without_tabs_and_newlines(value);
    if is_dot_segment(value.as_bytes()) {
        return Err(ParseError::new(ErrorKind::DotSegment, 0));
    }
    if is_first && url.scheme_kind().is_file() && is_drive_letter(value.as_bytes()) {
        return Ok([&value[..1], ":"].concat().into());
    }
    let set = if url.scheme_kind().is_special() { &IN_SPECIAL_SEGMENT } else { &IN_SEGMENT };
    match value {
        Cow::Borrowed(value) => set.encode(value),
        Cow::Owned(value) => Ok(set.encode(&value)?.into_owned().into()),
    }
}

/// The guard of the `host`, `hostname` and `pathname` setters, and of every other edit of a path.
#[inline]
pub(crate) fn check_path_is_not_opaque(url: RecordView<'_>) -> SetResult {
    refuse_if(url.has_opaque_path(), ErrorKind::OpaquePath)
}

#[inline(never)]
fn parse_and_set(record: &mut Record<String>, value: &str) -> SetResult {
    let url = record.view();
    if !url.scheme_kind().is_file() && is_path_without(const { &TAB_OR_NEWLINE.with(b"\\") }, value)
    {
        return record.set_path(&sets::PATH.encode(value)?);
    }
    let new = parse_value(value, url.scheme_kind(), &|machine| {
        machine.run_from_path(State::PathStart).map(drop)
    })?;
    // With no host before it, an empty path would parse as an opaque one.
    let needs_a_segment = new.text.is_empty() && url.host_kind().is_none();
    record.set_path(if needs_a_segment { "/" } else { &new.text })
}
