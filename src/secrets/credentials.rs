//! Finds the credentials of a URL, and of the URLs nested in it.
//!
//! An authority ends where the URL parser would end it. But a password may contain an unencoded
//! `/`, `?` or `#`, which ends the authority too early, as in `db://app:12/34@host`. Where that may
//! have happened, the text up to the last `@` is hidden too.

use alloc::vec::Vec;
use core::net::Ipv4Addr;
use core::ops::Range;

use super::Names;
use crate::syntax::code_points::FORBIDDEN_IN_HOST;
use crate::syntax::scheme::{SchemeKind, is_known_without_host, scheme_len};

/// The parser removes these, so they can stand anywhere, as between the two slashes.
const REMOVED: [char; 3] = ['\t', '\n', '\r'];

/// The text from the slashes after a scheme to the first `/`, `?` or `#`.
pub(super) struct Authority {
    pub(super) range: Range<usize>,
    /// Where the host starts, which is after the last `@`.
    pub(super) host_start: usize,
    /// Whether the scheme is one like `https`, or is left out as in `//example.com`.
    pub(super) is_special: bool,
}

impl Authority {
    fn new(text: &str, start: usize, is_special: bool) -> Self {
        let ends = |c| matches!(c, '/' | '?' | '#') || c == '\\' && is_special;
        let end = text[start..].find(ends).map_or(text.len(), |length| start + length);
        let host_start = text[start..end].rfind('@').map_or(start, |at| start + at + 1);
        Self { range: start..end, host_start, is_special }
    }

    /// The authority of the URL that `text` starts with, as opposed to that of a URL nested in it.
    /// It is `None` for text such as `mailto:a` or `/a`.
    pub(super) fn own(text: &str) -> Option<Self> {
        let url = text.trim_start_matches(|c| c <= ' ');
        let (scheme, rest) = url.split_at(scheme_len(url.as_bytes()));
        let rest = if scheme.is_empty() { rest } else { rest.strip_prefix(':')? };
        let kind = SchemeKind::of_any_case(scheme);
        // A special scheme needs no slashes, and takes any number of them.
        let after_slashes = if kind.is_special() && !kind.is_file() {
            rest.trim_start_matches(|c| matches!(c, '/' | '\\') || REMOVED.contains(&c))
        } else {
            rest.strip_prefix('/')?.trim_start_matches(REMOVED).strip_prefix('/')?
        };
        Some(Self::new(
            text,
            text.len() - after_slashes.len(),
            kind.is_special() || scheme.is_empty(),
        ))
    }

    /// The authority after each `://` from the offset `from` on.
    pub(super) fn nested(text: &str, from: usize) -> impl Iterator<Item = Self> {
        text[from..].match_indices(':').filter_map(move |(colon, _)| {
            let (before, after) = text.split_at(from + colon);
            let slashes = after[":".len()..].trim_start_matches(REMOVED).strip_prefix('/')?;
            let authority = slashes.trim_start_matches(REMOVED).strip_prefix('/')?;
            let scheme = before
                .trim_end_matches(REMOVED)
                .rsplit(|c: char| !c.is_ascii_alphabetic())
                .next()?;
            Some(Self::new(
                text,
                text.len() - authority.len(),
                SchemeKind::of_any_case(scheme).is_special(),
            ))
        })
    }

    /// Adds the secrets of this authority to `found`. `last_at_sign` is the offset of the last `@`
    /// in `text`. Returns `true` if the password may go on to that `@`, so that all up to it is
    /// hidden.
    pub(super) fn find(
        &self,
        text: &str,
        last_at_sign: usize,
        names: Names,
        found: &mut Vec<Range<usize>>,
    ) -> bool {
        let Self { range: Range { start, end }, host_start, is_special } = *self;
        let (credentials, host_and_port) = (&text[start..host_start], &text[host_start..end]);
        if !credentials.is_empty() {
            found.push(secret_part(text, start..host_start - "@".len(), names));
        }
        let (host, port) = match host_and_port.rsplit_once(':') {
            Some((host, port)) if !port.contains(']') => (host, Some(port)),
            _ => (host_and_port, None),
        };
        let is_address =
            host == "localhost" || host.starts_with('[') || host.parse::<Ipv4Addr>().is_ok();
        // The parser drops the colon of an empty port, so `db://app:/word@h` is stored as `db://app/word@h`.
        let may_have_lost_colon =
            !is_special && credentials.is_empty() && !host.is_empty() && !host.contains('.');
        // `https://domain\name:word@proxy.example` is a common way to write a Windows account.
        let has_backslash = text[end..].starts_with('\\');
        let may_be_password = credentials.contains(':')
            || has_backslash
            || (port.is_some() || may_have_lost_colon) && !is_address;
        // `Url::redacted` hides every value of a query anyway. So for `https://u:p@h/?mail=a@b`,
        // there is no need to hide up to the last `@`, which would hide the name `mail` too.
        let is_redacted_query = names == Names::Hidden
            && is_special
            && !credentials.is_empty()
            && text[end..].starts_with("/?");
        if last_at_sign < end || !may_be_password || is_redacted_query {
            return false;
        }
        // In `https://a.example:8443/find?mail=ada@b.example`, the port is a real port, and the `@`
        // is part of a query's value.
        let is_site = is_special
            && credentials.is_empty()
            && host.contains('.')
            && port.is_some_and(|it| it.parse::<u16>().is_ok());
        let query = text[end..].split(['@', ':']).next().and_then(|it| it.split_once('?'));
        if is_site && query.is_some_and(|(_, query)| query.contains('=')) {
            return false;
        }
        let whole = if credentials.contains(':') || port.is_some() {
            secret_part(text, start..last_at_sign, names)
        } else {
            end..last_at_sign
        };
        let is_host = is_address
            || !host.is_empty() && !host.bytes().any(|byte| FORBIDDEN_IN_HOST.contains(byte));
        if !is_host || port.is_some_and(|port| !port.is_empty() && port.parse::<u16>().is_err()) {
            found.push(whole);
            return true;
        }
        // The text is a valid URL, whose real host comes before the `/`, `?` or `#`. That delimiter
        // is left visible, as in `db://app:***/***@h`. Without it, a reader would take `h` for the
        // host.
        found.push(end + 1..last_at_sign);
        if !is_special {
            found.extend(
                [start..host_start.saturating_sub(1), host_start..end]
                    .map(|it| it.start.max(whole.start)..it.end),
            );
        }
        true
    }
}

