//! Why an input was refused, and where.

use core::fmt;

/// A failure to parse or edit a URL: what went wrong, and where in the input.
///
/// It never holds or prints the input, which may have a password in it.
///
/// ```
/// use whurl::{ErrorKind, Url};
///
/// let error = Url::parse("https://example.com:70000/").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::PortOutOfRange);
/// assert_eq!(error.kind().name(), "port-out-of-range");
/// assert_eq!(error.offset(), 20);
/// assert_eq!(
///     error.to_string(),
///     "the port must be at most 65535 (port-out-of-range at byte 20)",
/// );
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ParseError {
    kind: ErrorKind,
    offset: usize,
}

/// Stands for the offset of an error that has no place. An `Option<usize>` would make the error
/// too large to be returned in two registers.
const NO_PLACE: usize = usize::MAX;

impl ParseError {
    pub(crate) const fn new(kind: ErrorKind, offset: usize) -> Self {
        Self { kind, offset }
    }

    /// An error that is about the operation, and not about one place in its input.
    pub(crate) const fn without_place(kind: ErrorKind) -> Self {
        Self::new(kind, NO_PLACE)
    }

    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where it went wrong, as a byte offset into the input as it was given.
    ///
    /// The offset is on a character boundary. It can be the input's length, if something is
    /// missing at the end. It is 0 if the error has no place, and `Display` then leaves it out.
    pub const fn offset(&self) -> usize {
        if self.offset == NO_PLACE { 0 } else { self.offset }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = (self.offset != NO_PLACE).then_some(self.offset);
        describe(f, self.kind.message(), self.kind.name(), place)
    }
}

/// Writes an error in the form that all of this crate's error types share.
pub(crate) fn describe(
    f: &mut fmt::Formatter<'_>,
    message: &str,
    name: &str,
    place: Option<usize>,
) -> fmt::Result {
    match place {
        Some(offset) => write!(f, "{message} ({name} at byte {offset})"),
        None => write!(f, "{message} ({name})"),
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, offset) = (self.kind, self.offset());
        f.debug_struct("ParseError").field("kind", &kind).field("offset", &offset).finish()
    }
}

impl core::error::Error for ParseError {}

macro_rules! error_kinds {
    (
        standard { $($standard:ident $standard_name:literal $standard_message:literal)* }
        own { $($own:ident $own_name:literal $own_message:literal)* }
    ) => {
        /// The standard's [validation errors], followed by whurl's own reasons to refuse an input.
        ///
        /// Only some validation errors make parsing fail; the parser mends the others.
        ///
        /// [validation errors]: https://url.spec.whatwg.org/#validation-error
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = concat!("`", $standard_name, "`: ", $standard_message, ".")] $standard,)*
            $(#[doc = concat!("`", $own_name, "` (whurl's own): ", $own_message, ".")] $own,)*
        }

        impl ErrorKind {
            /// The name of this kind; for a validation error, as the standard spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$standard => $standard_name,)*
                    $(Self::$own => $own_name,)*
                }
            }

            /// One line that tells a person what to mend. The wording may change.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$standard => $standard_message,)*
                    $(Self::$own => $own_message,)*
                }
            }

            /// Whether the standard names this kind.
            pub const fn is_standard(self) -> bool {
                matches!(self, $(Self::$standard)|*)
            }
        }
    };
}

