//! The query as names and values, read and edited in place.

mod editor;
pub(crate) mod name_pattern;
#[cfg(feature = "serde-query")]
pub(crate) mod structs;

use alloc::borrow::Cow;
use core::borrow::Borrow;

pub use editor::QueryPairsMut;

use crate::error::ParseError;
use crate::form_urlencoded::Parse;
use crate::parser::overrides;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The decoded names and values of the query, in order. They borrow from the URL where nothing
    /// was encoded. `+` is a space, and bytes that are not UTF-8 become U+FFFD.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/?q=caff%C3%A8+latte&hot")?;
    /// let pairs: Vec<_> = url.query_pairs().collect();
    /// assert_eq!(pairs, [("q".into(), "caffè latte".into()), ("hot".into(), "".into())]);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn query_pairs(&self) -> Parse<'_> {
        Parse::of_text(self.query().unwrap_or_default())
    }

    /// The decoded value of the first pair with this name.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/?tag=a+b&tag=c")?;
    /// assert_eq!(url.query_value("tag").as_deref(), Some("a b"));
    /// assert_eq!(url.query_values("tag").collect::<Vec<_>>(), ["a b", "c"]);
    /// assert_eq!(url.query_value("page"), None);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn query_value(&self, name: &str) -> Option<Cow<'_, str>> {
        self.query_values(name).next()
    }

    /// The decoded values of all pairs with this name, in order.
    pub fn query_values<'a>(&'a self, name: &str) -> impl Iterator<Item = Cow<'a, str>> {
        self.query_pairs().filter(move |pair| pair.0 == name).map(|pair| pair.1)
    }
}

impl Url {
    /// Parses an absolute URL, and adds these pairs to its query.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse_with_params("https://example.com/?v=1", [("q", "a&b"), ("n", "2")])?;
    /// assert_eq!(url.as_str(), "https://example.com/?v=1&q=a%26b&n=2");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Url::parse`].
    pub fn parse_with_params<I, K, V>(input: &str, pairs: I) -> Result<Self, ParseError>
    where
        I: IntoIterator<Item: Borrow<(K, V)>>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        let mut url = Self::parse(input)?;
        url.query_pairs_mut().extend_pairs(pairs).finish()?;
        Ok(url)
    }

    /// Adds `pairs` to the end of the query, after an `&` unless the query is empty. Its time does
    /// not depend on the pairs before it.
    ///
    /// `pairs` is URL syntax, as for [`set_query`](Self::set_query): `&`, `=`, `+` and `%` are left
    /// as they are. For a name or a value that must stay one, use [`QueryPairsMut::append_pair`].
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/?v=1#top")?;
    /// url.append_query("sig=a%2Bb&name=é")?;
    /// assert_eq!(url.as_str(), "https://example.com/?v=1&sig=a%2Bb&name=%C3%A9#top");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only if the URL would be too long. Then nothing changes.
    pub fn append_query(&mut self, pairs: &str) -> Result<(), ParseError> {
        let pairs = overrides::query::parse(self.view(), pairs)?;
        let mut editor = self.query_pairs_mut();
        editor.append_with(pairs.len(), |text| text.push_str(&pairs)).finish().map(drop)
    }

    /// An editor for the query, which leaves every pair that it is not asked to change byte for
    /// byte. To act as JavaScript does, use [`search_params_mut`](Self::search_params_mut).
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/?q=a%20b&page=1&debug#top")?;
    /// url.query_pairs_mut().set("page", "2").remove("debug").append_pair("sort", "new & hot");
    /// assert_eq!(url.as_str(), "https://example.com/?q=a%20b&page=2&sort=new+%26+hot#top");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    #[inline]
    pub fn query_pairs_mut(&mut self) -> QueryPairsMut<'_> {
        QueryPairsMut::new(self)
    }
}
