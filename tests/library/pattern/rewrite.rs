//! Rewriting a match into another pattern.

use fastrand::Rng;
use whurl::pattern::{ErrorKind, Rewrite, UrlParts};

use super::{several, url};

fn rule(from: &str, to: &str) -> Rewrite {
    Rewrite::new(from.parse().unwrap(), to).unwrap_or_else(|error| panic!("{to}: {error}"))
}

#[test]
fn groups_carry_over_and_the_rest_comes_from_the_input() {
    for (from, to, input, expected) in [
        ("/old/*", "/new/*", "/old/a//b%20c%ff/?q=%7e#f", "/new/a//b%20c%ff/?q=%7e#f"),
        ("/old/*", "/new/*", "/old/?#", "/new/?#"),
        ("/:a/:b", "/:b", "/x/y?q", "/y?q"),
        ("/old/:rest*", "/new/:rest*", "/old", "/new"),
        ("/old/:rest*", "/:rest", "/old", "/"),
        ("/a", "/b?", "/a?q#f", "/b#f"),
        ("/a", "#top", "/a?q#f", "/a?q#top"),
        ("/u/:id", r"/user?id=:id", "/u/1&admin=1+%20?old", "/user?id=1%26admin%3D1%2B%20"),
        (r"/find?q=:q", "/find/:q\\?", r"/find?q=a/b?\c", "/find/a%2Fb%3F%5Cc"),
        (
            "/docs/*",
            "https://docs.example/*",
            "http://u:p@h:81/docs/a?q",
            "https://docs.example/a?q",
        ),
        (
            "http://:site.old.example",
            "https://:site.new.example",
            "http://a.old.example/b",
            "https://a.new.example/b",
        ),
        ("/:site/*", "https://:site.example/*", "/Shop/a", "https://shop.example/a"),
        ("/old/*", r"/wiki/Rust_\(language\)", "/old/x", "/wiki/Rust_(language)"),
        ("/old/*", r"/wiki/Help\:Contents", "/old/x", "/wiki/Help:Contents"),
        ("/old/*", "/c++/12:30/(/$a/*?q=a+b?", "/old/x", "/c++/12:30/(/$a/x?q=a+b?"),
        ("/old/*", "/a\tb c", "/old/x", "/a%09b%20c"),
        (r"/old/:id(\d+)/(a|b)", r"/new/(a|b)/:id(\d+)", "/old/1/b", "/new/b/1"),
        ("/foo/:rest(.*)", "/bar?url=:rest", "/foo/a/b", "/bar?url=a/b"),
        ("/foo/*", "/bar?a=1&*", "/foo/a?b=2&c", "/bar?a=1&b=2&c"),
        (r"/foo\?:all", "/bar?was=:all", "/foo?b=2&c=+", "/bar?was=b%3D2%26c%3D%20"),
        ("/u/:id", "/app#/user?id=:id", "/u/a&admin=1", "/app#/user?id=a%26admin%3D1"),
        ("/(en|de)/docs/*", "/*/manual/*", "/en/docs/intro", "/en/manual/intro"),
        ("/gh", "https://code.example/", "/gh?q", "https://code.example/?q"),
        ("/gh", "https://code.example/*", "/gh", "https://code.example/gh"),
        ("/*", "https://code.example", "/a/b", "https://code.example/a/b"),
        ("http://old.example", "/new/*", "http://old.example/a", "http://old.example/new/a"),
        ("/old/*", "/new/*?", "/old/a?x", "/new/a"),
        ("/old/:id", "/new/:id?a=1", "/old/7?x", "/new/7?a=1"),
        ("/old/:id?", "/new/:id?", "/old?x", "/new?x"),
        ("/old/:id?", "/new/:id??", "/old/7?x", "/new/7"),
        ("/store?id=:id", "/blog/:id", "/store?id=1&utm=2", "/blog/1?id=1&utm=2"),
        ("/store?id=:id", "/item?n=:id-x", "/store?id=1&utm=2", "/item?n=1-x"),
        ("/store?id=:id", "/item?n=:id", "/store?id=1&utm=2", "/item?n=1&utm=2"),
        (r"/s\?q=:q", "/find/:q?", "/s?q=a+b%2B%", "/find/a%20b%2B%25"),
        ("/old/*", "/new/*", "sqlite:///old/a.db", "sqlite:///new/a.db"),
        ("/old/*", "/new/*", "app:/old/a.db", "app:/new/a.db"),
        ("/old/*", "sqlite:///new/*", "/old/a.db", "sqlite:///new/a.db"),
        ("/old/*", "s3://Bucket/*", "/old/a", "s3://Bucket/a"),
        ("/:n", "https://192.168.1.:n:8443/8", "/7", "https://192.168.1.7:8443/8"),
        ("/:n", "https://:n.Bücher.example/", "/a", "https://a.xn--bcher-kva.example/"),
        ("/:user", r"mailto\::user@example.com", "/ada", "mailto:ada@example.com"),
    ] {
        assert_eq!(rule(from, to).apply(&url(input)), Ok(Some(url(expected))), "{from} to {to}");
    }
    assert_eq!(rule("/a", "/b").apply(&url("/c")), Ok(None));
}

