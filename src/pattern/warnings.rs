//! Patterns that compile, and mean something else than their authors think. The meaning is the standard's,
//! so these are warnings unless a caller asks for them to be errors.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::net::Ipv4Addr;

use super::Component::{self, Hostname, Pathname, Protocol, Username};
use super::syntax::part::Part;
use super::syntax::tokenizer::{Kind, Policy, Token, continues_name, tokenize};
use super::{Error, ErrorKind, Init, UrlPattern};

/// The warnings on a `pattern` that was made from `init`. Each place is in the text of its component.
pub(super) fn find(init: &Init<'_>, pattern: &UrlPattern) -> Vec<Error> {
    let mut found = Vec::new();
    for component in Component::ALL {
        let Some(Ok(tokens)) = init.get(component).map(|text| tokenize(text, Policy::Strict))
        else {
            continue;
        };
        let of_whole = match component {
            Protocol if fixed_text(pattern, Hostname) == Some("") => {
                host_as_protocol(pattern.pattern_string(Protocol), pattern.pattern_string(Pathname))
            }
            Username if init.get(Component::Password).is_none() => password_as_group(&tokens),
            Hostname => partial_address(pattern).or_else(|| wildcard_in_label(&tokens)),
            Pathname => range_as_path(pattern),
            _ => None,
        };
        let of_tokens = (0..tokens.len()).filter_map(|at| {
            braces_around_name(&tokens[at..])
                .or_else(|| query_after_group(&tokens[at..]).filter(|_| component <= Pathname))
        });
        found.extend(
            of_whole.into_iter().chain(of_tokens).map(|warning| warning.in_component(component)),
        );
    }
    found
}

/// The component's text, if it has no group and nothing optional.
fn fixed_text(pattern: &UrlPattern, component: Component) -> Option<&str> {
    match &pattern.component(component).parts[..] {
        [] => Some(""),
        [Part::Text(text, modifier)] if modifier.as_str().is_empty() => Some(text),
        _ => None,
    }
}

/// Warns of `localhost:8080/*`, in which `localhost` is read as the protocol and not as the host.
pub(super) fn host_as_protocol(protocol: &str, path: &str) -> Option<Error> {
    let has_port = path.split('/').next().is_some_and(|port| port.parse::<u16>().is_ok())
        && path.contains('/');
    let is_host =
        protocol == "localhost" || protocol.contains('.') && !path.starts_with('/') || has_port;
    is_host.then(|| {
        ErrorKind::HostReadAsProtocol
            .at(0)
            .with_hint("start the pattern with `http://`, or with `*://` for any protocol")
    })
}

/// Warns of `user:secret@`, in which `:secret` is read as a group and not as a password.
fn password_as_group(tokens: &[Token<'_>]) -> Option<Error> {
    let [_, name] =
        tokens.windows(2).find(|pair| pair[0].kind == Kind::Char && pair[1].kind == Kind::Name)?
    else {
        return None;
    };
    let hint = r"before a password, write `\:`, and for a group, put braces around it";
    Some(ErrorKind::PasswordReadAsGroup.at(name.start).with_hint(hint))
}

/// Warns of `192.168.1.*`, in which `192.168.1.` is read as the whole address 192.168.0.1.
fn partial_address(pattern: &UrlPattern) -> Option<Error> {
    let parts = &pattern.component(Hostname).parts;
    let is_address = |text: &String| text.parse::<Ipv4Addr>().is_ok();
    let has_address = parts.iter().any(|part| match part {
        Part::Text(text, _) => is_address(text),
        Part::Group(group) => is_address(&group.prefix) || is_address(&group.suffix),
    });
    (has_address && fixed_text(pattern, Hostname).is_none()).then(|| {
        ErrorKind::PartialAddress
            .at(0)
            .with_hint(r"write the host as a regular expression, such as `(192\.168\.1\.\d+)`")
    })
}

/// Warns of `*example.com` and `example.com*`, which also match `badexample.com` and
/// `example.com.evil.example`.
fn wildcard_in_label(tokens: &[Token<'_>]) -> Option<Error> {
    let is_letter = |token: &Token<'_>| {
        token.kind == Kind::Char && token.value.starts_with(char::is_alphanumeric)
    };
    let (wildcard, hint) = match tokens {
        [first, second, ..] if first.kind == Kind::Asterisk && is_letter(second) => {
            (first, "write `*.` for subdomains, or `{*.}?` for those and the name itself")
        }
        [.., before, last, _] if last.kind == Kind::Asterisk && is_letter(before) => {
            (last, "for any port, write `:*`, and for any path, `/*`")
        }
        _ => return None,
    };
    Some(ErrorKind::WildcardJoinsLabel.at(wildcard.start).with_hint(hint))
}

/// Warns of `10.0.0.0/8`, which is read as one address with the path `/8`, and not as a range.
fn range_as_path(pattern: &UrlPattern) -> Option<Error> {
    let (host, bits) =
        (fixed_text(pattern, Hostname)?, fixed_text(pattern, Pathname)?.strip_prefix('/')?);
    let bits: u8 = bits.parse().ok()?;
    let is_range = if host.starts_with('[') {
        bits <= 128
    } else {
        bits <= 32 && host.parse::<Ipv4Addr>().is_ok()
    };
    is_range.then(|| {
        ErrorKind::RangeReadAsPath
            .at(0)
            .with_hint(r"write the host as a regular expression, such as `(10\.\d+\.\d+\.\d+)`")
    })
}

/// Warns if `tokens` start with a name in braces, such as `{id}`. That is the text `id`, and no group.
pub(super) fn braces_around_name(tokens: &[Token<'_>]) -> Option<Error> {
    let (open, rest) = tokens.split_first().filter(|(open, _)| open.kind == Kind::Open)?;
    let is_in_name = |token: &&Token<'_>| {
        token.kind == Kind::Char
            && token.value.bytes().all(|byte| continues_name(byte) || byte == b'-')
    };
    let name = String::from_iter(rest.iter().take_while(is_in_name).map(|token| token.value));
    let [close, after, ..] = &rest[name.len()..] else { return None };
    let is_plain =
        close.kind == Kind::Close && !matches!(after.kind, Kind::OtherModifier | Kind::Asterisk);
    (is_plain && name.starts_with(|c: char| !c.is_ascii_digit() && c != '-')).then(|| {
        ErrorKind::BracesAroundName
            .at(open.start)
            .with_hint(format!("for a group, write `:{}`", name.replace('-', "_")))
    })
}

/// Warns if `tokens` start like the `?tab=` of `/:id?tab=1`. That `?` makes the group optional, and
/// starts no query.
fn query_after_group(tokens: &[Token<'_>]) -> Option<Error> {
    let (mark, rest) =
        tokens.split_first().filter(|(it, _)| it.kind == Kind::OtherModifier && it.value == "?")?;
    let mut key = rest.iter().take_while(|token| token.kind == Kind::Char && token.value != "/");
    key.any(|token| token.value == "=").then(|| {
        ErrorKind::QuestionMarkIsModifier.at(mark.start).with_hint(r"for a query, write `\?`")
    })
}
