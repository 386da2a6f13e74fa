//! The edits under `--as-written`.

use whurl::{ErrorKind, Link, ParseError, Url};

use super::{Action, Edit, unless_empty};
use crate::component::Component;
use crate::problem::Problem;

pub fn apply_all_to_link<'a>(edits: &[Edit], mut link: Link<'a>) -> Result<Link<'a>, Problem> {
    for edit in edits {
        apply(&edit.action, &mut link).map_err(|error| {
            // The hint for this kind names a method of the library.
            let problem = edit.refusal(error, None);
            if error.kind() == ErrorKind::DotSegment { problem.with_hint(None) } else { problem }
        })?;
    }
    Ok(link)
}

fn apply(action: &Action, link: &mut Link<'_>) -> Result<(), ParseError> {
    match action {
        Action::Set { component, value, .. } => set(link, *component, value),
        Action::AppendPath(path) => link.append_path(path),
        // All others edit only the query, since `--normalize` is refused beside `--as-written`.
        _ => {
            let mut outcome = Ok(());
            link.edit_query(|pairs| {
                outcome = pairs.finish().and_then(|url| action.apply(url));
                pairs
            })?;
            outcome
        }
    }
}

fn set(link: &mut Link<'_>, component: Component, value: &str) -> Result<(), ParseError> {
    match component {
        Component::Protocol | Component::Scheme => link.set_scheme(value),
        Component::Username => link.set_username(value),
        Component::Password => link.set_password(Some(value)),
        Component::Host if !value.is_empty() => link.set_host_and_port(value),
        Component::Host | Component::Hostname => link.set_host(unless_empty(value, "")),
        Component::Port => {
            // This scheme has no default port to drop.
            let mut url = Url::parse("a://h")?;
            url.set_port_str(value).and_then(|()| link.set_port(url.port()))
        }
        Component::Pathname => link.set_path(value),
        Component::Search => link.set_query(unless_empty(value, "?")),
        Component::Query => link.set_query(unless_empty(value, "")),
        Component::Hash => link.set_fragment(unless_empty(value, "#")),
        Component::Fragment => link.set_fragment(unless_empty(value, "")),
        _ => unreachable!("the arguments have only components with a setter"),
    }
}
