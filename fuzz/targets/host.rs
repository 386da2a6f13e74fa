//! Hosts, by themselves and in a URL.

#![no_main]

use whurl::{Host, HostPort, ParseError, Url};
use whurl_fuzz::{assert_points_into, assert_reparses, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let input = text(data);
    check(&input, "https", Host::parse);
    check(&input, "web+app", Host::parse_opaque);

    match HostPort::parse(&input) {
        Ok(parsed) => assert_eq!(HostPort::parse(&parsed.to_string()), Ok(parsed)),
        Err(error) => assert_points_into(error, &input),
    }
});

fn check(input: &str, scheme: &str, parse: fn(&str) -> Result<Host, ParseError>) {
    let host = parse(input);
    match &host {
        Ok(host) => assert_eq!(parse(&text(host.to_string().as_bytes())).as_ref(), Ok(host)),
        Err(error) => assert_points_into(*error, input),
    }

    // In a URL, these would be removed or would end the host.
    let has_delimiter = input.contains(['\t', '\n', '\r', '/', '\\', '?', '#', '@'])
        || (input.contains(':') && !matches!(host, Ok(Host::Ipv6(_))));
    if has_delimiter {
        return assert!(host.is_err());
    }
    let url = Url::parse(&text(format!("{scheme}://{input}/").as_bytes())).ok();
    assert_eq!(url.as_ref().and_then(Url::host).map(|host| host.to_owned()), host.ok());
    let Some(url) = url else { return };
    assert_reparses(&url);
    assert_eq!(Url::parse(&url.readable().to_string()), Ok(url));
}
