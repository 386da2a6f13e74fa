//! What the fuzz targets share: how an input is read, and what holds for every URL.

use whurl::{Host, ParseError, Position, Url};

/// The fields of an input, which the byte 0xFF separates because no UTF-8 has it.
pub fn fields(data: &[u8]) -> impl Iterator<Item = &[u8]> {
    data.split(|&byte| byte == 0xFF)
}

/// Text in an allocation of exactly its size, so that AddressSanitizer sees a read past either end.
pub fn text(bytes: &[u8]) -> Box<str> {
    String::from_utf8_lossy(bytes).as_ref().into()
}

/// The two have the same text, cut into the same components.
#[track_caller]
pub fn assert_same(a: &Url, b: &Url) {
    assert_eq!(a.as_str(), b.as_str());
    assert_eq!((a.scheme(), a.is_special()), (b.scheme(), b.is_special()));
    assert_eq!((a.username(), a.password()), (b.username(), b.password()));
    assert_eq!((a.host(), a.port()), (b.host(), b.port()));
    assert_eq!((a.path(), a.query(), a.fragment()), (b.path(), b.query(), b.fragment()));
}

/// The offsets are consistent: the standard's serializer makes the URL's text from its components.
#[track_caller]
pub fn assert_consistent(url: &Url) {
    let delimited = |delimiter, text: Option<&str>| text.map(|text| [delimiter, text].concat());
    let mut credentials = url.username().to_owned();
    credentials.extend(delimited(":", url.password()));
    let host = url.host().as_ref().map(Host::to_string);
    let port = url.port().map(|port| port.to_string());

    let mut expected = format!("{}:", url.scheme());
    if let Some(host) = &host {
        let at_sign = if credentials.is_empty() { "" } else { "@" };
        expected.extend(["//", &credentials, at_sign, host]);
        expected.extend(delimited(":", port.as_deref()));
    } else if url.path().starts_with("//") {
        expected.push_str("/.");
    }
    assert_eq!(url[..Position::BeforePath], expected);
    expected.push_str(url.path());
    expected.extend(delimited("?", url.query()));
    expected.extend(delimited("#", url.fragment()));
    assert_eq!(url.as_str(), expected);
    assert_eq!(url.host_str(), host.as_deref());
    assert_eq!(url.dom().port(), port.unwrap_or_default());
    assert!(expected.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' '));
}

/// The URL is consistent, and parsing its serialization gives it back.
#[track_caller]
pub fn assert_reparses(url: &Url) {
    assert_consistent(url);
    assert_same(url, &Url::parse(&text(url.as_str().as_bytes())).expect("a serialization parses"));
}

#[track_caller]
pub fn assert_points_into(error: ParseError, input: &str) {
    assert!(input.is_char_boundary(error.offset()), "{error}");
}
