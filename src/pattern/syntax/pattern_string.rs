//! [Generates a pattern string](https://urlpattern.spec.whatwg.org/#generate-a-pattern-string) from
//! parts.

use alloc::string::String;

use super::part::{Body, Division, Group, Modifier, Part};
use super::tokenizer::continues_name;

pub(in crate::pattern) fn generate(parts: &[Part], division: Division) -> String {
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        match part {
            Part::Text(text, Modifier::None) => push_escaped(&mut out, text),
            Part::Text(text, modifier) => {
                out.push('{');
                push_escaped(&mut out, text);
                out.extend(["}", modifier.as_str()]);
            }
            Part::Group(group) => {
                push_group(&mut out, group, parts[..index].last(), parts.get(index + 1), division);
            }
        }
    }
    out
}

/// <https://urlpattern.spec.whatwg.org/#escape-a-pattern-string>
pub(crate) fn push_escaped(out: &mut String, text: &str) {
    for c in text.chars() {
        if matches!(c, '+' | '*' | '?' | ':' | '{' | '}' | '(' | ')' | '\\') {
            out.push('\\');
        }
        out.push(c);
    }
}

fn push_group(
    out: &mut String,
    group: &Group,
    previous: Option<&Part>,
    next: Option<&Part>,
    division: Division,
) {
    let has_braces = needs_braces(group, previous, next, division);
    if has_braces {
        out.push('{');
    }
    push_escaped(out, &group.prefix);
    if !group.is_numbered() {
        out.extend([":", &group.name]);
    }
    // Straight after a group, an asterisk would be read as its modifier.
    let follows_group = previous.and_then(Part::as_group).is_some_and(|before| {
        before.modifier == Modifier::None && !has_braces && group.prefix.is_empty()
    });
    if is_name_alone(group) {
        if starts_like_a_name(&group.suffix) {
            out.push('\\');
        }
    } else if group.body == Body::FullWildcard && group.is_numbered() && !follows_group {
        out.push('*');
    } else {
        out.extend(["(", group.body.as_regexp(division), ")"]);
    }
    push_escaped(out, &group.suffix);
    out.extend([if has_braces { "}" } else { "" }, group.modifier.as_str()]);
}

/// Whether the group would be read differently without braces.
fn needs_braces(
    group: &Group,
    previous: Option<&Part>,
    next: Option<&Part>,
    division: Division,
) -> bool {
    let has_own_prefix = !group.prefix.is_empty() && !division.is_automatic_prefix(&group.prefix);
    let would_join_name = match next {
        Some(Part::Text(text, _)) => starts_like_a_name(text),
        Some(Part::Group(next)) => next.is_numbered() && !next.has_affix(),
        None => false,
    };
    let would_take_prefix = match previous {
        Some(Part::Text(text, _)) => {
            division.is_automatic_prefix(&text[text.len().saturating_sub(1)..])
        }
        _ => false,
    };
    has_own_prefix
        || !group.suffix.is_empty()
        || (is_name_alone(group) && group.modifier == Modifier::None && would_join_name)
        || (group.prefix.is_empty() && would_take_prefix)
}

/// Whether the group is written as `:name`, with no regular expression.
fn is_name_alone(group: &Group) -> bool {
    group.body == Body::SegmentWildcard && !group.is_numbered()
}

fn starts_like_a_name(text: &str) -> bool {
    text.bytes().next().is_some_and(continues_name)
}
