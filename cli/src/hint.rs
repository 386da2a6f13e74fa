//! Guesses at what was meant, for the mistakes that people make most.

use std::borrow::Cow;
use std::path::Path;

use whurl::{ErrorKind, Host, Position, Url};

use crate::arguments;
use crate::input::Entry;
use crate::problem::{Problem, Severity};
use crate::show::MaskedText;

pub fn for_failure(kind: ErrorKind, text: &str) -> Option<Cow<'static, str>> {
    (kind == ErrorKind::MissingSchemeNonRelativeUrl).then(|| for_missing_scheme(text))?
}

pub fn for_missing_scheme(text: &str) -> Option<Cow<'static, str>> {
    let text = text.trim();
    if text.starts_with(['"', '\'', '<', '“', '‘']) {
        Some("remove the quotes or brackets around the URL".into())
    } else if text.starts_with(['/', '.', '?', '#']) {
        Some("to resolve a relative URL, use --base URL".into())
    } else if text.contains("://") && !text.contains('?') {
        None
    } else {
        suggest_https(text)
    }
}

/// Suggests `https://` if `text` starts with a plausible host. The hint quotes only the origin,
/// which has no password and needs no escaping.
pub fn suggest_https(text: &str) -> Option<Cow<'static, str>> {
    let text = text.trim();
    let guess = Url::parse(&format!("https://{text}")).ok()?;
    let is_host_plausible = match guess.host()? {
        Host::Domain(name) => name.contains('.') || name == "localhost",
        // The parser reads even `12` and `1.5` as addresses, so only the full form counts.
        Host::Ipv4(address) => text.starts_with(&address.to_string()),
        _ => true,
    };
    let origin = guess.dom().origin();
    let rest = if &guess[Position::BeforePath..] == "/" { "" } else { "/…" };
    let has_credentials =
        guess.authority().contains('@') || MaskedText::new(text).masks_any_of(0..text.len());
    (is_host_plausible && !has_credentials && origin.len() < 80)
        .then(|| format!("the scheme is missing; try {origin}{rest}").into())
}

/// Suggests a subcommand if `entry` is the first argument and is spelt nearly like one.
pub fn for_misspelt_command(entry: &Entry<'_>) -> Option<Cow<'static, str>> {
    let word = entry.text.as_ref().ok().filter(|_| entry.file.is_none() && entry.line == 1)?;
    let mut definition = arguments::definition();
    // clap adds its `help` subcommand only when the definition is built.
    definition.build();
    let name = (definition.get_subcommands().map(clap::Command::get_name))
        .find(|name| strsim::osa_distance(&word.to_lowercase(), name) <= name.len() / 3)?;
    Some(format!("if you meant the command, it is `whurl {name}`").into())
}

/// Makes `--file` the last problem's hint, if `entry` is an invalid argument that names a file.
pub fn suggest_file_option(entry: &Entry<'_>, problems: &mut [Problem]) {
    if let (None, Ok(text), Some(last)) = (entry.file, &entry.text, problems.last_mut())
        && last.severity == Severity::Error
        && Path::new(text).is_file()
    {
        last.hint = Some("to read a list from this file, put --file before it".into());
    }
}
