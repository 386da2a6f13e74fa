//! Follows a URL through the index, to the first pattern that matches it.
//!
//! The search can branch: `/users/me` fits both the literal `me` and the segment of `/users/:id`.
//! It visits no node twice, and skips a node if all patterns below it come later in the set than
//! the best match so far.

use super::UrlPatternSet;
use super::index::Id;
use super::key::Reading;
use crate::pattern::found::{INLINE_SLOTS, Slots};
use crate::pattern::input::Source;
use crate::pattern::matcher::Slot;
use crate::pattern::{Component, Match};
use crate::scan::{self, ByteSet};

pub(super) fn is_match(set: &UrlPatternSet, source: Source<'_>) -> bool {
    let mut search = Search::new(set, source, 0);
    search.visit_bucket(0, 0);
    (search.best as usize) < set.patterns.len()
}

/// Finds the first match among the patterns from the position `first` on.
#[inline]
pub(super) fn find<'p, 'u>(
    set: &'p UrlPatternSet,
    source: Source<'u>,
    first: Id,
) -> Option<(usize, Match<'p, 'u>)> {
    let mut search = Search::new(set, source, first);
    search.visit_bucket(0, 0);
    let pattern = set.patterns.get(search.best as usize)?;
    let index = search.best as usize;
    match search.proven_slots {
        Some(slots) => Some((index, Match::new(pattern, source, Slots::from_buf(slots)))),
        None => Some((index, pattern.find_in(source)?)),
    }
}

struct Search<'a> {
    set: &'a UrlPatternSet,
    source: Source<'a>,
    /// The patterns before this one are passed over.
    first: Id,
    /// The first pattern that is known to match, or else the number of patterns.
    best: Id,
    /// Its groups, if the index has proven the match.
    proven_slots: Option<[Slot; INLINE_SLOTS]>,
    /// The segments of the pathname that were passed on the way to the current node.
    slots: [Slot; INLINE_SLOTS],
}

impl<'a> Search<'a> {
    #[inline]
    fn new(set: &'a UrlPatternSet, source: Source<'a>, first: Id) -> Self {
        Self {
            set,
            source,
            first,
            best: set.patterns.len() as Id,
            proven_slots: None,
            slots: [0; INLINE_SLOTS],
        }
    }

    /// `used` is how many of the slots were written on the way here.
    fn visit_bucket(&mut self, id: Id, used: usize) {
        let bucket = self.set.index.bucket(id);
        for candidate in &bucket.candidates {
            if candidate.pattern >= self.best {
                break;
            }
            let pattern = &self.set.patterns[candidate.pattern as usize];
            if candidate.pattern >= self.first
                && (candidate.is_proven || pattern.matches(self.source, &mut []))
            {
                self.best = candidate.pattern;
                self.proven_slots = candidate.is_proven.then_some(self.slots);
            }
        }
        for &(Reading { component, is_backwards, folds_case }, root) in &bucket.tries {
            let text = self.source.text(component).as_bytes();
            match (is_backwards, folds_case) {
                (false, false) => self.visit(Text::<false, false>(text, component), root, 0, used),
                (false, true) => self.visit(Text::<false, true>(text, component), root, 0, used),
                (true, false) => self.visit(Text::<true, false>(text, component), root, 0, used),
                (true, true) => self.visit(Text::<true, true>(text, component), root, 0, used),
            }
        }
    }

    /// Visits a node and those below it, where `at` bytes of the text were read before its label.
    fn visit<const BACKWARDS: bool, const FOLDS: bool>(
        &mut self,
        text: Text<'_, BACKWARDS, FOLDS>,
        mut id: Id,
        mut at: usize,
        mut used: usize,
    ) {
        loop {
            let node = self.set.index.node(id);
            if node.first_pattern >= self.best || !text.has_at(at, &node.label) {
                return;
            }
            at += node.label.len();
            if let Some(bucket) = node.open {
                let used = if text.has_groups() { self.save(used, at, text.len()) } else { used };
                self.visit_bucket(bucket, used);
            }
            let Some(byte) = text.get(at) else {
                return node.closed.map_or((), |bucket| self.visit_bucket(bucket, used));
            };
            match (node.child_after(byte), node.after_segment.filter(|_| byte != text.delimiter()))
            {
                (None, None) => return,
                (Some(child), None) => (id, at) = (child, at + 1),
                (after_byte, Some(child)) => {
                    if let Some(other) = after_byte {
                        self.visit(text, other, at + 1, used);
                    }
                    let end = text.end_of_segment(at);
                    if text.has_groups() {
                        used = self.save(used, at, end);
                    }
                    (id, at) = (child, end);
                }
            }
        }
    }

    /// Writes a group to the next slots if there is room, and gives the new number of those used.
    #[inline]
    fn save(&mut self, used: usize, start: usize, end: usize) -> usize {
        if let Some(pair) = self.slots.get_mut(used..used + 2) {
            pair.copy_from_slice(&[start as Slot, end as Slot]);
        }
        used + 2
    }
}

/// The text of a component, in one [`Reading`]. The reading is in the type, so that the loop over
/// the nodes does not ask about it for each byte.
#[derive(Clone, Copy)]
struct Text<'a, const BACKWARDS: bool, const FOLDS: bool>(&'a [u8], Component);

impl<const BACKWARDS: bool, const FOLDS: bool> Text<'_, BACKWARDS, FOLDS> {
    fn len(self) -> usize {
        self.0.len()
    }

    /// The byte that is read after `at` others.
    #[inline]
    fn get(self, at: usize) -> Option<u8> {
        let byte = *self.0.get(if BACKWARDS { self.len().checked_sub(at + 1)? } else { at })?;
        Some(if FOLDS { byte.to_ascii_lowercase() } else { byte })
    }

    #[inline]
    fn has_at(self, at: usize, label: &[u8]) -> bool {
        if !BACKWARDS && !FOLDS {
            // Many labels are empty or a lone slash, and not worth a call to `memcmp`.
            return match label {
                [] => true,
                [byte] => self.0.get(at) == Some(byte),
                _ => self.0[at..].starts_with(label),
            };
        }
        label.iter().zip(at..).all(|(&byte, at)| self.get(at) == Some(byte))
    }

    #[inline]
    fn end_of_segment(self, start: usize) -> usize {
        if self.has_groups() {
            // The segments of a path are long enough, and common enough, to be worth a vector scan.
            return scan::find(self.0, start, const { &ByteSet::of(b"/") });
        }
        (start..self.len()).find(|&at| self.get(at) == Some(self.delimiter())).unwrap_or(self.len())
    }

    /// Only hostnames and pathnames have keys with segments.
    fn delimiter(self) -> u8 {
        if self.1 == Component::Hostname { b'.' } else { b'/' }
    }

    /// Whether the segments of this reading can be the groups of a proven match.
    fn has_groups(self) -> bool {
        !BACKWARDS && self.1 == Component::Pathname
    }
}
