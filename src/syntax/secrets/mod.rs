//! Hides credentials in text, for `Debug`, for `Url::redacted` and for messages.

mod keys;
mod userinfo;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use userinfo::HostInside;
pub(crate) use userinfo::{find_userinfo, is_in_password};

/// What is printed in place of a secret.
pub(crate) const MASK: &str = "***";

/// The bytes of `text` that may be a password or a token, as ranges in order. `Debug` prints `***`
/// for these. The text need not parse, so this also serves a message about one that did not.
///
/// It looks for credentials before each `@`, in linear time, and errs towards finding too much.
///
/// | Form | Example |
/// |---|---|
/// | A password, also with a raw `/`, `?`, `#` or `@` | `postgres://app:`**`ab/cd`**`@db.example` |
/// | A username with no password, if it has over three bytes | `https://`**`token`**`@example.com` |
/// | A username that looks like a token, or whose password is a placeholder | `https://`**`token:x-oauth-basic`**`@example.com` |
/// | Those with no scheme | `admin:`**`word`**`@10.0.0.1` |
/// | Those in a nested URL, also a percent-encoded one | `/?to=https://app:`**`word`**`@example.com` |
/// | The value of a key that always means a secret | `?password=`**`word`**`&user=app` |
///
/// Those keys end in `password`, `passwd`, `pwd`, `passphrase`, `secret`, `api_key`, `access_token`,
/// `refresh_token`, `id_token` or `private_token`, in any letter case and with or without the `_`.
///
/// What is left never reads as a URL with another host. The host of `db://app:12/ab@db.example` is
/// `app`, though `12/ab` may have been meant as a password. So the delimiters around that host stay,
/// which gives `db://app:***/***@db.example`. The host itself is hidden if it may be a token.
///
/// It does not find secrets in other places, such as `?key=word`: for those, see
/// [`Url::redacted`](crate::Url::redacted). It also misses what reads better as a host and a path
/// or query: `https://j.doe/word@host`, `https://app:12?a=word@host`, `https://app:12/word@1.2.3`,
/// `name/word@host`, the drive of `u:/word@host`, and the `word` of `https://app:p@s.s/word@host`.
///
/// ```
/// let mut message = String::from("cannot reach db://app:ab/cd@db.example:x");
/// for secret in whurl::find_secrets(&message).rev() {
///     message.replace_range(secret, "***");
/// }
/// assert_eq!(message, "cannot reach db://app:***@db.example:x");
/// ```
pub fn find_secrets(text: &str) -> impl DoubleEndedIterator<Item = Range<usize>> + use<> {
    let mut secrets = keys::find_secret_values(text);
    for userinfo in find_userinfo(text) {
        let secret = secret_part(text, userinfo.clone());
        let Some(HostInside { credentials, host, is_ordinary }) = HostInside::of(text, userinfo)
        else {
            secrets.push(secret);
            continue;
        };
        let pieces = [credentials, host.end + 1..secret.end, if is_ordinary { 0..0 } else { host }];
        secrets.extend(pieces.map(|piece| piece.start.max(secret.start)..piece.end));
    }
    merged(secrets).into_iter()
}

/// The usernames and passwords in `text`, without any host that may have been meant as one.
pub(crate) fn find_credentials(text: &str) -> impl Iterator<Item = Range<usize>> {
    let userinfos = find_userinfo(text).into_iter();
    userinfos.map(|all| HostInside::of(text, all.clone()).map_or(all, |inside| inside.credentials))
}

/// The end of `userinfo` that has to be hidden. An ordinary username helps whoever reads a log.
fn secret_part(text: &str, userinfo: Range<usize>) -> Range<usize> {
    /// Names such as `git` and `me` are common, and too short to be a token.
    const TOO_SHORT_FOR_A_TOKEN: usize = 3;
    const LONGEST_ACCOUNT_NAME: usize = 15;
    /// Services that take a token as the username ask for a password such as `x-oauth-basic`.
    const IN_PLACEHOLDERS: [&str; 3] = ["oauth", "token", "api"];

    let both = &text[userinfo.clone()];
    let (name, password) = both.split_once(':').unwrap_or((both, ""));
    let is_placeholder =
        password.len() <= 1 || IN_PLACEHOLDERS.iter().any(|word| password.contains(word));
    let is_account = name.len() <= LONGEST_ACCOUNT_NAME && !name.contains(char::is_uppercase);
    if name.len() <= TOO_SHORT_FOR_A_TOKEN || (is_account && !is_placeholder) {
        userinfo.end - password.len()..userinfo.end
    } else {
        userinfo
    }
}

/// `text` with its secrets masked.
pub(crate) fn without_secrets(text: &str) -> Cow<'_, str> {
    masked(text, find_secrets(text).collect())
}

/// `text` with [`MASK`] in place of each of the ranges, which may be empty or overlap.
pub(crate) fn masked(text: &str, ranges: Vec<Range<usize>>) -> Cow<'_, str> {
    if ranges.is_empty() {
        return Cow::Borrowed(text);
    }
    let (mut out, mut shown_from) = (String::new(), 0);
    for range in merged(ranges) {
        out.extend([&text[shown_from..range.start], MASK]);
        shown_from = range.end;
    }
    Cow::Owned(out + &text[shown_from..])
}

/// The same bytes, as ranges in order that are not empty and do not touch.
fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let touches = next.start <= last.end;
        if touches {
            last.end = last.end.max(next.end);
        }
        touches
    });
    ranges
}
