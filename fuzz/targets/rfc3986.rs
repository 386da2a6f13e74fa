//! The strict parser, against another implementation of the same grammar, and URLs written for it.

#![no_main]

use whurl::rfc3986::UriRef;
use whurl::{Url, percent};
use whurl_fuzz::text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = text(data);
    check_normalizing(&input);
    match (UriRef::parse(&input), fluent_uri::UriRef::parse(&*input)) {
        (Ok(uri), Ok(other)) => {
            let authority = other.authority();
            assert_eq!(uri.scheme(), other.scheme().map(|part| part.as_str()));
            assert_eq!(
                uri.userinfo(),
                authority.and_then(|a| a.userinfo()).map(|part| part.as_str())
            );
            assert_eq!(uri.host_str(), authority.map(|a| a.host()));
            assert_eq!(uri.port(), authority.and_then(|a| a.port()).map(|part| part.as_str()));
            assert_eq!(uri.path(), other.path().as_str());
            assert_eq!(uri.query(), other.query().map(|part| part.as_str()));
            assert_eq!(uri.fragment(), other.fragment().map(|part| part.as_str()));
            assert!(UriRef::parse_with_zone(&input).is_ok_and(|uri| uri.zone().is_none()));
        }
        (Err(error), Err(_)) => assert!(input.is_char_boundary(error.offset())),
        (ours, theirs) => panic!("whurl gives {ours:?}, and fluent-uri {theirs:?}"),
    }
    if let Ok(uri) = UriRef::parse_with_zone(&input) {
        assert!(UriRef::parse(&uri.without_zone()).is_ok());
    }

    let Ok(url) = Url::parse(&input) else { return };
    let Ok(strict) = url.to_rfc3986() else { return };
    let uri = UriRef::parse(&strict).expect("the result is for a strict parser");
    assert_eq!((uri.scheme(), uri.host_str()), (Some(url.scheme()), url.host_str()));
    assert_eq!(uri.query().map(percent::decode), url.query().map(percent::decode));
    assert_eq!(uri.fragment().map(percent::decode), url.fragment().map(percent::decode));
    assert_eq!(percent::decode(&*strict), percent::decode(url.as_str()));
});

fn check_normalizing(input: &str) {
    let Ok(url) = Url::parse(input) else { return };
    let normalizer =
        whurl::Normalizer::new().drop_keys(["a*b"]).sort_query(true).drop_final_dot(true);
    let normal = normalizer.normalize(&url);
    whurl_fuzz::assert_reparses(&normal);
    assert_eq!(normalizer.normalize(&normal), normal);
    assert_eq!(whurl::Scope::of(url.normalized()), whurl::Scope::of(&url));
}
