//! The standard's
//! [regular expression](https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list)
//! for a component, run by `regress`.

use alloc::format;
use alloc::string::String;

use regress::{Flags, Regex};

use super::Slot;
use crate::pattern::syntax::part::{Body, Division, Group, Modifier, Part};
use crate::pattern::{Error, ErrorKind};

pub(super) fn compile(parts: &[Part], division: Division, icase: bool) -> Result<Regex, Error> {
    let flags = Flags { icase, unicode: true, unicode_sets: true, ..Flags::default() };
    Regex::with_flags(&source(parts, division), flags).map_err(|_| {
        // The engine gives no place, so look for a group that is also wrong by itself.
        let is_wrong = |part: &&[Part]| Regex::with_flags(&source(part, division), flags).is_err();
        let offset = first_offset(parts.chunks(1).find(is_wrong).unwrap_or(parts));
        ErrorKind::InvalidRegexp.at(offset.unwrap_or(0))
    })
}

pub(super) fn matches(regex: &Regex, text: &str, slots: &mut [Slot]) -> bool {
    let Some(found) = regex.find(text) else { return false };
    for (pair, group) in slots.chunks_exact_mut(2).zip(found.captures) {
        if let Some(group) = group {
            pair.copy_from_slice(&[group.start as Slot, group.end as Slot]);
        }
    }
    true
}

/// The place of the first regular expression of the user's own.
pub(in crate::pattern) fn first_offset(parts: &[Part]) -> Option<usize> {
    parts.iter().find_map(|part| match &part.as_group()?.body {
        Body::Regexp(_, offset) => Some(*offset),
        _ => None,
    })
}

fn source(parts: &[Part], division: Division) -> String {
    let pieces = parts.iter().map(|part| match part {
        Part::Text(text, Modifier::None) => regress::escape(text),
        Part::Text(text, modifier) => format!("(?:{}){}", regress::escape(text), modifier.as_str()),
        Part::Group(group) => source_of_group(group, division),
    });
    format!("^{}$", pieces.collect::<String>())
}

fn source_of_group(group: &Group, division: Division) -> String {
    let (prefix, suffix) = (regress::escape(&group.prefix), regress::escape(&group.suffix));
    let (body, modifier) = (group.body.as_regexp(division), group.modifier.as_str());
    match (group.has_affix(), group.modifier.allows_many()) {
        (false, false) => format!("({body}){modifier}"),
        (false, true) => format!("((?:{body}){modifier})"),
        (true, false) => format!("(?:{prefix}({body}){suffix}){modifier}"),
        (true, true) => {
            // The group has the text between the repetitions, but not that around them.
            let optional = if group.modifier.allows_none() { "?" } else { "" };
            format!("(?:{prefix}((?:{body})(?:{suffix}{prefix}(?:{body}))*){suffix}){optional}")
        }
    }
}
