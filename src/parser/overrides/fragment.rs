//! Setting the fragment: the [`hash` setter](https://url.spec.whatwg.org/#dom-url-hash).

use alloc::string::String;

use super::SetResult;
use crate::error::limit::check_length;
use crate::parser::input::without_tabs_and_newlines;
use crate::percent::sets;
use crate::record::Record;

/// The DOM's setter: the empty string removes the fragment, and one leading `#` is dropped.
#[inline(always)]
pub(crate) fn set_hash(record: &mut Record<String>, value: &str) -> SetResult {
    set(record, (!value.is_empty()).then(|| value.strip_prefix('#').unwrap_or(value)))
}

/// Sets or removes the fragment, which is given without its `#`.
pub(crate) fn set(record: &mut Record<String>, fragment: Option<&str>) -> SetResult {
    let Some(fragment) = fragment else { return record.set_fragment(None) };
    check_length(fragment.len())?;
    if sets::FRAGMENT.leaves_unchanged(fragment) {
        return record.set_fragment(Some(fragment));
    }
    // Under a state override, the fragment state does nothing but encode.
    record.set_fragment(Some(&sets::FRAGMENT.encode(&without_tabs_and_newlines(fragment))?))
}
