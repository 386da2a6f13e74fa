//! The specific causes behind the standard's errors, and the words for each.
//!
//! A failed parse only picks a rule and a character. The sentence is put together when it is asked for.

use alloc::string::{String, ToString};
use core::ops::Range;

use super::character::Named;
use super::diagnosis::{Diagnosis, Severity};

/// The rule that an input breaks, and the character that breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cause {
    rule: Rule,
    character: char,
    /// The ASCII character that UTS #46 maps `character` to.
    mapped: u8,
}

/// A cause, and the bytes that it is about.
pub(crate) type PlacedCause = (Cause, Range<usize>);

impl Cause {
    /// There is nothing to add to the message of the error's kind.
    pub(crate) const UNKNOWN: Self = Rule::Unknown.about('\0');

    pub(crate) const fn rule(self) -> Rule {
        self.rule
    }

    pub(super) const fn from_fields(rule: Rule, character: char, mapped: u8) -> Self {
        Self { rule, character, mapped }
    }

    pub(super) const fn into_fields(self) -> (Rule, char, u8) {
        (self.rule, self.character, self.mapped)
    }

    pub(crate) const fn mapped_to(self, mapped: char) -> Self {
        Self { mapped: mapped as u8, ..self }
    }

    /// Puts this cause into words. `general_message` serves if the rule has only a hint, or nothing.
    pub(crate) fn diagnosis(
        self,
        severity: Severity,
        name: &'static str,
        general_message: &str,
        range: Option<Range<usize>>,
    ) -> Diagnosis {
        let (message, hint) = self.rule.words();
        let message = self.fill(message.unwrap_or(general_message));
        let hint = hint.map(|hint| self.fill(hint));
        Diagnosis { severity, name, message, range, hint, suggestion: None }
    }

    fn fill(self, template: &str) -> String {
        // Most templates have no placeholder, and splitting at characters is slow.
        if !template.as_bytes().contains(&b'{') {
            return template.into();
        }
        let mut text = String::new();
        for piece in template.split(['{', '}']) {
            match piece {
                "character" => text += &Named(self.character).to_string(),
                "mapped" => text += &Named(self.mapped.into()).to_string(),
                _ => text += piece,
            }
        }
        text
    }
}

impl From<Rule> for Cause {
    fn from(rule: Rule) -> Self {
        rule.about('\0')
    }
}

impl Rule {
    pub(crate) const fn about(self, character: char) -> Cause {
        Cause { rule: self, character, mapped: 0 }
    }

    pub(crate) fn at(self, range: Range<usize>) -> PlacedCause {
        (self.into(), range)
    }

    /// This rule about `character`, which starts at `offset`.
    pub(crate) fn at_character(self, offset: usize, character: char) -> PlacedCause {
        (self.about(character), offset..offset + character.len_utf8())
    }
}

macro_rules! rules {
    ($($rule:ident $($message:literal)? $([hint $hint:literal])?,)*) => {
        /// What exactly is wrong. Several rules can stand behind one of the standard's errors.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Rule {
            $($rule,)*
        }

        impl Rule {
            pub(super) const ALL: &[Self] = &[$(Self::$rule,)*];

            /// The message and the hint.
            fn words(self) -> (Option<&'static str>, Option<&'static str>) {
                match self {
                    $(Self::$rule => (None$(.or(Some($message)))?, None$(.or(Some($hint)))?),)*
                }
            }
        }
    };
}

