use whurl::{Normalizer, Url, percent};

use crate::support::*;

fn every_step() -> Normalizer {
    let normalizer = Normalizer::new().drop_keys(["a*", "*Z"]).sort_query(true);
    normalizer.drop_empty_query(true).drop_fragment(true).drop_final_dot(true)
}

#[test]
fn by_default_only_escapes_change() {
    for (before, after) in [
        (
            "http://%7e:%3a@h./%41%2f%c3%a9?b=%2d+%2b&a#%5F",
            "http://~:%3A@h./A%2F%C3%A9?b=-+%2B&a#_",
        ),
        ("http://h/?#", "http://h/?#"),
        ("redis://%4cocal%2fHost/", "redis://Local%2FHost/"),
        ("mailto:%61@h", "mailto:a@h"),
        ("http://h/%2e%2e%2e/a%2Eb", "http://h/.../a.b"),
        ("http://h/%25%34%31%ff%zz%", "http://h/%2541%FF%zz%"),
        ("http://h/%%34%31/%4%31/%%5a/%%32e", "http://h/%%341/%4%31/%Z/%%32e"),
        ("a:b/%2e%2e/%2e/%2ec", "a:b/%2E%2E/%2E/.c"),
        ("file:///%43|/%43|", "file:///%43|/C|"),
        ("file:///c%3a/", "file:///c%3A/"),
        ("blob:%68ttps://h/%7e", "blob:%68ttps://h/%7E"),
        ("data:;%62ase64,%61", "data:;%62ase64,a"),
        ("https://h/#:~:text=well%2dknown", "https://h/#:~:text=well%2Dknown"),
        ("https://h/#%2D:~:text=%61%2D,b&text=%2D", "https://h/#-:~:text=a%2D,b&text=%2D"),
        ("https://h/#a:%7E:text=b%2D", "https://h/#a:%7E:text=b-"),
        ("https://h/#:%7e:~:%74ext=a&t%65xt=b", "https://h/#:%7E:~:%74ext=a&t%65xt=b"),
        ("https://h/?:%7E:#%7E:%7E", "https://h/?:~:#~:~"),
    ] {
        assert_eq!(url(before).normalized().as_str(), after);
        assert_eq!(Normalizer::new().normalize(&url(before)).as_str(), after);
    }
}

#[test]
fn each_further_step_is_asked_for_by_itself() {
    let new = Normalizer::new;
    for (normalizer, before, after) in [
        (new().sort_query(true), "a:?flag&b=%FF&&%61=2&a=1#f", "a:?a=2&a=1&b=%FF&flag&#f"),
        (new().sort_query(true), "a:?%FF&%FE&a!&a+", "a:?a+&a!&%FE&%FF"),
        (new().drop_fragment(true), "a:?#f", "a:?"),
        (new().drop_empty_query(true), "a:?#", "a:#"),
        (new().drop_keys(["utm_*", "*_id"]), "a:?utm%5Fa=1&a_id&id&xutm_", "a:?id&xutm_"),
        (new().drop_keys(["a*b*a"]), "a:?aba&a&ab&abba&a-b-a&aa", "a:?a&ab&aa"),
        (new().drop_keys([r"a\*", r"b\\*", r"c\d"]), r"a:?a*&ab&b\x&b&c\d", "a:?ab&b"),
        (new().drop_final_dot(true), "http://h.example.:81/", "http://h.example:81/"),
        (new().drop_final_dot(true), "redis://h%2e", "redis://h"),
        (new().drop_final_dot(true), "http://1.2.3.4../", "http://1.2.3.4../"),
        (new().drop_final_dot(true), "http://./", "http://./"),
        (new().drop_final_dot(true), "file://localhost./a", "file:///a"),
    ] {
        assert_eq!(normalizer.normalize(&url(before)).as_str(), after);
    }
}

