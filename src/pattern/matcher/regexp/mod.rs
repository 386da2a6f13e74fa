//! The standard's
//! [regular expression](https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list)
//! for a component, run by `regress`.

mod class;
mod rewrite;

use alloc::format;
use alloc::string::String;

use regress::backends::{self, PikeVMExecutor};
use regress::{Flags, Regex};
use rewrite::rewrite;

use super::Slot;
use crate::pattern::syntax::part::{Body, Division, Group, Modifier, Part};
use crate::pattern::{Error, ErrorKind};

#[derive(Clone)]
pub(in crate::pattern) struct Regexp {
    regex: Regex,
    may_nest_loops: bool,
}

pub(super) fn compile(parts: &[Part], division: Division, icase: bool) -> Result<Regexp, Error> {
    let compile_source = |source: &str| {
        let source = rewrite(source, icase, b'/')?.source;
        let flags = Flags { icase, unicode: true, ..Flags::default() };
        let regex = Regex::with_flags(&source, flags).ok()?;
        // A loop of more than one character repeats a group or a back-reference.
        let is_repeated =
            |pair: &&[u8]| b")>0123456789".contains(&pair[0]) && b"*+?{".contains(&pair[1]);
        let may_nest_loops = source.as_bytes().windows(2).filter(is_repeated).count() > 1;
        Some(Regexp { regex, may_nest_loops })
    };
    compile_source(&source(parts, division)).ok_or_else(|| {
        // The engine gives no place, so look for a group that is also wrong by itself.
        let is_wrong = |part: &&[Part]| compile_source(&source(part, division)).is_none();
        let offset = first_offset(parts.chunks(1).find(is_wrong).unwrap_or(parts));
        ErrorKind::InvalidRegexp.at(offset.unwrap_or(0))
    })
}

/// Whether a user's expression is known never to consume `delimiter`.
pub(in crate::pattern) fn stays_in_segment(source: &str, delimiter: u8) -> bool {
    rewrite(source, false, delimiter).is_some_and(|it| !it.may_take_delimiter)
}

pub(super) fn matches(regexp: &Regexp, text: &str, slots: &mut [Slot]) -> bool {
    // The default engine of `regress` 0.12 loses count of a loop inside another when it backtracks,
    // and can then run for ever, as on `(?:(?:a*)+)+`. Its other engine is slower, but right.
    let found = if regexp.may_nest_loops {
        backends::find::<PikeVMExecutor<'_, '_>>(&regexp.regex, text, 0).next()
    } else {
        regexp.regex.find(text)
    };
    let Some(found) = found else { return false };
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
