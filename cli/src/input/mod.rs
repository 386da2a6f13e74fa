//! Where inputs come from: arguments, files and standard input.

mod entry;
mod lines;
mod list;
mod source;
mod table;
mod text;

use std::ffi::OsString;
use std::io;
use std::path::Path;

pub use entry::Entry;
use entry::{STANDARD_INPUT, source_name};
use source::{Failure, Source};

use crate::arguments::{Column, ListOptions};
use crate::console::Console;
use crate::show::MaskedText;

/// What a subcommand wants to have read.
pub struct Request<'a> {
    pub arguments: &'a [OsString],
    pub lists: &'a ListOptions,
    pub base_column: Option<&'a Column>,
    /// If each table is to be written back, the headings of the columns that it gains.
    pub added_columns: Option<&'a [String]>,
}

/// Calls `visit` with the arguments, and then with the lines or cells of each file that are not
/// blank. If a file cannot be read, this reports it and goes on to the next.
pub fn for_each(
    request: &Request<'_>,
    console: &mut Console,
    mut visit: impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let Request { arguments, lists, .. } = request;
    let is_only_input = arguments.len() == 1 && lists.files.is_empty();
    for (line, argument) in (1..).zip(*arguments) {
        let text = text::of_argument(argument.as_encoded_bytes(), lists.max_length);
        visit(&Entry { file: None, is_only_input, ..Entry::in_file("", line, text) }, console)?;
    }
    if request.added_columns.is_some() {
        console.write_users_bytes();
    }
    let default = (arguments.is_empty() && lists.files.is_empty()).then_some(STANDARD_INPUT);
    for path in lists.files.iter().map(Path::new).chain(default.map(Path::new)) {
        let name = path.to_string_lossy();
        let outcome = Source::open(path, console).and_then(|source| match &lists.table.column {
            Some(column) => table::read(source, &name, column, request, console, &mut visit),
            None => list::read(source, &name, lists.max_length, console, &mut visit),
        });
        console.end_progress();
        match outcome {
            Ok(()) => {}
            Err(Failure::Writing(error)) => return Err(error),
            Err(Failure::Reading(error)) => {
                // A name that cannot be read may well be a URL, with credentials in it.
                let name = MaskedText::new(source_name(&name));
                console.report_error(format_args!("cannot read {name}: {error}"))?;
            }
        }
    }
    Ok(())
}
