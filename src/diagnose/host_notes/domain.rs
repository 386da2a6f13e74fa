//! What decoding, mapping and Punycode did to a domain.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::WrittenHost;
use crate::error::character::{Named, is_printable, look_alike};
use crate::error::diagnosis::Diagnosis;
use crate::host::HostKind;
use crate::idna::domain::{ACE_PREFIX, label_ranges, map, to_unicode};

/// The most characters, and the most labels, that get a note each.
const MOST_NOTES: usize = 10;
/// A label that DNS could not hold is too long to be quoted.
const LONGEST_QUOTE: usize = 63;

#[inline]
pub(super) fn explain_mapping(host: &WrittenHost<'_>, notes: &mut Vec<Diagnosis>) {
    const NAME: &str = "host-mapped";
    let decoded = host.decoded();
    if decoded != host.written {
        notes.push(host.note_on_all("host-decoded", "the escapes in a domain are decoded".into()));
    }
    if decoded.contains(|c: char| c.is_ascii_uppercase()) {
        notes.push(host.note_on_all(NAME, "capital letters become small ones".into()));
    }

    let (mut one_by_one, mut changed) = (String::new(), Vec::new());
    for (at, c) in decoded.char_indices() {
        let range = at..at + c.len_utf8();
        let mapped = map(&decoded[range.clone()]);
        one_by_one += &mapped;
        if c.is_ascii()
            || mapped == decoded[range.clone()]
            || changed.contains(&c)
            || changed.len() > MOST_NOTES
        {
            continue;
        }
        changed.push(c);
        let message = match mapped.chars().next() {
            _ if changed.len() > MOST_NOTES => {
                "more characters are mapped, from this one on".into()
            }
            None => format!("{} is dropped", Named(c)),
            Some(only) if only.len_utf8() == mapped.len() => {
                format!("{} is mapped to {}", Named(c), Named(only))
            }
            Some(_) => format!("{} is mapped to `{}`", Named(c), escaped(&mapped)),
        };
        notes.push(host.note(NAME, message, range));
    }
    if one_by_one != map(&decoded) {
        let message = "letters are joined with their combining marks, as NFC asks";
        notes.push(host.note_on_all(NAME, message.into()));
    }
}

#[inline]
pub(super) fn explain_punycode(host: &WrittenHost<'_>, notes: &mut Vec<Diagnosis>) {
    let decoded = host.decoded();
    for Label { ascii, unicode, range } in punycode_labels(host, &decoded).take(MOST_NOTES) {
        // A letter that passes for ASCII is the one that the reader has overlooked.
        let is_look_alike = |c: &char| look_alike(*c).is_some();
        let has_ascii = unicode.contains(|c: char| c.is_ascii_alphabetic());
        let is_deceptive = has_ascii || unicode.chars().all(|c| c.is_ascii() || is_look_alike(&c));
        let mut others = unicode.chars().filter(|c| !c.is_ascii());
        let Some(reason) =
            others.clone().find(|c| is_deceptive && is_look_alike(c)).or(others.next())
        else {
            continue;
        };
        let forms = match ascii.len() <= LONGEST_QUOTE {
            true => format!("`{ascii}` is Punycode, and reads `{}` in Unicode", escaped(&unicode)),
            false => "this label is in Punycode".into(),
        };
        let message =
            format!("{forms}: a domain is stored in ASCII, and {} is not ASCII", Named(reason));
        notes.push(host.note("host-Punycode", message, range));
    }
}

/// A note on the first letter that passes for an ASCII one, among ASCII letters.
#[inline]
pub(in crate::diagnose) fn look_alike_letter(host: &WrittenHost<'_>) -> Option<Diagnosis> {
    let decoded = host.decoded();
    // Under an international top-level domain, a word of only such letters is an ordinary word.
    let is_under_ascii =
        !host.parsed.trim_end_matches('.').rsplit('.').next()?.starts_with(ACE_PREFIX);
    punycode_labels(host, &decoded).find_map(|Label { unicode, range, .. }| {
        let is_foreign_look_alike =
            |c: &char| look_alike(*c).is_some_and(|(script, _)| script != "Latin");
        let letter = unicode.chars().find(is_foreign_look_alike)?;
        let reads_as_ascii = unicode.chars().all(|c| c.is_ascii() || look_alike(c).is_some());
        if !reads_as_ascii
            || !(is_under_ascii || unicode.contains(|c: char| c.is_ascii_alphabetic()))
        {
            return None;
        }
        let written = decoded[range.clone()].find(letter).map(|at| range.start + at);
        let range = written.map_or(range, |at| at..at + letter.len_utf8());
        let message =
            format!("this host has {}, so it is not the name that it looks like", Named(letter));
        let (_, like) = look_alike(letter)?;
        let hint = Some(format!("if you meant the ASCII name, write `{like}`"));
        Some(Diagnosis { hint, ..host.note("look-alike-letter", message, range) })
    })
}

/// A label that the URL has in Punycode.
struct Label<'a> {
    ascii: &'a str,
    unicode: String,
    /// Its place in the decoded host.
    range: Range<usize>,
}

fn punycode_labels<'a>(
    host: &'a WrittenHost<'_>,
    decoded: &'a str,
) -> impl Iterator<Item = Label<'a>> {
    let labels = label_ranges(decoded).zip(host.parsed.split('.'));
    labels
        .filter(|(_, ascii)| host.kind == HostKind::Domain && ascii.starts_with(ACE_PREFIX))
        .map(|(range, ascii)| Label { ascii, unicode: to_unicode(ascii).into_owned(), range })
}

/// `text` with the code point in place of each character that cannot be seen.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if is_printable(c) && c != '`' {
            out.push(c);
        } else {
            out += &format!("<U+{:04X}>", u32::from(c));
        }
    }
    out
}
