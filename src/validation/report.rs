//! [`validate`], and the report that it gives.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::recorder::Recorder;
use crate::base::error::{ErrorKind, ParseError};
use crate::base::limit::check_length;
use crate::base::state::State;
use crate::parser::{self, Context};
use crate::url::Url;

/// Parses `input` as [`Url::parse`] or [`Url::join`] would, and reports every
/// [validation error](https://url.spec.whatwg.org/#validation-error) and every state on the way.
///
/// Most validation errors are flaws that the parser mends. Looking for them makes this several
/// times slower than parsing, which pays nothing for it.
///
/// ```
/// use whurl::Url;
///
/// let input = "https://user@example.com\\a b";
/// let report = whurl::validate(input, None::<&Url>);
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
    Validation::new(input, Context { base: base.map(Url::view), ..Context::default() })
}

/// What [`validate`] found. It holds no part of the input, apart from the parsed URL.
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

    fn new(input: &str, context: Context<'_>) -> Self {
        if let Err(error) = check_length(input.len()) {
            return Self {
                url: Err(error),
                errors: Vec::new(),
                is_truncated: false,
                trace: Vec::new(),
            };
        }
        let mut recorder = Recorder::default();
        let (parsed, map) = parser::parse_observed(input, &context, &mut recorder);
        let url = parsed.map(|record| Url { record });
        let Recorder { errors: found, mut is_truncated, mut trace } = recorder;

        // Before the state machine starts, the standard raises one error if it trims the input, and
        // one if it removes tabs or newlines.
        let mut errors = Vec::new();
        for range in [map.first_trimmed(), map.first_gap()].into_iter().flatten() {
            errors.push(ValidationError { kind: ErrorKind::InvalidUrlUnit, range });
        }
        for ValidationError { kind, range } in found {
            if errors.len() < Self::MAX_ERRORS
                || url.as_ref().is_err_and(|error| error.kind() == kind)
            {
                errors.push(ValidationError { kind, range: map.range(range) });
            } else {
                is_truncated = true;
            }
        }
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
    /// let report = whurl::validate(input, None::<&Url>);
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
    pub(super) kind: ErrorKind,
    pub(super) range: Range<usize>,
}

impl ValidationError {
    /// Which of the standard's errors this is. The kind has the [name](ErrorKind::name) and an
    /// [explanation](ErrorKind::message).
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The bytes at fault in the input as it was given; empty at the place of something missing.
    ///
    /// A flaw in a host that shows only after decoding or mapping covers the whole host.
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
        ParseError::new(self.kind, self.offset()).fmt(f)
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
