//! What holds for the account of any setter, for generated cases and for those of WPT.

use whurl::dom::Setter;
use whurl::{Severity, Url, explain_setter};

/// `after` is the URL that the DOM's setter makes of `before`.
pub fn check(before: &Url, name: &str, value: &str, after: &Url) {
    let account = explain_setter(before, Setter::from_name(name).unwrap(), value);
    let case = format!("{before}: {name} = {value:?}: {account:?}");
    let has = |severity| account.findings().iter().any(|it| it.severity() == severity);
    assert_eq!(account.url(), after, "{case}");
    assert!(
        account.findings().iter().all(|it| value.get(it.range().unwrap_or_default()).is_some()),
        "{case}"
    );

    let Some(taken) = account.taken() else {
        return assert!(has(Severity::Error) && after == before, "{case}");
    };
    let is_marked = account.findings().iter().any(|it| it.range() == Some(taken.end..value.len()));
    assert!(taken.end == value.len() || is_marked, "{case}");
    // What was taken is all that mattered.
    assert_eq!(
        explain_setter(before, Setter::from_name(name).unwrap(), &value[taken]).url(),
        after,
        "{case}"
    );

    let dom = after.dom();
    let (stored, other_spelling) = match name {
        "href" => (dom.href(), None),
        "protocol" => (after.scheme(), Some(dom.protocol().into())),
        "username" => (dom.username(), None),
        "password" => (dom.password(), None),
        "host" => (dom.host(), None),
        "hostname" => (dom.hostname(), None),
        "port" => (dom.port(), None),
        "pathname" => (dom.pathname(), None),
        "search" => (after.query().unwrap_or_default(), after.query().map(|it| format!("?{it}"))),
        _ => (after.fragment().unwrap_or_default(), after.fragment().map(|it| format!("#{it}"))),
    };
    let is_whole = value == stored || other_spelling.is_some_and(|it| it == value);
    let has_lost_port = name == "protocol" && before.port() != after.port();
    let has_reason = account.findings().iter().any(|it| it.name() != "same-value");
    assert!(is_whole && !has_lost_port || has_reason, "{case}");
    assert!(
        !is_whole || name == "href" || !has(Severity::Warning) && !has(Severity::Error),
        "{case}"
    );
}
