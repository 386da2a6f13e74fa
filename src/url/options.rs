//! Parsing with more than an input.

use alloc::borrow::Cow;
use core::fmt;

use super::Url;
use super::typed::Completed;
use crate::error::limit::MAX_LENGTH;
use crate::error::{ErrorKind, ParseError};
use crate::parser::{self, Causes, Context, FromParsed};
use crate::percent::Encoding;
use crate::record::RecordView;

/// Settings for parsing, from [`Url::options`]. They can be kept and used for many inputs.
///
/// ```
/// use whurl::{ErrorKind, Url};
///
/// let base = Url::parse("https://example.com/a/")?;
/// let options = Url::options().base_url(Some(&base)).max_length(8);
/// assert_eq!(options.parse("b")?.as_str(), "https://example.com/a/b");
/// assert_eq!(options.parse("much/too/long").unwrap_err().kind(), ErrorKind::TooLong);
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct ParseOptions<'a> {
    base: Option<RecordView<'a>>,
    default_scheme: Option<&'a str>,
    max_length: usize,
    encoding: Encoding,
}

impl Default for ParseOptions<'_> {
    fn default() -> Self {
        Self {
            base: None,
            default_scheme: None,
            max_length: MAX_LENGTH,
            encoding: Encoding::default(),
        }
    }
}

impl<'a> fmt::Debug for ParseOptions<'a> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParseOptions")
            .field("base", &self.base.map(|base| Url { record: base.to_borrowed_record() }))
            .field("default_scheme", &self.default_scheme)
            .field("max_length", &self.max_length)
            .field("encoding", &self.encoding)
            .finish()
    }
}

impl<'a> ParseOptions<'a> {
    /// The URL that relative input is resolved against. See also [`base`](Self::base).
    pub fn base_url(self, base: Option<&'a Url>) -> Self {
        Self { base: base.map(Url::view), ..self }
    }

    /// Like [`base_url`](Self::base_url), and also takes a URL from [`Url::parse_borrowed`].
    pub fn base(self, base: &'a Url<impl AsRef<str>>) -> Self {
        Self { base: Some(base.view()), ..self }
    }

    /// Reads input as a person types it: text that starts with a host gets this scheme. All other text
    /// is parsed as without this option.
    ///
    /// | Input | Is read as |
    /// |---|---|
    /// | `example.com/a`, `[::1]`, `//example.com`, `docs/a` | A host, also if there is a base |
    /// | `example.com:8080`, `localhost:3000`, `db:5432` | A host and a port |
    /// | `mailto:a@b.example`, `tel:123`, `com.example.app:/a` | A URL with its own scheme |
    /// | `/docs/a`, `../a`, `?q`, `a@b.example`, `https//example.com` | Relative, which is an error with no base |
    ///
    /// Text such as `db:5432` could be a host and a port, or a scheme and a path. It is read as a
    /// host, unless the name is a special scheme or a well-known one such as `tel` or `sms`. If
    /// `scheme` is not a valid scheme, every parse fails with [`ErrorKind::SchemeInvalid`].
    ///
    /// ```
    /// let options = whurl::Url::options().default_scheme("https");
    /// assert_eq!(options.parse("example.com:8080/x")?.as_str(), "https://example.com:8080/x");
    /// assert_eq!(options.parse("tel:123")?.scheme(), "tel");
    /// assert!(options.parse("/docs/a").is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn default_scheme(self, scheme: &'a str) -> Self {
        Self { default_scheme: Some(scheme), ..self }
    }

    /// Refuses input of more than this many bytes, without reading it. The result may be longer.
    ///
    /// This can only lower the limit of [`MAX_LENGTH`].
    pub fn max_length(self, max_length: usize) -> Self {
        Self { max_length: max_length.min(MAX_LENGTH), ..self }
    }

    /// The encoding of the document that the input is from. As in browsers, it applies only to
    /// the query of an `http:`, `https:`, `ftp:` or `file:` URL, and UTF-16 means UTF-8.
    ///
    /// Needs the feature `encoding`.
    ///
    /// ```
    /// use whurl::{Url, encoding_rs};
    ///
    /// let url = Url::options().encoding(encoding_rs::WINDOWS_1252).parse("http://a.example/é?é")?;
    /// assert_eq!(url.as_str(), "http://a.example/%C3%A9?%E9");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    #[cfg(feature = "encoding")]
    pub fn encoding(self, encoding: &'static encoding_rs::Encoding) -> Self {
        Self { encoding: Encoding::new(encoding), ..self }
    }

    /// [`Url::parse`] with these settings.
    ///
    /// # Errors
    ///
    /// Where the standard's parser fails, and for input over the limit.
    #[inline]
    pub fn parse(self, input: &str) -> Result<Url, ParseError> {
        match &self.prepare(input)? {
            (context, None) => Url::parse_in(input, context, Causes::ALL),
            (context, Some(completed)) => completed.parse(context).map(Url::from_parsed),
        }
    }

    /// Like [`parse`](Self::parse), with a function of your own as the document's encoding. It
    /// turns a query that is not empty into bytes, which are then percent-encoded. As in browsers,
    /// that applies only to an `http:`, `https:`, `ftp:` or `file:` URL.
    ///
    /// ```
    /// use std::borrow::Cow;
    ///
    /// fn latin1(text: &str) -> Cow<'_, [u8]> {
    ///     text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect()
    /// }
    ///
    /// let url = whurl::Url::options().parse_with_encoder("http://a.example/é?é", &latin1)?;
    /// assert_eq!(url.as_str(), "http://a.example/%C3%A9?%E9");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`ParseOptions::parse`].
    pub fn parse_with_encoder(
        self,
        input: &str,
        encoder: &dyn Fn(&str) -> Cow<'_, [u8]>,
    ) -> Result<Url, ParseError> {
        let (context, completed) = self.prepare(input)?;
        let context = &Context { encoder: Some(encoder), ..context };
        match completed {
            None => parser::parse_compactly(input, context, Causes::ALL).map(Url::from_parsed),
            Some(completed) => completed.parse(context).map(Url::from_parsed),
        }
    }

    /// [`Url::parse_borrowed`] with these settings.
    ///
    /// # Errors
    ///
    /// As [`ParseOptions::parse`].
    #[inline]
    pub fn parse_borrowed(self, input: &str) -> Result<Url<Cow<'_, str>>, ParseError> {
        match &self.prepare(input)? {
            (context, None) => Url::parse_borrowed_in(input, context),
            (context, Some(completed)) => completed.parse(context).map(Url::from_parsed),
        }
    }

    /// [`Url::can_parse`] with these settings.
    #[inline]
    #[must_use]
    pub fn can_parse(self, input: &str) -> bool {
        self.prepare(input).is_ok_and(|(context, completed)| {
            parser::can_parse(completed.as_ref().map_or(input, |it| &it.text), &context)
        })
    }

    /// The parser's arguments, and the text to parse in place of `input` if that gets the default scheme.
    #[inline(always)]
    pub(crate) fn prepare(
        self,
        input: &str,
    ) -> Result<(Context<'a>, Option<Completed>), ParseError> {
        if input.len() > self.max_length {
            return Err(ParseError::without_place(ErrorKind::TooLong));
        }
        let completed = self.default_scheme.map_or(Ok(None), |it| Completed::new(input, it))?;
        Ok((Context { base: self.base, encoding: self.encoding, encoder: None }, completed))
    }
}
