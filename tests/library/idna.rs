//! The public IDNA functions.

use std::borrow::Cow;

use whurl::Url;
use whurl::idna::{self, ErrorKind, Options, punycode};

const STRICT: Options = Options::new().strict(true);
const TRANSITIONAL: Options = Options::new().transitional(true);

#[test]
fn converts_both_ways() {
    for (input, ascii, unicode) in [
        ("TEST.com", "test.com", "test.com"),
        ("ｔｅｓｔ.com", "test.com", "test.com"),
        ("ÖBB.at", "xn--bb-eka.at", "öbb.at"),
        ("ﾄﾞﾒｲﾝ.jp", "xn--eckwd4c7c.jp", "ドメイン.jp"),
        ("ドメイン。jp", "xn--eckwd4c7c.jp", "ドメイン.jp"),
        ("faß.example", "xn--fa-hia.example", "faß.example"),
        ("a\u{AD}b.☕", "ab.xn--53h", "ab.☕"),
    ] {
        assert_eq!(idna::to_ascii(input).unwrap(), ascii);
        assert_eq!(STRICT.to_ascii(input).unwrap(), ascii);
        assert_eq!(idna::to_unicode(input).unwrap(), unicode);
        assert_eq!(idna::to_unicode(ascii).unwrap(), unicode);
        assert_eq!(idna::map(input).unwrap(), unicode);
    }
    assert!(matches!(idna::to_ascii("example.com"), Ok(Cow::Borrowed("example.com"))));
}

#[test]
fn says_why_a_domain_is_refused() {
    for (input, kind, offset) in [
        ("", ErrorKind::Empty, 0),
        ("\u{AD}", ErrorKind::Empty, 0),
        ("test＠.com", ErrorKind::DisallowedCharacter, 4),
        ("ü b", ErrorKind::DisallowedCharacter, 2),
        ("a%41", ErrorKind::DisallowedCharacter, 1),
        ("a\u{E000}", ErrorKind::DisallowedCharacter, 1),
        ("xn--a.β", ErrorKind::InvalidLabel, 0),
        ("\u{308}a", ErrorKind::InvalidLabel, 0),
        ("a\u{200D}b", ErrorKind::InvalidLabel, 1),
        ("aא", ErrorKind::InvalidLabel, 0),
        (&"é".repeat(1001), ErrorKind::InvalidLabel, 0),
    ] {
        for result in [idna::to_ascii(input), STRICT.to_ascii(input), idna::to_unicode(input)] {
            let error = result.unwrap_err();
            assert_eq!((error.kind(), error.offset()), (kind, offset), "{input:?}");
        }
    }
    let error = STRICT.to_ascii("ok.-bad.example").unwrap_err();
    assert_eq!((error.place(), error.offset()), (Some(3), 3));
    assert_eq!(idna::to_ascii("é.xn--xn---epa").unwrap_err().kind(), ErrorKind::InvalidLabel);
}

#[test]
fn strict_refuses_what_urls_allow() {
    for (input, kind) in [
        ("a_b.example", ErrorKind::DisallowedCharacter),
        ("a＿b.example", ErrorKind::DisallowedCharacter),
        ("-a.example", ErrorKind::MisplacedHyphen),
        ("ab--c.example", ErrorKind::MisplacedHyphen),
        ("xn--xn---epa.example", ErrorKind::MisplacedHyphen),
        ("a..example", ErrorKind::DnsLength),
        ("example.", ErrorKind::DnsLength),
        (&"é".repeat(60), ErrorKind::DnsLength),
        ("xn--a.example", ErrorKind::InvalidLabel),
    ] {
        assert!(idna::to_ascii(input).is_ok(), "{input}");
        assert_eq!(STRICT.to_ascii(input).unwrap_err().kind(), kind, "{input}");
    }
}

#[test]
fn to_unicode_refuses_bad_punycode() {
    for input in ["xn--a.example", "xn--8i7caa", "xn--xn---epa"] {
        assert_eq!(idna::to_unicode(input).unwrap_err().kind(), ErrorKind::InvalidLabel, "{input}");
    }
}

#[test]
fn mapping_checks_characters_and_not_labels() {
    assert_eq!(idna::map("-XN--A..＠ e\u{301}").unwrap(), "-xn--a..@ é");
    for input in ["é\u{E000}", "é\u{FFFD}"] {
        let error = idna::map(input).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (ErrorKind::DisallowedCharacter, 2));
    }
}

