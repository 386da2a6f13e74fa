//! Finds what may be passwords in text that need not be a URL.
//!
//! The URL parser is not enough for this, because a `/` or `#` in a password makes it fail or read
//! a different URL from the one that was meant. These rules err towards hiding too much.
//! `docs/cli.md` lists the texts that they cannot tell apart.

use std::ops::Range;

use whurl::Url;

const ENDS_AUTHORITY: [char; 3] = ['/', '?', '#'];
/// What the parser skips between a special scheme and the authority.
const LIKE_A_SLASH: [char; 5] = ['/', '\\', '\t', '\n', '\r'];

/// The possible passwords in `text`, in order. Each lies between the colon after a username and an
/// `@`. The search takes linear time.
pub fn find_all(text: &str) -> Vec<Range<usize>> {
    let mut passwords = Vec::new();
    if !text.contains('@') {
        return passwords;
    }
    let url = Url::parse_borrowed(text).ok();
    let parses_as_url = url.is_some();
    let mut is_parsed_password = url.as_ref().is_some_and(|url| url.password().is_some());
    let mut start = 0;
    while let Some(length) = text[start..].find('@') {
        let mut end = start + length;
        if let Some(colon) = colon_of_password(&text[..end], start, parses_as_url) {
            // A password may itself contain `@`, so it runs to the last `@` before a limit. If the
            // parser found this password, the limit is the end of the authority. Otherwise it is
            // the `://` of the next URL in the text.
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

/// The first colon, from `start` on, that may separate a username from a password. `text` stops
/// just before an `@`, so the password would be all the rest of it.
fn colon_of_password(text: &str, start: usize, parses_as_url: bool) -> Option<usize> {
    let last = |wanted: &[char]| text[start..].rfind(wanted).map_or(0, |at| start + at);
    let (last_delimiter, last_equals) = (last(&['/', '?', '#', '&']), last(&['=']));
    let last_bracket = last(&[']']);
    let mut colons = text[start..].match_indices(':').map(|(at, _)| start + at);
    colons.find(|&colon| {
        let is_in_name = |c: char| !(c == ':' || ENDS_AUTHORITY.contains(&c) || c.is_whitespace());
        let before = text[..colon].trim_end_matches(is_in_name);
        let (name, rest) = (&text[before.len()..colon], &text[colon + 1..]);
        let is_drive = name.len() == 1 && rest.starts_with(['/', '\\']) && !before.ends_with("://");
        let is_in_ipv6 = name.contains('[') && colon < last_bracket;
        let is_before_equals = colon < last_equals;
        let is_harmless = is_drive
            || ends_scheme(name, rest)
            || is_in_ipv6
            || (parses_as_url && starts_with_port(rest, is_before_equals));
        // Colons are common in paths and queries. One there starts a password only if no delimiter
        // comes between it and the `@`.
        !is_harmless && (starts_authority(before, name) || last_delimiter <= colon)
    })
}

/// Whether `name` is where a username can be: at the start of a word, or after `//`. In a parsed
/// URL, the space before a word has become `%20`.
fn starts_authority(before: &str, name: &str) -> bool {
    before.chars().next_back().is_none_or(char::is_whitespace)
        || name.contains("%20")
        || before.strip_suffix('/').is_some_and(|before| before.ends_with(LIKE_A_SLASH))
}

/// Whether the colon between `name` and `rest` ends a scheme, as the first colon does in
/// `https://`, `blob:https://` and `mailto:`.
fn ends_scheme(name: &str, rest: &str) -> bool {
    let after_inner = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "+-.".contains(c));
    rest.starts_with("//") || after_inner.starts_with("://") || name.eq_ignore_ascii_case("mailto")
}

/// Whether `text` starts with a port and a path. A query or fragment after the port counts only if
/// it has an `=`, because `name:12?word@host` is more likely to be a password.
fn starts_with_port(text: &str, has_equals: bool) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    text[..text.len() - rest.len()].parse::<u16>().is_ok()
        && (rest.starts_with('/') || (has_equals && rest.starts_with(ENDS_AUTHORITY)))
}
