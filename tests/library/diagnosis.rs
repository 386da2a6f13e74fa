//! The one cause of each mistake: its words, its place and its hint.

use crate::common::{generate, url};
use whurl::{Diagnosis, ErrorKind, Host, Severity, Url, diagnose, explain_host, idna, validate};

const NO_BASE: Option<&Url> = None;

fn unmarked(marked: &str) -> String {
    marked.replace(['⟦', '⟧'], "")
}

fn mark(input: &str, diagnosis: &Diagnosis) -> String {
    let range = diagnosis.range().unwrap();
    format!("{}⟦{}⟧{}", &input[..range.start], &input[range.clone()], &input[range.end..])
}

/// Checks the place, which `marked` shows in `⟦⟧`, and that the words include `words`. The error of
/// a plain parse, of `validate` and of `diagnose` must all agree.
#[track_caller]
fn assert_fails(marked: &str, base: Option<&str>, words: &str) {
    let (input, base) = (unmarked(marked), base.map(url));
    let error = Url::options().base_url(base.as_ref()).parse(&input).unwrap_err();
    assert_eq!(mark(&input, &error.diagnosis()), marked);
    assert!(error.to_string().contains(words), "{input:?}: {error}");

    let report = validate(&input, base.as_ref());
    assert_eq!(report.errors().last().unwrap().diagnosis(), error.diagnosis());
    let last = diagnose(&input, base.as_ref()).pop().unwrap();
    assert_eq!((last.severity(), last.name()), (Severity::Error, error.kind().name()));
    assert_eq!(
        (last.message(), last.range()),
        (error.diagnosis().message(), error.diagnosis().range())
    );
}

/// Checks that a `marked` input which parses has such a finding.
#[track_caller]
fn assert_finds(marked: &str, severity: Severity, words: &str) {
    let input = unmarked(marked);
    assert!(Url::can_parse(&input), "{input:?}");
    let found = diagnose(&input, NO_BASE);
    let is_wanted = |found: &Diagnosis| {
        found.severity() == severity
            && mark(&input, found) == marked
            && found.to_string().contains(words)
    };
    assert!(found.iter().any(is_wanted), "{marked:?}: {found:#?}");
}

#[test]
fn a_character_that_a_host_cannot_have_is_named() {
    let error = Url::parse("https://exa mple.com/").unwrap_err();
    assert_eq!(error.to_string(), "a host cannot have a space (domain-to-ASCII at byte 11)");
    for (marked, words) in [
        ("https://exa⟦ ⟧mple.com/", "a host cannot have a space"),
        ("https://a_b-.exa⟦^⟧mple.com./", "a host cannot have `^`"),
        ("https://é⟦\u{1B}⟧.com/", "a control character (U+001B)"),
        (
            "https://example.com⟦：⟧8080/",
            "`：` (U+FF1A), which maps to `:`; write `:` in its place",
        ),
        ("https://example.com⟦\u{A0}⟧/", "a no-break space (U+00A0), which maps to a space"),
        ("https://example.com⟦\u{3000}⟧", "an ideographic space (U+3000), which maps to a space"),
        ("https://a⟦℀⟧b/", "`℀` (U+2100), which maps to text with `/` in it"),
        ("https://a⟦\u{FFFD}⟧/", "the replacement character (U+FFFD), which UTS #46 disallows"),
        ("https://a⟦\u{202E}⟧b/", "a change of direction (U+202E)"),
        ("https://a⟦\u{E000}⟧b/", "an unprintable character (U+E000)"),
        ("https://a%62⟦%2F⟧b/", "cannot have `/`, even as an escape"),
        ("https://é%62⟦%EF%BC%9A⟧b/", "which maps to `:`"),
        ("https://100⟦%⟧.com/", "a `%` that starts no escape"),
        ("https://caf⟦%E9⟧.com/", "do not decode to UTF-8"),
        ("https://<\u{338}a⟦<⟧/", "a host cannot have `<`"),
        ("https://⟦\u{AD}\u{200B}⟧/", "empty once a soft hyphen (U+00AD) is dropped"),
        (" ht\ttps://a\nb⟦|⟧c/", "a host cannot have `|`"),
        ("redis://a⟦ ⟧b/", "a host cannot have a space; remove or percent-encode it"),
        ("file://server⟦:8080⟧/a", "a `file:` URL cannot have a port"),
        ("https://a:80⟦\u{200B}⟧/", "digits only, and has a zero-width space (U+200B)"),
    ] {
        assert_fails(marked, None, words);
    }
}

