//! Why the parser found no scheme in a text.

use crate::error::cause::{PlacedCause, Rule};
use crate::error::character::is_printable;
use crate::host::mistakes::is_unbracketed_ipv6;
use crate::scan::{self, ByteSet};
use crate::syntax::scheme::{SchemeKind, scheme_len};

/// What people put around a URL in prose, in code and in mail.
const OPENERS: [char; 10] = ['"', '\'', '`', '<', '“', '”', '„', '‘', '«', '「'];

/// The most bytes in which a scheme, with whatever has slipped into it or before it, is looked for.
const REACH: usize = 100;

/// The cause of `missing-scheme-non-relative-URL` in `text`. If there is a base, its path is opaque,
/// since the parser would have resolved `text` against any other base.
pub(super) fn why_none_was_found(text: &str, has_base: bool) -> Option<PlacedCause> {
    let rule = match text.as_bytes() {
        [b'/' | b'.' | b'?' | b'#', ..] | [] if has_base => Rule::OpaqueBase,
        [b'/' | b'.' | b'?' | b'#', ..] => Rule::RelativeWithoutBase,
        [] => Rule::EmptyInput,
        [b'\\', b'\\', ..] => Rule::WindowsShare,
        // Text like `example.com/a` is the commonest that is no URL, and no cause below applies to it.
        [b'a'..=b'z', ..] if !has_base && is_host_and_path(text) => return None,
        _ => match stray_character(text) {
            found @ Some(_) => return found,
            None if split_scp_address(text).is_some() => Rule::ScpAddress,
            None if has_base => Rule::OpaqueBase,
            None if is_unbracketed_ipv6(text) => Rule::Ipv6WithoutBrackets,
            None => return None,
        },
    };
    Some(rule.at(0..text.len()))
}

/// Whether `text` has neither a colon nor two slashes where its first segment ends.
fn is_host_and_path(text: &str) -> bool {
    let end = scan::find(text.as_bytes(), 0, const { &ByteSet::of(b":/") });
    matches!(text.as_bytes()[end..], [] | [b'/'] | [b'/', ..=b'.' | b'0'.., ..])
}

/// What keeps the start of `text` from being read as the scheme that it was meant to be.
pub(crate) fn stray_character(text: &str) -> Option<PlacedCause> {
    let first = text.chars().next()?;
    if OPENERS.contains(&first) {
        return Some(Rule::Quoted.at_character(0, first));
    }
    if !is_printable(first) {
        return Some(Rule::InvisibleBeforeScheme.at_character(0, first));
    }

    let head = &text.as_bytes()[..text.len().min(REACH)];
    let end = head.iter().position(|byte| b":/?#".contains(byte))?;
    let (scheme, rest) = text.split_at(end);
    if rest.starts_with("//") {
        return in_place_of_colon(scheme);
    }
    if !(rest.starts_with("://") || (rest.starts_with(':') && spells_a_known_scheme(scheme))) {
        return None;
    }
    let at = scheme_len(scheme.as_bytes());
    let last_word = scheme.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?;
    Some(match scheme[at..].chars().next() {
        None => Rule::SchemeEmpty.at(0..0),
        Some('(' | '[' | '{') if scheme.len() == 1 + last_word.len() && at == 0 => {
            Rule::Quoted.at_character(0, first)
        }
        Some(_) if is_special(last_word) => {
            Rule::TextBeforeScheme.at(0..scheme.len() - last_word.len())
        }
        Some(c) if at == 0 => Rule::SchemeStart.at_character(at, c),
        Some(c) => Rule::InScheme.at_character(at, c),
    })
}

/// The cause in `https//host` or `https;//host`, given the text before the slashes.
fn in_place_of_colon(before_slashes: &str) -> Option<PlacedCause> {
    if is_special(before_slashes) {
        return Some(Rule::ColonMissing.at(before_slashes.len()..before_slashes.len()));
    }
    let (at, last) = before_slashes.char_indices().next_back()?;
    let is_scheme_before = at > 0 && scheme_len(before_slashes.as_bytes()) == at;
    if is_scheme_before || is_special(&before_slashes[..at]) {
        return Some(Rule::InPlaceOfColon.at_character(at, last));
    }
    None
}

/// Whether the letters of `text` are a scheme that is common without slashes after it.
fn spells_a_known_scheme(text: &str) -> bool {
    let letters =
        text.bytes().filter(u8::is_ascii_alphabetic).map(|byte| byte.to_ascii_lowercase());
    ["mailto", "tel", "data", "blob", "urn", "file"]
        .iter()
        .any(|known| letters.clone().eq(known.bytes()))
}

fn is_special(scheme: &str) -> bool {
    SchemeKind::of_any_case(scheme).is_special()
}

/// Splits `user@host:path` at its colon.
pub(crate) fn split_scp_address(text: &str) -> Option<(&str, &str)> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"-._".contains(byte);
    let name_length = |text: &str| text.bytes().take(REACH).take_while(is_in_name).count();
    let after_at =
        text[name_length(text)..].strip_prefix('@').filter(|_| !text.starts_with('@'))?;
    let path = after_at[name_length(after_at)..]
        .strip_prefix(':')
        .filter(|_| !after_at.starts_with(':'))?;
    // Digits after the colon are a port, in an authority that only lacks its scheme. In the address of a
    // repository they are a folder, as Git reads `git@host:123/repo.git`.
    // An `@` there ends a password, whose username is an e-mail address.
    let first_segment = path.split('/').next()?;
    let is_repository = text.starts_with("git@") && path.contains('/') || path.ends_with(".git");
    let is_path =
        (is_repository || first_segment.parse::<u16>().is_err()) && !first_segment.contains('@');
    (is_path && !path.is_empty()).then(|| (&text[..text.len() - path.len() - 1], path))
}
