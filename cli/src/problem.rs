//! Something that is wrong with one input, and its form as text.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::Range;

use anstyle::Style;
use whurl::{Url, Validation, rfc3986};

use crate::hint;
use crate::input::Entry;
use crate::show::Shown;
use crate::show::style::{BOLD, DIM, ERROR, NOTE, WARNING};

#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    /// The input has no result.
    Error,
    /// A validation error that the parser mends.
    Warning,
    /// The input is valid, but may not mean what its author thinks.
    Note,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Error => ERROR,
            Self::Warning => WARNING,
            Self::Note => NOTE,
        }
    }
}

/// What found the problem. Each stage has its own names for problems.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Input,
    Url,
    Edit,
    Rfc3986,
    Idna,
}

#[derive(Clone)]
pub struct Problem {
    pub severity: Severity,
    pub stage: Stage,
    pub name: &'static str,
    pub message: Cow<'static, str>,
    /// The bytes of the input that are at fault, if it is about a place.
    pub range: Option<Range<usize>>,
    pub hint: Option<Cow<'static, str>>,
}

impl Problem {
    pub fn error(stage: Stage, name: &'static str, message: impl Into<Cow<'static, str>>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, stage, name, message, range: None, hint: None }
    }

    pub fn at(self, range: Range<usize>) -> Self {
        Self { range: Some(range), ..self }
    }

    /// Places the problem at the character that starts at `offset`.
    pub fn at_character(self, text: &str, offset: usize) -> Self {
        self.at(offset..offset + text[offset..].chars().next().map_or(0, char::len_utf8))
    }

    pub fn with_hint(self, hint: Option<Cow<'static, str>>) -> Self {
        Self { hint, ..self }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// All that `report` has on `text`. If parsing failed, that is the last.
    pub fn all_in(report: &Validation, text: &str) -> Vec<Self> {
        let of_kind = |kind: whurl::ErrorKind| Self::error(Stage::Url, kind.name(), kind.message());
        let mut problems: Vec<_> = (report.errors().iter())
            .map(|error| of_kind(error.kind()).at(error.range()).with_severity(Severity::Warning))
            .collect();
        let failure = report.url().err().map(|error| {
            let reported = problems.pop_if(|last| last.name == error.kind().name());
            let problem = reported.unwrap_or_else(|| of_kind(error.kind()));
            problem.with_severity(Severity::Error).with_hint(hint::for_failure(error.kind(), text))
        });
        if report.is_truncated() {
            let message = format!("only the first {} flaws are listed", Validation::MAX_ERRORS);
            problems
                .push(Self::error(Stage::Url, "truncated", message).with_severity(Severity::Note));
        }
        problems.extend(report.url().ok().and_then(|url| hint::unmeant_scheme(url, text)));
        problems.extend(failure);
        problems
    }

    /// Why `text` does not parse. The report knows the whole range, and not just its start.
    pub fn of_failure(text: &str, base: Option<&Url>) -> Self {
        let mut problems = Self::all_in(&whurl::validate(text, base), text);
        problems.pop().expect("validation fails where parsing does")
    }

    pub fn of_rfc3986(error: rfc3986::Error, text: &str) -> Self {
        Self::error(Stage::Rfc3986, error.kind().name(), error.kind().message())
            .at_character(text, error.offset())
    }

    /// The number of the character at which the problem starts, from 1.
    pub fn column(&self, text: &str) -> Option<usize> {
        Some(text[..self.range.as_ref()?.start].chars().count() + 1)
    }

    /// The message, the input with carets under the place, and the hint.
    pub fn write(&self, out: &mut impl fmt::Write, input: &Shown<'_>, width: usize) -> fmt::Result {
        let Self { severity, name, message, .. } = self;
        let style = severity.style();
        writeln!(out, "{style}{}{style:#}: {message} {DIM}[{name}]{DIM:#}", severity.name())?;
        if let Some(range) = self.range.clone() {
            write!(out, "{}", input.excerpt(range, style, 2, width))?;
        }
        self.hint.iter().try_for_each(|hint| writeln!(out, "  {NOTE}hint{NOTE:#}: {hint}"))
    }
}

/// The problems of one entry, as a compiler would print them.
pub struct Listing<'a> {
    pub entry: &'a Entry<'a>,
    pub problems: &'a [Problem],
    pub shows_place: bool,
    pub width: usize,
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.entry.text.as_deref().unwrap_or_default();
        let input = Shown::new(text);
        for problem in self.problems {
            if self.shows_place {
                let column = problem.column(text).unwrap_or(1);
                write!(f, "{BOLD}{}:{column}:{BOLD:#} ", self.entry.place())?;
            }
            problem.write(f, &input, self.width)?;
        }
        Ok(())
    }
}
