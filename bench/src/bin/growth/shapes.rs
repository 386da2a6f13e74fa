//! The awkward shapes. Each makes a job from the number of times to repeat its piece.

use std::hint::black_box;

use whurl::pattern::{UrlPattern, UrlPatternSet};
use whurl::policy::Policy;
use whurl::rfc3986::UriRef;
use whurl::{Link, Normalizer, Url, UrlSearchParams};

pub type Job = Box<dyn Fn()>;
type Shape = (&'static str, fn(usize) -> Job);

/// Makes two shapes of each input: parsing, and validation. Each says whether the input parses, so
/// that none times a mere refusal by mistake.
macro_rules! shapes {
    ($($parses:literal { $($name:literal => $input:expr,)* })* others { $($other:expr,)* }) => {
        pub const SHAPES: &[Shape] = &[
            $($(
                (concat!("parse ", $name), |n| on_text($input(n), |text| assert_eq!(Url::parse(text).is_ok(), $parses, $name))),
                (concat!("validate ", $name), |n| on_text($input(n), validate)),
            )*)*
            $($other,)*
        ];
    };
}

shapes! {
    true {
        "`a/` then `../`" => |n| format!("http://h/{}{}", "a/".repeat(n), "../".repeat(n)),
        "a long segment, then `b/../`" => |n| format!("file:///{}/{}", "a".repeat(n), "b/../".repeat(n)),
        "`/.a` and `/%41`" => |n| run("http://h", "/.a/%41", n, ""),
        "`/./` with no host" => |n| run("x:", "/./", n, ""),
        "slashes" => |n| run("http:", "/\\", n, "h"),
        "`@`" => |n| run("http://", ":@", n, "h"),
        "tabs" => |n| run("http://h/", "a\t|", n, ""),
        "dots in a host" => |n| run("http://", "1.", n, "a"),
        "digits in a host" => |n| run("http://", "0", n, "1"),
        "digits in a port" => |n| run("http://h:", "0", n, "1"),
        "escapes in a host" => |n| run("http://", "%41", n, ""),
        "non-ASCII labels" => |n| international("", "пример.", n, "рф"),
        "Punycode labels" => |n| international("é.", "xn--xn--a-9ra.", n, "a"),
        "spaces in an opaque path" => |n| run("x:", " ", n, "?"),
        "a non-ASCII query" => |n| run("http://h/?", "é=%&", n, ""),
        "labels of 64 ideographs" => |n| international("", &ideographs(64), n, "a"),
        "dots after `é`" => |n| international("é", ".", n, ""),
        "labels that mapping expands" => |n| international("", "㌖.", n, "a"),
        "labels of 1,000 ideographs" => |n| international("", &ideographs(1000), n, "a"),
    }
    false {
        "brackets (refused)" => |n| run("http://", "[:]", n, ""),
        "one non-ASCII label (refused)" => |n| format!("http://{}", ideographs(n / 50)),
        "combining marks (refused)" => |n| international("a", "\u{301}\u{323}", n, ""),
        "joiners (refused)" => |n| international("", "ب\u{64E}\u{200C}", n, "ب"),
        "U+FDFA (refused)" => |n| international("", "\u{FDFA}", n, ""),
    }
    others {
        ("join `../` on a long base", |n| {
            let (base, link) = (url(&run("http://h/", "a/", n, "")), "../".repeat(n));
            Box::new(move || _ = black_box(base.join(&link)))
        }),
        ("make a long URL relative", |n| {
            let (base, target) = (url(&run("http://h/", "a/", n, "")), url(&run("http://h/", "b/", n, "")));
            Box::new(move || _ = black_box(base.make_relative(&target)))
        }),
        ("RFC 3986", |n| on_text(run("//", "a:", n, "@h/%41"), |text| _ = black_box(UriRef::parse(text)))),
        ("read and sort query pairs", |n| {
            let query = (0..n).map(|i| format!("k{}=%41&", i * 7919 % n)).collect();
            on_text(query, |text| black_box(UrlSearchParams::parse(text)).sort())
        }),
        ("remove every query pair", |n| {
            on_text(run("http://h/?", "a=b&", n, ""), |text| _ = black_box(url(text).query_pairs_mut().remove("a")))
        }),
        ("repeated search param appends", |n| repeated(n, |url| _ = url.search_params_mut().append("a", "b c"))),
        ("repeated query pair appends", |n| repeated(n, |url| _ = url.query_pairs_mut().append_pair("a", "b c"))),
        ("repeated path appends", |n| repeated(n, |url| _ = url.append_path("a"))),
        // Each path edit moves the query, so only a query of bounded length keeps this linear.
        ("path appends and a pair's value in turn", |n| {
            repeated(n, |url| {
                _ = url.append_path("a");
                url.query_pairs_mut().set("a", "b c");
            })
        }),
        ("hide secrets among `:`", |n| on_text(run("a://h/", "a:", n, "/@h"), hide_secrets)),
        ("hide secrets among `@`", |n| on_text(run("a://u:p@", "h/@", n, "h"), hide_secrets)),
        ("hide secrets among ports", |n| on_text(run("a:", "//h:1/", n, "?a=@h"), hide_secrets)),
        ("hide secrets in nested URLs", |n| on_text(run("a:/?", "a://u:p@h&", n, ""), hide_secrets)),
        ("hide secrets among keys", |n| on_text(run("a:/?", "pwd=&%3d", n, ""), hide_secrets)),
        ("hide secrets among escapes", |n| on_text(run("a:/", "u%3Ap%40/", n, ""), hide_secrets)),
        ("a readable path", |n| on_text(run("a:/", "%C3%A9%E2", n, ""), |text| _ = black_box(url(text).readable().to_string()))),
        ("a Windows path and back", |n| {
            on_text(run(r"\\server", r"\a é", n, ""), |text| _ = black_box(Url::from_windows_path(text).unwrap().to_windows_path()))
        }),
        ("pattern: a repeated group", |n| on_path("/:first{-:rest}*/edit", run("/", "a-", n, "a/x"), false)),
        ("pattern: repeated groups that match", |n| on_path("/:a+/:b+/end/:c", run("", "/a", n, "/end/c"), true)),
        ("pattern: adjacent groups", |n| on_path("/:a:b:c:d:e/x", run("/", "a", n, "/y/x"), false)),
        ("pattern: groups between hyphens", |n| on_path("/:a-:b-:c-:d.json", run("/", "a-", n, "/.json"), false)),
        ("pattern: wildcards", |n| on_path("/x*-*-*-*-*a", run("/", "a-", n, "a"), false)),
        ("pattern: wildcards that fail late", |n| on_path("/*b*-*-*-*a", run("/", "a-", n, "a"), false)),
        ("pattern: wildcards that match", |n| on_path("/*-*-*-b:last", run("/x-y-z-b", "a-", n, ""), true)),
        ("pattern: repeated wildcards", |n| on_path("{/*}*{/*}+/b/*", run("", "/a", n, ""), false)),
        ("pattern: an expression, and a repeated wildcard", |n| on_path(r"/:id(\d+)/*+/edit", run("/1", "/a", n, ""), false)),
        ("pattern: an expression, and hyphens", |n| on_path(r"/:id(\d+)/:a-:b.json", run("/1/", "-", n, "/.json"), false)),
        ("pattern: nested repeats", |n| on_path("/((?:a+)+)", run("/", "a", n, "!"), false)),
        ("pattern: repeats of nothing that match", |n| on_path(r"/((?:a*|\w{1,3}?)*)(\b-)", run("/", "ab", n, "-"), true)),
        ("pattern: optional groups", |n| on_path("/:a?/:b?/:c?/:d?/*/x/*", run("", "/a", n, ""), false)),
        ("join and edit a link", |n| {
            on_text(run("", "a/\t../b/", n, &run("?", "a=é&", n, "")), |text| {
                let link = Link::parse(text).unwrap();
                link.join(&link).unwrap().edit_query(|pairs| pairs.append_pair("b", "c").sort()).unwrap();
            })
        }),
        ("normalize loosely", |n| {
            on_text(run("a://", "www.", n, &run("a.b/?", "%5b%20&&", n, "")), |text| _ = black_box(Normalizer::loose().normalize(&url(text))))
        }),
        ("refuse by a policy", |n| {
            let (policy, text) = (Policy::new().deny(["https://a.example/*/b/c"]).unwrap(), run("a.example", "//%62", n, "//c"));
            Box::new(move || assert!(policy.parse(&text, Url::options().default_scheme("https")).is_err()))
        }),
        ("repeated setters", |n| {
            repeated(n, |url| {
                url.dom_mut().set_host("example.org:81");
                url.dom_mut().set_pathname("/a/../b");
            })
        }),
    }
}

fn run(before: &str, piece: &str, times: usize, after: &str) -> String {
    [before, &piece.repeat(times), after].concat()
}

/// A URL whose host grows with `times`, and at a million is just within the limit for such hosts.
fn international(before: &str, piece: &str, times: usize, after: &str) -> String {
    format!("http://{}", run(before, piece, times / 16 / piece.len(), after))
}

/// A label of different characters, which are Punycode's worst case, and a dot.
fn ideographs(length: usize) -> String {
    ('一'..).take(length).chain(['.']).collect()
}

pub fn url(text: &str) -> Url {
    Url::parse(text).expect("the shapes start from valid URLs")
}

fn validate(text: &str) {
    _ = black_box((
        whurl::validate(text, whurl::NO_BASE),
        whurl::is_valid_url_string(text, whurl::NO_BASE),
    ));
}

/// Matches `path` against the route, by itself and in a set.
fn on_path(route: &str, path: String, matches: bool) -> Job {
    let pattern = UrlPattern::from_pathname(route).expect("the shapes have valid routes");
    let (set, url) = (UrlPatternSet::from_iter([pattern.clone()]), url(&format!("http://h{path}")));
    Box::new(move || {
        let answers = [pattern.is_match(&url), pattern.find(&url).is_some(), set.is_match(&url)];
        assert_eq!(answers, [matches; 3], "{pattern:?}");
    })
}

fn hide_secrets(text: &str) {
    let url = url(text);
    black_box(format!("{url:?}{}", url.redacted()));
}

fn on_text(text: String, work: fn(&str)) -> Job {
    Box::new(move || work(&text))
}

fn repeated(times: usize, edit: fn(&mut Url)) -> Job {
    Box::new(move || {
        let mut edited = url("https://example.com/a?b#c");
        (0..times).for_each(|_| edit(&mut edited));
        black_box(edited);
    })
}
