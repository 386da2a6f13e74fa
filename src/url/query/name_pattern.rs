//! Patterns for the names in a query, such as `utm_*`.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

/// The literal pieces of a pattern, between which any text may stand.
#[derive(Clone, Debug)]
pub(crate) struct NamePattern {
    before_stars: Vec<String>,
    last: String,
}

impl NamePattern {
    pub(crate) fn new(pattern: &str) -> Self {
        let (mut before_stars, mut piece) = (Vec::new(), String::new());
        let mut characters = pattern.chars().peekable();
        while let Some(c) = characters.next() {
            match c {
                '*' => before_stars.push(mem::take(&mut piece)),
                '\\' => piece.push(characters.next_if(|c| matches!(c, '*' | '\\')).unwrap_or(c)),
                _ => piece.push(c),
            }
        }
        Self { before_stars, last: piece }
    }

    /// Taking each piece at its first place never spoils a match, so this does not backtrack.
    pub(crate) fn matches(&self, name: &str) -> bool {
        let [first, middle @ ..] = &self.before_stars[..] else { return name == self.last };
        let rest = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(&self.last));
        rest.and_then(|rest| {
            middle.iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))
        })
        .is_some()
    }
}
