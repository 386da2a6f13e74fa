//! The facade beside whurl's own API.

#[test]
fn converting_moves_the_text() {
    let own = whurl::Url::parse("postgres:///db").unwrap();
    let address = own.as_str().as_ptr();
    let facade = url::Url::from(own);
    assert_eq!((facade.host_str(), facade.as_whurl().host_str()), (None, Some("")));
    assert_eq!(whurl::Url::from(facade).as_str().as_ptr(), address);
}

#[test]
fn converting_a_reference_does_not_parse() {
    // Parsing this URL's text would drop its host.
    let mut own = whurl::Url::parse("http://localhost/").unwrap();
    own.dom_mut().set_protocol("file");
    assert_eq!(whurl::Url::from(&url::Url::from(&own)).as_str(), "file://localhost/");
}

#[cfg(all(unix, feature = "std"))]
#[test]
fn a_path_with_dots_or_like_a_drive_names_the_same_file() {
    for (path, expected) in [
        ("/a/b/../c", "file:///a/c"),
        ("/a/b/..", "file:///a/"),
        ("/C:/../a", "file:///a"),
        ("/../C|/a", "file:///C%7C/a"),
    ] {
        assert_eq!(url::Url::from_file_path(path).unwrap().as_str(), expected);
    }
}

#[test]
fn debug_and_serde_errors_are_those_of_url_without_the_secrets() {
    for text in [
        "https://u:SECRET@h/a?token=SECRET&b=1#c",
        "postgres://u:4711/SECRET@db/x",
        "admin:SECRET@db",
    ] {
        let theirs = format!("{:?}", real_url::Url::parse(text).unwrap());
        let expected = theirs.replace("SECRET", "***").replace("4711", "***");
        assert_eq!(format!("{:?}", url::Url::parse(text).unwrap()), expected);
    }
    #[cfg(feature = "serde")]
    {
        let json = r#""https://u:SECRET@h:x/?sig=SECRET""#;
        let theirs = serde_json::from_str::<real_url::Url>(json).unwrap_err().to_string();
        let ours = serde_json::from_str::<url::Url>(json).unwrap_err().to_string();
        assert_eq!(ours, theirs.replace("SECRET", "***"));
    }
}

#[test]
#[cfg(feature = "std")]
fn decoding_makes_no_step_out_of_a_folder() {
    let path = |end| url::Url::parse(&format!("file:///C:/srv/{end}")).unwrap().to_file_path();
    for end in ["..%2Fetc/passwd", "a%2f%2E%2e", "a%2F..%2Fb"] {
        assert_eq!(path(end), Err(()), "{end}");
    }
    assert_eq!(path("..%5Cetc").is_err(), cfg!(windows));
    assert!(path("a%2Fb").unwrap().ends_with("a/b") && path("..a%2F...").is_ok());
}
