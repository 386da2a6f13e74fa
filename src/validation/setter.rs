//! [`explain_setter`], which tells what a DOM setter did with its value.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{NO_BASE, diagnose};
use crate::base::diagnosis::{Diagnosis, Severity};
use crate::base::error::{ErrorKind, ParseError};
use crate::base::state::StateOverride;
use crate::dom::{Setter, try_setter};
use crate::host::mistakes;
use crate::parser::overrides::{self, Caller};
use crate::parser::{causes, without_tabs_and_newlines};
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::port::leading_port;
use crate::url::Url;

const TABS_AND_NEWLINES: [char; 3] = ['\t', '\n', '\r'];

/// Runs one of the [DOM's setters](crate::dom::DomMut) on a copy of `url`, and gives an account of it. A value that
/// is not stored just as it was given always has a finding that says why.
///
/// | Severity | Name | Finding |
/// |---|---|---|
/// | Error | That of an [`ErrorKind`] | The value is refused, or the port in the value of `host` is |
/// | Warning | `ignored-text`, `removed-tabs` | The setter drops this text |
/// | Note | `default-port`, `dot-segments`, `backslash-as-slash`, `leading-slash`, `percent-encoded`, `normal-form` | The value is stored in another form |
/// | Note | `port-kept`, `port-dropped`, `same-value` | What else has changed, or has not |
///
/// For `href`, the findings start with those of [`diagnose`].
///
/// ```
/// use whurl::dom::Setter;
///
/// let url = whurl::Url::parse("http://example.com:8080/a")?;
/// let account = whurl::explain_setter(&url, Setter::Port, "80abc");
/// assert_eq!((account.url().as_str(), account.taken()), ("http://example.com/a", Some(0..2)));
///
/// let names: Vec<_> = account.findings().iter().map(|finding| finding.name()).collect();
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

    #[inline(never)]
    fn new(before: &Url, setter: Setter, value: &str) -> Self {
        let mut account = Self { url: before.clone(), taken: None, findings: Vec::new() };
        let outcome = try_setter(&mut account.url, setter, value);
        let end = match outcome {
            _ if setter == Setter::Href => {
                account.findings = diagnose(value, NO_BASE);
                outcome.ok().map(|()| value.len())
            }
            Ok(()) => Some(account.add_ignored_text(before, setter, value)),
            Err(error) => account.add_refusal(error, before, setter, value),
        };
        if let Some(end) = end {
            account.taken = Some(0..end);
            account.add_changes_of_form(setter, &value[..end]);
            account.add_other_effects(before, setter, &value[..end]);
        }
        account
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

    /// Gives the end of the text that was taken in spite of the `error`, if any was.
    fn add_refusal(
        &mut self,
        error: ParseError,
        before: &Url,
        setter: Setter,
        value: &str,
    ) -> Option<usize> {
        let is_about_a_host =
            matches!(setter, Setter::Host | Setter::Hostname) && error.place().is_some();
        let mistake = is_about_a_host.then(|| mistakes::diagnose(value)).flatten();
        let mistake = mistake.filter(|mistake| mistake.kind() != ErrorKind::TrailingInput);
        self.findings.extend(mistake.map(|mistake| mistake.diagnosis()));
        // The parser's own error would only mislead after those of brackets and of credentials.
        if mistake.is_none_or(|mistake| mistake.kind() == ErrorKind::UnexpectedScheme) {
            self.findings.push(error.diagnosis());
        }
        if setter != Setter::Host || !overrides::host::is_about_the_port(error.kind()) {
            return None;
        }
        // The standard has set the host by the time that it fails on the port. The `hostname` setter fails at the colon.
        let colon = try_setter(&mut before.clone(), Setter::Hostname, value).err()?.place()?;
        self.add(
            Severity::Warning,
            "ignored-text",
            "the text before the colon becomes the host, and the rest is ignored",
            Some(colon..value.len()),
        );
        Some(colon)
    }

    /// Gives the end of the text that was taken.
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
        let (cause, other) = match (setter, value.as_bytes()[end]) {
            (Setter::Protocol, _) => ("a scheme ends at its colon", Some("href")),
            (Setter::Host | Setter::Hostname, b'/' | b'\\') => {
                ("a host ends at a slash", Some("pathname"))
            }
            (Setter::Host | Setter::Hostname, b'?') => ("a host ends at a `?`", Some("search")),
            (Setter::Host | Setter::Hostname, b'#') => ("a host ends at a `#`", Some("hash")),
            _ => ("a port ends at its last digit", None),
        };
        let finding = self.add(
            Severity::Warning,
            "ignored-text",
            &format!("{cause}, so the rest is ignored"),
            Some(end..value.len()),
        );
        finding.hint = other.map(|other| format!("for that text, set `{other}`"));
        end
    }

    fn add_changes_of_form(&mut self, setter: Setter, taken: &str) {
        let keeps_tabs = matches!(setter, Setter::Username | Setter::Password);
        if let Some(at) =
            taken.find(TABS_AND_NEWLINES).filter(|_| !keeps_tabs && setter != Setter::Href)
        {
            self.add(
                Severity::Warning,
                "removed-tabs",
                "tabs and newlines are removed from the value",
                Some(at..at + 1),
            );
        }
        let (text, url) = (
            if keeps_tabs { taken.into() } else { without_tabs_and_newlines(taken) },
            self.url.clone(),
        );
        // The setter removes one `?` or `#` before the parser removes the tabs.
        let without = |mark| &text[usize::from(taken.starts_with(mark))..];
        let (given, port) = match setter {
            Setter::Host => split_port(&text),
            Setter::Port => ("", Some(&*text).filter(|text| !text.is_empty())),
            Setter::Protocol => (text.trim_end_matches(':'), None),
            Setter::Search => (without('?'), None),
            Setter::Hash => (without('#'), None),
            _ => (&*text, None),
        };
        let stored = match setter {
            Setter::Href => url.as_str(),
            Setter::Protocol => url.scheme(),
            Setter::Username => url.username(),
            Setter::Password => url.password().unwrap_or_default(),
            Setter::Host | Setter::Hostname => url.dom().hostname(),
            Setter::Port => "",
            Setter::Pathname => url.path(),
            Setter::Search => url.query().unwrap_or_default(),
            Setter::Hash => url.fragment().unwrap_or_default(),
        };
        let count = self.findings.len();
        if setter == Setter::Pathname {
            let is_slash = |c| c == '/' || c == '\\' && url.is_special();
            for (applies, name, message) in [
                (
                    !given.starts_with(is_slash) && !stored.is_empty(),
                    "leading-slash",
                    "a path starts with a slash, so one is added",
                ),
                (
                    given.contains('\\') && url.is_special(),
                    "backslash-as-slash",
                    "with this scheme, a backslash is a slash",
                ),
                (
                    given.split(is_slash).any(|it| is_dot_segment(it.as_bytes())),
                    "dot-segments",
                    "the segments `.` and `..` are resolved",
                ),
            ] {
                applies.then(|| self.note(name, message));
            }
        }
        if stored.matches('%').count() > given.matches('%').count() {
            self.note("percent-encoded", "characters that cannot stand here are percent-encoded");
        }
        let has_leading_zero =
            port.is_some_and(|digits| digits.len() > 1 && digits.starts_with('0'));
        if has_leading_zero || given != stored && self.findings.len() == count {
            self.note(
                "normal-form",
                &format!("the {} is stored in its normal form", setter.name()),
            );
        }
        if let Some(number) = port
            .and_then(|digits| leading_port(digits.as_bytes()).1)
            .filter(|_| url.port().is_none())
        {
            self.note(
                "default-port",
                &format!("{number} is the default port of `{}`, so it is left out", url.scheme()),
            );
        }
    }

    fn add_other_effects(&mut self, before: &Url, setter: Setter, taken: &str) {
        match (setter, before.port(), self.url.port()) {
            (Setter::Protocol, Some(port), None) => {
                self.note(
                    "port-dropped",
                    &format!(
                        "{port} is the default port of `{}`, so it is left out",
                        self.url.scheme()
                    ),
                );
            }
            (Setter::Host, Some(port), _)
                if split_port(&without_tabs_and_newlines(taken)).1.is_none() =>
            {
                self.note("port-kept", &format!("the URL keeps its port, {port}"));
            }
            _ if self.findings.is_empty() && self.url == *before => {
                self.note("same-value", "the URL has this value already")
            }
            _ => {}
        }
    }
}

/// Splits a host that a setter has taken from the digits of its port. An IPv6 address ends in a bracket.
fn split_port(host: &str) -> (&str, Option<&str>) {
    host.rsplit_once(':')
        .filter(|(_, port)| !port.ends_with(']'))
        .map_or((host, None), |(name, port)| (name, Some(port)))
}
