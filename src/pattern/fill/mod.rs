//! Fills the groups of a pattern with values, to get a path or a URL that it matches.
//!
//! The standard has no such thing. What makes it safe is the check at the end: the result is matched
//! again, and each group must have just the text that was written for it.

mod filled;
mod values;

use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;

use filled::Filled;
use values::Values;

use super::found::LONE_ASTERISK;
use super::input::Source;
use super::syntax::part::{Body, Division, Group, Part};
use super::{Component, Error, ErrorKind, UrlPattern};
use crate::error::ErrorKind as UrlErrorKind;
use crate::error::limit::check_length;
use crate::idna;
use crate::percent::sets::{self, EncodeSet};
use crate::syntax::scheme::{self, SchemeKind};
use crate::url::Url;

static IN_PATH: EncodeSet = sets::PATH.with(b"%/\\");
static IN_OTHER_COMPONENTS: EncodeSet = sets::COMPONENT.with(b"'");
/// For a value that would otherwise be mistaken for the text around its group.
static ALL_PUNCTUATION: EncodeSet = sets::FORM_URLENCODED.with(b"*-._");

/// Each retry matches the whole component again, so the more groups it has, the fewer retries it gets.
/// One with 32 groups can retry them all.
const MOST_RETRIES_TIMES_GROUPS: usize = 32 * 32;

/// The other direction: from names and values to a path or a URL.
///
/// Each value is percent-encoded, so it never adds or removes a segment of a path, and
/// [`get_decoded`](super::Match::get_decoded) gives it back. To put several segments into a `*`, or
/// into a group with `+` or `*` after it, give its name several times.
///
/// An optional group with no value is left out. So is optional text, except in the protocol, where
/// `http{s}?` gives `https`. Groups with no name are numbered from `0` in each component. If both
/// the host and the path have one, `0` is the path's, and `hostname.0` is the host's.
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
    /// The path that has these values in its groups.
    ///
    /// The path starts with exactly one slash, so as a link it stays on its site, and the pattern
    /// reads the same values back from it. Anything else is an error. That includes `/:page?` with
    /// no value, which does not match `/`. Write `/{:page}?` for a route that does.
    ///
    /// # Errors
    ///
    /// If the pattern has no group for a name. Also if a value is missing, is empty, makes a `.` or
    /// `..` segment, or would not come back from a match. [`Error::group`] has the name.
    ///
    /// In `:name.:ext`, the name `a.b` would come back as `a`. So the punctuation of such a value
    /// is encoded, which gives `a%2Eb`. In a component with over 32 groups, that is done only for
    /// the first few such values, and a further one is an error.
    pub fn fill_pathname<I, K, V>(&self, values: I) -> Result<String, Error>
    where
        I: IntoIterator<Item: Borrow<(K, V)>>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        with_pairs(self, values, |filler| {
            filler.fill_path().map_err(|error| error.in_component(Component::Pathname))
        })
    }

    /// The URL that has these values in its groups, and that the pattern matches. A component that
    /// is only `*` is left empty.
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
    let pairs: Vec<_> = values.into_iter().collect();
    let mut values = Values::new(pattern);
    for (name, value) in pairs.iter().map(Borrow::borrow) {
        values.add(name.as_ref(), value.as_ref())?;
    }
    fill(Filler { pattern, values: &values })
}

#[derive(Clone, Copy)]
struct Filler<'a> {
    pattern: &'a UrlPattern,
    values: &'a Values<'a>,
}

impl<'a> Filler<'a> {
    fn fill_path(self) -> Result<String, Error> {
        let mut filled = self.fill_and_check(Component::Pathname)?;
        filled.make_root_if_empty(self.pattern.component(Component::Pathname))?;
        filled.check_stays_on_its_site()?;
        Ok(filled.text)
    }

    fn fill_url(self) -> Result<Url, Error> {
        let filled = Component::ALL.map(|component| self.fill(component));
        let mut filled = filled.into_iter().collect::<Result<Vec<_>, _>>()?;
        if SchemeKind::of(&filled[Component::Protocol as usize].text).is_special() {
            filled[Component::Pathname as usize]
                .make_root_if_empty(self.pattern.component(Component::Pathname))
                .map_err(|error| error.in_component(Component::Pathname))?;
        }
        let text_of = |component: Component| filled[component as usize].text.as_str();
        let blame = |component: Component| match filled[component as usize].first_written() {
            Some(group) => ErrorKind::UnfitValue.for_group(&group.name).in_component(component),
            None => ErrorKind::NotAUrl.with_no_place().in_component(component),
        };
        let url = assemble(Component::ALL.map(text_of), false).map_err(blame)?;
        // The parser may have read a component differently, as it does a host that is a number.
        let was_changed = |&it: &Component| text_of(it) != Source::of(&url).text(it);
        Component::ALL.into_iter().find(was_changed).map_or(Ok(url), |it| Err(blame(it)))
    }

    fn fill(self, component: Component) -> Result<Filled<'a>, Error> {
        self.fill_and_check(component).map_err(|error| error.in_component(component))
    }

    fn fill_and_check(self, component: Component) -> Result<Filled<'a>, Error> {
        let compiled = self.pattern.component(component);
        if compiled.matches_anything() && self.values.of(component, LONE_ASTERISK).is_empty() {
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
                    && (misread.len() + 1) * compiled.groups().count() <= MOST_RETRIES_TIMES_GROUPS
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
                    let values = self.values.of(component, &group.name).iter();
                    let set = if misread.contains(&group.name) { &ALL_PUNCTUATION } else { set };
                    let encoded = values.map(|value| encode(value, component, set));
                    filled
                        .push_group(group, encoded, division)
                        .map_err(|kind| kind.for_group(&group.name))?;
                }
            }
        }
        if component == Component::Hostname {
            let is_ascii = |name| self.values.of(component, name).iter().all(|it| it.is_ascii());
            filled.check_labels_are_whole(|group| !is_ascii(&group.name))?;
        }
        Ok(filled)
    }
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

/// Parses the URL with these components. An error is the component that no URL can have. With
/// `has_authority`, an empty host is written too, as in `sqlite:///a.db`.
pub(super) fn assemble(components: [&str; 8], has_authority: bool) -> Result<Url, Component> {
    let [protocol, username, password, hostname, port, pathname, search, hash] = components;
    let marked =
        |mark, text: &str| if text.is_empty() { String::new() } else { [mark, text].concat() };
    let mut text = [protocol, ":"].concat();
    if has_authority || !hostname.is_empty() || SchemeKind::of(protocol).is_special() {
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