/// The last two columns are a piece of the hint, and the target after following it.
#[test]
fn a_target_that_could_be_read_in_two_ways_does_not_load() {
    use ErrorKind::*;
    for (from, to, kind, hint, mended) in [
        ("/old/*", "/wiki/Rust_(language)", AmbiguousTarget, r"`\(`", r"/wiki/Rust_\(language\)"),
        ("/old/:id", "/new/:id(draft)", AmbiguousTarget, r"`\(`", r"/new/:id\(draft\)"),
        ("/foo/*", "/bar?url=*", AmbiguousTarget, "`:rest(.*)`", ""),
        ("/foo/*", "/index.php?/*", AmbiguousTarget, "`:rest(.*)`", ""),
        ("/(en|de)/docs/*", "/manual/*", AmbiguousTarget, "`:rest(.*)`", ""),
        ("/all", "/search?q=*", AmbiguousTarget, r"`\*`", r"/search?q=\*"),
        ("/u/:id", "/search?q=:id*", AmbiguousTarget, r"`\*`", r"/search?q=:id\*"),
        (r"/old/:p?\?:q", "/new/:p?:q", QuestionMarkIsModifier, "`??`", "/new/:p??:q"),
        ("/old/:p?", "/new/:p?[a]=1", QuestionMarkIsModifier, "`??`", "/new/:p??[a]=1"),
        ("/foo/*", "/app#/*", AmbiguousTarget, "`:rest(.*)`", ""),
        (
            "/gh",
            "https://code.example",
            AmbiguousTarget,
            "`/` for its first page, or `/*`",
            "https://code.example/*",
        ),
        (
            "/gh/:repo",
            "https://code.example?a",
            AmbiguousTarget,
            "`/gh/:repo`",
            "https://code.example/gh/:repo",
        ),
        ("/news/*", "/blog/:splat", UnknownGroup, "write `*`", "/blog/*"),
        ("/news/*", "/blog/$1", AmbiguousTarget, "`*`", "/blog/*"),
        ("/news/*", r"/blog/\1", AmbiguousTarget, "`*`", "/blog/*"),
        ("/news/*", "/wiki/Help:Contents", UnknownGroup, r"`\:`", r"/wiki/Help\:Contents"),
        ("/old/:id", "/new/*", UnknownGroup, "`:name`", "/new/:id"),
        ("/old/:id", "https://new.example/*", UnknownGroup, "`:name`", "https://new.example/:id"),
        ("/old/:id", "/new/{id}", BracesAroundName, "`:id`", "/new/:id"),
        ("/old/:id", "/new{/a}?", AmbiguousTarget, "remove the braces", "/new/a"),
        ("/old/:id", r#"/new?f={"a":1}"#, AmbiguousTarget, r"`\{`", r#"/new?f=\{"a":1\}"#),
        ("/:a/:b", "/new?q=:a+:b", AmbiguousTarget, r"`\+`", r"/new?q=:a\+:b"),
        ("/:a/*", "/new/:a*", AmbiguousTarget, "`{*}`", "/new/:a{*}"),
        ("/old/:id?", "/new/:id?a=1", QuestionMarkIsModifier, "`??`", "/new/:id??a=1"),
        ("/old/:id", "mailto:ada", NotAPath, r"`\:`", r"mailto\:ada"),
        (
            "/old/:id",
            "localhost:8080/a",
            HostReadAsProtocol,
            "`http://`",
            "http://localhost:8080/a",
        ),
    ] {
        let error = Rewrite::new(from.parse().unwrap(), to).unwrap_err();
        assert_eq!(error.kind(), kind, "{to}");
        assert!(error.diagnosis().hint().is_some_and(|it| it.contains(hint)), "{to}: {error}");
        if !mended.is_empty() {
            rule(from, mended);
        }
    }
}

#[test]
fn a_target_that_can_give_no_url_does_not_load() {
    for (to, kind) in [
        ("", ErrorKind::NotAPath),
        ("new/:id", ErrorKind::NotAPath),
        ("//example.com/:id", ErrorKind::NotAPath),
        ("/new/{", ErrorKind::UnclosedBrace),
        ("/new/../:id", ErrorKind::DotSegment),
        ("https://a b/", ErrorKind::UnfitValue),
        ("https://h:80x/", ErrorKind::UnfitValue),
        ("https:///a", ErrorKind::UnfitValue),
    ] {
        assert_eq!(Rewrite::new("/old/:id".parse().unwrap(), to).unwrap_err().kind(), kind, "{to}");
    }
}

#[test]
fn a_location_has_the_escapes_of_the_request_and_no_host_but_the_targets() {
    for (from, to, target, expected) in [
        ("/old/*", "/new/*", "http://evil.example/old/a", "/new/a"),
        ("/old/*", "/new/*", "/%6Fld/a%2bb%3B%zz%7e?sig=%7e%2f", "/new/a%2bb%3B%zz%7e?sig=%7e%2f"),
        ("/old/:a-:b", "/:b/:a", "/old/%%41-%40%", "/%40%/%%41"),
        ("/old/*", "/new/*", "/old/a?", "/new/a?"),
        ("/old/*", "/*", "/old//other.example", "/.//other.example"),
        ("/*", "https://new.example", "/a%40b?%61", "https://new.example/a%40b?%61"),
    ] {
        let (rule, request) =
            (rule(from, to), UrlParts::from_request("http", "evil.example", target).unwrap());
        assert_eq!(rule.location(&rule.source().find(&request).unwrap()).unwrap(), expected);
    }
}

/// Each piece of a target is text, which must reach the result, or a placeholder. The values come from a path, a
/// query and a fragment, and must decode to the same text wherever they are put.
#[test]
fn every_character_of_a_target_reaches_the_result_and_every_value_keeps_its_meaning() {
    const TEXTS: [&str; 24] = [
        "-", "1", " ", "\t", "é", "(", ")", "(x)", "{", "}", "{x}", ":", "+", "*", "$", "@", ".",
        "=", ";", "'", "?", "\\", "[", "|",
    ];
    const VALUES: [&str; 12] = ["a", "+", " ", "%", "41", "/", "?", "&", "=", "#", "é", "\\"];
    let source: whurl::pattern::UrlPattern = r"*://*:*/old/:p\?q=:q#:f".parse().unwrap();
    let (rng, mut loaded, mut refused) = (&mut Rng::with_seed(1), 0, 0);
    for _ in 0..20_000 {
        let values = [(); 3].map(|()| format!("v{}", several(rng, 3, &VALUES)));
        let mut input = url("https://u:pw@h.example:8443/old");
        input.path_segments_mut().unwrap().push(&values[0]).unwrap();
        input.query_pairs_mut().append_pair("q", &values[1]).append_pair("utm", "2");
        input.set_fragment(Some(&values[2].replace('%', "%25"))).unwrap();

        // What is written for the credentials, the path, the query and the fragment, and what that means.
        let (mut target, mut meanings) = (String::new(), [const { None }; 4]);
        let starts = [("https://x", "x"), ("/x", "/x"), (r"\?k=", ""), ("#x", "x")];
        for (index, (start, meaning)) in starts.into_iter().enumerate() {
            if rng.bool() && (index != 1 || meanings[0].is_none())
                || target.is_empty() && index == 2
            {
                continue;
            }
            let meaning = meanings[index].insert(String::from(meaning));
            target += start;
            for _ in 0..rng.usize(..4) {
                let (which, text) = (rng.usize(..6), super::pick(rng, &TEXTS));
                if let Some(value) = values.get(which) {
                    target += ["{:p}", "{:q}", "{:f}"][which];
                    *meaning += value;
                    continue;
                }
                // These are syntax that is used as it is meant, and so no text.
                if text == "?" && index < 2 || matches!(text, "@" | ":") && index == 0 {
                    continue;
                }
                let is_escaped = matches!(text, "\\" | "*" | "{" | "}" | "(" | ")") || rng.bool();
                let escape = |c: char| {
                    if is_escaped && c.is_ascii_punctuation() { format!("\\{c}") } else { c.into() }
                };
                target.extend(text.chars().map(escape).chain(["-".into()]));
                *meaning += &[if index == 2 && text == "+" { " " } else { text }, "-"].concat();
            }
            target += if index == 0 { "@new.example" } else { "" };
        }
        let Ok(rule) = Rewrite::new(source.clone(), &target) else {
            refused += 1;
            continue;
        };
        let result =
            rule.apply(&input).unwrap_or_else(|error| panic!("{target}: {error}")).unwrap();
        let decode = |text: &str| whurl::percent::decode_utf8_lossy(text).into_owned();
        let read = |url: &whurl::Url| {
            let value = url.query_pairs().next().unwrap().1.into_owned();
            [decode(url.username()), decode(url.path()), value, decode(url.fragment().unwrap())]
        };
        let expected: [String; 4] =
            std::array::from_fn(|at| meanings[at].clone().unwrap_or(read(&input)[at].clone()));
        assert_eq!(read(&result), expected, "{target} on {input}");
        assert!(meanings[2].is_some() || result.query() == input.query());
        assert_eq!(result.port(), input.port().filter(|_| meanings[0].is_none()));
        loaded += 1;
    }
    assert!(loaded > 8000 && refused > 2000, "{loaded} {refused}");
}

#[test]
fn no_group_leaves_the_host_or_the_folder_of_its_target() {
    let pieces =
        ["/", "/", "\\", ".", "..", "%2e", "%2F", "@", ":", "?", "%23", "evil.example", "a", "1"];
    let rules = [
        ("/*", "h.example", "/"),
        ("/new/*", "h.example", "/new/"),
        ("https://:a.shop.example/x", ".shop.example", "/x"),
        ("https://h.example:8{:a}/x", "h.example", "/x"),
    ]
    .map(|(to, host, folder)| {
        (rule(if to.contains('*') { "/x*" } else { "/x:a(.*)" }, to), host, folder)
    });
    let (rng, mut rewritten) = (&mut Rng::with_seed(1), 0);
    for _ in 0..3000 {
        let target = format!("/x{}", several(rng, 4, &pieces));
        let request = UrlParts::from_request_target(&target).unwrap();
        for (rule, host, folder) in &rules {
            let by_location = rule
                .source()
                .find(&request)
                .and_then(|found| rule.location(&found).ok())
                .map(|link| url(&link));
            for result in rule.apply(&url(&target)).unwrap_or(None).into_iter().chain(by_location) {
                assert!(
                    result.host_str().unwrap().ends_with(host) && result.path().starts_with(folder),
                    "{target}: {result}"
                );
                rewritten += 1;
            }
        }
    }
    assert!(rewritten > 10_000, "{rewritten}");
}