/// Adds the credentials of each word such as `admin:word@db.example`, which has no scheme before it.
pub(super) fn find_without_scheme(text: &str, names: Names, found: &mut Vec<Range<usize>>) {
    let (mut next, mut is_first) = (0, true);
    for word in text.split(' ') {
        let start = next;
        next += word.len() + " ".len();
        let (name, rest) =
            word.split_at(word.find([':', '/', '\\', '?', '#', '[']).unwrap_or(word.len()));
        if is_first && is_known_without_host(name) && rest.starts_with(':') {
            return;
        }
        // The password of the first word may have a space in it.
        let reach = if is_first && rest.len() > 1 { &text[start..] } else { word };
        is_first &= word.is_empty();
        let Some(at_sign) = reach.rfind('@') else { continue };
        let Some(password) = reach[..at_sign].get(name.len()..).and_then(|it| it.strip_prefix(':'))
        else {
            // A token can stand alone before a host and a path, as in `TOKEN@example.com/repo.git` or `TOKEN@example.com:repo.git`.
            let token = name.rfind('@').filter(|_| rest.starts_with(['/', ':']));
            found.extend(token.map(|length| secret_part(text, start..start + length, names)));
            continue;
        };
        let is_drive = name.len() == 1 && password.starts_with(['/', '\\']);
        let after_schemes =
            password.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "+-.:".contains(c));
        let before_slashes = &reach[..at_sign - after_schemes.len()];
        let is_url = SchemeKind::of_any_case(name).is_special()
            || after_schemes.starts_with("//") && before_slashes.ends_with(':');
        // A SIP address has its credentials straight after its scheme.
        let skipped = if matches!(name, "sip" | "sips") { name.len() + 1 } else { 0 };
        if !is_drive && !is_url && reach[skipped..at_sign].contains(':') {
            found.push(secret_part(text, start + skipped..start + at_sign, names));
        }
    }
}

/// Adds each `name:word@` that follows a mistyped scheme or starts a query's value, as in `https//u:word@h` and `?proxy=u:word@h`.
pub(super) fn find_inside_words(text: &str, names: Names, found: &mut Vec<Range<usize>>) {
    let scheme = &text[..scheme_len(text.as_bytes())];
    if is_known_without_host(scheme) || SchemeKind::of_any_case(scheme).is_file() {
        return;
    }
    let (mut next, path_end) = (0, text.find(['?', '#']).unwrap_or(text.len()));
    for piece in text.split(['/', '\\', '?', '#', '&', '=', ' ']) {
        let start = next;
        next += piece.len() + 1;
        let Some((credentials, _)) = piece.rsplit_once('@') else { continue };
        let before = text[..start].trim_end_matches(|c| c == '/' || REMOVED.contains(&c));
        let follows_scheme =
            before.trim_end_matches(':') == scheme && text[..start].ends_with("//");
        if (follows_scheme || start > path_end && before.ends_with('='))
            && let Some((name, _)) = credentials.split_once(':')
            && !name.contains('@')
            && !is_known_without_host(name.trim_end_matches(REMOVED))
        {
            found.push(secret_part(text, start..start + credentials.len(), names));
        }
    }
}

/// The part of `credentials` to hide: only the password, or the username too. An ordinary username
/// helps whoever reads a log. But many services take a token as the username, with no password or
/// with a placeholder such as `x-oauth-basic`.
fn secret_part(text: &str, credentials: Range<usize>, names: Names) -> Range<usize> {
    /// Names such as `git` and `me` are common, and too short to be a token.
    const TOO_SHORT_FOR_A_TOKEN: usize = 3;
    const LONGEST_ACCOUNT_NAME: usize = 15;
    const IN_PLACEHOLDERS: [&str; 3] = ["oauth", "token", "api"];

    let both = &text[credentials.clone()];
    let (name, password) = both.split_once(':').unwrap_or((both, ""));
    let is_placeholder =
        || password.len() <= 1 || IN_PLACEHOLDERS.iter().any(|word| password.contains(word));
    let is_account = name.len() <= LONGEST_ACCOUNT_NAME && !name.contains(char::is_uppercase);
    if names == Names::Shown
        && (name.len() <= TOO_SHORT_FOR_A_TOKEN || is_account && !is_placeholder())
    {
        credentials.end - password.len()..credentials.end
    } else {
        credentials
    }
}
