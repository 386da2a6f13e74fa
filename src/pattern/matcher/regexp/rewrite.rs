//! Rewrites a user's regular expression into one that means the same on ASCII without the `v` flag.

use alloc::string::String;
use alloc::vec::Vec;

use super::class::{MAX_NESTING, Reader};

pub(super) struct Rewritten {
    pub(super) source: String,
    /// Whether it may consume the delimiter. This errs towards `true`.
    pub(super) may_take_delimiter: bool,
}

/// `None` is a syntax error. The engine finds those that have nothing to do with classes.
pub(super) fn rewrite(source: &str, folds_case: bool, delimiter: u8) -> Option<Rewritten> {
    let mut reader = Reader { rest: source, folds_case };
    let (mut source, mut may_take_delimiter) = (String::new(), false);
    // For each open group, whether case is ignored after it.
    let mut outer_folding = Vec::new();
    while !reader.rest.is_empty() {
        if reader.is_at_class() {
            let class = reader.class(0)?;
            may_take_delimiter |= class.has(delimiter);
            source += &class.to_source();
            continue;
        }
        let byte = reader.next_byte()?;
        source.push(byte.into());
        match byte {
            b'\\' => {
                let escaped = reader.next_byte()?;
                source.push(escaped.into());
                // The engine lets a word boundary have a quantifier.
                if b"bB".contains(&escaped) && reader.rest.starts_with(['*', '+', '?', '{']) {
                    return None;
                }
                let is_unknown_text = b"xuk123456789".contains(&escaped);
                may_take_delimiter |= escaped == delimiter || is_unknown_text;
            }
            b'(' if outer_folding.len() == MAX_NESTING => return None,
            b'(' => {
                outer_folding.push(reader.folds_case);
                reader.folds_case = case_modifier(reader.rest).unwrap_or(reader.folds_case);
            }
            b')' => reader.folds_case = outer_folding.pop()?,
            _ => may_take_delimiter |= byte == b'.' || byte == delimiter,
        }
    }
    Some(Rewritten { source, may_take_delimiter })
}

/// Whether a group such as `(?i:` or `(?-i:` turns ignoring case on or off. `rest` follows its `(`.
pub(super) fn case_modifier(rest: &str) -> Option<bool> {
    let rest = rest.strip_prefix('?')?;
    let modifiers = &rest[..rest.find(|c| !"ims-".contains(c))?];
    Some(!modifiers[..modifiers.find('i')?].contains('-'))
}