/// A URL that is thick with escapes, and with what could be put together into one.
fn url_with_escapes(rng: &mut fastrand::Rng) -> Url {
    const PIECES: &str = "% % %25 %32 2 %65 e %2e %2E . / %41 %7c | : %43 %c3 %7e 4 ? & = # , a Z";
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let starts =
        ["http://h/", "file:///", "a:", "a:/", "a://", "a://u", "blob:", "data:", "ws://h.?"];
    let mut text = pick(rng, &starts).to_owned();
    text.extend((0..rng.usize(..12)).map(|_| pick(rng, &pieces)));
    Url::parse(&text).unwrap_or_else(|_| any_url(rng))
}

fn decoded_pieces(url: &Url) -> Vec<Vec<u8>> {
    url.as_str()
        .split(['/', '?', '#', '&', '=', ':', '@'])
        .map(|piece| percent::decode(piece).into())
        .collect()
}

#[test]
fn normalizing_is_idempotent_and_loses_no_byte() {
    for_seeds(|rng| {
        for url in [any_url(rng), url_with_escapes(rng), url_with_escapes(rng)] {
            let normal = url.normalized();
            assert_eq!(decoded_pieces(&normal), decoded_pieces(&url), "{url}");
            assert_eq!(normal.origin().to_string(), url.origin().to_string());
            assert_eq!(normal.normalized(), normal, "{url}");
            assert_reparses(&normal);
            let dots = |url: &Url| url.path().split('/').filter(|s| is_dot_segment(s)).count();
            assert_eq!(dots(&normal), dots(&url), "{url}");

            let key = every_step().normalize(&url);
            assert!(key.as_str().len() <= url.as_str().len(), "{url}");
            assert_eq!(every_step().normalize(&key), key, "{url}");
            assert_reparses(&key);
        }
    });
}

#[test]
fn sorting_is_stable_and_keeps_the_bytes_of_each_pair() {
    for_seeds(|rng| {
        let names = ["a", "%61", "b", "", "+", "%20", "é"];
        let raw: Vec<_> =
            (0..rng.usize(1..8)).map(|n| format!("{}=%ff{n}", pick(rng, &names))).collect();
        let mut url = url(&format!("a:?{}", raw.join("&")));
        let mut expected: Vec<_> =
            pairs(&url).into_iter().zip(url.query().unwrap().split('&')).collect();
        expected.sort_by_key(|((name, _), _)| name.clone());
        let expected = expected.iter().map(|(_, pair)| *pair).collect::<Vec<_>>().join("&");
        url.query_pairs_mut().sort();
        assert_eq!(url.query(), Some(&*expected));
    });
}

#[test]
fn a_browser_finds_the_same_text_directives() {
    // The pieces that a browser cuts out before it decodes, with the delimiter after each.
    let directives = |url: &Url| {
        let (_, all) = url.fragment()?.split_once(":~:")?;
        let values = all.split('&').map(|directive| directive.strip_prefix("text="));
        let terms = |value: &str| {
            Vec::from_iter(value.split_inclusive(['-', ',']).map(|it| percent::decode(it).to_vec()))
        };
        Some(Vec::from_iter(values.map(|value| value.map(terms))))
    };
    let pieces = Vec::from_iter(":~: :~:text= : ~ %7E text= %74ext= - %2D , & a %61".split(' '));
    for_seeds(|rng| {
        let fragment: String = (0..rng.usize(..9)).map(|_| pick(rng, &pieces)).collect();
        let before = url(&format!("https://h/#{fragment}"));
        assert_eq!(directives(&before.normalized()), directives(&before), "{before}");
    });
}

type Step = fn(Normalizer, bool) -> Normalizer;

