//! The edits of a query, for a URL and for a link.

use alloc::borrow::Cow;

use whurl::QueryPairsMut;

/// Each edit is three arguments: its kind, a name and a value.
pub(crate) fn edit_pairs<'p, 'u>(
    pairs: &'p mut QueryPairsMut<'u>,
    arguments: &[Cow<'_, str>],
) -> &'p mut QueryPairsMut<'u> {
    arguments.as_chunks().0.iter().fold(pairs, |pairs, [kind, name, value]| match &**kind {
        "spaceAsPlus" => pairs.space_as_plus(value == "true"),
        "remove" => pairs.remove_matching(name),
        "unset" => pairs.remove(name),
        "set" => pairs.set(name, value),
        _ => pairs.append_pair(name, value),
    })
}
