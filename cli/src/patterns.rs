//! The patterns of `--match`.

use std::collections::BTreeMap;

use whurl::Url;
use whurl::pattern::{Component, Error, ErrorKind, Match, UrlPattern, UrlPatternSet};

use crate::problem::{Problem, Severity, Stage};

/// Goes before a pattern that starts at the path, so that it matches on any host.
const ANY_ORIGIN: &str = "*://*:*";

/// The patterns as a set, or else the first that is not valid, with its problem.
pub fn compile<'a>(
    patterns: &'a [String],
    base: Option<&Url>,
) -> Result<UrlPatternSet, (&'a str, Problem)> {
    let compile_one = |text: &'a String| {
        let start = if base.is_none() && text.starts_with('/') { ANY_ORIGIN } else { "" };
        let pattern = UrlPattern::options().base_url(base).parse(&[start, text].concat());
        pattern.map_err(|error| (text.as_str(), problem(&error, text, start.len())))
    };
    patterns.iter().map(compile_one).collect()
}

fn problem(error: &Error, text: &str, added_length: usize) -> Problem {
    let start = error.offset().and_then(|offset| offset.checked_sub(added_length));
    let character_at =
        |start: usize| start..start + text[start..].chars().next().map_or(0, char::len_utf8);
    let needs_protocol = error.kind() == ErrorKind::MissingProtocol;
    let hint = "start it with `/` for a path on any host, or with `*://` for any protocol";
    Problem {
        severity: Severity::Error,
        stage: Stage::Input,
        name: error.kind().name(),
        message: format!("--match is not a URL pattern: {}", error.kind().message()).into(),
        range: start.map(character_at),
        hint: needs_protocol.then_some(hint.into()),
    }
}

/// The first pattern of `--match` that a URL matches.
pub struct Matched<'a> {
    pattern: &'a UrlPattern,
    pub index: usize,
    found: Match<'a, 'a>,
}

impl<'a> Matched<'a> {
    pub fn first(patterns: &'a UrlPatternSet, url: &'a Url<impl AsRef<str>>) -> Option<Self> {
        let (index, found) = patterns.find(url)?;
        Some(Self { pattern: &patterns.patterns()[index], index, found })
    }

    /// The groups of each component that has some, and is more than a lone `*`.
    pub fn groups(&self) -> BTreeMap<&'static str, BTreeMap<&'a str, Option<&'a str>>> {
        Component::ALL
            .into_iter()
            .filter(|&component| self.pattern.pattern_string(component) != "*")
            .map(|component| (component.name(), BTreeMap::from_iter(self.found.groups(component))))
            .filter(|(_, groups)| !groups.is_empty())
            .collect()
    }
}
