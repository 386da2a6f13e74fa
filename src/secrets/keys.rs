//! Finds the values of the keys that usually hold a secret, as in `?token=word`.

use alloc::vec::Vec;
use core::ops::Range;

use super::credentials::Authority;

/// A key that ends in one of these counts, as `sslpassword` and `PHPSESSID` do.
const ENDINGS: &[&str] = &[
    "accesskey",
    "apikey",
    "appkey",
    "authkey",
    "authorization",
    "credential",
    "credentials",
    "passcode",
    "passphrase",
    "passwd",
    "password",
    "privatekey",
    "pwd",
    "secret",
    "secretkey",
    "sessid",
    "session",
    "sessionid",
    "sessionkey",
    "signature",
    "token",
];

/// These count only as the last word of a key, so that `api_key` and `apiKey` do, and `monkey` does not.
const LAST_WORDS: &[&str] = &["auth", "hmac", "jwt", "key", "otp", "pass", "pw", "sid", "sig"];

/// Whether `key` names a password, a token, a key, a signature or a session. Letter case, a number at its end,
/// and what divides its words make no difference.
pub(crate) fn is_secret_key(key: &str) -> bool {
    let key = key.trim_end_matches(|c: char| !c.is_ascii_alphabetic()).as_bytes();
    // The letters of the key from last to first, each with whether it starts a word, as the `K` of
    // `apiKey` and the `k` of `api_key` do.
    let letters = (0..key.len()).rev().filter(|&at| key[at].is_ascii_alphabetic()).map(|at| {
        let before = key[..at].iter().rfind(|&&byte| byte != b'\t').copied().unwrap_or(b'_');
        let starts_word = !before.is_ascii_alphabetic()
            || before.is_ascii_lowercase() && key[at].is_ascii_uppercase();
        (key[at].to_ascii_lowercase(), starts_word)
    });
    let ends_in = |end: &str| letters.clone().take(end.len()).map(|it| it.0).eq(end.bytes().rev());
    let is_last_word =
        |word: &str| ends_in(word) && letters.clone().nth(word.len() - 1).is_some_and(|it| it.1);
    ENDINGS.iter().copied().any(ends_in) || LAST_WORDS.iter().copied().any(is_last_word)
}

/// Adds the value of each secret key to `found`. `unescaped` is `text` with its escapes decoded in place, so a
/// key in a nested URL is found too.
pub(super) fn find(
    text: &str,
    unescaped: &str,
    own: Option<&Authority>,
    found: &mut Vec<Range<usize>>,
) {
    /// How far to look back from an `=`. It fits the longest of the `ENDINGS` in brackets, with
    /// every byte percent-encoded.
    const LONGEST_KEY: usize = 3 * "[authorization]".len();
    let is_special = own.is_some_and(|it| it.is_special);
    // The host of a URL such as `https://key=1/` is always shown.
    let mut at = own.filter(|_| is_special).map_or(0, |it| it.range.end);
    let path_end = text.find(['?', '#']).unwrap_or(text.len());
    while let Some(length) = unescaped[at..].find('=') {
        let is_in_key = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.[]\t\n\r".contains(byte);
        let before = unescaped.as_bytes()[at..at + length].iter().rev().take(LONGEST_KEY);
        let key = at + length - before.take_while(|byte| is_in_key(byte)).count()..at + length;
        at += length + "=".len();
        if !is_secret_key(&unescaped[key.clone()]) {
            continue;
        }
        let is_in_pair =
            key.start > path_end || key.start == 0 || text.as_bytes()[key.start - 1] == b'&';
        // Where the value ends depends on who reads it. A browser stops at a `#`, and in a path at
        // a `/`. A database driver may take those as part of a password, so under a scheme that is
        // not special they do not end the value.
        let ends: &[char] = match (is_in_pair, is_special || text.starts_with('/')) {
            _ if own.is_some_and(|own| key.start < own.host_start) => &['@'],
            (true, true) => &['&', '#'],
            (true, false) => &['&'],
            (false, true) => &['/', '?', '#'],
            (false, false) => &[],
        };
        let end = text[at..].find(ends).map_or(text.len(), |length| at + length);
        found.push(at..end);
        at = end;
    }
}
