//! The edits that can be made to a URL.

mod keys;
mod link;
mod scheme;

pub use keys::Keys;
pub use link::apply_all_to_link;
use whurl::{ErrorKind, Normalizer, ParseError, Url};

use crate::component::Component;
use crate::problem::{Problem, Stage};

pub type Setter = fn(&mut Url, &str) -> Result<(), ParseError>;

pub enum Action {
    Set { name: String, component: Component, setter: Setter, value: String },
    AppendPath(String),
    SetQuery(String, String),
    AppendQuery(String, Option<String>),
    RemoveQuery(Keys),
    KeepQuery(Keys),
    SortQuery,
    Normalize(Normalizer),
}

/// One edit that the command line asks for.
pub struct Edit {
    /// The option's name without its dashes, for the message if the edit is refused.
    pub option: &'static str,
    pub action: Action,
}

impl Edit {
    /// A note for an edit that was valid, but has probably not done what was meant.
    pub fn doubt(&self) -> Option<&'static str> {
        if let Action::RemoveQuery(keys) = &self.action { keys.doubt() } else { None }
    }

    /// `own_cause` takes the place of the error's message.
    fn refusal(&self, error: ParseError, own_cause: Option<String>) -> Problem {
        let (problem, option) =
            (Problem::from_diagnosis(Stage::Edit, &error.diagnosis()), self.option);
        let edit = match &self.action {
            Action::Set { name, .. } => format!("--{option} {name}"),
            _ => format!("--{option}"),
        };
        let cause = own_cause.as_deref().unwrap_or(&problem.message);
        let message = format!("{edit} was refused: {cause}").into();
        // The place is in the option's value, and a problem's place has to be in the input.
        Problem { message, range: None, ..problem }
    }
}

/// Makes the `edits` in order. A refusal drops the URL, so that a half-edited one is never printed.
pub fn apply_all(edits: &[Edit], mut url: Url) -> Result<Url, Problem> {
    for edit in edits {
        edit.action.apply(&mut url).map_err(|error| match (&edit.action, error.kind()) {
            (Action::Set { value, .. }, ErrorKind::SchemeChangeRefused) => {
                edit.refusal(error, scheme::changed(&url, value).err())
            }
            _ => edit.refusal(error, None),
        })?;
    }
    Ok(url)
}

impl Action {
    fn apply(&self, url: &mut Url) -> Result<(), ParseError> {
        match self {
            Self::Set { setter, value, .. } => setter(url, value)?,
            Self::AppendPath(path) => url.append_path(path)?,
            Self::SetQuery(key, value) => _ = url.query_pairs_mut().set(key, value).finish()?,
            Self::AppendQuery(key, Some(value)) => {
                _ = url.query_pairs_mut().append_pair(key, value).finish()?
            }
            Self::AppendQuery(key, None) => {
                _ = url.query_pairs_mut().append_key_only(key).finish()?
            }
            Self::RemoveQuery(keys) => keys.remove_from(url)?,
            Self::KeepQuery(keys) => keys.keep_in(url)?,
            Self::SortQuery => _ = url.query_pairs_mut().sort().finish()?,
            Self::Normalize(normalizer) => *url = normalizer.normalize(url),
        }
        Ok(())
    }
}

/// The setter of `component`, or `None` if it cannot be set. These are the library's typed setters,
/// because the setters of JavaScript's `URL` silently ignore a bad value.
pub fn setter_of(component: Component) -> Option<Setter> {
    Some(match component {
        Component::Href
        | Component::Origin
        | Component::Redacted
        | Component::PortOrDefault
        | Component::Site
        | Component::Scope => return None,
        Component::Protocol | Component::Scheme => scheme::set,
        Component::Username => Url::set_username,
        Component::Password => |url, value| url.set_password(Some(value)),
        Component::Host => set_host_and_port,
        Component::Hostname => |url, value| url.set_host(unless_empty(value, "")),
        Component::Port => Url::set_port_str,
        Component::Pathname => Url::set_path,
        Component::Search => |url, value| url.set_query(unless_empty(value, "?")),
        Component::Query => |url, value| url.set_query(unless_empty(value, "")),
        Component::Hash => |url, value| url.set_fragment(unless_empty(value, "#")),
        Component::Fragment => |url, value| url.set_fragment(unless_empty(value, "")),
    })
}

/// `value` without a leading `delimiter`. An empty value gives `None`, which removes the component.
fn unless_empty<'a>(value: &'a str, delimiter: &str) -> Option<&'a str> {
    (!value.is_empty()).then(|| value.strip_prefix(delimiter).unwrap_or(value))
}

fn set_host_and_port(url: &mut Url, value: &str) -> Result<(), ParseError> {
    if value.is_empty() { url.set_host(None) } else { url.set_host_and_port(value) }
}
