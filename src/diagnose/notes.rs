//! Notes on input that the parser reads in another way than its author probably meant.

use alloc::format;
use alloc::vec::Vec;

use super::host_notes::{WrittenHost, domain};
use super::{hints, suggestions};
use crate::error::cause::Rule;
use crate::error::diagnosis::{Diagnosis, Severity};
use crate::error::limit::MAX_LENGTH;
use crate::idna::domain::ACE_PREFIX;
use crate::parser;
use crate::parser::causes::scheme::stray_character;
use crate::record::{Part, RecordView};
use crate::state::State;
use crate::syntax::scheme::SchemeKind;
use crate::validation::{Validation, causes};

#[cfg(feature = "policy")]
pub(crate) const NAMES: &[&str] = &[
    "trimmed-end",
    "truncated",
    "drive-read-as-scheme",
    "host-read-as-scheme",
    "scheme-read-as-host",
    "URL-read-as-relative",
    "look-alike-letter",
];

#[inline]
pub(super) fn add_all(found: &mut Vec<Diagnosis>, input: &str, report: &Validation) {
    if input.len() > MAX_LENGTH {
        return;
    }
    let (text, map) = parser::text_to_parse(input);
    if let Some(end) = map.trimmed().nth(1) {
        let warning = causes::about_ignored(input, end, Rule::Trimmed).diagnosis();
        found.push(Diagnosis { severity: Severity::Note, name: "trimmed-end", ..warning });
    }
    if report.is_truncated() {
        let message = format!("only the first {} flaws are listed", Validation::MAX_ERRORS);
        found.push(Diagnosis { range: None, ..Diagnosis::note("truncated", message, 0..0) });
    }
    let Ok(url) = report.url() else {
        return;
    };
    let is_relative = report.trace().iter().any(|step| step.state() == State::NoScheme);
    let misreading = match is_relative {
        true => url_read_as_relative(&text),
        false => {
            read_as_scheme(url.view(), &text).or_else(|| scheme_read_as_host(url.view(), &text))
        }
    };
    found.extend(
        misreading
            .map(|note| Diagnosis { range: note.range().map(|range| map.range(range)), ..note }),
    );
    // Only Punycode can hide a look-alike, and this test saves most of the time for other hosts.
    if url.view().part(Part::Host).contains(ACE_PREFIX) {
        found.extend(
            WrittenHost::find(input, report).and_then(|host| domain::look_alike_letter(&host)),
        );
    }
}

/// `example.com:8080` and `C:\a` are valid URLs, whose schemes are `example.com` and `c`.
#[inline]
fn read_as_scheme(url: RecordView<'_>, text: &str) -> Option<Diagnosis> {
    if url.host_kind().is_some() {
        return None;
    }
    let (scheme, path) = (url.part(Part::Scheme).strip_suffix(':')?, url.part(Part::Path));
    let is_like_a_host = scheme.contains('.') || scheme == "localhost";
    let (name, meant, hint, suggestion) = if scheme.len() == 1 && path.starts_with(['\\', '/']) {
        let hint = format!("for a file, try file:///{}:/…", scheme.to_ascii_uppercase());
        ("drive-read-as-scheme", "drive", Some(hint), suggestions::for_windows_path(text))
    } else if is_like_a_host && path.split('/').next()?.parse::<u16>().is_ok() {
        ("host-read-as-scheme", "host", hints::with_https(text), suggestions::with_https(text))
    } else if is_like_a_host && path.ends_with(".git") {
        (
            "host-read-as-scheme",
            "host",
            hints::with_ssh(scheme, path),
            suggestions::with_ssh(scheme, path),
        )
    } else {
        return None;
    };
    let message = format!("this is read as a scheme, and not as a {meant}");
    Some(Diagnosis { hint, suggestion, ..Diagnosis::note(name, message, 0..scheme.len()) })
}

/// In `https://https://example.com`, the host is `https` and the port is empty.
fn scheme_read_as_host(url: RecordView<'_>, text: &str) -> Option<Diagnosis> {
    let start = url.part(Part::Scheme).len() + "//".len();
    let host = url.part(Part::Host);
    let end = start + host.len();
    let is_second_scheme = SchemeKind::of(host).is_special()
        && text.get(start..end)?.eq_ignore_ascii_case(host)
        && text[end..].starts_with("://");
    is_second_scheme.then(|| {
        let message = "this second scheme is read as the host".into();
        let hint = Some("remove one of the two schemes".into());
        let suggestion = suggestions::serialized(&[&text[start..]]);
        Diagnosis {
            hint,
            suggestion,
            ..Diagnosis::note("scheme-read-as-host", message, start..end)
        }
    })
}

/// With a base, a URL whose scheme has a slip in it does not fail. It becomes a path.
#[inline]
fn url_read_as_relative(text: &str) -> Option<Diagnosis> {
    let has_slashes = text[text.find(['/', '?', '#'])?..].starts_with("//");
    let (cause, range) = stray_character(text).filter(|_| has_slashes)?;
    let note = cause.diagnosis(Severity::Note, "URL-read-as-relative", "", Some(range.clone()));
    Some(Diagnosis {
        message: format!("this is read as a relative URL, since {}", note.message),
        suggestion: suggestions::without_slip(cause.rule(), text, range),
        ..note
    })
}
