//! The only file that calls the Unicode back end: the crates `idna` and `idna_adapter`.
//!
//! A program picks its Unicode data by pinning `idna_adapter` to 1.2 (ICU4X), 1.1 (unicode-rs) or
//! 1.0 (none). Everything here works with all three, and so agrees with the parser in each.

use alloc::string::String;
use core::fmt::Write;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};
use idna_adapter::{self as adapter, Adapter};

static ADAPTER: Adapter = Adapter::new();

/// What [`map`] gives in place of a character that UTS #46 disallows.
pub(super) const DISALLOWED: char = char::REPLACEMENT_CHARACTER;

/// The optional checks of UTS #46 that are on. Those of joiners and of right-to-left text always are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Checks {
    /// None, as in the URL parser.
    Lenient,
    /// `UseSTD3ASCIIRules`, which allows no ASCII but letters, digits and hyphens, and `CheckHyphens`.
    Strict,
}

/// The most Punycode in a label that [`process`] decodes.
pub(super) const MAX_PUNYCODE_TO_PROCESS: usize = 2000;

/// Runs [UTS #46 processing](https://www.unicode.org/reports/tr46/#Processing), and writes the
/// domain to `out` in Unicode. Returns `false` if it recorded an error, or if `out` gave one.
pub(super) fn process(domain: &[u8], checks: Checks, out: &mut dyn Write) -> bool {
    static UTS46: Uts46 = Uts46::new();
    // In a debug build, the adapter with no Unicode data panics on a capital beside a non-ASCII
    // letter. Mapping lowercases it anyway, so doing that first changes no result.
    if domain.iter().any(u8::is_ascii_uppercase) {
        return process(&domain.to_ascii_lowercase(), checks, out);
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

pub(super) fn is_mark(c: char) -> bool {
    ADAPTER.is_mark(c)
}

pub(super) fn is_virama(c: char) -> bool {
    ADAPTER.is_virama(c)
}

/// Whether the nearest letters on both sides of a non-joiner would join without it. Marks between
/// them do not count.
pub(super) fn would_join(before: &str, after: &str) -> bool {
    let nearest_is = |mask, side: &mut dyn Iterator<Item = char>| {
        let nearest = side.map(|c| ADAPTER.joining_type(c)).find(|kind| !kind.is_transparent());
        nearest.is_some_and(|kind| kind.to_mask().intersects(mask))
    };
    nearest_is(adapter::LEFT_OR_DUAL_JOINING_MASK, &mut before.chars().rev())
        && nearest_is(adapter::RIGHT_OR_DUAL_JOINING_MASK, &mut after.chars())
}

/// What [RFC 5893](https://www.rfc-editor.org/rfc/rfc5893#section-2) asks about a character.
pub(super) struct Bidi {
    /// Whether it makes its domain one with right-to-left text.
    pub(super) is_right_to_left: bool,
    pub(super) may_start_label: bool,
    pub(super) may_be_inside_label: bool,
    pub(super) may_end_label: bool,
    pub(super) is_nonspacing_mark: bool,
    pub(super) is_european_digit: bool,
    pub(super) is_arabic_digit: bool,
}

pub(super) fn bidi(c: char, is_in_right_to_left_label: bool) -> Bidi {
    let class = ADAPTER.bidi_class(c);
    let is_in = |mask: adapter::BidiClassMask| mask.intersects(class.to_mask());
    let (inside, last) = match is_in_right_to_left_label {
        true => (adapter::MIDDLE_RTL_MASK, adapter::LAST_RTL_MASK),
        false => (adapter::MIDDLE_LTR_MASK, adapter::LAST_LTR_MASK),
    };
    Bidi {
        is_right_to_left: is_in(adapter::RTL_MASK),
        may_start_label: is_in(adapter::FIRST_BC_MASK),
        may_be_inside_label: is_in(inside),
        may_end_label: is_in(last),
        is_nonspacing_mark: class.is_nonspacing_mark(),
        is_european_digit: class.is_european_number(),
        is_arabic_digit: class.is_arabic_number(),
    }
}

/// The `VerifyDnsLength` check of UTS #46, under which a final dot is an empty label.
pub(super) fn has_dns_length(ascii_domain: &str) -> bool {
    idna::uts46::verify_dns_length(ascii_domain, false)
}

/// Punycode for a label of any length, in quadratic time. It is `None` if the numbers overflow.
pub(super) fn encode_long_label(label: &[char]) -> Option<String> {
    idna::punycode::encode(label)
}

/// The text that a label of Punycode stands for, in quadratic time.
pub(super) fn decode_label(punycode: &str) -> Option<String> {
    idna::punycode::decode_to_string(punycode)
}
