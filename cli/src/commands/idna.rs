//! `whurl idna`: converts domains.

use std::io::{self, Write};

use whurl::idna::{self, Options};

use super::shared::{Format, report_failure};
use crate::arguments::{DomainForm, IdnaArguments};
use crate::console::Console;
use crate::input::Request;
use crate::problem::{Problem, Stage};
use crate::{input, json};

pub fn run(arguments: &IdnaArguments, console: &mut Console) -> io::Result<()> {
    let format = if arguments.json { Format::Json } else { Format::Text };
    let IdnaArguments { domains, lists, .. } = arguments;
    let request = Request { arguments: domains, lists, base_column: None, added_columns: None };
    input::for_each(&request, console, |entry, console| {
        let text = entry.text.clone().map_err(|problem| *problem);
        match text.and_then(|text| convert(text, arguments)) {
            Ok((ascii, unicode)) if arguments.json => {
                let domain = json::Domain { ascii: &ascii, unicode: &unicode };
                json::write(&mut console.out, entry, Some(domain), &[])
            }
            // No valid domain has a control character, so neither form needs escaping.
            Ok((ascii, unicode)) => match arguments.to {
                Some(DomainForm::Ascii) => writeln!(console.out, "{ascii}"),
                Some(DomainForm::Unicode) => writeln!(console.out, "{unicode}"),
                None => writeln!(console.out, "{ascii}\t{unicode}"),
            },
            Err(problem) => report_failure(entry, problem, format, console),
        }
    })
}

/// The ASCII and Unicode forms of a domain. With `--to ascii` the Unicode form is left empty,
/// because converting to it can fail where the ASCII form is fine.
fn convert(text: &str, arguments: &IdnaArguments) -> Result<(String, String), Problem> {
    let start = text.len() - text.trim_start().len();
    let domain = start..start + text.trim().len();
    let to_problem = |error: idna::Error| {
        let problem = Problem::from_diagnosis(Stage::Idna, &error.diagnosis());
        let range =
            problem.range.clone().map_or(domain.clone(), |at| start + at.start..start + at.end);
        let hint = text.contains("://").then(|| "for a URL, use whurl --get hostname".into());
        Problem { range: Some(range), hint: hint.or(problem.hint), ..problem }
    };
    let options = Options::new().strict(arguments.strict).transitional(arguments.transitional);
    let ascii = options.to_ascii(&text[domain.clone()]).map_err(to_problem)?;
    let unicode = match arguments.to {
        Some(DomainForm::Ascii) => String::new(),
        // Only an ASCII domain can fail here, so a place in `ascii` is one in the input too.
        _ => idna::to_unicode(&ascii).map_err(to_problem)?.into_owned(),
    };
    Ok((ascii.into_owned(), unicode))
}
