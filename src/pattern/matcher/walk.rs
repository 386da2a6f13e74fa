//! Answers a question about all the texts that a component matches, without listing them.

use alloc::vec;
use alloc::vec::Vec;

use super::Matcher;
use super::program::{Length, NO_DELIMITER, Step, moved};

impl Matcher {
    /// See [`UrlPattern::has_text`](crate::pattern::UrlPattern::has_text). It visits each pair of a
    /// step and a state at most once. An assertion such as `\b` is taken to hold.
    pub(in crate::pattern) fn has_text<S: Copy + PartialEq>(
        &self,
        start: S,
        read: impl Fn(S, u128) -> [Option<S>; 2],
        is_wanted: impl Fn(S) -> bool,
    ) -> bool {
        let anything = [Step::Run { delimiter: NO_DELIMITER, length: Length::Longest }];
        let (steps, sets): (&[Step], &[u128]) = match self {
            Self::Program(program) => (&program.steps, &program.sets),
            Self::Anything | Self::Engine(..) => (&anything, &[]),
        };
        let only = |byte: u8| 1_u128.unbounded_shl(byte.into());
        let (mut seen, mut pending) = (vec![Vec::new(); steps.len() + 1], vec![(0, start)]);
        while let Some((at, state)) = pending.pop() {
            if seen[at].contains(&state) {
                continue;
            }
            seen[at].push(state);
            // A step may consume one of some characters and go on, and may go on with none consumed.
            let (consumed, skips): (_, &[usize]) = match steps.get(at) {
                None if is_wanted(state) => return true,
                None => continue,
                Some(&Step::Byte(byte)) => (Some((only(byte), at + 1)), &[]),
                Some(&Step::ByteThenBack { byte, to }) => (Some((only(byte), to.into())), &[]),
                Some(&Step::AnyBut(byte)) => (Some((!only(byte), at + 1)), &[]),
                Some(&Step::Run { delimiter, .. }) => (Some((!only(delimiter), at)), &[at + 1]),
                Some(&Step::OneOf { set, next }) => {
                    (Some((sets[usize::from(set)], moved(at, next))), &[])
                }
                Some(&Step::Optional { end }) => (None, &[at + 1, end.into()]),
                Some(&Step::Split { first, second }) => {
                    (None, &[moved(at, first), moved(at, second)])
                }
                Some(_) => (None, &[at + 1]),
            };
            pending.extend(skips.iter().map(|&next| (next, state)));
            if let Some((characters, next)) = consumed {
                pending.extend(read(state, characters).into_iter().flatten().map(|it| (next, it)));
            }
        }
        false
    }
}
