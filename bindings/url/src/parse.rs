//! Making a URL from text.

use core::borrow::Borrow;
use core::str::FromStr;

use whurl::ErrorKind;
use whurl::internal::{self, Failure};

use crate::{EncodingOverride, ParseError, SyntaxViolation, Url, violation};

impl Url {
    /// Parses an absolute URL.
    ///
    /// ```
    /// let url = url::Url::parse("http://bücher.example")?;
    /// assert_eq!(url.as_str(), "http://xn--bcher-kva.example/");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the URL Standard's parser fails.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        Self::from_parsed(internal::parse(input, None), false)
    }

    /// Resolves `input` against this URL, as a browser resolves a link. The last segment of this
    /// URL's path is replaced, unless the path ends in a slash.
    ///
    /// ```
    /// let base = url::Url::parse("https://example.com/docs/guide")?;
    /// assert_eq!(base.join("intro")?.as_str(), "https://example.com/docs/intro");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the URL Standard's parser fails.
    #[inline]
    pub fn join(&self, input: &str) -> Result<Self, ParseError> {
        Self::from_parsed(internal::parse(input, Some(&self.inner)), true)
    }

    /// Parses an absolute URL, and appends these pairs to its query. With no pairs, a URL that had
    /// no query gets an empty one.
    ///
    /// ```
    /// let url = url::Url::parse_with_params("https://example.com/?v=1", [("q", "a b")])?;
    /// assert_eq!(url.query(), Some("v=1&q=a+b"));
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Url::parse`].
    pub fn parse_with_params<I, K, V>(input: &str, iter: I) -> Result<Self, ParseError>
    where
        I: IntoIterator,
        I::Item: Borrow<(K, V)>,
        K: AsRef<str>,
        V: AsRef<str>,
    {
        let mut url = Self::parse(input)?;
        url.inner
            .query_pairs_mut()
            .extend_pairs(iter)
            .finish()
            .map_err(|_| ParseError::Overflow)?;
        if url.query().is_none() {
            url.inner.set_query(Some("")).map_err(|_| ParseError::Overflow)?;
        }
        Ok(url)
    }

    /// Starts a parse with a base URL, an encoding for the query, or a callback for flaws.
    pub fn options<'a>() -> ParseOptions<'a> {
        ParseOptions { base: None, encoder: None, on_violation: None }
    }

    #[inline(always)]
    fn from_parsed(
        parsed: Result<whurl::Url, Failure>,
        has_base: bool,
    ) -> Result<Self, ParseError> {
        match parsed {
            Ok(inner) => Ok(Self { inner }),
            Err(failure) if has_base && failure.kind == ErrorKind::MissingSchemeNonRelativeUrl => {
                Err(ParseError::RelativeUrlWithCannotBeABaseBase)
            }
            Err(failure) => Err(ParseError::from_whurl(failure)),
        }
    }
}

/// Settings for parsing, from [`Url::options`].
///
/// ```
/// use std::cell::Cell;
/// use url::{SyntaxViolation, Url};
///
/// let (base, last) = (Url::parse("https://example.com/")?, Cell::new(None));
/// let url = Url::options()
///     .base_url(Some(&base))
///     .syntax_violation_callback(Some(&|violation| last.set(Some(violation))))
///     .parse("a\\b")?;
/// assert_eq!((url.path(), last.get()), ("/a/b", Some(SyntaxViolation::Backslash)));
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
#[allow(missing_debug_implementations)] // Closures have none, and nor has this type in `url`.
pub struct ParseOptions<'a> {
    base: Option<&'a Url>,
    encoder: EncodingOverride<'a>,
    on_violation: Option<&'a dyn Fn(SyntaxViolation)>,
}

impl<'a> ParseOptions<'a> {
    /// The URL that relative input is resolved against, as in [`Url::join`].
    pub fn base_url(self, new: Option<&'a Url>) -> Self {
        Self { base: new, ..self }
    }

    /// A function that turns the query into the bytes of a legacy encoding. It applies to `http:`,
    /// `https:`, `ftp:` and `file:` URLs.
    pub fn encoding_override(self, new: EncodingOverride<'a>) -> Self {
        Self { encoder: new, ..self }
    }

    /// A function to call with each flaw that the parser mends, for up to 1,000 of them.
    pub fn syntax_violation_callback(self, new: Option<&'a dyn Fn(SyntaxViolation)>) -> Self {
        Self { on_violation: new, ..self }
    }

    /// Parses `input` with these settings.
    ///
    /// # Errors
    ///
    /// Where the URL Standard's parser fails.
    #[inline]
    pub fn parse(self, input: &str) -> Result<Url, ParseError> {
        let base = self.base.map(Url::as_whurl);
        if let Some(on_violation) = self.on_violation {
            violation::report_all(input, base, on_violation);
        }
        let parsed = match self.encoder {
            Some(encoder) => internal::parse_with_encoder(input, base, encoder),
            None => internal::parse(input, base),
        };
        Url::from_parsed(parsed, base.is_some())
    }
}

/// See [`Url::parse`].
impl FromStr for Url {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

/// See [`Url::parse`].
impl<'a> TryFrom<&'a str> for Url {
    type Error = ParseError;

    #[inline]
    fn try_from(s: &'a str) -> Result<Self, Self::Error> {
        Self::parse(s)
    }
}
