//! Lists as people save them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{assert_has, command, piped, whurl};

const GET: &[&str] = &["--get", "href"];

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_form_of_a_list_reads_as_the_clean_one() {
    let clean = "http://a/é\nhttp://b:x/\nhttp://c/😀\n";
    let crlf = clean.replace('\n', "\r\n");
    let forms = [
        ("BOM", format!("\u{FEFF}{clean}").into_bytes()),
        ("joined lists with BOMs", clean.replace("http", "\u{FEFF}http").into()),
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("UTF-16LE", utf16(&format!("\u{FEFF}{crlf}"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(&format!("\u{FEFF}{clean}"), u16::to_be_bytes)),
        ("blank lines", format!("{clean}\n \t\n\u{A0}\r\n\x1A").into()),
        ("no final newline", clean.trim_end().into()),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    let path = path.to_str().unwrap();

    let expected = piped(GET, clean);
    assert_eq!(expected.stdout, "http://a/%C3%A9\nhttp://c/%F0%9F%98%80\n");
    assert_has(&expected.stderr, "<stdin>:2:10: error");
    assert_has(&piped(&["check"], clean).stderr, "3 URLs checked");
    for (form, bytes) in forms {
        assert_eq!(piped(GET, &bytes).all(), expected.all(), "{form}");
        assert_eq!(piped(&["check"], &bytes).all(), piped(&["check"], clean).all(), "{form}");
        fs::write(path, &bytes).unwrap();
        let outcome = whurl(&["--get", "href", "--file", path]);
        assert_eq!(outcome.stdout, expected.stdout, "{form}");
        assert_eq!(outcome.stderr, expected.stderr.replace("<stdin>", path), "{form}");
    }
}

#[test]
fn an_empty_list_is_valid() {
    for bytes in [&b""[..], b"\n", b"\xEF\xBB\xBF", b"\xFF\xFE"] {
        assert_eq!(piped(&["--base", "http://a"], bytes).all(), ("", "", 0), "{bytes:?}");
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let long = format!("http://a/{}", "x".repeat(3 << 20));
    for (line, cause) in [
        (&b"http://[::1"[..], "IPv6-unclosed"),
        (b"http://a/caf\xE9", "not UTF-8, from byte 13 on"),
        (long.as_bytes(), "too-long"),
        (b"\x01", "missing-scheme"),
        (b"h\0t\0t\0p\0", "UTF-16 with no byte order mark"),
    ] {
        let outcome = piped(GET, [b"a:1\r\n\r\n", line, b"\r\nb:2"].concat());
        assert_eq!((&*outcome.stdout, outcome.code), ("a:1\nb:2\n", 1), "{cause}");
        assert!(outcome.stderr.starts_with("<stdin>:3:"), "{}", outcome.stderr);
        assert_has(&outcome.stderr, cause);
    }
    let cut_short = piped(GET, b"\xFF\xFEa\0:\0\n\0b\0:\0c");
    assert_eq!(cut_short.stdout, "a:\n");
    assert_has(&cut_short.stderr, "<stdin>:2:1: error: this is not valid UTF-16");
}

#[test]
fn in_utf16_a_lone_surrogate_is_refused_and_a_replacement_character_is_not() {
    let lines =
        [utf16("\u{FEFF}a:\u{FFFD}\nb:", u16::to_le_bytes), utf16("\nc:", u16::to_le_bytes)];
    for surrogate in [0xD800_u16, 0xDC00] {
        let outcome = piped(GET, lines.join(&surrogate.to_le_bytes()[..]));
        assert_eq!(outcome.stdout, "a:%EF%BF%BD\nc:\n");
        assert_has(&outcome.stderr, "<stdin>:2:1: error: this is not valid UTF-16");
    }
    let long = "a:😀é\n".repeat(50_000);
    let outcome = piped(GET, utf16(&format!("\u{FEFF}{long}"), u16::to_be_bytes));
    assert!(outcome.all() == piped(GET, long).all());
    assert!(outcome.stdout == "a:%F0%9F%98%80%C3%A9\n".repeat(50_000));
}

#[test]
fn bytes_that_are_not_text_never_become_a_url() {
    for (list, cause) in [
        (&b"\xEF\xBB\xBFa:caf\xE9\n"[..], "not UTF-8, from byte 6 on"),
        (b"a:\xE2\x82", "not UTF-8, from byte 3 on"),
        (b"\xEF\xBB", "not UTF-8, from byte 1 on"),
        (b"\xFF", "not UTF-8, from byte 1 on"),
        (b"\xFE\xFF\xD8\x00", "not valid UTF-16"),
        (b"a:1\0b:2\0", "NUL byte"),
        (&utf16("мир/a\n", u16::to_le_bytes), "NUL byte"),
        (&utf16("мир/a\n", u16::to_be_bytes), "NUL byte"),
        // UTF-32 starts with the byte order mark of UTF-16.
        (b"\xFF\xFE\0\0a\0\0\0", "NUL byte"),
    ] {
        // With a base, nearly any text would be a valid URL.
        let outcome = piped(&["--base", "http://h/"], list);
        assert_eq!((&*outcome.stdout, outcome.code), ("", 1), "{list:?}");
        assert_has(&outcome.stderr, cause);
    }
}

#[test]
fn the_limit_on_a_line_is_exact() {
    let outcome = piped(&["-g", "href", "--max-length", "4"], "\u{FEFF}a:12\r\n\u{FEFF}a:123\nb:");
    assert_eq!((&*outcome.stdout, outcome.code), ("a:12\nb:\n", 1));
    assert_has(&outcome.stderr, "<stdin>:2:1: error: this is too long");

    // The decoder drops the first mark, so only a later one could count towards the limit. Cutting
    // the last line must not bring it within the limit.
    let outcome = piped(&["-g", "href", "--max-length", "4"], "\n\u{FEFF}a:12\n\u{FEFF}a:12😀");
    assert_eq!((&*outcome.stdout, outcome.code), ("a:12\n", 1));
}

#[test]
fn reads_arguments_and_then_each_list() {
    let outcome = piped(&["-g", "href", "-f", "absent.txt", "-f", ".", "-f", "-", "a:"], "b:\n");
    assert_eq!((&*outcome.stdout, outcome.code), ("a:\nb:\n", 2));
    assert_has(&outcome.stderr, "cannot read absent.txt");
    assert_has(&outcome.stderr, "cannot read .:");
    assert_eq!(piped(&["-g", "href", "a:"], "b:\n").stdout, "a:\n");
}

#[test]
fn answers_a_line_before_the_next_one_comes() {
    let mut child = command(GET, "").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, expected) in [("HTTP://A\n", "http://a/"), ("HTTP://B\r", "http://b/")] {
        input.write_all(line.as_bytes()).unwrap();
        assert_eq!(output.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn answers_a_first_line_that_is_shorter_than_a_byte_order_mark() {
    let mut command = command(&["--get", "href", "--base", "http://h/"], "");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"a\n").unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(output.next().unwrap().unwrap(), "http://h/a");
    assert!(child.wait().unwrap().success());
}

#[test]
fn ends_quietly_on_a_closed_pipe() {
    for arguments in [GET, &["--json"], &["explain"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command(arguments, "http://a/\n".repeat(50_000));
        assert_eq!(crate::Outcome::of(command.stdout(writer)).all(), ("", "", 0), "{arguments:?}");
    }
}

#[test]
fn ends_quietly_when_nobody_reads_the_messages() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = command(GET, "a:\nbad\nb:\n");
    assert_eq!(crate::Outcome::of(command.stderr(writer)).all(), ("a:\n", "", 2));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the /dev/full of Linux")]
fn a_full_disk_is_an_error() {
    for arguments in [&["a:"][..], &["--help"], &["-V"], &["check", "-h"], &["help", "idna"]] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let outcome = crate::Outcome::of(command(arguments, "").stdout(full));
        assert_eq!(outcome.code, 2, "{arguments:?}");
        assert_has(&outcome.stderr, "cannot write the output");
    }
}

#[test]
fn a_list_can_have_comments() {
    let list = b"# my links, sorted\n#\n  # caf\xE9\nhttps://example.com/11 # gone\nhttps://example.com/12\t#\tnew\n#top\na #b\na# b\n";
    let outcome = piped(&["--base", "https://h/", "-g", "href"], list);
    let expected = "https://example.com/11\nhttps://example.com/12\nhttps://h/#top\nhttps://h/a%20#b\nhttps://h/a#%20b\n";
    assert_eq!(outcome.all(), (expected, "", 0));
    // An argument and a cell are one value each.
    assert_eq!(whurl(&["-g", "href", "a:/b # c"]).stdout, "a:/b%20#%20c\n");
    assert_eq!(
        piped(&["-g", "href", "--column", "url"], "url\na:/b # c\n").stdout,
        "a:/b%20#%20c\n"
    );
}
