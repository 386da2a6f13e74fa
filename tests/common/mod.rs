//! What the tests share.

#![allow(dead_code)] // Each test file takes only some of it.

pub mod attributes;
pub mod generate;
pub mod link_laws;
pub mod setter_account;

use whurl::{Host, Url};

#[track_caller]
pub fn url(text: &str) -> Url {
    Url::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Serializes the components as the standard does, and compares that with the stored text. A wrong
/// offset cannot get past this.
#[track_caller]
pub fn assert_consistent(url: &Url) {
    let mut text = format!("{}:", url.scheme());
    if let Some(host) = url.host() {
        text += "//";
        text += url.username();
        text.extend(url.password().map(|password| format!(":{password}")));
        if !url.username().is_empty() || url.password().is_some() {
            text += "@";
        }
        text += &host.to_string();
        text.extend(url.port().map(|port| format!(":{port}")));
        assert_eq!(matches!(host, Host::Empty), url.host_str() == Some(""), "{url}");
    } else if url.path().starts_with("//") {
        text += "/.";
    }
    text += url.path();
    text.extend(url.query().map(|query| format!("?{query}")));
    assert_eq!(text, url.as_str_without_fragment());
    text.extend(url.fragment().map(|fragment| format!("#{fragment}")));
    assert_eq!(text, url.as_str());
    assert!(text.is_ascii(), "{url}");
}

/// The serialization parses back to the same record.
#[track_caller]
pub fn assert_reparses(url: &Url) {
    assert_consistent(url);
    let again = self::url(url.as_str());
    assert_eq!(attributes::snapshot(&again), attributes::snapshot(url));
}

/// The readable form parses as a URL with the same scheme, origin and path structure.
#[track_caller]
pub fn assert_readable_form_is_no_other_url(original: &Url) {
    let structure = |url: &Url| {
        let segments: Vec<_> = url.path_segments().into_iter().flatten().collect();
        // A drive is more than its text, since `..` does not remove it.
        let is_drive = |segment: &&str| matches!(segment.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic());
        let has_drive = url.scheme() == "file" && segments.first().is_some_and(is_drive);
        let host = url.host().map(|host| host.to_owned());
        let path = (url.has_opaque_path(), has_drive, segments.len());
        (url.scheme().to_owned(), url.origin().to_string(), host, url.port(), path)
    };
    let shown = url(&original.readable().to_string());
    assert_eq!(structure(&shown), structure(original), "{original}");
}

/// Where `Debug` and `redacted` have a host, it is the URL's own or it is masked.
#[track_caller]
pub fn assert_logs_name_no_other_host(url: &Url) {
    let debug = format!("{url:?}").replace("Url(\"", "").replace("\")", "");
    for log in [debug, url.redacted().to_string()] {
        // A masked port does not parse, and a masked password must not be taken for one.
        let digits_for_masks = log.replace(":***", ":1");
        if let Some(host) = Url::parse(&digits_for_masks).ok().as_ref().and_then(Url::host_str) {
            let is_own = url.host_str().is_some_and(|own| own == host || own.contains(['"', '\\']));
            assert!(is_own || host.contains("***"), "{url} is logged as {log}");
        }
    }
}
