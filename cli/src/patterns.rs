//! The patterns of `--match` and `--exclude`, and the target of `--rewrite`.

use std::collections::BTreeMap;
use std::io;

use whurl::pattern::{Component, ErrorKind, Match, Rewrite, UrlPattern, UrlPatternSet};
use whurl::{Diagnosis, Url};

use crate::console::Console;
use crate::problem::{Problem, Severity, Stage};
use crate::report;

#[derive(Default)]
pub struct Patterns {
    set: UrlPatternSet,
    excluded: UrlPatternSet,
    /// A rule for each pattern, if there is a target.
    rules: Vec<Rewrite>,
}

impl Patterns {
    /// Reports each warning. If a pattern or the target is not valid, it reports that and gives `None`.
    pub fn compile(
        sources: &[String],
        excluded: &[String],
        target: Option<&str>,
        base: Option<&Url>,
        console: &mut Console,
    ) -> io::Result<Option<Self>> {
        let (options, mut patterns) = (UrlPattern::options().base_url(base), Self::default());
        let compile = |option, text, console: &mut Console| {
            for diagnosis in options.diagnose(text) {
                report::option_problem(text, &problem(option, &diagnosis, text), console)?;
            }
            io::Result::Ok(options.parse_rule(text).ok())
        };
        for text in excluded {
            let Some(pattern) = compile("--exclude", text, console)? else { return Ok(None) };
            patterns.excluded.push(pattern);
        }
        for text in sources {
            let Some(pattern) = compile("--match", text, console)? else { return Ok(None) };
            if let Some(target) = target {
                match Rewrite::new(pattern.clone(), target) {
                    Ok(rule) => patterns.rules.push(rule),
                    Err(error) => {
                        let problem = problem("--rewrite", &error.diagnosis(), target);
                        return report::option_problem(target, &problem, console).map(|()| None);
                    }
                }
            }
            patterns.set.push(pattern);
        }
        Ok(Some(patterns))
    }

    /// Whether `url`, which has or has not `matched`, is left out of the output.
    pub fn drops(&self, url: &Url<impl AsRef<str>>, matched: Option<&Matched<'_>>) -> bool {
        matched.is_none() && !self.set.patterns().is_empty() || self.excluded.is_match(url)
    }

    /// What `--rewrite` makes of a `url` that has `matched`, or `None` without that option.
    pub fn rewrite(
        &self,
        url: &Url<impl AsRef<str>>,
        matched: Option<&Matched<'_>>,
    ) -> Result<Option<Url>, Problem> {
        let Some(rule) = matched.and_then(|matched| self.rules.get(matched.index)) else {
            return Ok(None);
        };
        rule.apply(url).map_err(|error| {
            let message = format!("--rewrite was refused: {}", error.diagnosis().message());
            Problem::error(Stage::Edit, error.kind().name(), message)
        })
    }
}

fn problem(option: &str, diagnosis: &Diagnosis, text: &str) -> Problem {
    let mut problem = Problem::from_diagnosis(Stage::Input, diagnosis);
    let verdict = if problem.name == ErrorKind::UnknownGroup.name() {
        "does not fit --match"
    } else if option == "--rewrite" {
        "cannot be used"
    } else if problem.severity == Severity::Error {
        "is not a URL pattern"
    } else {
        "may not mean what it seems to"
    };
    problem.message = format!("{option} {verdict}: {}", problem.message).into();
    if problem.name == ErrorKind::MissingProtocol.name() {
        problem.hint = Some(
            "start it with `/` for a path on any host, or with `*://` for any protocol".into(),
        );
    }
    match diagnosis.range() {
        Some(range) => problem.at_character(text, range.start),
        None => problem,
    }
}

/// The first pattern of `--match` that a URL matches.
pub struct Matched<'a> {
    pattern: &'a UrlPattern,
    pub index: usize,
    found: Match<'a, 'a>,
}

impl<'a> Matched<'a> {
    pub fn first(patterns: &'a Patterns, url: &'a Url<impl AsRef<str>>) -> Option<Self> {
        let (index, found) = patterns.set.find(url)?;
        Some(Self { pattern: &patterns.set.patterns()[index], index, found })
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
