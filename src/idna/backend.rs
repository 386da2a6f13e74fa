//! The only file that calls the Unicode back end: the crates `idna` and `idna_adapter`.
//!
//! A program picks its Unicode data by pinning `idna_adapter` to 1.2 (ICU4X), 1.1 (unicode-rs) or
//! 1.0 (none). Everything here works with all three, and so agrees with the parser in each.

use alloc::string::String;
use core::fmt::Write;

use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};
use idna_adapter::Adapter;

/// What [`map`] gives in place of a character that UTS #46 disallows.
pub(super) const DISALLOWED: char = char::REPLACEMENT_CHARACTER;

/// The optional checks of UTS #46 that are on. Those of joiners and of right-to-left text always are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Checks {
    /// None, as in the URL parser.
    Lenient,
    /// `UseSTD3ASCIIRules`: the only ASCII allowed is letters, digits and hyphens.
    Characters,
    /// `UseSTD3ASCIIRules` and `CheckHyphens`.
    CharactersAndHyphens,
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
        Checks::Characters => (AsciiDenyList::STD3, Hyphens::Allow),
        Checks::CharactersAndHyphens => (AsciiDenyList::STD3, Hyphens::Check),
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
pub(super) fn map(text: &str) -> String {
    static ADAPTER: Adapter = Adapter::new();
    // The adapter with no Unicode data leaves it to its caller to lowercase ASCII.
    ADAPTER.map_normalize(text.chars().map(|c| c.to_ascii_lowercase())).collect()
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