#[test]
fn a_label_that_breaks_a_rule_is_marked_and_the_rule_is_named() {
    for (marked, words) in [
        ("https://⟦1א⟧.example.com/", "right-to-left text, each label must start with a letter"),
        (
            "https://א.⟦3com⟧.example/",
            "each label must start with a letter, and this one starts with `3`",
        ),
        ("https://www。⟦aא⟧.com/", "starts with a left-to-right letter cannot have `א` (U+05D0)"),
        ("https://www.⟦אa⟧.com/", "starts with a right-to-left letter cannot have `a`"),
        ("https://⟦א-⟧.com/", "must end with a letter or a digit"),
        ("https://⟦ا1١⟧.com/", "both European and Arabic digits"),
        ("https://é.⟦\u{301}a⟧.com/", "cannot start with a combining mark"),
        (
            "https://a⟦\u{200D}⟧b.com/",
            "a zero-width joiner (U+200D) can stand in a label only after a virama",
        ),
        ("https://क्\u{200C}a⟦\u{200C}⟧b.com/", "a zero-width non-joiner (U+200C)"),
        ("https://é.⟦xn--0⟧.com/", "what follows is not Punycode"),
        ("https://é.⟦xn--a⟧.com/", "Punycode for text that a domain cannot have"),
        (
            &format!("https://a.⟦{}⟧/", "é".repeat(1001)),
            "longer than the limit of 1,000 characters",
        ),
    ] {
        assert_fails(marked, None, words);
    }
}

#[test]
fn a_stray_character_at_the_scheme_is_marked_and_named() {
    for (marked, words) in [
        ("⟦\"⟧https://example.com/\"", "cannot start with `\"`; remove the quotes"),
        ("⟦“⟧https://example.com/”", "cannot start with `“` (U+201C)"),
        ("⟦<⟧mailto:a@example.com>", "cannot start with `<`"),
        ("⟦(⟧https://example.com/)", "cannot start with `(`"),
        ("⟦`⟧https://example.com/`", "cannot start with a backtick"),
        ("⟦\u{FEFF}⟧https://example.com/", "a byte order mark (U+FEFF); remove it"),
        (" ⟦\u{200B}⟧https://example.com/", "a zero-width space (U+200B)"),
        ("⟦\u{A0}⟧mailto:a@example.com", "a no-break space (U+00A0)"),
        ("ht⟦ ⟧tp://example.com", "a scheme cannot have a space"),
        ("https⟦ ⟧://example.com", "a scheme cannot have a space"),
        ("https⟦\u{200B}⟧://example.com", "a scheme cannot have a zero-width space"),
        ("mail⟦ ⟧to:a@example.com", "a scheme cannot have a space"),
        ("my⟦_⟧app://open", "a scheme cannot have `_`"),
        ("⟦1⟧password://open", "must start with an ASCII letter, and not with `1`"),
        ("⟦һ⟧ttp://example.com", "(U+04BB, a Cyrillic letter that looks like `h`)"),
        ("⟦see ⟧https://example.com", "other text before the URL"),
        ("⟦⟧://example.com", "the scheme is missing"),
        ("https⟦⟧//example.com", "the colon after the scheme is missing"),
        ("https⟦;⟧//example.com", "must end with `:`, and not with `;`"),
        ("https⟦：⟧//example.com", "and not with `：` (U+FF1A)"),
    ] {
        assert_fails(marked, None, words);
    }
}

#[test]
fn other_text_with_no_scheme_is_told_apart() {
    assert_fails("⟦git@h.example:owner/repo.git⟧", None, "`ssh://user@host/path`");
    assert_fails("⟦a⟧", Some("mailto:x"), "the base URL has an opaque path");
    assert_fails("⟦/a⟧", Some("data:,x"), "so it cannot serve");
    assert_fails("⟦../a⟧", None, "there is no base URL");
    assert_fails("⟦⟧", None, "the URL is empty");
    assert_fails("⟦\\\\server\\share⟧", None, "a Windows path");
    for input in
        ["example.com/?to=https://a", "example.com//a", "me@example.com:22/a", "192.0.2.1:80"]
    {
        assert_fails(&format!("⟦{input}⟧"), None, "the URL needs a scheme");
    }
}