#[test]
fn transitional_processing_is_only_an_option() {
    for (input, ascii) in [
        ("faß.example", "fass.example"),
        ("FAẞ.example", "fass.example"),
        ("βόλος.com", "xn--nxasmq6b.com"),
        ("a\u{200C}\u{200D}b", "ab"),
        ("xn--fa-hia.example", "xn--fa-hia.example"),
    ] {
        assert_eq!(TRANSITIONAL.to_ascii(input).unwrap(), ascii);
        assert_eq!(TRANSITIONAL.strict(true).to_ascii(input).unwrap(), ascii);
    }
    for input in ["xn--a.ß", "xn--a.b\u{200D}", "xn--xn---epa.ß"] {
        assert_eq!(TRANSITIONAL.to_ascii(input).unwrap_err().kind(), ErrorKind::InvalidLabel);
    }
    assert_eq!(TRANSITIONAL.to_ascii("xn--a.ss").unwrap(), "xn--a.ss");
    assert_eq!(TRANSITIONAL.to_ascii("xn--9ca._ß").unwrap(), "xn--9ca._ss");
    assert_eq!(TRANSITIONAL.map("Faß").unwrap(), "fass");
    assert_eq!(TRANSITIONAL.to_ascii("\u{200D}ß@").unwrap_err().offset(), 5);
    assert_eq!(Url::parse("http://faß.example").unwrap().host_str(), Some("xn--fa-hia.example"));
}

#[test]
fn punycode_round_trips() {
    for (text, encoded) in [("", ""), ("abc", "abc-"), ("Bücher", "Bcher-kva"), ("☕", "53h")] {
        assert_eq!(punycode::encode(text).unwrap(), encoded);
        assert_eq!(punycode::decode(encoded).unwrap(), text);
    }
    for input in ["é-a", "a-!", "99999999999"] {
        assert_eq!(punycode::decode(input).unwrap_err().kind(), ErrorKind::InvalidPunycode);
    }
}

#[test]
fn punycode_limits_count_characters() {
    let longest = "\u{10FFFF}".repeat(1000);
    assert_eq!(punycode::decode(&punycode::encode(&longest).unwrap()).unwrap(), longest);
    assert_eq!(punycode::encode(&"a".repeat(1001)).unwrap_err().kind(), ErrorKind::TooLong);
    assert_eq!(punycode::decode(&"a".repeat(2000)).unwrap().chars().count(), 2000);
    assert_eq!(punycode::decode(&"a".repeat(2001)).unwrap_err().kind(), ErrorKind::TooLong);
}

#[test]
fn only_international_labels_have_a_limit() {
    let longest = "é".repeat(1000);
    assert_eq!(idna::to_unicode(&idna::to_ascii(&longest).unwrap()).unwrap(), longest);
    assert!(idna::to_ascii(&format!("é.{}", "a".repeat(3000))).is_ok());
    for label in ["é".repeat(1001), format!("xn--{}-9ca", "a".repeat(2000))] {
        let error = idna::to_ascii(&format!("é.{label}")).unwrap_err();
        assert!(error.to_string().ends_with("(invalid-label at byte 3)"), "{error}");
    }
}

#[test]
fn whatever_is_encoded_is_decoded() {
    // Characters that are far apart need the most digits.
    let ideographs = |step| ('一'..='龥').chain('𠀀'..='𪛖').step_by(step).take(1000);
    for label in [1, 20, 63].map(|step| ideographs(step).collect::<String>()) {
        let punycode = punycode::encode(&label).unwrap();
        assert_eq!(punycode::decode(&punycode).unwrap(), label);

        let domain = format!("a.{label}.é");
        let ascii = idna::to_ascii(&domain).unwrap();
        assert!(ascii.len() > 2100);
        assert_eq!(idna::to_unicode(&ascii).unwrap(), domain);
        // The long label is decoded and checked in a domain that is not ASCII, too.
        let mixed = format!("a.XN--{}。é", punycode.to_uppercase());
        assert_eq!(idna::to_ascii(&mixed).unwrap(), ascii);
    }
    for piece in ["é.", "㌖.", "ǆ."] {
        let domain = piece.repeat((64 << 10) / piece.len());
        let ascii = idna::to_ascii(&domain).unwrap();
        assert_eq!(idna::to_unicode(&ascii).unwrap(), idna::map(&domain).unwrap());
    }
}

#[test]
fn a_long_label_of_punycode_is_checked_like_a_short_one() {
    let ideographs: String = ('一'..).step_by(20).take(990).collect();
    for start in ["É", "e\u{301}", "\u{301}", "xn--", "。", "\u{AD}", "א", "\u{200D}"] {
        let punycode = punycode::encode(&format!("{start}{ideographs}")).unwrap();
        assert!(punycode.len() > 2000);
        assert!(idna::to_unicode(&format!("xn--{punycode}")).is_err(), "{start}");
        assert!(idna::to_ascii(&format!("é.xn--{punycode}")).is_err(), "{start}");
    }
    for label in ["a".repeat(2500) + "-", "a".repeat(20_000)] {
        assert!(idna::to_unicode(&format!("xn--{label}")).is_err());
    }
}
