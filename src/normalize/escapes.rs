//! The [case](https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.1) of escapes, and
//! [escapes of unreserved characters](https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.2).

use alloc::string::String;

use crate::percent::{leading_escape, sets};
use crate::record::{LayoutBuilder, Part, Record, RecordView};
use crate::rfc3986::characters::UNRESERVED;
use crate::scan::ByteSet;
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::drive_letter::is_drive_letter;

pub(super) const NOTHING: &ByteSet = &ByteSet::of(b"");

/// The bytes that a component with this percent-encode set can have as they are, less its `delimiters`.
pub(crate) const fn plain_in(set: &sets::EncodeSet, delimiters: &[u8]) -> ByteSet {
    set.members.with(b"%").with(delimiters).complement()
}

/// The bytes whose escapes are decoded, in each place.
pub(super) struct Decoded {
    credentials: &'static ByteSet,
    segment: &'static ByteSet,
    /// In a URL that is not special, and in one that is.
    query: [&'static ByteSet; 2],
    anchor: &'static ByteSet,
    /// Whether a `=` is decoded in the value of a pair.
    equals_in_value: bool,
}

impl Decoded {
    pub(super) const UNRESERVED: Self = Self {
        credentials: UNRESERVED,
        segment: UNRESERVED,
        query: [UNRESERVED; 2],
        anchor: UNRESERVED,
        equals_in_value: false,
    };

    /// Servers differ on `;`, `+` and `/` wherever those stand, and pages keep routes in their fragments.
    pub(super) const NON_DELIMITERS: Self = Self {
        credentials: &plain_in(&sets::USERINFO, b"+"),
        segment: &plain_in(&sets::PATH, b"/\\;+"),
        query: [&plain_in(&sets::QUERY, b"&=/;+"), &plain_in(&sets::SPECIAL_QUERY, b"&=/;+")],
        anchor: &plain_in(&sets::FRAGMENT, b"#?&=/;+:"),
        equals_in_value: true,
    };
}

/// No delimiter of a part is decoded in it, so every part stays the part that it was.
#[inline]
pub(super) fn normalize(url: RecordView<'_>, decoded: &Decoded) -> Record<String> {
    if !url.as_str().contains('%') {
        return url.to_borrowed_record().map_text(String::from);
    }
    let mut out = String::with_capacity(url.as_str().len());
    let mut layout = LayoutBuilder::continuing(url);
    for part in Part::ALL {
        let text = url.part(part);
        match part {
            Part::Username | Part::Password => push(text, decoded.credentials, &mut out),
            Part::Path => push_path(url, decoded.segment, &mut out),
            Part::Query => push_query(url, decoded, &mut out),
            Part::Fragment => push_fragment(text, decoded.anchor, &mut out),
            Part::Scheme | Part::Host | Part::Port => push(text, UNRESERVED, &mut out),
        }
        layout.end_part(part, out.len());
    }
    layout.finish(out)
}

fn push_path(url: RecordView<'_>, decoded: &ByteSet, out: &mut String) {
    let path = url.part(Part::Path);
    // Only its scheme knows the delimiters of an opaque path.
    let decoded = if url.has_opaque_path() { UNRESERVED } else { decoded };
    // Browsers read the URL inside a `blob:` URL, and the media type of a `data:` URL, undecoded.
    let (read_undecoded, rest, decoded) = match url.scheme() {
        "blob" => (path, "", NOTHING),
        "data" => {
            let (media_type, body) = path.split_at(path.find(',').unwrap_or(0));
            (media_type, body, UNRESERVED)
        }
        _ => ("", path, decoded),
    };
    push(read_undecoded, NOTHING, out);
    for (index, segment) in rest.split('/').enumerate() {
        if index > 0 {
            out.push('/');
        }
        let start = out.len();
        push(segment, decoded, out);
        let decoded = &out.as_bytes()[start..];
        let is_drive = index == 1 && url.scheme_kind().is_file() && is_drive_letter(decoded);
        // Only an opaque path can have an encoded dot segment. Other parsers would resolve it.
        if is_drive || is_dot_segment(decoded) {
            out.truncate(start);
            push(segment, NOTHING, out);
        }
    }
}

fn push_query(url: RecordView<'_>, decoded: &Decoded, out: &mut String) {
    let set = decoded.query[usize::from(url.scheme_kind().is_special())];
    push_pairs(url.part(Part::Query), set, decoded.equals_in_value, out);
}

/// Like [`push`], for the pairs of a query. After a pair's first `=`, another one can be decoded too.
pub(crate) fn push_pairs(query: &str, decoded: &ByteSet, equals_in_value: bool, out: &mut String) {
    for pair in query.split_inclusive('&') {
        let (name, value) = pair.split_at(pair.find('=').unwrap_or(pair.len()));
        push(name, decoded, out);
        push_where(value, &|byte| decoded.contains(byte) || byte == b'=' && equals_in_value, out);
    }
}

/// Browsers find a [fragment directive](https://wicg.github.io/scroll-to-text-fragment/#syntax), its
/// name, and the hyphens that mark a prefix or a suffix, before they decode anything.
#[inline]
fn push_fragment(fragment: &str, decoded: &ByteSet, out: &mut String) {
    const DELIMITER: &str = ":~:";
    let directives_start =
        fragment.find(DELIMITER).map_or(fragment.len(), |at| at + DELIMITER.len());
    let (anchor, directives) = fragment.split_at(directives_start);
    for piece in anchor.split_inclusive(':') {
        // Each piece but the first, which has the `#`, follows a colon. So this one would make `:~:`.
        let is_delimiter = piece.eq_ignore_ascii_case("%7E:");
        push(piece, if is_delimiter { NOTHING } else { decoded }, out);
    }
    for directive in directives.split_inclusive('&') {
        let (name, value) = directive.split_at(directive.find('=').unwrap_or(directive.len()));
        push(name, NOTHING, out);
        push_where(value, &|byte| decoded.contains(byte) && !matches!(byte, b'-' | b','), out);
    }
}

/// Appends `text`, with the escapes of the `decoded` bytes decoded and all others in upper case.
pub(crate) fn push(text: &str, decoded: &ByteSet, out: &mut String) {
    push_where(text, &|byte| decoded.contains(byte), out);
}

fn push_where(mut text: &str, is_decoded: &dyn Fn(u8) -> bool, out: &mut String) {
    while let Some(at) = text.find('%') {
        out.push_str(&text[..at]);
        let Some(byte) = leading_escape(&text.as_bytes()[at..]) else {
            out.push('%');
            text = &text[at + 1..];
            continue;
        };
        if is_decoded(byte) && !could_complete_an_escape(out, byte) {
            out.push(char::from(byte));
        } else {
            out.extend(text[at..at + 3].chars().map(|c| c.to_ascii_uppercase()));
        }
        text = &text[at + 3..];
    }
    out.push_str(text);
}

/// Whether `byte` would join a `%` that starts no escape, as in `%4` and `%31`, which make `%41`.
fn could_complete_an_escape(before: &str, byte: u8) -> bool {
    byte.is_ascii_hexdigit()
        && match before.as_bytes() {
            [.., b'%'] => true,
            [.., b'%', digit] => digit.is_ascii_hexdigit(),
            _ => false,
        }
}
