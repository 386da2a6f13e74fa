//! The redacted and readable forms.

use whurl::{Url, percent};

use crate::common::assert_logs_name_no_other_host;
use crate::support::*;

#[test]
fn redacted() {
    for (input, expected) in [
        ("https://example.com:1/a", "https://example.com:1/a"),
        ("https://secret@h/", "https://***@h/"),
        ("https://:secret@h/?#", "https://***@h/?#"),
        (
            "https://h/?a=secret&&secret&c2VjcmV0==&b=c=d#secret",
            "https://h/?a=***&&***&***&b=***#***",
        ),
        ("user:secret@example.com", "user:***"),
        ("jdbc:mysql://user:secret@h/?a=secret", "jdbc:***?a=***"),
        ("web+app:/.//a", "web+app:/.//a"),
    ] {
        assert_eq!(url(input).redacted().to_string(), expected);
        assert_eq!(format!("{:?}", url(input).redacted()), format!("{expected:?}"));
    }
}

#[test]
fn the_redacted_form_does_not_depend_on_the_secrets() {
    for_seeds(|rng| {
        let secret = text(rng) + "s";
        let builder = Url::builder("https").host("h").username(&secret).password(&secret);
        let url = builder.query_pair("key", &secret).fragment(&secret).build().unwrap();
        assert_eq!(url.redacted().to_string(), "https://***@h/?key=***#***");
    });
}

#[test]
fn readable() {
    for (input, expected) in [
        ("https://u:p@Bücher.example:1/日本?é#😀", "https://bücher.example:1/日本?é#😀"),
        ("https://h/%7e%28a%29%41", "https://h/~(a)A"),
        ("https://h/%FF%C3%A9%C3", "https://h/%FFé%C3"),
        ("https://h/%%34%31%4%31", "https://h/%%341%4%31"),
        ("https://xn--a.example/", "https://xn--a.example/"),
        ("web+app://%C3%A9/%C3%A9", "web+app://%C3%A9/é"),
        ("web+app:/.//%C3%A9", "web+app:/.//é"),
        ("blob:%68ttps://bank.example/%C3%A9", "blob:%68ttps://bank.example/é"),
        ("blob:https://h:%38/%41", "blob:https://h:%38/A"),
        ("file:///%4C|/%41", "file:///%4C|/A"),
        ("file://h/%4C:", "file://h/%4C:"),
        ("file:///%4C/%41:", "file:///L/A:"),
        ("mailto:%C3%A9@example.com", "mailto:é@example.com"),
    ] {
        assert_eq!(url(input).readable().to_string(), expected);
    }
}

#[test]
fn what_could_mislead_stays_encoded() {
    let bidi = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}";
    let invisible =
        "\u{AD}\u{34F}\u{115F}\u{200B}\u{200D}\u{2060}\u{2800}\u{3164}\u{FE0F}\u{FEFF}\u{E0041}";
    let spaces_and_controls = " \u{A0}\u{2028}\u{3000}\0\n\x1B\x7F\u{85}\u{9B}";
    for text in [bidi, invisible, spaces_and_controls, "\u{E000}\u{FFFF}🔒", "%/\\?#&=+@"] {
        let encoded = percent::encode(text, percent::COMPONENT);
        let input = format!("https://h/{encoded}?{encoded}#{encoded}");
        assert_eq!(url(&input).readable().to_string(), input);
    }
    let with_joiner = url("https://क्\u{200D}ष.example/");
    assert_eq!(with_joiner.readable().to_string(), with_joiner.as_str());
}

#[test]
fn the_readable_form_means_the_same_url() {
    for_seeds(|rng| {
        let mut original = any_url(rng);
        original.set_query(Some(&texts(rng).concat())).unwrap();
        let shown = url(&original.readable().to_string());
        assert_eq!((shown.username(), shown.password()), ("", None));
        assert_eq!((shown.host(), shown.port()), (original.host(), original.port()));
        assert_eq!(decoded_segments(&shown), decoded_segments(&original));
        assert_eq!(pairs(&shown), pairs(&original));
        assert_eq!(shown.fragment_decoded(), original.fragment_decoded());
    });
}

