//! [Cuts a constructor string](https://urlpattern.spec.whatwg.org/#parse-a-constructor-string), such
//! as `https://*.example.com/:id`, into the patterns of its components.

use super::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use super::compiled::{CompiledComponent, Context};
use super::syntax::check_length;
use super::syntax::tokenizer::{Kind, Policy, Token, question_mark_in_group, tokenize};
use super::{Error, ErrorKind, Init};

/// The components, and the offset in the input of each that is written there.
pub(super) struct Pieces<'a> {
    input: &'a str,
    pub(super) init: Init<'a>,
    pub(super) starts: [Option<usize>; 8],
}

impl Pieces<'_> {
    /// Moves an error from its place in a component to its place in the input.
    pub(super) fn locate(&self, error: Error) -> Error {
        let start = error.component().and_then(|component| self.starts[component as usize]);
        let error = error.map_offset(|offset| Some(start? + offset));
        // The `?` of `(?:a)` is no part of a valid group, so it has ended the component.
        match (error.kind(), error.place(), error.component()) {
            (ErrorKind::UnclosedParenthesis, Some(at), Some(component))
                if self.input[at..].starts_with("(?") =>
            {
                question_mark_in_group(at + "(".len()).in_component(component)
            }
            _ => error,
        }
    }
}

/// With `is_relative`, no protocol is looked for.
pub(super) fn parse(input: &str, context: Context, is_relative: bool) -> Result<Pieces<'_>, Error> {
    check_length(input)?;
    cut(input, &tokenize(input, Policy::Lenient)?, context, is_relative)
}

/// Like [`parse`], for a caller that has the `tokens` of `input`.
pub(super) fn cut<'a>(
    input: &'a str,
    tokens: &[Token<'a>],
    context: Context,
    is_relative: bool,
) -> Result<Pieces<'a>, Error> {
    let mut parser = Parser {
        input,
        tokens,
        context,
        pieces: Pieces { input, init: Init::new(), starts: [None; 8] },
        state: State::Init,
        component_start: 0,
        index: 0,
        brace_depth: 0,
        bracket_depth: 0,
    };
    if is_relative {
        parser.index = parser.tokens.len() - 1;
    }
    while parser.state != State::Done {
        parser.read_token()?;
    }
    let mut pieces = parser.pieces;
    // Someone who writes a host and no port means the default port, and not any.
    if pieces.init.get(Hostname).is_some() {
        pieces.init.set_if_absent(Port, "");
    }
    Ok(pieces)
}

/// <https://urlpattern.spec.whatwg.org/#constructor-string-parser-state>
#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Looks ahead for the colon of a protocol.
    Init,
    /// Looks ahead for the `@` after credentials.
    Authority,
    In(Component),
    Done,
}

/// <https://urlpattern.spec.whatwg.org/#constructor-string-parser>
struct Parser<'a, 't> {
    input: &'a str,
    tokens: &'t [Token<'a>],
    context: Context,
    pieces: Pieces<'a>,
    state: State,
    /// The index of the token that the current component starts with.
    component_start: usize,
    index: usize,
    brace_depth: usize,
    bracket_depth: isize,
}

