//! The lists `allow` and `deny`.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Error, ErrorKind, Mistake, read_each};
use super::refusal::{Breach, Reason};
use super::spelling::{Spelled, is_local, respelled};
use crate::convenience::scope::registry::embedded_ipv4;
use crate::host::Host;
use crate::pattern::Component::{self, Hostname, Pathname, Port};
use crate::pattern::{self, Init, Options, UrlParts, UrlPattern, UrlPatternSet};
use crate::record::serializer::PortBuffer;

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
        if any_path.is_match(&url.parts) {
            return Ok(());
        }
        if !some_paths.is_match(&url.parts) {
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
        self.judge_with_port(&url.parts, url)?;
        // A pattern such as `*://*:80` has a port that a URL leaves out.
        let Some(port) = url.default_port.filter(|_| self.reads(Port)) else { return Ok(()) };
        let (mut digits, mut parts) = (PortBuffer::default(), UrlParts::of(&url.parts));
        parts.0[Port as usize] = digits.serialize(Some(port))[":".len()..].into();
        self.judge_with_port(&parts, url)
    }

    fn judge_with_port(&self, parts: &UrlParts<'_>, url: &Spelled<'_>) -> Result<(), Breach> {
        if let Some(entry) = self.patterns.find(parts) {
            return Err(Reason::Denied.by(&entry));
        }
        if !self.reads(Pathname) {
            return Ok(());
        }
        let (path, doubt) = (url.text(Pathname), url.doubt_about_path());
        let is_plain = doubt.is_none() && !path.contains("//");
        let Some(entry) = (!is_plain).then(|| self.without_path.find(parts)).flatten() else {
            return Ok(());
        };
        if let Some(reason) = doubt {
            return Err(Breach { rule: Some("deny"), ..reason.by(&entry) });
        }
        let mut merged = UrlParts::of(parts);
        let segments =
            path.split_inclusive('/').enumerate().filter(|&(index, it)| index == 0 || it != "/");
        merged.0[Pathname as usize] =
            segments.map(|(_, segment)| segment).collect::<String>().into();
        self.patterns.find(&merged).map_or(Ok(()), |entry| Err(Reason::Denied.by(&entry)))
    }
}

fn depends_on_path(pattern: &UrlPattern) -> bool {
    !matches!(pattern.pattern_string(Pathname), "*" | "/*")
}

/// Compiles an entry, with its text in the spelling that it will be compared with.
fn compile(entry: &str, options: Options<'_>) -> Result<UrlPattern, Mistake> {
    let pattern = options.strict(true).require_linear(true).parse_rule(entry).map_err(mistake)?;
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
    if let Ok(Host::Ipv6(address)) = Host::parse(&pattern.replace('\\', ""))
        && let Some(inner) = embedded_ipv4(address)
    {
        return inner.to_string();
    }
    pattern.strip_suffix('.').unwrap_or(pattern).into()
}

fn from_strings(strings: [&str; 8], options: Options<'_>) -> Result<UrlPattern, Mistake> {
    let init = Component::ALL
        .into_iter()
        .fold(Init::new(), |init, it| init.with(it, strings[it as usize]));
    options.require_linear(true).compile(&init).map_err(mistake)
}

fn mistake(error: pattern::Error) -> Mistake {
    Mistake(ErrorKind::InvalidPattern, error.diagnosis().into())
}
