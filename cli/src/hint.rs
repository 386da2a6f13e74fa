//! Hints about the command's own options and subcommands. Those about URLs come from the library.

use std::borrow::Cow;
use std::path::Path;

use crate::arguments;
use crate::input::Entry;
use crate::problem::{Problem, Severity};

/// Suggests `--base` if `text` is plainly a relative URL.
pub fn for_relative_url(text: &str) -> Option<Cow<'static, str>> {
    let is_relative = text.trim().starts_with(['/', '.', '?', '#']);
    is_relative.then(|| "to resolve a relative URL, use --base URL".into())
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
