//! A pattern as one text, and equality.
//!
//! The standard's constructor string cannot say that case is ignored, and cannot hold every mix of
//! components. Such a pattern is written as the JSON of its components, which is never a valid string.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::Component::{self, Pathname};
use super::options::is_default_port_of;
use super::syntax::MAX_PATTERN_LENGTH;
use super::{Error, ErrorKind, Init, UrlPattern};

pub(super) const IGNORE_CASE: &str = "ignoreCase";

impl UrlPattern {
    /// Whether the pathname, the search and the hash match in either case.
    pub fn ignores_case(&self) -> bool {
        self.component(Pathname).folds_case
    }

    fn identity(&self) -> ([&str; 8], bool) {
        let texts = Component::ALL
            .map(|component| self.component(component))
            .map(|compiled| compiled.exact_text.as_deref().unwrap_or(&compiled.pattern_string));
        (texts, self.ignores_case())
    }

    /// The shortest text that [`FromStr`] reads back as this pattern. With `may_be_route`, a
    /// pattern that restricts only the path is written as that path, such as `/users/:id`. Without
    /// it, the text has a protocol, as in `*://*:*/users/:id`, so that [`UrlPattern::parse`] reads
    /// it too.
    pub(super) fn to_text(&self, may_be_route: bool) -> String {
        let ([protocol, username, password, hostname, port, pathname, search, hash], _) =
            self.identity();
        let unless = |plain: &str, mark: &str, text: &str| {
            if text == plain { String::new() } else { [mark, text].concat() }
        };
        let credentials = match (username, password) {
            ("*", "*") => String::new(),
            _ => [username, &unless("*", "\\:", password), "@"].concat(),
        };
        // Straight after a group, a plain `?` would make that optional.
        let ends = ["?", "\\?"].map(|mark| {
            let search =
                if hash == "*" { unless("*", mark, search) } else { [mark, search].concat() };
            search + &unless("*", "#", hash)
        });
        let path = if pathname == "*" && ends[0].is_empty() { "" } else { pathname };
        let origin = [protocol, "://", &credentials, hostname, &unless("", ":", port)].concat();
        let starts =
            may_be_route.then(String::new).into_iter().chain([origin, [protocol, "\\:"].concat()]);
        let mut candidates =
            starts.flat_map(|start| ends.each_ref().map(|end| [&start, path, end].concat()));
        candidates
            .find(|text| text.parse().is_ok_and(|parsed: Self| parsed == *self))
            .unwrap_or_else(|| self.to_json())
    }

    fn to_json(&self) -> String {
        let named =
            Component::ALL.into_iter().zip(self.identity().0).filter(|(_, text)| *text != "*");
        let members = named.map(|(component, text)| {
            // When a pattern is made from components, a `#` at the start of the hash is dropped,
            // and so is the protocol's default port. A backslash keeps them.
            let would_be_dropped = match component {
                Component::Hash => text.starts_with('#'),
                Component::Port => {
                    is_default_port_of(text, self.pattern_string(Component::Protocol))
                }
                _ => false,
            };
            let text = [if would_be_dropped { "\\" } else { "" }, text].concat();
            let escaped = String::from_iter(text.chars().map(|c| match c {
                '\\' | '"' => alloc::format!("\\{c}"),
                ..' ' => alloc::format!("\\u{:04x}", u32::from(c)),
                _ => c.into(),
            }));
            alloc::format!("\"{component}\":\"{escaped}\"")
        });
        let flag = self.ignores_case().then(|| alloc::format!("\"{IGNORE_CASE}\":true"));
        ["{", &members.chain(flag).collect::<Vec<_>>().join(","), "}"].concat()
    }

    /// Makes a pattern from the members of a JSON object, or of a map that serde has read.
    pub(super) fn from_members(
        members: &[(Component, String)],
        ignores_case: bool,
        options: super::Options<'_>,
    ) -> Result<Self, Error> {
        let init =
            members.iter().fold(Init::new(), |init, (component, text)| init.with(*component, text));
        options.ignore_case(ignores_case).compile(&init)
    }

    /// Reads what [`Self::to_text`] writes.
    pub(super) fn from_text(text: &str, options: super::Options<'_>) -> Result<Self, Error> {
        if !text.starts_with("{\"") {
            return options.parse_rule(text);
        }
        let (members, ignores_case) = read_json(text).ok_or(ErrorKind::MissingProtocol.at(0))?;
        Self::from_members(&members, ignores_case, options)
            .map_err(|error| error.map_offset(|_| None))
    }
}

/// Reads only the form that [`UrlPattern::to_json`] writes.
fn read_json(text: &str) -> Option<(Vec<(Component, String)>, bool)> {
    let (mut members, mut rest) = (Vec::new(), text.strip_prefix('{')?);
    while members.len() <= Component::ALL.len() {
        let (name, value) = rest.strip_prefix('"')?.split_once("\":")?;
        if name == IGNORE_CASE {
            return (value == "true}").then_some((members, true));
        }
        let (mut characters, mut unescaped) = (value.strip_prefix('"')?.chars(), String::new());
        loop {
            match characters.next().filter(|_| unescaped.len() <= MAX_PATTERN_LENGTH)? {
                '"' => break,
                '\\' if characters.as_str().starts_with('u') => {
                    let (code, after) = characters.as_str()[1..].split_at_checked(4)?;
                    unescaped.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
                    characters = after.chars();
                }
                '\\' => unescaped.push(characters.next().filter(|c| "\\\"".contains(*c))?),
                other => unescaped.push(other),
            }
        }
        members.push((
            Component::ALL.into_iter().find(|component| component.name() == name)?,
            unescaped,
        ));
        if characters.as_str() == "}" {
            return Some((members, false));
        }
        rest = characters.as_str().strip_prefix(',')?;
    }
    None
}

/// Patterns are equal if their [normalized components](UrlPattern::pattern_string) are, and both or
/// neither ignore case.
impl PartialEq for UrlPattern {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for UrlPattern {}

impl Hash for UrlPattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// Prints text that `str::parse` reads as an equal pattern, with any password in it. That is a pattern
/// string wherever one can say the same, and otherwise the components as JSON.
///
/// ```
/// use whurl::pattern::UrlPattern;
///
/// let pattern = UrlPattern::parse("HTTPS://*.example.com/(.*)")?;
/// assert_eq!(pattern.to_string(), "https://*.example.com/*");
///
/// let route = UrlPattern::options().ignore_case(true).parse_rule("/users/:id")?;
/// assert_eq!(route.to_string(), r#"{"pathname":"/users/:id","ignoreCase":true}"#);
/// assert_eq!(route.to_string().parse(), Ok(route));
/// # Ok::<(), whurl::pattern::Error>(())
/// ```
impl fmt::Display for UrlPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text(false))
    }
}

/// As [`Options::parse_rule`](super::Options::parse_rule), and it reads all that `Display` prints.
impl FromStr for UrlPattern {
    type Err = Error;

    fn from_str(input: &str) -> Result<Self, Error> {
        Self::from_text(input, Self::options())
    }
}
