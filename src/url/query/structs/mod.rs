//! A struct to and from a query, through `serde_html_form`.

mod error;
mod names;
mod reader;
mod value;

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::Cell;
use core::mem;

pub use error::QueryError;
use serde::{Deserialize, Serialize};

use super::QueryPairsMut;
use crate::error::limit::check_length;
use crate::form_urlencoded::{Parse, Space};
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// Reads the query into a struct or a map. A name that repeats fills a `Vec`, and one that is
    /// absent makes an `Option` `None` and a `Vec` empty.
    ///
    /// Needs the feature `serde-query`.
    ///
    /// ```
    /// # use whurl::Url;
    /// #[derive(serde::Deserialize)]
    /// struct Search {
    ///     tag: Vec<String>,
    ///     page: Option<u32>,
    /// }
    ///
    /// let search: Search = Url::parse("https://example.com/?tag=a+b&tag=c")?.query_struct()?;
    /// assert_eq!(search.tag, ["a b", "c"]);
    /// assert_eq!(search.page, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Inside a `#[serde(flatten)]` field or an untagged enum, serde keeps each value as text before
    /// it knows the type. A number, a `bool` or a `Vec` there needs `deserialize_with`, and a `Vec`
    /// also `default`. Reporting a bad value with `invalid_value` lets the error name its key:
    ///
    /// ```
    /// # use whurl::Url;
    /// use serde::de::{Deserialize, Deserializer, Error, Unexpected};
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Search {
    ///     #[serde(flatten)]
    ///     paging: Paging,
    /// }
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Paging {
    ///     #[serde(deserialize_with = "from_text")]
    ///     limit: u32,
    /// }
    ///
    /// fn from_text<'de, D: Deserializer<'de>>(value: D) -> Result<u32, D::Error> {
    ///     let text = String::deserialize(value)?;
    ///     text.parse().map_err(|_| Error::invalid_value(Unexpected::Str(&text), &"a number"))
    /// }
    ///
    /// let search: Search = Url::parse("https://example.com/?limit=10")?.query_struct()?;
    /// assert_eq!(search.paging.limit, 10);
    ///
    /// let error = Url::parse("https://example.com/?limit=ten")?.query_struct::<Search>().err();
    /// assert_eq!(error.unwrap().key(), Some("limit"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the pairs do not fit `T`.
    pub fn query_struct<'de, T: Deserialize<'de>>(&'de self) -> Result<T, QueryError> {
        reader::read(self.query().unwrap_or_default())
    }
}

impl QueryPairsMut<'_> {
    /// Appends a pair for each field of a struct or entry of a map: none for `None`, and one for
    /// each item of a `Vec`.
    ///
    /// [`Url::query_struct`] reads the same value back, except for what leaves no pair in the
    /// query. `Some` of an empty `Vec` comes back as `None`. A `None` in a `Vec` is lost, and so is
    /// a map's entry that is `None` or an empty list.
    ///
    /// Needs the feature `serde-query`.
    ///
    /// ```
    /// # use whurl::Url;
    /// #[derive(serde::Serialize)]
    /// struct Search<'a> {
    ///     tag: &'a [&'a str],
    ///     page: Option<u32>,
    /// }
    ///
    /// let mut url = Url::parse("https://example.com/?v=1")?;
    /// url.query_pairs_mut().append_struct(&Search { tag: &["a b", "c"], page: None })?;
    /// assert_eq!(url.query(), Some("v=1&tag=a+b&tag=c"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `value` is not flat names and values, or the URL would be too long. Then nothing changes.
    /// [`QueryError::key`] names a field that is nested.
    pub fn append_struct<T: Serialize + ?Sized>(
        &mut self,
        value: &T,
    ) -> Result<&mut Self, QueryError> {
        let form = self.serialize(value)?;
        if !form.is_empty() {
            self.append_with(form.len(), |text| text.push_str(&form));
        }
        self.finish().map_err(QueryError::from_edit)?;
        Ok(self)
    }

    /// Like [`append_struct`](Self::append_struct), but each field replaces the pairs that have its
    /// name, in the place of the first. A field that is `None` or an empty list removes them, and
    /// an empty string gives `name=`. To leave them alone instead, give the field serde's
    /// `skip_serializing_if`.
    ///
    /// Needs the feature `serde-query`.
    ///
    /// ```
    /// # use whurl::Url;
    /// #[derive(serde::Serialize)]
    /// struct Paging {
    ///     page: u32,
    ///     after: Option<String>,
    /// }
    ///
    /// let mut url = Url::parse("https://example.com/?page=2&q=a%20b&after=x")?;
    /// url.query_pairs_mut().set_struct(&Paging { page: 3, after: None })?;
    /// assert_eq!(url.query(), Some("page=3&q=a%20b"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`append_struct`](Self::append_struct).
    pub fn set_struct<T: Serialize + ?Sized>(
        &mut self,
        value: &T,
    ) -> Result<&mut Self, QueryError> {
        let form = self.serialize(value)?;
        let mut new_pairs: BTreeMap<Cow<'_, str>, Vec<&str>> =
            names::of(value).into_iter().map(|name| (name.into(), Vec::new())).collect();
        let name_of = |pair| Parse::of_text(pair).next().map(|(name, _)| name);
        for pair in form.split('&') {
            if let Some(name) = name_of(pair) {
                new_pairs.entry(name).or_default().push(pair);
            }
        }
        self.edit(|url| {
            let old = url.query().unwrap_or_default();
            let mut pairs = Vec::new();
            // New pairs take the place of the first pair with their name, in the old query or else
            // in the form that follows it.
            for pair in [old, &form]
                .into_iter()
                .filter(|text| !text.is_empty())
                .flat_map(|text| text.split('&'))
            {
                match Parse::of_text(pair).next().and_then(|(name, _)| new_pairs.get_mut(&*name)) {
                    Some(replacements) => pairs.extend(mem::take(replacements)),
                    None => pairs.push(pair),
                }
            }
            let query = pairs.join("&");
            if query == old {
                return Ok(());
            }
            url.record.set_query(query.contains(|c| c != '&').then_some(&query))
        });
        self.finish().map_err(QueryError::from_edit)?;
        Ok(self)
    }

    /// The pairs of `value` as a query. If that would be too long, the editor refuses further edits.
    fn serialize<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<String, QueryError> {
        // The serializer shows each name and value to this function before it encodes them. Past
        // the limit it is given nothing to encode.
        let (length, within_limit) = (Cell::new(0_usize), Cell::new(Ok(())));
        let set = self.space.encode_set();
        let unless_too_long: &dyn Fn(&str) -> Cow<'_, [u8]> = &|text| {
            let before = length.replace(length.get().saturating_add(text.len()));
            let fits = || check_length(length.get()).and(set.check_fits(text.as_bytes(), before));
            within_limit.set(within_limit.get().and_then(|()| fits()));
            Cow::Borrowed(if within_limit.get().is_ok() { text.as_bytes() } else { b"" })
        };
        let mut form = ::form_urlencoded::Serializer::new(String::new());
        form.encoding_override(Some(unless_too_long));
        value
            .serialize(serde_html_form::Serializer::new(&mut form))
            .map_err(|error| QueryError::from_writing(error, names::first_unwritable(value)))?;
        self.edit(|_| within_limit.get());
        // In the serializer's output, `+` can only be a space.
        let form = form.finish();
        Ok(if self.space == Space::AsPlus { form } else { form.replace('+', "%20") })
    }
}
