//! Matches the text of one component.
//!
//! The standard turns a component's parts into a regular expression. Here they become a
//! [`program`], which two engines can run. The one that [backtracks](backtrack) runs first, since
//! it is faster on ordinary input. It gives up before it takes more than linear time, and then the
//! [`automaton`] runs, which is always linear. A user's regular expression that cannot become a
//! program, such as one with a back-reference, is left to the engine of [`regexp`].

mod automaton;
mod backtrack;
mod program;
mod regexp;
#[cfg(feature = "policy")]
mod walk;

use alloc::boxed::Box;

use program::Program;
use regress::Regex;

pub(super) use regexp::{
    first_offset as offset_of_first_regexp, source as regexp_source, stays_in_segment,
};

use super::Error;
use super::syntax::part::{Body, Division, Group, Modifier, Part};

/// Where a group starts or ends in the text of its component. Each group has two, in order.
pub(super) type Slot = u32;

/// The slots of a group that took no part in the match.
pub(super) const ABSENT: Slot = Slot::MAX;

#[derive(Clone)]
pub(super) enum Matcher {
    /// A lone `*`, which is what most components of most patterns are.
    Anything,
    Program(Program),
    /// An expression with no bound on time, and the reason for that in words.
    Engine(Box<Regex>, &'static str),
}

impl Matcher {
    pub(super) fn new(parts: &[Part], division: Division, folds_case: bool) -> Result<Self, Error> {
        match parts {
            [Part::Group(group)] if is_lone_asterisk(group) => Ok(Self::Anything),
            _ if regexp::first_offset(parts).is_some() => {
                regexp::compile(parts, division, folds_case)
            }
            _ => Ok(Self::Program(Program::new(parts, division, folds_case))),
        }
    }

    /// Whether all of `text` matches. If it does, this writes the groups to `slots`, which must all
    /// be [`ABSENT`]. A caller that wants no groups passes no slots.
    #[inline]
    pub(super) fn matches(&self, text: &str, slots: &mut [Slot]) -> bool {
        match self {
            Self::Anything => true,
            Self::Program(program) => backtrack::matches(program, text.as_bytes(), slots)
                .unwrap_or_else(|| automaton::matches(program, text.as_bytes(), slots)),
            Self::Engine(regex, _) => regexp::matches(regex, text, slots),
        }
    }
}

fn is_lone_asterisk(group: &Group) -> bool {
    group.body == Body::FullWildcard
        && group.modifier == Modifier::None
        && group.is_numbered()
        && !group.has_affix()
}

#[cfg(test)]
mod tests;