const STEPS: [(Step, &str, &str); 7] = [
    (
        Normalizer::decode_non_delimiters,
        "https://h/%7c%28a%3A%3B%2F%2B%5C?ids%5B%5D%3D=%3D%26%2F%2B%27#%28%2F",
        "https://h/|(a:%3B%2F%2B%5C?ids[]%3D==%26%2F%2B%27#(%2F",
    ),
    (Normalizer::space_as_plus, "https://h/a%20b?a%20b=%2B%2520", "https://h/a%20b?a+b=%2B%2520"),
    (Normalizer::drop_stray_ampersands, "https://h/?&a&&b=&", "https://h/?a&b="),
    (Normalizer::drop_final_slash, "https://h/a/?b/", "https://h/a?b/"),
    (Normalizer::drop_www, "https://www.www.example.com/", "https://example.com/"),
    (Normalizer::drop_credentials, "https://u:p@h/", "https://h/"),
    (Normalizer::lowercase_host, "ssh://Git.%45x%c3%a9/A", "ssh://git.ex%C3%A9/A"),
];

#[test]
fn each_further_step_is_off_by_default_and_on_in_the_loose_preset() {
    for (step, input, expected) in STEPS {
        let input = Url::parse(input).unwrap();
        assert_eq!(step(Normalizer::new(), true).normalize(&input).as_str(), expected);
        assert_ne!(Normalizer::new().normalize(&input).as_str(), expected);
        assert_ne!(
            Normalizer::loose().normalize(&input),
            step(Normalizer::loose(), false).normalize(&input)
        );
    }
    for same in ["https://www.com/", "https://h/a//", "app:/", "mailto:a%40b/", "file:///c%7C/a"] {
        assert_eq!(Normalizer::loose().normalize(&Url::parse(same).unwrap()).as_str(), same);
    }
}

#[test]
fn the_loose_preset_keeps_a_route_and_the_scheme() {
    let loose = Normalizer::loose;
    for (normalizer, input, expected) in [
        (loose(), "http://app.example/#/inbox", "http://app.example/#/inbox"),
        (loose(), "http://app.example/#!inbox", "http://app.example/#!inbox"),
        (loose(), "http://app.example/#inbox/a", "http://app.example/"),
        (loose().drop_fragment(true), "http://app.example/#/inbox", "http://app.example/"),
        (loose().http_as_https(true), "http://app.example:80/", "https://app.example/"),
        (loose().http_as_https(true), "http://app.example:8080/", "https://app.example:8080/"),
        (loose().http_as_https(true), "ws://app.example/", "ws://app.example/"),
    ] {
        assert_eq!(normalizer.normalize(&Url::parse(input).unwrap()).as_str(), expected);
    }
}

#[test]
fn any_mix_of_steps_is_idempotent_and_keeps_encoded_slashes_and_pluses() {
    let pieces = [
        "%2F", "%2b", "%20", "%3D", "%7C", "%3a", "%28", "%2C", "%25", "%", "%32", "0", "/", "?",
        "&", "=", "+", "#", ":~:", "c", ".",
    ];
    crate::support::for_seeds(|rng| {
        use crate::support::pick;
        let start = [
            "https://www.",
            "app://WWW.www.",
            "file://www.",
            "app://u%21:%21@",
            "file:///",
            "app:",
            "app:/",
        ];
        let text = [
            pick(rng, &start),
            pick(rng, &["a.b.", "A.%42", "localhost.", "a..", "1a.b"]),
            pick(rng, &["/", "?", ""]),
        ]
        .concat();
        let Ok(url) =
            Url::parse(&(0..rng.usize(..8)).fold(text, |text, _| text + pick(rng, &pieces)))
        else {
            return;
        };
        let normalizer =
            STEPS.iter().fold(Normalizer::loose().sort_query(rng.bool()), |all, (step, ..)| {
                step(all, rng.u8(..4) > 0)
            });
        let normalizer = normalizer.drop_fragment(false).drop_final_dot(rng.bool());
        let once = normalizer.normalize(&url);
        crate::support::assert_reparses(&once);
        assert_eq!(normalizer.normalize(&once), once, "{url}");
        for escape in ["%2F", "%2B"] {
            let count = |url: &Url| url.as_str().to_ascii_uppercase().matches(escape).count();
            assert_eq!(count(&once), count(&url), "{url}");
        }
    });
}
