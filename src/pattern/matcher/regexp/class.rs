//! Works out which ASCII text a
//! [character class with the `v` flag](https://tc39.es/ecma262/#prod-ClassSetExpression) matches.
//!
//! `regress` 0.12 refuses many such classes, as it does `[^?#]`, and misreads others, as it does
//! `[\w&]`. A URL is all ASCII, so a class can be given to it as a plain list instead.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use regress::{Flags, Regex};

/// How deep classes, and groups, can be nested. Each level has a frame on the call stack.
pub(super) const MAX_NESTING: usize = 64;

/// The members of a class that a URL can have. If case is ignored, it has each letter in both cases
/// and each string in lower case.
#[derive(Default)]
pub(super) struct Class {
    /// A bit for each ASCII character.
    characters: u128,
    strings: BTreeSet<Vec<u8>>,
    /// The syntax alone decides this, and such a class cannot be negated.
    may_have_strings: bool,
}

impl Class {
    pub(super) fn has(&self, byte: u8) -> bool {
        self.characters >> byte & 1 == 1 || self.strings.iter().any(|text| text.contains(&byte))
    }

    /// The members in the order in which they are tried, each as a set for each of its characters.
    pub(super) fn into_choices(self, folds_case: bool) -> Vec<Vec<u128>> {
        let set_of =
            |&byte: &u8| 1 << byte | 1 << if folds_case { byte.to_ascii_uppercase() } else { byte };
        let strings = self.strings.iter().map(|text| text.iter().map(set_of).collect());
        let mut choices: Vec<Vec<_>> = strings.chain([alloc::vec![self.characters]]).collect();
        choices.sort_by_key(|sets| core::cmp::Reverse(sets.len()));
        choices
    }

    /// An expression with the same meaning that needs no `v` flag. Longer members are tried first.
    pub(super) fn to_source(&self) -> String {
        let escaped = |byte: u8| format!("\\x{byte:02X}");
        let members = (0..0x80).filter(|&byte| self.characters >> byte & 1 == 1);
        let list = format!("[{}]", members.map(escaped).collect::<String>());
        if self.strings.is_empty() {
            return list;
        }
        let spelled = |text: &Vec<u8>| (text.len(), text.iter().copied().map(escaped).collect());
        let mut choices: Vec<_> = self.strings.iter().map(spelled).chain([(1, list)]).collect();
        choices.sort_by_key(|(length, _)| core::cmp::Reverse(*length));
        format!("(?:{})", choices.into_iter().map(|(_, it)| it).collect::<Vec<_>>().join("|"))
    }

    fn add(&mut self, other: Self) {
        self.characters |= other.characters;
        self.strings.extend(other.strings);
        self.may_have_strings |= other.may_have_strings;
    }

    fn negated(self) -> Option<Self> {
        (!self.may_have_strings).then_some(Self { characters: !self.characters, ..self })
    }
}

/// Reads classes from the start of `rest`. Each method gives `None` for a syntax error.
pub(super) struct Reader<'a> {
    pub(super) rest: &'a str,
    pub(super) folds_case: bool,
}

