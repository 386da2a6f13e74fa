//! Where inputs come from: arguments, files and standard input.

mod entry;
mod lines;
mod list;
mod text;

use std::ffi::OsString;
use std::io;
use std::path::Path;

pub use entry::Entry;
use entry::STANDARD_INPUT;
use list::Failure;

use crate::arguments::ListOptions;
use crate::console::Console;
use crate::show::MaskedText;

/// Calls `visit` with the arguments, and then with the lines of each list that are not blank.
/// If a list cannot be read, this reports it and goes on to the next.
pub fn for_each(
    arguments: &[OsString],
    lists: &ListOptions,
    console: &mut Console,
    mut visit: impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let is_only_input = arguments.len() == 1 && lists.files.is_empty();
    for (line, argument) in (1..).zip(arguments) {
        let text = text::of_argument(argument.as_encoded_bytes(), lists.max_length);
        visit(&Entry { file: None, line, is_only_input, text }, console)?;
    }
    let default = (arguments.is_empty() && lists.files.is_empty()).then_some(STANDARD_INPUT);
    for path in lists.files.iter().map(Path::new).chain(default.map(Path::new)) {
        let name = path.to_string_lossy();
        let outcome = list::read(path, &name, lists.max_length, console, &mut visit);
        console.end_progress();
        match outcome {
            Ok(()) => {}
            Err(Failure::Writing(error)) => return Err(error),
            Err(Failure::Reading(error)) => {
                // A name that cannot be read may well be a URL, with credentials in it.
                let name = MaskedText::new(&name);
                console.report_error(format_args!("cannot read {name}: {error}"))?;
            }
        }
    }
    Ok(())
}
