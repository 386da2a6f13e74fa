//! Patterns in configuration, and the inputs of a server.

use fastrand::Rng;
use whurl::pattern::{Component, ErrorKind, Init, UrlParts, UrlPattern, UrlPatternSet};

use super::{pattern, route, several};

#[test]
fn every_pattern_prints_as_text_that_parses_to_an_equal_one() {
    let pieces = [
        "*", "*", "a", "/", "/b", ":n", ":m?", "(\\d+)", "(\"| )", "(\t)", "{.x}?", "{\t}?",
        "{443}", "{*}", "{/:k}+", "?", "+", "\\:", "\\?", "\\#", "#", "\\*", "\\+", "\\(", "\\)",
        "\\{", "\\}", "\\\\", "@", "\t", "\n", ".", "%", "é", "1", "[", "]", "https",
    ];
    let (rng, mut as_strings, mut as_json) = (&mut Rng::with_seed(1), 0, 0);
    for _ in 0..12_000 {
        let texts = Component::ALL
            .map(|component| (component, (rng.u8(..4) == 0).then(|| several(rng, 3, &pieces))));
        let init = texts.iter().fold(Init::new(), |init, (component, text)| {
            text.as_ref().map_or(init, |text| init.with(*component, text))
        });
        let Ok(pattern) = UrlPattern::options().ignore_case(rng.u8(..8) == 0).compile(&init) else {
            continue;
        };
        let text = pattern.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&pattern), "{text}");
        // Equality could be wrong too, so the two must also find the same groups.
        let again: UrlPattern = text.parse().unwrap();
        for _ in 0..4 {
            let mut input = Init::new();
            let texts = Component::ALL.map(|_| several(rng, 2, &["a", "1", "/", "#", "443", ".x"]));
            for (component, text) in Component::ALL.into_iter().zip(&texts) {
                input = if pattern.pattern_string(component) == "*" {
                    input
                } else {
                    input.with(component, text)
                };
            }
            let Ok(input) = UrlParts::from_init(&input) else { continue };
            assert_eq!(
                format!("{:?}", again.find(&input)),
                format!("{:?}", pattern.find(&input)),
                "{text}"
            );
        }
        #[cfg(feature = "serde")]
        assert!(
            !text.starts_with("{\"") || serde_json::from_str::<serde_json::Value>(&text).is_ok(),
            "{text}"
        );
        *(if UrlPattern::parse(&text).is_ok() { &mut as_strings } else { &mut as_json }) += 1;
        #[cfg(feature = "serde")]
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&pattern).unwrap()), Ok(pattern));
    }
    assert!(as_strings > 500 && as_json > 100, "{as_strings} and {as_json}");
}

#[test]
fn a_pattern_does_not_read_back_as_a_wider_one() {
    for (component, text, matched, other) in [
        (Component::Hash, r"\#*", "/##a", "/#a"),
        (Component::Pathname, "/(a)\t*", "/ab", "/"),
        (Component::Pathname, "/:a\tb", "/ab", "/aa"),
    ] {
        let pattern = UrlPattern::from_init(&Init::new().with(component, text)).unwrap();
        let again: UrlPattern = pattern.to_string().parse().unwrap();
        assert_eq!(
            [matched, other].map(|it| again.is_match(&super::url(it))),
            [true, false],
            "{text}"
        );
        assert_eq!(again, pattern);
    }
    assert_ne!(route("/(a)\t*"), route("/(a)*"));
}

#[test]
fn the_properties_of_unicode_are_those_of_ecmascript() {
    assert!(route(r"/(\P{WSpace}+)").is_match(&super::url("/a")));
    assert!(!route(&format!("/({})", r"\p{RGI_Emoji}".repeat(1200))).is_match(&super::url("/a")));
    for wrong in [r"/(\P{RGI_Emoji})", r"/([^\p{Basic_Emoji}])", r"/(\p{RGI})", r"/(\pL})"] {
        assert!(UrlPattern::from_pathname(wrong).is_err(), "{wrong}");
    }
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
        [segments("/files/a/b%20c/..d"), segments("/files")],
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
        "/files//a",
        "/files/a//b",
        "/files/a/",
        "/files/CON",
        "/files/a/nul.txt",
        "/files/a.txt::$DATA",
        "/files/secret.txt.",
        "/files/secret.txt%20",
    ] {
        assert_eq!(segments(target), Err(ErrorKind::LeavesFolder), "{target}");
    }
}

#[test]
fn the_slash_before_a_group_makes_no_segment() {
    let target = UrlParts::from_request_target("/files/a/b").unwrap();
    for text in ["/files*", "/files/*", "/files/(.+)"] {
        assert_eq!(route(text).find(&target).unwrap().file_segments("0").unwrap(), ["a", "b"]);
    }
    assert_eq!(route("*").find(&target).unwrap().file_segments("0").unwrap().len(), 3);
    assert!(route("/file*").find(&target).unwrap().file_segments("0").is_err());
}

