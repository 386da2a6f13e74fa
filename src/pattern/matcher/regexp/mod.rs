//! The standard's
//! [regular expression](https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list)
//! for a component. It becomes a program if it is [`regular`], and is otherwise run by `regress`.

mod class;
mod regular;
mod rewrite;

use alloc::format;
use alloc::string::String;

use regress::backends::{self, PikeVMExecutor};
use regress::{Flags, Regex};
use rewrite::rewrite;

use super::{Matcher, Slot};
use crate::pattern::syntax::part::{Body, Division, Group, Modifier, Part};
use crate::pattern::{Error, ErrorKind};

pub(super) fn compile(parts: &[Part], division: Division, icase: bool) -> Result<Matcher, Error> {
    let compile_parts = |parts: &[Part]| {
        let source = source(parts, division);
        let regex = compile_for_engine(&source, icase)?;
        Some(
            regular::compile(&source, icase)?
                .map_or_else(|why| Matcher::Engine(regex.into(), why), Matcher::Program),
        )
    };
    compile_parts(parts).ok_or_else(|| {
        // The engine gives no place, so look for a group that is also wrong by itself.
        let culprit = parts.chunks(1).find(|part| compile_parts(part).is_none()).unwrap_or(parts);
        let (expression, offset) = first_expression(culprit).unwrap_or_default();
        let Some(at) = reserved_in_class(expression) else {
            return ErrorKind::InvalidRegexp.at(offset);
        };
        let character = &expression[at..=at];
        let cause = format!("with the `v` flag, a `{character}` in a class needs a backslash");
        ErrorKind::InvalidRegexp
            .at(offset + "(".len() + at)
            .because(cause, Some(format!("write `\\{character}`")))
    })
}

pub(super) fn compile_for_engine(source: &str, icase: bool) -> Option<Regex> {
    let source = format!("^{}$", rewrite(source, icase, b'/')?.source);
    Regex::with_flags(&source, Flags { icase, unicode: true, ..Flags::default() }).ok()
}

/// The first character in a class that only the `v` flag does not allow there as it is.
fn reserved_in_class(expression: &str) -> Option<usize> {
    let (bytes, mut at, mut depth) = (expression.as_bytes(), 0, 0);
    // Whether the item before can start a range, and whether a range has been started.
    let (mut can_start_range, mut is_in_range) = (false, false);
    let is_class = |rest: &[u8]| {
        matches!(
            rest,
            [b'[' | b']', ..]
                | [b'\\', b'd' | b'D' | b's' | b'S' | b'w' | b'W' | b'p' | b'P' | b'q', ..]
        )
    };
    while let rest @ [first, ..] = &bytes[at.min(bytes.len())..] {
        let length = match rest {
            [b'\\', b'p' | b'P' | b'q' | b'u', b'{', ..] => {
                rest.iter().position(|&byte| byte == b'}')? + 1
            }
            [b'\\', ..] | [b'[', b'^', ..] | [b'-', b'-', ..] => 2,
            _ => 1,
        };
        let is_hyphen = *first == b'-' && length == 1;
        if depth > 0
            && (b"(){}/|".contains(first)
                || is_hyphen && (!can_start_range || is_class(&rest[1..])))
        {
            return Some(at);
        }
        depth = (depth + i32::from(*first == b'[') - i32::from(*first == b']')).max(0);
        (can_start_range, is_in_range) =
            (!is_in_range && *first != b'-' && !is_class(rest), is_hyphen);
        at += length;
    }
    None
}

/// Whether a user's expression is known never to consume `delimiter`.
pub(in crate::pattern) fn stays_in_segment(source: &str, delimiter: u8) -> bool {
    rewrite(source, false, delimiter).is_some_and(|it| !it.may_take_delimiter)
}

pub(super) fn matches(regex: &Regex, text: &str, slots: &mut [Slot]) -> bool {
    // When the default engine of `regress` 0.12 backtracks, it loses count of a loop inside another, and
    // keeps a group that a back-reference must not see. Its other engine is slower, but right.
    let found = backends::find::<PikeVMExecutor<'_, '_>>(regex, text, 0).next();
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
    first_expression(parts).map(|(_, offset)| offset)
}

fn first_expression(parts: &[Part]) -> Option<(&str, usize)> {
    parts.iter().find_map(|part| match &part.as_group()?.body {
        Body::Regexp(source, offset) => Some((&**source, *offset)),
        _ => None,
    })
}

pub(in crate::pattern) fn source(parts: &[Part], division: Division) -> String {
    let pieces = parts.iter().map(|part| match part {
        Part::Text(text, Modifier::None) => regress::escape(text),
        Part::Text(text, modifier) => format!("(?:{}){}", regress::escape(text), modifier.as_str()),
        Part::Group(group) => source_of_group(group, division),
    });
    pieces.collect()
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
