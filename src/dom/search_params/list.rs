//! The list of names and values, with no URL behind it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{UrlSearchParamsIntoIter, UrlSearchParamsIter};
use crate::form_urlencoded::{self, Parse};

/// JavaScript's [`URLSearchParams`](https://url.spec.whatwg.org/#interface-urlsearchparams): an
/// ordered list of names and values, in which a name can repeat. `Display` serializes it.
///
/// To edit the query of a URL, use [`Url::search_params_mut`](crate::Url::search_params_mut).
///
/// ```
/// use whurl::UrlSearchParams;
///
/// let mut params = UrlSearchParams::parse("?tag=b&q=old&tag=a");
/// params.set("q", "new & improved");
/// params.sort();
/// assert_eq!(params.get_all("tag").collect::<Vec<_>>(), ["b", "a"]);
/// assert_eq!(params.to_string(), "q=new+%26+improved&tag=b&tag=a");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct UrlSearchParams {
    list: Vec<(String, String)>,
}

impl UrlSearchParams {
    /// An empty list.
    pub const fn new() -> Self {
        Self { list: Vec::new() }
    }

    /// Parses a query, after removing one leading `?`. Any text parses.
    ///
    /// The standard's [`constructor`](https://url.spec.whatwg.org/#dom-urlsearchparams-urlsearchparams).
    pub fn parse(query: &str) -> Self {
        Parse::of_text(query.strip_prefix('?').unwrap_or(query)).collect()
    }

    /// The number of pairs.
    ///
    /// The standard's [`size`](https://url.spec.whatwg.org/#dom-urlsearchparams-size).
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Whether there are no pairs.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The value of the first pair with this name.
    ///
    /// The standard's [`get`](https://url.spec.whatwg.org/#dom-urlsearchparams-get).
    pub fn get(&self, name: &str) -> Option<&str> {
        self.get_all(name).next()
    }

    /// The values of all pairs with this name, in order.
    ///
    /// The standard's [`getAll`](https://url.spec.whatwg.org/#dom-urlsearchparams-getall).
    pub fn get_all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.iter().filter(move |pair| pair.0 == name).map(|pair| pair.1)
    }

    /// Whether a pair has this name.
    ///
    /// The standard's [`has`](https://url.spec.whatwg.org/#dom-urlsearchparams-has).
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether a pair has this name and this value.
    pub fn has_pair(&self, name: &str, value: &str) -> bool {
        self.iter().any(|pair| pair == (name, value))
    }

    /// The names and values, in order.
    #[doc(alias = "entries")]
    pub fn iter(&self) -> UrlSearchParamsIter<'_> {
        UrlSearchParamsIter(self.list.iter())
    }

    /// The name of each pair, in order.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.iter().map(|pair| pair.0)
    }

    /// The value of each pair, in order.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.iter().map(|pair| pair.1)
    }

    /// Adds a pair at the end.
    ///
    /// The standard's [`append`](https://url.spec.whatwg.org/#dom-urlsearchparams-append).
    pub fn append(&mut self, name: &str, value: &str) {
        self.list.push((name.into(), value.into()));
    }

    /// Gives the first pair with this name the value, and removes the others. If there is none,
    /// appends one.
    ///
    /// The standard's [`set`](https://url.spec.whatwg.org/#dom-urlsearchparams-set).
    pub fn set(&mut self, name: &str, value: &str) {
        let mut is_set = false;
        self.list.retain_mut(|pair| {
            let is_first = pair.0 == name && !core::mem::replace(&mut is_set, true);
            if is_first {
                pair.1.clear();
                pair.1.push_str(value);
            }
            is_first || pair.0 != name
        });
        if !is_set {
            self.append(name, value);
        }
    }

    /// Removes all pairs with this name.
    ///
    /// The standard's [`delete`](https://url.spec.whatwg.org/#dom-urlsearchparams-delete).
    pub fn delete(&mut self, name: &str) {
        self.list.retain(|pair| pair.0 != name);
    }

    /// Removes all pairs with this name and this value.
    pub fn delete_pair(&mut self, name: &str, value: &str) {
        self.list.retain(|pair| pair.0 != name || pair.1 != value);
    }

    /// Sorts by name, comparing UTF-16 code units as JavaScript does. Pairs with the same name
    /// keep their order.
    ///
    /// The standard's [`sort`](https://url.spec.whatwg.org/#dom-urlsearchparams-sort).
    // This is inline so that only a program that sorts spends the time to compile the sort.
    #[inline]
    pub fn sort(&mut self) {
        self.list.sort_by(|a, b| a.0.encode_utf16().cmp(b.0.encode_utf16()));
    }
}

/// The standard's [stringifier](https://url.spec.whatwg.org/#urlsearchparams-stringification-behavior).
impl fmt::Display for UrlSearchParams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&form_urlencoded::serialize(self.iter()))
    }
}

impl<K: Into<String>, V: Into<String>> Extend<(K, V)> for UrlSearchParams {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
        self.list.extend(pairs.into_iter().map(|(name, value)| (name.into(), value.into())));
    }
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for UrlSearchParams {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut params = Self::new();
        params.extend(pairs);
        params
    }
}

impl IntoIterator for UrlSearchParams {
    type Item = (String, String);
    type IntoIter = UrlSearchParamsIntoIter;

    fn into_iter(self) -> Self::IntoIter {
        UrlSearchParamsIntoIter(self.list.into_iter())
    }
}

impl<'a> IntoIterator for &'a UrlSearchParams {
    type Item = (&'a str, &'a str);
    type IntoIter = UrlSearchParamsIter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Prints the pairs, with `***` in place of what [may be a secret](crate::find_secrets).
impl fmt::Debug for UrlSearchParams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::secrets::debug_pairs(f, "UrlSearchParams", self.iter())
    }
}
