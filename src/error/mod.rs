//! Why an input was refused, and where: the errors, the words for their causes, the limits, and the
//! observer that a parser reports to.

pub(crate) mod cause;
pub(crate) mod character;
pub(crate) mod diagnosis;
mod kind;
pub(crate) mod limit;
pub(crate) mod observer;
pub(crate) mod other_types;

use core::fmt;
use core::num::NonZeroU64;
use core::ops::Range;

use cause::{Cause, Rule};
use diagnosis::{Diagnosis, Severity};
pub use kind::ErrorKind;

/// A failure to parse or edit a URL: what went wrong, and where in the input.
///
/// It does not hold the input, which may have a password in it. Its message names at most one
/// character of the input, and never one of a password.
///
/// ```
/// use whurl::{ErrorKind, Url};
///
/// let error = Url::parse("https://exa mple.com/").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::DomainToAscii);
/// assert_eq!(error.kind().name(), "domain-to-ASCII");
/// assert_eq!(error.place(), Some(11));
/// assert_eq!(error.to_string(), "a host cannot have a space (domain-to-ASCII at byte 11)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ParseError {
    /// From the lowest byte up: the kind plus one, the rule, the mapped character, a zero, and four bytes of the character.
    what: NonZeroU64,
    /// The start in the low half, and the end in the high half.
    place: u64,
}

// Every step of the parser can return an error. As two words it travels in registers. With a field for each value, each
// step waited for the narrow stores of the one before, which took a third of a failure's time.
const _: () = assert!(size_of::<ParseError>() <= 16);

/// Stands for the offset of an error that has no place. No input within the limit is this long.
const NO_PLACE: u32 = u32::MAX;

impl ParseError {
    /// An error that starts at `offset`.
    pub(crate) const fn new(kind: ErrorKind, offset: usize) -> Self {
        Self::over(kind, offset..offset)
    }

    /// An error about the bytes in `range`.
    pub(crate) const fn over(kind: ErrorKind, range: Range<usize>) -> Self {
        Self { what: Self::pack(kind, Cause::UNKNOWN), place: 0 }.moved_to(range)
    }

    #[inline]
    const fn pack(kind: ErrorKind, cause: Cause) -> NonZeroU64 {
        let (rule, character, mapped) = cause.into_fields();
        NonZeroU64::MIN.saturating_add(
            kind as u64 | (rule as u64) << 8 | (mapped as u64) << 16 | (character as u64) << 32,
        )
    }

    /// An error that is about the operation, and not about one place in its input.
    pub(crate) const fn without_place(kind: ErrorKind) -> Self {
        Self::new(kind, NO_PLACE as usize)
    }

    pub(crate) fn because(self, cause: impl Into<Cause>) -> Self {
        Self { what: Self::pack(self.kind(), cause.into()), ..self }
    }

    fn cause(&self) -> Cause {
        let character = char::from_u32((self.what.get() >> 32) as u32).unwrap_or_default();
        Cause::from_fields(self.rule(), character, (self.what.get() >> 16) as u8)
    }

    pub(crate) const fn moved_to(self, range: Range<usize>) -> Self {
        Self { place: range.start as u32 as u64 | (range.end as u64) << 32, ..self }
    }

    #[inline]
    pub(crate) const fn rule(&self) -> Rule {
        Rule::ALL[(self.what.get() >> 8) as u8 as usize]
    }

    pub(crate) const fn range(&self) -> Option<Range<usize>> {
        match self.place() {
            Some(start) => Some(start..(self.place >> 32) as usize),
            None => None,
        }
    }

    /// What went wrong.
    #[inline]
    pub const fn kind(&self) -> ErrorKind {
        ErrorKind::ALL[self.what.get() as u8 as usize - 1]
    }

    /// Where it went wrong, as a byte offset into the input as it was given, on a character
    /// boundary. It can be the input's length, if something is missing at the end.
    ///
    /// It is `None` if the error is about the operation, as when a `mailto:` URL is given a host.
    pub const fn place(&self) -> Option<usize> {
        if self.place as u32 == NO_PLACE { None } else { Some(self.place as u32 as usize) }
    }

    /// The [place](Self::place), or 0 if there is none.
    pub const fn offset(&self) -> usize {
        if self.place as u32 == NO_PLACE { 0 } else { self.place as u32 as usize }
    }

    /// The cause, the bytes at fault and a hint, each by itself. `Display` joins them in a line.
    ///
    /// [`diagnose`](crate::diagnose) has the input too, so its hints can spell out what to write.
    ///
    /// ```
    /// let input = "https://example.com：8080/";
    /// let diagnosis = whurl::Url::parse(input).unwrap_err().diagnosis();
    /// assert_eq!(diagnosis.message(), "a host cannot have `：` (U+FF1A), which maps to `:`");
    /// assert_eq!(&input[diagnosis.range().unwrap()], "：");
    /// assert_eq!(diagnosis.hint(), Some("write `:` in its place"));
    /// ```
    pub fn diagnosis(&self) -> Diagnosis {
        self.cause().diagnosis(
            Severity::Error,
            self.kind().name(),
            self.kind().message(),
            self.range(),
        )
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnosis().fmt(f)
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("ParseError");
        fields.field("kind", &self.kind()).field("offset", &self.offset());
        // `unwrap` and a `main` that returns an error print this form, so it has the cause too.
        if self.cause() != Cause::UNKNOWN {
            fields.field("cause", &self.diagnosis().message_and_hint());
        }
        fields.finish()
    }
}

impl core::error::Error for ParseError {}
