//! One [component](https://urlpattern.spec.whatwg.org/#component) of a pattern, ready to match.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::matcher::{Matcher, offset_of_first_regexp, regexp_source};
use super::syntax::canonicalize::{self, Canonicalize};
use super::syntax::part::{Division, Group, Part};
use super::syntax::{check_length, parser, pattern_string};
use super::{Component, Error, ErrorKind};
use crate::syntax::scheme::scheme_len;
use crate::url::Url;

#[derive(Clone)]
pub(super) struct CompiledComponent {
    pub(super) pattern_string: String,
    /// The text that the component was made from. It is kept only in the rare case that
    /// `pattern_string` would parse as another pattern. If `(a)` and `*` have a tab between them,
    /// for example, the standard drops the tab, and in `(a)*` the wildcard has become a modifier.
    pub(super) exact_text: Option<Box<str>>,
    pub(super) parts: Vec<Part>,
    pub(super) division: Division,
    pub(super) folds_case: bool,
    pub(super) matcher: Matcher,
}

/// What the pattern as a whole decides about its components.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) ignores_case: bool,
    pub(super) refuses_regexps: bool,
    pub(super) needs_linear_time: bool,
    /// Whether the protocol can be a special scheme. If not, the pathname is opaque.
    pub(super) may_be_special: bool,
}

impl CompiledComponent {
    /// <https://urlpattern.spec.whatwg.org/#compile-a-component>
    pub(super) fn new(component: Component, input: &str, context: Context) -> Result<Self, Error> {
        let (division, canonicalize) = syntax_of(component, input, context);
        let folds_case = context.ignores_case && component >= Component::Pathname;
        let compile = || {
            check_length(input)?;
            let mut parts = parser::parse(input, division, canonicalize)
                .map_err(|error| with_cause(error, component, input))?;
            let pattern_string = pattern_string::generate(&parts, division);
            check_length(&pattern_string)?;
            if pattern_string == "*" {
                // Text such as a tab is a part that has become empty.
                parts.retain(|part| part.as_group().is_some());
            }
            if let Some(at) = offset_of_first_regexp(&parts).filter(|_| context.refuses_regexps) {
                return Err(ErrorKind::RegexpRefused.at(at));
            }
            let matcher = Matcher::new(&parts, division, folds_case)?;
            if let (true, Matcher::Engine(_, why)) = (context.needs_linear_time, &matcher) {
                let place = offset_of_slow_regexp(&parts, division);
                return Err(ErrorKind::NotLinear.at(place).because(*why, None));
            }
            let reads_back = input == pattern_string || {
                let (_, canonicalize) = syntax_of(component, &pattern_string, context);
                parser::parse(&pattern_string, division, canonicalize).is_ok_and(|again| {
                    regexp_source(&again, division) == regexp_source(&parts, division)
                })
            };
            let exact_text = (!reads_back).then(|| input.into());
            Ok(Self { pattern_string, exact_text, parts, division, folds_case, matcher })
        };
        compile().map_err(|error| error.in_component(component))
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = &Group> + Clone {
        self.parts.iter().filter_map(Part::as_group)
    }

    pub(super) fn matches_anything(&self) -> bool {
        matches!(self.matcher, Matcher::Anything)
    }

    /// <https://urlpattern.spec.whatwg.org/#component-has-regexp-groups>
    pub(super) fn has_regexp_groups(&self) -> bool {
        offset_of_first_regexp(&self.parts).is_some()
    }

    pub(super) fn is_linear(&self) -> bool {
        !matches!(self.matcher, Matcher::Engine(..))
    }

    /// <https://urlpattern.spec.whatwg.org/#protocol-component-matches-a-special-scheme>
    pub(super) fn matches_a_special_scheme(&self) -> bool {
        let special = ["https", "http", "wss", "ws", "ftp", "file"];
        special.iter().any(|scheme| self.matcher.matches(scheme, &mut []))
    }
}

/// The first expression that is not linear by itself, or else the first.
fn offset_of_slow_regexp(parts: &[Part], division: Division) -> usize {
    let is_slow = |part: &&[Part]| {
        !matches!(Matcher::new(part, division, false), Ok(Matcher::Anything | Matcher::Program(_)))
    };
    offset_of_first_regexp(parts.chunks(1).find(is_slow).unwrap_or(parts)).unwrap_or(0)
}

/// Gives an `error` about the text of a protocol, a host or a port the place and the cause that the URL parser finds.
fn with_cause(error: Error, component: Component, input: &str) -> Error {
    let (before, start) = match (error.kind(), component, error.place()) {
        (ErrorKind::InvalidText, Component::Hostname, Some(start)) => ("ws://", start),
        (ErrorKind::InvalidText, Component::Port, Some(start)) => ("a://h:", start),
        (ErrorKind::InvalidText, Component::Protocol, Some(start)) => {
            let length =
                scheme_len(input[start..].split('+').next().unwrap_or_default().as_bytes());
            let is_at_fault = input[start + length..].starts_with(|c| !"\\:*({}?+".contains(c));
            return error.map_offset(|_| Some(start + if is_at_fault { length } else { 0 }));
        }
        _ => return error,
    };
    // Up to its first character of syntax, the text is as the parser would get it.
    let text =
        input[start..].split(['\\', ':', '*', '(', '{', '}', '?', '+']).next().unwrap_or_default();
    let Some(found) = Url::parse(&[before, text].concat()).err().filter(|_| !text.is_empty())
    else {
        return error;
    };
    let (offset, diagnosis) = (found.offset().saturating_sub(before.len()), found.diagnosis());
    error.map_offset(|_| Some(start + offset)).because(diagnosis.message, diagnosis.hint)
}

fn syntax_of(component: Component, input: &str, context: Context) -> (Division, Canonicalize) {
    match component {
        Component::Protocol => (Division::None, canonicalize::protocol),
        Component::Username | Component::Password => (Division::None, canonicalize::credential),
        Component::Hostname if is_ipv6(input) => (Division::Labels, canonicalize::ipv6_hostname),
        Component::Hostname => (Division::Labels, canonicalize::hostname),
        Component::Port => (Division::None, canonicalize::port),
        Component::Pathname if context.may_be_special => {
            (Division::Segments, canonicalize::pathname)
        }
        Component::Pathname => (Division::None, canonicalize::opaque_pathname),
        Component::Search => (Division::None, canonicalize::search),
        Component::Hash => (Division::None, canonicalize::hash),
    }
}

/// <https://urlpattern.spec.whatwg.org/#hostname-pattern-is-an-ipv6-address>
fn is_ipv6(hostname: &str) -> bool {
    matches!(hostname.as_bytes(), [b'[', _, ..] | [b'{' | b'\\', b'[', ..])
}
