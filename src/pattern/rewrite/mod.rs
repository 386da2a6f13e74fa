//! Rewrites a match into another URL.

mod target;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use target::Target;

use super::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use super::fill::assemble;
use super::input::Source;
use super::syntax::part::{Group, Part};
use super::{Error, ErrorKind, Match, UrlPattern};
use crate::error::limit::check_length;
use crate::percent::leading_escape;
use crate::percent::sets::{self, EncodeSet};
use crate::secrets::without_secrets;
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::scheme::SchemeKind;
use crate::url::Url;

/// A rule that turns each URL that one pattern matches into another.
///
/// The target is a path, a query, a fragment or a whole URL, with placeholders for the groups of the source.
/// `:name` is the group with that name, and each `*` is the next group with no name in the same component.
///
/// - All of the target except its placeholders is copied to the result. A target that could be read
///   in two ways, such as `/wiki/Rust_(language)`, is an error, whose hint says what to write.
/// - A group is copied byte for byte. If it moves to another component, it is encoded again so that
///   it decodes to the same text: `a+b` from a query becomes `a%20b` in a path.
/// - A group in the value of a query's pair ends at the next `&`. With the source `/a?id=:id`, the
///   `id` of `?id=1&b=2` is `1`.
/// - A component that the target leaves out is kept, so `/new/*` keeps the query. To remove the
///   query, end the target with `?`.
/// - A target with a host drops the input's port and credentials.
/// - A group cannot change the scheme or the host, unless its placeholder is in that component.
///
/// If a group is optional in the source, as in `/old/:page?`, it can be optional in the target too.
/// `/new/:page?` then gives `/new` for `/old`.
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
    target: Target,
    target_text: Box<str>,
}

impl Rewrite {
    /// Makes the rule, and checks it.
    ///
    /// # Errors
    ///
    /// If `target` could be read in two ways, needs a group that `source` lacks, has a path that does not start
    /// with one slash, or can give no URL. A place is in `target`.
    pub fn new(source: UrlPattern, target: &str) -> Result<Self, Error> {
        let rule =
            Self { target: Target::read(target, &source)?, target_text: target.into(), source };
        // Fill the target with sample values once, to find faults in its own text now and not at
        // the first request. Examples are the host `a b` and the segment `..`.
        let sample = ["https", "", "", "h", "", "/", "", ""].map(Cow::Borrowed);
        let texts = rule.texts(sample, |component, _, _, _| {
            Ok(Some(if component == Port { "1" } else { "a" }.into()))
        })?;
        rule.to_url(&texts, true).map_err(|error| {
            let is_dot_segment = error.kind() == ErrorKind::DotSegment;
            let message = if is_dot_segment {
                "a URL has no segment `.` or `..`"
            } else {
                "no URL can have the target's text"
            };
            error.because(message, None)
        })?;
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
    /// If the text of a group makes a `.` or `..` segment, an invalid host, or a URL that is too
    /// long.
    pub fn apply(&self, url: &Url<impl AsRef<str>>) -> Result<Option<Url>, Error> {
        let kept = Component::ALL.map(|component| Source::of(url).text(component).into());
        self.source
            .find(url)
            .map(|found| self.result(&found, kept, url.has_authority()))
            .transpose()
    }

    /// The value for a `Location` header. `found` is a match of this rule's [source](Self::source),
    /// which can come from a [set](super::UrlPatternSet) of many rules' sources. If the target has
    /// no host, the result is only a path, query and fragment, so a forged `Host` header cannot
    /// change where it leads.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn location(&self, found: &Match<'_, '_>) -> Result<String, Error> {
        let [path, query, fragment] = [Pathname, Search, Hash]
            .map(|component| found.source().as_sent(component, found.text(component)));
        let kept = ["https", "", "", "h", "", path, query, fragment].map(Cow::Borrowed);
        let url = self.result(found, kept, true)?;
        Ok(if self.names(Protocol) { url.into() } else { url.location_on_its_host() })
    }

    fn names(&self, component: Component) -> bool {
        self.target.components[component as usize].is_some()
    }

