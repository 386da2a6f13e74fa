//! Reads the target of a rewrite.
//!
//! A target has the syntax of a pattern, but nothing is matched against it. So any syntax that would
//! make its text vanish from the result, such as the `(language)` of `/wiki/Rust_(language)`, is an error.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::source_group;
use crate::idna;
use crate::pattern::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use crate::pattern::syntax::canonicalize::Canonicalize;
use crate::pattern::syntax::part::{Body, Division, Group, Modifier, Part};
use crate::pattern::syntax::tokenizer::{Kind, Policy, Token, tokenize};
use crate::pattern::syntax::{check_length, parser};
use crate::pattern::{Error, ErrorKind, UrlPattern, constructor_string, warnings};
use crate::percent::sets::{self, EncodeSet};

/// The text and the placeholders of each component that a target decides.
#[derive(Clone)]
pub(super) struct Target {
    pub(super) components: [Option<Vec<Part>>; 8],
    /// Whether `//` follows its protocol.
    pub(super) has_authority: bool,
}

impl Target {
    pub(super) fn read(text: &str, source: &UrlPattern) -> Result<Self, Error> {
        check_length(text)?;
        let tokens = tokens_of(text, source)?;
        let is_relative = text.starts_with(['/', '?', '#']) || text.starts_with("{/");
        let pieces = constructor_string::cut(text, &tokens, Default::default(), is_relative)?;
        let is_written = |component: Component| pieces.starts[component as usize].is_some();
        if text.starts_with("//") || !is_relative && !is_written(Protocol) {
            let hint = text.contains(':').then(|| r"before a letter, write a colon as `\:`".into());
            let message = "a target starts with a protocol, one `/`, `?` or `#`";
            return Err(ErrorKind::NotAPath.at(0).because(message, hint));
        }

        let mut target =
            Self { components: Default::default(), has_authority: is_written(Hostname) };
        for component in Component::ALL {
            let (start, piece) = (pieces.starts[component as usize], pieces.init.get(component));
            let Some(range) = start.zip(piece).map(|(start, piece)| start..start + piece.len())
            else {
                // A target with a protocol has no credentials, host or port but those that it writes.
                let is_empty = is_written(Protocol) && component < Pathname;
                target.components[component as usize] = is_empty.then(Vec::new);
                continue;
            };
            let own = tokens.iter().filter(|token| range.contains(&token.start)).copied();
            let own =
                Vec::from_iter(own.chain([Token { kind: Kind::End, start: range.end, value: "" }]));
            let parts = read_component(component, &own, source);
            target.components[component as usize] =
                Some(parts.map_err(|it| it.in_component(component))?);
        }

        let piece = |component| pieces.init.get(component).unwrap_or_default();
        if is_written(Protocol) && !target.has_authority {
            warnings::host_as_protocol(piece(Protocol), piece(Pathname)).map_or(Ok(()), Err)?;
        }
        if target.has_authority && !is_written(Pathname) {
            check_path_may_stay(source)?;
        }
        Ok(target)
    }
}

fn ambiguous(at: usize, message: impl Into<String>, hint: impl Into<String>) -> Error {
    ErrorKind::AmbiguousTarget.at(at).because(message, Some(hint.into()))
}

/// Tokenizes a target. Unlike in a pattern, a character such as `+` or `:` is plain text wherever
/// it cannot be syntax, so `/c++/12:30` needs no backslashes. A `?` after a placeholder starts the
/// query, unless that group is optional in the source.
fn tokens_of<'a>(text: &'a str, source: &UrlPattern) -> Result<Vec<Token<'a>>, Error> {
    let groups = || Component::ALL.into_iter().flat_map(|it| source.component(it).groups());
    let mut tokens = tokenize(text, Policy::Lenient)?;
    // The name of the last placeholder, which is empty if that has none.
    let mut name = "";
    for at in 0..tokens.len() {
        let (token, previous) = (tokens[at], tokens[..at].last().map(|previous| previous.kind));
        let follows_placeholder = match previous {
            Some(Kind::Name | Kind::Regexp | Kind::Close) => true,
            Some(Kind::Asterisk) => {
                at < 2 || !matches!(tokens[at - 2].kind, Kind::Name | Kind::Close)
            }
            _ => false,
        };
        let is_optional = |group: &Group| {
            group.modifier.allows_none()
                && (group.name == name || name.is_empty() && group.is_numbered())
        };
        match (token.kind, token.value) {
            (Kind::Name, _) => name = token.value,
            (Kind::Regexp | Kind::Asterisk, _) if !follows_placeholder => name = "",
            (Kind::OtherModifier, "+") if follows_placeholder => {}
            (Kind::OtherModifier, _) if follows_placeholder && groups().any(is_optional) => {}
            (Kind::OtherModifier | Kind::InvalidChar, _) => tokens[at].kind = Kind::Char,
            _ => {}
        }
        check_nothing_vanishes(
            &tokens[at..],
            previous == Some(Kind::Name),
            !source.groups().is_empty(),
        )?;
    }
    Ok(tokens)
}

