//! [Domains](https://url.spec.whatwg.org/#idna), with UTS #46 from the `idna` crate.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt::Write;
use core::ops::Range;

use idna::uts46::{
    AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46, verify_dns_length,
};

use super::punycode::LabelEncoder;
use crate::output::Output;
use crate::percent;
use crate::scan::{self, ByteSet};

/// <https://url.spec.whatwg.org/#forbidden-domain-code-point>
pub(crate) const FORBIDDEN: &ByteSet =
    &super::opaque::FORBIDDEN.with_range(0x00, 0x1F).with(b"%\x7F");
/// The bytes that call for more than lowercasing.
pub(crate) const NOT_PLAIN: &ByteSet = &FORBIDDEN.union(&ByteSet::NON_ASCII);
/// The bytes that a serialized domain never has.
pub(crate) const NOT_CANONICAL: &ByteSet = &NOT_PLAIN.with_range(b'A', b'Z');

/// The [domain parser](https://url.spec.whatwg.org/#concept-domain-to-ascii) with `beStrict` off.
/// Appends the domain to `out`, or returns `false`.
pub(crate) fn parse(domain: &[u8], out: &mut Output<'_>) -> bool {
    let start = out.len();
    if domain.is_ascii() {
        domain.iter().for_each(|byte| out.push(byte.to_ascii_lowercase()));
    } else if !ordinary_to_ascii(domain, out.to_mut()) {
        out.truncate(start);
        if !uts46(domain, Operation::ToAscii, out) || hides_ace_prefix(out.since(start)) {
            return false;
        }
    }
    let result = out.since(start).as_bytes();
    !result.is_empty() && scan::find(result, 0, FORBIDDEN) == result.len()
}

/// ToASCII with a faster Punycode encoder. It returns `false` for whatever it is not sure of.
fn ordinary_to_ascii(domain: &[u8], out: &mut String) -> bool {
    let mut encoder = LabelEncoder::new(out);
    uts46(domain, Operation::ToUnicode, &mut encoder) && encoder.end_label().is_ok()
}

/// The domain parser with `beStrict` on.
pub(crate) fn parse_strictly(domain: &[u8]) -> Option<String> {
    let mut out = Output::new("");
    let is_valid =
        uts46(domain, Operation::StrictToAscii, &mut out) && verify_dns_length(out.since(0), false);
    is_valid.then(|| out.finish().into_owned())
}

/// [Domain to Unicode](https://url.spec.whatwg.org/#concept-domain-to-unicode).
pub(crate) fn to_unicode(domain: &str) -> Cow<'_, str> {
    try_to_unicode(domain).unwrap_or(Cow::Borrowed(domain))
}

/// Like [`to_unicode`], but `None` if UTS #46 recorded an error.
pub(crate) fn try_to_unicode(domain: &str) -> Option<Cow<'_, str>> {
    let mut out = Output::new(domain);
    let is_valid = uts46(domain.as_bytes(), Operation::ToUnicode, &mut out)
        && !labels(out.since(0)).any(|label| label.starts_with(ACE_PREFIX));
    is_valid.then(|| out.finish())
}

/// What to point at in a host that is not a valid domain: its first forbidden character, written
/// out or as an escape, or else all of it.
pub(super) fn culprit(host: &str) -> Range<usize> {
    let bytes = host.as_bytes();
    let forbidden = (0..bytes.len()).find_map(|at| match percent::leading_escape(&bytes[at..]) {
        Some(byte) => FORBIDDEN.contains(byte).then_some(at..at + 3),
        None => FORBIDDEN.contains(bytes[at]).then_some(at..at + 1),
    });
    forbidden.unwrap_or(0..host.len())
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    ToAscii,
    StrictToAscii,
    ToUnicode,
}

/// Appends the result of UTS #46 processing to `out`, or returns `false` if it recorded an error.
fn uts46(domain: &[u8], operation: Operation, out: &mut dyn Write) -> bool {
    static UTS46: Uts46 = Uts46::new();
    let (deny_list, hyphens) = match operation {
        Operation::StrictToAscii => (AsciiDenyList::STD3, Hyphens::Check),
        Operation::ToAscii | Operation::ToUnicode => (AsciiDenyList::EMPTY, Hyphens::Allow),
    };
    let as_unicode = |_: &[char], _: &[char], _| operation == Operation::ToUnicode;
    match UTS46.process(domain, deny_list, hyphens, ErrorPolicy::FailFast, as_unicode, out, None) {
        Ok(ProcessingSuccess::Passthrough) => {
            str::from_utf8(domain).is_ok_and(|text| out.write_str(text).is_ok())
        }
        Ok(ProcessingSuccess::WroteToSink) => true,
        Err(_) => false,
    }
}

pub(super) const ACE_PREFIX: &str = "xn--";

/// Whether a label decodes to one that starts with `xn--` again. UTS #46 forbids that in its
/// [validity criteria](https://www.unicode.org/reports/tr46/#Validity_Criteria), and `idna` 1.1
/// does not check it.
fn hides_ace_prefix(ascii_domain: &str) -> bool {
    // Punycode puts a label's ASCII first, so only a doubled prefix is worth decoding.
    labels(ascii_domain)
        .filter_map(|label| {
            label.strip_prefix(ACE_PREFIX).filter(|rest| rest.starts_with(ACE_PREFIX))
        })
        .filter_map(idna::punycode::decode_to_string)
        .any(|decoded| decoded.starts_with(ACE_PREFIX))
}

/// A closure compiles to much less code than the pattern `'.'`.
#[allow(clippy::manual_pattern_char_comparison)]
fn labels(domain: &str) -> impl Iterator<Item = &str> {
    domain.split(|c| c == '.')
}
