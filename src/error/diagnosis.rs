//! A finding in words, ready to be shown to a person.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

/// How much a [`Diagnosis`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input has a validation error, and the parser mends it.
    Warning,
    /// Nothing is wrong by the standard, but the input may not mean what its author thinks.
    Note,
}

/// One cause, its place, and what to write instead. It comes from [`diagnose`](crate::diagnose),
/// [`explain_host`](crate::explain_host), or an error's [`diagnosis`](crate::ParseError::diagnosis).
///
/// The message and the hint are each one line, with literal text between backticks. Neither has a
/// password or a control character in it. Their wording may change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnosis {
    pub(crate) severity: Severity,
    pub(crate) name: &'static str,
    pub(crate) message: String,
    pub(crate) range: Option<Range<usize>>,
    pub(crate) hint: Option<String>,
    pub(crate) suggestion: Option<String>,
}

impl Diagnosis {
    pub(crate) fn note(name: &'static str, message: String, range: Range<usize>) -> Self {
        Self { severity: Severity::Note, range: Some(range), ..Self::error(name, message, None) }
    }

    pub(crate) fn error(name: &'static str, message: String, place: Option<usize>) -> Self {
        let range = place.map(|at| at..at);
        Self { severity: Severity::Error, name, message, range, hint: None, suggestion: None }
    }

    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// A name for programs, which does not change. For an error or a warning, it is the
    /// [name of its kind](crate::ErrorKind::name).
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The narrowest place, as bytes of the input as it was given. It is empty where something is
    /// missing or only the start is known, and `None` if the finding is about no one place.
    pub fn range(&self) -> Option<Range<usize>> {
        self.range.clone()
    }

    /// What to do instead, if the mistake is a known one.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The whole URL that was probably meant, for a form to offer. Only a diagnosis of an error or a note
    /// that was made from the input can have one, as from [`diagnose`](crate::diagnose). There is none if
    /// it would have a password in it.
    ///
    /// ```
    /// let found = whurl::diagnose("www.example.com/a?b", whurl::NO_BASE);
    /// assert_eq!(found[0].suggestion(), Some("https://www.example.com/a?b"));
    /// ```
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    pub(crate) fn message_and_hint(&self) -> String {
        match &self.hint {
            Some(hint) => [&self.message, "; ", hint].concat(),
            None => self.message.clone(),
        }
    }
}

/// Prints one line, as in `message; hint (name at byte 8)`.
impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}", self.message_and_hint(), self.name)?;
        self.range().map_or(Ok(()), |range| write!(f, " at byte {}", range.start))?;
        f.write_str(")")
    }
}
