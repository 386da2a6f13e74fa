//! What holds for the explanation of any setter, for generated cases and for those of WPT.

use whurl::dom::Setter;
use whurl::{Severity, Url, explain_setter};

/// `after` is the URL that the DOM's setter makes of `before`.
pub fn check(before: &Url, name: &str, value: &str, after: &Url) {
    let explanation = explain_setter(before, Setter::from_name(name).unwrap(), value);
    let case = format!("{before}: {name} = {value:?}: {explanation:?}");
    let has = |severity| explanation.findings().iter().any(|it| it.severity() == severity);
    assert_eq!(explanation.url(), after, "{case}");
    assert!(
        explanation.findings().iter().all(|it| value.get(it.range().unwrap_or_default()).is_some()),
        "{case}"
    );

    let Some(taken) = explanation.taken() else {
        return assert!(has(Severity::Error) && after == before, "{case}");
    };
    let is_marked =
        explanation.findings().iter().any(|it| it.range() == Some(taken.end..value.len()));
    assert!(taken.end == value.len() || is_marked, "{case}");
    // What was taken is all that mattered.
    assert_eq!(
        explain_setter(before, Setter::from_name(name).unwrap(), &value[taken.clone()]).url(),
        after,
        "{case}"
    );

    let dom = after.dom();
    let (stored, other_form) = match name {
        "protocol" => (after.scheme(), Some(dom.protocol().into())),
        "host" => (dom.host(), Some(dom.hostname().into())),
        "search" => (after.query().unwrap_or_default(), after.query().map(|it| format!("?{it}"))),
        "hash" => {
            (after.fragment().unwrap_or_default(), after.fragment().map(|it| format!("#{it}")))
        }
        _ => (dom.get(Setter::from_name(name).unwrap()), None),
    };
    let is_whole = value == stored || other_form.is_some_and(|it| it == value);
    let has_lost_port = name == "protocol" && before.port() != after.port();
    let names = Vec::from_iter(explanation.findings().iter().map(|it| it.name()));
    let has_reason = names.iter().any(|name| !["same-value", "port-kept"].contains(name));
    assert!(is_whole && !has_lost_port || has_reason, "{case}");
    // A reason for one change must not stand in for that of another.
    let used = value[taken].replace(['\t', '\n', '\r'], "");
    if name == "hostname" && used != stored {
        assert!(
            names.iter().any(|it| it.starts_with("host-") || *it == "percent-encoded"),
            "{case}"
        );
    }
    if ["username", "password", "search", "hash"].contains(&name) {
        let has_new_escape = stored.matches('%').count() > value.matches('%').count();
        assert_eq!(names.contains(&"percent-encoded"), has_new_escape, "{case}");
    }
    assert!(
        !is_whole || name == "href" || !has(Severity::Warning) && !has(Severity::Error),
        "{case}"
    );
}
