//! Seeded generators of awkward input. The comparison with whatwg-url uses them too.

#![allow(dead_code)] // Each user takes only some of them.

use fastrand::Rng;

/// Every shape of URL, as bases and as starting points for setters.
pub const SHAPES: &[&str] = &[
    "http://example.com/a/b/c?q#f",
    "https://user:pass@example.com:8080/a/",
    "https://:pass@example.com/",
    "http://localhost/C|/x",
    "http://h:443//a//b?",
    "ws://user@127.0.0.1:21/?q",
    "wss://[::1]/#",
    "ftp://h/C:/",
    "file:///",
    "file:///a/b?q#f",
    "file:///C:",
    "file:///C:/a/b",
    "file://host/a",
    "file://host/C:/a",
    "file:////a",
    "web+app:/",
    "web+app:/a/b?q#f",
    "web+app:/.//a/b",
    "web+app:/.//",
    "web+app://",
    "web+app:///a",
    "web+app://?q",
    "web+app://Host",
    "web+app://u:p@Host:80//a/C|?q'#f",
    "web+app://[::1]#f",
    "mailto:a@example.com?subject=x#f",
    "data:a  ?q",
    "data:a #f",
    "about:",
    "blob:https://example.com:8080/id",
];

pub const SETTERS: &[&str] = &[
    "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash",
    "href",
];

const SCHEMES: &[&str] = &[
    "http",
    "https",
    "http",
    "https",
    "ws",
    "wss",
    "ftp",
    "file",
    "file",
    "HTTP",
    "fIlE",
    "web+app",
    "a",
    "blob",
    "blob:http",
    "blob:file",
    "data",
    "h.t-t+p",
    "httpss",
    "htt",
];

const SLASHES: &[&str] = &["://", "://", "://", "://", ":", ":/", ":///", ":\\\\", ":/\\", ":////"];

const HOSTS: &[&str] = &[
    "example.com",
    "a",
    "EXAMPLE.com",
    "a.b.",
    "a..b",
    ".",
    "..",
    "localhost",
    "LocalHost",
    "loc%61lhost",
    "",
    "a-b.c_d",
    "-a.b-",
    "ab--c",
    "a.de",
    "a.0x",
    "a.0xg",
    "a.1e",
    "a.09",
    "127.0.0.1",
    "1.2.3",
    "1.2.3.4.",
    "1.2.3.4..",
    "1.2.3.4.5",
    "0x7F.1",
    "0300.0250.0.1",
    "08.1",
    "256.1",
    "1.256",
    "1.2.65536",
    "4294967295",
    "4294967296",
    "0x",
    "0",
    "99999999999999999999",
    "１.２。3",
    "%31.2",
    "[::1]",
    "[::]",
    "[1:2:3:4:5:6:7:8]",
    "[1:0:0:2:0:0:0:3]",
    "[::FFFF:1.2.3.4]",
    "[01::]",
    "[::1",
    "[:1]",
    "[1::2::3]",
    "[fe80::a%25en1]",
    "bücher.example",
    "faß.DE",
    "xn--bcher-kva.example",
    "xn--a",
    "xn--a.β",
    "é.xn--xn---epa",
    "ｅｘ．com",
    "a\u{AD}b",
    "\u{AD}",
    "%C3%A9",
    "%FF",
    "a%2Fb",
    "a%",
    "a b",
    "C:",
    "c|",
    "a-very-long-label-that-fills-more-than-one-vector.and-another-one.example.com",
];

const PORTS: &[&str] = &[
    "",
    "0",
    "1",
    "21",
    "80",
    "080",
    "443",
    "8080",
    "65535",
    "65536",
    "000",
    "99999999999",
    "8x",
    "-1",
];

const SEGMENTS: &[&str] = &[
    "a",
    "b",
    "",
    "",
    ".",
    "..",
    "..",
    "...",
    "%2e",
    "%2E%2e",
    ".%2e",
    "%2e.",
    "%2",
    "%2f",
    ".a",
    "..a",
    "%41",
    "C:",
    "c|",
    "C|a",
    "a b",
    "é",
    "a;b=c",
    "a-segment-of-just-about-32-bytes",
    "fifteen-bytes-x",
];

const TOKENS: &[&str] = &[
    "/", "/", "//", "\\", "?", "#", ":", "@", ".", "..", "%", "%2e", "%20", "%zz", "%00", "[", "]",
    "::", "|", "^", "`", "{", "}", "'", "\"", "<", ">", "=", "&", "+", ";", "~", "!", "$", "*",
    ",", "(", "_", "-", " ", " ", "\t", "\n", "\r", "\0", "\x0C", "\x1F", "\x7F", "a", "Z", "x",
    "f", "0", "1", "9", "0x", "é", "ß", "。", "＠", "／", "\u{80}", "\u{A0}", "\u{200D}",
    "\u{FEFF}", "\u{FDD0}", "\u{FFFD}", "\u{FFFF}", "😀", "א",
];

pub fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Up to `most` pieces of any kind, in any order.
pub fn tokens(rng: &mut Rng, most: usize) -> String {
    let lists = [TOKENS, TOKENS, TOKENS, TOKENS, TOKENS, SCHEMES, SLASHES, HOSTS, PORTS, SEGMENTS];
    let token = |rng: &mut Rng| {
        let list = lists[rng.usize(..lists.len())];
        pick(rng, list)
    };
    (0..rng.usize(..=most)).map(|_| token(rng)).collect()
}

