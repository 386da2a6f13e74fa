//! Hides secrets in text, for `Debug`, for `Url::redacted` and for messages.

mod credentials;
mod keys;

use alloc::borrow::Cow;
use alloc::collections::BinaryHeap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use credentials::Authority;
use keys::is_secret_key;

use crate::percent::leading_escape;
use crate::scan::{self, ByteSet};

/// What is printed in place of a secret.
pub(crate) const MASK: &str = "***";

/// Whether an ordinary username is left visible.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    Shown,
    Hidden,
}

/// Finds the parts of `text` that may be secrets, and returns their byte ranges in order. `Debug`
/// prints `***` for these. The text need not be a valid URL, so you can use this on an error
/// message too. It takes linear time.
///
/// | Secret | Example |
/// |---|---|
/// | A password | `postgres://app:`**`word`**`@db.example` |
/// | A username that may be a token | `https://`**`token`**`@example.com`, but not `ssh://git@example.com` |
/// | The value of a key that usually holds a secret | `?token=`**`word`**`&page=2`, `/a;jsessionid=`**`word`** |
/// | A password with an unencoded `/`, `?` or `#` in it | `postgres://app:`**`12`**`/`**`word`**`@db.example` |
/// | A password with no scheme before it | `admin:`**`word`**`@db.example`, but not `npm:react@18.2.0` |
/// | Any of these in a nested URL, even if that is percent-encoded | `/?to=https://app:`**`word`**`@example.com` |
///
/// A username of up to three bytes is always shown. A longer one is taken for a token if it has
/// over 15 bytes or a capital letter, or if its password is missing or is a placeholder such as
/// `x-oauth-basic`.
///
/// An unencoded `/`, `?` or `#` ends the authority, so the parser reads `postgres://app:12/word@db`
/// as the host `app`, the port 12 and a path. Therefore, if an `@` comes anywhere after a password
/// or a port, all the text up to the last `@` is a secret. These rules refine that:
///
/// - After `localhost` or an IP address, a port is only a port: `http://localhost:3000/@ada` has no
///   secret.
/// - In a web URL whose host has a dot, an `@` in the value of a query's pair does not count:
///   `https://a.example:8443/?mail=ada@b.example` has no secret.
/// - Under a scheme that is not special, a host with no dot counts even if it has no port. The
///   parser drops an empty port, so `db://app/word@h` may have been written `db://app:/word@h`.
/// - The host and the port of an `http:` or `https:` URL are always shown.
///
/// A key counts if it ends in `password`, `passwd`, `pwd`, `passphrase`, `passcode`, `secret`, `token`,
/// `signature`, `session`, `sessionid`, `credential` or `authorization`, or if its last word is `key`, `pass`,
/// `pw`, `sig`, `sid`, `auth`, `jwt`, `hmac` or `otp`. A secret under another key, or in a path, is not found.
/// [`Url::redacted`](crate::Url::redacted) hides every value of a query.
///
/// ```
/// let mut message = String::from("cannot reach db://app:ab/cd@db.example:x");
/// for secret in whurl::find_secrets(&message).rev() {
///     message.replace_range(secret, "***");
/// }
/// assert_eq!(message, "cannot reach db://app:***@db.example:x");
/// ```
pub fn find_secrets(text: &str) -> impl DoubleEndedIterator<Item = Range<usize>> + use<> {
    merged(find(text, Names::Shown)).into_iter()
}

/// Finds the ranges of the secrets. They come in no order, and may be empty or overlap.
fn find(text: &str, names: Names) -> Vec<Range<usize>> {
    // Credentials need an `@`, and a key needs its `=`. An escape can hide either.
    if scan::find(text.as_bytes(), 0, const { &ByteSet::of(b"@=%") }) == text.len() {
        return Vec::new();
    }
    let (mut found, own, unescaped) = (Vec::new(), Authority::own(text), unescaped(text));
    keys::find(text, &unescaped, own.as_ref(), &mut found);
    let after_own = own.as_ref().map_or(0, |own| own.range.end);
    if let Some(last_at_sign) = text.rfind('@') {
        credentials::find_without_scheme(text, names, &mut found);
        let mut authorities = own.into_iter().chain(Authority::nested(text, after_own));
        // Once a password reaches the last `@`, it covers all later credentials.
        authorities.any(|authority| authority.find(text, last_at_sign, names, &mut found));
    }
    if unescaped.contains('@') {
        credentials::find_inside_words(&unescaped, names, &mut found);
    }
    // Look for percent-encoded URLs in each pair of the query, as in
    // `?to=https%3A%2F%2Fu%3Aword%40h`. Such a URL cannot go on past the next `&`.
    let mut start = after_own;
    for pair in text[after_own..].split('&').take_while(|_| matches!(unescaped, Cow::Owned(_))) {
        let decoded = &unescaped[..start + pair.len()];
        if let Some(at_sign) = decoded[start..].rfind('@') {
            Authority::nested(decoded, start)
                .any(|it| it.find(decoded, start + at_sign, names, &mut found));
        }
        start += pair.len() + "&".len();
    }
    found
}

