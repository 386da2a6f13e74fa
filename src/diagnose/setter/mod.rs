//! [`explain_setter`], which tells what a DOM setter did with its value.

mod form;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::dom::{Setter, try_setter};
use crate::error::diagnosis::{Diagnosis, Severity};
use crate::error::{ErrorKind, ParseError};
use crate::host::mistakes;
use crate::parser::causes;
use crate::parser::overrides::{self, Caller};
use crate::state::StateOverride;
use crate::url::Url;

const TABS_AND_NEWLINES: [char; 3] = ['\t', '\n', '\r'];
const FOR_A_QUERY: &str = "for a query, set `search`";
const FOR_A_FRAGMENT: &str = "for a fragment, set `hash`";

/// Runs one of the [DOM's setters](crate::dom::DomMut) on a copy of `url`, and explains what it
/// did. If `value` is not stored exactly as it was given, there is always a finding that says why.
///
/// | Severity | Name | Finding |
/// |---|---|---|
/// | Error | That of an [`ErrorKind`] | The value is refused, or the port in the value of `host` is |
/// | Warning | `ignored-text`, `removed-tabs` | The setter drops this text |
/// | Warning | That of an [`ErrorKind`] | The text is dropped because credentials or an IPv6 address were read as a host and a port |
/// | Note | `default-port`, `dot-segments`, `backslash-as-slash`, `leading-slash`, `percent-encoded`, `normal-form`, and those of [`explain_host`](crate::explain_host) | The value is stored in another form |
/// | Note | `port-kept`, `port-dropped`, `same-value` | What else has changed, or has not |
///
/// For `href`, the findings start with those of [`diagnose`](crate::diagnose).
///
/// ```
/// use whurl::dom::Setter;
///
/// let url = whurl::Url::parse("http://example.com:8080/a")?;
/// let explanation = whurl::explain_setter(&url, Setter::Port, "80abc");
/// assert_eq!((explanation.url().as_str(), explanation.taken()), ("http://example.com/a", Some(0..2)));
///
/// let names: Vec<_> = explanation.findings().iter().map(|finding| finding.name()).collect();
/// assert_eq!(names, ["ignored-text", "default-port"]);
/// # Ok::<(), whurl::ParseError>(())
/// ```
pub fn explain_setter(url: &Url<impl AsRef<str>>, setter: Setter, value: &str) -> SetterAccount {
    SetterAccount::new(
        &Url { record: url.view().to_borrowed_record().map_text(String::from) },
        setter,
        value,
    )
}

/// Runs a setter, and gives the cause and the place for which it ignores `value`.
#[inline(never)]
fn run(url: &mut Url, setter: Setter, value: &str) -> Result<(), ParseError> {
    try_setter(url, setter, value).map_err(|error| match setter {
        Setter::Href | Setter::Username | Setter::Password => error,
        _ => causes::of_bad_value(error, value),
    })
}

/// What a DOM setter did with its value, from [`explain_setter`]. Places are bytes of the value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct SetterAccount {
    url: Url,
    taken: Option<Range<usize>>,
    findings: Vec<Diagnosis>,
}

impl SetterAccount {
    /// The URL after the setter.
    pub fn url(&self) -> &Url {
        &self.url
    }

    /// The part of the value that the setter used, or `None` if it refused all of it.
    pub fn taken(&self) -> Option<Range<usize>> {
        self.taken.clone()
    }

    /// What the setter ignored and why, and then what it changed beyond the plain value.
    pub fn findings(&self) -> &[Diagnosis] {
        &self.findings
    }

    #[inline]
    fn new(before: &Url, setter: Setter, value: &str) -> Self {
        let mut explanation = Self { url: before.clone(), taken: None, findings: Vec::new() };
        let outcome = run(&mut explanation.url, setter, value);
        let end = match outcome {
            _ if setter == Setter::Href => {
                explanation.add_findings_on_url(value);
                outcome.ok().map(|()| value.len())
            }
            Ok(()) => Some(explanation.add_ignored_text(before, setter, value)),
            Err(error) => explanation.add_refusal(error, before, setter, value),
        };
        if let Some(end) = end {
            explanation.taken = Some(0..end);
            explanation.add_changes_of_form(setter, &value[..end]);
            explanation.add_other_effects(before, setter, &value[..end]);
        }
        explanation
    }

    fn add(
        &mut self,
        severity: Severity,
        name: &'static str,
        message: &str,
        range: Option<Range<usize>>,
    ) -> &mut Diagnosis {
        self.findings.push(Diagnosis {
            severity,
            range,
            ..Diagnosis::error(name, message.into(), None)
        });
        self.findings.last_mut().expect("a finding was just added")
    }

    fn note(&mut self, name: &'static str, message: &str) {
        self.add(Severity::Note, name, message, None);
    }

    fn note_default_port(&mut self, name: &'static str, port: u16) {
        let scheme = self.url.scheme();
        self.note(name, &format!("{port} is the default port of `{scheme}`, so it is left out"));
    }

