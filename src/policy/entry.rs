//! Reads the text of an entry. One entry can hold several items, as `a.example, b.example` does. An
//! item is either plain (a host, an address or a range, perhaps with a port) or a URL pattern.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::net::{IpAddr, Ipv6Addr};

use super::addresses::{parse_range, unmapped};
use super::error::{ErrorKind, Mistake};
use super::hosts::{Hosts, Ports, Reach};
use super::normal_form::Target;
use crate::diagnose::hints::has_secrets;
use crate::host::Host;
use crate::pattern::inspect::{MAX_PATTERN_LENGTH, place_of_host};
use crate::syntax::scheme::{SchemeKind, never_has_a_host};

/// The lists whose entries are hosts or patterns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Allow,
    Deny,
    TrustedHosts,
}

pub(super) enum Item<'a> {
    Plain(Hosts, Ports),
    /// A pattern string that has a scheme, or is a path.
    Pattern(&'a str),
}

/// The entry between backticks, unless it has a secret in it or does not fit on one line of a message.
pub(super) fn quoted(entry: &str) -> Option<String> {
    let is_visible = |c: char| c != '`' && (matches!(c, ' '..='~') || c.is_alphanumeric());
    (entry.len() <= 200 && entry.chars().all(is_visible) && !has_secrets(entry))
        .then(|| format!("`{entry}`"))
}

/// Calls `add` with each item of an entry such as `a.example, b.example`, without the white space around it.
pub(super) fn for_each_item(
    entry: &str,
    list: List,
    mut add: impl FnMut(&str) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    let (mut start, mut is_empty) = (0, true);
    for end in outside_groups(entry, b",; \t\n").chain([entry.len()]) {
        if end - start > MAX_PATTERN_LENGTH {
            return Err(
                ErrorKind::InvalidPattern.because("this is longer than the limit of 16 KiB")
            );
        }
        let item = entry[start..end].trim();
        if !ends_item(item, &entry[end..], list) {
            continue;
        }
        let (before, after) = entry.split_at(end - entry[start..end].trim_start().len());
        (start, is_empty) = (end + 1, is_empty && item.is_empty());
        if !item.is_empty() {
            add(item).map_err(|mut mistake| {
                if let Some((_, mended)) = &mut mistake.mended {
                    *mended = [before, mended, &after[item.len()..]].concat().trim().into();
                }
                mistake.map_place(|at| Some(before.len() + at))
            })?;
        }
    }
    if is_empty { Err(ErrorKind::MatchesNothing.because("this entry is empty")) } else { Ok(()) }
}

/// Whether the comma, semicolon or white space at the start of `rest` separates `item` from a next
/// item, or else is part of it.
///
/// A path can contain those characters, as `https://a.example/Smith, John` does. So an item with a
/// path ends only at a line break, or before another URL. It also ends before a host in two cases:
/// if the path is just `/` or `/*`, as in `a.example/, b.example`, and in `deny`, as in
/// `a.example/p, b.example`, where refusing that host too is the safe choice.
fn ends_item(item: &str, rest: &str, list: List) -> bool {
    let Some((separator, next)) = rest.split_at_checked(1) else { return true };
    let is_space = matches!(separator, " " | "\t");
    let path =
        item.split_once("://").map_or(item, |(_, rest)| rest).split_once('/').map(|(_, path)| path);
    if item.is_empty() || separator == "\n" || is_address_or_range(item) {
        return true;
    }
    if path.is_none() && !has_scheme(item, List::Deny) {
        return !is_space;
    }
    let word = next.trim_start().split([',', ';', ' ', '\n']).next().unwrap_or_default();
    let is_spaced = is_space || next.starts_with(char::is_whitespace);
    let after_scheme = word.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    let is_url = after_scheme.len() < word.len() && after_scheme.starts_with("://")
        || item.starts_with('/') && word.starts_with('/');
    let host = word.split(['/', ':']).next().unwrap_or_default().trim_start_matches(['*', '.']);
    let is_host = || host.contains('.') && read_plain(host, Reach::Itself, "").is_ok();
    match path {
        _ if is_url => is_spaced || !item.contains('?'),
        _ if next.trim().is_empty() => separator == ",",
        // With no space, as in `*://a.example,b.example:*`, the hosts share the rest of one URL.
        None => is_spaced && !is_space,
        Some("" | "*") => is_host(),
        Some(_) => list == List::Deny && is_spaced && !is_space && is_host(),
    }
}

