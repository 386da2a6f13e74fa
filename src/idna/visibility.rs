//! Which characters a person can see. It is here because it needs Unicode data.

use super::backend::{self, DISALLOWED};

/// Whether `c` leaves a mark on the page: it is not a control, a format character, a separator, a
/// default ignorable, private or unassigned.
///
/// `idna_adapter` has no general categories. `core` has them for its `Debug` output, in every
/// build, but its Unicode version may be the older one. UTS #46 vouches for what is newer.
pub(crate) fn is_visible(c: char) -> bool {
    !c.is_whitespace()
        && !is_invisible_letter_mark_or_joiner(c)
        && (is_printable_by_core(c) || is_allowed_in_domains(c))
}

/// The default ignorable code points that either of the other two tests would let through.
fn is_invisible_letter_mark_or_joiner(c: char) -> bool {
    let is_joiner = matches!(c, '\u{34F}' | '\u{200C}' | '\u{200D}');
    let is_hangul_filler = matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}');
    let is_khmer_inherent_vowel = matches!(c, '\u{17B4}' | '\u{17B5}');
    let is_variation_selector =
        matches!(c, '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}');
    is_joiner || is_hangul_filler || is_khmer_inherent_vowel || is_variation_selector
}

fn is_printable_by_core(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_graphic();
    }
    // `escape_debug` also escapes a combining mark that starts a string, so a letter goes first.
    let mut bytes = [b'a'; 5];
    let length = 1 + c.encode_utf8(&mut bytes[1..]).len();
    str::from_utf8(&bytes[..length]).is_ok_and(|text| text.escape_debug().nth(1) == Some(c))
}

fn is_allowed_in_domains(c: char) -> bool {
    !c.is_ascii()
        && backend::map(c.encode_utf8(&mut [0; 4])).starts_with(|first| first != DISALLOWED)
}

#[cfg(test)]
mod tests {
    use icu_properties::props::{
        DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup as Group,
    };
    use icu_properties::{CodePointMapData, CodePointSetData};

    #[test]
    fn every_character_is_judged_as_its_unicode_properties_say() {
        let categories = CodePointMapData::<GeneralCategory>::new();
        let ignorables = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        for c in '\0'..=char::MAX {
            let is_unseen = Group::Other.union(Group::Separator).contains(categories.get(c));
            assert_eq!(super::is_visible(c), !is_unseen && !ignorables.contains(c), "{c:?}");
        }
    }
}
