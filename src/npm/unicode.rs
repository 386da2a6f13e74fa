//! Lets the modules of the npm package share one copy of the Unicode data, or do without it.
//!
//! Each question goes to a function that the module defines. That function calls [`answer`], in the
//! same module or in another, or else it asks `runtime-unicode.ts`.

use alloc::string::String;
use core::fmt::Write;

use super::whurl_ask_unicode;
use crate::idna::backend::{Checks, Property, data};

const PROCESS_LENIENTLY: u8 = 0;
const PROCESS_STRICTLY: u8 = 1;
const MAP: u8 = 2;
/// Each later number asks whether the text, which is one character, has a [`Property`].
const FIRST_PROPERTY: u8 = 3;

pub(crate) fn process(domain: &[u8], checks: Checks, out: &mut dyn Write) -> bool {
    let question = if checks == Checks::Strict { PROCESS_STRICTLY } else { PROCESS_LENIENTLY };
    whurl_ask_unicode(question, domain).is_some_and(|domain| out.write_str(&domain).is_ok())
}

pub(crate) fn map(text: &str) -> String {
    whurl_ask_unicode(MAP, text.as_bytes()).unwrap_or_default()
}

pub(crate) fn has(c: char, property: Property) -> bool {
    whurl_ask_unicode(FIRST_PROPERTY + property as u8, c.encode_utf8(&mut [0; 4]).as_bytes())
        .is_some()
}

/// Answers a question from the data. `None` means "no", or that UTS #46 recorded an error.
pub fn answer(question: u8, text: &[u8]) -> Option<String> {
    use Property::*;
    const PROPERTIES: [Property; 15] = [
        Known,
        Mark,
        Virama,
        Transparent,
        JoinsNext,
        JoinsPrevious,
        RightToLeft,
        MayStartLabel,
        MayBeInLeftToRight,
        MayEndLeftToRight,
        MayBeInRightToLeft,
        MayEndRightToLeft,
        NonspacingMark,
        EuropeanDigit,
        ArabicDigit,
    ];
    let mut out = String::new();
    let is_yes = match question {
        PROCESS_LENIENTLY => data::process(text, Checks::Lenient, &mut out),
        PROCESS_STRICTLY => data::process(text, Checks::Strict, &mut out),
        MAP => return Some(data::map(str::from_utf8(text).ok()?)),
        _ => {
            let property = PROPERTIES
                .into_iter()
                .find(|&property| FIRST_PROPERTY + property as u8 == question)?;
            data::has(str::from_utf8(text).ok()?.chars().next()?, property)
        }
    };
    is_yes.then_some(out)
}
