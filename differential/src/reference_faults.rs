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

fn has_bad_joiner_after_good_one(input: &str) -> bool {
    const AFTER_VIRAMA: &str = "\u{94D}\u{200C}";
    let host = input.trim_start_matches("http:").trim_matches('/');
    // `idna` puts U+FFFD in the place of what it refuses.
    let (marked, _) = idna::domain_to_unicode(&whurl::percent::decode_utf8_lossy(host));
    marked.split('.').any(|label| {
        label.split_once(AFTER_VIRAMA).is_some_and(|(_, rest)| rest.contains('\u{FFFD}'))
    })
}
