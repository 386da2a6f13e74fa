//! Fills the groups of a pattern with values, to get a path or a URL that it matches.
//!
//! The standard has no such thing. What makes it safe is the check at the end: the result is matched
//! again, and each group must have just the text that was written for it.

mod filled;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;

use filled::Filled;

use super::found::LONE_ASTERISK;
use super::input::Source;
use super::syntax::part::{Body, Division, Group, Part};
use super::{Component, Error, ErrorKind, UrlPattern};
use crate::base::error::ErrorKind as UrlErrorKind;
use crate::base::limit::check_length;
use crate::idna;
use crate::percent::sets::{self, EncodeSet};
use crate::syntax::scheme::{self, SchemeKind};
use crate::url::Url;

static IN_PATH: EncodeSet = sets::PATH.with(b"%/\\");
static IN_OTHER_COMPONENTS: EncodeSet = sets::COMPONENT.with(b"'");
/// For a value that would otherwise be mistaken for the text around its group.
static ALL_PUNCTUATION: EncodeSet = sets::FORM_URLENCODED.with(b"*-._");

/// The other direction: from names and values to a path or a URL.
///
/// A value is data. It is encoded, so [`get_decoded`](super::Match::get_decoded) gives it back, and it
/// never adds or removes a segment of a path. To give several segments to a `*`, or to a group with
/// `+` or `*` after it, repeat its name. An optional group with no value is left out. So is optional
/// text, except in the protocol: `http{s}?` gives `https`. Where two components have a group with
/// the same number, write a name such as `hostname.0`.
///
/// ```
/// use whurl::pattern::{ErrorKind, UrlPattern};
///
/// let route = UrlPattern::from_pathname("/bands/:band/:path*")?;
/// assert_eq!(route.fill_pathname([("band", "AC/DC")])?, "/bands/AC%2FDC");
/// assert_eq!(route.fill_pathname([("band", "U2"), ("path", "a"), ("path", "b")])?, "/bands/U2/a/b");
///
/// let error = route.fill_pathname([("band", "..")]).unwrap_err();
/// assert_eq!((error.kind(), error.group()), (ErrorKind::DotSegment, Some("band")));
///
/// let search = UrlPattern::parse(r"https://:site.example/find\?q=:words")?;
/// let url = search.fill([("site", "Bücher"), ("words", "a&b")])?;
/// assert_eq!(url.as_str(), "https://xn--bcher-kva.example/find?q=a%26b");
/// # Ok::<(), whurl::pattern::Error>(())
/// ```
impl UrlPattern {
    /// The path that has these values in its groups. It is `/` if every part was left out.
    ///
    /// # Errors
    ///
    /// If a name is no group's, or a value is missing, is empty, makes a `.` or `..` segment, or is
    /// one that the pattern would not give back. [`Error::group`] has the name.
    pub fn fill_pathname<I, K, V>(&self, values: I) -> Result<String, Error>
    where
        I: IntoIterator<Item: Borrow<(K, V)>>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        with_pairs(self, values, |filler| {
            let filled = filler.fill(Component::Pathname)?;
            filled.check_is_no_authority()?;
            Ok(if filled.text.is_empty() { "/".into() } else { filled.text })
        })
    }

    /// The URL that has these values in its groups. A component that is only `*` is left empty.
    ///
    /// # Errors
    ///
    /// As [`fill_pathname`](Self::fill_pathname), and if the pattern leaves its protocol open, or the
    /// host of a URL that needs one.
    pub fn fill<I, K, V>(&self, values: I) -> Result<Url, Error>
    where
        I: IntoIterator<Item: Borrow<(K, V)>>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        with_pairs(self, values, |filler| filler.fill_url())
    }
}

