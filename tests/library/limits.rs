//! The limits on length.

use whurl::{ErrorKind, Host, HostPort, MAX_LENGTH, ParseError, StateOverride, Url, idna};

#[track_caller]
fn assert_too_long<T>(result: Result<T, ParseError>) {
    assert_eq!(result.err().map(|error| error.kind()), Some(ErrorKind::TooLong));
}

#[test]
fn callers_can_lower_the_limit() {
    let options = Url::options().max_length(9);
    assert_eq!(options.parse("http://é").unwrap().as_str(), "http://xn--9ca/");
    assert_too_long(options.parse("http://a/b"));
    assert_too_long(options.parse_borrowed("http://a/b"));
    assert!(options.can_parse("http://a/") && !options.can_parse("http://a/b"));
}

#[test]
fn input_over_the_limit_is_refused() {
    let mut input = "a".repeat(MAX_LENGTH + 1);
    let mut url = Url::parse("http://a/").unwrap();
    assert_too_long(Url::parse(&input));
    assert_too_long(Url::options().max_length(usize::MAX).parse(&input));
    assert_too_long(url.join(&input));
    assert_too_long(whurl::validate(&input, Some(&url)).into_url());
    assert_too_long(Host::parse(&input));
    assert_too_long(url.set_username(&input));
    assert_too_long(url.parse_with_override(&input, StateOverride::Host));
    assert!(!Url::can_parse(&input) && !whurl::is_valid_url_string(&input, Some(&url)));
    assert!(!Url::options().base_url(Some(&url)).can_parse(&input));
    assert_eq!(url.as_str(), "http://a/");

    // With a scheme and a host, the length is the only reason left to refuse it.
    input.replace_range(.."http://a/".len(), "http://a/");
    assert!(!Url::can_parse(&input));
}

#[test]
fn nothing_takes_a_url_over_the_limit() {
    let prefix = "http://a/?q=1#";
    let mut url =
        Url::try_from(prefix.to_owned() + &"a".repeat(MAX_LENGTH - prefix.len())).unwrap();
    assert_too_long(url.set_scheme("https"));
    assert_too_long(url.set_username("u"));
    assert_too_long(url.set_password(Some("p")));
    assert_too_long(url.set_host(Some("bb")));
    assert_too_long(url.set_port(Some(1)));
    assert_too_long(url.set_path("p"));
    assert_too_long(url.set_query(Some("q=12")));
    url.dom_mut().set_host("b:1");

    let mut params = url.search_params_mut();
    params.set("q", "2").unwrap();
    assert_too_long(params.append("r", ""));
    assert_too_long(params.set("q", "22"));
    assert_eq!(params.to_string(), "q=2");
    assert_eq!((url.as_str_without_fragment(), url.as_str().len()), ("http://a/?q=2", MAX_LENGTH));

    // One byte of the input becomes three.
    let mut input = String::from(url);
    input.pop();
    input.push('<');
    assert_too_long(Url::parse(&input));
}

#[test]
fn an_international_host_has_a_limit_of_its_own() {
    const LIMIT: usize = 64 << 10;
    let host = |start: &str, length: usize| start.to_owned() + &".".repeat(length - start.len());
    let mut url = Url::parse("http://a/").unwrap();
    for start in ["é", "%C3%A9", "a.%41%c3%a9"] {
        let (longest, too_long) = (host(start, LIMIT), host(start, LIMIT + 1));
        let parsed = Url::parse(&format!("http://{longest}/")).unwrap();
        assert_eq!(Url::parse(parsed.as_str()), Ok(parsed));

        let input = format!("http://{too_long}/");
        let error = Url::parse(&input).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (ErrorKind::TooLong, "http://".len()));
        assert_eq!(whurl::validate(&input, whurl::NO_BASE).into_url(), Err(error));
        assert!(!Url::can_parse(&input));
        assert_too_long(Url::parse(&format!("file://{too_long}/")));
        assert_too_long(Host::parse(&too_long));
        assert_too_long(HostPort::parse(&too_long));
        assert_too_long(url.set_host(Some(&too_long)));
        assert!(Url::can_parse(&format!("web+app://{too_long}/")));
    }
    assert_eq!(url.as_str(), "http://a/");

    let kind = |result: Result<String, idna::Error>| result.err().map(|error| error.kind());
    let conversions: [fn(&str) -> _; 3] = [
        |text| idna::to_ascii(text).map(String::from),
        |text| idna::to_unicode(text).map(String::from),
        idna::map,
    ];
    for convert in conversions {
        assert_eq!(kind(convert(&host("é", LIMIT))), None);
        assert_eq!(kind(convert(&host("é", LIMIT + 1))), Some(idna::ErrorKind::TooLong));
        assert_eq!(kind(convert(&host("a", 17 * LIMIT))), None);
    }
    assert_eq!(kind(conversions[1](&host("xn--9ca", 17 * LIMIT))), Some(idna::ErrorKind::TooLong));
    assert!(Url::can_parse(&format!("http://{}", host("%41", 2 * LIMIT))));
}

#[test]
fn text_that_only_encoding_takes_over_the_limit_is_refused() {
    let text = "é".repeat(MAX_LENGTH / 6 + 1);
    let mut url = Url::parse("http://a/").unwrap();
    // `cargo xtask growth` gives such text to the other entry points, which is slow without optimization.
    assert_too_long(url.set_path(&text));
    assert_too_long(url.search_params_mut().append(&text, "a"));
    #[cfg(feature = "serde-query")]
    {
        let error = url.query_pairs_mut().append_struct(&[("a", &text)][..]).unwrap_err();
        assert!(error.to_string().ends_with("(too-long)"), "{error}");
    }
    assert_eq!(url.as_str(), "http://a/");
}

#[test]
fn an_edit_over_the_limit_gives_its_memory_back() {
    // Each of the two fits by itself, so the refusal comes only once they are written.
    let half = "<".repeat(MAX_LENGTH / 6 + 1);
    let mut url = Url::parse("http://a/?b#c").unwrap();
    assert_too_long(url.query_pairs_mut().append_pair(&half, &half).finish());
    let text = String::from(url);
    assert_eq!(text, "http://a/?b#c");
    assert!(text.capacity() < 1024, "{}", text.capacity());
}

#[test]
fn a_short_url_does_not_keep_the_buffer_of_a_long_input() {
    let (zeros, ignored) = ("0".repeat(10_000), "\u{AD}".repeat(10_000));
    for host in
        [format!("a:{zeros}80"), format!("A:{zeros}80"), format!("{zeros}1"), format!("a{ignored}")]
    {
        for rest in ["", "/", "/é"] {
            assert!(
                String::from(Url::parse(&format!("http://{host}{rest}")).unwrap()).capacity() < 200
            );
        }
    }
}
