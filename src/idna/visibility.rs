//! Which characters a person can see. Unlike [`is_printable`], this also rules out unassigned code
//! points. That takes Unicode data, which is why the file is in this module.

use super::backend::{self, DISALLOWED};
use crate::error::character::is_printable;

/// Whether `c` leaves a mark on the page: it is not a control, a format character, a separator, a
/// default ignorable, private or unassigned.
///
/// `idna_adapter` has no general categories. `core` has them for its `Debug` output, in every
/// build, but its Unicode version may be the older one. UTS #46 vouches for what is newer.
pub fn is_visible(c: char) -> bool {
    is_printable(c) && (is_printable_by_core(c) || is_allowed_in_domains(c))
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
            let is_unassigned = categories.get(c) == GeneralCategory::Unassigned;
            assert!(is_unassigned || super::is_printable(c) == super::is_visible(c), "{c:?}");
        }
    }
}