rules! {
    Unknown,

    // Text in which the parser finds no scheme.
    EmptyInput "the URL is empty",
    RelativeWithoutBase "this is a relative URL, and there is no base URL to resolve it against",
    OpaqueBase "the base URL has an opaque path, as a `mailto:` URL has, so it cannot serve as a base"
        [hint "give a whole URL, or a base with a `/` after its scheme"],
    Quoted "a URL cannot start with {character}"
        [hint "remove the quotes or brackets around the URL"],
    InvisibleBeforeScheme "a URL cannot start with {character}" [hint "remove it"],
    TextBeforeScheme "there is other text before the URL" [hint "remove it"],
    SchemeStart "a scheme must start with an ASCII letter, and not with {character}",
    InScheme "a scheme cannot have {character}",
    SchemeEmpty "the scheme is missing before `://`" [hint "write one, such as `https`"],
    ColonMissing "the colon after the scheme is missing" [hint "write `://`"],
    InPlaceOfColon "a scheme must end with `:`, and not with {character}" [hint "write `://`"],
    ScpAddress "this is an address as `scp` and Git write it, and a URL needs a scheme"
        [hint "write it as `ssh://user@host/path`"],
    WindowsShare "this is a Windows path, and a URL needs a scheme"
        [hint "write it as `file://server/share`"],

    // An authority that was meant to be read in another way.
    DelimiterInPassword
        [hint "if this is a password, percent-encode it, since a raw `/`, `?` or `#` ends the host"],
    Ipv6WithoutBrackets "an IPv6 address needs brackets" [hint "write it as in `[::1]`"],
    ScpColonInUrl "in a URL, a colon after the host starts the port, and not the path as in `scp` and Git"
        [hint "write `/` in its place"],
    HostList "this is a list of hosts, and a URL has only one"
        [hint "keep one host, or give the text to its own driver without parsing it as a URL"],
    PortInFileUrl "a `file:` URL cannot have a port",
    InPort "the port must be written in digits only, and has {character}",

    // The characters of a host.
    InHost "a host cannot have {character}",
    InOpaqueHost "a host cannot have {character}" [hint "remove or percent-encode it"],
    EscapedInHost "a host cannot have {character}, even as an escape",
    PercentInHost "a host cannot have a `%` that starts no escape",
    EscapesNotUtf8 "these escapes in the host do not decode to UTF-8 text",
    MapsToDelimiter "a host cannot have {character}, which maps to {mapped}"
        [hint "write {mapped} in its place"],
    MapsToForbidden "a host cannot have {character}, which maps to {mapped}" [hint "remove it"],
    MapsToTextWithForbidden "a host cannot have {character}, which maps to text with {mapped} in it",
    Disallowed "a host cannot have {character}, which UTS #46 disallows in domains",
    OnlyIgnored "the host is empty once {character} is dropped, as UTS #46 asks",
    InternationalHostTooLong "this is longer than the limit of 64 KiB for a host that is not ASCII",

    // The rules of UTS #46 for a label.
    NotPunycode "this label starts with `xn--`, but what follows is not Punycode for Unicode text",
    PunycodeOfInvalidLabel "this label is Punycode for text that a domain cannot have",
    PunycodeOfPunycode "this label is Punycode for one that starts with `xn--` too",
    LeadingMark "a label cannot start with a combining mark, and this one starts with {character}",
    MisplacedJoiner "{character} can stand in a label only after a virama" [hint "remove it"],
    MisplacedNonJoiner "{character} can stand in a label only after a virama, or between letters that join"
        [hint "remove it"],
    InternationalLabelTooLong "this label is longer than the limit of 1,000 characters",
    BidiStart "in a domain with right-to-left text, each label must start with a letter, and this one starts with {character}",
    BidiEnd "in a domain with right-to-left text, each label must end with a letter or a digit, and this one ends with {character}",
    InRightToLeftLabel "a label that starts with a right-to-left letter cannot have {character}",
    InLeftToRightLabel "a label that starts with a left-to-right letter cannot have {character}, which belongs to right-to-left text",
    BidiDigits "a right-to-left label cannot have both European and Arabic digits",

    // What only a valid domain must keep to. The URL parser lets these pass.
    NotLetterDigitOrHyphen "a domain name should have only letters, digits and hyphens, and not {character}",
    MapsToNotLetterDigitOrHyphen "a domain name should not have {character}, which maps to {mapped}",
    LeadingHyphen "a label should not start with a hyphen",
    TrailingHyphen "a label should not end with a hyphen",
    ReservedHyphens "a label should not have hyphens as its third and fourth characters",
    EmptyLabel "a domain name should have a label before each dot",
    FinalDot "a domain name should not end with a dot",
    LabelTooLong "a label should have at most 63 bytes in ASCII",
    DomainTooLong "a domain name should have at most 253 bytes in ASCII",

    // IP addresses.
    Ipv4PartEmpty "a host that ends in a number is an IPv4 address, and a number is missing here",
    NotOctal "a part of an IPv4 address that starts with 0 is octal, so it cannot have an 8 or a 9"
        [hint "remove the leading 0"],
    Octal "a part of an IPv4 address that starts with 0 is read as octal" [hint "write it in decimal"],
    Hexadecimal "a part of an IPv4 address that starts with 0x is read as hexadecimal"
        [hint "write it in decimal"],
    BracketBeforeName "a host can start with `[` only if it is an IPv6 address",
    Ipv4InBrackets "only an IPv6 address goes in brackets" [hint "remove the brackets"],
    InIpv6 "an IPv6 address cannot have {character}",
    AfterIpv6 "only a port can follow an IPv6 address, and not {character}",
    Ipv6Zone "an IPv6 address in a URL cannot have a zone" [hint "remove the `%` and the zone"],
    Ipv6GroupTooLong "a group of an IPv6 address has at most four hex digits",
    Ipv6FinalColon "an IPv6 address can end with `::`, but not with a single `:`",
    Ipv4InIpv6LeadingZero "a number in the IPv4 part of an IPv6 address cannot have a leading 0",

    // Characters that the parser mends.
    Trimmed "{character} at the start or the end of a URL is ignored" [hint "remove it"],
    Removed "{character} inside a URL is ignored" [hint "remove it"],
    Unseen "{character} should be removed or percent-encoded",
    PercentWithoutDigits "this `%` starts no escape" [hint "for a percent sign, write `%25`"],

    // Edits that the standard declines.
    SpecialToOtherScheme "a special scheme such as `https` cannot change to one that is not special",
    OtherToSpecialScheme "a scheme that is not special cannot change to a special one such as `https`",
    FileWithCredentialsOrPort "a `file:` URL cannot have a username, password or port",
    FileWithoutHost "a `file:` URL with no host cannot change to a scheme that needs one",
    CredentialsOrPortWithoutHost "a URL with no host cannot have a username, password or port",

    // Dot segments in what is built on the standard.
    RelativePathForRoot "this path is relative, and the edit sets one that starts at the root"
        [hint "use `set_relative_path`"],
    ParentInFilePath "only the file system knows where a `..` leads after a symbolic link"
        [hint "canonicalize the path first"],
    DotInVerbatimPath "in a verbatim path, `.` is a name, and a URL cannot have that segment",
}

#[cfg(whurl_npm)]
pub(crate) use crate::npm::whurl_has_causes as has_causes;

#[cfg(not(whurl_npm))]
pub(crate) const fn has_causes() -> bool {
    true
}