fn with_pairs<K: AsRef<str>, V: AsRef<str>, T>(
    pattern: &UrlPattern,
    values: impl IntoIterator<Item: Borrow<(K, V)>>,
    fill: impl FnOnce(Filler<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let values: Vec<_> = values.into_iter().collect();
    let pairs = values.iter().map(|pair| (pair.borrow().0.as_ref(), pair.borrow().1.as_ref()));
    let filler = Filler { pattern, pairs: &pairs.collect::<Vec<_>>() };
    match filler.pairs.iter().find(|(name, _)| filler.owner_of(name).is_none()) {
        Some((name, _)) => Err(ErrorKind::UnknownGroup.for_group(name)),
        None => fill(filler),
    }
}

#[derive(Clone, Copy)]
struct Filler<'a> {
    pattern: &'a UrlPattern,
    pairs: &'a [(&'a str, &'a str)],
}

impl<'a> Filler<'a> {
    fn fill_url(self) -> Result<Url, Error> {
        let filled = Component::ALL.map(|component| self.fill(component));
        let filled = filled.into_iter().collect::<Result<Vec<_>, _>>()?;
        let text_of = |component: Component| filled[component as usize].text.as_str();
        let blame = |component: Component| match filled[component as usize].first_written() {
            Some(group) => ErrorKind::UnfitValue.for_group(&group.name).in_component(component),
            None => ErrorKind::NotAUrl.with_no_place().in_component(component),
        };
        let url = assemble(Component::ALL.map(text_of)).map_err(blame)?;
        // The parser may have read a component differently, as it does a host that is a number.
        let was_changed = |&component: &Component| {
            let (written, parsed) = (text_of(component), Source::of(&url).text(component));
            let is_root = component == Component::Pathname && written.is_empty() && parsed == "/";
            written != parsed && !is_root
        };
        Component::ALL.into_iter().find(was_changed).map_or(Ok(url), |it| Err(blame(it)))
    }

    fn fill(self, component: Component) -> Result<Filled<'a>, Error> {
        self.fill_and_check(component).map_err(|error| error.in_component(component))
    }

    fn fill_and_check(self, component: Component) -> Result<Filled<'a>, Error> {
        let compiled = self.pattern.component(component);
        if compiled.matches_anything() && self.values_of(component, LONE_ASTERISK).next().is_none()
        {
            return Ok(Filled::default());
        }
        let is_path = component == Component::Pathname && compiled.division == Division::Segments;
        let set = if is_path { &IN_PATH } else { &IN_OTHER_COMPONENTS };
        // A value can be mistaken for the text around its group, as `a.b` is in `:name.:ext`. Each
        // group that is misread gets one more try, with its punctuation encoded.
        let mut misread: Vec<String> = Vec::new();
        loop {
            let filled = self.write(component, set, &misread)?;
            if component == Component::Pathname && filled.text.starts_with('/') {
                filled.check_for_dot_segments()?;
            }
            let Err(error) = filled.check_against(compiled) else { return Ok(filled) };
            // Encoding must not get a value past a regular expression that refuses it.
            let is_retried = |group: &&Group| {
                Some(&*group.name) == error.group()
                    && !matches!(group.body, Body::Regexp(..))
                    && !misread.contains(&group.name)
            };
            let retried = compiled.groups().find(is_retried).map(|group| group.name.clone());
            misread.push(retried.ok_or(error)?);
        }
    }

    fn write(
        self,
        component: Component,
        set: &EncodeSet,
        misread: &[String],
    ) -> Result<Filled<'a>, Error> {
        let compiled = self.pattern.component(component);
        // The standard sees no segments in the path of `app://host/*`, but the URL will have them.
        let is_path = component == Component::Pathname;
        let division = if is_path { Division::Segments } else { compiled.division };
        let mut filled = Filled::default();
        for part in &compiled.parts {
            match part {
                Part::Text(_, it) if it.allows_none() && component != Component::Protocol => {}
                Part::Text(text, _) => filled.text += text,
                Part::Group(group) => {
                    let values = self.values_of(component, &group.name);
                    let set = if misread.contains(&group.name) { &ALL_PUNCTUATION } else { set };
                    let encoded = values.map(|value| encode(value, component, set));
                    filled
                        .push_group(group, encoded, division)
                        .map_err(|kind| kind.for_group(&group.name))?;
                }
            }
        }
        if component == Component::Hostname {
            let is_ascii = |name| self.values_of(component, name).all(str::is_ascii);
            filled.check_labels_are_whole(|group| !is_ascii(&group.name))?;
        }
        Ok(filled)
    }

    /// A name stands for every group that has it. Numbers start again in each component, so a number
    /// stands only for the group that [`Match::get`](super::Match::get) would give. A name such as
    /// `hostname.0` stands for the group of that component.
    fn values_of(self, component: Component, name: &'a str) -> impl Iterator<Item = &'a str> {
        let is_number = name.starts_with(|c: char| c.is_ascii_digit());
        let is_meant = !is_number || self.owner_of(name) == Some(component);
        let is_for_group =
            move |key| (is_meant && key == name) || split_qualified(key) == Some((component, name));
        self.pairs.iter().filter(move |pair| is_for_group(pair.0)).map(|pair| pair.1)
    }

    fn owner_of(self, name: &str) -> Option<Component> {
        if let Some((component, name)) = split_qualified(name) {
            let mut groups = self.pattern.component(component).groups();
            return groups.any(|group| group.name == name).then_some(component);
        }
        let group = self.pattern.groups().iter().find(|(_, other)| **other == *name);
        let is_whole_path =
            name == LONE_ASTERISK && self.pattern.component(Component::Pathname).matches_anything();
        group.map(|(component, _)| *component).or(is_whole_path.then_some(Component::Pathname))
    }
}

