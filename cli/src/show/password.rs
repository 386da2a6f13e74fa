//! Finds what may be passwords in text that need not be a URL.
//!
//! The parser cannot be asked: a `/` or `#` in a password is a common reason for it to fail or to
//! read another URL than was meant. This errs towards hiding too much. `docs/cli.md` lists what it
//! cannot tell apart.

use std::ops::Range;

use whurl::Url;

const ENDS_AUTHORITY: [char; 3] = ['/', '?', '#'];
/// What the parser skips between a special scheme and the authority.
const LIKE_A_SLASH: [char; 5] = ['/', '\\', '\t', '\n', '\r'];

/// Each range from the colon after a name up to an `@`, in order. The time is linear.
pub fn find_all(text: &str) -> Vec<Range<usize>> {
    let mut passwords = Vec::new();
    if !text.contains('@') {
        return passwords;
    }
    let url = Url::parse_borrowed(text).ok();
    let mut is_parsed_password = url.as_ref().is_some_and(|url| url.password().is_some());
    let mut start = 0;
    while let Some(length) = text[start..].find('@') {
        let mut end = start + length;
        if let Some(colon) = colon_of_password(&text[..end], start, url.is_some()) {
            // A password can have an `@` too. Only the parser knows better than the next URL.
            let rest = &text[end..];
            let limit =
                if is_parsed_password { rest.find(ENDS_AUTHORITY) } else { rest.find("://") };
            end += rest[..limit.unwrap_or(rest.len())].rfind('@').unwrap_or(0);
            passwords.extend(Some(colon + 1..end).filter(|password| !password.is_empty()));
            is_parsed_password = false;
        }
        start = end + 1;
    }
    passwords
}

/// The first colon from `start` on after which all the rest of `text` may be a password.
fn colon_of_password(text: &str, start: usize, is_url: bool) -> Option<usize> {
    let last = |wanted: &[char]| text[start..].rfind(wanted).map_or(0, |at| start + at);
    let (last_delimiter, last_equals) = (last(&['/', '?', '#', '&']), last(&['=']));
    let last_bracket = last(&[']']);
    let mut colons = text[start..].match_indices(':').map(|(at, _)| start + at);
    colons.find(|&colon| {
        let is_in_name = |c: char| !(c == ':' || ENDS_AUTHORITY.contains(&c) || c.is_whitespace());
        let before = text[..colon].trim_end_matches(is_in_name);
        let (name, rest) = (&text[before.len()..colon], &text[colon + 1..]);
        let is_drive = name.len() == 1 && rest.starts_with(['/', '\\']) && !before.ends_with("://");
        let is_harmless = is_drive
            || ends_scheme(name, rest)
            || (name.contains('[') && colon < last_bracket)
            || (is_url && starts_with_port(rest, colon < last_equals));
        // In the middle of a path or a query, colons are too common to look past a delimiter.
        !is_harmless && (starts_authority(before, name) || last_delimiter <= colon)
    })
}

/// Whether `name` starts a word, which a URL's serialization may have joined, or follows `//`.
fn starts_authority(before: &str, name: &str) -> bool {
    before.chars().next_back().is_none_or(char::is_whitespace)
        || name.contains("%20")
        || before.strip_suffix('/').is_some_and(|before| before.ends_with(LIKE_A_SLASH))
}

/// The first colon in `https://`, `blob:https://` or `mailto:`.
fn ends_scheme(name: &str, rest: &str) -> bool {
    let after_inner = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "+-.".contains(c));
    rest.starts_with("//") || after_inner.starts_with("://") || name.eq_ignore_ascii_case("mailto")
}

/// A port, and then a path or, if `has_pair`, a query or a fragment.
fn starts_with_port(text: &str, has_pair: bool) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - rest.len()].parse::<u16>().is_ok()
        && (rest.starts_with('/') || (has_pair && rest.starts_with(ENDS_AUTHORITY)))
}