pub fn host(rng: &mut Rng) -> String {
    let joined = |rng: &mut Rng, parts: &[&str], separator, most| {
        (0..rng.usize(1..=most)).map(|_| pick(rng, parts)).collect::<Vec<_>>().join(separator)
    };
    match rng.u8(..8) {
        0 => joined(
            rng,
            &[
                "0", "1", "00", "017", "09", "255", "256", "0x", "0XfF", "0x100", "65536",
                "16777216", "", "a",
            ],
            ".",
            5,
        ),
        1 => {
            let pieces = [
                "0",
                "0",
                "0",
                "1",
                "a",
                "",
                "00",
                "0Ab",
                "FFFF",
                "10000",
                "1.2.3.4",
                "1.2.3",
                "1.02.3.4",
                "1.2.3.256",
                ".1",
                "1.2.3.4.5",
                "g",
            ];
            let most = if rng.bool() { 6 } else { pieces.len() };
            format!("[{}]", joined(rng, &pieces[..most], ":", 9))
        }
        _ => pick(rng, HOSTS).into(),
    }
}

pub fn path(rng: &mut Rng) -> String {
    let segment = |rng: &mut Rng| {
        [pick(rng, &["/", "/", "/", "/", "/", "/", "\\"]), pick(rng, SEGMENTS)].concat()
    };
    (0..rng.usize(..6)).map(|_| segment(rng)).collect()
}

/// The parts of a URL in the right order, so that most get past the host.
pub fn structured(rng: &mut Rng) -> String {
    let mut text = String::new();
    let start = rng.u8(..10);
    if start < 7 {
        text += pick(rng, SCHEMES);
        text += pick(rng, SLASHES);
    } else if start == 7 {
        text += "//";
    }
    if start < 8 && rng.u8(..6) > 0 {
        if rng.u8(..6) == 0 {
            text += &(tokens(rng, 3) + "@");
        }
        text += &host(rng);
        if rng.u8(..4) == 0 {
            text += &[":", pick(rng, PORTS)].concat();
        }
    } else if rng.bool() {
        text += pick(rng, SEGMENTS);
    }
    text += &path(rng);
    for delimiter in ["?", "#"] {
        if rng.u8(..3) == 0 {
            text += &[delimiter, pick(rng, SEGMENTS), &tokens(rng, 3)].concat();
        }
    }
    text
}

/// `text` with one token put in, one character taken out, or both; or cut short.
pub fn with_one_edit(rng: &mut Rng, text: &str) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    let at = rng.usize(..=chars.len());
    let (removed, inserted) = match rng.u8(..8) {
        0 => (chars.len(), ""),
        1 => (1, ""),
        2 | 3 => (1, pick(rng, TOKENS)),
        _ => (0, pick(rng, TOKENS)),
    };
    chars.splice(at..chars.len().min(at + removed), inserted.chars());
    chars.into_iter().collect()
}

/// Input for the parser.
pub fn input(rng: &mut Rng) -> String {
    match rng.u8(..4) {
        0 => tokens(rng, 10),
        1 => {
            let text = structured(rng);
            with_one_edit(rng, &text)
        }
        _ => structured(rng),
    }
}

/// A value for a DOM setter, most often of the kind that it takes.
pub fn setter_value(rng: &mut Rng, setter: &str) -> String {
    let value = match setter {
        _ if rng.u8(..8) == 0 => tokens(rng, 2),
        "protocol" => pick(rng, SCHEMES).into(),
        "host" | "hostname" if rng.bool() => [&host(rng), ":", pick(rng, PORTS)].concat(),
        "host" | "hostname" => host(rng),
        "port" => pick(rng, PORTS).into(),
        "pathname" => path(rng),
        "href" => input(rng),
        _ => tokens(rng, 4),
    };
    if rng.u8(..4) == 0 { with_one_edit(rng, &value) } else { value }
}

/// A link of any kind, made of the pieces that could change how the rest of it is read.
pub fn link(rng: &mut Rng) -> String {
    #[rustfmt::skip]
    const STARTS: &[&str] = &[
        "", "", "", "", "", "/", "./", "../", "?", "#", " ", "//h", "\\/u:p@H:443", "https:", "https://h:443", "HTTP://h:443",
        "http:", "app:", "app:/", "app://h", "file:", "file://", "file://h", "ws://[::1]:",
    ];
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "/", "/", "/", "\\", ".", "..", "../", "%2e", "a", "b", "a:b", "C|", "c:", "?", "?a=1", "&", "&a", "=", "#", "@", ":", "80",
        " ", "\t", "\n", "\0", "é", "%", "%7e", "'", "+",
    ];
    match rng.u8(..8) {
        0 => input(rng),
        _ => (0..rng.usize(..7))
            .fold(pick(rng, STARTS).into(), |text: String, _| text + pick(rng, PIECES)),
    }
}

/// The bases for which the laws of links hold.
pub const HTTPS_BASES: &[&str] = &[
    "https://b.example",
    "https://b.example/x?",
    "https://b.example/x/#f",
    "https://u:p@b.example:8/x/y/z?z=1&a=2#f",
    "https://b.example/v/w/x/y//",
    "https://b.example//?z",
    "https://b.example/c:/y/",
];
