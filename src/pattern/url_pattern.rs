//! A whole pattern, and matching all of its components.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use smallvec::SmallVec;

use super::compiled::CompiledComponent;
use super::component::debug_components;
use super::found::{INLINE_SLOTS, Slots};
use super::input::Source;
use super::matcher::{ABSENT, Slot};
use super::request::normalized_for_requests;
use super::{Component, Error, Init, Input, Match, Options};

/// A [URL pattern](https://urlpattern.spec.whatwg.org/#url-pattern). The [module's page](super) has
/// the syntax.
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::UrlPattern;
///
/// let pattern = UrlPattern::parse("https://*.example.com/users/:id")?;
/// let url = Url::parse("https://api.example.com/users/42?tab=posts")?;
/// assert_eq!(pattern.find(&url).unwrap().get("id"), Some("42"));
/// assert!(!pattern.is_match(&Url::parse("https://example.org/users/42")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct UrlPattern {
    /// All eight, in order.
    components: Box<[CompiledComponent]>,
    /// The components that are more than a lone `*`, in the order to try them.
    constraints: SmallVec<[Constraint; 2]>,
    /// The groups of those components, in the order of their slots: the pathname's come first.
    groups: Box<[(Component, Box<str>)]>,
    /// A copy of this pattern to match [requests](super::request) against, or `None` if it would be
    /// the same. A request's `%7E` is decoded before matching, so the copy of `/%7Eada` is `/~ada`.
    pub(super) for_requests: Option<Box<UrlPattern>>,
}

#[derive(Clone)]
struct Constraint {
    component: Component,
    slots: Range<u32>,
}

impl UrlPattern {
    /// Parses a pattern that is written like a URL, with its protocol.
    ///
    /// `https://a/b` says nothing of the query, the fragment or the credentials, so any of those
    /// match. A component that is skipped must be empty, so `https://a/b#c` matches no URL with a
    /// query. A host with no port matches only the default port; write `https://a:*` for any.
    ///
    /// # Errors
    ///
    /// If the pattern is not valid, or has no protocol.
    pub fn parse(input: &str) -> Result<Self, Error> {
        Self::options().parse(input)
    }

    /// A route: a pattern for the path, whatever the other components are.
    ///
    /// ```
    /// # use whurl::{Url, pattern::UrlPattern};
    /// let route = UrlPattern::from_pathname("/files/:path+")?;
    /// let url = Url::parse("http://localhost:8080/files/a/b.txt")?;
    /// assert_eq!(route.find(&url).unwrap().get("path"), Some("a/b.txt"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pattern is not valid.
    pub fn from_pathname(pathname: &str) -> Result<Self, Error> {
        Self::from_init(&Init::new().with(Component::Pathname, pathname))
    }

    /// Makes a pattern from those of its components. One that is neither set nor taken from the base
    /// matches anything. See [`Init`].
    ///
    /// # Errors
    ///
    /// If the pattern of a component is not valid.
    pub fn from_init(init: &Init<'_>) -> Result<Self, Error> {
        Self::options().compile(init)
    }

    /// The default [`Options`], to give a base, ignore case, or refuse regular expressions.
    pub fn options<'a>() -> Options<'a> {
        Options::default()
    }

    /// Whether every component matches. It allocates only if the pattern is not [linear](Self::is_linear).
    #[inline]
    pub fn is_match(&self, input: &impl Input) -> bool {
        self.matches(Source::of(input), &mut [])
    }

    /// The groups, if every component matches. See [`Match`].
    ///
    /// It allocates only if the pattern is not linear, for over eight groups, and for text that the
    /// pattern could divide in very many ways.
    #[inline]
    pub fn find<'p, 'u>(&'p self, input: &'u impl Input) -> Option<Match<'p, 'u>> {
        self.find_in(Source::of(input))
    }

    /// A component's pattern in its normalized form, as the standard's getters give it. See
    /// [`Component`].
    pub fn pattern_string(&self, component: Component) -> &str {
        &self.component(component).pattern_string
    }