#[test]
fn the_readable_form_never_parses_as_another_url() {
    #[rustfmt::skip]
    const URLS: &[&str] = &[
        "blob:https://bank.example:8/a", "blob:http:\\\\[::1]/a", "blob:https:a.é", "file:///C:/a", "file:///C|", "file://h/C:/a/..b",
        "https://xn--bcher-kva.example/..a/.b", "a:/.//b", "a:b/c", "a://h/b", "a:/b?c#d",
    ];
    for_seeds(|rng| {
        let (scheme, rest) = pick(rng, URLS).split_once(':').unwrap();
        let mut input = format!("{scheme}:");
        for byte in rest.bytes().chain(text(rng).bytes()) {
            let is_escaped = !byte.is_ascii() || rng.u8(..6) == 0;
            input += &if is_escaped { format!("%{byte:02X}") } else { char::from(byte).into() };
        }
        if let Ok(original) = Url::parse(&input) {
            assert_readable_form_is_no_other_url(&original);
        }
    });
}

#[test]
fn credentials_are_hidden_as_people_really_write_them() {
    for (input, debug, redacted) in [
        ("admin:SECRET@10.0.0.1", "admin:***@10.0.0.1", "admin:***"),
        ("https://SECRET@h.example/", "https://***@h.example/", "https://***@h.example/"),
        ("https://secret:x-oauth-basic@h/", "https://***@h/", "https://***@h/"),
        ("ssh://git@h.example/a", "ssh://git@h.example/a", "ssh://***@h.example/a"),
        (
            "https://proxy.example/?https://u:SECRET@h/x?a=1",
            "https://proxy.example/?https://u:***@h/x?a=1",
            "https://proxy.example/?https://***@h/x?a=***",
        ),
        (
            "https://proxy.example/https://u:SECRET@h/x?a=1",
            "https://proxy.example/https://u:***@h/x?a=1",
            "https://proxy.example/https://***@h/x?a=***",
        ),
        (
            "https://proxy.example/https%3A%2F%2Fu%3ASECRET%40h",
            "https://proxy.example/https%3A%2F%2Fu%3A***%40h",
            "https://proxy.example/https%3A%2F%2F***%40h",
        ),
        (
            "postgres://u:123/SECRET@db.example/db",
            "postgres://u:***/***@db.example/db",
            "postgres://***/***@db.example/db",
        ),
        ("postgres://app:/SECRET@db/a", "postgres://app/***@db/a", "postgres://app/***@db/a"),
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({debug:?})"));
        assert_eq!(url(input).redacted().to_string(), redacted);
    }
}

#[test]
fn an_at_sign_is_not_always_a_secret() {
    for input in [
        "https://social.example/@name/1",
        "https://cdn.example/pkg@1.0.0/logo@2x.png",
        "http://localhost:3000/node_modules/@scope/a",
        "http://[::1]:3000/users/name@example.com",
        "https://api.example:8443/@me",
        "http://registry/npm/@types/node",
        "https://api.example:8443/users/name%40example.com",
        "http://minio/assets/logo@1.5x.png",
        "http://web/users/bob@example.com",
        "git+https://code.example/a/b@main",
        "file:///C:/a@b",
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({input:?})"));
        assert_eq!(url(input).redacted().to_string(), input);
    }
}

#[test]
fn what_may_be_a_password_is_hidden_around_the_host() {
    for (input, expected) in [
        ("http://api:8080/users/bob@example.com", "http://api:8080/***@example.com"),
        ("postgres://u:123/SECRET@10.0.0.1/x", "postgres://u:***/***@10.0.0.1/x"),
        ("postgres://u:123/SECRET@v2/x", "postgres://u:***/***@v2/x"),
        ("https://u:123/SECRET@3@db.example/x", "https://u:123/***@db.example/x"),
        ("postgres://u:123/SECRET@1a.example/x", "postgres://u:***/***@1a.example/x"),
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({expected:?})"));
        assert_eq!(url(input).redacted().to_string(), expected.replace("u:***", "***"));
    }
    assert_eq!(
        format!("{:?}", url("a://u:pw@h/x@b.example")),
        r#"Url("a://u:***@***/***@b.example")"#
    );
}

#[test]
fn text_as_it_was_typed_keeps_its_host_too() {
    for (text, expected) in [
        ("https:good.example:80/a@other.example/", "https:good.example:80/***@other.example/"),
        (r"HTTP:\\good.example:80\a@other.example/", r"HTTP:\\good.example:80\***@other.example/"),
        ("ws:/u:SECRET@h/a@other.example/", "ws:/u:***@h/***@other.example/"),
        ("http://2001:db8::1", "http://2001:db8::1"),
        ("https://example.com:${PORT}", "https://example.com:${PORT}"),
        ("http://myhost:80a", "http://myhost:80a"),
        ("postgres://j.doe:SECRET:23/a@db/x", "postgres://j.doe:***@db/x"),
        ("a://h?pass\tword=SECRET", "a://h?pass\tword=***"),
    ] {
        let mut text = String::from(text);
        whurl::find_secrets(&text).rev().for_each(|range| text.replace_range(range, "***"));
        assert_eq!(text, expected);
    }
}

