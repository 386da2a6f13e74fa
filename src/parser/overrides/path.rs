//! Setting the path: the [`pathname` setter](https://url.spec.whatwg.org/#dom-url-pathname), and
//! the last step of the [path start state](https://url.spec.whatwg.org/#path-start-state).
//!
//! Under a state override, `?` and `#` do not end the path, and so they get percent-encoded.

use alloc::string::String;

use super::{SetResult, parse_value, refuse_if};
use crate::base::error::ErrorKind;
use crate::base::limit::check_length;
use crate::base::state::State;
use crate::parser::fast_path;
use crate::record::{Record, RecordView};

#[inline(always)]
pub(crate) fn set(record: &mut Record<String>, value: &str) -> SetResult {
    let url = record.view();
    check_length(value.len())?;
    check_path_is_not_opaque(url)?;
    // The fast path leaves `file:` URLs to the machine, which normalizes their drive letters.
    if !url.scheme_kind().is_file() && fast_path::is_canonical_path(value) {
        return record.set_path(value);
    }
    parse_and_set(record, value)
}

/// The guard of the `host`, `hostname` and `pathname` setters, and of every other edit of a path.
#[inline]
pub(crate) fn check_path_is_not_opaque(url: RecordView<'_>) -> SetResult {
    refuse_if(url.has_opaque_path(), ErrorKind::OpaquePath)
}

#[inline(never)]
fn parse_and_set(record: &mut Record<String>, value: &str) -> SetResult {
    let url = record.view();
    let new = parse_value(value, url.scheme_kind(), &|machine| machine.run_from(State::PathStart))?;
    // With no host before it, an empty path would parse as an opaque one.
    let needs_a_segment = new.text.is_empty() && url.host_kind().is_none();
    record.set_path(if needs_a_segment { "/" } else { &new.text })
}
