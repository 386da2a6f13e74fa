//! Parsing and joining. The fields are an input and, if it parses, a base.

#![no_main]

use whurl::{ParseError, Url};
use whurl_fuzz::{assert_points_into, assert_reparses, assert_same, fields, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut fields = fields(data).map(text);
    let input = fields.next().unwrap_or_default();
    let base = fields.next().and_then(|base| Url::parse(&base).ok());
    let options = Url::options().base_url(base.as_ref());

    // Validation runs the state machine with the fast path off.
    let report = whurl::validate(&input, base.as_ref());
    let agrees = |parsed: Result<Url, ParseError>| match (&parsed, report.url()) {
        (Ok(url), Ok(expected)) => assert_same(url, expected),
        (_, expected) => assert_eq!(parsed.as_ref().err(), expected.err().as_ref()),
    };
    agrees(base.as_ref().map_or_else(|| Url::parse(&input), |base| base.join(&input)));
    agrees(options.parse_borrowed(&input).map(Url::from));
    assert_eq!(options.can_parse(&input), report.url().is_ok());

    let errors = report.errors().iter().map(|error| error.range());
    for range in errors.chain(report.trace().iter().map(|step| step.range())) {
        assert!(input.get(range).is_some());
    }
    let host_notes = whurl::explain_host(&input, base.as_ref());
    for found in whurl::diagnose(&input, base.as_ref()).iter().chain(&host_notes) {
        assert!(found.range().is_none_or(|range| input.get(range).is_some()));
        assert!(!found.to_string().contains(char::is_control));
        // Only a host that may be part of a password gets the general message, which names no character.
        let is_general = found.message() == whurl::ErrorKind::DomainToAscii.message();
        assert!(!is_general || input.contains('@') || input.contains("%40"));
    }
    if whurl::is_valid_url_string(&input, base.as_ref()) {
        assert!(!input.contains(['\\', ' ', '\t', '\n']));
    }

    let url = match report.url() {
        Ok(url) => url,
        Err(error) => return assert_points_into(error, &input),
    };
    assert_reparses(url);
    // The origin of a `blob:` URL comes from the URL in its path.
    if url.scheme() != "blob" {
        let dom = url.dom();
        let tuple = format!("{}//{}", dom.protocol(), dom.host());
        let has_tuple = url.is_special() && url.scheme() != "file";
        assert_eq!(dom.origin(), if has_tuple { &tuple } else { "null" });
    }
    assert_eq!(url.origin().ascii_serialization(), url.dom().origin());
    assert!(!url.readable().to_string().contains(char::is_control));
    // In `name:word@host`, what the parser takes for a scheme is probably a username.
    let redacted = url.redacted().to_string();
    assert!(redacted.starts_with(url.dom().protocol()) || redacted.starts_with("***"));

    let Some(base) = base else { return };
    match base.make_relative(url) {
        Some(reference) => assert_same(&base.join(&reference).unwrap(), url),
        None => assert!(
            base.has_opaque_path()
                || url.has_opaque_path()
                || base[..whurl::Position::AfterPort] != url[..whurl::Position::AfterPort]
        ),
    }
});
