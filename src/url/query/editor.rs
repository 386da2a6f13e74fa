//! Edits of a query that leave its other pairs as they are.

use alloc::collections::BinaryHeap;
use alloc::string::String;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::name_pattern::NamePattern;
use crate::error::ParseError;
use crate::form_urlencoded::{Parse, Space, check_pair_fits, push_pair};
use crate::percent::{self, Encoding};
use crate::record::Part;
use crate::url::Url;

/// An editor for the pairs of a query, from [`Url::query_pairs_mut`]. Names and values are literal
/// text, and each edit goes to the URL at once. Removing the last pair removes the `?` too.
///
/// An edit can fail in only one way: the URL would be longer than
/// [`MAX_LENGTH`](crate::MAX_LENGTH). That edit and all later ones then do nothing, and
/// [`finish`](Self::finish) gives the error.
///
/// ```
/// use whurl::Url;
///
/// let mut url = Url::parse("https://example.com/?utm_source=mail&id=%7e7")?;
/// url.query_pairs_mut()
///     .retain(|name, _| !name.starts_with("utm_"))
///     .space_as_plus(false)
///     .append_pair("title", "a b")
///     .finish()?;
/// assert_eq!(url.query(), Some("id=%7e7&title=a%20b"));
/// # Ok::<(), whurl::ParseError>(())
/// ```
///
/// # Unlike the `url` crate
///
/// | Call | `url` | whurl |
/// |---|---|---|
/// | `query_pairs_mut()` or `parse_with_params` with no pairs | Adds a `?` | No change |
/// | `query_pairs_mut().clear()` | Leaves the `?` | Removes it |
/// | `append_key_only("")` | Adds no pair | Adds `=` |
pub struct QueryPairsMut<'a> {
    url: &'a mut Url,
    pub(super) space: Space,
    /// The first error, after which no edit is made.
    outcome: Result<(), ParseError>,
}

impl<'a> QueryPairsMut<'a> {
    #[inline]
    pub(super) fn new(url: &'a mut Url) -> Self {
        Self { url, space: Space::AsPlus, outcome: Ok(()) }
    }

    /// Whether later edits write a space as `+`, as forms do, or as `%20`. It starts as `true`.
    pub fn space_as_plus(&mut self, as_plus: bool) -> &mut Self {
        self.space = if as_plus { Space::AsPlus } else { Space::AsEscape };
        self
    }

    /// Adds `name=value` at the end. Its time is linear in the pair and in the fragment, which has to
    /// move, and does not depend on the pairs before it.
    #[inline]
    pub fn append_pair(&mut self, name: &str, value: &str) -> &mut Self {
        self.append(name, Some(value))
    }

    /// Adds a name with no `=` at the end. It reads back with an empty value.
    pub fn append_key_only(&mut self, name: &str) -> &mut Self {
        // Without its `=`, the empty name would be no pair at all.
        self.append(name, name.is_empty().then_some(""))
    }

