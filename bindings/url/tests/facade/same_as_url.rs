//! What the seeded comparison does not reach: messages, hand-built values, hashes and addresses.

use std::hash::{BuildHasher, RandomState};

/// Evaluates the expression with each crate as `url`, and compares the results' `Debug` text.
macro_rules! assert_same {
    ($expression:expr) => {{
        let ours = format!("{:?}", $expression);
        let theirs = {
            use real_url as url;
            format!("{:?}", $expression)
        };
        assert_eq!(ours, theirs);
    }};
}

#[test]
fn the_macro_reaches_both_crates() {
    let differs = || assert_same!(url::Url::parse("file:////a").unwrap().as_str());
    assert!(std::panic::catch_unwind(differs).is_err());
}

#[test]
fn messages() {
    assert_same!({
        use url::ParseError::*;
        [
            EmptyHost,
            IdnaError,
            InvalidPort,
            InvalidIpv4Address,
            InvalidIpv6Address,
            InvalidDomainCharacter,
            RelativeUrlWithoutBase,
            RelativeUrlWithCannotBeABaseBase,
            SetHostOnCannotBeABaseUrl,
            Overflow,
        ]
        .map(|error| format!("{error:?} {error:>70} {}", error as u8))
    });
    assert_same!({
        use url::SyntaxViolation::*;
        [
            Backslash,
            C0SpaceIgnored,
            EmbeddedCredentials,
            ExpectedDoubleSlash,
            ExpectedFileDoubleSlash,
            FileWithHostAndWindowsDrive,
            NonUrlCodePoint,
            NullInFragment,
            PercentDecode,
            TabOrNewlineIgnored,
            UnencodedAtSign,
        ]
        .map(|flaw| format!("{flaw:?} {flaw:>20} {} {}", flaw.description(), flaw as u8))
    });
    assert_same!(format!("{0:#?} {0:>30.20}", url::Url::parse("a://u@h:1/p?q#f").unwrap()));
}

/// A link that looks plain is not searched for flaws, so each character is tried at each place of one.
#[test]
fn the_flaws_of_a_link_with_one_more_character() {
    let link = "https://a.example:81/b?c#d";
    for at in "https://".len()..=link.len() {
        for inserted in (0..=0x80).map(char::from) {
            let input = format!("{}{inserted}{}", &link[..at], &link[at..]);
            assert_same!({
                let flaws = std::cell::RefCell::new(Vec::new());
                let report = |flaw| flaws.borrow_mut().push(flaw);
                let url =
                    url::Url::options().syntax_violation_callback(Some(&report)).parse(&input);
                (&input, url.is_ok().then(|| flaws.take()))
            });
        }
    }
}

#[test]
fn only_a_name_is_a_domain() {
    for input in [
        "http://a",
        "http://1.2.3.4",
        "http://[::1]",
        "a://1.2.3.4",
        "a://[::1]",
        "a:///",
        "a:b",
        "file:///",
    ] {
        assert_same!(url::Url::parse(input).unwrap().domain());
    }
}

#[test]
fn a_host_that_maps_to_nothing_is_empty() {
    for rest in ["", "/a", " ", ":1", ":x", ":99999/", "%C2%AD?", "a b", "%2F", "\\"] {
        for start in ["http://\u{AD}", "ws://u@%C2%AD", "file://\u{AD}"] {
            assert_same!(url::Url::parse(&format!("{start}{rest}")));
        }
        assert_same!(url::Host::parse(&format!("\u{AD}{rest}")));
    }
}

#[test]
fn origins_that_a_program_builds() {
    for (scheme, port) in [("https", 443), ("https", 80), ("HTTP", 80), ("app", 0)] {
        assert_same!(["xn--bcher-kva.example", "Example", "[::1]", "1.1"].map(|host| {
            let origin = url::Origin::Tuple(scheme.into(), url::Host::parse(host).unwrap(), port);
            (origin.ascii_serialization(), origin.unicode_serialization())
        }));
    }
}

#[test]
fn hashes_and_order() {
    let state = RandomState::new();
    let texts = ["https://b/", "a:b", "http://1.2.3.4/", "http://[::1]/", "http://a/"];
    assert_same!({
        let mut urls = texts.map(|text| url::Url::parse(text).unwrap());
        urls.sort();
        let mut hosts = urls.each_ref().map(|url| url.host().map(|host| host.to_owned()));
        hosts.sort();
        (state.hash_one(&urls), state.hash_one(&hosts), urls.map(String::from), hosts)
    });
}

#[cfg(feature = "std")]
#[test]
fn socket_addresses() {
    for text in ["http://127.0.0.1", "a://[::1]:1", "a://127.0.0.1", "a:b", "file:///a"] {
        for default in [None, Some(2)] {
            assert_same!(url::Url::parse(text).unwrap().socket_addrs(|| default));
        }
    }
}

#[cfg(feature = "expose_internals")]
#[test]
fn internal_offsets() {
    for text in ["a://u:p@h:1/p?q#f", "a:b#f", "a:/.//b?"] {
        assert_same!({
            let at = url::quirks::internal_components(&url::Url::parse(text).unwrap());
            let starts = (at.host_start, at.path_start, at.query_start, at.fragment_start);
            (at.scheme_end, at.username_end, at.host_end, at.port, starts)
        });
    }
}

#[cfg(feature = "serde")]
#[test]
fn errors_of_serde() {
    use serde::Deserialize;
    use serde::de::value::{BytesDeserializer, Error};

    for json in ["1", "null", r#""x""#, r#""http://a b/""#] {
        assert_same!(serde_json::from_str::<url::Url>(json));
        assert_same!(serde_json::from_str::<url::Host>(json));
    }
    assert_same!(url::Url::deserialize(BytesDeserializer::<Error>::new(b"a:b")));
}

#[test]
fn a_segment_that_starts_with_dots_is_one_segment() {
    for (segment, path) in
        [("../a", "/files/..%2Fa"), ("./a", "/files/.%2Fa"), ("./", "/files/.%2F")]
    {
        let mut url = url::Url::parse("https://h/files").unwrap();
        url.path_segments_mut().unwrap().push(segment);
        assert_eq!(url.path(), path);
    }
}

#[test]
fn a_bad_label_does_not_keep_the_others_in_punycode() {
    let origin = url::Url::parse("https://xn--bcher-kva.xn--a.example").unwrap().origin();
    assert!(origin.unicode_serialization().starts_with("https://bücher."));
    assert_same!({
        let host = url::Host::Domain("xn--bcher-kva.xn--a.example".into());
        url::Origin::Tuple("https".into(), host, 443).unicode_serialization()
    });
}
