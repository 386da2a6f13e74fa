//! Compiles the regular part of [ECMAScript's syntax](https://tc39.es/ecma262/#sec-patterns) to steps.
//! `regular.ts` does the same in the npm package.
//!
//! The expression has passed the engine's check of its syntax. All jumps are relative, so a piece can
//! be copied for a counted repeat.

use alloc::vec;
use alloc::vec::Vec;

use super::class::{Class, Reader};
use super::rewrite::case_modifier;
use crate::pattern::matcher::program::{Place, Program, Step};

/// An expression that needs more steps than this is left to the engine that backtracks.
const MOST_STEPS: usize = 10_000;

const NOT_REGULAR: &str =
    "this expression has no bound on time, since it has a back-reference or a look-around";
const TOO_LARGE: &str = "this expression is too large to have a bound on time: its characters and \
    alternatives, with counted repeats written out, come to over 10,000 steps";

/// `None` is a syntax error that the engine has missed. The inner error says why a valid expression
/// cannot become a program.
pub(super) fn compile(source: &str, folds_case: bool) -> Option<Result<Program, &'static str>> {
    let reader = Reader { rest: source, folds_case };
    let mut compiler = Compiler { reader, sets: Vec::new(), slots: 0, obstacle: None };
    let whole = compiler.alternatives()?;
    Some(compiler.obstacle.map_or_else(|| Ok(Program::of_regexp(whole.steps, compiler.sets)), Err))
}

struct Piece<'a> {
    steps: Vec<Step>,
    may_be_empty: bool,
    /// The names of the groups in it.
    names: Vec<&'a str>,
}

impl Piece<'_> {
    fn new(steps: Vec<Step>, may_be_empty: bool) -> Self {
        Self { steps, may_be_empty, names: Vec::new() }
    }
}

struct Compiler<'a> {
    reader: Reader<'a>,
    sets: Vec<u128>,
    /// The first slot of the next group.
    slots: u16,
    /// Why there can be no program. Once there is a reason, the rest is read only for its names.
    obstacle: Option<&'static str>,
}