    /// Builds the new URL. `kept` has the text for each component that the target leaves out.
    /// `has_authority` says whether the input has a `//`, which matters if the target has no
    /// protocol.
    fn result<'u>(
        &self,
        found: &Match<'_, 'u>,
        kept: [Cow<'u, str>; 8],
        has_authority: bool,
    ) -> Result<Url, Error> {
        let texts = self.texts(kept, |component, group, text_before, is_last| {
            self.value(found, component, group, text_before, is_last)
        })?;
        let mut result = self.to_url(&texts, has_authority)?;
        // A component's text does not tell an empty query or fragment from none.
        let (input, too_long) = (found.source().url(), |_| ErrorKind::TooLong.with_no_place());
        if !self.names(Search) && input.is_some_and(|url| url.query() == Some("")) {
            result.set_query(Some("")).map_err(too_long)?;
        }
        if !self.names(Hash) && input.is_some_and(|url| url.fragment() == Some("")) {
            result.set_fragment(Some("")).map_err(too_long)?;
        }
        Ok(result)
    }

    /// Replaces the `texts` of the components that the target names. `value_of` gets each placeholder with its
    /// component, the text that is written before it, and whether it ends the component.
    fn texts<'u>(
        &self,
        mut texts: [Cow<'u, str>; 8],
        value_of: impl Fn(Component, &Group, &str, bool) -> Result<Option<Cow<'u, str>>, ErrorKind>,
    ) -> Result<[Cow<'u, str>; 8], Error> {
        for (component, parts) in Component::ALL.into_iter().zip(&self.target.components) {
            let Some(parts) = parts else { continue };
            let mut text = String::new();
            for (index, part) in parts.iter().enumerate() {
                let group = match part {
                    Part::Text(fixed, _) => {
                        text += fixed;
                        continue;
                    }
                    Part::Group(group) => group,
                };
                let refused = |kind: ErrorKind| kind.for_group(&group.name).in_component(component);
                let (start, is_last) =
                    (text.len(), index + 1 == parts.len() && group.suffix.is_empty());
                text += &group.prefix;
                match value_of(component, group, &text, is_last).map_err(refused)? {
                    None if group.modifier.allows_none() => text.truncate(start),
                    value => {
                        let value = value.unwrap_or_default();
                        check_length(text.len() + value.len())
                            .map_err(|_| refused(ErrorKind::TooLong))?;
                        text.extend([&*value, &group.suffix]);
                    }
                }
            }
            texts[component as usize] = text.into();
        }
        Ok(texts)
    }

