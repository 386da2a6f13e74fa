//! Rewrites a match into another pattern.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use super::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use super::fill::assemble;
use super::input::Source;
use super::syntax::part::{Group, Part};
use super::{Error, ErrorKind, Match, UrlPattern, constructor_string, warnings};
use crate::base::limit::check_length;
use crate::percent::sets::{self, EncodeSet};
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::scheme::SchemeKind;
use crate::url::Url;

/// A rule that turns each URL that one pattern matches into another.
///
/// The target is a path, a query, a fragment or a whole URL, with groups of the source in it. A group
/// is found by its name, and one with no name by its number in the same component.
///
/// - A group carries over byte for byte. Only if it moves to another component are the delimiters
///   of that one encoded. An absent group is empty, or is left out with its slash if it is optional.
/// - What the target does not name comes from the input, the query too. A final `?` removes that.
///   A target with a host keeps neither the port nor the credentials.
/// - No group changes the scheme or the host, unless the target has it there.
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::Rewrite;
///
/// let rule = Rewrite::new("/old/*".parse()?, "/new/*")?;
/// let url = rule.apply(&Url::parse("https://example.com/old/a//b%20c?q")?)?;
/// assert_eq!(url.unwrap().as_str(), "https://example.com/new/a//b%20c?q");
///
/// assert_eq!(Rewrite::new("/old/:id".parse()?, "/new/:name").unwrap_err().group(), Some("name"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rewrite {
    source: UrlPattern,
    target: UrlPattern,
    /// For each component, whether the target decides it.
    is_named: [bool; 8],
}

impl Rewrite {
    /// Makes the rule, and checks it.
    ///
    /// # Errors
    ///
    /// If `target` is no valid pattern, has a [warning](super::Options::diagnose), needs a group that
    /// `source` lacks, or has a path that does not start with one slash. A place is in `target`.
    pub fn new(source: UrlPattern, target: &str) -> Result<Self, Error> {
        let pieces = constructor_string::parse(
            target,
            Default::default(),
            target.starts_with(['/', '?', '#']),
        )?;
        let compiled = UrlPattern::from_init(&pieces.init).map_err(|error| pieces.locate(error))?;
        if let Some(warning) = warnings::find(&pieces.init, &compiled).into_iter().next() {
            return Err(pieces.locate(warning));
        }
        let has_protocol = pieces.starts[Protocol as usize].is_some();
        if !has_protocol && (target.starts_with("//") || !target.starts_with(['/', '?', '#', '{']))
        {
            return Err(ErrorKind::NotAPath
                .at(0)
                .because("a target starts with a protocol, one `/`, `?` or `#`", None));
        }
        let mut rule =
            Self { source, target: compiled, is_named: pieces.starts.map(|start| start.is_some()) };
        for component in
            Component::ALL.into_iter().filter(|&component| rule.is_named[component as usize])
        {
            if let Some(group) = rule
                .target
                .component(component)
                .groups()
                .find(|group| rule.owner(component, group).is_none())
            {
                let error = ErrorKind::UnknownGroup.for_group(&group.name).in_component(component);
                return Err(
                    error.because("the target needs it, and the source has no such group", None)
                );
            }
        }
        if has_protocol {
            rule.is_named[..Pathname as usize].fill(true);
        }
        Ok(rule)
    }

    /// The pattern that an input has to match.
    pub fn source(&self) -> &UrlPattern {
        &self.source
    }

    /// The new URL, or `None` if `url` does not match the source.
    ///
    /// # Errors
    ///
    /// If a group makes a dot segment, a host that is none, or a URL that is too long.
    pub fn apply(&self, url: &Url<impl AsRef<str>>) -> Result<Option<Url>, Error> {
        let Some(found) = self.source.find(url) else { return Ok(None) };
        let mut result = to_url(&self.components(&found)?)?;
        // A component's text does not tell an empty query or fragment from none.
        let too_long = |_| ErrorKind::TooLong.with_no_place();
        if !self.is_named[Search as usize] && url.query() == Some("") {
            result.set_query(Some("")).map_err(too_long)?;
        }
        if !self.is_named[Hash as usize] && url.fragment() == Some("") {
            result.set_fragment(Some("")).map_err(too_long)?;
        }
        Ok(Some(result))
    }