error_kinds! {
    standard {
        DomainToAscii "domain-to-ASCII"
            "the host is not a valid domain name; look for spaces, underscores or other punctuation, invisible characters, misplaced hyphens, empty or overlong labels, and a final dot"
        DomainPercentEncoded "domain-percent-encoded"
            "a domain should be written out, not percent-encoded"
        HostInvalidCodePoint "host-invalid-code-point"
            "a host cannot contain this character; remove or percent-encode it"
        Ipv4EmptyPart "IPv4-empty-part"
            "an IPv4 address should not end with a dot"
        Ipv4TooFewParts "IPv4-too-few-parts"
            "an IPv4 address should be written as four numbers"
        Ipv4TooManyParts "IPv4-too-many-parts"
            "a host that ends in a number is an IPv4 address, which has at most four parts"
        Ipv4NonNumericPart "IPv4-non-numeric-part"
            "a host that ends in a number is an IPv4 address, so every part must be a number (octal after a leading 0)"
        Ipv4NonDecimalPart "IPv4-non-decimal-part"
            "the parts of an IPv4 address should be decimal, with no leading 0 or 0x"
        Ipv4OutOfRangePart "IPv4-out-of-range-part"
            "each part of an IPv4 address should be at most 255"
        Ipv4NonAsciiInput "IPv4-non-ASCII-input"
            "an IPv4 address should be written in ASCII digits and dots"
        Ipv6Unclosed "IPv6-unclosed"
            "an IPv6 address must end with `]`"
        Ipv6InvalidCompression "IPv6-invalid-compression"
            "an IPv6 address can start with `::`, but not with a single `:`"
        Ipv6TooManyPieces "IPv6-too-many-pieces"
            "an IPv6 address has at most eight groups"
        Ipv6MultipleCompression "IPv6-multiple-compression"
            "an IPv6 address can have `::` only once"
        Ipv6InvalidCodePoint "IPv6-invalid-code-point"
            "an IPv6 address is groups of one to four hex digits between colons, with no zone"
        Ipv6TooFewPieces "IPv6-too-few-pieces"
            "an IPv6 address needs eight groups, or `::` in place of the missing ones"
        Ipv6PieceLeadingZero "IPv6-piece-leading-zero"
            "a group of an IPv6 address should have no leading 0"
        Ipv4InIpv6TooManyPieces "IPv4-in-IPv6-too-many-pieces"
            "at most six groups can come before the IPv4 part of an IPv6 address"
        Ipv4InIpv6InvalidCodePoint "IPv4-in-IPv6-invalid-code-point"
            "the IPv4 part of an IPv6 address must be four decimal numbers with no leading 0"
        Ipv4InIpv6OutOfRangePart "IPv4-in-IPv6-out-of-range-part"
            "each number in the IPv4 part of an IPv6 address must be at most 255"
        Ipv4InIpv6TooFewParts "IPv4-in-IPv6-too-few-parts"
            "the IPv4 part of an IPv6 address needs four numbers"
        InvalidUrlUnit "invalid-URL-unit"
            "this character should be removed or percent-encoded"
        SpecialSchemeMissingFollowingSolidus "special-scheme-missing-following-solidus"
            "this scheme should be followed by exactly two slashes"
        MissingSchemeNonRelativeUrl "missing-scheme-non-relative-URL"
            "the URL needs a scheme such as `https://`, or a base URL that it can be resolved against"
        InvalidReverseSolidus "invalid-reverse-solidus"
            "this backslash should be a slash"
        InvalidCredentials "invalid-credentials"
            "a URL should not carry a username or password"
        HostMissing "host-missing"
            "the URL needs a host here"
        PortOutOfRange "port-out-of-range"
            "the port must be at most 65535"
        PortInvalid "port-invalid"
            "the port must be written in digits only"
        FileInvalidWindowsDriveLetter "file-invalid-Windows-drive-letter"
            "a relative URL should not start with a drive letter; write `file:///` before it"
        FileInvalidWindowsDriveLetterHost "file-invalid-Windows-drive-letter-host"
            "a drive letter is not a host; write three slashes before it"
    }
    own {
        TooLong "too-long"
            "this is longer than the limit, which is 256 MiB for a URL unless a lower one was set, and 64 KiB for a host that is not ASCII"
        SchemeInvalid "scheme-invalid"
            "a scheme is a letter, then letters, digits, `+`, `-` or `.`, up to a colon"
        SchemeChangeRefused "scheme-change-refused"
            "the scheme cannot change between special and non-special, to `file` with credentials or a port, or from `file` with no host"
        OpaquePath "opaque-path"
            "a URL with an opaque path, such as a `mailto:` URL, has no host or path segments to change"
        CannotHaveCredentialsOrPort "cannot-have-credentials-or-port"
            "a `file:` URL, or one with no host, cannot have a username, password or port"
        HostRequired "host-required"
            "a URL with a username, password or port needs a host; remove those first"
        UnexpectedPort "unexpected-port"
            "only a host is expected here; set the port separately"
        UnexpectedScheme "unexpected-scheme"
            "a host is expected here, and not a whole URL; remove the scheme"
        UnexpectedCredentials "unexpected-credentials"
            "a host is expected here, with no username or password before it"
        Ipv6Unbracketed "IPv6-unbracketed"
            "put an IPv6 address in brackets, as in `[::1]`"
        PortMissing "port-missing"
            "a port number is expected here"
        TrailingInput "trailing-input"
            "the value should end here; what follows belongs to another part of the URL"
        OpaqueOrigin "opaque-origin"
            "an opaque origin has no scheme, host, port or domain"
        DotSegment "dot-segment"
            "`.` and `..` cannot be path segments, because a URL would resolve them"
        NotFileUrl "not-file-URL"
            "only a `file:` URL has a file path"
        FilePathNotAbsolute "file-path-not-absolute"
            "a file path must start at the root, or on Windows with a drive or a server and share"
        FileNameInvalid "file-name-invalid"
            "no file can have this name, or the file system would read it as another file or a device"
        FileHostUnsupported "file-host-unsupported"
            "this host cannot be part of a file path"
        NotConvertible "not-convertible"
            "the other type would refuse this URL, or read it as a different one"
        PathNotOpaque "path-not-opaque"
            "this URL's path has segments, and cannot become an opaque path"
    }
}

/// Prints the [name](Self::name).
impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
