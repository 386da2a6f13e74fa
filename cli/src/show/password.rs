//! Finds what may be a password in text that need not be a URL.

use std::ops::Range;

use whurl::Url;

const ENDS_AUTHORITY: [char; 3] = ['/', '?', '#'];
/// What the parser skips between a special scheme and the authority.
const LIKE_A_SLASH: [char; 5] = ['/', '\\', '\t', '\n', '\r'];

/// From the colon after a name up to an `@`, where the name starts the text or follows `//`.
///
/// The parser cannot be asked: a `/` or `#` in a password is a common reason for it to fail. So in
/// text that does not parse, the range goes on to the last `@`. It errs towards hiding too much.
pub fn find(text: &str) -> Option<Range<usize>> {
    let last_at = text.rfind('@')?;
    let is_url = Url::can_parse(text);
    let after_slashes = (text.match_indices('/').map(|(at, _)| at))
        .filter(|&at| text[..at].ends_with(LIKE_A_SLASH) || text[..at].trim_ascii_end().is_empty())
        .map(|at| at + 1);

    [0].into_iter().chain(after_slashes).find_map(|start| {
        let end_of_name = start + text[start..].find([':', '/', '?', '#'])?;
        let rest = text[end_of_name..].strip_prefix(':')?;
        let name = &text[start..end_of_name];
        if start == 0 && (rest.starts_with("//") || name.eq_ignore_ascii_case("mailto")) {
            return None;
        }
        // In `http:/name:password@host`, what was taken for the name is the scheme.
        let rest = if start == 0 { rest.trim_start_matches(LIKE_A_SLASH) } else { rest };
        let from = text.len() - rest.len();
        let to =
            if is_url { from + rest.split(ENDS_AUTHORITY).next()?.rfind('@')? } else { last_at };
        (from < to).then_some(from..to)
    })
}
