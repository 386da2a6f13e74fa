//! Disagreements in which the reference is the one that is wrong. `docs/conformance.md` shows why.

use crate::case::{Answer, Case};

/// The fault of the reference that explains a disagreement, if there is one.
pub fn explain(case: &Case, ours: &Answer, theirs: &Answer) -> Option<&'static str> {
    let refuses_domain =
        |answer: &Answer| answer.first().is_some_and(|errors| errors.contains("domain-to-ASCII"));
    let is_stricter =
        refuses_domain(ours) && (!refuses_domain(theirs) || ours.len() < theirs.len());
    (case.setters.is_empty() && is_stricter && has_bad_joiner_after_good_one(&case.input))
        .then_some("whatwg-url lets a bad zero width non-joiner pass after a good one")
}

/// Whether a label has a non-joiner after a virama, and later one that is plainly not allowed: it
/// follows a letter that cannot join to the next one, or comes before one that cannot join back.
fn has_bad_joiner_after_good_one(input: &str) -> bool {
    const AFTER_VIRAMA: &str = "\u{94D}\u{200C}";
    let is_bad_joiner = |(before, after): (&str, &str)| {
        let is_mark = |c: char| matches!(c, '\u{94D}' | '\u{64E}' | '\u{301}');
        let joins = before.trim_end_matches(is_mark).ends_with('ب')
            && after.trim_start_matches(is_mark).starts_with(['ب', 'ا']);
        !before.ends_with('\u{94D}') && !joins
    };
    let host =
        whurl::percent::decode_utf8_lossy(input.trim_start_matches("http:").trim_matches('/'));
    let mapped = whurl::idna::map(&host).unwrap_or_default();
    mapped.split('.').any(|label| {
        let decoded = label.strip_prefix("xn--").and_then(idna::punycode::decode_to_string);
        let label = decoded.as_deref().unwrap_or(label);
        let mut joiners = label
            .match_indices('\u{200C}')
            .map(|(at, joiner)| (&label[..at], &label[at + joiner.len()..]));
        joiners.any(|sides| sides.0.contains(AFTER_VIRAMA) && is_bad_joiner(sides))
    })
}