    /// The text for a placeholder in the component `to`, or `None` if its group is absent.
    fn value<'u>(
        &self,
        found: &Match<'_, 'u>,
        to: Component,
        group: &Group,
        text_before: &str,
        is_last: bool,
    ) -> Result<Option<Cow<'u, str>>, ErrorKind> {
        let from = match source_group(&self.source, to, group) {
            Some((owner, _)) if !(owner == Pathname && self.source.leaves_open(owner)) => owner,
            // The placeholder is the whole path, which brings its own first slash.
            _ => {
                let path = found.source().as_sent(Pathname, found.text(Pathname));
                return Ok(Some(path.strip_prefix(&*group.prefix).unwrap_or(path).into()));
            }
        };
        let Some((_, Some(matched))) = found.groups(from).find(|(name, _)| *name == group.name)
        else {
            return Ok(None);
        };
        let mut value = found.source().as_sent(from, matched);
        let was_in_value = from == Search && is_in_value(found.source().text_before(from, matched));
        let stays_as_it_was =
            from == to && (from != Search || was_in_value == is_in_value(text_before));
        // The source `?id=:id` matches `id=1&utm=2` too, and the group is then `1&utm=2`. Cut it at
        // the `&`, unless the placeholder is a value at the end of the target's query, where
        // `&utm=2` is still a pair of its own.
        if was_in_value && !(stays_as_it_was && is_last) {
            value = value.split('&').next().unwrap_or_default();
        }
        if stays_as_it_was {
            Ok(Some(value.into()))
        } else {
            moved(value, from, to).map(|it| Some(it.into()))
        }
    }

    /// The URL with just these components. It is an error if the parser would read one in another way.
    fn to_url(
        &self,
        components: &[Cow<'_, str>; 8],
        input_has_authority: bool,
    ) -> Result<Url, Error> {
        let mut texts = components.each_ref().map(|text| &**text);
        let (path, is_special) =
            (texts[Pathname as usize], SchemeKind::of(texts[Protocol as usize]).is_special());
        if path.starts_with('/')
            && path.split('/').any(|segment| is_dot_segment(segment.as_bytes()))
        {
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
        let has_authority =
            if self.names(Protocol) { self.target.has_authority } else { input_has_authority };
        let url = assemble(texts, has_authority).map_err(unfit)?;
        let host = self.target.components[Hostname as usize].iter().flatten();
        let was_changed = |&component: &Component| {
            let (written, parsed) = (texts[component as usize], Source::of(&url).text(component));
            match component {
                // The parser may normalize a host that the target wrote in full. But if a group
                // from a stranger is part of the host, it must not turn `0x7f.1` into `127.0.0.1`.
                Hostname if host.clone().any(|part| part.as_group().is_some()) => {
                    !written.eq_ignore_ascii_case(parsed)
                }
                Hostname => written.is_empty() && !parsed.is_empty(),
                // It may drop a default port, and encode a `'` in a query that comes from another scheme.
                Port => !written.bytes().all(|byte| byte.is_ascii_digit()),
                Search => false,
                _ => written != parsed,
            }
        };
        Component::ALL.into_iter().find(was_changed).map_or(Ok(url), |it| Err(unfit(it)))
    }
}

/// The group of the source that a placeholder in `component` stands for, and the component that has it.
fn source_group<'s>(
    source: &'s UrlPattern,
    component: Component,
    placeholder: &Group,
) -> Option<(Component, &'s Group)> {
    let others = Component::ALL.into_iter().filter(|_| !placeholder.is_numbered());
    [component].into_iter().chain(others).find_map(|owner| {
        Some((
            owner,
            source.component(owner).groups().find(|group| group.name == placeholder.name)?,
        ))
    })
}

/// Whether the text of a query that follows `before` is in the value of a pair, as it is after `a=1&b=`.
fn is_in_value(before: &str) -> bool {
    before.rsplit('&').next().is_some_and(|pair| pair.contains('='))
}

/// Writes the `value` of a group in the component `from` so that it decodes to the same text in the component `to`.
fn moved(value: &str, from: Component, to: Component) -> Result<String, ErrorKind> {
    static INTO_PATH: EncodeSet = sets::PATH.with(b"/\\");
    static INTO_QUERY: EncodeSet = sets::SPECIAL_QUERY.with(b"&+;=");
    // An application's fragment often has a query of its own, as in `#/user?id=1`.
    static INTO_FRAGMENT: EncodeSet = sets::FRAGMENT.with(b"&+;=?#");
    let set = match to {
        // These have no escapes. A value that is not what it should be there fails the final check.
        Protocol | Hostname | Port => return Ok(value.to_ascii_lowercase()),
        Username | Password => &sets::USERINFO,
        Pathname => &INTO_PATH,
        Search => &INTO_QUERY,
        Hash => &INTO_FRAGMENT,
    };
    let mut out = String::with_capacity(value.len());
    for (at, byte) in value.bytes().enumerate() {
        // A `%` that starts no escape could start one together with the text after the placeholder.
        let is_stray = byte == b'%' && leading_escape(&value.as_bytes()[at..]).is_none();
        match byte {
            b'+' if from == Search => out += "%20",
            _ if is_stray || set.members.contains(byte) => {
                out += percent_encoding::percent_encode_byte(byte)
            }
            _ => out.push(byte.into()),
        }
        check_length(out.len()).map_err(|_| ErrorKind::TooLong)?;
    }
    Ok(out)
}

impl fmt::Debug for Rewrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rewrite")
            .field("source", &self.source)
            .field("target", &without_secrets(&self.target_text))
            .finish()
    }
}
