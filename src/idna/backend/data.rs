//! The only file that reads Unicode data, which comes from the crates `idna` and `idna_adapter`.
//!
//! A program picks its data by pinning `idna_adapter` to 1.2 (ICU4X), 1.1 (unicode-rs) or 1.0 (none).
//! Everything here works with all three, and so agrees with the parser in each.

use alloc::string::String;
use core::fmt::Write;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};
use idna_adapter::{self as adapter, Adapter};

use super::{Checks, MAX_PUNYCODE_TO_PROCESS, Property};
use crate::idna::domain::{ACE_PREFIX, FULL_STOPS};
use crate::idna::limits::{MAX_ASCII_TO_PROCESS, MAX_PUNYCODE_LENGTH};

static ADAPTER: Adapter = Adapter::new();

/// [`process_by_idna`], within whurl's limits and not those of the `idna` crate.
#[inline]
pub(crate) fn process(domain: &[u8], checks: Checks, out: &mut dyn Write) -> bool {
    if domain.len() <= MAX_PUNYCODE_TO_PROCESS {
        return process_by_idna(domain, checks, out);
    }
    domain.len() <= MAX_ASCII_TO_PROCESS
        && with_long_labels_decoded(domain)
            .is_some_and(|domain| process_by_idna(domain.as_bytes(), checks, out))
}

/// The `idna` crate refuses to decode some labels that it has itself encoded, since their Punycode is
/// too long for it. This decodes those labels, and leaves it the other checks.
///
/// It finds them without mapping the domain, which would add a copy of the normalizer to every
/// program. So it misses Punycode that is written in characters that only map to ASCII.
#[cold]
fn with_long_labels_decoded(domain: &[u8]) -> Option<String> {
    let mut result = String::new();
    for label in str::from_utf8(domain).ok()?.split(FULL_STOPS) {
        match label.to_ascii_lowercase().strip_prefix(ACE_PREFIX).filter(|rest| rest.is_ascii()) {
            Some(punycode) if punycode.len() > MAX_PUNYCODE_LENGTH => return None,
            Some(punycode) if punycode.len() > MAX_PUNYCODE_TO_PROCESS => {
                let (label, start) = (super::decode_label(punycode)?, result.len());
                let is_processed = process_by_idna(label.as_bytes(), Checks::Lenient, &mut result);
                // A decoded label must not be ASCII, and must be one that mapping leaves alone.
                if !is_processed || label.is_ascii() || result[start..] != label {
                    return None;
                }
            }
            _ => result.push_str(label),
        }
        result.push('.');
    }
    result.pop();
    Some(result)
}

/// Runs [UTS #46 processing](https://www.unicode.org/reports/tr46/#Processing), and writes the
/// domain to `out` in Unicode. Returns `false` if it recorded an error, or if `out` gave one.
fn process_by_idna(domain: &[u8], checks: Checks, out: &mut dyn Write) -> bool {
    static UTS46: Uts46 = Uts46::new();
    // In a debug build, the adapter with no Unicode data panics on a capital beside a non-ASCII
    // letter. Mapping lowercases it anyway, so doing that first changes no result.
    if domain.iter().any(u8::is_ascii_uppercase) {
        return process_by_idna(&domain.to_ascii_lowercase(), checks, out);
    }
    let (deny_list, hyphens) = match checks {
        Checks::Lenient => (AsciiDenyList::EMPTY, Hyphens::Allow),
        Checks::Strict => (AsciiDenyList::STD3, Hyphens::Check),
    };
    let as_unicode = |_: &[char], _: &[char], _| true;
    match UTS46.process(domain, deny_list, hyphens, ErrorPolicy::FailFast, as_unicode, out, None) {
        Ok(ProcessingSuccess::Passthrough) => {
            str::from_utf8(domain).is_ok_and(|text| out.write_str(text).is_ok())
        }
        Ok(ProcessingSuccess::WroteToSink) => true,
        Err(_) => false,
    }
}

/// The first two steps of UTS #46 processing: the mapping, and then NFC.
///
/// It gives a string and not an iterator, so that the program has one copy of the normalizer's code.
#[inline(never)]
pub(crate) fn map(text: &str) -> String {
    // The adapter with no Unicode data leaves it to its caller to lowercase ASCII.
    ADAPTER.map_normalize(text.chars().map(|c| c.to_ascii_lowercase())).collect()
}

pub(crate) fn has(c: char, property: Property) -> bool {
    let joins = |mask| ADAPTER.joining_type(c).to_mask().intersects(mask);
    let is_in = |mask: adapter::BidiClassMask| mask.intersects(ADAPTER.bidi_class(c).to_mask());
    match property {
        Property::Known => true,
        Property::Mark => ADAPTER.is_mark(c),
        Property::Virama => ADAPTER.is_virama(c),
        Property::Transparent => ADAPTER.joining_type(c).is_transparent(),
        Property::JoinsNext => joins(adapter::LEFT_OR_DUAL_JOINING_MASK),
        Property::JoinsPrevious => joins(adapter::RIGHT_OR_DUAL_JOINING_MASK),
        Property::RightToLeft => is_in(adapter::RTL_MASK),
        Property::MayStartLabel => is_in(adapter::FIRST_BC_MASK),
        Property::MayBeInLeftToRight => is_in(adapter::MIDDLE_LTR_MASK),
        Property::MayEndLeftToRight => is_in(adapter::LAST_LTR_MASK),
        Property::MayBeInRightToLeft => is_in(adapter::MIDDLE_RTL_MASK),
        Property::MayEndRightToLeft => is_in(adapter::LAST_RTL_MASK),
        Property::NonspacingMark => ADAPTER.bidi_class(c).is_nonspacing_mark(),
        Property::EuropeanDigit => ADAPTER.bidi_class(c).is_european_number(),
        Property::ArabicDigit => ADAPTER.bidi_class(c).is_arabic_number(),
    }
}