    /// The value for a `Location` header, from a match of the [source](Self::source), such as a set of
    /// many sources gives. If neither the request nor the target has a host, it is a path that stays on
    /// its site.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn location(&self, found: &Match<'_, '_>) -> Result<String, Error> {
        let mut components = self.components(found)?;
        if !components[Protocol as usize].is_empty() {
            return to_url(&components).map(String::from);
        }
        (components[Protocol as usize], components[Hostname as usize]) =
            ("https".into(), "h".into());
        Ok(to_url(&components)?.location_on_its_host())
    }

    /// The component of the source that has the `group` which the target has in `component`.
    fn owner(&self, component: Component, group: &Group) -> Option<Component> {
        let others = Component::ALL.into_iter().filter(|_| !group.is_numbered());
        let has_it = |&owner: &Component| {
            self.source.component(owner).groups().any(|it| it.name == group.name)
        };
        [component].into_iter().chain(others).find(has_it)
    }

    fn components<'u>(&self, found: &Match<'_, 'u>) -> Result<[Cow<'u, str>; 8], Error> {
        let mut components = Component::ALL.map(|component| Cow::Borrowed(found.text(component)));
        for component in
            Component::ALL.into_iter().filter(|&component| self.is_named[component as usize])
        {
            components[component as usize] =
                self.write(component, found).map_err(|error| error.in_component(component))?.into();
        }
        Ok(components)
    }

    fn write(&self, component: Component, found: &Match<'_, '_>) -> Result<String, Error> {
        let mut text = String::new();
        // Credentials that the target does not write are a wildcard in its pattern, and are dropped.
        if matches!(component, Username | Password) && self.target.leaves_open(component) {
            return Ok(text);
        }
        for part in &self.target.component(component).parts {
            let group = match part {
                Part::Text(_, modifier) if modifier.allows_none() && component != Protocol => {
                    continue;
                }
                Part::Text(fixed, _) => {
                    text += fixed;
                    continue;
                }
                Part::Group(group) => group,
            };
            let owner = self.owner(component, group).unwrap_or(component);
            let value = found
                .groups(owner)
                .find(|(name, _)| *name == group.name)
                .and_then(|(_, value)| value);
            if value.is_some() || !group.modifier.allows_none() {
                let value = moved(value.unwrap_or_default(), owner, component)
                    .map_err(|kind| kind.for_group(&group.name))?;
                check_length(text.len() + value.len())
                    .map_err(|_| ErrorKind::TooLong.with_no_place())?;
                text.extend([&group.prefix, &*value, &group.suffix]);
            }
        }
        Ok(text)
    }
}

/// The `value` of a group in the component `from`, as it has to be written in the component `to`.
fn moved(value: &str, from: Component, to: Component) -> Result<Cow<'_, str>, ErrorKind> {
    static INTO_PATH: EncodeSet = sets::PATH.with(b"/\\");
    static INTO_QUERY: EncodeSet = sets::SPECIAL_QUERY.with(b"&+;=");
    let set = match to {
        _ if from == to => return Ok(value.into()),
        // These have no escapes. A value that is not what it should be there fails the final check.
        Protocol | Hostname | Port => return Ok(value.to_ascii_lowercase().into()),
        Username | Password => &sets::USERINFO,
        Pathname => &INTO_PATH,
        Search => &INTO_QUERY,
        Hash => &sets::FRAGMENT,
    };
    set.encode(value).map_err(|_| ErrorKind::TooLong)
}

/// The URL with just these components. It is an error if the parser would read one in another way.
fn to_url(components: &[Cow<'_, str>; 8]) -> Result<Url, Error> {
    let mut texts = components.each_ref().map(|text| &**text);
    let (path, is_special) =
        (texts[Pathname as usize], SchemeKind::of(texts[Protocol as usize]).is_special());
    if path.starts_with('/') && path.split('/').any(|segment| is_dot_segment(segment.as_bytes())) {
        return Err(ErrorKind::DotSegment.with_no_place().in_component(Pathname));
    }
    if path.is_empty() && is_special {
        texts[Pathname as usize] = "/";
    }
    let unfit = |component| {
        ErrorKind::UnfitValue
            .with_no_place()
            .in_component(component)
            .because("no URL can have the text that the groups make", None)
    };
    let url = assemble(texts).map_err(unfit)?;
    // The parser may drop a default port, and encode a `'` in a query that comes from another scheme.
    let is_port = texts[Port as usize].bytes().all(|byte| byte.is_ascii_digit());
    let was_changed = |&it: &Component| {
        it != Search && !(it == Port && is_port) && texts[it as usize] != Source::of(&url).text(it)
    };
    Component::ALL.into_iter().find(was_changed).map_or(Ok(url), |it| Err(unfit(it)))
}

impl fmt::Debug for Rewrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rewrite")
            .field("source", &self.source)
            .field("target", &self.target)
            .finish()
    }
}
