//! Making a URL from text.

use alloc::borrow::Cow;

use super::{ParseOptions, Url};
use crate::error::ParseError;
use crate::output::with_room;
use crate::parser::{self, Causes, Context, FromParsed};
use crate::record::Record;

impl Url {
    /// Parses an absolute URL, as JavaScript's [`new URL`](https://url.spec.whatwg.org/#dom-url-url) and
    /// [`URL.parse`](https://url.spec.whatwg.org/#dom-url-parse) do.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("http://bücher.example")?.as_str(), "http://xn--bcher-kva.example/");
    /// assert!(Url::parse("example.com").is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the standard's parser fails, for a URL over [`MAX_LENGTH`](crate::MAX_LENGTH), and
    /// for an international domain with an [overlong label](crate::Host::parse).
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        Self::parse_in(input, &Context::NONE, Causes::ALL)
    }
}

impl<S: AsRef<str>> Url<S> {
    /// Parses `input` with this URL as its [base](https://url.spec.whatwg.org/#concept-base-url), as
    /// a browser resolves a link.
    ///
    /// The last segment of the base's path is a file name, and is replaced. `input` can also be a
    /// whole URL, so the result may have any scheme and host.
    ///
    /// ```
    /// # use whurl::Url;
    /// let base = Url::parse("https://example.com/docs/guide?page=2")?;
    /// assert_eq!(base.join("intro")?.as_str(), "https://example.com/docs/intro");
    /// assert_eq!(base.join("../#top")?.as_str(), "https://example.com/#top");
    /// assert_eq!(base.join("//example.org")?.as_str(), "https://example.org/");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Url::parse`]. A base with an opaque path resolves only fragments and whole URLs.
    pub fn join(&self, input: &str) -> Result<Url, ParseError> {
        Url::parse_in(input, &Context { base: Some(self.view()), ..Context::NONE }, Causes::ALL)
    }
}

impl Url {
    /// Like [`Url::parse`], but borrows `input` and allocates nothing if it is canonical already.
    ///
    /// ```
    /// # use whurl::Url;
    /// let text = "https://example.com/a?b";
    /// let url = Url::parse_borrowed(text)?;
    /// assert!(std::ptr::eq(url.as_str(), text));
    /// let owned: Url = url.into_owned();
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Url::parse`].
    #[inline]
    pub fn parse_borrowed(input: &str) -> Result<Url<Cow<'_, str>>, ParseError> {
        Url::parse_borrowed_in(input, &Context::NONE)
    }

    /// Whether [`Url::parse`] would succeed, as
    /// [`URL.canParse`](https://url.spec.whatwg.org/#dom-url-canparse). It is faster, since nothing
    /// after the port can fail.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert!(Url::can_parse("mailto:a@example.com"));
    /// assert!(!Url::can_parse("https://exa mple.com"));
    /// ```
    #[inline]
    pub fn can_parse(input: &str) -> bool {
        parser::can_parse(input, &Context::NONE)
    }

    /// Starts a parse with a base URL, a default scheme, a lower length limit or a legacy encoding.
    pub fn options<'a>() -> ParseOptions<'a> {
        ParseOptions::default()
    }

    // This is not inlined, so that its fast paths are compiled once and not in each crate that uses them.
    #[inline(never)]
    pub(crate) fn parse_in(
        input: &str,
        context: &Context<'_>,
        causes: Causes,
    ) -> Result<Self, ParseError> {
        parser::parse(input, context, causes)
    }

    #[inline]
    pub(super) fn parse_borrowed_in<'a>(
        input: &'a str,
        context: &Context<'_>,
    ) -> Result<Url<Cow<'a, str>>, ParseError> {
        parser::parse(input, context, Causes::ALL)
    }
}

impl FromParsed<'_> for Url {
    #[inline(always)]
    fn from_parsed(parsed: Record<Cow<'_, str>>) -> Self {
        let record = parsed.map_text(|text| match text {
            Cow::Borrowed(text) => with_room(text, ""),
            Cow::Owned(text) => text,
        });
        Self { record }
    }
}

impl<'a> FromParsed<'a> for Url<Cow<'a, str>> {
    fn from_parsed(record: Record<Cow<'a, str>>) -> Self {
        Self { record }
    }
}

impl Url<Cow<'_, str>> {
    /// A URL that owns its text, and so can be kept or edited.
    #[inline]
    pub fn into_owned(self) -> Url {
        Url { record: self.record.map_text(Cow::into_owned) }
    }
}
