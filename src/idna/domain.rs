//! The URL Standard's [algorithms for domains](https://url.spec.whatwg.org/#idna).

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;
use core::ops::Range;

pub(crate) use super::backend::map;
use super::backend::{self, Checks, process};
use super::punycode::Label;
use super::simple;
use crate::error::cause::Rule;
use crate::output::Output;
use crate::scan;
use crate::syntax::code_points::FORBIDDEN_IN_DOMAIN;

/// Marks a label as Punycode.
///
/// UTS #46 [forbids](https://www.unicode.org/reports/tr46/#Validity_Criteria) a label that still
/// starts with this once it is decoded. `idna` 1.1 does not check that, so this file does.
pub(crate) const ACE_PREFIX: &str = "xn--";

/// The characters that UTS #46 maps to a dot, and that so end a label.
pub(super) const FULL_STOPS: [char; 4] = ['.', '\u{3002}', '\u{FF0E}', '\u{FF61}'];

/// The place of each label in a `domain` that has not been mapped.
pub(crate) fn label_ranges(domain: &str) -> impl Iterator<Item = Range<usize>> {
    domain.split(FULL_STOPS).map(move |label| {
        let start = label.as_ptr().addr() - domain.as_ptr().addr();
        start..start + label.len()
    })
}

/// The [domain parser](https://url.spec.whatwg.org/#concept-domain-to-ascii) with `beStrict` off.
/// Appends the domain to `out`. The error is [`Rule::OnlyIgnored`] if the domain maps to the empty
/// string, and otherwise [`Rule::Unknown`].
pub(crate) fn parse(domain: &[u8], out: &mut Output<'_>) -> Result<(), Rule> {
    let is_allowed = |ascii: &[u8]| scan::find(ascii, 0, FORBIDDEN_IN_DOMAIN) == ascii.len();
    if domain.is_ascii() {
        if domain.is_empty() || !is_allowed(domain) {
            return Err(Rule::Unknown);
        }
        domain.iter().for_each(|byte| out.push(byte.to_ascii_lowercase()));
        return Ok(());
    }
    let start = out.len();
    if !write_as_ascii(domain, Checks::Lenient, out.to_mut()) {
        return Err(Rule::Unknown);
    }
    match out.since(start).as_bytes() {
        [] => Err(Rule::OnlyIgnored),
        result => is_allowed(result).then_some(()).ok_or(Rule::Unknown),
    }
}

/// [`parse`] for a `domain` that has no forbidden character, if the [fast path](super::simple) can
/// take it. Otherwise it writes nothing, and returns `false`.
#[cfg_attr(target_family = "wasm", inline)]
pub(crate) fn parse_if_simple(domain: &str, out: &mut Output<'_>) -> bool {
    let start = out.len();
    simple::write_as_ascii(domain, out.to_mut()).ok_or_else(|| out.truncate(start)).is_ok()
}

/// The domain parser with `beStrict` on. It accepts exactly the
/// [valid domains](https://url.spec.whatwg.org/#valid-domain).
pub(crate) fn parse_strictly(domain: &[u8]) -> Option<String> {
    let mut ascii = String::new();
    let is_valid =
        write_as_ascii(domain, Checks::Strict, &mut ascii) && backend::has_dns_length(&ascii);
    is_valid.then_some(ascii)
}

/// [Domain to Unicode](https://url.spec.whatwg.org/#concept-domain-to-unicode).
pub(crate) fn to_unicode(domain: &str) -> Cow<'_, str> {
    try_to_unicode(domain).unwrap_or(Cow::Borrowed(domain))
}

/// Like [`to_unicode`], but `None` if UTS #46 recorded an error.
pub(super) fn try_to_unicode(domain: &str) -> Option<Cow<'_, str>> {
    let mut out = Output::new(domain);
    let is_processed = process(domain.as_bytes(), Checks::Lenient, &mut out);
    let mut labels = out.since(0).as_bytes().split(|&byte| byte == b'.');
    let is_valid = is_processed && !labels.any(|label| label.starts_with(ACE_PREFIX.as_bytes()));
    is_valid.then(|| out.finish())
}

/// [Domain parser ToASCII](https://url.spec.whatwg.org/#domain-parser-toascii), apart from its
/// check of lengths. Appends the domain to `out`, or returns `false` for failure.
pub(super) fn write_as_ascii(domain: &[u8], checks: Checks, out: &mut String) -> bool {
    let mut writer = AsciiWriter { out, checks, label: Label::new() };
    process(domain, checks, &mut writer) && writer.end_label().is_ok()
}

/// A sink for the Unicode output of UTS #46 processing, which writes each label to `out` in ASCII.
struct AsciiWriter<'a> {
    out: &'a mut String,
    checks: Checks,
    /// The characters since the last dot.
    label: Label,
}

impl AsciiWriter<'_> {
    fn end_label(&mut self) -> fmt::Result {
        // A decoded label must not start with `xn--`. The strict checks have refused such a label
        // already, by their rule against hyphens in the third and fourth places.
        if self.checks == Checks::Lenient && self.label.starts_with(ACE_PREFIX) {
            return Err(fmt::Error);
        }
        if self.label.is_ascii() {
            self.label.write_ascii_characters(self.out);
        } else {
            self.out.push_str(ACE_PREFIX);
            self.label.write_punycode(self.out)?;
        }
        self.label.clear();
        Ok(())
    }
}

impl fmt::Write for AsciiWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|c| self.write_char(c))
    }

    #[inline]
    fn write_char(&mut self, c: char) -> fmt::Result {
        if c == '.' {
            self.end_label()?;
            self.out.push('.');
        } else {
            self.label.push(c);
        }
        Ok(())
    }
}
