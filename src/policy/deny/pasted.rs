//! People paste URLs into `deny`, and a URL can contain pattern syntax by accident. So an entry is
//! read both as a pattern and as a literal URL.

use super::Denied;
use alloc::string::String;
use alloc::vec::Vec;

use crate::pattern::Component::{Hash, Password, Pathname, Protocol, Search, Username};
use crate::pattern::inspect::{place_of_host, push_escaped};
use crate::pattern::{self, UrlParts, UrlPattern};
use crate::policy::addresses::{parse_range, unmapped};
use crate::policy::entry::List;
use crate::policy::error::Mistake;
use crate::policy::hosts::{Hosts, Ports};
use crate::policy::mistakes::check_can_match;
use crate::policy::normal_form::Target;
use crate::policy::patterns::{self, Texts, normalized_pattern};
use crate::syntax::scheme::never_has_a_host;
use crate::url::Url;

impl Denied {
    /// Denies `text` both as a pattern and as a URL. `https://a.example/Rust_(language)`, for
    /// example, is a pattern with a regular expression, and also the URL of a page. If `text` is no
    /// valid pattern, it is denied only as a URL, unless it
    /// [was clearly meant as a pattern](is_meant_as_pattern), which is an error.
    pub(super) fn add_both_readings(&mut self, text: &str, entry: &str) -> Result<(), Mistake> {
        if let Some(meant) = with_choices(text).or_else(|| with_any_port(text)) {
            self.add_widened(&patterns::parse(&meant, List::Deny)?, entry)?;
        }
        let as_pattern = patterns::parse(text, List::Deny);
        let as_url = read_as_url(text, as_pattern.is_err());
        let as_pattern = match as_pattern {
            Ok(pattern) => Some(pattern),
            Err(mistake) if as_url.is_none() || is_meant_as_pattern(text, &mistake) => {
                return Err(mistake);
            }
            Err(mistake) => {
                // `https://10.0.0.0/8` may be a range as well.
                if is(&mistake, pattern::ErrorKind::RangeReadAsPath)
                    && let Some(Ok(range)) = mistake.mended.map(|(_, range)| parse_range(&range))
                {
                    self.add_plain(Hosts::Range(unmapped(range)), Ports::Any, entry);
                }
                None
            }
        };
        let as_url = as_url.filter(|url| Some(url) != as_pattern.as_ref());
        as_pattern.iter().chain(&as_url).try_for_each(|pattern| self.add_widened(pattern, entry))
    }
}

/// A shell reads `/{admin,private}` as either path, and a pattern as one path with a comma in it. This returns
/// the pattern for the shell's reading, `/(admin|private)`.
fn with_choices(text: &str) -> Option<String> {
    let (before, rest) = text.split_once("/{").filter(|(before, _)| !before.ends_with(":/"))?;
    let (choices, after) = rest.split_once('}')?;
    let is_plain =
        choices.bytes().all(|byte| byte.is_ascii_alphanumeric() || b",-_.".contains(&byte));
    (is_plain && choices.contains(','))
        .then(|| [before, "/(", &choices.replace(',', "|"), ")", after].concat())
}

/// A pattern takes only the first port of `a.example:8000-9000`. This returns it with any port.
fn with_any_port(text: &str) -> Option<String> {
    let (host, end) = place_of_host(Some(text).filter(|text| text.contains('-'))?)?;
    let port = &text[host.end..end];
    (port.contains('-') && !port.contains('('))
        .then(|| [&text[..host.end], ":*", &text[end..]].concat())
}

fn is(mistake: &Mistake, kind: pattern::ErrorKind) -> bool {
    mistake.diagnosis.name() == kind.name()
}

/// Whether `text`, which has a `mistake` as a pattern, has syntax that a pasted URL is unlikely to have: a
/// backslash, `(?:`, or a brace in its path. Taken as a URL, it would deny less than was meant.
fn is_meant_as_pattern(text: &str, mistake: &Mistake) -> bool {
    let path = text.split(['?', '#']).next().unwrap_or_default();
    is(mistake, pattern::ErrorKind::NotLinear)
        || path.contains(['{', '}'])
        || text.replace("\\:", "").contains('\\')
        || ["(?:", "(?<", "(?!", "(?="].iter().any(|start| text.contains(start))
}

/// Makes a pattern that matches `text` as a literal URL, except that `*` stays a wildcard. With
/// `keeps_names`, a segment such as `/:id` is a wildcard too, for any one segment. It is `None` if
/// `text` does not look like a URL.
fn read_as_url(text: &str, keeps_names: bool) -> Option<UrlPattern> {
    /// Stands for any scheme. It is not special, so that a port such as 443 is kept.
    const ANY: &str = "any";
    let text = text.replace("\\:", ":");
    if text.split(['?', '#']).next()?.contains(['\\', '{']) {
        return None;
    }
    let start = if text.starts_with('/') { "://*" } else { "" };
    let rest = text.strip_prefix('*').filter(|rest| rest.starts_with("://"));
    let rest = rest.or(Some(&*text).filter(|_| !start.is_empty()));
    let url = Url::parse(&rest.map_or(text.clone(), |rest| [ANY, start, rest].concat())).ok()?;
    let host = url.host_str().unwrap_or_default();
    let is_sure = host == "*"
        || url.has_host() && Target::parse(host.strip_prefix("*.").unwrap_or(host)).is_some()
        || host.is_empty() && (never_has_a_host(url.scheme()) || text.contains("://"));
    if !is_sure {
        return None;
    }
    let mut texts = Texts(UrlParts::of(&url).texts.map(|text| {
        let mut escaped = String::new();
        push_escaped(&mut escaped, &text);
        // Straight after a wildcard, an asterisk would be read as its modifier.
        escaped.replace("\\*", "{*}").replace("/{*}", "/*").replace("{*}.", "*.")
    }));
    if keeps_names {
        let is_name = |segment: &str| {
            segment.strip_prefix("\\:").is_some_and(|it| it.starts_with(char::is_alphabetic))
        };
        let segments =
            texts[Pathname].split('/').map(|it| if is_name(it) { r"([^\/]+?)" } else { it });
        texts[Pathname] = Vec::from_iter(segments).join("/");
    }
    if rest.is_some() {
        texts[Protocol] = "*".into();
    }
    for component in [Username, Password, Search, Hash] {
        if texts[component].is_empty() {
            texts[component] = "*".into();
        }
    }
    let pattern = normalized_pattern(texts.compile(false).ok()?).ok()?;
    check_can_match("", &pattern, List::Deny).is_ok().then_some(pattern)
}
