//! Why a pattern, a request target or a value was refused.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use super::Component;
use crate::error::diagnosis::Diagnosis;
use crate::error::other_types::error_kind_type;

/// What is wrong with a pattern, a request target, or a value for a group. Of those, it holds and prints
/// only the name of a group, or the one character at fault.
///
/// ```
/// use whurl::pattern::{Component, ErrorKind, UrlPattern};
///
/// let error = UrlPattern::parse("https://example.com/:id/:id").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::DuplicateName);
/// assert_eq!((error.component(), error.place()), (Some(Component::Pathname), Some(24)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    component: Option<Component>,
    offset: Option<usize>,
    group: Option<Box<str>>,
    /// A message that is more exact than that of the kind, and a hint.
    cause: Option<Box<(String, Option<String>)>>,
}

impl Error {
    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The component at fault, if there is one.
    pub const fn component(&self) -> Option<Component> {
        self.component
    }

    /// The place, as a byte offset on a character boundary. It is into the string that was parsed,
    /// or for an [`Init`](super::Init) into the text of the [component](Self::component).
    pub const fn place(&self) -> Option<usize> {
        self.offset
    }

    /// The error in the form that all of whurl's errors share.
    pub fn diagnosis(&self) -> Diagnosis {
        let subject = match (&self.group, self.component) {
            (Some(group), _) => format!("for the group `{}`, ", group.escape_debug()),
            (None, Some(component)) => format!("in the {component}, "),
            (None, None) => String::new(),
        };
        let (message, hint) =
            self.cause.as_deref().map_or((self.kind.message(), &None), |it| (&it.0, &it.1));
        Diagnosis {
            hint: hint.clone(),
            ..Diagnosis::error(self.kind.name(), subject + message, self.offset)
        }
    }

    /// The name of the group that could not be [filled](super::UrlPattern::fill).
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    pub(super) fn because(self, message: impl Into<String>, hint: Option<String>) -> Self {
        Self { cause: Some((message.into(), hint).into()), ..self }
    }

    pub(super) fn with_hint(self, hint: impl Into<String>) -> Self {
        let message = self.kind.message();
        self.because(message, Some(hint.into()))
    }

    pub(super) fn with_place(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }

    pub(super) fn in_component(self, component: Component) -> Self {
        Self { component: Some(component), ..self }
    }

    pub(super) fn map_offset(self, map: impl FnOnce(usize) -> Option<usize>) -> Self {
        Self { offset: self.offset.and_then(map), ..self }
    }
}

error_kind_type! {
    NothingToEscape "nothing-to-escape"
        "a backslash needs a character after it"
    MissingName "missing-name"
        "a colon starts the name of a group; for a colon itself, write `\\:`"
    DuplicateName "duplicate-name"
        "an earlier group has this name"
    UnclosedParenthesis "unclosed-parenthesis"
        "this `(` has no `)`; for a parenthesis itself, write `\\(`"
    EmptyRegexp "empty-regexp"
        "the parentheses need a regular expression between them"
    NonAsciiRegexp "non-ASCII-regexp"
        "a regular expression must be ASCII, since it is matched against percent-encoded text"
    NestedCapture "nested-capture"
        "a group inside a regular expression must not capture, so start it with `(?:`"
    InvalidRegexp "invalid-regexp"
        "this is not a regular expression of ECMAScript with the `v` flag"
    RegexpRefused "regexp-refused"
        "regular expressions are not allowed in this pattern"
    UnclosedBrace "unclosed-brace"
        "this `{` has no `}`"
    UnopenedBrace "unopened-brace"
        "this `}` has no `{`"
    UnexpectedInBraces "unexpected-in-braces"
        "braces can hold only text and one group, and a modifier goes after them"
    NothingToModify "nothing-to-modify"
        "a `?` or `+` must follow a group or a `}`; for the character itself, put a backslash before it"
    InvalidText "invalid-text"
        "no URL can have this text there"
    MissingProtocol "missing-protocol"
        "a pattern string needs a protocol or a base URL"
    TooLong "too-long"
        "this is longer than the limit, which is 16 KiB for a pattern and 256 MiB for a URL"
    NotARequestTarget "not-a-request-target"
        "a request target is a path that starts with `/`, or a URL with a host"
    UnknownGroup "unknown-group"
        "a value was given, but the pattern has no such group"
    MissingValue "missing-value"
        "a value is needed"
    TooManyValues "too-many-values"
        "only one value can be given"
    EmptyValue "empty-value"
        "the value cannot be empty"
    DotSegment "dot-segment"
        "the value would make the segment `.` or `..`, which a URL cannot have"
    UnfitValue "unfit-value"
        "the pattern would not match this value, or would read it as another"
    NotAUrl "not-a-url"
        "the pattern leaves this open, or has text that no URL can have"
    LeavesFolder "leaves-folder"
        "a segment is `.` or `..`, is empty, or is no name that a file can have on every system"
    NotAHost "not-a-host"
        "the request's scheme or its `Host` header is not valid"
    NotLinear "not-linear"
        "this expression has no bound on time: it has a back-reference or a look-around, or very large counts"
    PartialAddress "partial-address"
        "each piece of a host is parsed by itself, so these numbers become a whole IPv4 address, and another one than was written"
    RangeReadAsPath "range-read-as-path"
        "a pattern has no ranges of addresses, so this is a path on one address"
    HostReadAsProtocol "host-read-as-protocol"
        "the text before the colon is read as a protocol, and not as a host"
    PasswordReadAsGroup "password-read-as-group"
        "this colon starts a group in the username, and not a password"
    WildcardJoinsLabel "wildcard-joins-label"
        "no dot is between the wildcard and the name, so hosts of other owners match too"
    BracesAroundName "braces-around-name"
        "braces make no group, so this matches only the text in them"
    QuestionMarkIsModifier "question-mark-is-modifier"
        "this `?` makes the part before it optional, and does not start a query"
    NotAPath "not-a-path"
        "the result would not be a path that starts with exactly one `/` and that the pattern matches"
    AmbiguousTarget "ambiguous-target"
        "the target of the rewrite could be read in two ways"
}

impl ErrorKind {
    pub(super) const fn with_no_place(self) -> Error {
        Error { kind: self, component: None, offset: None, group: None, cause: None }
    }

    pub(super) const fn at(self, offset: usize) -> Error {
        Error { kind: self, component: None, offset: Some(offset), group: None, cause: None }
    }

    pub(super) fn for_group(self, name: &str) -> Error {
        Error { group: Some(name.into()), ..self.with_no_place() }
    }
}
