//! Compiles parts to steps that match what the standard's
//! [regular expression](https://urlpattern.spec.whatwg.org/#generate-a-regular-expression-and-name-list)
//! does, and that prefer the same choices.

use alloc::vec::Vec;

use crate::pattern::syntax::MAX_PATTERN_LENGTH;
use crate::pattern::syntax::part::{Body, Division, Group, Modifier, Part};

/// No character of a pattern string needs more than three steps.
pub(super) const MAX_STEPS: usize = 3 * MAX_PATTERN_LENGTH;
const _: () = assert!(MAX_STEPS <= u16::MAX as usize);

/// The delimiter of a wildcard that has none. No text has this byte.
pub(super) const NO_DELIMITER: u8 = 0xFF;

/// One instruction of a program. Every turn of a loop consumes at least one byte, so a program
/// always ends. Only a `Split` can jump backwards without consuming, and there is at most one such
/// jump between two bytes. That is why two sweeps per byte are enough for the automaton.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    Byte(u8),
    /// Consumes the byte, and goes back to an earlier step.
    ByteThenBack {
        byte: u8,
        to: u16,
    },
    /// Consumes one byte that is not this delimiter.
    AnyBut(u8),
    /// Consumes any number of bytes that are not the delimiter.
    Run {
        delimiter: u8,
        length: Length,
    },
    /// Prefers to go on, and otherwise skips to the step at `end`.
    Optional {
        end: u16,
    },
    /// Writes the position to this slot.
    Save(u16),

    // The other steps are for regular expressions. Their distances count from the step itself.
    /// Consumes a byte of the program's set with this index.
    OneOf {
        set: u16,
        next: i16,
    },
    /// Prefers to go `first` steps on, and otherwise goes `second` steps on.
    Split {
        first: i16,
        second: i16,
    },
    /// Goes on only at one of these [places](Place).
    Assert(u16),
    /// Like `Save`, and backtracking undoes it.
    Mark(u16),
    /// Makes the group that starts at this slot absent.
    Unmark(u16),
}

/// The kinds of position that `^`, `$`, `\b` and `\B` tell apart. On each side of a position is the
/// edge of the text, a word character or another character. Each of the nine pairs has one bit, so
/// an assertion is a mask of the pairs that it accepts.
pub(super) struct Place;

impl Place {
    pub(super) const START: u16 = 0b000_000_111;
    pub(super) const END: u16 = 0b001_001_001;
    pub(super) const BOUNDARY: u16 = 0b010_101_010;

    pub(super) fn of(text: &[u8], at: usize) -> u16 {
        let side = |byte: Option<&u8>| {
            byte.map_or(0, |&byte| if byte.is_ascii_alphanumeric() || byte == b'_' { 1 } else { 2 })
        };
        1 << (3 * side(text[..at].last()) + side(text.get(at)))
    }
}

/// The index of the step that is `distance` steps from the one at `index`.
pub(super) fn moved(index: usize, distance: i16) -> usize {
    index.wrapping_add_signed(distance.into())
}

/// The length that a [`Step::Run`] prefers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    Shortest,
    Longest,
    /// The delimiter or the end comes next, so no shorter run can lead to a match.
    OnlyLongest,
}

/// The text matches if the steps can be followed past the last one just as it ends.
#[derive(Clone)]
pub(in crate::pattern) struct Program {
    pub(super) steps: Vec<Step>,
    /// A bit for each ASCII character. Only a regular expression has sets.
    pub(super) sets: Vec<u128>,
    folds_case: bool,
}

impl Program {
    /// `parts` must have no regular expression, and a pattern string within the limit.
    pub(super) fn new(parts: &[Part], division: Division, folds_case: bool) -> Self {
        let mut program = Self { steps: Vec::with_capacity(64), sets: Vec::new(), folds_case };
        let mut slot = 0;
        for part in parts {
            match part {
                Part::Text(text, modifier) => program.push_text_part(text, *modifier),
                Part::Group(group) => {
                    program.push_group(group, slot, division);
                    slot += 2;
                }
            }
        }
        program.mark_runs_with_no_choice();
        program
    }

    /// The sets have both cases already if case is ignored.
    pub(super) fn of_regexp(steps: Vec<Step>, sets: Vec<u128>) -> Self {
        Self { steps, sets, folds_case: false }
    }

