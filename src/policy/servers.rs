//! How servers read a path or a query in other ways than the URL Standard does.

use alloc::borrow::Cow;
use alloc::collections::BinaryHeap;
use alloc::string::String;
use alloc::vec::Vec;

use super::refusal::Reason;
use crate::percent::{self, leading_escape};
use crate::syntax::dot_segment::is_dot_segment;

/// Whether a normalized path has something that a server may take for a slash.
pub(super) fn has_hidden_separator(path: &str) -> bool {
    path.contains("%2F") || path.contains("%5C") || path.contains('\\')
}

/// Returns a reason to refuse `path` if a server may divide it into other segments than an entry
/// does, as it may `/a%2Fb` and `/a/..;/b`. `separators_are_known` says that each encoded slash in
/// `path` is also written in the entry. Those are then accepted, unless decoding them makes a dot
/// segment, as in `/a%2F..`.
pub(super) fn doubt_about_path(path: &str, separators_are_known: bool) -> Option<Reason> {
    let has_dots = |path: &str| {
        let mut names = path.split(['/', '\\']).filter_map(|segment| segment.split(';').next());
        names.any(|name| is_dot_segment(name.as_bytes()))
    };
    if has_hidden_separator(path) {
        let is_safe = separators_are_known && !has_dots(&percent::decode_utf8_lossy(path));
        return (!is_safe).then_some(Reason::EncodedSeparator);
    }
    (path.contains(';') && has_dots(path)).then_some(Reason::HiddenDotSegment)
}

/// Whether text is part of a URL, or of a pattern string.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Url,
    Pattern,
}

/// Some servers merge slashes, drop each segment's `;parameters`, and ignore case in any script. This returns
/// the path as they read it: `//CAF%C3%89;v=1/a` becomes `/CAF%C3%A9/a`. Patterns ignore the case of ASCII.
pub(super) fn loose_path(path: &str, source: Source) -> Cow<'_, str> {
    if !path.contains("//") && !path.contains([';', '%']) {
        return path.into();
    }
    let mut loose = String::new();
    for (index, segment) in path.split('/').enumerate() {
        if index > 0 && !loose.ends_with('/') {
            loose.push('/');
        }
        let (name, parameters) = segment.split_once(';').unzip();
        if source == Source::Pattern && parameters.is_some() && has_syntax(segment) {
            // Dropping the parameters of the pattern `/*;jsessionid=*` would leave `/*`, which
            // matches every path. Servers accept parameters in any segment, so the pattern is
            // widened to every path that has a semicolon.
            return "*;*".into();
        }
        push_folded(name.unwrap_or(segment), &mut loose);
    }
    loose.into()
}

/// Servers take no notice of the order of a query's pairs, or of empty ones. This returns the pairs sorted, each
/// with one `=`, and with case ignored as in [`loose_path`]. In a pattern, a name with no `=` gets any value.
pub(super) fn loose_pairs(query: &str, source: Source) -> Vec<String> {
    let no_value = if source == Source::Pattern { "*" } else { "" };
    let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, no_value));
        let mut loose = String::new();
        push_folded(&[name, "=", &value.replace('=', "%3D")].concat(), &mut loose);
        (loose.to_ascii_lowercase().replace('\\', ""), loose)
    });
    // A heap sorts with far less code than a slice does.
    BinaryHeap::from_iter(pairs).into_sorted_vec().into_iter().map(|(_, pair)| pair).collect()
}

/// Whether a piece of a pattern string is more than literal text.
fn has_syntax(text: &str) -> bool {
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'*' | b':' | b'(' | b')' | b'{' | b'}' => return true,
            _ => {}
        }
    }
    false
}

/// Appends `text`, with each percent-encoded letter that is not ASCII in lower case.
fn push_folded(mut text: &str, out: &mut String) {
    while let Some(at) = text.find('%') {
        out.push_str(&text[..at]);
        let bytes = text.as_bytes()[at..].chunks(3).map_while(leading_escape);
        let bytes = Vec::from_iter(bytes.take_while(|byte| !byte.is_ascii()));
        for chunk in bytes.utf8_chunks() {
            // Going through upper case makes `ς` and `σ` the same.
            let folded =
                chunk.valid().chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
            *out += &percent::encode(&String::from_iter(folded), percent::C0_CONTROL);
            out.extend(chunk.invalid().iter().copied().map(percent_encoding::percent_encode_byte));
        }
        out.extend(bytes.is_empty().then_some('%'));
        text = &text[at + (3 * bytes.len()).max("%".len())..];
    }
    out.push_str(text);
}