#[test]
fn a_hint_spells_out_what_to_write_unless_that_has_a_secret() {
    for (input, hint) in [
        ("example.com", Some("try https://example.com")),
        ("//Example.com:81/a?b", Some("try https://example.com:81/…")),
        ("git@h.example:owner/repo.git", Some("try ssh://git@h.example/owner/repo.git")),
        ("Secret123@h.example:repo.git", Some("write it as `ssh://user@host/path`")),
        ("git@h.example:123/repo.git", Some("try ssh://git@h.example/123/repo.git")),
        ("git@h.example:a\u{1B}b", Some("write it as `ssh://user@host/path`")),
        ("http://2001:db8::1/", Some("write `[2001:db8::1]`")),
        ("word", None),
        ("1.example:12?secret@h", None),
    ] {
        assert_eq!(diagnose(input, NO_BASE).pop().unwrap().hint(), hint, "{input}");
    }
}

#[test]
fn an_ip_address_gets_its_own_causes() {
    for (marked, words) in [
        ("http://⟦2001:db8::1⟧/", "an IPv6 address needs brackets"),
        ("http://⟦::1⟧/", "an IPv6 address needs brackets"),
        ("http:⟦::1⟧", "an IPv6 address needs brackets"),
        ("redis://me@⟦fe80::1%eth0⟧/0", "an IPv6 address needs brackets"),
        ("file://⟦::ffff:1.2.3.4⟧/a", "an IPv6 address needs brackets"),
        ("⟦2001:db8::1⟧", "an IPv6 address needs brackets"),
        ("http://[fe80::1⟦%⟧eth0]/", "cannot have a zone"),
        ("http://[:⟦ ⟧:1]/", "an IPv6 address cannot have a space"),
        ("http://[::1]⟦8⟧0/", "only a port can follow"),
        ("http://[1234⟦5⟧::]/", "at most four hex digits"),
        ("http://[::1⟦:⟧]/", "not with a single `:`"),
        ("http://⟦[⟧example.com:80/", "only if it is an IPv6 address"),
        ("http://[::1.⟦02⟧.3.4]/", "cannot have a leading 0"),
        ("http://10.⟦09⟧.0.1/", "is octal, so it cannot have an 8 or a 9"),
        ("http://1.⟦⟧.3/", "a number is missing here"),
    ] {
        assert_fails(marked, None, words);
    }
}

#[test]
fn a_password_that_ends_the_authority_gets_a_hint_and_is_never_shown() {
    for input in [
        "postgres://user:p#ss@db:5432/x",
        "https://user:pa/ss@host/",
        "https://user:§x?§@host/",
        "https://user:pa\\ss@host/",
        "https://user:99999/x@host/",
        "redis://:pa#ss@host",
        "https://user:p@§^x/y@host/",
        "https://user:p@/y@host/",
    ] {
        let error = Url::parse(input).unwrap_err();
        assert!(
            error.to_string().contains("if this is a password, percent-encode it"),
            "{input}: {error}"
        );
        let shown = format!(
            "{error} {error:?} {:?} {:?}",
            diagnose(input, NO_BASE),
            validate(input, NO_BASE)
        );
        assert!(!shown.contains(['§', '^']) && !shown.contains("00A7"), "{shown}");
    }
    for input in
        ["https://example.com:x/", "https://example.com:99999/@me", "https://u:p@exa mple.com/a@b"]
    {
        assert!(!Url::parse(input).unwrap_err().to_string().contains("password"), "{input}");
    }
    // These parse, with a piece of the password as the host or in the path.
    for input in ["db://u:p@§_é/x@host/", "https://u:1/a\u{7F}@host/"] {
        let shown = format!("{:?} {:?}", diagnose(input, NO_BASE), explain_host(input, NO_BASE));
        assert!(!shown.contains(['§', '_', 'é']) && !shown.contains("U+"), "{shown}");
    }
}

#[test]
fn a_warning_names_its_one_cause_too() {
    let long = "a".repeat(64);
    for (marked, words) in [
        ("https://a⟦_⟧b.example/", "only letters, digits and hyphens, and not `_`"),
        ("https://a⟦＿⟧b.example/", "`＿` (U+FF3F), which maps to `_`"),
        ("https://www.⟦-⟧a.example/", "should not start with a hyphen"),
        ("https://A⟦-⟧.example/", "should not end with a hyphen"),
        ("https://r3⟦--⟧sn.example/", "third and fourth"),
        ("https://a.⟦.⟧example/", "a label before each dot"),
        ("https://example.com⟦.⟧/", "should not end with a dot"),
        (&format!("https://a.⟦{long}⟧.example/"), "at most 63 bytes"),
        (&format!("https://⟦{}a⟧/", "abc.".repeat(64)), "at most 253 bytes"),
        ("https://⟦xn--0⟧.example/", "not Punycode"),
        ("https://⟦0x7f⟧.0.0.1/", "read as hexadecimal"),
        ("https://⟦010⟧.0.0.1/", "read as octal"),
        ("⟦ ⟧https://a/", "a space at the start or the end"),
        ("https://a/⟦\n⟧b", "a newline (U+000A) inside a URL is ignored"),
        ("https://a/100⟦%⟧", "write `%25`"),
        ("https://a/⟦\u{7F}⟧", "a control character (U+007F)"),
    ] {
        assert_finds(marked, Severity::Warning, words);
    }
}

