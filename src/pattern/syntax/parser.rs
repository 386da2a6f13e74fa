//! [Parses a pattern string](https://urlpattern.spec.whatwg.org/#parse-a-pattern-string) into parts.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::canonicalize::Canonicalize;
use super::part::{Body, Division, FULL_WILDCARD, Group, Modifier, Part};
use super::tokenizer::{Kind, Policy, Token, tokenize};
use crate::pattern::{Error, ErrorKind};

pub(in crate::pattern) fn parse(
    input: &str,
    division: Division,
    canonicalize: Canonicalize,
) -> Result<Vec<Part>, Error> {
    parse_tokens(&tokenize(input, Policy::Strict)?, division, canonicalize)
}

/// The last of the `tokens` must be their end.
pub(in crate::pattern) fn parse_tokens(
    tokens: &[Token<'_>],
    division: Division,
    canonicalize: Canonicalize,
) -> Result<Vec<Part>, Error> {
    let mut parser = Parser {
        tokens,
        division,
        canonicalize,
        parts: Vec::new(),
        pending: Text::default(),
        names: BTreeSet::new(),
        next_number: 0,
    };
    while parser.read_next()? {}
    Ok(parser.parts)
}

/// <https://urlpattern.spec.whatwg.org/#pattern-parser>
struct Parser<'a> {
    /// The tokens that are left. The end is never consumed, so there is always one.
    tokens: &'a [Token<'a>],
    division: Division,
    canonicalize: Canonicalize,
    parts: Vec<Part>,
    /// Text that is not a part yet, because it is canonicalized together with the text after it.
    pending: Text,
    names: BTreeSet<&'a str>,
    next_number: usize,
}

/// Literal text with its escapes resolved, and the offset that an error in it is reported at.
#[derive(Default)]
struct Text {
    value: String,
    start: usize,
}

impl Text {
    fn push(&mut self, value: &str, start: usize) {
        if self.value.is_empty() {
            self.start = start;
        }
        self.value.push_str(value);
    }
}

/// The tokens that make a group: a name, a regular expression or wildcard, or both.
struct GroupTokens<'a> {
    name: Option<Token<'a>>,
    body: Option<Token<'a>>,
}

impl<'a> Parser<'a> {
    /// One turn of the standard's loop. It returns `false` at the end.
    fn read_next(&mut self) -> Result<bool, Error> {
        let char_token = self.take(&[Kind::Char]);
        if let Some(group) = self.take_group() {
            let mut prefix = Text::default();
            if let Some(Token { value, start, .. }) = char_token {
                let is_prefix = self.division.is_automatic_prefix(value);
                (if is_prefix { &mut prefix } else { &mut self.pending }).push(value, start);
            }
            self.add_group(prefix, group, Text::default())?;
        } else if let Some(token) = char_token.or_else(|| self.take(&[Kind::EscapedChar])) {
            self.pending.push(token.value, token.start);
        } else if let Some(open) = self.take(&[Kind::Open]) {
            self.read_braces(open)?;
        } else {
            self.add_pending_text()?;
            return match self.tokens[0] {
                Token { kind: Kind::End, .. } => Ok(false),
                Token { kind: Kind::Close, start, .. } => Err(ErrorKind::UnopenedBrace.at(start)),
                Token { start, .. } => Err(ErrorKind::NothingToModify.at(start)),
            };
        }
        Ok(true)
    }

    /// Reads what follows a `{`, up to the modifier after its `}`.
    fn read_braces(&mut self, open: Token<'a>) -> Result<(), Error> {
        let (prefix, group, suffix) = (self.take_text(), self.take_group(), self.take_text());
        if self.take(&[Kind::Close]).is_none() {
            return Err(match self.tokens[0] {
                Token { kind: Kind::End, .. } => ErrorKind::UnclosedBrace.at(open.start),
                Token { start, .. } => ErrorKind::UnexpectedInBraces.at(start),
            });
        }
        match group {
            Some(group) => self.add_group(prefix, group, suffix),
            None => self.add_braced_text(prefix),
        }
    }

