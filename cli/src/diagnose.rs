//! Turns what the library finds in a URL into problems.

use whurl::policy::Policy;
use whurl::rfc3986::{self, UriRef};
use whurl::{ErrorKind, ParseOptions, Url};

use crate::hint;
use crate::problem::{Problem, Severity, Stage};

/// How an input is read.
#[derive(Clone, Copy, Default)]
pub struct Reading<'a> {
    pub base: Option<&'a Url>,
    pub default_scheme: Option<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn options(self) -> ParseOptions<'a> {
        let options = Url::options().base_url(self.base);
        self.default_scheme.map_or(options, |scheme| options.default_scheme(scheme))
    }
}

/// Every problem in `text`. If it does not parse, the failure comes last.
pub fn all_problems(text: &str, reading: Reading<'_>) -> Vec<Problem> {
    let to_problem = |diagnosis| {
        let problem = Problem::from_diagnosis(Stage::Url, diagnosis);
        let needs_base =
            reading.base.is_none() && problem.name == ErrorKind::MissingSchemeNonRelativeUrl.name();
        let hint = problem.hint.or_else(|| hint::for_relative_url(text).filter(|_| needs_base));
        Problem { hint, ..problem }
    };
    reading.options().diagnose(text).iter().map(to_problem).collect()
}

/// Why `text` does not parse.
pub fn parse_failure(text: &str, reading: Reading<'_>) -> Problem {
    all_problems(text, reading).pop().expect("the diagnosis fails where parsing does")
}

/// Why `policy` refuses `text`. Text that does not parse is refused too, since no rule can be checked on it.
pub fn refusal(policy: &Policy, text: &str, reading: Reading<'_>) -> Option<Problem> {
    let refusal = policy.parse(text, reading.options()).err()?;
    let problem = Problem::from_diagnosis(Stage::Policy, refusal.diagnosis());
    let hint = refusal.rule().map(|key| format!("the policy's key for this is `{key}`").into());
    Some(Problem { hint: hint.or(problem.hint), ..problem })
}

pub fn from_rfc3986_error(error: rfc3986::Error, text: &str) -> Problem {
    Problem::error(Stage::Rfc3986, error.kind().name(), error.kind().message())
        .at_character(text, error.offset())
}

/// Checks `text` by the grammar of RFC 3986. As in the URL Standard, a relative reference is valid
/// only with a base.
pub fn rfc3986_problem(text: &str, reading: Reading<'_>) -> Option<Problem> {
    match UriRef::parse(text) {
        Err(error) => Some(from_rfc3986_error(error, text)),
        Ok(uri) if uri.scheme().is_none() && reading.base.is_none() => {
            let message = "a URI needs a scheme, and a relative reference needs a base";
            let problem = Problem::error(Stage::Rfc3986, "missing-scheme", message);
            let hint = all_problems(text, reading).pop().and_then(|failure| failure.hint);
            Some(problem.at(0..0).with_hint(hint))
        }
        Ok(_) => None,
    }
}

/// The note on a `url` whose scheme was probably meant as a host or a drive, as in `localhost:3000`.
pub fn unintended_scheme(
    url: &Url<impl AsRef<str>>,
    text: &str,
    reading: Reading<'_>,
) -> Option<Problem> {
    // A diagnosis is slower than a parse, so a long list pays for it only where the note is possible.
    let scheme = url.scheme();
    if url.has_authority() || !(scheme.len() == 1 || scheme.contains('.') || scheme == "localhost")
    {
        return None;
    }
    let is_wanted = |problem: &Problem| {
        problem.severity == Severity::Note && problem.name.ends_with("-read-as-scheme")
    };
    all_problems(text, reading).into_iter().find(is_wanted)
}
