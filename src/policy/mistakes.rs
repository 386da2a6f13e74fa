//! Patterns that do not load as entries, and what to write instead.

use alloc::string::String;

use super::entry::{List, range_of_prefix};
use super::error::{ErrorKind, Mistake};
use super::names::{is_one_name, labels_of_registry};
use crate::pattern::Component::{self, Hostname, Pathname, Port, Protocol, Search};
use crate::pattern::inspect::place_of_host;
use crate::pattern::{self, UrlPattern};
use crate::percent::sets;
use crate::syntax::scheme::{self, default_port};

/// Turns the `error` that `text` has as a pattern into a mistake in an entry, with the corrected
/// entry where that is known.
pub(super) fn of_pattern(text: &str, error: &pattern::Error, list: List) -> Mistake {
    use pattern::ErrorKind::*;
    let (mut mistake, place) = (Mistake::from(error), error.place().unwrap_or_default());
    let (before, rest) = text.split_at_checked(place).unwrap_or((text, ""));
    let host = place_of_host(text).map(|(host, _)| host).unwrap_or_default();
    let escaped = || [before, "\\", rest].concat();
    match error.kind() {
        MissingProtocol | HostReadAsProtocol => {
            mistake.diagnosis.message =
                "this is neither a host with a port nor a URL with a scheme".into();
            let has_group = text.starts_with(':') || text.contains(['(', '{']);
            mistake.mended("for a host, write", has_group.then(|| ["*://", text].concat()))
        }
        PartialAddress => mistake.mended("for a range, write", range_of_prefix(&text[host])),
        RangeReadAsPath => {
            mistake.mended("for a range, write", text[host.start..].replace(['[', ']', '\\'], ""))
        }
        WildcardJoinsLabel if list == List::Deny => mistake.mended(
            "to deny those too, write",
            [before, "{*}", rest.get(1..).unwrap_or_default()].concat(),
        ),
        WildcardJoinsLabel => {
            mistake.diagnosis.message = ErrorKind::ReachesOtherSites.message().into();
            mistake.mended(FOR_ONE_SITE, with_whole_site(text))
        }
        BracesAroundName => {
            let (name, after) = rest.trim_start_matches('{').split_once('}').unwrap_or_default();
            mistake.mended(
                "for a group, write",
                [before, "{:", &name.replace('-', "_"), "}", after].concat(),
            )
        }
        QuestionMarkIsModifier => mistake.mended("for a query, write", escaped()),
        InvalidRegexp if rest.starts_with(['(', '?']) => mistake,
        NothingToEscape | MissingName | UnclosedParenthesis | EmptyRegexp | InvalidRegexp
        | UnclosedBrace | UnopenedBrace | NothingToModify => {
            mistake.mended("for the character itself, write", escaped())
        }
        PasswordReadAsGroup => {
            mistake.diagnosis.message +=
                "; before a password, put a backslash in front of the colon";
            mistake
        }
        _ => mistake,
    }
}

const FOR_ONE_SITE: &str = "for that site, write";

/// Suggests an entry for the one site that `text` seems to mean: `*example.com` becomes
/// `{*.}?example.com`, and `example.com.*` becomes `example.com`. It is `None` for `example.*` or
/// `shop-*.com`, which have no whole domain in them.
fn with_whole_site(text: &str) -> Option<String> {
    let (place, _) = place_of_host(text)?;
    let host = text[place.clone()].replace("(.*)", "*").replace("(.+)", "*").replace("{*}", "*");
    let site = Some(host.trim_matches(['*', '.']))
        .filter(|site| site.contains('.') && is_one_name(site))?;
    let start = if host.starts_with('*') { "{*.}?" } else { "" };
    Some([&text[..place.start], start, site, &text[place.end..]].concat())
}

/// A bit for each ASCII character that `is_member`.
fn characters(is_member: impl Fn(u8) -> bool) -> u128 {
    (0..0x80).filter(|&byte| is_member(byte)).fold(0, |set, byte| set | 1 << byte)
}

const DOT: u128 = 1 << b'.';
const LETTERS: u128 = ((1 << 26) - 1) << b'a';
const DIGITS: u128 = ((1 << 10) - 1) << b'0';
/// The characters of a label, and of an IPv6 address in brackets.
const IN_LABEL: u128 = LETTERS | DIGITS | 1 << b'-' | 1 << b'_' | 1 << b'[' | 1 << b':' | 1 << b']';

