//! Setting the query: the [`search` setter](https://url.spec.whatwg.org/#dom-url-search).
//!
//! Under a state override, `#` does not end the query, and so it gets percent-encoded.

use alloc::string::String;

use super::{SetResult, parse_value};
use crate::base::limit::check_length;
use crate::base::state::State;
use crate::percent::sets;
use crate::record::Record;

/// The DOM's setter: the empty string removes the query, and one leading `?` is dropped.
#[inline(always)]
pub(crate) fn set_search(record: &mut Record<String>, value: &str) -> SetResult {
    set(record, (!value.is_empty()).then(|| value.strip_prefix('?').unwrap_or(value)))
}

/// Sets or removes the query, which is given without its `?`.
pub(crate) fn set(record: &mut Record<String>, query: Option<&str>) -> SetResult {
    let Some(query) = query else { return record.set_query(None) };
    check_length(query.len())?;
    // This is the larger of the query's two sets, so the fast path is right for every scheme.
    if sets::SPECIAL_QUERY.leaves_unchanged(query) {
        return record.set_query(Some(query));
    }
    let scheme = record.view().scheme_kind();
    let new = parse_value(query, scheme, &|machine| machine.run_from(State::Query))?;
    record.set_query(Some(&new.text))
}
