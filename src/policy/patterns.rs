//! The entries of a list that are URL patterns: how one is compiled, and the set that holds them.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::net::IpAddr;
use core::ops::{Index, IndexMut};

use super::entry::List;
use super::error::Mistake;
use super::mistakes;
use super::normal_form::{Target, normalized};
use crate::host::Host;
use crate::pattern::Component::{self, Hash, Hostname, Port, Protocol, Search};
use crate::pattern::{self, Init, Match, UrlParts, UrlPattern, UrlPatternSet};
use crate::syntax::scheme::default_port;
use crate::url::Url;

/// The pattern string of each component.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Texts(pub(super) [String; 8]);

impl Index<Component> for Texts {
    type Output = String;

    fn index(&self, component: Component) -> &String {
        &self.0[component as usize]
    }
}

impl IndexMut<Component> for Texts {
    fn index_mut(&mut self, component: Component) -> &mut String {
        &mut self.0[component as usize]
    }
}

impl Texts {
    pub(super) fn of(pattern: &UrlPattern) -> Self {
        Self(Component::ALL.map(|component| pattern.pattern_string(component).into()))
    }

    pub(super) fn compile(&self, ignores_case: bool) -> Result<UrlPattern, Mistake> {
        // The standard removes one `?` from the start of a search, and one `#` from a hash.
        let (search, hash) = (["?", &self[Search]].concat(), ["#", &self[Hash]].concat());
        let init =
            Component::ALL.into_iter().fold(Init::new(), |init, it| init.with(it, &self[it]));
        let options = UrlPattern::options().ignore_case(ignores_case).require_linear(true);
        let pattern = options.compile(&init.with(Search, &search).with(Hash, &hash));
        pattern.map_err(|error| Mistake::from(&error).map_place(|_| None))
    }
}

impl From<&pattern::Error> for Mistake {
    fn from(error: &pattern::Error) -> Self {
        super::ErrorKind::InvalidPattern.with(error.diagnosis())
    }
}

/// Reads `text` as a pattern, and normalizes its literal text in the same way as a URL's.
pub(super) fn parse(text: &str, list: List) -> Result<UrlPattern, Mistake> {
    let options = UrlPattern::options().strict(true).require_linear(true);
    let pattern =
        options.parse_rule(text).map_err(|error| mistakes::of_pattern(text, &error, list))?;
    let pattern = normalized_pattern(pattern)?;
    mistakes::check_can_match(text, &pattern, list)?;
    Ok(pattern)
}

pub(super) fn normalized_pattern(pattern: UrlPattern) -> Result<UrlPattern, Mistake> {
    let mut texts = Texts(Component::ALL.map(|component| {
        pattern.edited(component, |text| {
            if let Some(normal) = normalized(component, text) {
                *text = normal;
            }
        })
    }));
    // Whoever writes `{*.}?.a.example` means one dot, and a final dot makes no difference to a host.
    let host = texts[Hostname].replace("{*.}?.", "{*.}?");
    texts[Hostname] = match host.strip_suffix(".}") {
        Some(start) => [start, "}"].concat(),
        None => host.strip_suffix('.').unwrap_or(&host).into(),
    };
    if texts == Texts::of(&pattern) { Ok(pattern) } else { texts.compile(false) }
}

/// The one host that a hostname's pattern string matches, if it has no group.
pub(super) fn fixed_host(text: &str) -> Option<Target<'static>> {
    Target::parse(&text.replace("\\:", ":"))
}

/// The pattern string that matches one address.
pub(super) fn text_of_address(address: IpAddr) -> String {
    Host::<&str>::from(address).to_string().replace(':', "\\:")
}

/// A set of patterns, each with a `T` that its list needs when it matches, such as the entry's
/// text.
#[derive(Clone)]
pub(super) struct Patterns<T> {
    set: UrlPatternSet,
    about: Vec<T>,
    /// For each component, whether some pattern restricts it. The other components of a URL need
    /// not be normalized.
    is_read: [bool; 8],
}

impl<T> Default for Patterns<T> {
    fn default() -> Self {
        Self { set: UrlPatternSet::new(), about: Vec::new(), is_read: [false; 8] }
    }
}

impl<T: Clone> Patterns<T> {
    pub(super) fn push(
        &mut self,
        texts: &Texts,
        ignores_case: bool,
        about: T,
    ) -> Result<(), Mistake> {
        let pattern = texts.compile(ignores_case)?;
        // A URL leaves out its default port, so `*://*:80` also has to become `http://*` and `ws://*`.
        let needs_own_pattern = |scheme: &&str| {
            let port = default_port(scheme).unwrap_or_default().to_string();
            !pattern.component_matches(Port, "")
                && pattern.component_matches(Port, &port)
                && pattern.component_matches(Protocol, scheme)
        };
        for scheme in ["http", "https", "ws", "wss", "ftp"].into_iter().filter(needs_own_pattern) {
            let mut texts = texts.clone();
            (texts[Protocol], texts[Port]) = (scheme.into(), String::new());
            self.push(&texts, ignores_case, about.clone())?;
        }
        for component in Component::ALL {
            self.is_read[component as usize] |= !matches!(&*texts[component], "" | "*" | "/*");
        }
        self.set.push(pattern);
        self.about.push(about);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.about.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&UrlPattern, &T)> {
        self.set.patterns().iter().zip(&self.about)
    }

    /// The normalized components of `url`, with `host` in place of its host.
    pub(super) fn normalized_parts<'a>(
        &self,
        url: &'a Url<&str>,
        host: Cow<'a, str>,
    ) -> UrlParts<'a> {
        let mut parts = UrlParts::of(url);
        for component in Component::ALL.into_iter().filter(|&it| self.is_read[it as usize]) {
            if let Some(text) = normalized(component, &parts.texts[component as usize]) {
                parts.texts[component as usize] = text.into();
            }
        }
        parts.texts[Hostname as usize] = host;
        parts
    }

    pub(super) fn reads(&self, component: Component) -> bool {
        self.is_read[component as usize]
    }

    /// The patterns that match, in order.
    pub(super) fn find_all<'p, 'u>(
        &'p self,
        parts: &'u UrlParts<'_>,
    ) -> impl Iterator<Item = (&'p T, Match<'p, 'u>)> {
        self.set.find_all(parts).map(|(index, found)| (&self.about[index], found))
    }
}
