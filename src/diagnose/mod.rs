//! whurl's own advice: [`diagnose`] with its hints, suggestions and notes, and the explanations of a host and of a setter.

pub(crate) mod hints;
mod host_notes;
pub(crate) mod notes;
mod setter;
pub(crate) mod suggestions;

use alloc::vec::Vec;

pub use host_notes::explain_host;
pub use setter::{SetterAccount, explain_setter};

use crate::error::ErrorKind;
use crate::error::diagnosis::Diagnosis;
use crate::url::{ParseOptions, Url};
use crate::validation::{Validation, validate};

/// All that a person should be told about `input`: a warning for each validation error, notes on
/// what parses but was probably not meant, and last the error, if it does not parse.
///
/// | Name of a note | Example |
/// |---|---|
/// | `host-read-as-scheme` | `localhost:3000` |
/// | `drive-read-as-scheme` | `C:\a` |
/// | `scheme-read-as-host` | `https://https://example.com` |
/// | `URL-read-as-relative` | A URL in quotes, with a base |
/// | `look-alike-letter` | `https://аpple.com`, whose first letter is Cyrillic |
/// | `trimmed-end` | A space at the end. The standard raises one error for both ends |
/// | `truncated` | More than [`MAX_ERRORS`](crate::Validation::MAX_ERRORS) flaws |
///
/// A hint may quote a host or a path, where the input has no credentials. Where the URL that was meant
/// is known, it is the [`suggestion`](Diagnosis::suggestion).
///
/// ```
/// use whurl::{NO_BASE, Severity, diagnose};
///
/// let found = diagnose("git@example.com:whurl.git", NO_BASE);
/// assert_eq!(found[0].severity(), Severity::Error);
/// assert_eq!(found[0].name(), "missing-scheme-non-relative-URL");
/// assert_eq!(found[0].hint(), Some("try ssh://git@example.com/whurl.git"));
///
/// assert_eq!(diagnose("localhost:3000", NO_BASE)[0].severity(), Severity::Note);
/// assert!(diagnose("https://example.com/", NO_BASE).is_empty());
/// ```
pub fn diagnose<S: AsRef<str>>(input: &str, base: Option<&Url<S>>) -> Vec<Diagnosis> {
    put_into_words(input, &validate(input, base))
}

impl ParseOptions<'_> {
    /// [`diagnose`] with these settings. A default scheme that is put in is no flaw.
    ///
    /// ```
    /// let options = whurl::Url::options().default_scheme("https");
    /// assert!(options.diagnose("localhost:3000").is_empty());
    /// assert_eq!(options.diagnose("example.com:70000")[0].range(), Some(12..17));
    /// ```
    #[inline]
    pub fn diagnose(self, input: &str) -> Vec<Diagnosis> {
        let (context, completed) = match self.prepare(input) {
            Ok(prepared) => prepared,
            Err(error) => return alloc::vec![error.diagnosis()],
        };
        let text = completed.as_ref().map_or(input, |completed| &completed.text);
        let mut found = put_into_words(text, &Validation::new(text, context));
        if let Some(completed) = &completed {
            found
                .iter_mut()
                .for_each(|it| it.range = it.range().map(|range| completed.in_input(range)));
        }
        found
    }
}

#[inline]
pub(super) fn put_into_words(input: &str, report: &Validation) -> Vec<Diagnosis> {
    let failure = report.url().err();
    // A limit is none of the standard's errors, so the report does not list it.
    let is_failure_listed = failure.is_some_and(|error| error.kind() != ErrorKind::TooLong);
    let warnings = &report.errors()[..report.errors().len() - usize::from(is_failure_listed)];

    let mut found: Vec<_> = warnings.iter().map(|warning| warning.diagnosis()).collect();
    notes::add_all(&mut found, input, report);
    found.extend(failure.map(|error| {
        let diagnosis = error.diagnosis();
        let hint = hints::for_failure(error, input).or(diagnosis.hint);
        Diagnosis { hint, suggestion: suggestions::for_failure(error, input), ..diagnosis }
    }));
    found
}