#[test]
fn an_escaped_separator_belongs_to_a_value() {
    let pattern = route(r"/c\+\+/:a,:b");
    for target in
        [pattern.fill_pathname([("a", "x,y"), ("b", "z")]).unwrap(), "/c%2b+/x%2Cy,z".into()]
    {
        let request = UrlParts::from_request_target(&target).unwrap();
        let found = pattern.find(&request).unwrap();
        assert!(
            found.groups(Component::Pathname).eq([("a", Some("x%2Cy")), ("b", Some("z"))]),
            "{found:?}"
        );
    }
    assert!(
        !route(r"/:id\:cancel").is_match(&UrlParts::from_request_target("/a%3Acancel").unwrap())
    );
}

#[test]
fn a_match_hides_a_secret_whatever_its_group_is_named() {
    let (reset, url) =
        (pattern(r"*://h/:page\?token=:t&n=:n"), super::url("https://h/reset?token=SECRET&n=1"));
    assert_eq!(
        format!("{:?}", reset.find(&url).unwrap()),
        r#"Match { page: Some("reset"), t: Some("***"), n: Some("1") }"#
    );
}

#[test]
fn a_target_that_rfc_9110_forbids_is_refused() {
    for (target, place) in [
        ("https://h/a", 0),
        ("ftp://h/a", 0),
        ("http://u:p@h/", 7),
        ("http://@h/", 7),
        ("http:///p/a", 7),
        ("http://\\p/a", 7),
        ("http:/p/a", 0),
        ("/o\tld", 2),
        ("/old\r\n", 4),
        ("/a\0", 2),
        ("/a?b c", 4),
        ("/a#/../b", 2),
        ("http://h\t.example/", 8),
    ] {
        let error = UrlParts::from_request("http", "h", target).unwrap_err();
        assert_eq!(
            (error.kind(), error.place()),
            (ErrorKind::NotARequestTarget, Some(place)),
            "{target}"
        );
    }
    for (scheme, target) in
        [("HTTPS", "https://h/a@b?c@d"), ("https", "http://h/a"), ("http", "HTTP://h")]
    {
        assert!(UrlParts::from_request(scheme, "h", target).is_ok(), "{target}");
    }
}

#[test]
fn a_request_is_normalized() {
    for (target, path, query) in [
        ("/%73ecret/%7e%40%2B", "/secret/~%40%2B", ""),
        ("/a%2fb%5c%25%20%3f%c3%a9", "/a%2Fb%5C%25%20%3F%C3%A9", ""),
        ("/%%34%31", "/%2541", ""),
        ("/?%64ebug=%31%26%2b%3d", "/", "debug=1%26%2B%3D"),
        ("http://h/%61?%61", "/a", "a"),
    ] {
        let (any, parts) = (route("*"), UrlParts::from_request_target(target).unwrap());
        let found = any.find(&parts).unwrap();
        assert_eq!([found.text(Component::Pathname), found.text(Component::Search)], [path, query]);
    }
    assert_eq!(UrlParts::from_request_target("/%61"), UrlParts::from_request_target("/a"));
}

/// The folder is escaped at random in the route, and again in the request.
#[test]
fn no_form_of_a_request_passes_the_route_of_its_file() {
    let rng = &mut Rng::with_seed(1);
    let spell = |rng: &mut Rng, name: &str| {
        String::from_iter(name.bytes().map(|byte| match rng.u8(..3) {
            0 if byte.is_ascii_alphanumeric() || b"~@;=,!".contains(&byte) => {
                char::from(byte).into()
            }
            1 => format!("%{byte:02x}"),
            _ => format!("%{byte:02X}"),
        }))
    };
    for _ in 0..2000 {
        let name = format!(
            "a{}z",
            several(rng, 3, &["s", "~", "@", ";", "+", " ", "é", "%", "41", "[", "{", "."])
        );
        let guarded = route(&format!("/files/{}/*", spell(rng, &name)));
        let routes = UrlPatternSet::from_iter([guarded.clone(), route("/files/*")]);
        let slashes = super::pick(rng, &["/", "/", "//", "/./", "\\", "/x/../"]);
        let target = format!("/files{slashes}{}/a", spell(rng, &name));
        let request = UrlParts::from_request_target(&target).unwrap();
        let (index, found) = routes.find(&request).unwrap();
        assert_eq!(guarded.is_match(&request), index == 0);
        let expected = if slashes == "//" { None } else { Some(vec!["a".into()]) };
        assert_eq!(found.file_segments("0").ok(), expected, "{target} on {guarded}");
    }
    // A URL is still matched as the standard says.
    let routes = UrlPatternSet::from_iter([route("/%7Eada")]);
    assert_eq!(["/%7Eada", "/~ada"].map(|path| routes.is_match(&super::url(path))), [true, false]);
}
