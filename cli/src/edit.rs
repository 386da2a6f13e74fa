//! The edits that can be made to a URL.

use whurl::{ErrorKind, ParseError, Url};

use crate::component::Component;
use crate::problem::{Problem, Stage};

pub type Setter = fn(&mut Url, &str) -> Result<(), Refusal>;

pub enum Action {
    Set { name: String, setter: Setter, value: String },
    AppendPath(String),
    SetQuery(String, String),
    AppendQuery(String, String),
    RemoveQuery(String),
}

/// Why the library would not make an edit.
pub struct Refusal(ErrorKind);

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        Self(error.kind())
    }
}

/// One edit that the command line asks for.
pub struct Edit {
    /// The option's name without its dashes, for the message if the edit is refused.
    pub option: &'static str,
    pub action: Action,
}

/// Makes the `edits` in order. A refusal drops the URL, so that a half-edited one is never printed.
pub fn apply_all(edits: &[Edit], mut url: Url) -> Result<Url, Problem> {
    for Edit { option, action } in edits {
        action.apply(&mut url).map_err(|Refusal(kind)| {
            let edit = match action {
                Action::Set { name, .. } => format!("--{option} {name}"),
                _ => format!("--{option}"),
            };
            let message = format!("{edit} was refused: {}", kind.message());
            Problem::error(Stage::Edit, kind.name(), message)
        })?;
    }
    Ok(url)
}

impl Action {
    fn apply(&self, url: &mut Url) -> Result<(), Refusal> {
        match self {
            Self::Set { setter, value, .. } => setter(url, value)?,
            Self::AppendPath(path) => url.append_path(path)?,
            Self::SetQuery(key, value) => _ = url.query_pairs_mut().set(key, value).finish()?,
            Self::AppendQuery(key, value) => {
                url.query_pairs_mut().append_pair(key, value).finish()?;
            }
            Self::RemoveQuery(key) => {
                let prefix = key.strip_suffix('*');
                let matches = |name: &str| prefix.map_or(name == key, |p| name.starts_with(p));
                url.query_pairs_mut().retain(|name, _| !matches(name)).finish()?;
            }
        }
        Ok(())
    }
}

/// The setter of `component`, or `None` if it cannot be set. These are the library's typed setters,
/// because the setters of JavaScript's `URL` silently ignore a bad value.
pub fn setter_of(component: Component) -> Option<Setter> {
    Some(match component {
        Component::Href | Component::Origin | Component::Redacted => return None,
        Component::Protocol | Component::Scheme => |url, value| Ok(url.set_scheme(value)?),
        Component::Username => |url, value| Ok(url.set_username(value)?),
        Component::Password => |url, value| Ok(url.set_password(Some(value))?),
        Component::Host => set_host_and_port,
        Component::Hostname => |url, value| Ok(url.set_host(unless_empty(value, ""))?),
        Component::Port => set_port,
        Component::Pathname => |url, value| Ok(url.set_path(value)?),
        Component::Search => |url, value| Ok(url.set_query(unless_empty(value, "?"))?),
        Component::Query => |url, value| Ok(url.set_query(unless_empty(value, ""))?),
        Component::Hash => |url, value| Ok(url.set_fragment(unless_empty(value, "#"))?),
        Component::Fragment => |url, value| Ok(url.set_fragment(unless_empty(value, ""))?),
    })
}

/// `value` without a leading `delimiter`. An empty value gives `None`, which removes the component.
fn unless_empty<'a>(value: &'a str, delimiter: &str) -> Option<&'a str> {
    (!value.is_empty()).then(|| value.strip_prefix(delimiter).unwrap_or(value))
}

fn set_host_and_port(url: &mut Url, value: &str) -> Result<(), Refusal> {
    match url.set_host(unless_empty(value, "")) {
        Err(error) if error.kind() == ErrorKind::UnexpectedPort => {
            let (host, colon_and_port) = value.split_at(error.offset());
            url.set_host(Some(host))?;
            set_port(url, &colon_and_port[1..])
        }
        outcome => Ok(outcome?),
    }
}

fn set_port(url: &mut Url, value: &str) -> Result<(), Refusal> {
    if !value.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal(ErrorKind::PortInvalid));
    }
    let port = unless_empty(value, "").map(str::parse).transpose();
    Ok(url.set_port(port.map_err(|_| Refusal(ErrorKind::PortOutOfRange))?)?)
}