/// Refuses syntax at the start of `tokens` that would not do what its author expects. `$1` and `\1`
/// are placeholders in other tools but not here, and the braces of `{id}` would vanish.
fn check_nothing_vanishes(
    tokens: &[Token<'_>],
    follows_name: bool,
    has_groups: bool,
) -> Result<(), Error> {
    const NUMBERED: &str = "a group is written as in the source: `*` or `:name`";
    let starts_with = |token: &Token<'_>, test: fn(char) -> bool| token.value.starts_with(test);
    match tokens {
        [dollar @ Token { kind: Kind::Char, value: "$", .. }, digit, ..]
            if has_groups
                && digit.kind == Kind::Char
                && starts_with(digit, |c| c.is_ascii_digit()) =>
        {
            let hint = format!(r"{NUMBERED}; for a dollar sign itself, write `\$`");
            Err(ambiguous(dollar.start, "a dollar sign and a number are no placeholder", hint))
        }
        [escaped @ Token { kind: Kind::EscapedChar, .. }, ..]
            if !follows_name && starts_with(escaped, char::is_alphanumeric) =>
        {
            let hint = format!("{NUMBERED}; for a backslash itself, write `%5C`");
            Err(ambiguous(escaped.start, "this backslash escapes nothing", hint))
        }
        [open @ Token { kind: Kind::Open, .. }, rest @ ..] => {
            let text = rest.iter().take_while(|token| {
                matches!(
                    token.kind,
                    Kind::Char | Kind::EscapedChar | Kind::InvalidChar | Kind::OtherModifier
                )
            });
            let (inside, after) = rest.split_at(text.count());
            // `{\:}` is how a pattern writes a colon that ends no protocol.
            let is_escape = inside.iter().all(|token| token.kind == Kind::EscapedChar);
            match after {
                [Token { kind: Kind::Close, .. }, next, ..]
                    if !is_escape || matches!(next.kind, Kind::OtherModifier | Kind::Asterisk) =>
                {
                    let hint =
                        r"remove the braces, or for the characters themselves, write `\{` and `\}`";
                    Err(warnings::braces_around_name(tokens).unwrap_or_else(|| {
                        ambiguous(open.start, "these braces hold no placeholder", hint)
                    }))
                }
                _ => Ok(()),
            }
        }
        _ => Ok(()),
    }
}

fn read_component(
    component: Component,
    tokens: &[Token<'_>],
    source: &UrlPattern,
) -> Result<Vec<Part>, Error> {
    for pair in tokens.windows(2).filter(|_| component <= Pathname) {
        if let [Token { kind: Kind::OtherModifier, value: "?", start }, Token { kind, value, .. }] =
            *pair
            && !matches!((kind, value), (Kind::End | Kind::Open, _) | (_, "/" | "."))
        {
            let hint = "for a query after a placeholder that is optional, write `??`";
            return Err(ErrorKind::QuestionMarkIsModifier.at(start).with_hint(hint));
        }
    }
    let division = if component == Pathname { Division::Segments } else { Division::None };
    let parts = parser::parse_tokens(tokens, division, encoder_of(component))?;
    for index in 0..parts.len() {
        check_placeholder(component, &parts, index, source)?;
    }
    Ok(parts)
}

/// The function that encodes a target's literal text in this component. A pattern's encoders drop
/// some text, such as tabs and dot segments. These never do.
fn encoder_of(component: Component) -> Canonicalize {
    static IN_PATH: EncodeSet = sets::PATH.with(b"\\");
    match component {
        Protocol | Port => |text| Some(text.to_ascii_lowercase()),
        Username | Password => |text| Some(sets::USERINFO.encode(text).ok()?.into()),
        Hostname => |text| match text {
            _ if text.contains(|c: char| c.is_ascii_control() || "/?#@\\".contains(c)) => None,
            _ if text.is_ascii() => Some(text.into()),
            _ => Some(idna::to_ascii(text).ok()?.into()),
        },
        Pathname => |text| Some(IN_PATH.encode(text).ok()?.into()),
        Search => |text| Some(sets::SPECIAL_QUERY.encode(text).ok()?.into()),
        Hash => |text| Some(sets::FRAGMENT.encode(text).ok()?.into()),
    }
}

/// Checks that the placeholder `parts[index]` stands for exactly one group of the source. If it has
/// a regular expression or a modifier, as in `:id(\d+)` or `:path+`, the source's group must too.
fn check_placeholder(
    component: Component,
    parts: &[Part],
    index: usize,
    source: &UrlPattern,
) -> Result<(), Error> {
    const PARENTHESES: &str = r"for the characters themselves, write `\(` and `\)`";
    let Part::Group(group) = &parts[index] else { return Ok(()) };
    let is_alone = parts.len() == 1 && group.suffix.is_empty();
    let has_wildcard =
        |it| !source.leaves_open(it) && source.component(it).groups().any(Group::is_numbered);
    let found = source_group(source, component, group);
    if let Body::Regexp(regexp, at) = &group.body
        && found.is_none_or(|(owner, own)| {
            own.body.as_regexp(source.component(owner).division) != regexp
        })
    {
        return Err(ambiguous(
            *at,
            "parentheses in a target can only repeat those of the source",
            PARENTHESES,
        ));
    }
    let Some((_, own)) = found else {
        // With a source such as `/gh`, the path `/*` is the whole path.
        if is_alone
            && group.prefix == "/"
            && group.is_numbered()
            && component == Pathname
            && source.component(Pathname).groups().next().is_none()
        {
            return Ok(());
        }
        let hint = match (group.is_numbered(), has_wildcard(component)) {
            (true, _) => r"for a named group, write its `:name`, and for an asterisk itself, `\*`",
            (false, true) => r"for the source's `*`, write `*`, and for a colon itself, `\:`",
            (false, false) => r"for a colon itself, write `\:`",
        };
        let error = ErrorKind::UnknownGroup.for_group(&group.name).with_place(group.start);
        return Err(error
            .because("the target needs it, and the source has no such group", Some(hint.into())));
    };
    let is_lone_asterisk =
        group.is_numbered() && source.leaves_open(component) && !group.has_affix();
    let is_clear = match component {
        // The input's query can stand only for whole pairs, as in `?a=1&*`.
        Search if is_lone_asterisk => {
            let is_text = |part: &Part, test: fn(&str) -> bool| matches!(part, Part::Text(text, _) if test(text));
            parts[..index].last().is_none_or(|it| is_text(it, |text| text.ends_with('&')))
                && parts.get(index + 1).is_none_or(|it| is_text(it, |text| text.starts_with('&')))
        }
        Search | Hash => {
            !(group.is_numbered() && source.leaves_open(component))
                || is_alone && is_lone_asterisk && !has_wildcard(Pathname)
        }
        // From `/(en|de)/docs/*`, the `*` of `/manual/*` would be the language.
        _ => {
            let unnamed = |parts: &[Part]| {
                parts.iter().filter_map(Part::as_group).filter(|it| it.is_numbered()).count()
            };
            !group.is_numbered()
                || group.body == own.body
                || matches!(group.body, Body::Regexp(..))
                || unnamed(parts) == unnamed(&source.component(component).parts)
        }
    };
    if !is_clear {
        let hint = r"name the group: write `:rest(.*)` in the source, and `:rest` here; for an asterisk itself, write `\*`";
        return Err(ambiguous(
            group.start,
            "it is not clear which group of the source this `*` stands for",
            hint,
        ));
    }
    match group.modifier {
        Modifier::Optional if !own.modifier.allows_none() => Err(ErrorKind::QuestionMarkIsModifier
            .at(group.start)
            .with_hint(r"for a query, write `\?`")),
        Modifier::OneOrMore | Modifier::ZeroOrMore if !own.modifier.allows_many() => {
            let mark = group.modifier.as_str();
            let hint = format!(
                r"remove the `{mark}`, or for the character itself, write `\{mark}`; a wildcard after a placeholder is `{{*}}`"
            );
            Err(ambiguous(
                group.start,
                format!("a `{mark}` follows this placeholder, and the source does not repeat it"),
                hint,
            ))
        }
        _ => Ok(()),
    }
}

/// Checks a target that has a host and no path, such as `https://example.com`. It keeps the input's
/// path, which is clearly intended if the source matches any path. With a source such as `/gh`, its
/// author could as well mean `/`, so that is an error.
fn check_path_may_stay(source: &UrlPattern) -> Result<(), Error> {
    let path = source.component(Pathname);
    let is_any_path = match &path.parts[..] {
        [Part::Text(text, _)] => text == "/",
        [Part::Group(group)] => {
            matches!((&*group.prefix, &*group.suffix), ("" | "/", ""))
                && (group.body == Body::FullWildcard || group.modifier.allows_many())
        }
        parts => parts.is_empty(),
    };
    if is_any_path {
        return Ok(());
    }
    let kept = if path.groups().next().is_none() { "/*" } else { &path.pattern_string };
    let hint =
        format!("after the host, write `/` for its first page, or `{kept}` to keep the path");
    let error = ErrorKind::AmbiguousTarget.with_no_place();
    Err(error.because("the target does not say whether the path stays", Some(hint)))
}
