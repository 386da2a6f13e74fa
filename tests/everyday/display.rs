//! The redacted and readable forms.

use whurl::{Url, percent};

use crate::support::*;

#[test]
fn redacted() {
    for (input, expected) in [
        ("https://example.com:1/a", "https://example.com:1/a"),
        ("https://secret@h/", "https://***@h/"),
        ("https://:secret@h/?#", "https://***@h/?#"),
        (
            "https://h/?a=secret&&secret&c2VjcmV0==&b=c=d#secret",
            "https://h/?a=***&&***&***&b=***#***",
        ),
        ("user:secret@example.com", "user:***"),
        ("jdbc:mysql://user:secret@h/?a=secret", "jdbc:***?a=***"),
        ("web+app:/.//a", "web+app:/.//a"),
    ] {
        assert_eq!(url(input).redacted().to_string(), expected);
        assert_eq!(format!("{:?}", url(input).redacted()), format!("{expected:?}"));
    }
}

#[test]
fn the_redacted_form_does_not_depend_on_the_secrets() {
    for_seeds(|rng| {
        let secret = text(rng) + "s";
        let builder = Url::builder("https").host("h").username(&secret).password(&secret);
        let url = builder.query_pair("key", &secret).fragment(&secret).build().unwrap();
        assert_eq!(url.redacted().to_string(), "https://***@h/?key=***#***");
    });
}

#[test]
fn readable() {
    for (input, expected) in [
        ("https://u:p@Bücher.example:1/日本?é#😀", "https://bücher.example:1/日本?é#😀"),
        ("https://h/%7e%28a%29%41", "https://h/~(a)A"),
        ("https://h/%FF%C3%A9%C3", "https://h/%FFé%C3"),
        ("https://h/%%34%31%4%31", "https://h/%%341%4%31"),
        ("https://xn--a.example/", "https://xn--a.example/"),
        ("web+app://%C3%A9/%C3%A9", "web+app://%C3%A9/é"),
        ("web+app:/.//%C3%A9", "web+app:/.//é"),
        ("mailto:%C3%A9@example.com", "mailto:é@example.com"),
    ] {
        assert_eq!(url(input).readable().to_string(), expected);
    }
}

#[test]
fn what_could_mislead_stays_encoded() {
    let bidi = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}";
    let invisible =
        "\u{AD}\u{34F}\u{115F}\u{200B}\u{200D}\u{2060}\u{2800}\u{3164}\u{FE0F}\u{FEFF}\u{E0041}";
    let spaces_and_controls = " \u{A0}\u{2028}\u{3000}\0\n\x1B\x7F\u{85}\u{9B}";
    for text in [bidi, invisible, spaces_and_controls, "\u{E000}\u{FFFF}🔒", "%/\\?#&=+@"] {
        let encoded = percent::encode(text, percent::COMPONENT);
        let input = format!("https://h/{encoded}?{encoded}#{encoded}");
        assert_eq!(url(&input).readable().to_string(), input);
    }
    let with_joiner = url("https://क्\u{200D}ष.example/");
    assert_eq!(with_joiner.readable().to_string(), with_joiner.as_str());
}

#[test]
fn the_readable_form_means_the_same_url() {
    for_seeds(|rng| {
        let mut original = any_url(rng);
        original.set_query(Some(&texts(rng).concat())).unwrap();
        let shown = url(&original.readable().to_string());
        assert_eq!((shown.username(), shown.password()), ("", None));
        assert_eq!((shown.host(), shown.port()), (original.host(), original.port()));
        assert_eq!(decoded_segments(&shown), decoded_segments(&original));
        assert_eq!(pairs(&shown), pairs(&original));
        assert_eq!(shown.fragment_decoded(), original.fragment_decoded());
    });
}

#[test]
fn debug_hides_a_password_in_an_opaque_path_too() {
    for (input, expected) in [
        ("https://u:secret@h/a:b@c", "https://u:***@h/a:b@c"),
        ("blob:https://u:secret@h/", "blob:https://u:***@h/"),
        ("jdbc:mysql://u@v:sec/r@et@h:1/", "jdbc:mysql://u@v:***@h:1/"),
        ("jdbc:mysql://u:sec#ret@h/", "jdbc:mysql://u:***@h/"),
        ("sip:u:secret@h", "sip:u:***@h"),
        ("blob:https://u@h:1/", "blob:https://u@h:1/"),
        ("mailto:a@h?subject=Re:b@h", "mailto:a@h?subject=Re:b@h"),
        ("a://h?b:c@d", "a://h?b:c@d"),
        ("a:", "a:"),
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({expected:?})"));
        let strict = whurl::rfc3986::UriRef::parse(input).unwrap();
        assert_eq!(format!("{strict:?}"), format!("UriRef({expected:?})"));
    }
}