impl Reader<'_> {
    /// Whether a class in brackets, or an escape such as `\d` or `\p{L}`, comes next.
    pub(super) fn is_at_class(&self) -> bool {
        match self.rest.as_bytes() {
            [b'\\', letter, ..] => b"dDsSwWpP".contains(letter),
            other => other.starts_with(b"["),
        }
    }

    pub(super) fn class(&mut self, depth: usize) -> Option<Class> {
        if !self.eat("[") {
            return self.class_escape();
        }
        let is_negated = self.eat("^");
        let class = self.contents(Some(depth + 1).filter(|&depth| depth < MAX_NESTING)?)?;
        if is_negated { class.negated() } else { Some(class) }
    }

    /// A dot, an escape or a plain character, outside a class. No text has a line break.
    pub(super) fn one_character(&mut self) -> Option<Class> {
        if self.eat(".") {
            return Some(self.class_of(|_| true));
        }
        let code =
            if self.rest.starts_with('\\') { self.character()? } else { self.next_byte()?.into() };
        Some(self.class_of(|other| other == code))
    }

    /// A union, an intersection or a subtraction, and the `]` after it.
    fn contents(&mut self, depth: usize) -> Option<Class> {
        if self.eat("]") {
            return Some(Class::default());
        }
        let (mut class, is_range) = self.item(depth)?;
        let operator = ["&&", "--"].into_iter().find(|it| !is_range && self.rest.starts_with(it));
        while !self.eat("]") {
            let Some(operator) = operator else {
                class.add(self.item(depth)?.0);
                continue;
            };
            let is_intersection = operator == "&&";
            if !self.eat(operator) || (is_intersection && self.rest.starts_with('&')) {
                return None;
            }
            let (other, _) = self.item(depth).filter(|(_, is_range)| !is_range)?;
            class.characters &= if is_intersection { other.characters } else { !other.characters };
            class.strings.retain(|text| other.strings.contains(text) == is_intersection);
            class.may_have_strings &= other.may_have_strings || !is_intersection;
        }
        Some(class)
    }

    /// An operand or a range, and whether it is a range.
    fn item(&mut self, depth: usize) -> Option<(Class, bool)> {
        if self.is_at_class() {
            return Some((self.class(depth)?, false));
        }
        if self.eat("\\q{") {
            return Some((self.strings()?, false));
        }
        let first = self.character()?;
        let is_range = !self.rest.starts_with("--") && self.eat("-");
        let last = if is_range { self.character().filter(|&last| first <= last)? } else { first };
        Some((self.class_of(|code| (first..=last).contains(&code)), is_range))
    }

    /// What follows `\q{`.
    fn strings(&mut self) -> Option<Class> {
        let (mut class, mut codes) = (Class::default(), Vec::new());
        loop {
            let is_last = self.eat("}");
            if !is_last && !self.eat("|") {
                codes.push(self.character()?);
                continue;
            }
            if let [only] = codes[..] {
                class.add(self.class_of(|code| code == only));
            } else {
                let text: Option<Vec<u8>> = codes.iter().map(|&code| self.to_ascii(code)).collect();
                class.strings.extend(text);
                class.may_have_strings = true;
            }
            if is_last {
                return Some(class);
            }
            codes.clear();
        }
    }

    /// An escape such as `\d` or `\P{L}`.
    fn class_escape(&mut self) -> Option<Class> {
        let letter = self.rest.chars().nth(1)?;
        let length = if matches!(letter, 'p' | 'P') { self.rest.find('}')? + 1 } else { 2 };
        let positive = format!("\\{}{}", letter.to_ascii_lowercase(), self.rest.get(2..length)?);
        self.rest = &self.rest[length..];
        let ascii_that =
            |has: fn(u8) -> bool| self.class_of(|code| u8::try_from(code).is_ok_and(has));
        let class = match letter.to_ascii_lowercase() {
            'd' => ascii_that(|byte| byte.is_ascii_digit()),
            'w' => ascii_that(|byte| byte.is_ascii_alphanumeric() || byte == b'_'),
            's' => ascii_that(|byte| matches!(byte, b'\t'..=b'\r' | b' ')),
            _ => self.property(&positive)?,
        };
        if letter.is_ascii_uppercase() { class.negated() } else { Some(class) }
    }

    /// The class of an `escape` such as `\p{L}`, which the engine knows.
    fn property(&self, escape: &str) -> Option<Class> {
        // These are of sequences of emoji, which no URL has. The engine would take milliseconds to list each.
        const OF_STRINGS: [&str; 7] = [
            "Basic_Emoji",
            "Emoji_Keycap_Sequence",
            "RGI_Emoji",
            "RGI_Emoji_Flag_Sequence",
            "RGI_Emoji_Modifier_Sequence",
            "RGI_Emoji_Tag_Sequence",
            "RGI_Emoji_ZWJ_Sequence",
        ];
        let name = escape.strip_prefix(r"\p{")?.strip_suffix('}')?;
        if OF_STRINGS.contains(&name) {
            return Some(Class { may_have_strings: true, ..Class::default() });
        }
        // The engine lacks this one alias.
        let escape = if name == "WSpace" { r"\p{White_Space}" } else { escape };
        let regex = Regex::with_flags(escape, Flags { unicode: true, ..Flags::default() }).ok()?;
        Some(self.class_of(|code| {
            char::from_u32(code).is_some_and(|c| regex.find(c.encode_utf8(&mut [0; 4])).is_some())
        }))
    }

    /// The code point of a [character](https://tc39.es/ecma262/#prod-ClassSetCharacter).
    fn character(&mut self) -> Option<u32> {
        let byte = self.next_byte()?;
        if byte != b'\\' {
            let is_doubled = self.rest.as_bytes().first() == Some(&byte);
            let is_reserved = b"()[]{}/-|".contains(&byte)
                || (is_doubled && b"&!#$%*+,.:;<=>?@^`~".contains(&byte));
            return (!is_reserved).then_some(byte.into());
        }
        Some(match self.next_byte()? {
            b'0' if !self.rest.starts_with(|c: char| c.is_ascii_digit()) => 0,
            b'b' => 0x08,
            b't' => 0x09,
            b'n' => 0x0A,
            b'v' => 0x0B,
            b'f' => 0x0C,
            b'r' => 0x0D,
            b'c' => (self.next_byte().filter(u8::is_ascii_alphabetic)? % 32).into(),
            b'x' => self.hex(2)?,
            b'u' if self.eat("{") => {
                let code = self.hex(self.rest.find('}')?)?;
                (self.eat("}") && code <= char::MAX.into()).then_some(code)?
            }
            b'u' => self.code_units()?,
            byte if byte.is_ascii_punctuation() && !b"_'\"".contains(&byte) => byte.into(),
            _ => return None,
        })
    }

    /// What follows `\u`: four digits, and for a surrogate pair also the second escape.
    fn code_units(&mut self) -> Option<u32> {
        let (lead, after_lead) = (self.hex(4)?, self.rest);
        if (0xD800..0xDC00).contains(&lead)
            && self.eat("\\u")
            && let Some(trail @ 0xDC00..0xE000) = self.hex(4)
        {
            return Some(0x10000 + ((lead - 0xD800) << 10) + (trail - 0xDC00));
        }
        self.rest = after_lead;
        Some(lead)
    }

    fn hex(&mut self, length: usize) -> Option<u32> {
        let (digits, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
    }

    /// The class of the code points that `has`.
    fn class_of(&self, has: impl Fn(u32) -> bool) -> Class {
        let codes = (0..0x80).chain([LONG_S, KELVIN_SIGN]).filter(|&code| has(code));
        let bits = codes.filter_map(|code| self.to_ascii(code)).map(|byte| {
            1 << byte | 1 << if self.folds_case { byte.to_ascii_uppercase() } else { byte }
        });
        Class { characters: bits.fold(0, |all, bits: u128| all | bits), ..Class::default() }
    }

    /// The ASCII character that the code point matches, in lower case if case is ignored.
    fn to_ascii(&self, code: u32) -> Option<u8> {
        match (code, self.folds_case) {
            (..0x80, false) => Some(code as u8),
            (..0x80, true) => Some((code as u8).to_ascii_lowercase()),
            (LONG_S, true) => Some(b's'),
            (KELVIN_SIGN, true) => Some(b'k'),
            _ => None,
        }
    }

    pub(super) fn next_byte(&mut self) -> Option<u8> {
        let (first, rest) = self.rest.split_at_checked(1)?;
        self.rest = rest;
        Some(first.as_bytes()[0])
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }
}

// These two are the only code points outside ASCII whose case folds into it.
const LONG_S: u32 = 0x17F;
const KELVIN_SIGN: u32 = 0x212A;
