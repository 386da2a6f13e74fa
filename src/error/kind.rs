//! The names of the errors.

use core::fmt;

macro_rules! error_kinds {
    (
        standard { $($standard:ident $standard_name:literal $standard_message:literal)* }
        own { $($own:ident $own_name:literal $own_message:literal)* }
    ) => {
        /// The standard's [validation errors], followed by whurl's own reasons to refuse an input.
        ///
        /// Only some validation errors make parsing fail; the parser mends the others.
        ///
        /// For code that comes from the `url` crate:
        ///
        /// | `url::ParseError` | `whurl::ErrorKind` |
        /// |---|---|
        /// | `RelativeUrlWithoutBase`, `RelativeUrlWithCannotBeABaseBase` | `MissingSchemeNonRelativeUrl` |
        /// | `EmptyHost` | `HostMissing` |
        /// | `IdnaError`, `InvalidDomainCharacter` | `DomainToAscii`, or `HostInvalidCodePoint` in a non-special URL |
        /// | `InvalidPort` | `PortInvalid`, `PortOutOfRange` |
        /// | `InvalidIpv4Address` | `Ipv4TooManyParts`, `Ipv4NonNumericPart`, `Ipv4OutOfRangePart` |
        /// | `InvalidIpv6Address` | The kinds that start with `Ipv6` or `Ipv4InIpv6` |
        /// | `SetHostOnCannotBeABaseUrl` | `OpaquePath` |
        /// | `Overflow`, at 4 GiB | `TooLong`, at [lower limits](crate#limits) |
        ///
        /// [validation errors]: https://url.spec.whatwg.org/#validation-error
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = concat!("`", $standard_name, "`: ", $standard_message, ".")] $standard,)*
            $(#[doc = concat!("`", $own_name, "` (whurl's own): ", $own_message, ".")] $own,)*
        }

        impl ErrorKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$standard,)* $(Self::$own,)*];

            /// The name of this kind; for a validation error, as the standard spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$standard => $standard_name,)*
                    $(Self::$own => $own_name,)*
                }
            }

            /// One line that holds for every error of this kind. An error's own
            /// [diagnosis](crate::ParseError::diagnosis) is more specific. The wording may change.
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
            "the host is not a valid domain name"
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
            "a host that ends in a number is an IPv4 address, so every part must be a number"
        Ipv4NonDecimalPart "IPv4-non-decimal-part"
            "the parts of an IPv4 address should be decimal"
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
            "an IPv6 address is groups of one to four hex digits between colons"
        Ipv6TooFewPieces "IPv6-too-few-pieces"
            "an IPv6 address needs eight groups, or `::` in place of the missing ones"
        Ipv6PieceLeadingZero "IPv6-piece-leading-zero"
            "a group of an IPv6 address should have no leading 0"
        Ipv4InIpv6TooManyPieces "IPv4-in-IPv6-too-many-pieces"
            "at most six groups can come before the IPv4 part of an IPv6 address"
        Ipv4InIpv6InvalidCodePoint "IPv4-in-IPv6-invalid-code-point"
            "the IPv4 part of an IPv6 address must be four decimal numbers"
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
            "this is longer than the limit, which is 256 MiB unless a lower one was set"
        SchemeInvalid "scheme-invalid"
            "a scheme is a letter, then letters, digits, `+`, `-` or `.`, up to a colon"
        SchemeChangeRefused "scheme-change-refused"
            "the standard does not allow this change of scheme"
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
        OriginScheme "origin-scheme"
            "the scheme of an origin is http, https, ws, wss or ftp"
        MoreThanOrigin "more-than-origin"
            "an origin ends with its host and port; remove what follows them"
        BaseRequired "base-required"
            "this edit cannot be written without the base URL; resolve the link first"
    }
}

/// Prints the [name](Self::name).
impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
