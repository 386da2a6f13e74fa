//! The flaws that `url` reports to a callback, worked out from whurl's validation errors.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use whurl::{ErrorKind, State, TraceStep, Validation, ValidationError, internal};

/// A flaw in a URL that the parser mends. See
/// [`ParseOptions::syntax_violation_callback`](crate::ParseOptions::syntax_violation_callback).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxViolation {
    /// A special URL has a backslash for a slash.
    Backslash,
    /// The input starts or ends with a control character or a space.
    C0SpaceIgnored,
    /// The URL has a username or a password.
    EmbeddedCredentials,
    /// A special scheme is not followed by exactly two slashes.
    ExpectedDoubleSlash,
    /// `file:` is not followed by two slashes.
    ExpectedFileDoubleSlash,
    /// A `file:` URL has both a host and a drive letter.
    FileWithHostAndWindowsDrive,
    /// A character should have been percent-encoded.
    NonUrlCodePoint,
    /// The fragment has a NUL.
    NullInFragment,
    /// A `%` starts no escape.
    PercentDecode,
    /// The input has a tab or a newline.
    TabOrNewlineIgnored,
    /// The credentials have an `@`.
    UnencodedAtSign,
}

impl SyntaxViolation {
    /// One line about the flaw, exactly as `url` words it. `Display` prints the same.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Backslash => "backslash",
            Self::C0SpaceIgnored => {
                "leading or trailing control or space character are ignored in URLs"
            }
            Self::EmbeddedCredentials => {
                "embedding authentication information (username or password) in an URL is not recommended"
            }
            Self::ExpectedDoubleSlash => "expected //",
            Self::ExpectedFileDoubleSlash => "expected // after file:",
            Self::FileWithHostAndWindowsDrive => "file: with host and Windows drive letter",
            Self::NonUrlCodePoint => "non-URL code point",
            Self::NullInFragment => "NULL characters are ignored in URL fragment identifiers",
            Self::PercentDecode => "expected 2 hex digits after %",
            Self::TabOrNewlineIgnored => "tabs or newlines are ignored in URLs",
            Self::UnencodedAtSign => "unencoded @ sign in username or password",
        }
    }
}

impl fmt::Display for SyntaxViolation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description())
    }
}

/// Whether `input` is a web link with two slashes, and only characters that are no flaw anywhere. Most links are.
fn is_plain_link(input: &str) -> bool {
    let after_slashes = input.strip_prefix("https://").or(input.strip_prefix("http://"));
    let is_plain = |byte: u8| {
        byte.is_ascii_alphanumeric()
            | matches!(byte, b'!' | b'$' | b'&'..=b'/' | b':' | b';' | b'=' | b'?' | b'_' | b'~')
    };
    after_slashes.is_some_and(|rest| {
        let (before, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        rest.starts_with(|c: char| c.is_ascii_alphanumeric())
            && before.bytes().chain(fragment.bytes()).all(is_plain)
    })
}

/// Calls `report` with each flaw of `input`, in the order in which `url` finds them.
#[inline]
pub(crate) fn report_all(input: &str, base: Option<&whurl::Url>, report: &dyn Fn(SyntaxViolation)) {
    if is_plain_link(input) {
        return;
    }
    let parse = Parse { input, validation: whurl::validate(input, base) };
    let mut flaws = parse.flaws_of_the_authority();
    flaws.extend(parse.validation.errors().iter().filter_map(|error| parse.flaw_for(error)));
    flaws.extend(parse.flaws_of_a_file_url());
    flaws.sort_by_key(|&(offset, _)| offset);
    flaws.into_iter().for_each(|(_, violation)| report(violation));
}

/// A violation, and the offset in the input at which `url` notices it.
type Flaw = (Option<usize>, SyntaxViolation);

/// `url` looks for spaces at the ends, and for tabs and newlines, before it parses.
const BEFORE_PARSING: Option<usize> = None;

const TAB_OR_NEWLINE: [char; 3] = ['\t', '\n', '\r'];

struct Parse<'a> {
    input: &'a str,
    validation: Validation,
}