    /// The steps of [add a part](https://urlpattern.spec.whatwg.org/#add-a-part) for no group.
    fn add_braced_text(&mut self, text: Text) -> Result<(), Error> {
        match self.take_modifier() {
            Modifier::None => {
                self.pending.push(&text.value, text.start);
                Ok(())
            }
            modifier => {
                self.add_pending_text()?;
                self.add_text(text, modifier)
            }
        }
    }

    /// The steps of [add a part](https://urlpattern.spec.whatwg.org/#add-a-part) for a group.
    fn add_group(
        &mut self,
        prefix: Text,
        tokens: GroupTokens<'a>,
        suffix: Text,
    ) -> Result<(), Error> {
        self.add_pending_text()?;
        // A regular expression that is spelled like a wildcard is that wildcard.
        let body = match tokens.body {
            None => Body::SegmentWildcard,
            Some(token) if token.value == self.division.segment_wildcard() => Body::SegmentWildcard,
            Some(Token { kind: Kind::Asterisk, .. } | Token { value: FULL_WILDCARD, .. }) => {
                Body::FullWildcard
            }
            Some(token) => Body::Regexp(token.value.into(), token.start),
        };
        let name = match tokens.name {
            Some(token) if self.names.insert(token.value) => token.value.into(),
            Some(token) => return Err(ErrorKind::DuplicateName.at(token.start)),
            None => {
                self.next_number += 1;
                (self.next_number - 1).to_string()
            }
        };
        let (prefix, suffix) = (self.canonical(&prefix)?, self.canonical(&suffix)?);
        let modifier = self.take_modifier();
        let start = tokens.name.or(tokens.body).map_or(0, |token| token.start);
        self.parts.push(Part::Group(Group { start, name, prefix, body, suffix, modifier }));
        Ok(())
    }

    /// <https://urlpattern.spec.whatwg.org/#maybe-add-a-part-from-the-pending-fixed-value>
    fn add_pending_text(&mut self) -> Result<(), Error> {
        let text = core::mem::take(&mut self.pending);
        self.add_text(text, Modifier::None)
    }

    fn add_text(&mut self, text: Text, modifier: Modifier) -> Result<(), Error> {
        if !text.value.is_empty() {
            self.parts.push(Part::Text(self.canonical(&text)?, modifier));
        }
        Ok(())
    }

    fn canonical(&self, text: &Text) -> Result<String, Error> {
        if text.value.is_empty() {
            return Ok(String::new());
        }
        (self.canonicalize)(&text.value).ok_or(ErrorKind::InvalidText.at(text.start))
    }

    /// <https://urlpattern.spec.whatwg.org/#try-to-consume-a-token>
    fn take(&mut self, kinds: &[Kind]) -> Option<Token<'a>> {
        let (token, rest) = self.tokens.split_first().filter(|(t, _)| kinds.contains(&t.kind))?;
        self.tokens = rest;
        Some(*token)
    }

    fn take_group(&mut self) -> Option<GroupTokens<'a>> {
        let name = self.take(&[Kind::Name]);
        // After a name, an asterisk is a modifier.
        let bodies: &[Kind] =
            if name.is_some() { &[Kind::Regexp] } else { &[Kind::Regexp, Kind::Asterisk] };
        let body = self.take(bodies);
        (name.is_some() || body.is_some()).then_some(GroupTokens { name, body })
    }

    /// <https://urlpattern.spec.whatwg.org/#try-to-consume-a-modifier-token>
    fn take_modifier(&mut self) -> Modifier {
        match self.take(&[Kind::OtherModifier, Kind::Asterisk]).map(|token| token.value) {
            None => Modifier::None,
            Some("?") => Modifier::Optional,
            Some("*") => Modifier::ZeroOrMore,
            Some(_) => Modifier::OneOrMore,
        }
    }

    /// <https://urlpattern.spec.whatwg.org/#consume-text>
    fn take_text(&mut self) -> Text {
        let mut text = Text::default();
        while let Some(token) = self.take(&[Kind::Char, Kind::EscapedChar]) {
            text.push(token.value, token.start);
        }
        text
    }
}