/// Refuses a `pattern`, read from `text`, that can match no URL which a policy accepts. For
/// example, no host starts with a dot as in `https://.example.com`, or has a comma as in
/// `*://{a,b}.example`.
pub(super) fn check_can_match(text: &str, pattern: &UrlPattern, list: List) -> Result<(), Mistake> {
    // The state is whether a label has begun, since a host can neither start nor end with an empty one.
    let read_host = |is_in_label: bool, set: u128| {
        [(set & IN_LABEL != 0).then_some(true), (set & DOT != 0 && is_in_label).then_some(false)]
    };
    let may_lack_host =
        list == List::Deny || default_port(pattern.pattern_string(Protocol)).is_none();
    if !(pattern.has_text(Hostname, false, read_host, |is_in_label| is_in_label)
        || may_lack_host && pattern.component_matches(Hostname, ""))
    {
        let mistake = ErrorKind::MatchesNothing.because("no URL has a host that matches this");
        return Err(mistake.mended("write", with_possible_host(text)));
    }
    let can_match = |component: &Component| {
        let possible = characters(|byte| match component {
            Protocol => scheme::CHARACTERS.contains(byte) && !byte.is_ascii_uppercase(),
            Port => byte.is_ascii_digit(),
            Pathname => !sets::PATH.members.contains(byte),
            _ => !sets::SPECIAL_QUERY.members.contains(byte),
        });
        pattern.has_text(
            *component,
            (),
            |(), set| [(set & possible != 0).then_some(()), None],
            |()| true,
        )
    };
    if pattern.has_regexp_groups() && ![Protocol, Port, Pathname, Search].iter().all(can_match) {
        let message = "a regular expression here needs a character that a URL never has there, or has only percent-encoded";
        return Err(ErrorKind::MatchesNothing.because(message));
    }
    Ok(())
}

/// Mends an empty host, a host that starts with a dot, and a shell's `{a,b}`.
fn with_possible_host(text: &str) -> Option<String> {
    let (place, _) = place_of_host(text)?;
    let host = match &text[place.clone()] {
        "" if place.end == text.len() => "*".into(),
        host if host.starts_with('.') => ["{*.}?", host.trim_start_matches('.')].concat(),
        host if host.contains(',') => host.replace('{', "(").replace('}', ")").replace(',', "|"),
        host => host.replace("..", "."),
    };
    Some([&text[..place.start], &host, &text[place.end..]].concat())
}

/// Refuses a `pattern`, read from `text`, that has a wildcard in the part of the host that someone
/// registers, as `example.*` and `(.*)example.com` do. A stranger could register a name that
/// matches. `*` and `*.gov` do not look like one site, so in `allow` they are taken to be intended.
pub(super) fn check_stays_on_its_sites(
    text: &str,
    pattern: &UrlPattern,
    list: List,
) -> Result<(), Mistake> {
    let registry = labels_of_registry(pattern.final_text(Hostname).unwrap_or_default());
    // This walks through every host that the pattern can match. The state counts the dots since the
    // last wildcard, and those since the first literal letter or digit. In `*.example.com`, two
    // dots follow the wildcard, which is more than the one label of `com`, so the wildcard is
    // within the site. Higher counts make no difference, so they are capped.
    type Dots = (Option<usize>, Option<usize>);
    let after_dot = |dots: Option<usize>| dots.map(|dots| (dots + 1).min(registry + 1));
    let read = |(since_wildcard, since_literal): Dots, set: u128| {
        let is_wildcard = (set & LETTERS).count_ones() >= 10;
        let in_label = if is_wildcard {
            (Some(0), since_literal)
        } else {
            (since_wildcard, since_literal.or(Some(0)))
        };
        let at_dot = (after_dot(since_wildcard), after_dot(since_literal));
        [(set & IN_LABEL != 0).then_some(in_label), (set & DOT != 0).then_some(at_dot)]
    };
    let leaves_its_site = |(since_wildcard, since_literal): Dots| {
        since_wildcard.is_some_and(|dots| {
            dots <= registry && (list == List::TrustedHosts || since_literal >= Some(dots))
        })
    };
    let host = pattern.pattern_string(Hostname);
    if list == List::TrustedHosts && matches!(host, "" | "*") {
        return Err(ErrorKind::ReachesOtherSites.because("an entry of this list must name a host"));
    }
    if registry > 0
        && !host.starts_with('[')
        && pattern.has_text(Hostname, (None, None), read, leaves_its_site)
    {
        return Err(ErrorKind::ReachesOtherSites
            .at(None)
            .mended(FOR_ONE_SITE, with_whole_site(text)));
    }
    Ok(())
}
