//! Finds what may be a username and a password, in text that need not be a URL.
//!
//! The URL parser cannot do this. A raw `/` in a password makes it fail or read another URL than
//! the one that was meant, and it does not look into a path or a query.

use alloc::vec::Vec;
use core::net::Ipv4Addr;
use core::ops::Range;

use crate::scan::{self, ByteSet};
use crate::syntax::scheme::SchemeKind;

const ENDS_AUTHORITY: [char; 3] = ['/', '?', '#'];
/// What the parser skips between a special scheme and the authority.
const LIKE_A_SLASH: [char; 5] = ['/', '\\', '\t', '\n', '\r'];

/// The ranges that may be a `username` or a `username:password`. An `@` follows each, raw or
/// percent-encoded. They can overlap.
pub(crate) fn find_userinfo(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<_> = before_encoded_at_signs(text).collect();
    let mut from = 0;
    while let Some(length) = text[from..].find('@') {
        let mut end = from + length;
        if let Some(start) = start_of_userinfo(text, from..end) {
            end = end_of_userinfo(text, start..end);
            found.push(start..end);
        }
        from = end + 1;
    }
    found
}

/// Whether the parser failed `at` a byte of what may be a password, which a raw delimiter has cut short.
pub(crate) fn is_in_password(text: &str, at: usize) -> bool {
    scan::find(text.as_bytes(), at, const { &ByteSet::of(b"@") }) < text.len()
        && find_userinfo(text).into_iter().any(|userinfo| {
            let Some((name, password)) = text[userinfo.clone()].split_once(':') else {
                return false;
            };
            // The parser has refused the port, so any digits count, as in `example.com:99999/@name`.
            let has_port = password.starts_with(|c: char| c.is_ascii_digit());
            let is_query = password.contains('?') && reads_as_path_or_query(password);
            let is_path = password.ends_with('/') || has_port && is_query;
            !(looks_like_host(name) && is_path)
                && (userinfo.start + name.len()..userinfo.end).contains(&at)
        })
}

/// The host and port that the parser finds inside what may have been meant as credentials.
pub(super) struct HostInside {
    /// What the parser takes for credentials. The range is empty if there are none.
    pub(super) credentials: Range<usize>,
    /// The host and the port. The delimiter that ends the authority follows them.
    pub(super) host: Range<usize>,
    /// Whether a name with a dot, a port and a path make it unlikely that these are credentials.
    pub(super) is_ordinary: bool,
}

impl HostInside {
    pub(super) fn of(text: &str, userinfo: Range<usize>) -> Option<Self> {
        let mut all = &text[userinfo.clone()];
        if !ends_with_two_slashes(&text[..userinfo.start]) {
            // A special scheme needs no slashes, so what looked like a username may be one.
            let (scheme, rest) = all.split_once(':').filter(|it| it.0.len() <= "https".len())?;
            all = SchemeKind::of_any_case(scheme).is_special().then_some(rest)?;
            all = all.trim_start_matches(LIKE_A_SLASH);
        }
        let start = userinfo.end - all.len();
        let end = all.find(['/', '\\', '?', '#'])?;
        let at_sign = all[..end].rfind('@');
        let host = at_sign.map_or(0, |at| at + 1);
        let after_ipv6 = all[host..end].rsplit(']').next()?;
        let (name, port) = after_ipv6.split_once(':').unwrap_or_default();
        // With a bad port the text has no host, and the place of the delimiter need not be given away.
        (port.is_empty() || port.parse::<u16>().is_ok()).then(|| Self {
            credentials: start..start + at_sign.unwrap_or(0),
            host: start + host..start + end,
            is_ordinary: name.contains('.') && !port.is_empty() && all[end..].starts_with('/'),
        })
    }
}

/// Where the credentials start in `stretch`, which is the text between one `@` and the next.
fn start_of_userinfo(text: &str, stretch: Range<usize>) -> Option<usize> {
    let before_at = &text[stretch.clone()];
    let (is_start_of_text, after_at) = (stretch.start == 0, &text[stretch.end + 1..]);
    let start = name_before_password(before_at, after_at, is_start_of_text)
        .or_else(|| name_alone(before_at, is_start_of_text))
        .or_else(|| name_misread_as_host(before_at, after_at))?;
    Some(stretch.start + start)
}

