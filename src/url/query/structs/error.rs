//! Why a query and a type do not fit, in words that give no value away.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::error::ParseError;
use crate::secrets::without_secrets;

/// A query and a type do not fit each other. It says which key is at fault and what the type
/// wanted, and never repeats a value, which may be a secret.
///
/// Needs the feature `serde-query`.
///
/// ```
/// # use whurl::Url;
/// #[derive(Debug, serde::Deserialize)]
/// struct Paging {
///     limit: u32,
/// }
///
/// let error = Url::parse("https://example.com/?limit=ten")?.query_struct::<Paging>().unwrap_err();
/// assert_eq!(error.key(), Some("limit"));
/// assert_eq!(
///     error.to_string(),
///     "the value of `limit` does not fit the type: invalid digit found in string",
/// );
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryError(Details);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    key: Option<String>,
}

/// The part of a pair that could not be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fault {
    InKey,
    InValue,
}

impl QueryError {
    /// The decoded key that is missing or at fault, cut short if it is very long.
    ///
    /// It is `None` where no one key is at fault, or serde does not tell. It is also `None` for
    /// an unexpected key that has no value, since that may be a bare token.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    pub(super) fn from_writing(error: serde_html_form::ser::Error, key: Option<String>) -> Self {
        let key = key.as_deref().map(fit_to_show);
        let of_key = key.as_ref().map(|key| format!(" of `{}`", key.escape_debug()));
        let reason = match error.to_string() {
            it if it == "unsupported value" => {
                "it must be text, a number, or a list of those".into()
            }
            it => it,
        };
        let of_key = of_key.unwrap_or_default();
        Self::new(format!("the value{of_key} cannot be written as a query: {reason}"), key)
    }

    pub(super) fn from_edit(error: ParseError) -> Self {
        Self::new(error.to_string(), None)
    }

    pub(super) fn missing(field: &str) -> Self {
        Self::new(format!("the query lacks the field `{field}`"), Some(field.into()))
    }

    /// `message` is serde's, and `culprit` the key of the pair that it is about.
    pub(super) fn from_reading(message: &str, culprit: Option<(&str, Fault)>) -> Self {
        let key = culprit.map(|(key, _)| fit_to_show(key));
        let subject = match key.as_ref().map(|key| key.escape_debug()).zip(culprit) {
            Some((key, (_, Fault::InKey))) => format!("the key `{key}`"),
            Some((key, (_, Fault::InValue))) => format!("the value of `{key}`"),
            None => "a pair in the query".into(),
        };
        let reason = reason_in(message).map(|reason| [": ", reason].concat()).unwrap_or_default();
        Self::new(format!("{subject} does not fit the type{reason}"), key)
    }

    fn new(message: String, key: Option<String>) -> Self {
        Self(Details { message, key })
    }
}

fn fit_to_show(key: &str) -> String {
    const LONGEST_KEY: usize = 100;
    without_secrets(key).chars().take(LONGEST_KEY).collect()
}

/// The part of serde's message that cannot come from the query, if there is one.
fn reason_in(message: &str) -> Option<&str> {
    const MISMATCHES: [&str; 4] =
        ["unknown variant `", "unknown field `", "invalid type: ", "invalid value: "];
    /// What `FromStr` says of numbers.
    const BAD_NUMBERS: [&str; 6] = [
        "cannot parse float from empty string",
        "cannot parse integer from empty string",
        "invalid digit found in string",
        "invalid float literal",
        "number too large to fit in target type",
        "number too small to fit in target type",
    ];
    if BAD_NUMBERS.contains(&message) {
        Some(message)
    } else if message == "unsupported value" {
        Some("the key repeats, but one value is expected")
    } else if MISMATCHES.iter().any(|start| message.starts_with(start)) {
        // Only a type that has no fields or variants ends its message in another way.
        let is_empty_type = ["no fields", "no variants"].iter().any(|end| message.ends_with(end));
        Some(&message[message.rfind(", expected ").filter(|_| !is_empty_type)? + ", ".len()..])
    } else {
        None
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl core::error::Error for QueryError {}
