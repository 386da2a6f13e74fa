//! The steps that several subcommands share.

use std::io;

use crate::arguments::UrlInputs;
use crate::console::{Console, Status};
use crate::diagnose::Reading;
use crate::input::{self, Entry, Request};
use crate::problem::Problem;
use crate::{diagnose, hint, json, report};

/// The form of a subcommand's standard output.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

/// Calls `visit` with each input and the way to read it. If the base is invalid, this reports it and
/// reads no input. `added_columns` is as in [`Request`].
pub fn for_each_url(
    urls: &UrlInputs,
    added_columns: Option<&[String]>,
    console: &mut Console,
    mut visit: impl FnMut(&Entry<'_>, Reading<'_>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let without_base = Reading { base: None, default_scheme: urls.default_scheme.as_deref() };
    let base =
        match urls.base.as_deref().map(|text| without_base.options().parse(text).map_err(|_| text))
        {
            None => None,
            Some(Ok(base)) => Some(base),
            Some(Err(text)) => return report_bad_base(text, without_base, console),
        };
    let reading = Reading { base: base.as_ref(), ..without_base };
    let base_column = urls.base_column.as_ref();
    let request = Request { arguments: &urls.urls, lists: &urls.lists, base_column, added_columns };
    input::for_each(&request, console, |entry, console| {
        let Some(text) = entry.base else { return visit(entry, reading, console) };
        match reading.options().parse(text) {
            Ok(own_base) => visit(entry, Reading { base: Some(&own_base), ..reading }, console),
            Err(_) => {
                let problem = diagnose::parse_failure(text, reading);
                let message = format!("the base in this row is no URL: {}", problem.message).into();
                // The place is in the base, and a problem's place has to be in the input.
                let text =
                    Err(Box::new(Problem { message, range: None, suggestion: None, ..problem }));
                visit(&Entry { text, ..entry.clone() }, without_base, console)
            }
        }
    })
}

fn report_bad_base(text: &str, reading: Reading<'_>, console: &mut Console) -> io::Result<()> {
    let mut problem = diagnose::parse_failure(text, reading);
    problem.message = format!("--base is not an absolute URL: {}", problem.message).into();
    // The advice to use `--base` is no help when the base itself is relative.
    problem.hint = problem.hint.filter(|hint| !hint.contains("--base"));
    report::option_problem(text, &problem, console)
}

/// Reports why `entry` has no result. JSON output gets a record too, as it has one for every input.
pub fn report_failure(
    entry: &Entry<'_>,
    problem: Problem,
    format: Format,
    console: &mut Console,
) -> io::Result<()> {
    let problems = &mut [problem];
    hint::suggest_file_option(entry, problems);
    console.raise_status(Status::SomeInvalid);
    report::entry_problem(entry, &problems[0], console)?;
    if format == Format::Json {
        json::write(&mut console.out, entry, None::<json::NoFields>, problems)?;
    }
    Ok(())
}
