//! [URL rendering](https://url.spec.whatwg.org/#url-rendering).

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use crate::host::Host;
use crate::idna::{self, domain};
use crate::percent::{self, leading_escape};
use crate::record::{Part, RecordView};
use crate::secrets::without_secrets;
use crate::syntax::drive_letter::is_drive_letter;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The URL as the standard says to [show it](https://url.spec.whatwg.org/#url-rendering) to a
    /// person: a Unicode domain, no credentials, and escapes decoded.
    ///
    /// Escapes stay for spaces, controls (bidirectional ones too), invisible characters, padlocks,
    /// delimiters such as `%2F`, and bytes that are not UTF-8. They also stay wherever the text would
    /// parse as a URL with another scheme, origin or path structure. This is no form for a log: the
    /// query and an opaque path are shown whole. For that, use [`redacted`](Self::redacted).
    ///
    /// **This does not detect look-alike domains**: `аpple.example` with a Cyrillic `а` is shown
    /// as it is. The result is plain text, to be escaped in HTML and laid out left to right.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://bank.example@xn--bcher-kva.example/caf%C3%A9%2F%E2%80%AE")?;
    /// assert_eq!(url.readable().to_string(), "https://bücher.example/café%2F%E2%80%AE");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn readable(&self) -> Readable<'_> {
        Readable(self.view())
    }
}

/// Prints a URL for a person. See [`Url::readable`].
#[derive(Clone, Copy)]
pub struct Readable<'a>(RecordView<'a>);

impl Readable<'_> {
    #[inline]
    fn text(self) -> String {
        let url = self.0;
        let mut out = String::with_capacity(url.as_str().len());
        let slashes = if url.host_kind().is_some() { "//" } else { "" };
        out.extend([url.part(Part::Scheme), slashes, &readable_host(url), url.part(Part::Port)]);
        let (kept, rest) = url.parts(Part::Path, Part::Fragment).split_at(length_to_keep(url));
        out.push_str(kept);
        push_decoded(&mut out, rest);
        out
    }
}

/// How many bytes at the start of the path must keep their escapes, or the text would be read as
/// another URL.
fn length_to_keep(url: RecordView<'_>) -> usize {
    const SLASHES: [char; 2] = ['/', '\\'];
    let path = url.part(Part::Path);
    let end_of_segment =
        |rest: &str| path.len() - rest.trim_start_matches(|c| !SLASHES.contains(&c)).len();
    if url.part(Part::Scheme) == "blob:" {
        // The origin comes from the scheme and the authority of the URL in the path.
        let (_, after_scheme) = path.split_once(':').unwrap_or_default();
        return end_of_segment(after_scheme.trim_start_matches(SLASHES));
    }
    if url.scheme_kind().is_file() {
        let end = end_of_segment(&path["/".len()..]);
        if is_drive_letter(&percent::decode(&path["/".len()..end])) {
            return end;
        }
    }
    0
}

fn readable_host(url: RecordView<'_>) -> Cow<'_, str> {
    if let Some(Host::Domain(ascii)) = url.host() {
        let unicode = domain::to_unicode(ascii);
        // A valid domain can still have a zero-width joiner in it.
        if unicode.chars().all(is_fit_to_show) {
            return unicode;
        }
    }
    Cow::Borrowed(url.part(Part::Host))
}

#[inline]
fn push_decoded(out: &mut String, mut rest: &str) {
    // Decoded, these would change where components, segments or pairs end, or make a drive.
    const DELIMITERS: &str = "%/\\?#&=+;:@,|";
    while let Some(at) = rest.find('%') {
        out.push_str(&rest[..at]);
        rest = &rest[at..];
        // After a `%` that starts no escape, a decoded hex digit could complete one.
        let follows_stray = out.bytes().rev().take(2).any(|byte| byte == b'%');
        let shown = leading_char(rest.as_bytes()).filter(|&c| {
            is_fit_to_show(c)
                && !DELIMITERS.contains(c)
                && !(follows_stray && c.is_ascii_hexdigit())
        });
        out.push(shown.unwrap_or('%'));
        rest = &rest[shown.map_or(1, |c| c.len_utf8() * "%00".len())..];
    }
    out.push_str(rest);
}

/// The character whose UTF-8 the escapes at the start of `encoded` spell.
fn leading_char(encoded: &[u8]) -> Option<char> {
    let mut utf8 = [0; 4];
    for (index, byte) in encoded.chunks(3).map_while(leading_escape).take(4).enumerate() {
        utf8[index] = byte;
        if let Ok(text) = str::from_utf8(&utf8[..=index]) {
            return text.chars().next();
        }
    }
    None
}

fn is_fit_to_show(c: char) -> bool {
    // Fonts leave these symbols blank: the empty Braille cell, the object replacement character
    // and the null note head.
    const BLANKS: [char; 3] = ['\u{2800}', '\u{FFFC}', '\u{1D159}'];
    // These could be mistaken for a browser's sign of a secure connection.
    const PADLOCKS: [char; 4] = ['🔏', '🔐', '🔒', '🔓'];
    idna::is_visible(c) && !BLANKS.contains(&c) && !PADLOCKS.contains(&c)
}

impl fmt::Display for Readable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Readable<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        without_secrets(&self.text()).fmt(f)
    }
}