/// The offset of each of the `wanted` bytes that is not escaped, and not in parentheses or braces.
pub(super) fn outside_groups(text: &str, wanted: &[u8]) -> impl Iterator<Item = usize> {
    let (mut depth, mut is_escaped) = (0_usize, false);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'(' | b'{' => depth += 1,
            b')' | b'}' => depth = depth.saturating_sub(1),
            _ => return (depth == 0 && wanted.contains(&byte)).then_some(at),
        }
        None
    })
}

/// The pieces of `text` between those of its `separators` that are [`outside_groups`].
pub(super) fn split_outside_groups<'a>(text: &'a str, separators: &[u8]) -> Vec<&'a str> {
    let mut start = 0;
    let ends = outside_groups(text, separators).chain([text.len()]);
    ends.map(|end| &text[core::mem::replace(&mut start, end + 1)..end]).collect()
}

/// Reads one item, and calls `add` with the plain item or the pattern that it stands for. For a
/// pattern with several hosts, such as `*://a.example,b.example`, it calls `add` once for each.
pub(super) fn read(
    text: &str,
    list: List,
    add: &mut dyn FnMut(Item<'_>) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    if let Some(host) = text.strip_prefix("//") {
        let mistake = ErrorKind::InvalidPattern.because("this would be a path on any host");
        return Err(mistake.mended("for a host, write", String::from(host)));
    }
    if is_address_or_range(text) {
        return add(Item::Plain(Hosts::Range(unmapped(parse_range(text)?)), Ports::Unsaid));
    }
    if text.starts_with('/') || has_scheme(text, list) {
        return read_pattern(text, add);
    }
    check_is_no_slip(text)?;
    let (reach, rest) = match (text.strip_prefix("*."), text.strip_prefix('.')) {
        (Some(rest), _) => (Reach::Under, rest),
        (_, Some(rest)) => (Reach::Both, rest),
        _ => (Reach::Itself, text),
    };
    let (host, port) =
        rest.rsplit_once(':').filter(|(_, port)| is_port(port)).unwrap_or((rest, ""));
    if !host.contains(['*', '(', '{', '\\', '/', '?', '#', '@']) {
        return add(read_plain(host, reach, port)?);
    }
    // With a path or a wildcard in it, the text is a pattern for any scheme.
    let (start, rest) = if reach == Reach::Both { ("*://{*.}?", rest) } else { ("*://", text) };
    read_pattern(&[start, rest].concat(), add).map_err(|mut mistake| {
        if let Some((_, mended)) = &mut mistake.mended {
            *mended = mended.replacen("*://{*.}?", ".", 1).replacen("*://", "", 1);
        }
        mistake.map_place(|at| (at + text.len()).checked_sub(start.len() + rest.len()))
    })
}

/// Refuses typos that would otherwise load with another meaning. `8.8.4/24` would be the path `/24`
/// on the address 8.8.0.4, and `https//a.example` would be a path on the host `https`.
fn check_is_no_slip(text: &str) -> Result<(), Mistake> {
    let (host, path) = text.split_once('/').unwrap_or((text, ""));
    let numbers = host.split('.').take_while(|label| is_number(label)).count();
    let is_like_an_address = matches!(Target::parse(host), Some(Target::Address(_)));
    if is_like_an_address && path.starts_with(|c: char| c.is_ascii_digit())
        || numbers == 3
            && host.split('.').count() == 4
            && host.ends_with(|c: char| c == 'x' || c.is_ascii_digit())
            && !host.contains(':')
    {
        return Err(ErrorKind::InvalidRange.at(None));
    }
    if SchemeKind::of_any_case(host).is_special() && path.starts_with('/') {
        let mistake = ErrorKind::InvalidHost.because("the scheme has no colon after it");
        return Err(mistake.mended("write", text.replacen('/', ":/", 1)));
    }
    if text.starts_with(['?', '#']) {
        let mistake =
            ErrorKind::InvalidHost.because("an entry starts with a host, a scheme or a path");
        return Err(mistake.mended(
            "for any host and path, write",
            text.starts_with('?').then(|| ["/*\\", text].concat()),
        ));
    }
    Ok(())
}

