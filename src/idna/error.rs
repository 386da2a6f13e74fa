//! The error of this module's conversions.

use crate::error::cause::{Cause, PlacedCause, Rule};
use crate::error::diagnosis::{Diagnosis, Severity};
use crate::error::other_types::error_kind_type;

/// Why a domain or a label could not be converted. It does not hold the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    cause: Cause,
    range: Option<(usize, usize)>,
}

impl Error {
    /// The error for what [`causes`](super::causes) found in a domain that was refused.
    pub(super) fn from_cause(found: Option<PlacedCause>) -> Self {
        let Some((cause, range)) = found else {
            return ErrorKind::InvalidLabel.with_no_place();
        };
        Self { kind: ErrorKind::of(cause.rule()), cause, range: Some((range.start, range.end)) }
    }

    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the character or the label at fault starts, as a byte offset into the input. It is
    /// `None` if the error is about no one place.
    pub const fn place(&self) -> Option<usize> {
        match self.range {
            Some((start, _)) => Some(start),
            None => None,
        }
    }

    /// The [place](Self::place), or 0 if there is none.
    pub const fn offset(&self) -> usize {
        match self.place() {
            Some(offset) => offset,
            None => 0,
        }
    }

    /// The rule that the domain breaks, and the character or the label that breaks it.
    ///
    /// ```
    /// let diagnosis = whurl::idna::to_unicode("www.xn--0.example").unwrap_err().diagnosis();
    /// assert_eq!(diagnosis.range(), Some(4..9));
    /// assert!(diagnosis.message().contains("is not Punycode"));
    /// ```
    pub fn diagnosis(&self) -> Diagnosis {
        let range = self.range.map(|(start, end)| start..end);
        self.cause.diagnosis(Severity::Error, self.kind.name(), self.kind.message(), range)
    }
}

error_kind_type! {
    Empty "empty"
        "the domain is empty"
    DisallowedCharacter "disallowed-character"
        "a domain cannot have this character, or the one that it maps to"
    InvalidLabel "invalid-label"
        "a label breaks a rule of UTS #46"
    MisplacedHyphen "misplaced-hyphen"
        "a label cannot have a hyphen here"
    DnsLength "DNS-length"
        "in ASCII, each label must have 1 to 63 bytes and the domain at most 253"
    InvalidPunycode "invalid-Punycode"
        "this is not Punycode"
    TooLong "too-long"
        "an international domain can have 64 KiB, and Punycode can stand for 1,000 characters"
}

impl ErrorKind {
    pub(super) const fn with_no_place(self) -> Error {
        Error { kind: self, cause: Cause::UNKNOWN, range: None }
    }

    fn of(rule: Rule) -> Self {
        match rule {
            Rule::OnlyIgnored => Self::Empty,
            Rule::InHost
            | Rule::Disallowed
            | Rule::MapsToDelimiter
            | Rule::MapsToForbidden
            | Rule::MapsToTextWithForbidden
            | Rule::NotLetterDigitOrHyphen
            | Rule::MapsToNotLetterDigitOrHyphen => Self::DisallowedCharacter,
            Rule::LeadingHyphen | Rule::TrailingHyphen | Rule::ReservedHyphens => {
                Self::MisplacedHyphen
            }
            Rule::EmptyLabel | Rule::FinalDot | Rule::LabelTooLong | Rule::DomainTooLong => {
                Self::DnsLength
            }
            _ => Self::InvalidLabel,
        }
    }
}