#[test]
fn no_log_names_another_host() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "a", "minio", "cdn.example", "10.0.0.1", "[::1]", "1.2", ":", ":", ":8443", ":12", "/", "/", "//", "://", "@", "@", "@", "?", "#", "=",
        "&", ";", "\\", " ", "%40", "%3A", "password=", "TOKEN",
    ];
    let mut with_a_mask = 0;
    for seed in 0..40_000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let rest: String = (0..rng.usize(..12)).map(|_| pick(rng, PIECES)).collect();
        let Ok(url) = Url::parse(&[pick(rng, &["https://", "postgres://"]), &rest].concat()) else {
            continue;
        };
        assert_logs_name_no_other_host(&url);
        with_a_mask += usize::from(format!("{url:?}").contains("***"));
    }
    assert!(with_a_mask > 3000, "{with_a_mask}");
}

#[test]
fn debug_hides_the_values_of_keys_that_mean_a_secret() {
    for (input, expected) in [
        ("postgres://db/x?password=hunter2", "postgres://db/x?password=***"),
        ("a://h?u=me&sslPassword=a;b#c&page=2", "a://h?u=me&sslPassword=***&page=2"),
        (
            "a://h?pass%77ord=a&API-Key=b&user[pwd=c",
            "a://h?pass%77ord=***&API-Key=***&user[pwd=***",
        ),
        (
            "a://h?u[password]=a&u%5Bpwd%5D=b&pwd%253Dc",
            "a://h?u[password]=***&u%5Bpwd%5D=***&pwd%253D***",
        ),
        ("https://h/#access_token=a&state=b", "https://h/#access_token=***&state=b"),
        ("jdbc:sqlserver://h;password=a&b;user=me", "jdbc:sqlserver://h;password=***"),
        ("https://h/?to=db%3Fclient_secret%3Da&b=c", "https://h/?to=db%3Fclient_secret%3D***&b=c"),
        ("https://h/a;jsessionid=SECRET?page=2", "https://h/a;jsessionid=***?page=2"),
        (
            "https://key=1/password?monkey=1&bypass=2&design=3&pwd=",
            "https://key=1/password?monkey=1&bypass=2&design=3&pwd=",
        ),
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({expected:?})"));
    }
}

#[test]
fn a_secret_key_is_hidden_wherever_its_url_or_its_pair_is_shown() {
    let keys = "token api_token auth_token access_key apiKey key sig X-Amz-Signature X-Amz-Credential jwt pass password2 PHPSESSID session_id token[]";
    for key in keys.split(' ') {
        let text = format!("example.com/a?page=2&{key}=SECRET");
        let mut url = url(&format!("https://{text}"));
        let params = whurl::UrlSearchParams::parse(url.query().unwrap());
        let mut shown = vec![
            format!("{url:?} {params:?} {:?} {:?}", params.iter(), params.clone().into_iter()),
            format!("{:?}", url.query_pairs()),
            format!("{:?} {:?}", whurl::diagnose(&text, whurl::NO_BASE), whurl::Link::parse(&text)),
            format!("{:?}", url.search_params_mut()),
        ];
        #[cfg(feature = "pattern")]
        shown.push(format!("{:?}", whurl::pattern::UrlParts::from_request_target(&text[11..])));
        for shown in shown {
            assert!(!shown.contains("SECRET") && shown.contains("page"), "{shown}");
        }
    }
    assert_eq!(
        url("https://h/a;jsessionid=SECRET").redacted().to_string(),
        "https://h/a;jsessionid=***"
    );
}

