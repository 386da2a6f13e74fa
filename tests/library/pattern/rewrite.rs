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
    ] {
        assert_eq!(rule(from, to).apply(&url(input)), Ok(Some(url(expected))), "{from} to {to}");
    }
    assert_eq!(rule("/a", "/b").apply(&url("/c")), Ok(None));
}

#[test]
fn a_rule_is_checked_when_it_is_made() {
    for (to, kind) in [
        ("/new/:name", ErrorKind::UnknownGroup),
        ("/new/*", ErrorKind::UnknownGroup),
        ("new/:id", ErrorKind::NotAPath),
        ("//example.com/:id", ErrorKind::NotAPath),
        ("/new/:id?a=1", ErrorKind::QuestionMarkIsModifier),
        ("/new/{id}", ErrorKind::BracesAroundName),
        ("/new/{", ErrorKind::UnclosedBrace),
    ] {
        assert_eq!(Rewrite::new("/old/:id".parse().unwrap(), to).unwrap_err().kind(), kind, "{to}");
    }
}

#[test]
fn no_group_leaves_the_host_or_the_folder_of_its_target() {
    let pieces =
        ["/", "/", "\\", ".", "..", "%2e", "%2F", "@", ":", "?", "#", "evil.example", "a", "1"];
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