#[test]
fn what_parses_but_was_not_meant_gets_a_note() {
    for (marked, words) in [
        ("⟦localhost⟧:3000", "not as a host; try https://localhost:3000"),
        (" ⟦example.com⟧:81/a", "try https://example.com:81/…"),
        ("⟦h.example⟧:owner/repo.git", "try ssh://h.example/owner/repo.git"),
        ("⟦C⟧:\\a", "not as a drive; for a file, try file:///C:/…"),
        ("https://⟦https⟧://example.com", "read as the host"),
        ("https://⟦а⟧pple.com", "`а` (U+0430, a Cyrillic letter that looks like `a`)"),
        ("https://⟦xn--pple-43d⟧.com", "U+0430"),
        (" https://a/⟦ \n⟧", "at the start or the end"),
    ] {
        assert_finds(marked, Severity::Note, words);
    }
    for input in [
        "tel:112",
        "https://bücher.example/",
        "https://сор.рф/",
        "https://пример.com/",
        "https://ılık.example/",
    ] {
        assert_eq!(diagnose(input, NO_BASE), [], "{input}");
    }
    let base = url("c:/b/");
    assert_eq!(diagnose("./a:b", Some(&base)), []);
    let note = diagnose("\u{FEFF}https://example.com/", Some(&base)).pop().unwrap();
    assert_eq!((note.name(), note.range()), ("URL-read-as-relative", Some(0..3)));
}

#[test]
fn an_edit_names_its_cause_and_says_if_it_has_no_place() {
    let refusal = |start: &str, edit: fn(&mut Url) -> Result<(), whurl::ParseError>| {
        let error = edit(&mut url(start)).unwrap_err();
        (error.place(), error.diagnosis().message().to_owned())
    };
    assert_eq!(
        refusal("http://h", |url| url.set_host(Some("a b"))),
        (Some(1), "a host cannot have a space".into())
    );
    assert_eq!(
        refusal("http://h", |url| url.set_scheme("a_b")),
        (Some(1), "a scheme cannot have `_`".into())
    );
    assert_eq!(refusal("http://h", |url| url.set_scheme("1")).0, Some(0));
    for (start, edit, words) in [
        ("http://h", (|url| url.set_scheme("x")) as fn(&mut Url) -> _, "a special scheme such as"),
        ("x://h", |url| url.set_scheme("http"), "a scheme that is not special"),
        ("http://h:1", |url| url.set_scheme("file"), "a `file:` URL cannot have"),
        ("file:///", |url| url.set_scheme("http"), "a `file:` URL with no host"),
        ("x:/a", |url| url.set_port(Some(1)), "a URL with no host"),
    ] {
        let (place, message) = refusal(start, edit);
        assert!(place.is_none() && message.starts_with(words), "{message}");
    }
    assert!(Host::parse("a：1").unwrap_err().to_string().contains("maps to `:`"));
    assert!(idna::to_ascii("1א.example").unwrap_err().to_string().contains("right-to-left"));

    let input = format!("https://{}/", "é".repeat(40_000));
    let last = diagnose(&input, NO_BASE).pop().unwrap();
    assert!(last.name() == "too-long" && last.message().contains("64 KiB"), "{last}");
}