impl Parse<'_> {
    /// The part of the input that the parser consumed in `state`, if it came there.
    fn consumed_in(&self, state: State) -> Option<Range<usize>> {
        let mut steps = self.validation.trace().iter();
        steps.find(|step| step.state() == state).map(TraceStep::range)
    }

    fn is_in(&self, state: State, error: &ValidationError) -> bool {
        self.consumed_in(state).is_some_and(|range| range.contains(&error.offset()))
    }

    /// What `url` calls one of the standard's validation errors. It has no name for those of hosts.
    fn flaw_for(&self, error: &ValidationError) -> Option<Flaw> {
        let (range, text) = (error.range(), &self.input[error.range()]);
        let violation = match error.kind() {
            ErrorKind::InvalidUrlUnit => {
                if text.starts_with(|c| c <= ' ')
                    && (range.start == 0 || range.end == self.input.len())
                {
                    return Some((BEFORE_PARSING, SyntaxViolation::C0SpaceIgnored));
                } else if text.starts_with(TAB_OR_NEWLINE) {
                    return Some((BEFORE_PARSING, SyntaxViolation::TabOrNewlineIgnored));
                } else if self.is_in(State::Host, error) {
                    return None;
                } else if text == "\0" && self.is_in(State::Fragment, error) {
                    SyntaxViolation::NullInFragment
                } else {
                    violation_for_unit(text)
                }
            }
            ErrorKind::InvalidReverseSolidus => {
                if self.is_in(State::Relative, error) || self.is_in(State::RelativeSlash, error) {
                    return None;
                }
                SyntaxViolation::Backslash
            }
            ErrorKind::SpecialSchemeMissingFollowingSolidus => {
                self.consumed_in(State::File)?;
                SyntaxViolation::ExpectedFileDoubleSlash
            }
            ErrorKind::FileInvalidWindowsDriveLetterHost if text.ends_with('|') => {
                SyntaxViolation::NonUrlCodePoint
            }
            _ => return None,
        };
        Some((Some(range.start), violation))
    }

    /// `url` counts the slashes before an authority as one flaw, and looks inside credentials.
    fn flaws_of_the_authority(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if let Some(authority) = self.consumed_in(State::Authority) {
            let mut flaw = |violation| flaws.push((Some(authority.start), violation));
            let after_scheme = self.consumed_in(State::Scheme).map_or(0, |scheme| scheme.end);
            let rest = self.input[after_scheme..].trim_start_matches(|c| c <= ' ').chars();
            let slashes = (rest.filter(|c| !TAB_OR_NEWLINE.contains(c)))
                .take_while(|c| matches!(c, '/' | '\\'));
            // A non-special scheme comes to the authority only through exactly two slashes.
            if self.consumed_in(State::PathOrAuthority).is_none() && !slashes.eq(['/', '/']) {
                flaw(SyntaxViolation::ExpectedDoubleSlash);
            }
            // The authority state consumes the credentials and each `@`, and nothing else.
            let credentials = &self.input[authority.clone()];
            for (index, _) in credentials.matches('@').take(Validation::MAX_ERRORS).enumerate() {
                flaw(match index {
                    0 => SyntaxViolation::EmbeddedCredentials,
                    _ => SyntaxViolation::UnencodedAtSign,
                });
            }
            violations_in_credentials(credentials).into_iter().for_each(flaw);
        }
        flaws
    }

    /// The two flaws of `file:` URLs that match no validation error of the standard.
    fn flaws_of_a_file_url(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        // If a lone backslash starts the path, `url` reports it a second time.
        if let Some(slash) = self.consumed_in(State::File)
            && &self.input[slash.clone()] == "\\"
            && self.consumed_in(State::FileHost).is_none()
        {
            flaws.push((Some(slash.start), SyntaxViolation::Backslash));
        }
        if let (Ok(url), Some(path)) = (self.validation.url(), self.consumed_in(State::Path))
            && self.consumed_in(State::FileHost).is_some()
            && url.has_host()
            && let Some(drive) = url.path().split('/').nth(1)
            && internal::is_normalized_drive_letter(drive.as_bytes())
        {
            // `url` notices the drive at the end of its segment, which dot segments can come before.
            let mut end = path.start;
            for segment in self.input[path].split_inclusive(['/', '\\']) {
                end += segment.len();
                let name = segment.replace(['\t', '\n', '\r', '/', '\\'], "");
                if internal::is_drive_letter(name.as_bytes()) && name[..1] == drive[..1] {
                    break;
                }
            }
            flaws.push((Some(end - 1), SyntaxViolation::FileWithHostAndWindowsDrive));
        }
        flaws
    }
}

/// `url` reports bad characters in credentials, and the standard does not look for them there. To
/// find them, this validates the same text as a query. That is safe because credentials cannot have
/// a `#`, which would end the query.
fn violations_in_credentials(credentials: &str) -> Vec<SyntaxViolation> {
    let text = ["x:?", credentials].concat();
    let validation = whurl::validate(&text, whurl::NO_BASE);
    let units = validation.errors().iter().map(|error| &text[error.range()]);
    units.filter(|unit| !unit.starts_with(TAB_OR_NEWLINE)).map(violation_for_unit).collect()
}

/// The violation for a character that is not a URL unit.
fn violation_for_unit(unit: &str) -> SyntaxViolation {
    if unit == "%" { SyntaxViolation::PercentDecode } else { SyntaxViolation::NonUrlCodePoint }
}
