//! Why a policy refuses a URL or an address.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::entry;
use crate::diagnose::hints::has_secrets;
use crate::error::ParseError;
use crate::error::diagnosis::Diagnosis;
use crate::state::State::{
    self, Authority, FileHost, Host, OpaquePath, Path, PathStart, Port, Scheme,
};
use crate::url::ParseOptions;
use crate::validation::Validation;

macro_rules! reasons {
    ($($reason:ident $name:literal $rule:expr, $states:expr, $message:literal)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(super) enum Reason {
            $($reason,)*
        }

        pub(crate) const NAMES: &[&str] = &[$($name,)*];

        impl Reason {
            /// The name, the key of the rule, the parser's states that read the text at fault, and the message.
            fn describe(self) -> (&'static str, Option<&'static str>, &'static [State], &'static str) {
                match self {
                    $(Self::$reason => ($name, $rule, &$states, $message),)*
                }
            }
        }

        /// A URL or an address that a [`Policy`](super::Policy) does not allow. It never holds a password.
        ///
        /// | Name | Cause |
        /// |---|---|
        $(#[doc = concat!("| `", $name, "` | ", $message, " |")])*
        ///
        /// ```
        /// use whurl::{Url, policy::Policy};
        ///
        /// let refusal = Policy::new().parse("htps://example.com/a", Url::options()).unwrap_err();
        /// assert_eq!((refusal.name(), refusal.rule()), ("scheme-not-allowed", Some("schemes")));
        /// assert_eq!(refusal.diagnosis().range(), Some(0..4));
        /// assert_eq!(refusal.diagnosis().suggestion(), Some("https://example.com/a"));
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct Refusal {
            diagnosis: Box<Diagnosis>,
            rule: Option<&'static str>,
            entry: Option<String>,
        }
    };
}

reasons! {
    SchemeNotAllowed "scheme-not-allowed" Some("schemes"), [Scheme],
        "this scheme is not allowed"
    CredentialsNotAllowed "credentials-not-allowed" Some("credentials"), [Authority],
        "a username or a password is not allowed"
    PortNotAllowed "port-not-allowed" Some("ports"), [Port],
        "the port is not allowed"
    AddressNotPublic "address-not-public" Some("allow-addresses"), [Host, FileHost],
        "this address is not public"
    AddressDenied "address-denied" Some("deny-addresses"), [Host, FileHost],
        "this address is in a range that is denied"
    LocalName "local-name" Some("trusted-hosts"), [Host, FileHost],
        "this name is local to a machine or a network"
    NoHost "no-host" Some("allow"), [],
        "the URL has no host, so it may lead to this machine"
    AmbiguousHost "ambiguous-host" None, [Host, FileHost],
        "this host is not one plain name or address, and clients differ on where it leads"
    Denied "denied" Some("deny"), [Host, FileHost, Port, PathStart, Path, OpaquePath],
        "this URL is under an entry that is denied"
    NotAllowed "not-allowed" Some("allow"), [Host, FileHost, Port, PathStart, Path, OpaquePath],
        "no entry allows this URL"
    EncodedSeparator "encoded-separator" Some("allow"), [Path, OpaquePath],
        "a server may take an encoded slash or a backslash for a slash, and a rule depends on the path"
    HiddenDotSegment "hidden-dot-segment" Some("allow"), [Path, OpaquePath],
        "a server may take dots before a semicolon for a dot segment, and a rule depends on the path"
}

/// A broken rule. It becomes a [`Refusal`] once the text at fault has been found in the input.
pub(super) struct Breach {
    pub(super) reason: Reason,
    pub(super) rule: Option<&'static str>,
    pub(super) entry: Option<String>,
    /// Text to add to the reason's message, such as "; its scope is private".
    pub(super) detail: String,
}

impl From<Reason> for Breach {
    fn from(reason: Reason) -> Self {
        reason.with(String::new())
    }
}

impl Breach {
    /// Reports the breach under another key of the policy than its reason's usual one.
    pub(super) fn of(self, key: &'static str) -> Self {
        Self { rule: Some(key), ..self }
    }
}

impl Reason {
    pub(super) fn with(self, detail: String) -> Breach {
        Breach { reason: self, rule: self.describe().1, entry: None, detail }
    }

    /// A breach of one entry of a list.
    pub(super) fn by(self, entry: &str) -> Breach {
        let detail = entry::quoted(entry).map(|quoted| format!(": {quoted}")).unwrap_or_default();
        Breach { entry: (!has_secrets(entry)).then(|| entry.into()), ..self.with(detail) }
    }

    /// A breach whose message lists what is allowed, if that is short.
    pub(super) fn choices(self, choices: &[impl fmt::Display]) -> Breach {
        if !(1..=8).contains(&choices.len()) {
            return self.into();
        }
        self.with(format!(
            "; use {}",
            Vec::from_iter(choices.iter().map(|it| format!("`{it}`"))).join(" or ")
        ))
    }
}

impl Refusal {
    /// A name for programs, which does not change. For text that does not parse, it is that of the
    /// [parser's error](crate::ErrorKind::name).
    pub fn name(&self) -> &'static str {
        self.diagnosis.name
    }

    /// The key in the policy that you would change to allow this URL, such as `deny` or
    /// `allow-addresses`. It is `None` if no policy can allow the text, as when it does not parse.
    pub fn rule(&self) -> Option<&'static str> {
        self.rule
    }

    /// The entry that refuses, unless it has a password in it.
    pub fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    /// The message, the place, and perhaps the URL that was meant.
    pub fn diagnosis(&self) -> &Diagnosis {
        &self.diagnosis
    }

    pub(super) fn new(Breach { reason, rule, entry, detail }: Breach) -> Self {
        let (name, .., message) = reason.describe();
        Self {
            diagnosis: Diagnosis::error(name, [message, &detail].concat(), None).into(),
            rule,
            entry,
        }
    }

    /// Makes the refusal for a URL that was parsed from `input`, with its place in `input`. It
    /// suggests another URL only if `is_allowed` accepts that one.
    pub(super) fn in_input(
        breach: Breach,
        input: &str,
        options: ParseOptions<'_>,
        mut suggestion: Option<String>,
        is_allowed: &dyn Fn(&String) -> bool,
    ) -> Self {
        let (reason, range) = (breach.reason, place(breach.reason, input, options));
        let mut refusal = Self::new(breach);
        // The host of `https://https://example.com` is `https`, which is refused as a local name.
        // Its author needs to hear about the repeated scheme instead.
        if let (Reason::LocalName | Reason::AmbiguousHost, Some(host)) = (reason, &range) {
            let is_in_host = |found: &Diagnosis| {
                found.range().is_some_and(|at| host.start <= at.start && at.end <= host.end)
                    && matches!(found.name, "scheme-read-as-host" | "domain-to-ASCII")
                    && (reason == Reason::AmbiguousHost || found.suggestion.is_some())
            };
            if let Some(slip) = options.diagnose(input).into_iter().find(is_in_host) {
                (refusal.diagnosis.message, refusal.diagnosis.hint) = (slip.message, slip.hint);
                (refusal.rule, suggestion) = (None, slip.suggestion.filter(is_allowed));
            }
        }
        (refusal.diagnosis.range, refusal.diagnosis.suggestion) = (range, suggestion);
        refusal
    }

    pub(super) fn of_failure(error: ParseError, input: &str, options: ParseOptions<'_>) -> Self {
        let diagnosis = options.diagnose(input).pop().unwrap_or_else(|| error.diagnosis());
        Self { diagnosis: diagnosis.into(), rule: None, entry: None }
    }
}