/// The start of the name before the first colon that may have a password after it.
fn name_before_password(before_at: &str, after_at: &str, is_start_of_text: bool) -> Option<usize> {
    let last = |wanted: &[char]| before_at.rfind(wanted).unwrap_or(0);
    let (last_delimiter, last_bracket) = (last(&['/', '?', '#', '&']), last(&[']']));
    let query_start = start_of_last_query(before_at);
    let is_before_version = is_version_in_web_path(before_at, after_at);
    before_at.match_indices(':').find_map(|(colon, _)| {
        let before = before_at[..colon].trim_end_matches(|c| c != ':' && !ends_name(c));
        let (name, rest) = (&before_at[before.len()..colon], &before_at[colon + 1..]);
        let follows_slashes = ends_with_two_slashes(before);
        let is_drive = name.len() == 1 && rest.starts_with(['/', '\\']) && !before.ends_with("://");
        let is_in_ipv6 = name.contains('[') && colon < last_bracket;
        let is_port = after_port(rest).is_some_and(|after| {
            // A segment that starts with `@` is common, as in `example.com:8443/npm/@types/node`.
            let is_at_segment = after == "/" || (after.ends_with('/') && name.contains('.'));
            let is_versioned_path = is_before_version && after.starts_with('/');
            is_at_segment
                || is_versioned_path
                || query_start.is_some_and(|start| start > colon)
                || is_never_a_user(name)
        });
        if is_drive || is_in_ipv6 || is_port || (!follows_slashes && ends_scheme(name, rest)) {
            return None;
        }
        // In a parsed URL, the space before a word has become `%20`.
        let starts_url =
            follows_slashes || starts_word(before, is_start_of_text) || name.contains("%20");
        // Colons are common in paths and queries. A colon in those starts a password only if a word
        // with no delimiter in it leads from the colon to the `@`.
        (starts_url || (last_delimiter <= colon && rest.len() > 1)).then_some(before.len())
    })
}

/// The start of a username that has no password, as a token often has not.
fn name_alone(before_at: &str, is_start_of_text: bool) -> Option<usize> {
    let before = before_at.trim_end_matches(|c| !ends_name(c));
    // A word with a colon that is no password's is something like `mailto:name@example.com`.
    let is_bare_name =
        starts_word(before, is_start_of_text) && !before_at[before.len()..].contains(':');
    (is_bare_name || ends_with_two_slashes(before)).then_some(before.len())
}

/// The start of a username that has become a host. That is all that the parser leaves of
/// `name:/word@db.example`, since it drops an empty port with its colon.
fn name_misread_as_host(before_at: &str, after_at: &str) -> Option<usize> {
    let start = before_at.rfind("://")? + "://".len();
    let (name, rest) = before_at[start..].split_at(before_at[start..].find(ENDS_AUTHORITY)?);
    let host = up_to_end_of_host(after_at);
    let is_host_next = looks_like_host(host) || after_at[host.len()..].starts_with('/');
    let is_name = !name.is_empty() && !looks_like_host(name);
    (is_name
        && is_host_next
        && !is_version_in_web_path(before_at, after_at)
        && !rest.ends_with('/')
        && !reads_as_path_or_query(rest))
    .then_some(start)
}

/// Extends `userinfo` to a later `@`, for as long as the one before may be part of a password.
fn end_of_userinfo(text: &str, userinfo: Range<usize>) -> usize {
    let has_authority = ends_with_two_slashes(&text[..userinfo.start]);
    let innermost = text[userinfo.clone()].rsplit("://").next().unwrap_or_default();
    let mut has_password = innermost.contains(':');
    let mut end = userinfo.end;
    while let Some((between, _)) = text[end + 1..].split_once('@') {
        let (host, rest) = between.split_at(between.find(ENDS_AUTHORITY).unwrap_or(between.len()));
        // A colon after the host starts other credentials, which are found by themselves.
        let is_past_host = !rest.is_empty()
            && !has_colon_of_password(between, host, has_password)
            && (looks_like_host(host) || reads_as_path_or_query(rest) || rest.contains(':'));
        if between.contains("://") || (has_authority && is_past_host) {
            break;
        }
        has_password |= between.contains(':');
        end += 1 + between.len();
    }
    end
}

