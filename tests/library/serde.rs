//! The stored forms. The literals here are what users have on disk: they must always open.

use std::fmt::Debug;

use crate::common::url;
use serde::Serialize;
use serde::de::DeserializeOwned;
use whurl::{Host, Origin, Url};

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    binary: &[u8],
) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), binary);
    assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
}

#[test]
fn stored_forms() {
    assert_stored_as(url("x:\"a\""), r#""x:\"a\"""#, b"\x05x:\"a\"");
    assert_stored_as(url("ws://u@a:1/b").origin(), r#""ws://a:1""#, b"\x08ws://a:1");
    assert_stored_as(Host::parse("a.b").unwrap(), r#"{"Domain":"a.b"}"#, b"\x00\x03a.b");
    assert_stored_as(
        Host::parse("1.2.3.4").unwrap(),
        r#"{"Ipv4":"1.2.3.4"}"#,
        b"\x01\x01\x02\x03\x04",
    );
    assert_stored_as(
        Host::parse("[::]").unwrap(),
        r#"{"Ipv6":"::"}"#,
        &[&[2][..], &[0; 16]].concat(),
    );
    assert_stored_as(Host::parse_opaque("0").unwrap(), r#"{"Opaque":"0"}"#, b"\x03\x010");
    assert_stored_as(Host::<String>::Empty, r#""Empty""#, b"\x04");
}

#[test]
fn an_origin_that_would_not_come_back_is_refused() {
    assert!(serde_json::to_string(&Origin::new_opaque()).is_err());
    let mut origin = url("https://a.example.com").origin();
    origin.set_domain(Some(Host::parse("example.com").unwrap())).unwrap();
    assert!(serde_json::to_string(&origin).is_err());
}

#[test]
fn deserializing_validates() {
    let error = serde_json::from_str::<Url>(r#""http://u:hunter2@a:x""#).unwrap_err().to_string();
    assert!(error.contains("port-invalid") && !error.contains("hunter2"), "{error}");
    for text in [
        "null",
        "http://a/b",
        "http://u@a",
        "http://a?",
        "http://a#",
        "blob:http://a",
        "file:///",
        "x://a",
        "null:/",
    ] {
        assert!(serde_json::from_value::<Origin>(text.into()).is_err(), "{text}");
    }
    for json in [
        r#"{"Domain":"a b"}"#,
        r#"{"Domain":"1"}"#,
        r#"{"Domain":""}"#,
        r#"{"Opaque":""}"#,
        r#"{"Opaque":"[::1]"}"#,
        r#"{"Opaque":"a/"}"#,
        r#""a""#,
    ] {
        assert!(serde_json::from_str::<Host>(json).is_err(), "{json}");
    }
}

#[test]
fn a_scope_a_host_with_a_port_and_a_normalizer_are_read_from_configuration() {
    type Settings = (Vec<whurl::Scope>, whurl::HostPort, whurl::Normalizer);
    let text = r#"[["link-local","no-host"],"Proxy.example:3128",{"loose":true,"drop-www":false,"drop-keys":["utm_*"]}]"#;
    let (scopes, proxy, normalizer): Settings = serde_json::from_str(text).unwrap();
    assert_eq!(
        serde_json::to_string(&(scopes, proxy)).unwrap(),
        r#"[["link-local","no-host"],"proxy.example:3128"]"#
    );
    let url = Url::parse("https://www.example.com/a/?utm_id=1#b").unwrap();
    assert_eq!(normalizer.normalize(&url).as_str(), "https://www.example.com/a");
    for bad in [
        text.replace("no-host", "far"),
        text.replace(":3128", "/a"),
        text.replace("drop-www", "www"),
    ] {
        assert!(serde_json::from_str::<Settings>(&bad).is_err(), "{bad}");
    }
}
