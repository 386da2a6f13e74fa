//! What reaches a terminal: colours, control characters, passwords and long lines.

use unicode_width::UnicodeWidthStr;

use crate::{Outcome, assert_has, command, piped, whurl};

const MODES: [&[&str]; 8] = [
    &[],
    &["--json"],
    &["--get-query", "q"],
    &["explain"],
    &["check"],
    &["check", "--json"],
    &["check", "--rfc3986"],
    &["idna"],
];

#[test]
fn honours_no_color() {
    let mut command = command(&["explain", "http://a/ b"], "");
    let coloured = Outcome::of(command.env("CLICOLOR_FORCE", "1")).stdout;
    let plain = Outcome::of(command.env("NO_COLOR", "1")).stdout;
    assert!(coloured.contains('\x1B') && !plain.contains('\x1B'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn control_characters_never_come_out_raw() {
    const CONTROLS: &str = "\x1B]0;x\x07\x08\x7F\u{9B}\u{202E}\u{2028}";
    let list = format!("http://a/{CONTROLS}?q={CONTROLS}#\nhttp://{CONTROLS}/\n{CONTROLS}");
    let (option, value) = (format!("--{CONTROLS}"), format!("{CONTROLS}=1"));
    let usages: [&[&str]; 5] =
        [&[&option], &["-g", &value], &["-f", &value], &["-b", &value], &["--set", &value]];
    for arguments in MODES.into_iter().chain(usages) {
        // With colours off, the streams would strip some of these on their own.
        let outcome = Outcome::of(command(arguments, &list).env("CLICOLOR_FORCE", "1"));
        let output = (outcome.stdout + &outcome.stderr).replace("\x1B[", "");
        let is_raw = |c: char| !c.is_ascii_graphic() && CONTROLS.contains(c);
        assert!(!output.is_empty() && !output.contains(is_raw), "{arguments:?}: {output:?}");
    }
    let escaped = whurl(&["http://a\t\u{200B}:\x1B/"]).stderr;
    assert_has(&escaped, "  http://a\\t\\u{200b}:\\u{1b}/\n                     ^^^^^^\n");
}

#[test]
fn messages_hide_passwords() {
    let mut list = String::new();
    for start in
        ["http://", " HTTP:", "http:/", "http:\\\\", "ws://\t/", "ws:/\t/", "x://", "//", ""]
    {
        for userinfo in ["u:secret", ":secret", "u@v:secret@secret", "u:secret :é secret"] {
            for end in ["h", "h:x", "[", "h/a b?@"] {
                list += &format!("{start}{userinfo}@{end}\n");
            }
        }
    }
    list += "http://u:secret/secret@h\nhttp://u:secret#secret@h\njdbc:x://u:secret@h ^\n";
    list += "smb://domain\\u:secret@h\n";
    list += "https://a:b@h/?next=https://u:secret@x/ y\nhttps://a:b@h/ https://u:secret@x/\n";
    list += "http://h/?token=secret ^\nh.example/?sig=secret\n";
    list += "jdbc:mysql://u:secret/secret@h/ x\nu:secret#secret@h x\nsip:u:secret@secret/@h x\n";
    list += "db://user:4711?secret secret@host/\ndb://user:4711#secret@host/ x\n";
    list += "https://user:99999/secret@host/\nhttps://u:/secret@host/\n";
    list += "https://user:443?secret secret@host/\nhttp://h:1/ db://user:4711?secret@host/\n";
    let refused: &[&str] = &["--set", "password=secret", "--set", "scheme=1"];
    for arguments in [&["explain"][..], &["check"], &["check", "--rfc3986"], &["idna"], refused] {
        let outcome = piped(arguments, &list);
        let output = outcome.stdout + &outcome.stderr;
        assert_has(&output, "***@");
        let leak = output.lines().find(|line| line.contains("secret") || line.contains("4711"));
        assert_eq!(leak, None, "{arguments:?}");
    }
    for arguments in [["-b", "http://u:secret@"], ["-g", "ws://u:secret@h"], ["--set", "pw=secret"]]
    {
        let outcome = whurl(&arguments);
        assert!(outcome.code == 2 && !outcome.stderr.contains("secret"), "{}", outcome.stderr);
    }
    assert_has(&whurl(&["explain", "a", "--base", "http://u:secret@h"]).stdout, "http://u:***@h/a");
}

#[test]
fn messages_hide_tokens_and_misread_credentials() {
    for url in [
        "https://SECRET@h.example/",
        "https://SECRET:x-oauth-basic@h.example/",
        "db://SECRET:12/SECRET@h.example/",
        "https://u:SECRET@h/list.txt",
        "db://u:p@SECRET/SECRET@h.example/",
        "SECRET@h.example/a",
        "admin:SECRET@10.0.0.1",
        "postgres://u:123/SECRET@db.example/db",
        "https://j.doe:443/SECRET@h.example/",
        "postgres://db/x?password=SECRET",
        "postgres://u:123/SECRET@db/x?user=me@h&password=SECRET",
        "https://proxy.example/?https://u:SECRET@h/x?a=1",
        "https://proxy.example/?to=https%3A%2F%2Fu%3ASECRET%40h",
    ] {
        let flawed = format!("{url}#^%");
        let option = format!("--{url}");
        let usages: [&[&str]; 7] = [
            &["explain", url],
            &["explain", &flawed],
            &["check", &flawed],
            &["idna", &flawed],
            &["--file", url],
            &["--get", url],
            &[&option],
        ];
        for arguments in usages {
            let outcome = whurl(arguments);
            let output = outcome.stdout + &outcome.stderr;
            assert!(!output.is_empty(), "{arguments:?}");
            assert!(!output.to_uppercase().contains("SECRET"), "{arguments:?}: {output}");
        }
    }
}

#[test]
fn messages_name_no_other_host() {
    for (url, shown) in [
        ("http://web/users/bob@example.com", "http://web/users/bob@example.com"),
        ("http://minio:9000/users/bob@example.com", "http://minio:9000/***@example.com"),
    ] {
        assert_has(&whurl(&["explain", url]).stdout, &format!("  {shown}\n"));
        assert_has(&whurl(&["check", &format!("{url}^")]).stdout, &format!("  {shown}^\n"));
    }
    let outcome = whurl(&["check", "http://first.example\\x@second.example/"]);
    assert_has(&outcome.stdout, "  http://first.example\\***@second.example/\n");
}

#[test]
fn messages_hide_little_else() {
    for input in [
        "http://h:1/@me x",
        "http://h/?to=a@b x",
        "http://2001:db8::1",
        "https://example.com:${PORT}",
        "http://[::1]:1/@me x",
        "https://h/a:b/c@d x",
        "blob:https://h/@me ^%",
        "mailto:a@b ^%",
        "file:///C:/a@b x",
    ] {
        assert_has(&whurl(&["check", input]).stdout, &format!("  {input}\n"));
    }
    let outcome = whurl(&["check", "https://h/@me?next=https://c:d@x/ y"]);
    assert_has(&outcome.stdout, "  https://h/@me?next=https://c:***@x/ y\n");
}

/// The two ends of a pseudo-terminal that is `columns` wide: the user's, and the program's.
fn open_terminal(columns: u16) -> (std::fs::File, std::fs::File) {
    #[cfg(not(target_os = "linux"))]
    panic!("only Linux can give this test a terminal of {columns} columns");
    #[cfg(target_os = "linux")]
    {
        use rustix::pty::{self, OpenptFlags};
        use rustix::termios::{Winsize, tcsetwinsize};

        let user =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&user).unwrap();
        tcsetwinsize(&user, Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let name = pty::ptsname(&user, Vec::new()).unwrap().into_string().unwrap();
        (user.into(), std::fs::File::options().read(true).write(true).open(name).unwrap())
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs a pseudo-terminal of Linux")]
fn one_control_d_ends_typed_input() {
    use std::io::Write;

    for (typed, expected) in [("\x04", ""), ("\n\x04", ""), ("a:\n\x04", "a:\n")] {
        let (mut keyboard, terminal) = open_terminal(80);
        keyboard.write_all(typed.as_bytes()).unwrap();
        let outcome = Outcome::of(command(&["-g", "href"], "").stdin(terminal));
        assert_eq!(outcome.all(), (expected, "", 0), "{typed:?}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs a pseudo-terminal of Linux")]
fn explain_wraps_messages_at_spaces_to_the_width_of_the_terminal() {
    let (_screen, terminal) = open_terminal(48);
    let outcome = Outcome::of(command(&["explain", "http://a/ b"], "").stdin(terminal));
    assert_has(&outcome.stdout, "    this character should be removed or\n    percent-encoded\n");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs a pseudo-terminal of Linux")]
fn a_slow_list_shows_its_progress_on_a_terminal_and_then_clears_it() {
    use std::io::{Read, Write};
    use std::process::Stdio;
    use std::{thread, time};

    let (mut screen, terminal) = open_terminal(80);
    let mut children = [terminal.into(), Stdio::piped()].map(|stderr: Stdio| {
        let mut command = command(&["-g", "href"], "");
        command.env("TERM", "xterm").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        command.spawn().unwrap()
    });
    // Waiting for each answer makes the pauses count however late a child starts.
    for _ in 0..4 {
        for child in &mut children {
            child.stdin.as_mut().unwrap().write_all(b"a:\n").unwrap();
            let mut answer = [0; 3];
            child.stdout.as_mut().unwrap().read_exact(&mut answer).unwrap();
            assert_eq!(&answer, b"a:\n");
        }
        thread::sleep(time::Duration::from_millis(300));
    }
    for output in children.map(|child| child.wait_with_output().unwrap()) {
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    let mut drawn = Vec::new();
    // Reading a terminal that nobody holds ends in an error.
    _ = screen.read_to_end(&mut drawn);
    let drawn = String::from_utf8(drawn).unwrap();
    let (_, after_last_bar) = drawn.rsplit_once(" B read").expect(&drawn);
    assert_has(after_last_bar, "\x1B[2K");
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    for filler in ["a", "語", "e\u{301}", "❤\u{FE0F}"] {
        let filler = filler.repeat(300);
        let outcome = whurl(&["check", &format!("http://h/{filler}^{filler}")]);
        let [_, text, carets] = outcome.stdout.lines().collect::<Vec<_>>()[..] else {
            panic!("{}", outcome.stdout);
        };
        assert!(text.starts_with("  …") && text.ends_with('…') && text.width() <= 100, "{text}");
        assert_eq!(text.split('^').next().unwrap().width(), carets.len() - 1, "{text}");
    }
}
