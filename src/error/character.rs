//! Names a character in a message, so that a reader can tell it from those that look like it.

use core::fmt;

/// Prints a character as a noun. One that is not ASCII gets its code point, and one that cannot be
/// seen is never printed itself.
pub(crate) struct Named(pub(crate) char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(c) = *self;
        match name_in_words(c) {
            Some(name) => f.write_str(name)?,
            None => write!(f, "`{c}`")?,
        }
        if c == ' ' || c.is_ascii_graphic() {
            return Ok(());
        }
        write!(f, " (U+{:04X}", u32::from(c))?;
        if let Some((script, letter)) = look_alike(c) {
            write!(f, ", a {script} letter that looks like `{letter}`")?;
        }
        f.write_str(")")
    }
}

/// The name of a character that cannot stand for itself between backticks.
fn name_in_words(c: char) -> Option<&'static str> {
    Some(match c {
        ' ' => "a space",
        '`' => "a backtick",
        '\t' => "a tab",
        '\n' => "a newline",
        '\r' => "a carriage return",
        '\u{A0}' => "a no-break space",
        '\u{AD}' => "a soft hyphen",
        '\u{200B}' => "a zero-width space",
        '\u{200C}' => "a zero-width non-joiner",
        '\u{200D}' => "a zero-width joiner",
        '\u{200E}' => "a left-to-right mark",
        '\u{200F}' => "a right-to-left mark",
        '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => "a change of direction",
        '\u{2028}' | '\u{2029}' => "a line break",
        '\u{202F}' => "a narrow no-break space",
        '\u{2060}' => "a word joiner",
        '\u{3000}' => "an ideographic space",
        '\u{FEFF}' => "a byte order mark",
        '\u{FFFD}' => "the replacement character",
        _ if c.is_control() => "a control character",
        _ if c.is_whitespace() => "a typographic space",
        _ if is_invisible(c) => "an invisible character",
        _ if !is_printable(c) => "an unprintable character",
        _ => return None,
    })
}

/// Whether a font could draw `c`. An unassigned code point passes, since it shows as a box, and
/// telling it from a letter would take tables of many kilobytes.
pub(crate) fn is_printable(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_graphic();
    }
    !(c.is_control() || c.is_whitespace() || is_invisible(c) || is_private_or_noncharacter(c))
}

/// The default ignorable code points, and the other format characters.
fn is_invisible(c: char) -> bool {
    #[rustfmt::skip]
    const RANGES: [(u32, u32); 25] = [
        (0xAD, 0xAD), (0x34F, 0x34F), (0x600, 0x605), (0x61C, 0x61C), (0x6DD, 0x6DD), (0x70F, 0x70F), (0x890, 0x891),
        (0x8E2, 0x8E2), (0x115F, 0x1160), (0x17B4, 0x17B5), (0x180B, 0x180F), (0x200B, 0x200F), (0x202A, 0x202E),
        (0x2060, 0x206F), (0x3164, 0x3164), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0xFFA0, 0xFFA0), (0xFFF0, 0xFFFB),
        (0x110BD, 0x110BD), (0x110CD, 0x110CD), (0x13430, 0x1343F), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF),
    ];
    RANGES.iter().any(|&(first, last)| (first..=last).contains(&u32::from(c)))
}

fn is_private_or_noncharacter(c: char) -> bool {
    matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FDD0}'..='\u{FDEF}' | '\u{F0000}'..)
        || u32::from(c) & 0xFFFE == 0xFFFE
}

/// The script of a small letter that most fonts draw like an ASCII letter, and that letter. The list
/// has the common ones, to make a message clear. It is no defence against spoofing.
pub(crate) fn look_alike(c: char) -> Option<(&'static str, char)> {
    const LISTS: [(&str, &str, &str); 3] = [
        (
            "Cyrillic",
            "\u{430}\u{441}\u{501}\u{435}\u{4BB}\u{456}\u{458}\u{4CF}\u{43E}\u{440}\u{51B}\u{455}\u{475}\u{51D}\u{445}\u{443}",
            "acdehijlopqsvwxy",
        ),
        ("Greek", "\u{3B1}\u{3B9}\u{3F3}\u{3BF}\u{3C1}\u{3C5}\u{3BD}\u{3B3}", "aijopuvy"),
        ("Latin", "\u{251}\u{261}\u{131}\u{269}", "agii"),
    ];
    LISTS.into_iter().find_map(|(script, letters, ascii)| {
        let (_, like) = letters.chars().zip(ascii.chars()).find(|&(letter, _)| letter == c)?;
        Some((script, like))
    })
}
