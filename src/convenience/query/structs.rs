//! A struct to and from a query, through `serde_html_form`.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use serde::{Deserialize, Serialize};

use super::QueryPairsMut;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// Reads the query into a struct or a map. A name that repeats fills a `Vec`, and one that is
    /// absent makes an `Option` `None`.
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
    /// # Errors
    ///
    /// If the pairs do not fit `T`.
    pub fn query_struct<'de, T: Deserialize<'de>>(&'de self) -> Result<T, QueryError> {
        serde_html_form::from_str(self.query().unwrap_or_default())
            .map_err(|error| QueryError::from_reading(&error.to_string()))
    }
}

impl QueryPairsMut<'_> {
    /// Appends a pair for each field of a struct or entry of a map: none for `None`, and one for
    /// each item of a `Vec`.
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
    pub fn append_struct<T: Serialize + ?Sized>(
        &mut self,
        value: &T,
    ) -> Result<&mut Self, QueryError> {
        let form = serde_html_form::to_string(value).map_err(|error| {
            QueryError(format!("the value cannot be written as a query: {error}"))
        })?;
        self.append_serialized(&form).finish().map_err(|error| QueryError(error.to_string()))?;
        Ok(self)
    }
}

/// A query and a type do not fit each other. It says what the type wanted, and never repeats the
/// query, which may have a secret in it.
///
/// Needs the feature `serde-query`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryError(String);

impl QueryError {
    /// Keeps only those parts of serde's message that cannot come from the query.
    fn from_reading(message: &str) -> Self {
        const MISMATCHES: [&str; 4] =
            ["unknown variant `", "unknown field `", "invalid type: ", "invalid value: "];
        /// What `FromStr` says of numbers and of `bool`.
        const BAD_VALUES: [&str; 7] = [
            "cannot parse float from empty string",
            "cannot parse integer from empty string",
            "invalid digit found in string",
            "invalid float literal",
            "number too large to fit in target type",
            "number too small to fit in target type",
            "provided string was not `true` or `false`",
        ];
        if BAD_VALUES.contains(&message) {
            return Self(format!("a value in the query does not fit the type: {message}"));
        }
        if let Some(field) = message.strip_prefix("missing field ") {
            return Self(format!("the query lacks the field {field}"));
        }
        let is_mismatch = MISMATCHES.iter().any(|start| message.starts_with(start));
        let mut text = String::from("a pair in the query does not fit the type");
        if let Some((_, wanted)) = message.rsplit_once(", expected ").filter(|_| is_mismatch) {
            text.extend([": expected ", wanted]);
        }
        Self(text)
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for QueryError {}
