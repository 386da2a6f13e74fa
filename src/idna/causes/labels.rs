//! The [validity criteria](https://www.unicode.org/reports/tr46/#Validity_Criteria) of UTS #46
//! that the URL parser applies to each label.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::error::cause::{Cause, PlacedCause, Rule};
use crate::idna::backend::{self, DISALLOWED, Property, has};
use crate::idna::domain::{ACE_PREFIX, label_ranges};
use crate::idna::limits::{MAX_LABEL_CHARACTERS, MAX_PUNYCODE_LENGTH};

const NON_JOINER: char = '\u{200C}';
const JOINER: char = '\u{200D}';

/// The first label of `domain` that breaks a rule. For a joiner, the place is the joiner itself.
pub(crate) fn in_labels(domain: &str) -> Option<PlacedCause> {
    let mapped = backend::map(domain);
    let mut labels = Vec::new();
    for (range, label) in label_ranges(domain).zip(mapped.split('.')) {
        let label = match in_unicode(label) {
            Ok(label) => label,
            Err(rule) => return Some(rule.at(range)),
        };
        if !has(JOINER, Property::Known) {
            continue;
        }
        if let Some(first) = label.chars().next().filter(|&c| has(c, Property::Mark)) {
            return Some((Rule::LeadingMark.about(first), range));
        }
        if let Some((index, cause)) = misplaced_joiner(&label) {
            // Mapping keeps joiners and their order. In Punycode they have no place of their own.
            let written = domain[range.clone()].match_indices([NON_JOINER, JOINER]).nth(index);
            let start = written.map(|(at, _)| range.start + at);
            return Some((cause, start.map_or(range, |at| at..at + JOINER.len_utf8())));
        }
        labels.push((range, label));
    }

    let is_right_to_left = |c: char| !c.is_ascii() && has(c, Property::RightToLeft);
    if !labels.iter().any(|(_, label)| label.contains(is_right_to_left)) {
        return None;
    }
    labels.into_iter().find_map(|(range, label)| Some((broken_bidi_rule(&label)?, range)))
}

/// A mapped `label` with its Punycode decoded.
pub(super) fn in_unicode(label: &str) -> Result<Cow<'_, str>, Rule> {
    let text = match label.strip_prefix(ACE_PREFIX) {
        None => Cow::Borrowed(label),
        Some(punycode) if punycode.len() > MAX_PUNYCODE_LENGTH => {
            return Err(Rule::InternationalLabelTooLong);
        }
        Some(punycode) => {
            let text = backend::decode_label(punycode).filter(|text| !text.is_ascii());
            let text = text.ok_or(Rule::NotPunycode)?;
            if text.starts_with(ACE_PREFIX) {
                return Err(Rule::PunycodeOfPunycode);
            }
            if text.contains(DISALLOWED) || backend::map(&text) != text {
                return Err(Rule::PunycodeOfInvalidLabel);
            }
            Cow::Owned(text)
        }
    };
    if !text.is_ascii() && text.chars().nth(MAX_LABEL_CHARACTERS).is_some() {
        return Err(Rule::InternationalLabelTooLong);
    }
    Ok(text)
}

/// The first joiner that breaks [its rule](https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1),
/// with its index among the joiners of `label`.
fn misplaced_joiner(label: &str) -> Option<(usize, Cause)> {
    label.match_indices([NON_JOINER, JOINER]).enumerate().find_map(|(index, (at, joiner))| {
        let (before, after) = (&label[..at], &label[at + joiner.len()..]);
        let cause = match joiner.starts_with(JOINER) {
            _ if before.ends_with(|c| has(c, Property::Virama)) => return None,
            true => Rule::MisplacedJoiner.about(JOINER),
            false if would_join(before, after) => return None,
            false => Rule::MisplacedNonJoiner.about(NON_JOINER),
        };
        Some((index, cause))
    })
}

/// Whether the nearest letters on both sides of a non-joiner would join without it. Marks between
/// them do not count.
fn would_join(before: &str, after: &str) -> bool {
    let counts = |&c: &char| !has(c, Property::Transparent);
    before.chars().rfind(counts).is_some_and(|c| has(c, Property::JoinsNext))
        && after.chars().find(counts).is_some_and(|c| has(c, Property::JoinsPrevious))
}

/// The [Bidi rule](https://www.rfc-editor.org/rfc/rfc5893#section-2), for a label of a domain that
/// has right-to-left text.
fn broken_bidi_rule(label: &str) -> Option<Cause> {
    let first = label.chars().next()?;
    if !has(first, Property::MayStartLabel) {
        return Some(Rule::BidiStart.about(first));
    }
    let (may_be_inside, may_end, rule) = match has(first, Property::RightToLeft) {
        true => {
            (Property::MayBeInRightToLeft, Property::MayEndRightToLeft, Rule::InRightToLeftLabel)
        }
        false => {
            (Property::MayBeInLeftToRight, Property::MayEndLeftToRight, Rule::InLeftToRightLabel)
        }
    };
    if let Some(c) = label.chars().find(|&c| !has(c, may_be_inside)) {
        return Some(rule.about(c));
    }
    let last = label.chars().rfind(|&c| !has(c, Property::NonspacingMark))?;
    if !has(last, may_end) {
        return Some(Rule::BidiEnd.about(last));
    }
    let mixes_digits = label.contains(|c| has(c, Property::EuropeanDigit))
        && label.contains(|c| has(c, Property::ArabicDigit));
    mixes_digits.then(|| Rule::BidiDigits.into())
}
