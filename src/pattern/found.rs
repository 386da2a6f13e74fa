//! The result of a match.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use smallvec::SmallVec;

use super::input::Source;
use super::matcher::Slot;
use super::syntax::part::Body;
use super::{Component, Error, ErrorKind, UrlPattern};
use crate::file_path::is_windows_name;
use crate::percent;
use crate::secrets::{MASK, find_secrets};

/// How many slots a match holds without allocating.
pub(super) const INLINE_SLOTS: usize = 16;

pub(super) type Slots = SmallVec<[Slot; INLINE_SLOTS]>;

/// The name of the group that a lone `*` is.
pub(super) const LONE_ASTERISK: &str = "0";

/// The groups that a pattern found. It borrows their names from the pattern, for `'p`, and their
/// text from the URL, for `'u`.
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::{Component, UrlPattern};
///
/// let pattern = UrlPattern::parse("https://*.example.com/:band/:album?")?;
/// let url = Url::parse("https://music.example.com/AC%2FDC")?;
/// let found = pattern.find(&url).unwrap();
///
/// assert_eq!(found.get("band"), Some("AC%2FDC"));
/// assert_eq!(found.get_decoded("band").as_deref(), Some("AC/DC"));
/// assert_eq!(found.get("album"), None);
/// assert_eq!(found.text(Component::Hostname), "music.example.com");
/// assert!(found.groups(Component::Hostname).eq([("0", Some("music"))]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Match<'p, 'u> {
    pattern: &'p UrlPattern,
    source: Source<'u>,
    slots: Slots,
}

impl<'p, 'u> Match<'p, 'u> {
    #[inline]
    pub(super) fn new(pattern: &'p UrlPattern, source: Source<'u>, slots: Slots) -> Self {
        Self { pattern, source, slots }
    }