#[test]
fn a_host_is_explained_step_by_step() {
    for (input, expected) in [
        ("https://example.com/", &[][..]),
        ("https://127.0.0.1/", &[]),
        ("https://[::1]/", &[]),
        ("file://C|/a", &[]),
        (
            "https://аpple.com",
            &[
                "`xn--pple-43d` is Punycode, and reads `аpple` in Unicode: a domain is stored in ASCII, and `а` (U+0430, a Cyrillic letter that looks like `a`) is not ASCII",
            ],
        ),
        (
            "https://%41\u{AD}ｂ™。com:1",
            &[
                "the escapes in a domain are decoded",
                "capital letters become small ones",
                "a soft hyphen (U+00AD) is dropped",
                "`ｂ` (U+FF42) is mapped to `b`",
                "`™` (U+2122) is mapped to `tm`",
                "`。` (U+3002) is mapped to `.`",
            ],
        ),
        (
            "https://e\u{301}",
            &[
                "letters are joined with their combining marks, as NFC asks",
                "`xn--9ca` is Punycode, and reads `é` in Unicode: a domain is stored in ASCII, and `é` (U+00E9) is not ASCII",
            ],
        ),
        (
            "http://010.0.258.",
            &[
                "a host that ends in a number is an IPv4 address, and this one is 8.0.1.2",
                "`010` starts with 0, so it is octal for 8",
                "the last number fills the 2 bytes that are left, so 258 becomes 1.2",
                "the dot at the end is dropped",
            ],
        ),
        (
            "http://2130706433",
            &[
                "a host that ends in a number is an IPv4 address, and this one is 127.0.0.1",
                "a single number fills all 4 bytes, so 2130706433 becomes 127.0.0.1",
            ],
        ),
        (
            "http://[2001:0DB8:0:0:0:0:1.2.3.4]",
            &[
                "hex digits are written in lower case",
                "leading zeros are dropped, so `0DB8` becomes `db8`",
                "the IPv4 part `1.2.3.4` is written as the two groups `102:304`",
                "the longest run of zeros, which is groups 3 to 6, is shortened to `::`",
            ],
        ),
        (
            "http://[1::3:4:5:6:7:8]",
            &["`::` is not used for a single group of zeros, which is written as `0`"],
        ),
        (
            "redis://127.1",
            &[
                "the scheme is not special, so the host is opaque: it stays as it is written, and is not read as an IPv4 address",
            ],
        ),
        (
            "file://localhost/a",
            &["in a `file:` URL, `localhost` means the same as no host, so it is dropped"],
        ),
    ] {
        let notes = explain_host(input, NO_BASE);
        assert_eq!(notes.iter().map(Diagnosis::message).collect::<Vec<_>>(), expected, "{input}");
    }
    let input = "https://%61ｂ.c/";
    assert_eq!(mark(input, &explain_host(input, NO_BASE)[1]), "https://%61⟦ｂ⟧.c/");
}

#[test]
fn one_forbidden_character_put_into_a_host_is_marked_exactly() {
    // The other forbidden characters end the host or are removed, so they are not in it afterwards.
    const FORBIDDEN: &str = "\0\u{1}\u{1F} <>[]^|%\u{7F}：／？＃＠＜％｜\u{A0}\u{2003}\u{3000}℀¨\u{FFFD}\u{202E}\u{E000}";
    const HOSTS: [&str; 12] = [
        "example.com",
        "WWW.Example.ORG.",
        "a_b-.x--y.test",
        "bücher.example",
        "xn--9ca.example",
        "пример.рф",
        "例え。jp",
        "שלום.example",
        "192.0.2.1",
        "0x7f.1",
        "[2001:db8::1]",
        "[::ffff:1.2.3.4]",
    ];
    let (mut rng, forbidden) = (fastrand::Rng::with_seed(16), Vec::from_iter(FORBIDDEN.chars()));
    for _ in 0..20_000 {
        let before =
            rng.choice(["https://", " ws:\\\\", "ftp://me:word@", "HTTP:", "file://"]).unwrap();
        let host = rng.choice(HOSTS).unwrap();
        let after = rng.choice(["/", "/a b?c#d", "?q", "#", ":8080/"]).unwrap();
        let after = if before == "file://" { "/" } else { after };
        assert!(Url::can_parse(&[before, host, after].concat()));

        let at = rng
            .choice(Vec::from_iter(host.char_indices().map(|(at, _)| at).chain([host.len()])))
            .unwrap();
        let c = *rng.choice(&forbidden).unwrap();
        let is_escape = c == '%'
            && host.as_bytes()[at..].iter().take(2).filter(|b| b.is_ascii_hexdigit()).count() == 2;
        // With a second bracket of the same kind, either of the two could be the stray one.
        if is_escape || (host.starts_with('[') && "[]".contains(c)) {
            continue;
        }
        let marked = format!("{before}{}⟦{c}⟧{}{after}", &host[..at], &host[at..]);
        let input = unmarked(&marked);
        assert_eq!(mark(&input, &diagnose(&input, NO_BASE).pop().unwrap()), marked);
    }
}

