//! Runs a program by trying each choice in turn, for as long as that is cheap.

use super::program::{Length, NO_DELIMITER, Place, Program, Step, moved};
use super::{ABSENT, Slot};

/// How many steps may be taken for each byte of the text and each step of the program.
const FUEL_PER_UNIT: usize = 16;
/// How many choices may be open at once. Each has a frame on the call stack.
const MAX_DEPTH: usize = 100;

/// Whether `text` matches, or `None` if this gave up.
#[inline]
pub(super) fn matches(program: &Program, text: &[u8], slots: &mut [Slot]) -> Option<bool> {
    let fuel = FUEL_PER_UNIT.saturating_mul(text.len() + program.steps.len() + 1);
    Backtracker { program, text, slots, fuel }.run(0, 0, MAX_DEPTH)
}

struct Backtracker<'a> {
    program: &'a Program,
    text: &'a [u8],
    slots: &'a mut [Slot],
    fuel: usize,
}

impl Backtracker<'_> {
    /// Whether the steps from `index` on match the text from `at` on. At a choice, it calls itself
    /// for each alternative but the last.
    fn run(&mut self, mut index: usize, mut at: usize, depth: usize) -> Option<bool> {
        let (program, text) = (self.program, self.text);
        let depth = depth.checked_sub(1)?;
        while let Some(&step) = program.steps.get(index) {
            self.burn(1)?;
            index += 1;
            match step {
                Step::Byte(_) => {
                    // Most of a route is plain text, which this takes without a turn of the loop.
                    let pairs = program.steps[index - 1..].iter().zip(&text[at..]);
                    let length = pairs
                        .take_while(|&(&step, &byte)| step == Step::Byte(program.fold(byte)))
                        .count();
                    if length == 0 {
                        return Some(false);
                    }
                    self.burn(length)?;
                    (index, at) = (index - 1 + length, at + length);
                }
                Step::ByteThenBack { byte, to } => {
                    if text.get(at).is_none_or(|&next| program.fold(next) != byte) {
                        return Some(false);
                    }
                    (index, at) = (to.into(), at + 1);
                }
                Step::AnyBut(delimiter) => {
                    if text.get(at).is_none_or(|&next| next == delimiter) {
                        return Some(false);
                    }
                    at += 1;
                }
                Step::Run { delimiter, length: Length::Shortest } => {
                    while text.get(at).is_some_and(|&next| next != delimiter) {
                        if self.run(index, at, depth)? {
                            return Some(true);
                        }
                        at += 1;
                    }
                }
                Step::Run { delimiter, length: Length::Longest } => {
                    for end in (at + 1..=self.end_of_run(at, delimiter)?).rev() {
                        if self.run(index, end, depth)? {
                            return Some(true);
                        }
                    }
                }
                Step::Run { delimiter, length: Length::OnlyLongest } => {
                    at = self.end_of_run(at, delimiter)?;
                }
                Step::Optional { end } => {
                    if self.run(index, at, depth)? {
                        return Some(true);
                    }
                    self.clear_groups_in(&program.steps[index..end.into()])?;
                    index = end.into();
                }
                Step::Save(slot) => self.save(slot, at as Slot),
                Step::OneOf { set, next } if program.is_in_set(set, text.get(at)) => {
                    (index, at) = (moved(index - 1, next), at + 1);
                }
                Step::Assert(places) if places & Place::of(text, at) != 0 => {}
                Step::OneOf { .. } | Step::Assert(_) => return Some(false),
                Step::Split { first, second } => {
                    if first != second && self.run(moved(index - 1, first), at, depth)? {
                        return Some(true);
                    }
                    index = moved(index - 1, second);
                }
                Step::Mark(slot) | Step::Unmark(slot) => {
                    let Some(&old) = self.slots.get(usize::from(slot)) else { continue };
                    self.save(slot, if step == Step::Mark(slot) { at as Slot } else { ABSENT });
                    if self.run(index, at, depth)? {
                        return Some(true);
                    }
                    self.save(slot, old);
                    return Some(false);
                }
            }
        }
        Some(at == text.len())
    }

    #[inline]
    fn end_of_run(&mut self, start: usize, delimiter: u8) -> Option<usize> {
        if delimiter == NO_DELIMITER {
            return Some(self.text.len());
        }
        let rest = &self.text[start..];
        let length = rest.iter().position(|&byte| byte == delimiter).unwrap_or(rest.len());
        self.burn(length)?;
        Some(start + length)
    }

    /// Forgets what a failed attempt saved in the steps that are now skipped.
    fn clear_groups_in(&mut self, skipped: &[Step]) -> Option<()> {
        for step in skipped {
            if let Step::Save(slot) = step {
                self.save(*slot, ABSENT);
            }
        }
        self.burn(skipped.len())
    }

    #[inline]
    fn save(&mut self, slot: u16, value: Slot) {
        if let Some(slot) = self.slots.get_mut(usize::from(slot)) {
            *slot = value;
        }
    }

    #[inline]
    fn burn(&mut self, amount: usize) -> Option<()> {
        self.fuel = self.fuel.checked_sub(amount)?;
        Some(())
    }
}