    /// The text of a group, as the URL has it. It is `None` if the pattern has no such group, or it
    /// is optional and absent. Groups with no name are `"0"`, `"1"` and so on in each component.
    ///
    /// If several components have a group with this name, the pathname's wins, or else the first in
    /// the URL. A component that is only `*`, as those that a pattern leaves out are, does not
    /// count. The exception is the pathname: if it is only `*` and no other group is named `"0"`,
    /// `get("0")` gives the whole path. Use [`groups`](Self::groups) to choose the component.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&'u str> {
        match self.pattern.groups().iter().position(|(_, other)| **other == *name) {
            Some(index) => self.group_at(index),
            None => self.lone_asterisk(Component::Pathname).filter(|_| name == LONE_ASTERISK),
        }
    }

    /// The decoded segments of a group, for the path of a file. Joined to a folder, they cannot leave it
    /// on any system. An absent or empty group has none.
    ///
    /// ```
    /// use whurl::pattern::{UrlParts, UrlPattern};
    ///
    /// let route = UrlPattern::from_pathname("/files/:path+")?;
    /// let good = UrlParts::from_request_target("/files/a/b%20c.txt")?;
    /// assert_eq!(route.find(&good).unwrap().file_segments("path")?, ["a", "b c.txt"]);
    /// let bad = UrlParts::from_request_target("/files/..%2F..%2Fsecret")?;
    /// assert!(route.find(&bad).unwrap().file_segments("path").is_err());
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - If the pattern has no such group.
    /// - If a segment is empty, as in `a//b` and `a/`, or is not UTF-8 once it is decoded.
    /// - If a segment is not a plain file name on every system, Windows included. `..`, `a%2Fb`,
    ///   `C:`, `CON` and `secret.txt.` are not.
    /// - If the group is a `*` that starts inside a segment, as when `/files*` matches
    ///   `/filessecret/a`.
    pub fn file_segments(&self, name: &str) -> Result<Vec<Cow<'u, str>>, Error> {
        let (text, groups) = (self.get(name), self.pattern.groups());
        if text.is_none() && groups.iter().all(|(_, other)| **other != *name) {
            return Err(ErrorKind::UnknownGroup
                .for_group(name)
                .because("the pattern has no such group", None));
        }
        let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(Vec::new()) };
        // The group of `/files*` starts with the slash after `files`, and that makes no empty segment.
        let follows_slash = self.source.text_before(Component::Pathname, text).ends_with('/');
        // The `*` of `/files*` must not find the folder `secret` in `/filessecret/a`.
        let mut groups = self.pattern.component(Component::Pathname).groups();
        if !follows_slash
            && !text.starts_with('/')
            && groups.any(|it| it.name == name && it.body == Body::FullWildcard)
        {
            return Err(ErrorKind::LeavesFolder
                .for_group(name)
                .because("the wildcard starts inside a segment", None));
        }
        let text = text.strip_prefix('/').filter(|_| !follows_slash).unwrap_or(text);
        let is_name = |name: &Cow<'_, str>| {
            !name.is_empty() && !name.contains(char::is_control) && is_windows_name(name.as_bytes())
        };
        let decoded = text.split('/').filter(|_| !text.is_empty()).map(|segment| {
            percent_encoding::percent_decode_str(segment).decode_utf8().ok().filter(is_name)
        });
        decoded.collect::<Option<_>>().ok_or_else(|| ErrorKind::LeavesFolder.for_group(name))
    }

    /// Like [`get`](Self::get), but percent-decoded, with U+FFFD for bytes that are not UTF-8. A `+`
    /// stays. The result can have any character, `/` and `..` too, so it must not name a file.
    /// [`file_segments`](Self::file_segments) is for that.
    pub fn get_decoded(&self, name: &str) -> Option<Cow<'u, str>> {
        self.get(name).map(percent::decode_utf8_lossy)
    }

    /// The name and text of each group of a component, in order, as the standard's `exec` gives them.
    #[inline]
    pub fn groups(
        &self,
        component: Component,
    ) -> impl Iterator<Item = (&'p str, Option<&'u str>)> + use<'_, 'p, 'u> {
        let all = self.pattern.groups().iter().enumerate();
        all.filter(move |(_, (owner, name))| *owner == component && !name.is_empty())
            .map(|(index, (_, name))| (&**name, self.group_at(index)))
            .chain(self.lone_asterisk(component).map(|text| (LONE_ASTERISK, Some(text))))
    }

    /// All the text of a component that was matched.
    #[inline]
    pub fn text(&self, component: Component) -> &'u str {
        self.source.text(component)
    }

    pub(super) fn source(&self) -> Source<'u> {
        self.source
    }

    #[inline]
    fn group_at(&self, index: usize) -> Option<&'u str> {
        let [start, end] = [0, 1].map(|side| self.slots[2 * index + side] as usize);
        // The slots of an absent group are past the end of any text.
        self.text(self.pattern.groups()[index].0).get(start..end)
    }

    #[inline]
    fn lone_asterisk(&self, component: Component) -> Option<&'u str> {
        self.pattern.leaves_open(component).then(|| self.text(component))
    }
}

/// Prints the groups of the components that are more than a lone `*`, with `***` for a secret.
impl fmt::Debug for Match<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Match");
        for component in Component::ALL.into_iter().filter(|&it| !self.pattern.leaves_open(it)) {
            // In `?token=:t`, it is the text before the group that shows it to be a secret. So the
            // whole component is searched, and not each group by itself.
            let mark = if component == Component::Pathname { "/" } else { "?" };
            let secrets = Vec::from_iter(find_secrets(&[mark, self.text(component)].concat()));
            for (name, text) in self.groups(component) {
                let shown = text.map(|text| {
                    let start = mark.len() + self.source.text_before(component, text).len();
                    let is_in_secret =
                        secrets.iter().any(|it| it.start < start + text.len() && start < it.end);
                    if is_in_secret { MASK.into() } else { component.without_secrets(name, text) }
                });
                fields.field(name, &shown);
            }
        }
        fields.finish()
    }
}
