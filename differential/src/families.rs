//! The kinds of generated case. A case depends only on the seed and its number.

use fastrand::Rng;

use crate::case::Case;
use crate::generate::{self, SETTERS, SHAPES, pick};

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

fn domain(rng: &mut Rng) -> String {
    let separator = pick(rng, &[".", ".", ".", "。", "．", "%2E"]);
    (0..rng.usize(1..=3)).map(|_| label(rng)).collect::<Vec<_>>().join(separator)
}

fn label(rng: &mut Rng) -> String {
    // One or more of each class that a rule of UTS #46 tells apart: mapped, ignored, deviation,
    // marks, joiners and joining types, and each bidi class.
    const PIECES: &[&str] = &[
        "a",
        "a",
        "b",
        "A",
        "1",
        "-",
        "-",
        "_",
        "$",
        "xn--",
        "XN--",
        "ｘｎ－－",
        "é",
        "é",
        "É",
        "e\u{301}",
        "ß",
        "ẞ",
        "ς",
        "İ",
        "я",
        "中",
        "\u{301}",
        "\u{338}",
        "<",
        "=",
        "≠",
        "\u{AD}",
        "\u{200B}",
        "\u{FE0F}",
        "\u{200C}",
        "\u{200D}",
        "क",
        "\u{94D}",
        "א",
        "ב",
        "\u{5B4}",
        "ب",
        "ا",
        "\u{64E}",
        "\u{A872}",
        "١",
        "۱",
        "１",
        "⒈",
        "ﬁ",
        "㍿",
        "\u{1100}",
        "\u{1161}",
        "가",
        "☃",
        "😀",
        "\u{FFFD}",
    ];
    let piece = |rng: &mut Rng| match rng.u8(..16) {
        0 => rng.char('\u{80}'..'\u{3000}').to_string(),
        1 => rng.char('\u{3000}'..'\u{20000}').to_string(),
        2 if rng.u8(..8) == 0 => rng.char('\u{20000}'..).to_string(),
        3 if rng.u8(..8) == 0 => "a".repeat(rng.usize(50..64)),
        _ => pick(rng, PIECES).into(),
    };
    let mut pieces: Vec<String> = (0..rng.usize(..=4)).map(|_| piece(rng)).collect();
    // The rules for joiners and for bidi look at longer stretches of a few characters.
    if rng.u8(..4) == 0 {
        let few = [
            ["ب", "\u{200C}", "\u{94D}", "ا"],
            ["\u{A872}", "\u{200C}", "\u{301}", "ᠠ"],
            ["א", "1", "١", "\u{5B4}"],
        ];
        let few = few[rng.usize(..few.len())];
        pieces.truncate(1);
        pieces.extend((0..rng.usize(..=8)).map(|_| pick(rng, &few).into()));
    }
    let text = pieces.concat();
    if rng.u8(..3) > 0 {
        return text;
    }
    let encoded = idna::punycode::encode_str(&text).unwrap_or_default();
    let encoded = if rng.u8(..6) == 0 { generate::with_one_edit(rng, &encoded) } else { encoded };
    [pick(rng, &["xn--", "xn--", "xn--", "Xn--", "ｘn--"]), &encoded].concat()
}
