//! Reading and editing query pairs.

use whurl::{ErrorKind, MAX_LENGTH, Position, QueryPairsMut, Url};

use crate::support::*;

type Edit = fn(&mut QueryPairsMut<'_>);

#[test]
fn edits() {
    let cases: &[(&str, Edit, &str)] = &[
        ("?a=b%20c&d=~&e", |q| _ = q.set("z", "1"), "?a=b%20c&d=~&e&z=1"),
        ("?x=%7e&%61=1&y&a=2#f", |q| _ = q.set("a", "b c"), "?x=%7e&a=b+c&y#f"),
        ("?a=1", |q| _ = q.space_as_plus(false).set("a", "+ "), "?a=%2B%20"),
        ("?a+b=1&c=%FF&a%20b", |q| _ = q.remove("a b"), "?c=%FF"),
        ("?a&&b&", |q| _ = q.remove("z"), "?a&&b&"),
        ("?", |q| _ = q.remove(""), "?"),
        ("?a=1&&a=2#f", |q| _ = q.remove("a"), "#f"),
        ("?a=1&b=2&c=1", |q| _ = q.retain(|_, value| value == "1"), "?a=1&c=1"),
        ("?a#f", |q| _ = q.clear(), "#f"),
        ("#f", |q| _ = q.append_pair("a", "&#").append_pair("", ""), "?a=%26%23&=#f"),
        ("?", |q| _ = q.extend_keys_only::<_, &str>(["a b", ""]), "?a+b&="),
        ("", |q| _ = q.extend_pairs::<_, &str, &str>(&[]), ""),
    ];
    for (start, edit, expected) in cases {
        let mut url = url(&format!("http://example.com/{start}"));
        edit(&mut url.query_pairs_mut());
        assert_eq!(&url[Position::AfterPath..], *expected);
        assert_reparses(&url);
    }
}

#[test]
fn edits_agree_with_a_list_and_keep_the_bytes_of_other_pairs() {
    for_seeds(|rng| {
        let mut url = any_url(rng);
        url.set_query(Some(&texts(rng).join("&"))).unwrap();
        let mut list = url.search_params();
        let old_name = rng.choice(list.keys()).map(String::from).filter(|_| rng.bool());
        let (name, value) = (old_name.unwrap_or_else(|| text(rng)), text(rng));
        let others = |url: &Url| -> Vec<String> {
            let is_other =
                |pair: &&str| whurl::form_urlencoded::parse(pair).any(|pair| pair.0 != name);
            url.query().unwrap_or_default().split('&').filter(is_other).map(String::from).collect()
        };
        let before = url.clone();

        let mut query = url.query_pairs_mut();
        query.space_as_plus(rng.bool());
        match rng.u8(..4) {
            0 => _ = (query.append_pair(&name, &value), list.append(&name, &value)),
            1 => _ = (query.append_key_only(&name), list.append(&name, "")),
            2 => _ = (query.set(&name, &value), list.set(&name, &value)),
            _ => _ = (query.remove(&name), list.delete(&name)),
        }
        assert_eq!(url.search_params(), list, "{before}");
        assert_eq!(url.query_value(&name).as_deref(), list.get(&name));
        assert!(url.query_values(&name).eq(list.get_all(&name)));
        assert_eq!(others(&url), others(&before));
        assert_eq!((url.path(), url.fragment()), (before.path(), before.fragment()));
        assert_reparses(&url);
    });
}

#[test]
fn search_params_still_rewrite_what_the_editor_wrote() {
    let mut url = url("https://h/");
    url.search_params_mut().append("a", "1").unwrap();
    url.query_pairs_mut().space_as_plus(false).append_key_only("b c");
    url.search_params_mut().append("d", "2").unwrap();
    assert_eq!(url.query(), Some("a=1&b+c=&d=2"));
}

#[test]
fn an_edit_over_the_limit_is_undone_and_stops_the_chain() {
    let start = "a:?a=1#";
    let mut url =
        Url::try_from([start, &"f".repeat(MAX_LENGTH - start.len() - 8)].concat()).unwrap();
    // Each value fits until it is encoded.
    let edits: [Edit; 2] = [|q| _ = q.append_pair("b", "###"), |q| _ = q.set("a", "####")];
    for edit in edits {
        let mut query = url.query_pairs_mut();
        edit(&mut query);
        assert_eq!(
            query.clear().finish().err().map(|error| error.kind()),
            Some(ErrorKind::TooLong)
        );
        assert_eq!((url.query(), url.as_str().len()), (Some("a=1"), MAX_LENGTH - 8));
    }
}

#[test]
fn fifty_thousand_appends() {
    let (mut by_pairs, mut by_params) = (url("https://h/#f"), url("https://h/#f"));
    for _ in 0..50_000 {
        by_pairs.query_pairs_mut().append_pair("k", "a b");
        by_params.search_params_mut().append("k", "a b").unwrap();
    }
    assert_eq!(by_pairs.as_str(), format!("https://h/?{}#f", ["k=a+b"; 50_000].join("&")));
    assert_eq!(by_params, by_pairs);
}

#[cfg(feature = "serde-query")]
mod structs {
    use serde::{Deserialize, Serialize};

    use crate::support::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Search {
        text: String,
        #[serde(default)]
        tags: Vec<String>,
        page: Option<u32>,
        order: Option<Order>,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Order {
        Newest,
    }

    #[test]
    fn round_trip() {
        for_seeds(|rng| {
            let search = Search {
                text: text(rng),
                tags: texts(rng).split_off(1),
                page: rng.bool().then(|| rng.u32(..)),
                order: rng.bool().then_some(Order::Newest),
            };
            let (mut url, as_plus) = (any_url(rng), rng.bool());
            url.query_pairs_mut().clear().space_as_plus(as_plus).append_struct(&search).unwrap();
            assert_eq!(url.query_struct::<Search>().unwrap(), search);
            assert!(!url.query().unwrap().contains(if as_plus { "%20" } else { "+" }));
            assert_reparses(&url);
        });
    }

    #[test]
    fn errors_say_what_was_wanted_and_not_what_was_given() {
        let message =
            |query| url(&format!("a:?{query}")).query_struct::<Search>().unwrap_err().to_string();
        assert_eq!(message("page=1"), "the query lacks the field `text`");
        assert_eq!(
            message("text&page=secret"),
            "a value in the query does not fit the type: invalid digit found in string"
        );
        assert_eq!(
            message("text&order=secret, expected secret"),
            "a pair in the query does not fit the type: expected `Newest`",
        );
    }

    #[test]
    fn a_nested_value_changes_nothing() {
        let mut url = url("https://h/?a");
        let nested = serde_json::json!({ "b": 1, "c": { "d": 2 } });
        assert!(url.query_pairs_mut().append_struct(&nested).is_err());
        assert_eq!(url.query(), Some("a"));
    }
}
