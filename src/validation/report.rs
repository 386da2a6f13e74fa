//! [`validate`], and the report that it gives.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::causes::{self, Warnings};
use super::recorder::Recorder;
use crate::error::cause::Rule;
use crate::error::diagnosis::{Diagnosis, Severity};
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::parser::{self, Context, FromParsed};
use crate::state::State;
use crate::url::Url;

/// The `base` for [`diagnose`](crate::diagnose), [`validate`] and their like where there is none. A
/// plain `None` would leave the compiler to guess which kind of [`Url`] is absent.
pub const NO_BASE: Option<&Url> = None;

/// Parses `input` as [`Url::parse`] or [`Url::join`] would, and reports every
/// [validation error](https://url.spec.whatwg.org/#validation-error) and every state on the way.
///
/// Most validation errors are flaws that the parser mends. Looking for them makes this several
/// times slower than parsing, which pays nothing for it. To show the flaws to a person,
/// [`diagnose`](crate::diagnose) is the shorter way.
///
/// ```
/// let input = "https://user@example.com\\a b";
/// let report = whurl::validate(input, whurl::NO_BASE);
/// assert_eq!(report.url()?.as_str(), "https://user@example.com/a%20b");
///
/// let flaws: Vec<_> = report.errors().iter().map(|e| (e.kind().name(), &input[e.range()])).collect();
/// assert_eq!(
///     flaws,
///     [("invalid-credentials", "user@"), ("invalid-reverse-solidus", "\\"), ("invalid-URL-unit", " ")],
/// );
/// # Ok::<(), whurl::ParseError>(())
/// ```
pub fn validate<S: AsRef<str>>(input: &str, base: Option<&Url<S>>) -> Validation {
    Validation::new(input, Context { base: base.map(Url::view), ..Context::NONE })
}

/// What [`validate`] found. It does not hold the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Validation {
    url: Result<Url, ParseError>,
    errors: Vec<ValidationError>,
    is_truncated: bool,
    trace: Vec<TraceStep>,
}

impl Validation {
    /// The most errors that a report keeps, besides the one that made parsing fail.
    pub const MAX_ERRORS: usize = 1000;

    #[inline]
    pub(crate) fn new(input: &str, context: Context<'_>) -> Self {
        if let Err(error) = check_length(input.len()) {
            return Self {
                url: Err(error),
                errors: Vec::new(),
                is_truncated: false,
                trace: Vec::new(),
            };
        }
        let mut recorder = Recorder::default();
        let (parsed, text, map) = parser::parse_observed(input, &context, &mut recorder);
        let url = parsed.map(Url::from_parsed);
        let Recorder { errors: mut found, mut is_truncated, mut trace } = recorder;
        let failure = url.as_ref().err().copied();
        let failure =
            failure.filter(|error| found.pop_if(|last| last.kind() == error.kind()).is_some());

        let mut errors = Vec::new();
        // Before the state machine starts, the standard raises one error if it trims the input, and
        // one if it removes tabs or newlines.
        for (range, rule) in
            [(map.trimmed().next(), Rule::Trimmed), (map.first_gap(), Rule::Removed)]
        {
            let error = range.map(|range| causes::about_ignored(input, range, rule));
            errors.extend(error.map(|error| ValidationError::new(error, false)));
        }
        is_truncated |= errors.len() + found.len() > Self::MAX_ERRORS;
        found.truncate(Self::MAX_ERRORS - errors.len());
        let warnings = Warnings::new(&text);
        errors.extend(found.into_iter().map(|error| {
            let in_input = |error: ParseError| map.range(error.range().unwrap_or_default());
            let narrow = warnings.narrowed(error);
            let (range, error) = (in_input(error), narrow.moved_to(in_input(narrow)));
            ValidationError { error, range, is_failure: false }
        }));
        errors.extend(failure.map(|error| ValidationError::new(error, true)));
        for step in &mut trace {
            step.range = map.range(step.range());
        }
        Self { url, errors, is_truncated, trace }
    }

    /// The parsed URL.
    ///
    /// # Errors
    ///
    /// The failure that parsing gives. Unless it is [`ErrorKind::TooLong`], it is also the last of
    /// [`errors`](Self::errors).
    pub fn url(&self) -> Result<&Url, ParseError> {
        self.url.as_ref().map_err(|error| *error)
    }

    /// Like [`url`](Self::url), and gives up the report.
    ///
    /// # Errors
    ///
    /// As [`url`](Self::url).
    pub fn into_url(self) -> Result<Url, ParseError> {
        self.url
    }

    /// Whether the input parsed with no validation error.
    pub fn is_valid(&self) -> bool {
        self.url.is_ok() && self.errors.is_empty()
    }

    /// The validation errors, in the order in which the standard raises them.
    pub fn errors(&self) -> &[ValidationError] {
        &self.errors
    }

    /// Whether there were more than [`MAX_ERRORS`](Self::MAX_ERRORS), so that some are left out.
    pub fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    /// The states that the parser went through, in order. If it failed, it did so in the last.
    ///
    /// ```
    /// use whurl::Url;
    ///
    /// let input = "mailto:a@example.com?subject=hi";
    /// let report = whurl::validate(input, whurl::NO_BASE);
    /// let steps: Vec<_> = report.trace().iter().map(|s| (s.state().name(), &input[s.range()])).collect();
    /// assert_eq!(
    ///     steps,
    ///     [("scheme start", ""), ("scheme", "mailto:"), ("opaque path", "a@example.com?"), ("query", "subject=hi")],
    /// );
    /// ```
    pub fn trace(&self) -> &[TraceStep] {
        &self.trace
    }
}

/// One flaw in a URL, and its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ValidationError {
    /// The kind, the cause and the narrowest place.
    error: ParseError,
    range: Range<usize>,
    is_failure: bool,
}

impl ValidationError {
    fn new(error: ParseError, is_failure: bool) -> Self {
        Self { error, range: error.range().unwrap_or_default(), is_failure }
    }

    /// Which of the standard's errors this is.
    pub fn kind(&self) -> ErrorKind {
        self.error.kind()
    }

    /// The specific cause, the narrowest place and a hint.
    ///
    /// ```
    /// let report = whurl::validate("https://a_b.example/", whurl::NO_BASE);
    /// let diagnosis = report.errors()[0].diagnosis();
    /// assert!(diagnosis.message().ends_with("and not `_`"));
    /// assert_eq!((diagnosis.severity(), diagnosis.range()), (whurl::Severity::Warning, Some(9..10)));
    /// ```
    pub fn diagnosis(&self) -> Diagnosis {
        let severity = if self.is_failure { Severity::Error } else { Severity::Warning };
        Diagnosis { severity, ..self.error.diagnosis() }
    }

    /// The bytes at fault in the input as it was given; empty at the place of something missing.
    ///
    /// If a domain parses but is not valid, this is the whole host, and the
    /// [diagnosis](Self::diagnosis) has the narrower place. A flaw in an IPv4 address that shows only
    /// after decoding or mapping also covers the whole host.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The start of the [range](Self::range).
    pub fn offset(&self) -> usize {
        self.range.start
    }
}

impl fmt::Display for ValidationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl core::error::Error for ValidationError {}

/// One visit of the parser to a state, from [`Validation::trace`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TraceStep {
    pub(super) state: State,
    pub(super) range: Range<usize>,
}

impl TraceStep {
    /// The state.
    pub fn state(&self) -> State {
        self.state
    }

    /// The bytes that the state consumed, in the input as it was given, with the delimiter that
    /// ended it. It is empty if the state only looked ahead to choose the next one.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}
