//! URL patterns. The cases of web-platform-tests are in `wpt-tests`, and the comparison with the
//! standard's regular expression is beside the matcher.

mod fill;
mod matching;
mod properties;
mod regular;
mod rewrite;
mod server;
mod set;
mod syntax;
mod warnings;

use fastrand::Rng;
use whurl::Url;
use whurl::pattern::UrlPattern;

#[track_caller]
fn route(pathname: &str) -> UrlPattern {
    UrlPattern::from_pathname(pathname).unwrap_or_else(|error| panic!("{pathname}: {error}"))
}

/// A route if `text` starts with a slash or a brace, and otherwise a whole pattern.
#[track_caller]
fn pattern(text: &str) -> UrlPattern {
    if text.starts_with(['/', '{']) {
        return route(text);
    }
    UrlPattern::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// A whole URL, or a path on some host.
#[track_caller]
fn url(text: &str) -> Url {
    Url::parse("https://h.example").unwrap().join(text).unwrap()
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// Up to `most` of the choices, one after the other.
fn several(rng: &mut Rng, most: usize, choices: &[&str]) -> String {
    (0..rng.usize(..=most)).map(|_| pick(rng, choices)).collect()
}
