//! Sequences of setters and editors. The first field is a URL, or picks one. In each other field,
//! the first byte picks an edit and the rest is its value.

#![no_main]

use whurl::dom::Setter;
use whurl::{ParseError, StateOverride, Url};
use whurl_fuzz::{
    assert_consistent, assert_points_into, assert_reparses, assert_same, fields, setter_account,
    text,
};

const STARTS: &[&str] = &[
    "https://u:p@example.com:8080/a/b?k=v#f",
    "http://localhost/C|/",
    "file:///C:/a",
    "file://server/share",
    "web+app://host",
    "web+app://",
    "web+app:/.//a?",
    "mailto:a b#",
];

type Edit = fn(&mut Url, &str) -> Result<(), ParseError>;

const EDITS: &[Edit] = &[
    Url::set_scheme,
    Url::set_username,
    Url::set_username_literal,
    Url::set_path,
    Url::append_path,
    |url, value| url.with_scheme(value).map(|changed| *url = changed),
    |url, value| url.set_password(optional(value)),
    |url, value| url.set_password_literal(optional(value)),
    |url, value| url.set_host(optional(value)),
    |url, value| url.set_port(value.parse().ok()),
    |url, value| url.set_query(optional(value)),
    |url, value| url.set_fragment(optional(value)),
    |url, value| url.parse_with_override(value, StateOverride::Host),
    |url, value| url.parse_with_override(value, StateOverride::Hostname),
    |url, value| url.parse_with_override(value, StateOverride::Port),
    |url, value| url.parse_with_override(value, StateOverride::PathStart),
    |url, value| url.parse_with_override(value, StateOverride::Query),
    |url, value| url.parse_with_override(value, StateOverride::Fragment),
    |url, _| url.path_segments_mut()?.pop().map(drop),
    |url, _| url.path_segments_mut()?.pop_if_empty().map(drop),
    |url, value| url.path_segments_mut()?.clear()?.extend(value.split(['.', ','])).map(drop),
    |url, value| url.query_pairs_mut().append_key_only(value).finish().map(drop),
    |url, value| url.query_pairs_mut().remove(value).finish().map(drop),
    |url, _| url.search_params_mut().sort(),
    |url, value| {
        url.path_segments_mut()?.push(value)?;
        assert_eq!(url.path_segments_decoded().unwrap().next_back().unwrap(), value);
        Ok(())
    },
    |url, value| {
        url.set_fragment_literal(Some(value))?;
        assert_eq!(url.fragment_decoded().unwrap(), value);
        Ok(())
    },
    |url, value| {
        let (name, value) = value.split_once('=').unwrap_or((value, ""));
        let mut expected = url.search_params();
        expected.set(name, value);
        url.query_pairs_mut().space_as_plus(name.len() % 2 == 0).set(name, value).finish()?;
        assert_eq!(url.search_params(), expected);
        Ok(())
    },
    |url, value| {
        let mut expected = url.search_params();
        expected.append(value, value);
        url.search_params_mut().append(value, value)?;
        assert_eq!(url.query().unwrap(), expected.to_string());
        Ok(())
    },
];

/// Runs a setter of the DOM, or else the state override for the scheme. These report no failure, or may make a
/// `file:` URL that does not parse back to itself.
fn edit_silently(url: &mut Url, setter: Option<Setter>, value: &str) {
    _ = match setter {
        Some(setter) => url.dom_mut().set(setter, value),
        None => url.parse_with_override(value, StateOverride::SchemeStart),
    };
}

fn optional(value: &str) -> Option<&str> {
    (value != "-").then_some(value)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut fields = fields(data);
    let start = text(fields.next().unwrap_or_default());
    let mut url =
        Url::parse(&start).or_else(|_| Url::parse(STARTS[start.len() % STARTS.len()])).unwrap();

    for (&choice, value) in fields.filter_map(<[u8]>::split_first).take(16) {
        let (before, value) = (url.clone(), text(value));
        let choice = usize::from(choice) % (EDITS.len() + Setter::ALL.len() + 1);
        if let Some(edit) = EDITS.get(choice) {
            if let Err(error) = edit(&mut url, &value) {
                assert_same(&url, &before);
                assert_points_into(error, &value);
            }
        } else {
            let setter = Setter::ALL.get(choice - EDITS.len()).copied();
            let (name, mut without_fast_path) = (setter.map(Setter::name), url.clone());
            edit_silently(&mut url, setter, &value);
            if let Some(name) = name {
                setter_account::check(&before, name, &value, &url);
            }
            // The parser ignores a tab, but the fast path leaves a value that has one to the machine.
            // The setters of credentials do not run the parser, and so keep tabs.
            if !value.is_empty() && !matches!(name, Some("username" | "password")) {
                // In a whole URL, the fast path would still read everything before the tab.
                let with_tab =
                    if name == Some("href") { format!("\t{value}") } else { format!("{value}\t") };
                edit_silently(&mut without_fast_path, setter, &with_tab);
                assert_same(&url, &without_fast_path);
            }
            // The standard keeps `localhost` and `C|` here, which parsing would normalize.
            if url.scheme() == "file" && before.scheme() != "file" {
                assert_consistent(&url);
                url = Url::parse(url.as_str()).unwrap();
            }
        }
        assert_reparses(&url);
    }
});