impl<'a> Parser<'a, '_> {
    fn read_token(&mut self) -> Result<(), Error> {
        match (self.tokens[self.index].kind, self.state) {
            // With no protocol, the pattern is relative.
            (Kind::End, State::Init) => {
                (self.index, self.brace_depth) = (self.component_start, 0);
                let first = self.component_that_starts_at(self.index).unwrap_or(Pathname);
                self.change_state(State::In(first), usize::from(first != Pathname));
            }
            (Kind::End, State::Authority) => self.rewind_to(Hostname),
            (Kind::End, _) => self.change_state(State::Done, 0),
            // No component ends inside braces.
            (Kind::Open, _) => {
                (self.brace_depth, self.index) = (self.brace_depth + 1, self.index + 1)
            }
            (kind, _) if self.brace_depth > 0 => {
                self.brace_depth -= usize::from(kind == Kind::Close);
                self.index += 1;
            }
            _ => self.read_outside_braces()?,
        }
        Ok(())
    }

    fn read_outside_braces(&mut self) -> Result<(), Error> {
        let (char, next) = (self.plain_char(self.index), self.component_that_starts_at(self.index));
        match (self.state, char, next) {
            (State::Init, ":", _) => self.rewind_to(Protocol),
            (State::In(Protocol), ":", _) => self.end_protocol()?,
            (State::Authority, "@", _) => self.rewind_to(Username),
            (State::Authority, _, Some(_)) => self.rewind_to(Hostname),
            (State::In(Username), ":", _) => self.change_state(State::In(Password), 1),
            (State::In(Username | Password), "@", _) => self.change_state(State::In(Hostname), 1),
            (State::In(Hostname), "[" | "]", _) => {
                self.bracket_depth += if char == "[" { 1 } else { -1 };
                self.index += 1;
            }
            (State::In(Hostname), ":", _) if self.bracket_depth == 0 => {
                self.change_state(State::In(Port), 1);
            }
            (State::In(current), _, Some(next)) if Hostname <= current && current < next => {
                // A pathname keeps its slash, but a search and a hash lose their marks.
                self.change_state(State::In(next), usize::from(next != Pathname));
            }
            _ => self.index += 1,
        }
        Ok(())
    }

    fn end_protocol(&mut self) -> Result<(), Error> {
        // The protocol starts the input, so the offset of an error in it needs no change.
        let protocol = CompiledComponent::new(Protocol, self.component_text(), self.context)
            .map_err(|error| {
                let is_relative =
                    (0..self.index).any(|it| self.component_that_starts_at(it).is_some());
                if error.kind() != ErrorKind::InvalidText || !is_relative {
                    return error;
                }
                let colon = self.tokens[self.index + 1].start - ":".len();
                let message = "this colon would end a protocol, and the text before it is none";
                error
                    .map_offset(|_| Some(colon))
                    .because(message, Some(r"for a colon itself, write `{\:}`".into()))
            })?;
        self.context.may_be_special = protocol.matches_a_special_scheme();
        if [1, 2].iter().all(|ahead| self.plain_char(self.index + ahead) == "/") {
            self.change_state(State::Authority, "://".len());
        } else if self.context.may_be_special {
            self.change_state(State::Authority, ":".len());
        } else {
            self.change_state(State::In(Pathname), ":".len());
        }
        Ok(())
    }

    /// <https://urlpattern.spec.whatwg.org/#change-state>
    fn change_state(&mut self, new_state: State, skip: usize) {
        if let State::In(ended) = self.state {
            let text = self.component_text();
            self.pieces.init.set_if_absent(ended, text);
            self.pieces.starts[ended as usize] = Some(self.tokens[self.component_start].start);
            // A component that is left out between two that are written is empty, and no wildcard.
            let root = if self.context.may_be_special { "/" } else { "" };
            for (skipped, text) in [(Hostname, ""), (Pathname, root), (Search, "")] {
                if matches!(new_state, State::In(next) if ended < skipped && skipped < next) {
                    self.pieces.init.set_if_absent(skipped, text);
                }
            }
        }
        self.state = new_state;
        self.index += skip;
        self.component_start = self.index;
    }

    /// <https://urlpattern.spec.whatwg.org/#rewind-and-set-state>
    fn rewind_to(&mut self, component: Component) {
        // The standard keeps the depth of an unclosed brace. That pattern fails either way, but its
        // error would then name the wrong component.
        self.brace_depth = 0;
        (self.state, self.index) = (State::In(component), self.component_start);
    }

    /// <https://urlpattern.spec.whatwg.org/#make-a-component-string>
    fn component_text(&self) -> &'a str {
        &self.input[self.tokens[self.component_start].start..self.tokens[self.index].start]
    }

    /// The pathname, search or hash, if the token at `index` is its mark.
    fn component_that_starts_at(&self, index: usize) -> Option<Component> {
        match self.plain_char(index) {
            "/" => Some(Pathname),
            "#" => Some(Hash),
            "?" => Some(Search),
            _ => self.is_question_mark_that_modifies_nothing(index).then_some(Search),
        }
    }

    /// <https://urlpattern.spec.whatwg.org/#is-a-search-prefix>
    fn is_question_mark_that_modifies_nothing(&self, index: usize) -> bool {
        let can_be_modified = |token: &Token<'_>| {
            matches!(token.kind, Kind::Name | Kind::Regexp | Kind::Close | Kind::Asterisk)
        };
        self.tokens[index].value == "?" && !self.tokens[..index].last().is_some_and(can_be_modified)
    }

    /// The token at `index` if it is [a character with no meaning in a pattern][plain], or else `""`.
    ///
    /// [plain]: https://urlpattern.spec.whatwg.org/#is-a-non-special-pattern-char
    fn plain_char(&self, index: usize) -> &'a str {
        match self.tokens.get(index) {
            Some(Token {
                kind: Kind::Char | Kind::EscapedChar | Kind::InvalidChar, value, ..
            }) => value,
            _ => "",
        }
    }
}