fn is_address_or_range(text: &str) -> bool {
    let (address, bits) = text.split_once('/').unwrap_or((text, "0"));
    is_number(bits) && address.parse::<IpAddr>().is_ok()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_port(text: &str) -> bool {
    text == "*" || is_number(text)
}

/// Whether `text` starts with a scheme. `n8n:5678` and `a.example:*` are a host and a port, but `tel:123` and
/// `myapp:*` have a scheme.
fn has_scheme(text: &str, list: List) -> bool {
    let start = text.split(['/', '=']).next().unwrap_or_default();
    let Some((name, rest)) = start.split_once(':').filter(|_| !is_address_or_range(text)) else {
        return false;
    };
    let is_known = never_has_a_host(name) || SchemeKind::of_any_case(name).is_special();
    match rest {
        _ if name.contains(['[', '@']) && !rest.is_empty() => false,
        "*" if list != List::TrustedHosts => {
            !name.contains('.') && !name.eq_ignore_ascii_case("localhost")
        }
        _ => is_known || !is_port(rest),
    }
}

fn read_plain(host: &str, reach: Reach, port: &str) -> Result<Item<'static>, Mistake> {
    let ports =
        match port {
            "" => Ports::Unsaid,
            "*" => Ports::Any,
            _ => Ports::One(port.parse().ok().filter(|&port| port != 0).ok_or_else(|| {
                ErrorKind::InvalidHost.because("a port is a number from 1 to 65535")
            })?),
        };
    let with_port = |host: &str| [host, if port.is_empty() { "" } else { ":" }, port].concat();
    match Target::parse(host) {
        Some(Target::Name(name)) => Ok(Item::Plain(Hosts::Name(name.into(), reach), ports)),
        Some(Target::Address(address)) => {
            let is_in_full = address.is_ipv6() || host.trim_end_matches('.') == address.to_string();
            if is_in_full && reach == Reach::Itself {
                return Ok(Item::Plain(Hosts::Range(address.to_canonical().into()), ports));
            }
            let mistake = ErrorKind::InvalidHost
                .because("an address must be written in full, in decimal, with nothing before it");
            let in_full = || with_port(&Host::<&str>::from(address).to_string());
            let mended = match host.matches('.').count() {
                // One number is more likely a port than an address.
                0 => None,
                _ => range_of_prefix(host).or_else(|| Some(in_full())),
            };
            Err(mistake.mended("write", mended))
        }
        None => {
            let hosts =
                host.split(|c: char| c.is_whitespace() || c == '|').filter(|it| !it.is_empty());
            let start = ["", "*.", "."][reach as usize];
            let list = Some(Vec::from_iter(hosts)).filter(|hosts| hosts.len() > 1);
            let list = list.map(|hosts| with_port(&[start, &hosts.join(", ")].concat()));
            Err(ErrorKind::InvalidHost.at(None).mended("for several hosts, write", list))
        }
    }
}

/// The range that the start of an IPv4 address stands for: `10.1.`, `10.1.*` and `10.1.*.*` are `10.1.0.0/16`.
pub(super) fn range_of_prefix(host: &str) -> Option<String> {
    let prefix = host.trim_end_matches(['.', '*']);
    let count = prefix.split('.').count();
    let range = format!("{prefix}{}/{}", ".0".repeat(4_usize.checked_sub(count)?), 8 * count);
    (count < 4 && is_address_or_range(&range)).then_some(range)
}

fn read_pattern(
    written: &str,
    add: &mut dyn FnMut(Item<'_>) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    let text = with_escaped_ipv6(written);
    let several_hosts = Some(&*text)
        .filter(|it| it.contains([',', ';']))
        .and_then(place_of_host)
        .map(|(host, end)| {
            (&text[..host.start], split_outside_groups(&text[host.start..end], b",;"), &text[end..])
        });
    let Some((before, hosts, after)) = several_hosts.filter(|(_, hosts, _)| hosts.len() > 1) else {
        return add(Item::Pattern(&text))
            .map_err(|mistake| mistake.map_place(|at| (text == written).then_some(at)));
    };
    let mut name = "";
    hosts.into_iter().filter(|host| !host.is_empty()).try_for_each(|host| {
        // In `a.example:80,443`, the number is another port of the host before it.
        let port_of = if is_number(host) && !name.is_empty() { [name, ":"] } else { [""; 2] };
        if !is_number(host) {
            name = host.rsplit_once(':').map_or("", |(name, _)| name);
        }
        add(Item::Pattern(&[before, port_of[0], port_of[1], host, after].concat()))
            .map_err(|mistake| mistake.map_place(|_| None).mended("", None))
    })
}

/// In a pattern, the colons of `https://[::1]` would start groups. This puts a backslash before each.
fn with_escaped_ipv6(text: &str) -> Cow<'_, str> {
    let Some((before, rest)) = text.split_once('[') else { return text.into() };
    let is_host = before.matches('/').count() == 2 && before.ends_with(['/', '@']);
    match rest.split_once(']') {
        Some((address, after)) if is_host && address.parse::<Ipv6Addr>().is_ok() => {
            let address = Host::parse(&format!("[{address}]")).map(|host| host.to_string());
            [before, &address.unwrap_or_default().replace(':', "\\:"), after].concat().into()
        }
        _ => text.into(),
    }
}
