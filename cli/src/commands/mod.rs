//! One module for each thing that the command does, and the steps that they share.

pub mod check;
pub mod explain;
pub mod idna;
pub mod parse;

use std::{io, slice};

use whurl::Url;

use crate::arguments::Urls;
use crate::console::{Console, Status};
use crate::input::{self, Entry};
use crate::problem::{Listing, Problem};
use crate::show::Shown;
use crate::{hint, json};

/// Calls `visit` with each input and the base URL. A bad base is reported, and nothing is read.
fn for_each_url(
    urls: &Urls,
    console: &mut Console,
    mut visit: impl FnMut(&Entry<'_>, Option<&Url>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let base = match urls.base.as_deref().map(|text| Url::parse(text).map_err(|_| text)) {
        None => None,
        Some(Ok(base)) => Some(base),
        Some(Err(text)) => return report_bad_base(text, console),
    };
    input::for_each(&urls.urls, &urls.lists, console, |entry, console| {
        visit(entry, base.as_ref(), console)
    })
}

fn report_bad_base(text: &str, console: &mut Console) -> io::Result<()> {
    let mut problem = Problem::of_failure(text, None);
    problem.message = format!("--base is not an absolute URL: {}", problem.message).into();
    problem.hint = problem.hint.filter(|hint| !hint.contains("--base"));
    let mut message = String::new();
    problem.write(&mut message, &Shown::new(text), console.width).map_err(io::Error::other)?;
    console.raise(Status::Trouble);
    console.tell(message)
}

/// Puts a problem on standard error.
fn report(entry: &Entry<'_>, problem: &Problem, console: &mut Console) -> io::Result<()> {
    let problems = slice::from_ref(problem);
    console.tell(Listing { entry, problems, shows_place: !entry.is_alone, width: console.width })
}

/// Reports why an entry has no result, and gives it its line if the output is JSON.
fn report_failure(
    entry: &Entry<'_>,
    problem: Problem,
    is_json: bool,
    console: &mut Console,
) -> io::Result<()> {
    let problems = &mut [problem];
    hint::if_file_was_meant(entry, problems);
    console.raise(Status::SomeInvalid);
    report(entry, &problems[0], console)?;
    if is_json {
        json::write(&mut console.out, entry, None::<json::Nothing>, problems)?;
    }
    Ok(())
}