/// The rules for labels are restated to find the cause, so this holds them to the `idna` crate's.
#[test]
fn every_domain_that_is_refused_has_a_specific_cause() {
    const PIECES: [&str; 30] = [
        "a", "B", "1", "-", "--", ".", "。", "_", "é", "ß", "א", "ا", "ب", "١", "۱", "\u{5B0}",
        "\u{301}", "\u{338}", "<", "क", "\u{94D}", "\u{200C}", "\u{200D}", "\u{AD}", "xn--", "9ca",
        "4db", "%", "%C3", "¼",
    ];
    let mut rng = fastrand::Rng::with_seed(16);
    let mut messages = std::collections::BTreeSet::new();
    for _ in 0..50_000 {
        let host: String = (0..rng.usize(1..7)).map(|_| rng.choice(PIECES).unwrap()).collect();
        let input = format!("http://{host}/");
        for found in
            diagnose(&input, NO_BASE).iter().filter(|found| found.name() == "domain-to-ASCII")
        {
            assert_ne!(found.message(), ErrorKind::DomainToAscii.message(), "{input:?}");
            messages.insert(found.message().chars().take(40).collect::<String>());
        }
    }
    assert!(messages.len() > 15, "{messages:#?}");
}

#[test]
fn any_input_gets_places_within_it_and_words_that_are_safe_to_print() {
    let rng = &mut fastrand::Rng::with_seed(16);
    for _ in 0..30_000 {
        let (input, base) =
            (generate::input(rng), rng.bool().then(|| url(generate::pick(rng, generate::SHAPES))));
        for found in
            diagnose(&input, base.as_ref()).iter().chain(&explain_host(&input, base.as_ref()))
        {
            assert!(
                found.range().is_none_or(|range| input.get(range).is_some()),
                "{input:?}: {found:?}"
            );
            assert!(
                !found.to_string().contains(|c: char| c.is_control() || c == '\u{202E}'),
                "{found:?}"
            );
        }
    }
}

#[test]
fn a_colon_is_told_apart_from_a_password() {
    for (marked, words) in [
        ("ssh://git@h.example⟦:⟧owner/repo.git", "write `/` in its place"),
        ("git+ssh://git@h.example⟦:⟧1st/repo.git@v1", "write `/` in its place"),
        ("http://⟦[1.2.3.4]⟧/", "remove the brackets"),
    ] {
        assert_fails(marked, None, words);
    }
    for input in ["https://example.com:99999/?to=a@b.example", "https://localhost:99999/@me"] {
        assert_eq!(Url::parse(input).unwrap_err().diagnosis().hint(), None, "{input}");
    }
    for input in [
        "me@x.example:ÉSECRET@h:587",
        "me@x.example:SECRET",
        "me@x.example:SE/CRET@h",
        "j.doe:SECRET@h/a.git",
        "https://j.doe:12É#4=SECRET@h/",
        "https://u:ÉSECRET/",
    ] {
        let shown = format!("{:?}", diagnose(input, NO_BASE));
        assert!(!shown.contains("CRET") && !shown.contains('É'), "{shown}");
    }
}

#[test]
fn every_error_type_has_a_diagnosis_that_prints_as_it_does() {
    macro_rules! assert_same_shape {
        ($($result:expr),*) => {$(
            let error = $result.unwrap_err();
            let diagnosis = error.diagnosis();
            assert_eq!((diagnosis.name(), diagnosis.severity()), (error.kind().name(), Severity::Error));
            assert_eq!(diagnosis.range().map(|range| range.start), error.place());
            assert_eq!(diagnosis.to_string(), error.to_string());
        )*};
    }
    assert_same_shape!(Url::parse("https://a b"), whurl::rfc3986::UriRef::parse("a b"));
    #[cfg(feature = "pattern")]
    assert_same_shape!(whurl::pattern::UrlPattern::parse("https://example.com/:id/:id"));
}

#[test]
fn a_list_of_hosts_is_named() {
    for (input, is_list) in [
        ("mongodb://a:27017,b:27017/db", true),
        ("postgres://u:pw@a.example:5432,b.example/db", true),
        ("redis://[::1]:1,[::2]:2", true),
        ("http://h:8,080/", false),
        ("http://h:80,/", false),
    ] {
        let message = Url::parse(input).unwrap_err().to_string();
        assert_eq!(message.contains("a list of hosts"), is_list, "{message}");
    }
}
