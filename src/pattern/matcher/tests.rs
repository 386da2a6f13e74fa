//! Holds both engines to the standard's regular expression. Tests from outside cannot choose one.

use alloc::string::String;
use alloc::vec;

use fastrand::Rng;

use super::program::Program;
use super::{ABSENT, automaton, backtrack, regexp};
use crate::pattern::syntax::parser::parse;
use crate::pattern::syntax::part::{Division, Part};
use crate::pattern::syntax::pattern_string;

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn text(rng: &mut Rng, longest: usize) -> String {
    (0..rng.usize(..=longest)).map(|_| pick(rng, &["a", "a", "A", "b", "/", "/", "."])).collect()
}

fn pattern(rng: &mut Rng) -> String {
    let mut pattern = String::new();
    for name in &[":a", ":b", ":c", ":d"][..rng.usize(1..=4)] {
        let group = pick(rng, &[name, name, "*", ""]);
        let modifier = pick(rng, &["", "", "?", "*", "+"]);
        // The backslash keeps the letter after it out of the name.
        let suffix = pick(rng, &["", "", "/", ".", "\\a", "\\b/"]);
        pattern.extend(["{", &text(rng, 2), group, suffix, "}", modifier]);
    }
    pattern
}

/// Text that is likely to match, or to fail only late.
fn text_for(rng: &mut Rng, parts: &[Part]) -> String {
    let mut out = String::new();
    for part in parts {
        for _ in 0..[0, 1, 1, 1, 1, 2][rng.usize(..6)] {
            match part {
                Part::Text(text, _) => out += text,
                Part::Group(group) => {
                    out.extend([&group.prefix, &text(rng, 2), &group.suffix].map(String::as_str))
                }
            }
        }
    }
    out
}

#[test]
fn both_engines_find_the_groups_of_the_regular_expression() {
    let (mut matched, mut refused) = (0, 0);
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let division = [Division::None, Division::Labels, Division::Segments][rng.usize(..3)];
        let (pattern, folds_case) = (pattern(rng), rng.bool());
        let parts = parse(&pattern, division, |text| Some(text.into())).unwrap();
        let program = Program::new(&parts, division, folds_case);
        assert!(program.steps.len() <= 3 * pattern_string::generate(&parts, division).len());
        let regex =
            regexp::compile_for_engine(&regexp::source(&parts, division), folds_case).unwrap();
        let no_groups = vec![ABSENT; 2 * parts.iter().filter_map(Part::as_group).count()];

        for _ in 0..8 {
            let mut text = if rng.u8(..4) == 0 { text(rng, 6) } else { text_for(rng, &parts) };
            // The regular expression takes exponential time.
            text.truncate(12);
            let mut slots = [no_groups.clone(), no_groups.clone(), no_groups.clone()];
            let expected = regexp::matches(&regex, &text, &mut slots[0]);
            let linear = automaton::matches(&program, text.as_bytes(), &mut slots[1]);
            assert_eq!(linear, expected, "{pattern} on {text}");
            assert_eq!(automaton::matches(&program, text.as_bytes(), &mut []), expected);
            assert!(!expected || slots[1] == slots[0], "{pattern} on {text}: {slots:?}");
            if let Some(quick) = backtrack::matches(&program, text.as_bytes(), &mut slots[2]) {
                assert_eq!(quick, expected, "{pattern} on {text}");
                assert!(!expected || slots[2] == slots[0], "{pattern} on {text}: {slots:?}");
                *(if expected { &mut matched } else { &mut refused }) += 1;
            }
        }
    }
    assert!(matched > 10_000 && refused > 10_000, "{matched} and {refused}");
}

#[test]
fn the_automaton_finds_groups_across_the_ends_of_its_blocks() {
    let parts = parse("/:a+/x/*.:b", Division::Segments, |text| Some(text.into())).unwrap();
    let program = Program::new(&parts, Division::Segments, false);
    for length in (495..520).chain(1010..1030) {
        let text = ["/", &"a".repeat(length), "/x/b/x/c.d.e"].concat();
        let mut slots = [ABSENT; 6];
        assert!(automaton::matches(&program, text.as_bytes(), &mut slots));
        let groups = [0, 2, 4].map(|at| &text[slots[at] as usize..slots[at + 1] as usize]);
        assert_eq!(groups, [&text[1..length + "//x/b".len()], "c.d", "e"]);
    }
}
