//! Something that is wrong with one input.

use std::borrow::Cow;
use std::ops::Range;

use anstyle::Style;
use whurl::Diagnosis;

use crate::show::style::{ERROR, NOTE, WARNING};

/// The worst comes first. The comments are the help of `--fail-on`.
#[derive(Clone, Copy, PartialEq, PartialOrd, clap::ValueEnum)]
pub enum Severity {
    /// The input has no result, or the policy refuses it
    Error,
    /// The input has a validation error, but the parser recovers from it
    Warning,
    /// The input is valid, but may not mean what its author thinks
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
    Policy,
}

#[derive(Clone)]
pub struct Problem {
    pub severity: Severity,
    pub stage: Stage,
    pub name: &'static str,
    pub message: Cow<'static, str>,
    /// The bytes of the input that are at fault, if the problem has a position.
    pub range: Option<Range<usize>>,
    pub hint: Option<Cow<'static, str>>,
    /// The whole URL that was probably meant.
    pub suggestion: Option<Box<str>>,
}

impl Problem {
    pub fn error(stage: Stage, name: &'static str, message: impl Into<Cow<'static, str>>) -> Self {
        let message = message.into();
        Self {
            severity: Severity::Error,
            stage,
            name,
            message,
            range: None,
            hint: None,
            suggestion: None,
        }
    }

    pub fn from_diagnosis(stage: Stage, diagnosis: &Diagnosis) -> Self {
        let severity = match diagnosis.severity() {
            whurl::Severity::Error => Severity::Error,
            whurl::Severity::Warning => Severity::Warning,
            _ => Severity::Note,
        };
        Self {
            severity,
            range: diagnosis.range(),
            hint: diagnosis.hint().map(|hint| hint.to_owned().into()),
            suggestion: diagnosis.suggestion().map(Box::from),
            ..Self::error(stage, diagnosis.name(), diagnosis.message().to_owned())
        }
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

    /// The position in `text` at which the problem starts, in characters from 1.
    pub fn column(&self, text: &str) -> Option<usize> {
        Some(text[..self.range.as_ref()?.start].chars().count() + 1)
    }
}

/// The name of every problem that `check` can find.
pub fn names() -> impl Iterator<Item = &'static str> {
    let own = [
        "missing-scheme",
        "not-UTF-8",
        "too-long",
        "several-values",
        "empty-cell",
        "too-few-cells",
        "too-many-cells",
    ];
    whurl::internal::diagnosis_names().chain(own)
}