impl<'a> Compiler<'a> {
    /// Reads up to a `)` or the end.
    fn alternatives(&mut self) -> Option<Piece<'a>> {
        let mut choices = vec![self.sequence()?];
        while self.reader.eat("|") {
            choices.push(self.sequence()?);
        }
        Some(self.first_of(choices))
    }

    fn first_of(&mut self, choices: Vec<Piece<'a>>) -> Piece<'a> {
        let length = choices.iter().map(|choice| choice.steps.len() + 2).sum::<usize>() - 2;
        let (mut all, is_kept) = (Piece::new(Vec::new(), false), self.has_room_for(length));
        for choice in choices {
            all.may_be_empty |= choice.may_be_empty;
            all.names.extend(choice.names);
            if is_kept && all.steps.len() + choice.steps.len() == length {
                all.steps.extend(choice.steps);
            } else if is_kept {
                all.steps.push(split(true, 1, choice.steps.len() as isize + 2));
                all.steps.extend(choice.steps);
                let to_end = (length - all.steps.len()) as isize;
                all.steps.push(split(true, to_end, to_end));
            }
        }
        all
    }

    fn sequence(&mut self) -> Option<Piece<'a>> {
        let mut all = Piece::new(Vec::new(), true);
        while !self.reader.rest.is_empty() && !self.reader.rest.starts_with(['|', ')']) {
            let first_slot = self.slots;
            let atom = self.atom()?;
            let term = self.repeated(atom, first_slot);
            // Two groups can have one name only in different alternatives.
            if term.names.iter().any(|name| all.names.contains(name)) {
                return None;
            }
            all.names.extend(term.names);
            all.may_be_empty &= term.may_be_empty;
            if self.has_room_for(all.steps.len() + term.steps.len()) {
                all.steps.extend(term.steps);
            }
        }
        Some(all)
    }

    fn atom(&mut self) -> Option<Piece<'a>> {
        let assertions = [
            ("^", Place::START),
            ("$", Place::END),
            ("\\b", Place::BOUNDARY),
            ("\\B", !Place::BOUNDARY),
        ];
        if let Some((_, places)) = assertions.into_iter().find(|(text, _)| self.reader.eat(text)) {
            return Some(Piece::new(vec![Step::Assert(places)], true));
        }
        let class = match self.reader.rest.as_bytes() {
            [b'(', ..] => return self.group(),
            [b'\\', letter @ (b'1'..=b'9' | b'k'), ..] => {
                let length = if *letter == b'k' { self.reader.rest.find('>')? + 1 } else { 2 };
                (self.reader.rest, self.obstacle) =
                    (&self.reader.rest[length..], Some(NOT_REGULAR));
                Class::default()
            }
            _ if self.reader.is_at_class() => self.reader.class(0)?,
            _ => self.reader.one_character()?,
        };
        let folds_case = self.reader.folds_case;
        let choices = class.into_choices(folds_case).into_iter().map(|sets| {
            let steps = Vec::from_iter(sets.into_iter().map(|set| self.one_of(set)));
            let is_empty = steps.is_empty();
            Piece::new(steps, is_empty)
        });
        let choices = choices.collect();
        Some(self.first_of(choices))
    }

    fn group(&mut self) -> Option<Piece<'a>> {
        self.reader.eat("(");
        let (outer_folding, mut name, mut slot) = (self.reader.folds_case, None, Some(self.slots));
        if ["?=", "?!", "?<=", "?<!"].iter().any(|start| self.reader.eat(start)) {
            (self.obstacle, slot) = (Some(NOT_REGULAR), None);
        } else if self.reader.eat("?<") {
            let (written, rest) = self.reader.rest.split_once('>')?;
            (name, self.reader.rest) = (Some(written), rest);
        } else if self.reader.rest.starts_with('?') {
            self.reader.folds_case = case_modifier(self.reader.rest).unwrap_or(outer_folding);
            (self.reader.rest, slot) = (self.reader.rest.split_once(':')?.1, None);
        }
        self.slots = self.slots.saturating_add(2 * u16::from(slot.is_some()));
        let mut body = self.alternatives().filter(|_| self.reader.eat(")"))?;
        self.reader.folds_case = outer_folding;
        if name.is_some_and(|name| body.names.contains(&name)) {
            return None;
        }
        body.names.extend(name);
        if let Some(slot) = slot {
            body.steps.insert(0, Step::Mark(slot));
            body.steps.push(Step::Mark(slot.saturating_add(1)));
        }
        Some(body)
    }

    /// Applies the [quantifier](https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation)
    /// that follows `atom`, if one does. The atom's groups have the slots from `first_slot` on.
    fn repeated(&mut self, atom: Piece<'a>, first_slot: u16) -> Piece<'a> {
        let Some((least, most)) = self.quantifier() else { return atom };
        let is_greedy = !self.reader.eat("?");
        let mut all =
            Piece { steps: Vec::new(), may_be_empty: atom.may_be_empty || least == 0, ..atom };
        // Each turn forgets the groups of the one before.
        let mut turn = Vec::from_iter((first_slot..self.slots).step_by(2).map(Step::Unmark));
        turn.extend(atom.steps);
        // A turn beyond the least number fails if it consumes nothing.
        let further =
            if atom.may_be_empty { self.without_empty_match(&turn) } else { turn.clone() };
        let length = further.len() as isize;

        let further_turns = most.map_or(1, |most| most.saturating_sub(least));
        let needed = least
            .saturating_mul(turn.len())
            .saturating_add(further_turns.saturating_mul(further.len() + 1));
        if self.has_room_for(needed.saturating_add(most.is_none().into())) {
            all.steps = turn.repeat(least);
            for left in (1..=further_turns as isize).rev() {
                all.steps.push(split(
                    is_greedy,
                    1,
                    left * (length + 1) + isize::from(most.is_none()),
                ));
                all.steps.extend(&further);
            }
            all.steps.extend(most.is_none().then(|| split(is_greedy, -length, 1)));
        }
        all
    }

    /// The least and the most turns.
    fn quantifier(&mut self) -> Option<(usize, Option<usize>)> {
        let marks = [("*", (0, None)), ("+", (1, None)), ("?", (0, Some(1)))];
        if let Some((_, turns)) = marks.into_iter().find(|(mark, _)| self.reader.eat(mark)) {
            return Some(turns);
        }
        let (counts, rest) = self.reader.rest.strip_prefix('{')?.split_once('}')?;
        self.reader.rest = rest;
        let (least, most) = counts.split_once(',').unwrap_or((counts, counts));
        let number = |digits: &str| digits.parse().unwrap_or(usize::MAX);
        Some((number(least), (!most.is_empty()).then(|| number(most))))
    }

    /// Returns steps that match what `steps` do, except for the empty text. They are two copies of
    /// `steps`. Matching starts in the first, whose end fails. Each step there that consumes a byte
    /// jumps to the same place in the second, whose end succeeds.
    fn without_empty_match(&mut self, steps: &[Step]) -> Vec<Step> {
        let into_second = |&step| match step {
            Step::OneOf { set, next } => {
                Step::OneOf { set, next: next.saturating_add(steps.len() as i16 + 1) }
            }
            other => other,
        };
        steps.iter().map(into_second).chain([self.one_of(0)]).chain(steps.iter().copied()).collect()
    }

    fn one_of(&mut self, set: u128) -> Step {
        // Once it is known that there will be no program, no more sets are stored. That keeps this
        // linear search short.
        let index = self.sets.iter().position(|&known| known == set).unwrap_or(self.sets.len());
        if index == self.sets.len() && self.has_room_for(index) {
            self.sets.push(set);
        }
        Step::OneOf { set: index as u16, next: 1 }
    }

    fn has_room_for(&mut self, steps: usize) -> bool {
        self.obstacle = self.obstacle.or((steps > MOST_STEPS).then_some(TOO_LARGE));
        self.obstacle.is_none()
    }
}

/// A choice between going `more` steps on, which a greedy repeat prefers, and going `less` steps on.
fn split(is_greedy: bool, more: isize, less: isize) -> Step {
    let (first, second) = if is_greedy { (more, less) } else { (less, more) };
    Step::Split { first: first as i16, second: second as i16 }
}
