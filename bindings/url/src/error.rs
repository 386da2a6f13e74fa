//! The errors of `url`, and which of them each of whurl's becomes.

use core::fmt;

use whurl::ErrorKind;
use whurl::internal::Failure;

/// Why a URL or a host did not parse, or a host could not be set.
///
/// ```
/// use url::{ParseError, Url};
///
/// let error = Url::parse("https://example.com:70000/").unwrap_err();
/// assert_eq!((error, error.to_string().as_str()), (ParseError::InvalidPort, "invalid port number"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The URL needs a host, and has none.
    EmptyHost,
    /// The host of a special URL is not a valid domain.
    IdnaError,
    /// The port is not a number from 0 to 65535.
    InvalidPort,
    /// The host ends in a number, and is not an IPv4 address.
    InvalidIpv4Address,
    /// The host starts with `[`, and is not an IPv6 address.
    InvalidIpv6Address,
    /// The host of a non-special URL has a character that no host may have.
    InvalidDomainCharacter,
    /// The input has no scheme, and there is no base URL.
    RelativeUrlWithoutBase,
    /// The input has no scheme, and the base URL has an opaque path, as `mailto:a` does.
    RelativeUrlWithCannotBeABaseBase,
    /// A URL with an opaque path cannot be given a host.
    SetHostOnCannotBeABaseUrl,
    /// The URL is over the [limit](crate#the-limit-on-length).
    Overflow,
}

/// Programs and their tests match on these messages, so they are exactly those that `url` prints.
impl fmt::Display for ParseError {
    fn fmt(&self, fmt: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt.write_str(match self {
            Self::EmptyHost => "empty host",
            Self::IdnaError => "invalid international domain name",
            Self::InvalidPort => "invalid port number",
            Self::InvalidIpv4Address => "invalid IPv4 address",
            Self::InvalidIpv6Address => "invalid IPv6 address",
            Self::InvalidDomainCharacter => "invalid domain character",
            Self::RelativeUrlWithoutBase => "relative URL without a base",
            Self::RelativeUrlWithCannotBeABaseBase => "relative URL with a cannot-be-a-base base",
            Self::SetHostOnCannotBeABaseUrl => "a cannot-be-a-base URL doesn’t have a host to set",
            Self::Overflow => "URLs more than 4 GB are not supported",
        })
    }
}

impl core::error::Error for ParseError {}

impl From<idna::Errors> for ParseError {
    fn from(_: idna::Errors) -> Self {
        Self::IdnaError
    }
}

impl ParseError {
    /// The error that `url` gives for this `failure` of whurl's.
    pub(crate) fn from_whurl(failure: Failure) -> Self {
        match failure.kind {
            ErrorKind::HostMissing | ErrorKind::HostRequired => Self::EmptyHost,
            // The standard calls such a host a bad domain.
            ErrorKind::DomainToAscii if failure.maps_to_nothing => Self::EmptyHost,
            ErrorKind::DomainToAscii => Self::IdnaError,
            ErrorKind::PortInvalid | ErrorKind::PortOutOfRange => Self::InvalidPort,
            ErrorKind::Ipv4TooManyParts
            | ErrorKind::Ipv4NonNumericPart
            | ErrorKind::Ipv4OutOfRangePart => Self::InvalidIpv4Address,
            ErrorKind::MissingSchemeNonRelativeUrl => Self::RelativeUrlWithoutBase,
            ErrorKind::OpaquePath => Self::SetHostOnCannotBeABaseUrl,
            ErrorKind::TooLong => Self::Overflow,
            _ if failure.is_in_ipv6() => Self::InvalidIpv6Address,
            _ => Self::InvalidDomainCharacter,
        }
    }
}

/// For an edit that cannot return an error in `url`, and that whurl can refuse only as too long.
#[inline]
#[track_caller]
pub(crate) fn panic_if_too_long<T>(result: Result<T, whurl::ParseError>) {
    if let Err(error) = result {
        // The error's own message would link the words of every cause into the program.
        panic!("cannot edit the URL: {}", error.kind().message());
    }
}
