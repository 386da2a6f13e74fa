//! The options that edit a URL, and what each does.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use whurl::{ErrorKind, ParseError, Url};

use crate::component::Component;
use crate::problem::{Problem, Stage};

/// Makes an edit of an option's value. An error must not quote it: it may be a password.
type Reader = fn(&str) -> Result<Action, String>;

/// Each option's name, the form of its value, its help, and its reader.
const OPTIONS: [(&str, &str, &str, Reader); 5] = [
    ("set", "COMPONENT=VALUE", "Replace a component; an empty value removes it", read_set),
    ("append-path", "PATH", "Add to the end of the path, with one slash between", |path| {
        Ok(Action::AppendPath(path.into()))
    }),
    ("set-query", "KEY=VALUE", "Give a query key this one value", |pair| {
        split_pair(pair).map(|(key, value)| Action::SetQuery(key.into(), value.into()))
    }),
    ("append-query", "KEY=VALUE", "Add a pair to the end of the query", |pair| {
        split_pair(pair).map(|(key, value)| Action::AppendQuery(key.into(), value.into()))
    }),
    ("remove-query", "KEY", "Remove a query key; a final * stands for any ending", |key| {
        Ok(Action::RemoveQuery(key.into()))
    }),
];

type Setter = fn(&mut Url, &str) -> Result<(), Refusal>;

enum Action {
    Set { name: String, setter: Setter, value: String },
    AppendPath(String),
    SetQuery(String, String),
    AppendQuery(String, String),
    RemoveQuery(String),
}

struct Refusal(ErrorKind);

impl From<ParseError> for Refusal {
    fn from(error: ParseError) -> Self {
        Self(error.kind())
    }
}

/// The edits and their options' names, in the order of the command line.
pub struct Edits(Vec<(&'static str, Action)>);

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the URL only if every edit was made.
    pub fn apply(&self, mut url: Url) -> Result<Url, Problem> {
        for (option, action) in &self.0 {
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

fn split_pair(text: &str) -> Result<(&str, &str), String> {
    text.split_once('=').ok_or_else(|| "it has no `=`".into())
}

fn read_set(text: &str) -> Result<Action, String> {
    let (name, value) = split_pair(text)?;
    let Some(setter) = Component::from_str(name, false).ok().and_then(setter_of) else {
        let settable = Component::value_variants().iter().filter(|&&c| setter_of(c).is_some());
        let names: Vec<_> =
            settable.filter_map(|c| Some(c.to_possible_value()?.get_name().to_owned())).collect();
        return Err(format!("the component must be one of {}", names.join(", ")));
    };
    Ok(Action::Set { name: name.into(), setter, value: value.into() })
}

/// These are the library's typed setters, because those of the web ignore a bad value.
fn setter_of(component: Component) -> Option<Setter> {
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

// Derived arguments would lose the order between different options.
impl Args for Edits {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.map(|(name, form, help, _)| {
            let option = Arg::new(name).long(name).value_name(form).action(ArgAction::Append);
            option.help(help).help_heading("Edits, made in the order given")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Edits {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut edits = Vec::new();
        for (name, form, _, read) in OPTIONS {
            let values = matches.get_many::<String>(name).into_iter().flatten();
            for (index, value) in matches.indices_of(name).into_iter().flatten().zip(values) {
                let action = read(value).map_err(|reason| {
                    let message = format!("invalid value for '--{name} <{form}>': {reason}");
                    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message)
                })?;
                edits.push((index, (name, action)));
            }
        }
        edits.sort_by_key(|(index, _)| *index);
        Ok(Self(edits.into_iter().map(|(_, edit)| edit).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|edits| *self = edits)
    }
}