#[test]
fn a_generated_password_never_shows() {
    const PIECES: &[&str] =
        &["Zq", "Zq", "47", "/", "/", "?", "#", "@", ":", "=", "&", ".", "%", " ", "+", "é", "://"];
    let mut parsed = 0;
    for_seeds(|rng| {
        let password = String::from_iter((0..rng.usize(..5)).map(|_| pick(rng, PIECES))) + "Zq";
        let start = pick(
            rng,
            &[
                "postgres://",
                "redis://",
                "jdbc:mysql://",
                "https://",
                "https://p.example/?to=db://",
                "",
            ],
        );
        let (name, host) =
            (pick(rng, &["app", "u", "j.doe"]), pick(rng, &["db", "db.example:1/a?b=c", "[::1]"]));
        let text = format!("{start}{name}:{password}@{host}");
        // With no scheme before them, these are a drive, a sentence and a URL.
        if start.is_empty()
            && (text.starts_with("u:/") || password.starts_with(' ') || text.contains("://"))
        {
            return;
        }
        // Nothing tells `https://j.doe:47?a=b@db` from a site with a port and an address in its query, and the reference says so.
        let url = Url::parse(&text).ok();
        if url.as_ref().is_some_and(|url| {
            url.host_str() == Some("j.doe")
                && url.scheme() == "https"
                && url.port().is_some()
                && text.split_once('?').is_some_and(|(_, query)| query.contains('='))
        }) {
            return;
        }
        let mut shown = text.clone();
        whurl::find_secrets(&text).rev().for_each(|range| shown.replace_range(range, "***"));
        // The host of an `https:` URL is always shown, also where a raw `@` has made it of a password.
        let host = url.as_ref().filter(|url| url.scheme() == "https").and_then(Url::host_str);
        if host.is_some_and(|host| host.contains("zq")) {
            return;
        }
        assert!(!shown.contains("Zq"), "{text} gives {shown}");
        // The parser drops the colon of an empty port or password, and nothing then tells `https://app:/word@db` from a host and a path.
        if let Some(url) = url.filter(|_| {
            !password.starts_with(['/', '?', '#', '@']) || text.starts_with("redis://app:/")
        }) {
            let shown = format!("{url:?} {}", url.redacted());
            assert!(!shown.contains("Zq"), "{text} gives {shown}");
            parsed += 1;
        }
    });
    assert!(parsed > 1500, "{parsed}");
}

