//! Patterns that mean something else, and the places and causes of errors.

use whurl::Severity;
use whurl::pattern::UrlPattern;

use super::url;

#[test]
fn a_pattern_that_misleads_has_a_warning_and_strict_refuses_it() {
    for (text, name, from, hint) in [
        ("https://192.168.1.*", "partial-address", "192.168.1.*", "regular expression"),
        ("https://10.0.0.0/8", "range-read-as-path", "/8", "regular expression"),
        (r"https://[fc00\:\:]/7", "range-read-as-path", "/7", "regular expression"),
        ("localhost:8080/*", "host-read-as-protocol", "localhost:8080/*", "`http://`"),
        ("example.com:8080", "host-read-as-protocol", "example.com:8080", "`http://`"),
        ("https://*example.com", "wildcard-joins-label", "*example.com", "`*.`"),
        ("https://example.com*", "wildcard-joins-label", "*", "`/*`"),
        ("/users/{id}", "braces-around-name", "{id}", "`:id`"),
        ("/u/:id?tab=:t", "question-mark-is-modifier", "?tab=:t", r"`\?`"),
    ] {
        let [warning] = &UrlPattern::options().diagnose(text)[..] else { panic!("{text}") };
        assert_eq!(
            (warning.severity(), warning.name(), &text[warning.range().unwrap().start..]),
            (Severity::Warning, name, from)
        );
        assert!(warning.hint().unwrap().contains(hint), "{warning}");
        assert!(UrlPattern::options().parse_rule(text).is_ok());
        assert_eq!(
            UrlPattern::options().strict(true).parse_rule(text).unwrap_err().kind().name(),
            name
        );
    }
}

#[test]
fn ordinary_patterns_have_no_warning() {
    for text in [
        "https://{*.}?example.com/:id?",
        "http{s}?://api-*.example.com:*/*",
        "https://*-api.example.com",
        "https://10.0.0.1/users",
        "https://example.com/8",
        r"/u/:id\?tab=:t",
        "/a{b}?/{:c}",
        r"tel\:123",
        r"mailto\:*",
        "com.example.app:/callback",
    ] {
        assert_eq!(UrlPattern::options().diagnose(text), [], "{text}");
    }
}

#[test]
fn an_error_marks_its_character_and_names_its_cause() {
    let base = url("/");
    for (text, from, words) in [
        ("/users/:", ":", r"`{\:}`"),
        ("/at/12:30", ":30", r"`{\:}`"),
        (r"/v1/jobs\:cancel", ":cancel", r"`{\:}`"),
        ("https://exa mple.com/:id", " mple.com/:id", "a host cannot have a space"),
        ("https://h:99999/:id", "99999/:id", "65535"),
        ("/:p([^/]+)", "/]+)", r"`\/`"),
        ("/([a-z0-9-]+)", "-]+)", r"`\-`"),
        (r"/([\w-.])", "-.])", r"`\-`"),
        (r"/(?<id>\d+)", r"?<id>\d+)", r"`:id(\d+)`"),
        ("/(?:a)", "?:a)", "cannot start with `?`"),
    ] {
        let error = UrlPattern::options().base_url(Some(&base)).parse(text).unwrap_err();
        assert_eq!(&text[error.place().unwrap()..], from, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