    /// Whether a group has a regular expression of its own.
    ///
    /// ```
    /// # use whurl::pattern::UrlPattern;
    /// assert!(UrlPattern::from_pathname(r"/:id(\d+)")?.has_regexp_groups());
    /// assert!(!UrlPattern::from_pathname("/:id/(.*)")?.has_regexp_groups());
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    pub fn has_regexp_groups(&self) -> bool {
        self.components.iter().any(CompiledComponent::has_regexp_groups)
    }

    /// Whether a match takes time proportional to the length of the URL, at worst. Only a regular
    /// expression with a back-reference or a look-around has no such bound, or one whose counted
    /// repeats come to over 10,000 steps.
    ///
    /// ```
    /// # use whurl::pattern::UrlPattern;
    /// assert!(UrlPattern::from_pathname(r"/:id((?:\d+)+)")?.is_linear());
    /// assert!(!UrlPattern::from_pathname(r"/:name((?!admin).+)")?.is_linear());
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    pub fn is_linear(&self) -> bool {
        self.components.iter().all(CompiledComponent::is_linear)
    }

    pub(super) fn new(components: Vec<CompiledComponent>) -> Self {
        let for_requests = normalized_for_requests(&components).map(|it| Self::for_urls(it).into());
        Self { for_requests, ..Self::for_urls(components) }
    }

    fn for_urls(components: Vec<CompiledComponent>) -> Self {
        let (mut constraints, mut groups) = (Vec::new(), Vec::new());
        let others = Component::ALL.into_iter().filter(|&other| other != Component::Pathname);
        for component in [Component::Pathname].into_iter().chain(others) {
            let compiled = &components[component as usize];
            if !compiled.matches_anything() {
                let start = 2 * groups.len() as u32;
                groups.extend(compiled.groups().map(|group| (component, (*group.name).into())));
                constraints.push(Constraint { component, slots: start..2 * groups.len() as u32 });
            }
        }
        // A regular expression may be slow, so it runs only if all else has matched.
        constraints.sort_by_key(|it| components[it.component as usize].has_regexp_groups());
        Self {
            for_requests: None,
            components: components.into(),
            constraints: constraints.into(),
            groups: groups.into(),
        }
    }

    pub(super) fn component(&self, component: Component) -> &CompiledComponent {
        &self.components[component as usize]
    }

    /// Whether the component is a lone `*`. This is faster than asking the component itself, which
    /// is behind a pointer.
    #[inline]
    pub(super) fn leaves_open(&self, component: Component) -> bool {
        self.constraints.iter().all(|constraint| constraint.component != component)
    }

    /// The component and the name of each group that has slots.
    #[inline]
    pub(super) fn groups(&self) -> &[(Component, Box<str>)] {
        &self.groups
    }

    pub(super) fn find_in<'u>(&self, source: Source<'u>) -> Option<Match<'_, 'u>> {
        let (pattern, mut slots) = (self.as_for(source), Slots::from_buf([ABSENT; INLINE_SLOTS]));
        if 2 * pattern.groups.len() > INLINE_SLOTS {
            slots.resize(2 * pattern.groups.len(), ABSENT);
        }
        pattern.matches(source, &mut slots).then(|| Match::new(pattern, source, slots))
    }

    #[inline]
    fn as_for(&self, source: Source<'_>) -> &Self {
        self.for_requests.as_deref().filter(|_| source.is_request()).unwrap_or(self)
    }

    /// `slots` is empty, or has room for all groups.
    pub(super) fn matches(&self, source: Source<'_>, slots: &mut [Slot]) -> bool {
        let pattern = self.as_for(source);
        pattern.constraints.iter().all(|Constraint { component, slots: range }| {
            let slots = slots.get_mut(range.start as usize..range.end as usize).unwrap_or_default();
            pattern.component(*component).matcher.matches(source.text(*component), slots)
        })
    }
}

/// Prints the components that are more than a lone `*`, with `***` for a secret.
impl fmt::Debug for UrlPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text_of = |component| Some(self.pattern_string(component)).filter(|&text| text != "*");
        debug_components(f, "UrlPattern", text_of)
    }
}
