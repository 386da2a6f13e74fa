//! Runs a program in time proportional to its length times that of the text.
//!
//! A step is *live* at a position if the text from there on matches the program from that step on.
//! The live steps at one position follow from those at the next, so one pass from the end of the text
//! says whether it matches. For the groups, a pass from the start then takes the preferred choice
//! among those that are live. That is the choice that backtracking would end up with.

use alloc::vec;
use alloc::vec::Vec;

use super::program::{Length, MAX_STEPS, Place, Program, Step, moved};
use super::{ABSENT, Slot};

/// The first pass keeps one row in this many. The second works out those between again, a block at
/// a time, so that a long text does not need a row for each of its bytes.
const BLOCK: usize = 512;

/// The live steps at one position: a bit for each step, and one for the end of the program.
type Row = [u64];

#[cold]
#[inline(never)]
pub(super) fn matches(program: &Program, text: &[u8], slots: &mut [Slot]) -> bool {
    if slots.is_empty() {
        return pass_backwards(program, text, |_, _| {});
    }
    let mut kept = Vec::new();
    let is_match = pass_backwards(program, text, |at, row| {
        if at % BLOCK == 0 || at == text.len() {
            kept.extend_from_slice(row);
        }
    });
    if is_match {
        slots.fill(ABSENT);
        pass_forwards(program, text, &kept, slots);
    }
    is_match
}

/// Shows `visit` the row of each position from the last, and says whether the text matches. It
/// allocates nothing.
fn pass_backwards(program: &Program, text: &[u8], mut visit: impl FnMut(usize, &Row)) -> bool {
    let mut rows = [0; 2 * words_for(MAX_STEPS)];
    let words = words_for(program.steps.len());
    let (mut row, mut next) = rows[..2 * words].split_at_mut(words);
    for at in (0..=text.len()).rev() {
        core::mem::swap(&mut row, &mut next);
        fill_row(program, text, at, next, row);
        if row.iter().all(|&word| word == 0) {
            return false;
        }
        visit(at, row);
    }
    is_live(row, 0)
}

/// Follows the match and saves its groups. `kept` has the row at each end of each block, last first.
fn pass_forwards(program: &Program, text: &[u8], kept: &Row, slots: &mut [Slot]) {
    let words = words_for(program.steps.len());
    let mut block_ends = kept.chunks_exact(words).rev().skip(1);
    let mut rows = vec![0; (BLOCK.min(text.len()) + 1) * words];
    let mut index = 0;
    for (start, block) in (0..).step_by(BLOCK).zip(text.chunks(BLOCK)) {
        let rows = &mut rows[..(block.len() + 1) * words];
        rows[block.len() * words..].copy_from_slice(block_ends.next().unwrap_or_default());
        for at in (0..block.len()).rev() {
            let (row, next) = rows[at * words..].split_at_mut(words);
            fill_row(program, text, start + at, next, row);
        }
        for (at, &byte) in block.iter().enumerate() {
            let (row, next) = rows[at * words..].split_at(words);
            let can_consume = |delimiter, run| byte != delimiter && is_live(next, run);
            index = advance(program, index, row, can_consume, (start + at) as Slot, slots);
        }
    }
    advance(program, index, &kept[..words], |_, _| false, text.len() as Slot, slots);
}

/// From the live step at `index`, takes steps until one has consumed a byte, and gives the step
/// after that. `can_consume` says whether a run with this delimiter and index may take the byte.
fn advance(
    program: &Program,
    mut index: usize,
    row: &Row,
    can_consume: impl Fn(u8, usize) -> bool,
    position: Slot,
    slots: &mut [Slot],
) -> usize {
    while let Some(&step) = program.steps.get(index) {
        match step {
            Step::Byte(_) | Step::AnyBut(_) => return index + 1,
            Step::ByteThenBack { to, .. } => return to.into(),
            Step::Run { length: Length::Shortest, .. } if is_live(row, index + 1) => index += 1,
            Step::Run { delimiter, .. } if can_consume(delimiter, index) => return index,
            Step::Optional { end } if !is_live(row, index + 1) => index = end.into(),
            Step::Run { .. } | Step::Optional { .. } | Step::Assert(_) => index += 1,
            Step::OneOf { next, .. } => return moved(index, next),
            Step::Split { first, second } => {
                index =
                    moved(index, if is_live(row, moved(index, first)) { first } else { second });
            }
            Step::Save(slot) | Step::Mark(slot) | Step::Unmark(slot) => {
                // A named group inside an expression can have a slot beyond those of the pattern's groups.
                if let Some(value) = slots.get_mut(usize::from(slot)) {
                    *value = if step == Step::Unmark(slot) { ABSENT } else { position };
                }
                index += 1;
            }
        }
    }
    index
}

/// Works out the row of the position `at` from the next row.
fn fill_row(program: &Program, text: &[u8], at: usize, next: &Row, row: &mut Row) {
    row.fill(0);
    set(row, program.steps.len(), at == text.len());
    sweep(program, text, at, next, row);
    // A sweep goes from the last step to the first, so a `Split` that leads backwards needs a second one.
    if !program.sets.is_empty() {
        sweep(program, text, at, next, row);
    }
}

fn sweep(program: &Program, text: &[u8], at: usize, next: &Row, row: &mut Row) {
    let byte = text.get(at);
    let is = |wanted| byte.is_some_and(|&byte| program.fold(byte) == wanted);
    let is_not = |delimiter| byte.is_some_and(|&byte| byte != delimiter);
    for (index, &step) in program.steps.iter().enumerate().rev() {
        let is_step_live = match step {
            Step::Byte(byte) => is(byte) && is_live(next, index + 1),
            Step::ByteThenBack { byte, to } => is(byte) && is_live(next, to.into()),
            Step::AnyBut(delimiter) => is_not(delimiter) && is_live(next, index + 1),
            Step::Run { delimiter, .. } => {
                is_live(row, index + 1) || (is_not(delimiter) && is_live(next, index))
            }
            Step::Optional { end } => is_live(row, index + 1) || is_live(row, end.into()),
            Step::Save(_) | Step::Mark(_) | Step::Unmark(_) => is_live(row, index + 1),
            Step::OneOf { set, next: distance } => {
                program.is_in_set(set, byte) && is_live(next, moved(index, distance))
            }
            Step::Split { first, second } => {
                is_live(row, moved(index, first)) || is_live(row, moved(index, second))
            }
            Step::Assert(places) => places & Place::of(text, at) != 0 && is_live(row, index + 1),
        };
        set(row, index, is_step_live);
    }
}

const fn words_for(steps: usize) -> usize {
    (steps + 1).div_ceil(64)
}

fn is_live(row: &Row, index: usize) -> bool {
    row[index / 64] >> (index % 64) & 1 == 1
}

fn set(row: &mut Row, index: usize, is_live: bool) {
    row[index / 64] |= u64::from(is_live) << (index % 64);
}
