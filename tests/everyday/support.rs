//! Generators of awkward text and URLs, and the check that every edit must pass.

use fastrand::Rng;
use whurl::{ErrorKind, ParseError, Url};

/// One URL of each shape.
pub const SHAPES: &[&str] = &[
    "https://example.com/",
    "https://example.com/a/b?k=v#f",
    "http://user:secret@example.com:8080/a/?#",
    "ws://:secret@[::1]//a//",
    "ftp://user@127.0.0.1/a:b/C|",
    "http://localhost/C|/",
    "file:///",
    "file:///C:",
    "file:///C:/a/b?q",
    "file:////a",
    "file://server/share/a#f",
    "web+app://Host",
    "web+app://host:443?q#f",
    "web+app://u:p@host/a\\b",
    "web+app://",
    "web+app:///a",
    "web+app:/",
    "web+app:/a/b#f",
    "web+app:/.//",
    "web+app:/.//a/b?q",
    "mailto:",
    "mailto:a@example.com?q#f",
    "data:a b %20#f",
];

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "a", "b", "Z", "1", "4", "/", "/", "\\", "?", "#", "%", "&", "=", "+", ":", "@", ";", "|", "^", "'", "\"", "[", "]",
    ".", ".", "..", "%2e", "%2E", "%2F", "%5C", "%41", "%00", "%FF", "%C3", "%A9", "C:", "c|", " ", "\t", "\n", "\0", "\x7F",
    "é", "日", "😀", "\u{202E}", "\u{200B}", "\u{FEFF}", "\u{FFFD}", "localhost", "http:",
];

/// Runs `check` on the same few thousand generators every time.
pub fn for_seeds(check: impl Fn(&mut Rng)) {
    (0..4000).for_each(|seed| check(&mut Rng::with_seed(seed)));
}

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

pub fn text(rng: &mut Rng) -> String {
    (0..rng.usize(..5)).map(|_| pick(rng, TOKENS)).collect()
}

pub fn texts(rng: &mut Rng) -> Vec<String> {
    (0..rng.usize(1..5)).map(|_| text(rng)).collect()
}

/// One of [`SHAPES`], often with more text at its end.
pub fn any_url(rng: &mut Rng) -> Url {
    let shape = pick(rng, SHAPES);
    Url::parse(&format!("{shape}{}", text(rng))).unwrap_or_else(|_| url(shape))
}

#[track_caller]
pub fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

#[track_caller]
pub fn failure<T: std::fmt::Debug>(result: Result<T, ParseError>) -> (ErrorKind, usize) {
    let error = result.unwrap_err();
    (error.kind(), error.offset())
}

pub fn is_dot_segment(segment: &str) -> bool {
    matches!(segment, "." | "..")
}

pub fn decoded_segments(url: &Url) -> Vec<String> {
    url.path_segments_decoded().into_iter().flatten().map(String::from).collect()
}

pub fn pairs(url: &Url) -> Vec<(String, String)> {
    url.query_pairs().into_owned().collect()
}

/// Parsing the serialization gives the same text, cut into the same components.
#[track_caller]
pub fn assert_reparses(edited: &Url) {
    fn record(url: &Url) -> impl PartialEq + std::fmt::Debug {
        let authority = (url.username(), url.password(), url.host(), url.port());
        (url.as_str(), url.scheme(), authority, url.path(), url.query(), url.fragment())
    }
    let reparsed = url(edited.as_str());
    assert_eq!(record(edited), record(&reparsed));
}
