//! Patterns in configuration, and the inputs of a server.

use fastrand::Rng;
use whurl::pattern::{Component, ErrorKind, Init, UrlParts, UrlPattern};

use super::{pattern, route, several};

#[test]
fn every_pattern_prints_as_text_that_parses_to_an_equal_one() {
    let pieces = [
        "*", "*", "a", "/", "/b", ":n", ":m?", "(\\d+)", "(\"| )", "{.x}?", "\\:", "\\?", "1",
        "https",
    ];
    let (rng, mut as_strings, mut as_json) = (&mut Rng::with_seed(1), 0, 0);
    for _ in 0..4000 {
        let texts = Component::ALL
            .map(|component| (component, (rng.u8(..4) == 0).then(|| several(rng, 2, &pieces))));
        let init = texts.iter().fold(Init::new(), |init, (component, text)| {
            text.as_ref().map_or(init, |text| init.with(*component, text))
        });
        let Ok(pattern) = UrlPattern::options().ignore_case(rng.u8(..8) == 0).compile(&init) else {
            continue;
        };
        let text = pattern.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&pattern), "{text}");
        *(if UrlPattern::parse(&text).is_ok() { &mut as_strings } else { &mut as_json }) += 1;
        #[cfg(feature = "serde")]
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&pattern).unwrap()), Ok(pattern));
    }
    assert!(as_strings > 500 && as_json > 100, "{as_strings} and {as_json}");
}

#[test]
#[cfg(feature = "serde")]
fn the_stored_forms_keep_opening() {
    use whurl::pattern::UrlPatternSet;
    let stored = r#"["/users/:id","https://*.example.com/a?q=:q","{\"pathname\":\"/a\",\"ignoreCase\":true}"]"#;
    let set: UrlPatternSet = serde_json::from_str(stored).unwrap();
    assert_eq!(set.patterns()[..2], [route("/users/:id"), pattern("https://*.example.com/a?q=:q")]);
    assert_eq!(serde_json::to_string(&set).unwrap(), stored);
    assert_eq!(
        toml::from_str::<UrlPattern>("pathname = '/a'\nignoreCase = true").unwrap(),
        set.patterns()[2]
    );
    assert!(
        toml::from_str::<UrlPattern>("path = '/a'")
            .unwrap_err()
            .to_string()
            .contains("`path` is no component")
    );
}

#[test]
fn a_host_header_is_only_a_host_and_a_port() {
    let site = pattern("https://example.com/a");
    let matches = |host, target| {
        UrlParts::from_request("HTTPS", host, target).map(|parts| site.is_match(&parts))
    };
    assert_eq!(
        [matches("EXAMPLE.com:443", "/b/../a"), matches("other.example", "https://example.com/a")],
        [Ok(true), Ok(true)]
    );
    assert_eq!(
        [matches("example.com:80", "/a"), matches("other.example", "//example.com/a")],
        [Ok(false), Ok(false)]
    );
    for host in ["", "example.com/a#", "other.example@example.com", "example.com:x", "exa mple.com"]
    {
        assert_eq!(matches(host, "/").unwrap_err().kind(), ErrorKind::NotAHost, "{host}");
    }
}

#[test]
#[cfg(feature = "http-1")]
fn a_uri_is_read_as_a_request_target() {
    for target in ["/b/../a?q", "//a/b", "https://EXAMPLE.com:443/a", "*", "example.com:443"] {
        let uri = http_1::Uri::from_static(target);
        assert_eq!(
            UrlParts::try_from(&uri).ok(),
            UrlParts::from_request_target(target).ok(),
            "{target}"
        );
    }
}

#[test]
fn file_segments_cannot_leave_a_folder() {
    let files = route("/files{/}?*");
    let segments = |target| {
        let parts = UrlParts::from_request_target(target).unwrap();
        files
            .find(&parts)
            .unwrap()
            .file_segments("0")
            .map(|all| all.join("|"))
            .map_err(|error| error.kind())
    };
    assert_eq!(
        [segments("/files//a/b%20c/..d/"), segments("/files")],
        [Ok("a|b c|..d".into()), Ok("".into())]
    );
    for target in [
        "/files/..%2F..%2Fsecret",
        "/files/a%5C..",
        "/files..",
        "/files/..%20",
        "/files/C:a",
        "/files/a%00",
        "/files/%FF",
    ] {
        assert_eq!(segments(target), Err(ErrorKind::LeavesFolder), "{target}");
    }
}
