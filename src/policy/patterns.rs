//! The lists `allow` and `deny`.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::addresses::innermost;
use super::error::{Error, ErrorKind, Mistake, read_each};
use super::refusal::{Breach, Reason};
use super::spelling::{Spelled, is_local, respelled, with};
use crate::host::Host;
use crate::pattern::Component::{self, Hostname, Pathname, Port};
use crate::pattern::{self, Init, Options, UrlParts, UrlPattern, UrlPatternSet};

/// Which components some pattern of a list has text for.
#[derive(Clone, Copy, Default)]
struct Read([bool; 8]);

impl Read {
    fn add(&mut self, pattern: &UrlPattern) {
        for component in Component::ALL {
            self.0[component as usize] |=
                !matches!(pattern.pattern_string(component), "" | "*" | "/*");
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Allowed {
    all: Allowance,
    /// The patterns that allow a local name, or no host, on purpose.
    naming: Allowance,
    read: Read,
}

#[derive(Clone, Default)]
struct Allowance {
    any_path: UrlPatternSet,
    some_paths: UrlPatternSet,
}

impl Allowance {
    fn push(&mut self, pattern: UrlPattern) {
        if depends_on_path(&pattern) { &mut self.some_paths } else { &mut self.any_path }
            .push(pattern);
    }
}

impl Allowed {
    pub(super) fn new(entries: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        let mut allowed = Self::default();
        read_each("allow", entries, |text| {
            let pattern = compile(text, UrlPattern::options())?;
            allowed.read.add(&pattern);
            if pattern.final_text(Hostname).is_some_and(is_local) {
                allowed.naming.push(pattern.clone());
            }
            allowed.all.push(pattern);
            Ok(())
        })?;
        Ok(allowed)
    }

    pub(super) fn reads(&self, component: Component) -> bool {
        self.read.0[component as usize]
    }

    pub(super) fn judge(
        &self,
        url: &Spelled<'_>,
        needs_naming: Option<Reason>,
    ) -> Result<(), Breach> {
        let Allowance { any_path, some_paths } =
            if needs_naming.is_some() { &self.naming } else { &self.all };
        let matches = |set: &UrlPatternSet| {
            url.find(self.reads(Port), |parts| set.is_match(parts).then_some(())).is_some()
        };
        if matches(any_path) {
            return Ok(());
        }
        if !matches(some_paths) {
            return Err(needs_naming.unwrap_or(Reason::NotAllowed).into());
        }
        url.doubt_about_path().map_or(Ok(()), |reason| Err(reason.into()))
    }
}

#[derive(Clone, Default)]
pub(super) struct Denied {
    patterns: Entries,
    /// The patterns that depend on the path, each with `*` in place of its path.
    without_path: Entries,
    read: Read,
}

/// Patterns, each with the entry that it was made from.
#[derive(Clone, Default)]
struct Entries(UrlPatternSet, Vec<Box<str>>);

impl Entries {
    fn push(&mut self, pattern: UrlPattern, entry: &str) {
        self.0.push(pattern);
        self.1.push(entry.into());
    }

    fn find(&self, parts: &UrlParts<'_>) -> Option<&str> {
        self.0.find(parts).map(|(index, _)| &*self.1[index])
    }
}

impl Denied {
    pub(super) fn new(entries: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        let (mut denied, options) = (Self::default(), UrlPattern::options().ignore_case(true));
        read_each("deny", entries, |text| {
            let pattern = compile(text, options)?;
            denied.read.add(&pattern);
            if depends_on_path(&pattern) {
                let strings = Component::ALL
                    .map(|it| if it == Pathname { "*" } else { pattern.pattern_string(it) });
                denied.without_path.push(from_strings(strings, options)?, text);
            }
            denied.patterns.push(pattern, text);
            Ok(())
        })?;
        Ok(denied)
    }

    pub(super) fn reads(&self, component: Component) -> bool {
        self.read.0[component as usize]
    }

    pub(super) fn judge(&self, url: &Spelled<'_>) -> Result<(), Breach> {
        let breach = url.find(self.reads(Port), |parts| {
            self.breach(parts, url)
                .or_else(|| self.breach(&with(parts, Hostname, url.outer_address?), url))
        });
        breach.map_or(Ok(()), Err)
    }

    /// Judges one way to write the `parts` of `url`.
    fn breach(&self, parts: &UrlParts<'_>, url: &Spelled<'_>) -> Option<Breach> {
        if let Some(entry) = self.patterns.find(parts) {
            return Some(Reason::Denied.by(&entry));
        }
        let entry = self.without_path.find(parts)?;
        match url.doubt_about_path() {
            Some(reason) => Some(Breach { rule: Some("deny"), ..reason.by(&entry) }),
            None => Some(Reason::Denied.by(&self.patterns.find(&with(
                parts,
                Pathname,
                &url.simplified_path()?,
            ))?)),
        }
    }
}

fn depends_on_path(pattern: &UrlPattern) -> bool {
    !matches!(pattern.pattern_string(Pathname), "*" | "/*")
}

/// Compiles an entry, with its text in the spelling that it will be compared with.
fn compile(entry: &str, options: Options<'_>) -> Result<UrlPattern, Mistake> {
    let pattern = options.strict(true).require_linear(true).parse_rule(entry).map_err(mistake)?;
    check_host(entry, &pattern)?;
    let strings = Component::ALL.map(|component| match component {
        Hostname => respelled_host(pattern.pattern_string(Hostname)),
        _ => pattern.respelled(component, |text| {
            respelled(component, text).into_iter().for_each(|it| *text = it)
        }),
    });
    if Component::ALL.into_iter().all(|it| strings[it as usize] == pattern.pattern_string(it)) {
        return Ok(pattern);
    }
    from_strings(strings.each_ref().map(|text| &**text), options)
}

fn respelled_host(pattern: &str) -> String {
    if let Ok(Host::Ipv6(address)) = Host::parse(&pattern.replace('\\', "")) {
        return Host::<&str>::from(innermost(address.into())).to_string().replace(':', "\\:");
    }
    match pattern.strip_suffix(".}") {
        Some(start) => [start, "}"].concat(),
        None => pattern.strip_suffix('.').unwrap_or(pattern).into(),
    }
}

/// Refuses a valid pattern that would never match what its author means.
fn check_host(entry: &str, pattern: &UrlPattern) -> Result<(), Mistake> {
    let host = pattern.pattern_string(Hostname);
    let (message, hint) = if entry.starts_with("//") {
        ("this is a path on any host", "for a host, start the pattern with `*://`")
    } else if host.starts_with('.') || host.contains("..") && !pattern.has_regexp_groups() {
        (
            "this host has an empty label, so no URL matches it",
            "for a name and those under it, write `{*.}?` before it",
        )
    } else {
        return Ok(());
    };
    Err(ErrorKind::InvalidPattern.because(message, hint.into()))
}

fn from_strings(strings: [&str; 8], options: Options<'_>) -> Result<UrlPattern, Mistake> {
    let init = Component::ALL
        .into_iter()
        .fold(Init::new(), |init, it| init.with(it, strings[it as usize]));
    options.require_linear(true).compile(&init).map_err(mistake)
}

fn mistake(error: pattern::Error) -> Mistake {
    let mut diagnosis = error.diagnosis();
    if error.kind() == pattern::ErrorKind::MissingProtocol {
        diagnosis.message = "a pattern needs a protocol".into();
        diagnosis.hint = Some("for a whole host, write it as in `*://example.com:*`".into());
    }
    Mistake(ErrorKind::InvalidPattern, diagnosis.into())
}
