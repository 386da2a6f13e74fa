//! Setting the query: the [`search` setter](https://url.spec.whatwg.org/#dom-url-search).
//!
//! Under a state override, `#` does not end the query, and so it gets percent-encoded.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{SetResult, parse_value};
use crate::error::ParseError;
use crate::error::limit::check_length;
use crate::parser::input::without_tabs_and_newlines;
use crate::percent::sets;
use crate::record::{Record, RecordView};
use crate::state::State;

/// The DOM's setter: the empty string removes the query, and one leading `?` is dropped.
#[inline(always)]
pub(crate) fn set_search(record: &mut Record<String>, value: &str) -> SetResult {
    set(record, (!value.is_empty()).then(|| value.strip_prefix('?').unwrap_or(value)))
}

/// Sets or removes the query, which is given without its `?`.
pub(crate) fn set(record: &mut Record<String>, query: Option<&str>) -> SetResult {
    let Some(query) = query else { return record.set_query(None) };
    record.set_query(Some(&parse(record.view(), query)?))
}

/// What the query state makes of `value` in `url`.
#[inline(always)]
pub(crate) fn parse<'v>(url: RecordView<'_>, value: &'v str) -> Result<Cow<'v, str>, ParseError> {
    check_length(value.len())?;
    // This is the larger of the query's two sets, so the fast path is right for every scheme.
    if sets::SPECIAL_QUERY.leaves_unchanged(value) {
        return Ok(Cow::Borrowed(value));
    }
    if url.scheme_kind().is_special()
        && matches!(without_tabs_and_newlines(value), Cow::Borrowed(_))
    {
        return sets::SPECIAL_QUERY.encode(value);
    }
    Ok(parse_value(value, url.scheme_kind(), &|machine| {
        machine.run_from_path(State::Query).map(drop)
    })?
    .text)
}