/// Whether what looks like a `host`, at the start of `between` two `@`, has the colon before a
/// password. That is so if the username is an e-mail address, as in `me@mail.example:a/b@host`.
fn has_colon_of_password(between: &str, host: &str, has_password: bool) -> bool {
    let Some((name, _)) = host.rsplit_once(':').filter(|_| !host.ends_with(']')) else {
        return false;
    };
    after_port(&between[name.len() + ":".len()..])
        .is_none_or(|rest| !has_password && !is_never_a_user(name) && !reads_as_path_or_query(rest))
}

/// Credentials in a URL that was percent-encoded, once or twice, to fit into a segment or a value.
fn before_encoded_at_signs(text: &str) -> impl Iterator<Item = Range<usize>> {
    const COLONS: [&str; 4] = ["%3A", "%3a", "%253A", "%253a"];
    let mut next_start = 0;
    text.split(['/', '?', '#', '&', '=', ' ']).filter_map(move |piece| {
        let start = next_start;
        next_start += piece.len() + 1;
        let before_at = &piece[..piece.rfind("%40").max(piece.rfind("%2540"))?];
        let has_colon = before_at.contains(':') || COLONS.iter().any(|c| before_at.contains(c));
        let is_userinfo = has_colon || text[..start].ends_with("//");
        // A piece with a raw `@` is the authority of a URL that was not encoded.
        (is_userinfo && !piece.contains('@')).then_some(start..start + before_at.len())
    })
}

fn ends_name(c: char) -> bool {
    ENDS_AUTHORITY.contains(&c) || c.is_whitespace()
}

fn starts_word(before: &str, is_start_of_text: bool) -> bool {
    before.chars().next_back().map_or(is_start_of_text, char::is_whitespace)
}

fn ends_with_two_slashes(before: &str) -> bool {
    before.strip_suffix('/').is_some_and(|before| before.ends_with(LIKE_A_SLASH))
}

/// Whether the colon between `name` and `rest` ends a scheme, as the first colon does in
/// `https://`, `blob:https://` and `mailto:`.
fn ends_scheme(name: &str, rest: &str) -> bool {
    const FOLLOWED_BY_A_NAME: [&str; 3] = ["mailto", "sip", "sips"];
    let after_inner = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "+-.".contains(c));
    rest.starts_with("//")
        || after_inner.starts_with("://")
        || FOLLOWED_BY_A_NAME.iter().any(|scheme| name.eq_ignore_ascii_case(scheme))
}

/// What follows the port that `text` starts with, if it starts with one that ends an authority.
fn after_port(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_port = text[..text.len() - rest.len()].parse::<u16>().is_ok();
    (is_port && rest.starts_with(ENDS_AUTHORITY)).then_some(rest)
}

/// Whether an `@` after `rest`, which follows a host, is in a place where URLs often have one: as in
/// `/@name`, or in `?to=name@example.com`.
fn reads_as_path_or_query(rest: &str) -> bool {
    rest == "/" || start_of_last_query(rest).is_some()
}

/// The offset of the last `?` or `#` that has an `=` after it.
fn start_of_last_query(text: &str) -> Option<usize> {
    text[..text.rfind('=')?].rfind(['?', '#'])
}

fn up_to_end_of_host(text: &str) -> &str {
    &text[..text.find(|c| c == '@' || ends_name(c)).unwrap_or(text.len())]
}

/// Whether the text after an `@` in an `http:` or `https:` URL is no host, but the version of a package or the scale of an image:
/// `react@18.2.0`, `lib@v2.1`, `logo@2x.png`.
fn is_version_in_web_path(before_at: &str, after_at: &str) -> bool {
    let word = up_to_end_of_host(after_at);
    let is_web =
        before_at.rsplit_once("://").is_some_and(|it| it.0.trim_end_matches('s').ends_with("http"));
    if !is_web || after_at[word.len()..].starts_with('@') {
        return false;
    }
    let version = word.trim_start_matches(['v', '^', '~']);
    let rest = version.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number = &version[..version.len() - rest.len()];
    let is_prerelease = number.contains('.') && rest.starts_with('-');
    let is_scale = rest.strip_prefix("x.").is_some_and(|extension| !extension.contains(['.', ':']));
    !number.is_empty() && !is_never_a_user(number) && (rest.is_empty() || is_prerelease || is_scale)
}

fn looks_like_host(text: &str) -> bool {
    let has_port = text.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    has_port || text.contains('.') || is_never_a_user(text)
}

fn is_never_a_user(name: &str) -> bool {
    name == "localhost" || name.ends_with(']') || name.parse::<Ipv4Addr>().is_ok()
}
