//! Disagreements in which the reference is the one that is wrong.
//!
//! **Marks newer than Node.** UTS #46 normalizes a domain to NFC, which sorts combining marks.
//! whatwg-url takes its table of valid characters from Unicode 18, but its NFC from Node, which has
//! Unicode 17. So it leaves U+0915 U+1AED U+0338 unsorted.
//!
//! **A second joiner.** whatwg-url accepts the label U+0628 U+094D U+200C U+0627 U+200C U+0627.
//! The standard turns on `CheckJoiners`, and by
//! [RFC 5892, A.1](https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1) a U+200C must follow a virama, or
//! a letter that joins to the next one. The first U+200C here follows a virama. The second follows
//! U+0627, which does not join on that side. whatwg-url matches the rule against the first one again,
//! and lets the second pass.

use std::process::Command;

use whurl::Host;

use crate::case::{Answer, Case};

/// The fault of the reference that explains a disagreement, if there is one.
pub fn explain(case: &Case, ours: &Answer, theirs: &Answer) -> Option<&'static str> {
    if !case.setters.is_empty() {
        return None;
    }
    let refuses_domain = |answer: &Answer| answer[0].contains("domain-to-ASCII");
    let is_stricter =
        refuses_domain(ours) && (!refuses_domain(theirs) || ours.len() < theirs.len());
    if is_stricter && has_bad_joiner_after_good_one(&case.input) {
        return Some("whatwg-url lets a bad zero width non-joiner pass after a good one");
    }
    let (our_host, their_host) = (Case::hostname_in(ours)?, Case::hostname_in(theirs)?);
    (our_host != their_host && is_unnormalized_form(their_host, our_host))
        .then_some("whatwg-url does not normalize a mark that is newer than Node's Unicode")
}

/// Whether `theirs` normalizes to `ours`, and has a character that Node takes for unassigned.
fn is_unnormalized_form(theirs: &str, ours: &str) -> bool {
    const HAS_UNASSIGNED: &str = r"process.exitCode = /\p{Cn}/u.test(process.argv[1]) ? 0 : 1";
    let decoded = decode_labels(theirs).join(".");
    Host::parse(&decoded).is_ok_and(|host| host == Host::Domain(ours))
        && Command::new("node")
            .args(["--eval", HAS_UNASSIGNED, "--", &decoded])
            .status()
            .is_ok_and(|status| status.success())
}

/// Undoes Punycode, and checks nothing.
fn decode_labels(domain: &str) -> Vec<String> {
    let decode =
        |label: &str| label.strip_prefix("xn--").and_then(idna::punycode::decode_to_string);
    domain.split('.').map(|label| decode(label).unwrap_or_else(|| label.into())).collect()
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
    decode_labels(&mapped).iter().any(|label| {
        let mut joiners = label
            .match_indices('\u{200C}')
            .map(|(at, joiner)| (&label[..at], &label[at + joiner.len()..]));
        joiners.any(|sides| sides.0.contains(AFTER_VIRAMA) && is_bad_joiner(sides))
    })
}
