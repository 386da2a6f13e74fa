//! The limits on length.

use whurl::{ErrorKind, Host, MAX_LENGTH, ParseError, StateOverride, Url};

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