#[test]
fn a_url_with_no_secret_prints_whole() {
    const PIECES: &[&str] = &[
        "a",
        "bob",
        "1.2",
        "/",
        "/",
        "@",
        "@",
        ":",
        "?",
        "#",
        "=",
        "&",
        ";",
        " ",
        "%40",
        "%3A",
        "example.com",
    ];
    for_seeds(|rng| {
        let start = pick(
            rng,
            &[
                "https://web/",
                "http://a.example/",
                "ws://[::1]/",
                "ftp://h?",
                "file:///",
                "mailto:",
                "npm:",
                "jsr:@std/",
                "data:",
                "urn:",
            ],
        );
        let rest = String::from_iter((0..rng.usize(..9)).map(|_| pick(rng, PIECES)));
        let Ok(url) = Url::parse(&[start, &rest].concat()) else { return };
        // Two slashes after a colon start an authority, which may have credentials. So may a value such as `a=u:word@h`.
        let text = url.as_str()[start.len() - 1..].replace("%3A", ":");
        let after = ["?#", "=", ":", "@"]
            .iter()
            .try_fold(&*text, |text, it| Some(text.split_once(|c| it.contains(c))?.1));
        if !text.contains("://") && (after.is_none() || !url.is_special()) {
            assert_eq!(format!("{url:?}"), format!("Url({:?})", url.as_str()));
        }
    });
    assert_eq!(format!("{:?}", url("npm:react@18.2.0")), r#"Url("npm:react@18.2.0")"#);
    assert_eq!(
        format!("{:?}", url("jsr:@std/path@1.0.0/mod.ts")),
        r#"Url("jsr:@std/path@1.0.0/mod.ts")"#
    );
}

#[test]
fn no_way_of_writing_credentials_shows_them() {
    #[rustfmt::skip]
    const USERINFO: &[&str] = &[
        "SECRET", "SECRET:", "SECRET:x", "SECRET@SECRET", "ghp_SECRET:x-oauth-basic", "user:SECRET", ":SECRET", "me%40home:SECRET",
        "user:SECRET:SECRET", "user:SECRET@SECRET", "user:SECRET/SECRET", "user:12/SECRET", "user:12/SECRET/", "user:/SECRET",
        "user:443/SECRET==", "user:12?SECRET", "user:12#SECRET", "user:SECRET@SECRET/SECRET", "user:SECRET SECRET", "j.doe:12/SECRET",
        "me@mail.example:SECRET", "me@mail.example:ab/SECRET", "me@mail.example:12/SECRET", "me@mail.example:SECRET#SECRET", "user:SECRET@SE.CRET:SECRET/SECRET",
    ];
    const HOSTS: &[&str] = &["db.example", "db:5432/a", "10.0.0.1/a?b=c", "[::1]/a#b"];
    const OUTER: &[&str] = &[
        "",
        "",
        "blob:",
        "https://p.example/",
        "https://p.example:81/a/",
        "https://a:b@p/?",
        "a:/#",
    ];
    let mut parsed = 0;
    for_seeds(|rng| {
        let scheme = pick(rng, &["https://", "postgres://", "jdbc:mysql://"]);
        let userinfo = pick(rng, USERINFO);
        // The parser makes a host of this password's middle, and the host of an `https:` URL is always shown.
        let scheme = if userinfo.ends_with("@SECRET/SECRET") { "postgres://" } else { scheme };
        let inner = format!("{scheme}{userinfo}@{}", pick(rng, HOSTS));
        let input = match pick(rng, OUTER) {
            outer if outer.is_empty() || rng.bool() => format!("{outer}{inner}"),
            outer => format!("{outer}{}", percent::encode(&inner, percent::COMPONENT)),
        };
        let mut message = format!("cannot reach {input} today");
        whurl::find_secrets(&message).rev().for_each(|range| message.replace_range(range, "***"));
        let mut outputs = vec![message, format!("{:?}", whurl::rfc3986::UriRef::parse(&input))];
        // The parser drops an empty or default port, and nothing then tells `https://user:/word@db` from a host and a path.
        if let Some(url) = Url::parse(&input).ok().filter(|_| {
            !["https://user:/", "https://user:443/"].iter().any(|it| input.starts_with(it))
        }) {
            outputs.extend([format!("{url:?} {:?}", url.dom()), url.redacted().to_string()]);
            parsed += 1;
        }
        for output in outputs {
            assert!(!output.to_uppercase().contains("SECRET"), "{input} gives {output}");
        }
    });
    assert!(parsed > 3000, "{parsed}");
}

#[test]
fn secrets_are_found_in_order_in_any_text() {
    for_seeds(|rng| {
        let text = texts(rng).join(pick(rng, &["@", ":", "://", "%40"]));
        let mut shown_from = None;
        for range in whurl::find_secrets(&text) {
            assert!(shown_from < Some(range.start) && !text[range.clone()].is_empty(), "{text}");
            shown_from = Some(range.end);
        }
    });
}

#[test]
fn debug_hides_a_password_in_an_opaque_path_too() {
    for (input, expected) in [
        ("https://u:secret@h/@a", "https://u:***@h/@a"),
        ("blob:https://u:secret@h/", "blob:https://u:***@h/"),
        ("jdbc:mysql://u@v:sec/r@et@h:1/", "jdbc:mysql://u@v:***@h:1/"),
        ("jdbc:mysql://u:sec#ret@h/", "jdbc:mysql://u:***@h/"),
        ("sip:u:secret@h", "sip:u:***@h"),
        ("blob:https://u@h:1/", "blob:https://u@h:1/"),
        ("mailto:a@h?subject=Re:b@h", "mailto:a@h?subject=Re:b@h"),
        ("ws://h/?b:c@d", "ws://h/?b:c@d"),
        ("a:", "a:"),
    ] {
        assert_eq!(format!("{:?}", url(input)), format!("Url({expected:?})"));
        let strict = whurl::rfc3986::UriRef::parse(input).unwrap();
        assert_eq!(format!("{strict:?}"), format!("UriRef({expected:?})"));
    }
}

#[test]
fn a_password_is_hidden_after_a_slip_and_in_a_value() {
    for text in [
        "https//user:hunter2@h.example/x",
        "postgres:///user:hunter2@h/x",
        "https://h/?proxy=admin:hunter2@db",
        "https://h/?proxy=admin%3Ahunter2%40db",
        "https://h/?next=//u:hunter2@h2/",
        "hunter2_16C7e42F292c6912E7@github.com:a/b.git",
    ] {
        let at = text.find("hunter2").unwrap();
        assert!(whurl::find_secrets(text).any(|it| it.start <= at && at + 7 <= it.end), "{text}");
    }
    for text in [
        "https://api.example:8443/users?email=bob@example.com",
        "https://h/?to=mailto:a@b&p=npm:a@1",
        "https://h/a:b@c",
    ] {
        assert_eq!(whurl::find_secrets(text).count(), 0, "{text}");
    }
}