/// The two halves of a name such as `hostname.0`. No group has a dot in its own name.
fn split_qualified(name: &str) -> Option<(Component, &str)> {
    let (component, name) = name.split_once('.')?;
    Some((Component::ALL.into_iter().find(|it| it.name() == component)?, name))
}

/// `value` as data in this component. The result has no delimiter of a URL.
fn encode(value: &str, component: Component, set: &EncodeSet) -> Result<String, ErrorKind> {
    let is_all = |is_allowed: fn(&u8) -> bool| value.as_bytes().iter().all(is_allowed);
    check_length(value.len()).map_err(|_| ErrorKind::TooLong)?;
    let encoded = match component {
        _ if value.is_empty() => return Err(ErrorKind::EmptyValue),
        // These three have no escapes, so a value either fits or does not.
        Component::Protocol => {
            is_all(|&byte| scheme::CHARACTERS.contains(byte)).then(|| value.to_ascii_lowercase())
        }
        Component::Hostname => idna::to_ascii(value).ok().map(String::from),
        Component::Port => is_all(u8::is_ascii_digit).then(|| value.into()),
        _ => Some(set.encode(value).map_err(|_| ErrorKind::TooLong)?.into()),
    };
    encoded.ok_or(ErrorKind::UnfitValue)
}

/// Parses the URL with these components. An error is the component that no URL can have.
fn assemble(components: [&str; 8]) -> Result<Url, Component> {
    let [protocol, username, password, hostname, port, pathname, search, hash] = components;
    let marked =
        |mark, text: &str| if text.is_empty() { String::new() } else { [mark, text].concat() };
    let mut text = [protocol, ":"].concat();
    if !hostname.is_empty() || SchemeKind::of(protocol).is_special() {
        if !pathname.is_empty() && !pathname.starts_with('/') {
            return Err(Component::Pathname);
        }
        let credentials = [username, &marked(":", password)].concat();
        let at_sign = if credentials.is_empty() { "" } else { "@" };
        text.extend(["//", &credentials, at_sign, hostname, &marked(":", port)]);
    }
    text.extend([pathname, &marked("?", search), &marked("#", hash)]);
    Url::parse(&text).map_err(|error| match error.kind() {
        UrlErrorKind::MissingSchemeNonRelativeUrl => Component::Protocol,
        UrlErrorKind::PortOutOfRange => Component::Port,
        UrlErrorKind::TooLong => Component::Pathname,
        _ => Component::Hostname,
    })
}
