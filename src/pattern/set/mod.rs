//! Many patterns at once.
//!
//! Each pattern gives [keys](key), which say what a URL must look like to match it. The [`index`]
//! holds the keys in tries, and a [`search`] follows the URL through them to the few patterns that
//! are left to try.

mod index;
mod key;
mod search;

use alloc::vec::Vec;
use core::fmt;

use index::{Id, Index};

use super::input::Source;
use super::{Input, Match, UrlPattern};

/// Patterns in order, for finding the first that matches. The answer is always that of a loop over
/// them, but the time barely depends on how many routes or hosts there are.
///
/// The set indexes patterns by their literal text: that at the start or the end of a component, and
/// whole segments or labels between groups such as `:id`. It cannot index text inside a regular
/// expression, or between two wildcards. So patterns that differ only there, such as `/*/a/*` and
/// `/*/b/*`, are tried one after the other.
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::{UrlPattern, UrlPatternSet};
///
/// let routes = ["/users/me", "/users/:id", "/*"].map(UrlPattern::from_pathname);
/// let routes: UrlPatternSet = routes.into_iter().collect::<Result<_, _>>()?;
///
/// let url = Url::parse("https://example.com/users/42")?;
/// let (index, found) = routes.find(&url).unwrap();
/// assert_eq!((index, found.get("id")), (1, Some("42")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct UrlPatternSet {
    patterns: Vec<UrlPattern>,
    index: Index,
}

impl UrlPatternSet {
    /// An empty set, which matches nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern after the others.
    pub fn push(&mut self, pattern: UrlPattern) {
        // Four billion patterns would need terabytes of memory, so the position fits.
        self.index.insert(self.patterns.len() as Id, &pattern);
        self.patterns.push(pattern);
    }

    /// The patterns, in order.
    pub fn patterns(&self) -> &[UrlPattern] {
        &self.patterns
    }

    /// Whether any pattern matches. It allocates only for a pattern that is not [linear](UrlPattern::is_linear).
    #[inline]
    pub fn is_match(&self, input: &impl Input) -> bool {
        search::is_match(self, Source::of(input))
    }

    /// The index of the first pattern that matches, and what [it finds](UrlPattern::find).
    #[inline]
    pub fn find<'p, 'u>(&'p self, input: &'u impl Input) -> Option<(usize, Match<'p, 'u>)> {
        search::find(self, Source::of(input), 0)
    }

    /// Like [`find`](Self::find), for each pattern that matches, in order.
    #[cfg(feature = "policy")]
    pub(crate) fn find_all<'p, 'u>(
        &'p self,
        input: &'u impl Input,
    ) -> impl Iterator<Item = (usize, Match<'p, 'u>)> {
        let (source, mut first) = (Source::of(input), 0);
        core::iter::from_fn(move || {
            search::find(self, source, first).inspect(|(index, _)| first = *index as Id + 1)
        })
    }
}

impl Extend<UrlPattern> for UrlPatternSet {
    fn extend<I: IntoIterator<Item = UrlPattern>>(&mut self, patterns: I) {
        patterns.into_iter().for_each(|pattern| self.push(pattern));
    }
}

impl FromIterator<UrlPattern> for UrlPatternSet {
    fn from_iter<I: IntoIterator<Item = UrlPattern>>(patterns: I) -> Self {
        let mut set = Self::new();
        set.extend(patterns);
        set
    }
}

impl fmt::Debug for UrlPatternSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UrlPatternSet").field(&self.patterns).finish()
    }
}