/// Decodes each escape of a visible ASCII character, even one that was encoded twice, as `%253A`
/// was. The result has the same length as `text`, so an offset in one is valid in the other: `%3A`
/// becomes two tabs and a `:`. Tabs are the padding because a URL parser ignores them, and so do
/// the searches here.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('%') {
        return text.into();
    }
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find('%') {
        out += &rest[..at];
        let (byte, length) = match rest.as_bytes()[at..] {
            [_, b'2', b'5', high, low, ..] if leading_escape(&[b'%', high, low]).is_some() => {
                (leading_escape(&[b'%', high, low]), 5)
            }
            ref escape => (leading_escape(escape), 3),
        };
        let (byte, length) =
            byte.filter(u8::is_ascii_graphic).map_or((b'%', 1), |byte| (byte, length));
        // The padding goes after an `@` and before any other character. A secret ends at an `@` and
        // starts after a `:`, `/` or `=`, so in this way no part of the escape is hidden with it.
        let (character, room) = (char::from(byte), &"\t\t\t\t"[..length - 1]);
        if byte == b'@' {
            out.extend(["@", room])
        } else {
            out.extend(room.chars().chain([character]))
        }
        rest = &rest[at + length..];
    }
    (out + rest).into()
}

/// `text` with its secrets masked.
pub(crate) fn without_secrets(text: &str) -> Cow<'_, str> {
    masked(text, find(text, Names::Shown))
}

/// What `Debug` may show of the `value` of a pair with this `name`.
pub(crate) fn value_without_secrets<'a>(name: &str, value: &'a str) -> Cow<'a, str> {
    if is_secret_key(name) && !value.is_empty() { MASK.into() } else { without_secrets(value) }
}

/// Prints a list of pairs for `Debug`, without their secrets.
pub(crate) fn debug_pairs(
    f: &mut fmt::Formatter<'_>,
    type_name: &str,
    pairs: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> fmt::Result {
    let shown = pairs.map(|(name, value)| {
        let (name, value) = (name.as_ref(), value.as_ref());
        (without_secrets(name).into_owned(), value_without_secrets(name, value).into_owned())
    });
    f.debug_tuple(type_name).field(&Vec::from_iter(shown)).finish()
}

/// Masks `text` as [`Url::redacted`](crate::Url::redacted) does. The first `kept` bytes are the
/// URL's scheme, and are always shown. With `has_opaque_path`, the whole path is hidden, as in
/// `mailto:***`.
pub(crate) fn redacted(text: &str, kept: usize, has_opaque_path: bool) -> Cow<'_, str> {
    let mut hidden =
        Vec::from_iter(find(text, Names::Hidden).into_iter().map(|it| it.start.max(kept)..it.end));
    let query_end = text.find('#').unwrap_or(text.len());
    let path_end = text[..query_end].find('?').unwrap_or(query_end);
    hidden.extend([
        query_end + "#".len()..text.len(),
        kept..if has_opaque_path { path_end } else { 0 },
    ]);
    let mut start = path_end + "?".len();
    for pair in text.get(start..query_end).unwrap_or_default().split('&') {
        // A bare token in Base64 may end in `=`, and must not be shown as if it were a name.
        let shown = pair.trim_end_matches('=').find('=').map_or(0, |equals| equals + 1);
        hidden.push(start + shown..start + pair.len());
        start += pair.len() + "&".len();
    }
    masked(text, hidden)
}

/// `text` with [`MASK`] in place of each of the ranges.
fn masked(text: &str, ranges: Vec<Range<usize>>) -> Cow<'_, str> {
    let (mut out, mut shown_from) = (String::new(), 0);
    for range in merged(ranges) {
        out.extend([&text[shown_from..range.start], MASK]);
        shown_from = range.end;
    }
    if out.is_empty() { text.into() } else { (out + &text[shown_from..]).into() }
}

/// Sorts the ranges, drops the empty ones, and joins those that touch or overlap.
fn merged(ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    // A heap sorts with far less code than a slice does, and this is in every program.
    let bounds = ranges.into_iter().filter(|it| !it.is_empty()).map(|it| (it.start, it.end));
    let mut merged: Vec<Range<usize>> = Vec::new();
    for (start, end) in BinaryHeap::from_iter(bounds).into_sorted_vec() {
        match merged.last_mut() {
            Some(last) if start <= last.end => last.end = last.end.max(end),
            _ => merged.push(start..end),
        }
    }
    merged
}
