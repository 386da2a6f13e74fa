//! The rules for lengths and hyphens, which only a
//! [valid domain](https://url.spec.whatwg.org/#valid-domain) has to keep.

use alloc::string::String;
use core::ops::Range;

use super::labels::in_unicode;
use crate::error::cause::{PlacedCause, Rule};
use crate::error::limit::{MAX_LABEL_LENGTH, MAX_NAME_LENGTH};
use crate::idna::backend::{self, Checks};
use crate::idna::domain::{label_ranges, write_as_ascii};

/// The first wrong length or misplaced hyphen in a `domain` that is otherwise valid.
pub(super) fn in_shape(domain: &str) -> Option<PlacedCause> {
    wrong_length(domain).or_else(|| {
        let mapped = backend::map(domain);
        let mut labels = label_ranges(domain).zip(mapped.split('.'));
        labels.find_map(|(range, label)| misplaced_hyphen(domain, range, &in_unicode(label).ok()?))
    })
}

fn wrong_length(domain: &str) -> Option<PlacedCause> {
    let mut ascii = String::new();
    write_as_ascii(domain.as_bytes(), Checks::Lenient, &mut ascii).then_some(())?;
    for (range, label) in label_ranges(domain).zip(ascii.split('.')) {
        if label.len() > MAX_LABEL_LENGTH {
            return Some(Rule::LabelTooLong.at(range));
        }
        if label.is_empty() {
            return Some(match domain[range.end..].chars().next() {
                Some(dot) => Rule::EmptyLabel.at_character(range.end, dot),
                None => {
                    let (at, dot) = domain[..range.start].char_indices().next_back()?;
                    Rule::FinalDot.at_character(at, dot)
                }
            });
        }
    }
    (ascii.len() > MAX_NAME_LENGTH).then(|| Rule::DomainTooLong.at(0..domain.len()))
}

/// `label` is `domain[range]`, mapped and decoded.
fn misplaced_hyphen(domain: &str, range: Range<usize>, label: &str) -> Option<PlacedCause> {
    let (rule, hyphens) = if label.starts_with('-') {
        (Rule::LeadingHyphen, 0..1)
    } else if label.ends_with('-') {
        (Rule::TrailingHyphen, label.len() - 1..label.len())
    } else {
        let (third, _) =
            label.char_indices().nth(2).filter(|(at, _)| label[*at..].starts_with("--"))?;
        (Rule::ReservedHyphens, third..third + 2)
    };
    // Offsets in `label` hold for the domain only if mapping has moved nothing.
    let is_as_written = label.eq_ignore_ascii_case(&domain[range.clone()]);
    Some(rule.at(if is_as_written {
        range.start + hyphens.start..range.start + hyphens.end
    } else {
        range
    }))
}