    /// Gives the end of the text that was taken in spite of the `error`, if any was.
    #[inline]
    fn add_refusal(
        &mut self,
        error: ParseError,
        before: &Url,
        setter: Setter,
        value: &str,
    ) -> Option<usize> {
        let is_about_a_host =
            matches!(setter, Setter::Host | Setter::Hostname) && error.place().is_some();
        let mistake = is_about_a_host.then(|| self.add_mistake(value, Severity::Error)).flatten();
        // After a mistake, the parser's own error would only mislead. The exception says why `hostname`
        // refuses a whole URL, of which `host` takes the scheme.
        if mistake.is_none_or(|it| it == ErrorKind::UnexpectedScheme && setter == Setter::Hostname)
        {
            let found = error.diagnosis();
            let hint = is_about_a_host.then(|| hint_for_host(before, value)).flatten();
            self.findings.push(Diagnosis { hint: hint.map(String::from).or(found.hint), ..found });
        }
        if setter != Setter::Host || !overrides::host::is_about_the_port(error.kind()) {
            return None;
        }
        // The standard has set the host by the time that it fails on the port. The `hostname` setter fails at the colon.
        let colon = run(&mut before.clone(), Setter::Hostname, value).err()?.place()?;
        let message = "the text before the colon becomes the host, and the rest is ignored";
        self.add(Severity::Warning, "ignored-text", message, Some(colon..value.len()));
        Some(colon)
    }

    /// Names and marks a scheme, credentials or an IPv6 address with no brackets in what was meant as a host.
    fn add_mistake(&mut self, value: &str, severity: Severity) -> Option<ErrorKind> {
        let mistake = mistakes::diagnose(value)?;
        let authority = value.split(['/', '\\', '?', '#']).next()?;
        let end = match mistake.kind() {
            ErrorKind::UnexpectedScheme => authority.find(':')?,
            ErrorKind::UnexpectedCredentials => authority.rfind('@')? + 1,
            ErrorKind::Ipv6Unbracketed => authority.len(),
            _ => return None,
        };
        self.findings.push(Diagnosis { severity, range: Some(0..end), ..mistake.diagnosis() });
        Some(mistake.kind())
    }

    /// Gives the end of the text that was taken.
    #[inline]
    fn add_ignored_text(&mut self, before: &Url, setter: Setter, value: &str) -> usize {
        // The typed setters refuse the very text that the DOM's ignore.
        let end_under = |state| {
            let error =
                overrides::apply(&mut before.clone().record, value, state, Caller::TypedSetter)
                    .err()?;
            causes::of_bad_value(error, value).place()
        };
        let end = match setter {
            Setter::Protocol => end_under(StateOverride::SchemeStart),
            Setter::Host => end_under(StateOverride::Host),
            Setter::Hostname => end_under(StateOverride::Hostname),
            Setter::Port => {
                value.find(|c: char| !c.is_ascii_digit() && !TABS_AND_NEWLINES.contains(&c))
            }
            _ => None,
        };
        let Some(end) = end else { return value.len() };
        let is_host = matches!(setter, Setter::Host | Setter::Hostname);
        let (cause, hint) = match value.as_bytes()[end] {
            _ if setter == Setter::Protocol => {
                ("a scheme ends at its colon", Some("for a whole URL, set `href`"))
            }
            b'/' | b'\\' if is_host => {
                ("a host ends at a slash", Some("for a path, set `pathname`"))
            }
            b'?' if is_host => ("a host ends at a `?`", Some(FOR_A_QUERY)),
            b'#' if is_host => ("a host ends at a `#`", Some(FOR_A_FRAGMENT)),
            _ => ("a port ends before the first character that is not a digit", None),
        };
        let has_more_than_slashes = value[end..].contains(|c| !matches!(c, '/' | '\\'));
        let mut hint = hint.filter(|_| has_more_than_slashes);
        if is_host {
            // In `2001:4860::1` and `ada:1234@host`, the digits after the colon make a valid port.
            self.add_mistake(value, Severity::Warning);
            hint = hint_for_host(before, value).or(hint);
        }
        let effect = if end == 0 { "the host becomes empty, and the value" } else { "the rest" };
        let message = format!("{cause}, so {effect} is ignored");
        self.add(Severity::Warning, "ignored-text", &message, Some(end..value.len())).hint =
            hint.map(String::from);
        end
    }

    fn add_other_effects(&mut self, before: &Url, setter: Setter, taken: &str) {
        match (setter, before.port(), self.url.port()) {
            (Setter::Protocol, Some(port), None) => self.note_default_port("port-dropped", port),
            (Setter::Host, Some(port), _) if split_port(taken).1.is_none() => {
                self.note("port-kept", &format!("the URL keeps its port, {port}"));
            }
            _ if self.findings.is_empty() && self.url == *before => {
                self.note("same-value", "the URL has this value already")
            }
            _ => {}
        }
    }
}

/// Advice for a `value` of `host` or `hostname` that starts too early or too late, or has a port that `url` cannot have.
fn hint_for_host(url: &Url, value: &str) -> Option<&'static str> {
    let is_number = |text: &str| text.parse::<u16>().is_ok();
    match split_port(value) {
        _ if value.len() > 2 && value.starts_with("//") => {
            Some("remove the slashes before the host")
        }
        (_, Some(port)) if is_number(port) && url.scheme() == "file" => {
            Some("a `file:` URL cannot have a port")
        }
        ("", Some(port)) if is_number(port) => Some("to change only the port, set `port`"),
        _ => None,
    }
}

/// Splits a host from what stands in the place of its port. An IPv6 address ends in a bracket.
fn split_port(host: &str) -> (&str, Option<&str>) {
    host.rsplit_once(':')
        .filter(|(_, port)| !port.contains(']'))
        .map_or((host, None), |(name, port)| (name, Some(port)))
}
