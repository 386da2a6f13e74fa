//! The fast path for an international domain that UTS #46 would only put into lower case.
//!
//! Nearly all real ones need no mapping, no normalization and no rule for joiners. The back end is
//! asked about each character once, when it is first seen, so this follows its version of Unicode.

use alloc::string::String;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::backend::{self, Checks, Property};
use super::domain::ACE_PREFIX;
use super::punycode::Label;
use crate::output::Output;

/// The bits of a character's class. A character that has not been seen has none.
const IS_KNOWN: u8 = 1;
/// It needs the back end: it is mapped, refused, a mark or a joiner, or can combine with a neighbour.
const IS_COMPLEX: u8 = 2;
const IS_RIGHT_TO_LEFT_LETTER: u8 = 4;

/// The class of each character of the Basic Multilingual Plane. Threads that race store the same
/// value. The table starts as zeros, so it adds nothing to the program's file.
static CLASSES: [AtomicU8; CHARACTERS] = [const { AtomicU8::new(0) }; CHARACTERS];

/// A device with no operating system has more need of the 64 KiB than of the speed.
const CHARACTERS: usize = if cfg!(target_os = "none") { 0 } else { 1 << 16 };

/// Appends `domain` in ASCII. It gives `None` if the back end has to decide, and the caller then
/// discards what was written.
#[inline]
pub(super) fn write_as_ascii(domain: &str, out: &mut String) -> Option<()> {
    let (mut label, mut rest, mut in_domain) = (Label::new(), domain, 0);
    loop {
        let ascii_length =
            rest.bytes().position(|byte| byte == b'.' || !byte.is_ascii()).unwrap_or(rest.len());
        if rest
            .as_bytes()
            .first_chunk::<4>()
            .is_some_and(|start| start.eq_ignore_ascii_case(ACE_PREFIX.as_bytes()))
        {
            return None;
        }
        let mut characters = rest[ascii_length..].chars();
        let mut next = characters.next();
        if matches!(next, None | Some('.')) {
            out.extend(
                rest[..ascii_length]
                    .bytes()
                    .map(|byte| char::from(byte.to_ascii_lowercase() & 0x7F)),
            );
        } else {
            label.clear();
            rest[..ascii_length]
                .bytes()
                .for_each(|byte| label.push(byte.to_ascii_lowercase().into()));
            while let Some(c) = next.filter(|&c| c != '.') {
                let c = c.to_ascii_lowercase();
                in_domain |= class_of(c)?;
                label.push(c);
                next = characters.next();
            }
            if in_domain & IS_COMPLEX != 0 || label.is_long() {
                return None;
            }
            out.push_str(ACE_PREFIX);
            label.write_punycode(out).ok()?;
        }
        if next.is_none() {
            return (in_domain & IS_RIGHT_TO_LEFT_LETTER == 0
                || domain.split('.').all(has_one_direction))
            .then_some(());
        }
        out.push('.');
        rest = characters.as_str();
    }
}

/// The plainest labels that meet [the rule](https://www.rfc-editor.org/rfc/rfc5893#section-2) for a
/// domain with right-to-left text: letters of one direction, and hyphens between them.
fn has_one_direction(label: &str) -> bool {
    let is_right_to_left =
        |c| class_of(c).is_some_and(|class| class & IS_RIGHT_TO_LEFT_LETTER != 0);
    let is_made_of = |is_letter: &dyn Fn(char) -> bool| {
        label.starts_with(is_letter)
            && label.ends_with(is_letter)
            && label.chars().all(|c| c == '-' || is_letter(c))
    };
    is_made_of(&|c| c.is_ascii_alphabetic()) || is_made_of(&is_right_to_left)
}

#[inline(always)]
fn class_of(c: char) -> Option<u8> {
    let entry = CLASSES.get(c as usize)?;
    let mut class = entry.load(Relaxed);
    if class == 0 {
        class = IS_KNOWN | classify(c);
        entry.store(class, Relaxed);
    }
    Some(class)
}

#[cold]
fn classify(c: char) -> u8 {
    // In this plane, only marks and these letters of Hangul combine with the character before them.
    let can_combine = backend::has(c, Property::Mark) || matches!(c, '\u{1160}'..='\u{11FF}');
    let mut bytes = [0; 4];
    let text = c.encode_utf8(&mut bytes);
    // An `Output` allocates nothing while it is given its own source.
    let mut processed = Output::new(text);
    if can_combine
        || !backend::has(c, Property::Known)
        || !backend::process(text.as_bytes(), Checks::Lenient, &mut processed)
        || processed.finish() != *text
    {
        IS_COMPLEX
    } else if backend::has(c, Property::RightToLeft) {
        // An Arabic digit cannot be a label by itself, so it was refused above.
        IS_RIGHT_TO_LEFT_LETTER
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;
    use alloc::string::String;

    use icu_normalizer::DecomposingNormalizer;

    use super::super::domain;
    use super::{Checks, write_as_ascii};

    /// Says whether the fast path took `domain`.
    fn assert_agrees(domain: &str) -> bool {
        let (mut fast, mut full) = (String::new(), String::new());
        let is_taken = write_as_ascii(domain, &mut fast).is_some();
        if is_taken {
            assert!(
                domain::write_as_ascii(domain.as_bytes(), Checks::Lenient, &mut full),
                "{domain:?}"
            );
            assert_eq!(fast, full, "{domain:?}");
        }
        is_taken
    }

    #[test]
    fn every_character_alone_and_beside_others_gives_the_back_ends_answer() {
        // A mark, a virama and the joiners, letters and digits of both directions, and some Hangul.
        let neighbours =
            ["\u{301}", "\u{94D}\u{200D}", "\u{200C}", "א", "ب", "١", "1", "é", "가", "\u{1100}"];
        let mut taken = 0;
        for c in ('\u{80}'..=char::MAX)
            .filter(|&c| c <= '\u{FFFF}' || assert_agrees(c.encode_utf8(&mut [0; 4])))
        {
            taken += usize::from(assert_agrees(c.encode_utf8(&mut [0; 4])));
            for other in neighbours {
                assert_agrees(&format!("{c}{other}"));
                assert_agrees(&format!("{other}{c}"));
            }
            assert_agrees(&format!("{c}.א"));
        }
        assert!(taken > 40_000, "the fast path took only {taken} characters");
    }

    #[test]
    fn every_character_that_normalizing_would_compose_is_left_to_the_back_end() {
        let nfd = DecomposingNormalizer::new_nfd();
        for c in '\u{80}'..'\u{20000}' {
            assert_agrees(&nfd.normalize(c.encode_utf8(&mut [0; 4])));
        }
    }

    #[test]
    fn random_domains_give_the_back_ends_answer() {
        let pieces = [
            "a", "Z", "1", "-", ".", ".", "_", "xn--", "XN--", "é", "я", "日本", "\u{D7A3}", "א",
            "ب", "١", "ß",
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        let taken = (0..30_000).filter(|_| {
            let (length, kinds) = (if rng.u8(..10) == 0 { 70 } else { 8 }, rng.usize(1..6));
            let chosen = rng.choose_multiple(pieces, kinds);
            assert_agrees(
                &(0..rng.usize(1..length)).map(|_| chosen[rng.usize(..kinds)]).collect::<String>(),
            )
        });
        assert!(taken.count() > 5_000);
    }
}
