//! `application/x-www-form-urlencoded`, against the standard's steps done naively.

#![no_main]

use whurl::{Url, UrlSearchParams, form_urlencoded, percent};
use whurl_fuzz::assert_reparses;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let pairs: Vec<_> = form_urlencoded::parse(data).into_owned().collect();
    assert_eq!(pairs, parse_naively(data));

    let form = form_urlencoded::serialize(&pairs).into_boxed_str();
    let encode = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
    let encoded = pairs.iter().map(|(name, value)| encode(name) + "=" + &encode(value));
    assert_eq!(*form, encoded.collect::<Vec<_>>().join("&"));
    assert!(UrlSearchParams::parse(&form).into_iter().eq(pairs.iter().cloned()));

    let url = Url::parse_with_params("https://example.com/#f", &pairs).unwrap();
    assert_eq!(url.query().unwrap_or_default(), &*form);
    assert_reparses(&url);
});

fn parse_naively(form: &[u8]) -> Vec<(String, String)> {
    let decode = |bytes: Option<&[u8]>| {
        let bytes = bytes.unwrap_or_default().iter();
        let spaced: Vec<u8> = bytes.map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
        String::from_utf8_lossy(&percent::decode(&spaced)).into_owned()
    };
    form.split(|&byte| byte == b'&')
        .filter(|pair| !pair.is_empty())
        .map(|pair| pair.splitn(2, |&byte| byte == b'='))
        .map(|mut halves| (decode(halves.next()), decode(halves.next())))
        .collect()
}
