//! The options that edit a URL, such as `--set`.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use whurl::Normalizer;

use crate::component::Component;
use crate::edit::{Action, Edit, Keys, setter_of};

/// Parses an option's value. The error must not quote the value, which may be a password.
type ActionParser = fn(&str) -> Result<Action, String>;

/// Each option's name, the form of its value, its help, and its parser.
const OPTIONS: [(&str, &str, &str, ActionParser); 8] = [
    ("set", "COMPONENT=VALUE", "Replace a component; an empty value removes it", parse_set),
    ("append-path", "PATH", "Add to the end of the path, with one slash between", |path| {
        Ok(Action::AppendPath(path.into()))
    }),
    ("set-query", "KEY=VALUE", "Give a query key this one value", |pair| {
        split_pair(pair).map(|(key, value)| Action::SetQuery(key.into(), value.into()))
    }),
    ("append-query", "KEY[=VALUE]", "Add a pair, or a bare key, to the end of the query", |pair| {
        let (key, value) = pair.split_once('=').unzip();
        Ok(Action::AppendQuery(key.unwrap_or(pair).into(), value.map(String::from)))
    }),
    (
        "remove-query",
        "KEYS",
        "Remove query keys, with commas between them; * is any text",
        |keys| Ok(Action::RemoveQuery(Keys::new(keys))),
    ),
    (
        "keep-query",
        "KEYS",
        "Remove all query keys but these, which are given in the same way",
        |keys| Ok(Action::KeepQuery(Keys::new(keys))),
    ),
    ("sort-query", "", "Sort the query by key, and keep the bytes of each pair", |_| {
        Ok(Action::SortQuery)
    }),
    (
        "normalize",
        "STEPS",
        "Decode needless escapes, and put the others in upper case. Further steps, \
        with commas: fragment, empty-query, final-dot, final-slash, www, credentials, ampersands, \
        non-delimiters, spaces, host-case, https. loose is all but https, and keeps a fragment that starts with #/ or #!",
        |steps| parse_steps(steps).map(Action::Normalize),
    ),
];

/// This type implements clap's traits by hand, because deriving them would lose the order between
/// different options.
pub struct EditOptions {
    pub in_order: Vec<Edit>,
}

impl Args for EditOptions {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.map(|(name, form, help, _)| {
            let option = Arg::new(name).long(name).value_name(form).action(ArgAction::Append);
            let option = match name {
                "sort-query" => option.num_args(0).default_missing_value(""),
                "normalize" => {
                    option.num_args(0..=1).require_equals(true).default_missing_value("")
                }
                _ => option,
            };
            option.help(help).help_heading("Edits, made in the order given")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for EditOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut edits = Vec::new();
        for (name, form, _, parse) in OPTIONS {
            let values = matches.get_many::<String>(name).into_iter().flatten();
            for (index, value) in matches.indices_of(name).into_iter().flatten().zip(values) {
                let action = parse(value).map_err(|reason| {
                    let message = format!("invalid value for '--{name} <{form}>': {reason}");
                    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message)
                })?;
                edits.push((index, Edit { option: name, action }));
            }
        }
        edits.sort_by_key(|(index, _)| *index);
        Ok(Self { in_order: edits.into_iter().map(|(_, edit)| edit).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|edits| *self = edits)
    }
}

fn split_pair(text: &str) -> Result<(&str, &str), String> {
    text.split_once('=').ok_or_else(|| "it has no `=`".into())
}

pub(super) fn parse_steps(steps: &str) -> Result<Normalizer, String> {
    let add = |normalizer: Normalizer, step| {
        match step {
        "" | "loose" => Ok(normalizer),
        "fragment" => Ok(normalizer.drop_fragment(true)),
        "empty-query" => Ok(normalizer.drop_empty_query(true)),
        "final-dot" => Ok(normalizer.drop_final_dot(true)),
        "final-slash" => Ok(normalizer.drop_final_slash(true)),
        "www" => Ok(normalizer.drop_www(true)),
        "credentials" => Ok(normalizer.drop_credentials(true)),
        "ampersands" => Ok(normalizer.drop_stray_ampersands(true)),
        "non-delimiters" => Ok(normalizer.decode_non_delimiters(true)),
        "spaces" => Ok(normalizer.space_as_plus(true)),
        "host-case" => Ok(normalizer.lowercase_host(true)),
        "https" => Ok(normalizer.http_as_https(true)),
        _ => Err("the steps are loose, fragment, empty-query, final-dot, final-slash, www, credentials, ampersands, \
            non-delimiters, spaces, host-case and https".into()),
    }
    };
    let is_loose = steps.split(',').any(|step| step == "loose");
    steps.split(',').try_fold(if is_loose { Normalizer::loose() } else { Normalizer::new() }, add)
}

fn parse_set(text: &str) -> Result<Action, String> {
    let (name, value) = split_pair(text)?;
    let component = Component::from_str(name, false).ok();
    let Some((component, setter)) = component.zip(component.and_then(setter_of)) else {
        let settable = Component::value_variants().iter().filter(|&&c| setter_of(c).is_some());
        let names: Vec<_> =
            settable.filter_map(|c| Some(c.to_possible_value()?.get_name().to_owned())).collect();
        return Err(format!("the component must be one of {}", names.join(", ")));
    };
    Ok(Action::Set { name: name.into(), component, setter, value: value.into() })
}
