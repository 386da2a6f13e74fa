//! The [validity criteria](https://www.unicode.org/reports/tr46/#Validity_Criteria) of UTS #46
//! that the URL parser applies to each label.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::base::cause::{Cause, PlacedCause, Rule};
use crate::idna::backend::{self, DISALLOWED};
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
        if let Some(first) = label.chars().next().filter(|&c| backend::is_mark(c)) {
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

    let is_right_to_left = |c: char| !c.is_ascii() && backend::bidi(c, false).is_right_to_left;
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
            _ if before.ends_with(backend::is_virama) => return None,
            true => Rule::MisplacedJoiner.about(JOINER),
            false if backend::would_join(before, after) => return None,
            false => Rule::MisplacedNonJoiner.about(NON_JOINER),
        };
        Some((index, cause))
    })
}

/// The [Bidi rule](https://www.rfc-editor.org/rfc/rfc5893#section-2), for a label of a domain that
/// has right-to-left text.
fn broken_bidi_rule(label: &str) -> Option<Cause> {
    let first = label.chars().next()?;
    let start = backend::bidi(first, false);
    if !start.may_start_label {
        return Some(Rule::BidiStart.about(first));
    }
    let bidi = |c| backend::bidi(c, start.is_right_to_left);
    if let Some(c) = label.chars().find(|&c| !bidi(c).may_be_inside_label) {
        let rule = if start.is_right_to_left {
            Rule::InRightToLeftLabel
        } else {
            Rule::InLeftToRightLabel
        };
        return Some(rule.about(c));
    }
    let last = label.chars().rfind(|&c| !bidi(c).is_nonspacing_mark)?;
    if !bidi(last).may_end_label {
        return Some(Rule::BidiEnd.about(last));
    }
    let mixes_digits = label.contains(|c| bidi(c).is_european_digit)
        && label.contains(|c| bidi(c).is_arabic_digit);
    mixes_digits.then(|| Rule::BidiDigits.into())
}
