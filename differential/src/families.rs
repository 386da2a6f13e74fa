//! The kinds of generated case. A case depends only on the seed and its number.

use fastrand::Rng;

use crate::case::Case;
use crate::generate::{self, SETTERS, SHAPES, pick};
use crate::labels::domain;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Family {
    /// Awkward tokens, in any order or in the order of a URL
    Tokens,
    /// Real URLs with one edit
    Edits,
    /// Every short string of delimiters, against every base
    Short,
    /// Sequences of setters
    Setters,
    /// International and Punycode labels, side by side
    Idna,
    /// An edit of a link as it was written, and a join of two
    Links,
}

impl Family {
    pub fn case(self, seed: u64, number: usize, real_urls: &[String]) -> Case {
        let rng =
            &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ (number as u64) << 3 ^ self as u64);
        let base = rng.bool().then(|| pick(rng, SHAPES));
        match self {
            Self::Tokens => Case { input: generate::input(rng), base, ..Case::default() },
            Self::Edits => {
                let real = &real_urls[rng.usize(..real_urls.len())];
                Case { input: generate::with_one_edit(rng, real), base, ..Case::default() }
            }
            Self::Short => short_string(number),
            Self::Setters => {
                let setter = |rng: &mut Rng| {
                    let name = pick(rng, SETTERS);
                    (name, generate::setter_value(rng, name))
                };
                let setters = (0..rng.usize(1..=4)).map(|_| setter(rng)).collect();
                Case { input: pick(rng, SHAPES).into(), setters, ..Case::default() }
            }
            Self::Idna => Case { input: format!("http://{}/", domain(rng)), ..Case::default() },
            Self::Links => {
                let [input, other] = [(); 2].map(|()| match rng.u8(..4) {
                    0 => real_urls[rng.usize(..real_urls.len())].clone(),
                    _ => generate::link(rng),
                });
                let (base, link_edit) =
                    (Some(pick(rng, generate::HTTPS_BASES)), Some((rng.u8(..), other)));
                Case { input, base, link_edit, ..Case::default() }
            }
        }
    }
}

/// Counts through the strings by length, and tries each after a few schemes and against each base.
fn short_string(number: usize) -> Case {
    const ALPHABET: &[u8] = b"/\\:?#@.|a";
    const PREFIXES: [&str; 6] = ["http:", "http://", "file:", "file://", "x:", "x://"];
    let contexts = PREFIXES.len() + SHAPES.len();
    let (mut rest, context) = (number / contexts, number % contexts);
    let mut input = String::from(PREFIXES.get(context).copied().unwrap_or_default());
    while rest > 0 {
        input.push(char::from(ALPHABET[(rest - 1) % ALPHABET.len()]));
        rest = (rest - 1) / ALPHABET.len();
    }
    Case {
        input,
        base: context.checked_sub(PREFIXES.len()).map(|index| SHAPES[index]),
        ..Case::default()
    }
}
