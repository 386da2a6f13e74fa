//! Turns what the library finds in a URL into problems with hints.

use whurl::rfc3986::{self, UriRef};
use whurl::{Url, Validation};

use crate::hint;
use crate::problem::{Problem, Severity, Stage};

/// Every problem in the `report` on `text`. If parsing failed, the failure comes last.
pub fn all_problems(report: &Validation, text: &str) -> Vec<Problem> {
    let of_kind = |kind: whurl::ErrorKind| Problem::error(Stage::Url, kind.name(), kind.message());
    let mut problems: Vec<_> = (report.errors().iter())
        .map(|error| of_kind(error.kind()).at(error.range()).with_severity(Severity::Warning))
        .collect();
    let failure = report.url().err().map(|error| {
        // The report may list the failure as a validation error too, and it must appear only once.
        let reported = problems.pop_if(|last| last.name == error.kind().name());
        let problem = reported.unwrap_or_else(|| of_kind(error.kind()));
        problem.with_severity(Severity::Error).with_hint(hint::for_failure(error.kind(), text))
    });
    if report.is_truncated() {
        let message = format!("only the first {} flaws are listed", Validation::MAX_ERRORS);
        problems
            .push(Problem::error(Stage::Url, "truncated", message).with_severity(Severity::Note));
    }
    problems.extend(report.url().ok().and_then(|url| unintended_scheme(url, text)));
    problems.extend(failure);
    problems
}

/// Why `text` does not parse. This validates `text` again, because a parse error has only the start
/// of the fault, and the carets need its whole range.
pub fn parse_failure(text: &str, base: Option<&Url>) -> Problem {
    let mut problems = all_problems(&whurl::validate(text, base), text);
    problems.pop().expect("validation fails where parsing does")
}

pub fn from_rfc3986_error(error: rfc3986::Error, text: &str) -> Problem {
    Problem::error(Stage::Rfc3986, error.kind().name(), error.kind().message())
        .at_character(text, error.offset())
}

/// Checks `text` by the grammar of RFC 3986. As in the URL Standard, a relative reference is valid
/// only with a base.
pub fn rfc3986_problem(text: &str, base: Option<&Url>) -> Option<Problem> {
    match UriRef::parse(text) {
        Err(error) => Some(from_rfc3986_error(error, text)),
        Ok(uri) if uri.scheme().is_none() && base.is_none() => {
            let message = "a URI needs a scheme, and a relative reference needs a base";
            let problem = Problem::error(Stage::Rfc3986, "missing-scheme", message);
            Some(problem.at(0..0).with_hint(hint::for_missing_scheme(text)))
        }
        Ok(_) => None,
    }
}

/// A note if the scheme of `url` was probably meant as a host or a drive. `example.com:8080` and
/// `C:\a` are valid URLs, whose schemes are `example.com` and `c`.
pub fn unintended_scheme(url: &Url<impl AsRef<str>>, text: &str) -> Option<Problem> {
    if url.has_authority() {
        return None;
    }
    let (scheme, path) = (url.scheme(), url.path());
    let problem = if scheme.len() == 1 && path.starts_with(['\\', '/']) {
        let message = "this is read as a scheme, and not as a drive";
        let hint = format!("for a file, try file:///{}:/…", scheme.to_ascii_uppercase());
        Problem::error(Stage::Url, "drive-read-as-scheme", message).with_hint(Some(hint.into()))
    } else if (scheme.contains('.') || scheme == "localhost")
        && path.split('/').next()?.parse::<u16>().is_ok()
    {
        let message = "this is read as a scheme, and not as a host";
        Problem::error(Stage::Url, "host-read-as-scheme", message)
            .with_hint(hint::suggest_https(text))
    } else {
        return None;
    };
    // A scheme that came from the base is no mistake in `text`, so it gets no note.
    let written = text.split_once(':')?.0;
    let is_scheme_in_text = written.trim_start().eq_ignore_ascii_case(scheme);
    is_scheme_in_text.then(|| problem.at(0..written.len()).with_severity(Severity::Note))
}
