//! Generated domains, with international and Punycode labels side by side.

use fastrand::Rng;

use crate::generate::{self, pick};

pub fn domain(rng: &mut Rng) -> String {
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
