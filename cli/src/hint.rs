//! Guesses at what was meant, for the mistakes that people make most.

use std::borrow::Cow;
use std::path::Path;

use whurl::{ErrorKind, Position, Url};

use crate::input::Entry;
use crate::problem::{Problem, Severity, Stage};

pub fn for_failure(kind: ErrorKind, text: &str) -> Option<Cow<'static, str>> {
    (kind == ErrorKind::MissingSchemeNonRelativeUrl).then(|| for_missing_scheme(text))?
}

pub fn for_missing_scheme(text: &str) -> Option<Cow<'static, str>> {
    let text = text.trim();
    if text.starts_with(['"', '\'', '<', '“', '‘']) {
        Some("remove the quotes or brackets around the URL".into())
    } else if text.starts_with(['/', '.', '?', '#']) {
        Some("to resolve a relative URL, use --base URL".into())
    } else if text.contains("://") && !text.contains('?') {
        None
    } else {
        add_a_scheme(text)
    }
}

/// Quotes only the origin, so no password and nothing that needs escaping.
fn add_a_scheme(text: &str) -> Option<Cow<'static, str>> {
    let guess = Url::parse(&format!("https://{}", text.trim())).ok()?;
    let origin = guess.dom().origin();
    let rest = if &guess[Position::BeforePath..] == "/" { "" } else { "/…" };
    let is_plausible = !text.contains('@') && origin.len() < 80;
    is_plausible.then(|| format!("the scheme is missing; did you mean {origin}{rest}?").into())
}

/// `example.com:8080` is a valid URL, whose scheme is `example.com`.
pub fn host_read_as_scheme(url: &Url<impl AsRef<str>>, text: &str) -> Option<Problem> {
    let is_suspect = url.has_opaque_path()
        && (url.scheme().contains('.') || url.scheme() == "localhost")
        && url.path().split('/').next()?.parse::<u16>().is_ok();
    is_suspect.then(|| {
        let message = "this is read as a scheme, and not as a host";
        let problem = Problem::error(Stage::Url, "host-read-as-scheme", message);
        let problem = problem.at(0..text.find(':').unwrap_or(0));
        problem.with_severity(Severity::Note).with_hint(add_a_scheme(text))
    })
}

/// Replaces the last hint, if an argument that failed is the name of a file.
pub fn if_file_was_meant(entry: &Entry<'_>, problems: &mut [Problem]) {
    if let (None, Ok(text), Some(last)) = (entry.file, &entry.text, problems.last_mut())
        && last.severity == Severity::Error
        && Path::new(text).is_file()
    {
        last.hint = Some("to read a list from this file, put --file before it".into());
    }
}