    #[inline]
    pub(super) fn is_in_set(&self, set: u16, byte: Option<&u8>) -> bool {
        byte.is_some_and(|&byte| self.sets[usize::from(set)].unbounded_shr(byte.into()) & 1 == 1)
    }

    /// `byte` as the steps have it. All text is ASCII, so only ASCII letters have a case.
    #[inline]
    pub(super) fn fold(&self, byte: u8) -> u8 {
        if self.folds_case { byte.to_ascii_lowercase() } else { byte }
    }

    fn push_text_part(&mut self, text: &str, modifier: Modifier) {
        self.optionally(modifier.allows_none(), |program| {
            program.push_text(text);
            if modifier.allows_many() {
                // After each further copy, the choice to take another comes again.
                program.push_repetition(text, program.next_index());
            }
        });
    }

    fn push_group(&mut self, group: &Group, slot: u16, division: Division) {
        let (mut delimiter, mut length, mut can_be_empty) = (NO_DELIMITER, Length::Longest, true);
        if group.body == Body::SegmentWildcard {
            delimiter = division.delimiter().unwrap_or(NO_DELIMITER);
            (length, can_be_empty) = (Length::Shortest, false);
        }
        let mut is_optional = group.modifier.allows_none();
        if !group.has_affix() && group.modifier.allows_many() {
            // With no text between the repetitions, `((?:[^/]+?)*)` tries the same ends as `([^/]*)`,
            // and in the same order. Its group is outside the repetition, so it is never absent.
            (length, can_be_empty) = (Length::Longest, can_be_empty || is_optional);
            is_optional = false;
        } else if !group.has_affix() && is_optional {
            // ECMAScript skips an optional group that would match nothing.
            can_be_empty = false;
        }
        self.optionally(is_optional, |program| {
            program.push_text(&group.prefix);
            program.steps.push(Step::Save(slot));
            let body = program.next_index();
            program.steps.extend((!can_be_empty).then_some(Step::AnyBut(delimiter)));
            program.steps.push(Step::Run { delimiter, length });
            if group.modifier.allows_many() {
                program.push_repetition(&[&*group.suffix, &group.prefix].concat(), body);
            }
            program.steps.push(Step::Save(slot + 1));
            program.push_text(&group.suffix);
        });
    }

    /// Adds the choice to consume `text`, and then go back to the step `to`.
    fn push_repetition(&mut self, text: &str, to: u16) {
        let Some((&last, _)) = text.as_bytes().split_last() else { return };
        self.optionally(true, |program| {
            program.push_text(&text[..text.len() - 1]);
            program.steps.push(Step::ByteThenBack { byte: program.fold(last), to });
        });
    }

    fn push_text(&mut self, text: &str) {
        for byte in text.bytes() {
            self.steps.push(Step::Byte(self.fold(byte)));
        }
    }

    fn optionally(&mut self, is_optional: bool, push_steps: impl FnOnce(&mut Self)) {
        if !is_optional {
            return push_steps(self);
        }
        let choice = self.steps.len();
        self.steps.push(Step::Optional { end: 0 });
        push_steps(self);
        self.steps[choice] = Step::Optional { end: self.next_index() };
    }

    fn next_index(&self) -> u16 {
        self.steps.len() as u16
    }

    /// Spares the backtracker its choices for a group that is a whole segment, as most are.
    fn mark_runs_with_no_choice(&mut self) {
        // This holds the bytes that can be consumed first from each step on.
        let mut next = alloc::vec![FirstByte::None; self.steps.len() + 1];
        for (index, step) in self.steps.iter_mut().enumerate().rev() {
            next[index] = match step {
                Step::Byte(byte) | Step::ByteThenBack { byte, .. } => FirstByte::Only(*byte),
                Step::Save(_) => next[index + 1],
                Step::Optional { end } => next[index + 1].or(next[usize::from(*end)]),
                Step::Run { delimiter, length } => {
                    let only_delimiter = FirstByte::Only(*delimiter);
                    if next[index + 1].or(only_delimiter) == only_delimiter {
                        *length = Length::OnlyLongest;
                    }
                    FirstByte::Many
                }
                _ => FirstByte::Many,
            };
        }
    }
}

/// The bytes that some steps can consume first.
#[derive(Clone, Copy, PartialEq)]
enum FirstByte {
    None,
    Only(u8),
    Many,
}

impl FirstByte {
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::None, either) | (either, Self::None) => either,
            _ if self == other => self,
            _ => Self::Many,
        }
    }
}