/// The range of `input` that is at fault. It is `None` if the component at fault is not in `input`,
/// because it came from the base or from the default scheme.
fn place(reason: Reason, input: &str, options: ParseOptions<'_>) -> Option<Range<usize>> {
    let (context, completed) = options.prepare(input).ok()?;
    let text = completed.as_ref().map_or(input, |completed| &completed.text);
    let report = Validation::new(text, context);
    let steps = report.trace().iter().filter(|step| reason.describe().2.contains(&step.state()));
    let range = steps.map(|step| step.range()).reduce(|first, last| first.start..last.end)?;
    // A state also consumes the delimiter that ends it.
    let mut range =
        range.start..range.start + text[range].trim_end_matches([':', '@', '?', '#']).len();
    if reason == Reason::SchemeNotAllowed {
        range.end = range.start + text[range.clone()].find(':').unwrap_or(range.len());
    } else if reason == Reason::EncodedSeparator {
        let is_separator =
            |it: &[u8]| it.eq_ignore_ascii_case(b"%2F") || it.eq_ignore_ascii_case(b"%5C");
        if let Some(at) = text[range.clone()].as_bytes().windows(3).position(is_separator) {
            range = range.start + at..range.start + at + 3;
        }
    }
    Some(completed.map_or(range.clone(), |completed| completed.in_input(range)))
        .filter(|range| !range.is_empty())
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnosis.fmt(f)
    }
}

impl core::error::Error for Refusal {}
