//! The [tokenizer](https://urlpattern.spec.whatwg.org/#tokenize).

use alloc::vec::Vec;
use core::cell::OnceCell;

use regress::Regex;

use crate::pattern::{Error, ErrorKind};

/// The [type](https://urlpattern.spec.whatwg.org/#token-type) of a token.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pattern) enum Kind {
    Open,
    Close,
    Regexp,
    Name,
    Char,
    EscapedChar,
    OtherModifier,
    Asterisk,
    End,
    InvalidChar,
}

/// <https://urlpattern.spec.whatwg.org/#token>
#[derive(Clone, Copy)]
pub(in crate::pattern) struct Token<'a> {
    pub(in crate::pattern) kind: Kind,
    /// The offset of its first byte, which may be a mark that `value` leaves out.
    pub(in crate::pattern) start: usize,
    pub(in crate::pattern) value: &'a str,
}

/// <https://urlpattern.spec.whatwg.org/#tokenize-policy>
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pattern) enum Policy {
    Strict,
    /// A character that cannot start its token becomes an invalid one, and is no error.
    Lenient,
}

/// The tokens of `input`. The last is always [`Kind::End`].
pub(in crate::pattern) fn tokenize(input: &str, policy: Policy) -> Result<Vec<Token<'_>>, Error> {
    let names = NameCharacters::default();
    let mut tokens = Vec::with_capacity(input.len() + 1);
    let mut start = 0;
    while let Some(first) = input[start..].chars().next() {
        let (itself, rest) = input[start..].split_at(first.len_utf8());
        let single = |kind| (kind, itself, itself.len());
        // Each arm gives the kind, the value, and the length with the marks around the value.
        let token = match first {
            '*' => Ok(single(Kind::Asterisk)),
            '+' | '?' => Ok(single(Kind::OtherModifier)),
            '{' => Ok(single(Kind::Open)),
            '}' => Ok(single(Kind::Close)),
            '\\' => match rest.chars().next().map(char::len_utf8) {
                Some(length) => Ok((Kind::EscapedChar, &rest[..length], 1 + length)),
                None => Err(ErrorKind::NothingToEscape.at(start)),
            },
            ':' => match names.leading_name(rest) {
                "" => Err(ErrorKind::MissingName.at(start)),
                name => Ok((Kind::Name, name, 1 + name.len())),
            },
            '(' => regexp_at(input, start).map(|regexp| (Kind::Regexp, regexp, regexp.len() + 2)),
            _ => Ok(single(Kind::Char)),
        };
        // https://urlpattern.spec.whatwg.org/#process-a-tokenizing-error
        let (kind, value, length) = match token {
            Err(_) if policy == Policy::Lenient => single(Kind::InvalidChar),
            outcome => outcome?,
        };
        tokens.push(Token { kind, start, value });
        start += length;
    }
    tokens.push(Token { kind: Kind::End, start, value: "" });
    Ok(tokens)
}

/// The text between the `(` at `open` and its `)`.
fn regexp_at(input: &str, open: usize) -> Result<&str, Error> {
    let (bytes, start) = (input.as_bytes(), open + 1);
    let (mut depth, mut is_escaped) = (1, false);
    for (at, &byte) in bytes.iter().enumerate().skip(start) {
        match byte {
            0x80.. => return Err(ErrorKind::NonAsciiRegexp.at(at)),
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'?' if at == start => return Err(question_mark_in_group(at)),
            b'(' if bytes.get(at + 1) == Some(&b'?') => depth += 1,
            b'(' => return Err(ErrorKind::NestedCapture.at(at)),
            b')' if at == start => return Err(ErrorKind::EmptyRegexp.at(open)),
            b')' if depth == 1 => return Ok(&input[start..at]),
            b')' => depth -= 1,
            _ => {}
        }
    }
    Err(ErrorKind::UnclosedParenthesis.at(open))
}

/// The error for a `?` that is `at` the start of a group.
pub(in crate::pattern) fn question_mark_in_group(at: usize) -> Error {
    let hint = r"a named group is written as `:id(\d+)`, and one with no name as `(\d+)`";
    ErrorKind::InvalidRegexp.at(at).because("a group cannot start with `?`", Some(hint.into()))
}

/// Whether this ASCII byte can be in a name, after its first character.
pub(in crate::pattern) fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'_')
}

/// Knows the [characters of a name](https://urlpattern.spec.whatwg.org/#is-a-valid-name-code-point).
/// Beyond ASCII it asks the engine for regular expressions, which has Unicode's tables already.
#[derive(Default)]
struct NameCharacters {
    first: OnceCell<Option<Regex>>,
    later: OnceCell<Option<Regex>>,
}

impl NameCharacters {
    fn leading_name<'a>(&self, text: &'a str) -> &'a str {
        let end = text.char_indices().find(|&(at, c)| !self.allows(c, at == 0));
        &text[..end.map_or(text.len(), |(at, _)| at)]
    }

    fn allows(&self, c: char, is_first: bool) -> bool {
        if c.is_ascii() {
            return continues_name(c as u8) && !(is_first && c.is_ascii_digit());
        }
        let (class, source) = if is_first {
            (&self.first, r"\p{ID_Start}")
        } else {
            (&self.later, r"[\p{ID_Continue}\u200C\u200D]")
        };
        let class = class.get_or_init(|| Regex::with_flags(source, "u").ok());
        class.as_ref().is_some_and(|class| class.find(c.encode_utf8(&mut [0; 4])).is_some())
    }
}
