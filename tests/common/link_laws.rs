//! The laws of `Link`, for the tests, the fuzzer and the comparison with the reference.

use whurl::{ErrorKind, Link, LinkKind, ParseError, Url};

pub const EDITS: u8 = 16;

/// Makes edit number `edit` with `value`, to the link and to the URL.
pub fn edit_both(
    edit: u8,
    value: &str,
    link: &mut Link<'_>,
    url: &mut Url,
) -> [Result<(), ParseError>; 2] {
    macro_rules! set {
        ($method:ident($value:expr)) => {
            [link.$method($value), url.$method($value)]
        };
    }
    macro_rules! in_query {
        ($($call:tt)*) => {
            [link.edit_query(|pairs| pairs.$($call)*), url.query_pairs_mut().$($call)*.finish().map(drop)]
        };
    }
    let optional = Some(value).filter(|value| !value.is_empty());
    match edit % EDITS {
        0 => set!(set_scheme(["http", "HTTPS", "ws:", "file", "app", value][value.len() % 6])),
        1 => set!(set_username(value)),
        2 => set!(set_password(optional)),
        3 => set!(set_host(optional)),
        4 => set!(set_host_and_port(value)),
        5 => set!(set_port([None, Some(80), Some(443), Some(8)][value.len() % 4])),
        6 | 7 => set!(set_path(value)),
        8 => set!(append_path(value)),
        9 => set!(set_query(optional)),
        10 => set!(set_fragment(optional)),
        11 => in_query!(append_pair(value, value)),
        12 => in_query!(set("a", value)),
        13 => in_query!(retain(|name, _| name.len() % 2 == value.len() % 2)),
        14 => in_query!(sort()),
        _ => in_query!(clear()),
    }
}

/// Reads `text`, and checks that the parser reads it in the same way against the `https:` URL `base`.
pub fn read<'a>(text: &'a str, base: &Url) -> Option<(Link<'a>, Url)> {
    let (link, url) = (Link::parse(text), base.join(text));
    assert_eq!(link.as_ref().err(), url.as_ref().err(), "{text:?}");
    let (link, url) = (link.ok()?, url.ok()?);
    assert_eq!(link.as_str(), text);

    // With a space before it, a link does not take the fast path.
    let spaced = format!(" {text}");
    let parts = |link: &Link<'_>| {
        format!(
            "{:?}",
            (
                link.kind(),
                link.scheme(),
                link.host(),
                link.port(),
                link.path(),
                link.query(),
                link.fragment()
            )
        )
    };
    assert_eq!(parts(&Link::parse(&spaced).unwrap()), parts(&link), "{text:?}");

    // Put together again, the parts lead to the same place.
    let part = |before: &str, part: Option<&str>, after: &str| {
        part.map(|it| [before, it, after].concat()).unwrap_or_default()
    };
    let authority = [link.username(), &part(":", link.password(), "")].concat();
    let authority = [
        part("", Some(&*authority).filter(|it| !it.is_empty()), "@"),
        part("", link.host(), ""),
        part(":", link.port(), ""),
    ];
    let authority = part("//", link.host().map(|_| authority.concat()).as_deref(), "");
    let rebuilt = [
        &part("", link.scheme(), ":"),
        &authority,
        link.path(),
        &part("?", link.query(), ""),
        &part("#", link.fragment(), ""),
    ];
    assert_eq!(base.join(&rebuilt.concat()).as_ref(), Ok(&url), "{text:?}");
    assert_eq!(link.scheme().unwrap_or(base.scheme()), url.scheme(), "{text:?}");
    assert_eq!(link.scheme().is_some(), link.kind() == LinkKind::Absolute, "{text:?}");
    assert_eq!(link.fragment().is_some(), url.fragment().is_some(), "{text:?}");
    if link.query().is_some() {
        assert!(link.query_pairs().eq(url.query_pairs()), "{text:?}");
    }
    if let Some(host) = link.host().filter(|host| !host.is_empty()) {
        let mut same = url.clone();
        assert!(same.set_host(Some(host)).is_ok() && same == url, "{text:?}");
    }
    Some((link, url))
}

/// Checks the first law, and gives the edited link with the URL that it must resolve to.
pub fn check_edit(text: &str, base: &Url, edit: u8, value: &str) -> Option<(Link<'static>, Url)> {
    let (mut link, mut url) = read(text, base)?;
    let (before, case) = (link.clone(), (text, base.as_str(), edit % EDITS, value));
    let own_port = before.port().and_then(|port| port.replace(['\t', '\n', '\r'], "").parse().ok());
    let keeps_port = before.kind() == LinkKind::Authority && own_port == Some(443);
    match edit_both(edit, value, &mut link, &mut url) {
        [Err(error), of_url] => {
            assert_eq!(link, before, "{case:?}");
            let is_refusal_of_links = match error.kind() {
                ErrorKind::BaseRequired => before.host().is_none(),
                ErrorKind::DotSegment => before.host().is_none() && edit % EDITS < 8,
                // A `file:` URL cannot keep the port of `//h:443`.
                _ => edit.is_multiple_of(EDITS) && keeps_port,
            };
            assert!(
                is_refusal_of_links || of_url.is_err_and(|it| it.kind() == error.kind()),
                "{case:?}"
            );
            return None;
        }
        [Ok(()), of_url] => assert_eq!(of_url, Ok(()), "{case:?}"),
    }
    // These are the three exceptions to the law.
    let has_no_path = link.host().is_none()
        && link.path().is_empty()
        && link.scheme().is_none_or(|it| it == "https");
    if has_no_path && link.query() == Some("") && url.query().is_none() {
        url.set_query(Some("")).unwrap();
    } else if has_no_path && link.query().is_none() && matches!(edit % EDITS, 9 | 13..) {
        assert_eq!(link, before, "{case:?}");
        url.set_query(base.query()).unwrap();
    } else if edit.is_multiple_of(EDITS) && keeps_port {
        url.set_port(own_port).unwrap();
    }
    assert_eq!(
        read(link.as_str(), base).map(|it| it.1).as_ref().map(Url::as_str),
        Some(url.as_str()),
        "{case:?} {:?}",
        link.as_str()
    );
    Some((link.into_owned(), url))
}

/// Checks the second law, and gives the joined link.
pub fn check_join(first: &str, second: &str, base: &Url) -> Option<Link<'static>> {
    let ((first_link, url), (second_link, _)) = (read(first, base)?, read(second, base)?);
    let joined = first_link.join(&second_link);
    let at_once = joined.clone().and_then(|link| link.resolve(base)).map(String::from);
    assert_eq!(
        at_once,
        second_link.resolve(&url).map(String::from),
        "{:?}",
        (first, second, base.as_str())
    );
    joined.ok()
}