    /// [Appends](Self::append_pair) each pair.
    pub fn extend_pairs<I, K, V>(&mut self, pairs: I) -> &mut Self
    where
        I: IntoIterator<Item: Borrow<(K, V)>>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        for pair in pairs {
            let (name, value) = pair.borrow();
            self.append_pair(name.as_ref(), value.as_ref());
        }
        self
    }

    /// [Appends](Self::append_key_only) each name.
    pub fn extend_keys_only<I, K>(&mut self, names: I) -> &mut Self
    where
        I: IntoIterator<Item: Borrow<K>>,
        K: AsRef<str>,
    {
        for name in names {
            self.append_key_only(name.borrow().as_ref());
        }
        self
    }

    /// Gives the first pair with this name the value, and removes the others. If there is none,
    /// appends one.
    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        let space = self.space;
        self.edit(|_| check_pair_fits(name, value, space));
        let mut is_set = false;
        self.rewrite(|old_name, _| {
            if old_name != name {
                return Change::Keep;
            }
            if core::mem::replace(&mut is_set, true) {
                return Change::Remove;
            }
            let mut pair = String::new();
            push_pair(&mut pair, name, Some(value), space, Encoding::default());
            Change::Replace(pair)
        });
        if is_set { self } else { self.append_pair(name, value) }
    }

    /// Removes all pairs with this name.
    pub fn remove(&mut self, name: &str) -> &mut Self {
        self.retain(|old_name, _| old_name != name)
    }

    /// Removes all pairs whose decoded names match `pattern`, in which `*` stands for any text, as in
    /// `utm_*` or `*_id`. Write `\*` for a star, and `\\` for a backslash before one.
    pub fn remove_matching(&mut self, pattern: &str) -> &mut Self {
        let pattern = NamePattern::new(pattern);
        self.retain(|name, _| !pattern.matches(name))
    }

    /// Removes all pairs whose decoded names [match](Self::remove_matching) none of `patterns`.
    ///
    /// ```
    /// let mut url = whurl::Url::parse("https://example.com/?id=1&ref=x&page_no=2")?;
    /// url.query_pairs_mut().retain_matching(["id", "page_*"]);
    /// assert_eq!(url.query(), Some("id=1&page_no=2"));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn retain_matching(&mut self, patterns: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let patterns = Vec::from_iter(patterns.into_iter().map(|it| NamePattern::new(it.as_ref())));
        self.retain(|name, _| patterns.iter().any(|pattern| pattern.matches(name)))
    }

    /// Removes the pairs for whose decoded name and value `keep` returns `false`.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &str) -> bool) -> &mut Self {
        self.rewrite(|name, value| if keep(name, value) { Change::Keep } else { Change::Remove })
    }

    /// Sorts the pairs by the bytes of their decoded names. Pairs with the same name keep their
    /// order, and each pair keeps its bytes, which the [standard's sort](crate::UrlSearchParams::sort)
    /// does not promise. A stray `&`, as in `b&&a`, moves to the end: `a&b&`.
    ///
    /// ```
    /// let mut url = whurl::Url::parse("https://example.com/?flag&b=%FF&a=2&a=1")?;
    /// url.query_pairs_mut().sort();
    /// assert_eq!(url.query(), Some("a=2&a=1&b=%FF&flag"));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn sort(&mut self) -> &mut Self {
        self.edit(|url| {
            let Some(query) = url.query().filter(|query| query.contains('&')) else {
                return Ok(());
            };
            // A heap needs a tenth of the code of a slice's sort.
            let keyed = query.split('&').enumerate().map(|(index, pair)| {
                let name = pair.split_once('=').map_or(pair, |(name, _)| name);
                (
                    pair.is_empty(),
                    percent::decode(&name.replace('+', " ")).into_owned(),
                    index,
                    pair,
                )
            });
            let pairs = keyed.collect::<BinaryHeap<_>>().into_sorted_vec();
            let sorted = pairs.iter().map(|(.., pair)| *pair).collect::<Vec<_>>().join("&");
            url.record.set_query(Some(&sorted))
        })
    }

    /// Removes the query.
    #[inline]
    pub fn clear(&mut self) -> &mut Self {
        self.edit(|url| url.record.set_query(None))
    }

    /// Says whether all edits were made, and gives the URL. They take effect without this call.
    ///
    /// # Errors
    ///
    /// If an edit was refused because the URL would have been too long.
    #[inline]
    pub fn finish(&mut self) -> Result<&mut Url, ParseError> {
        self.outcome.map(|()| &mut *self.url)
    }

    #[inline]
    pub(super) fn edit(
        &mut self,
        edit: impl FnOnce(&mut Url) -> Result<(), ParseError>,
    ) -> &mut Self {
        if self.outcome.is_ok() {
            self.outcome = edit(self.url);
        }
        self
    }

    fn append(&mut self, name: &str, value: Option<&str>) -> &mut Self {
        let space = self.space;
        self.edit(|_| check_pair_fits(name, value.unwrap_or_default(), space));
        let length = name.len() + value.map_or(0, str::len);
        self.append_with(length, |text| push_pair(text, name, value, space, Encoding::default()))
    }

    /// Appends the pairs that `write` encodes, which are at least `length` bytes long.
    #[inline]
    pub(super) fn append_with(
        &mut self,
        length: usize,
        write: impl FnOnce(&mut String),
    ) -> &mut Self {
        self.edit(|url| {
            let view = url.view();
            let has_pairs = view.end(Part::Query) - view.start(Part::Query) > "?".len();
            url.record.append_to_query(length, |text| {
                if has_pairs {
                    text.push('&');
                }
                write(text);
            })
        })
    }

    /// Asks `decide` about each decoded pair, and writes the query again if any is to change.
    fn rewrite(&mut self, mut decide: impl FnMut(&str, &str) -> Change) -> &mut Self {
        self.edit(|url| {
            let old = url.query().unwrap_or_default();
            let mut new = String::with_capacity(old.len() + 1);
            let mut is_changed = false;
            for text in old.split('&') {
                let pair = Parse::of_text(text).next();
                let change = pair.map_or(Change::Keep, |(name, value)| decide(&name, &value));
                is_changed |= !matches!(change, Change::Keep);
                match change {
                    Change::Keep => new.extend(["&", text]),
                    Change::Replace(pair) => new.extend(["&", &pair]),
                    Change::Remove => {}
                }
            }
            if !is_changed {
                return Ok(());
            }
            let has_pairs = new.bytes().any(|byte| byte != b'&');
            url.record.set_query(has_pairs.then(|| &new[1..]))
        })
    }
}

/// What becomes of one pair when the query is written again.
enum Change {
    Keep,
    Replace(String),
    Remove,
}

impl fmt::Debug for QueryPairsMut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("QueryPairsMut").field("url", &self.url).finish_non_exhaustive()
    }
}
