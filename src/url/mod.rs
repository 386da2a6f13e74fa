//! [`Url`], the public face of the URL record.

mod authority;
mod getters;
pub(crate) mod literal;
mod options;
mod position;
mod scheme_change;
mod setters;
mod traits;

use alloc::borrow::Cow;
use alloc::string::String;

pub use options::ParseOptions;
pub use position::Position;
pub(crate) use scheme_change::classify_scheme;

use crate::error::ParseError;
use crate::parser::{self, Context};
use crate::record::{Record, RecordView};

/// A parsed [URL](https://url.spec.whatwg.org/#concept-url).
///
/// It is stored as its serialization and a few offsets, so getters only slice. `S` holds that
/// text: a `String`, or a `Cow<str>` after [`Url::parse_borrowed`].
///
/// URLs compare, sort and hash by their serializations, which is the standard's
/// [equivalence](https://url.spec.whatwg.org/#url-equivalence). `Debug` hides the password;
/// `Display` does not.
///
/// ```
/// use whurl::Url;
///
/// let mut url = Url::parse("HTTPS://Example.com:443/a/../b c?q#top")?;
/// assert_eq!(url.as_str(), "https://example.com/b%20c?q#top");
/// assert_eq!(url.host_str(), Some("example.com"));
///
/// url.set_port(Some(8080))?;
/// assert_eq!(url.join("d")?.as_str(), "https://example.com:8080/d");
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Url<S = String> {
    pub(crate) record: Record<S>,
}

const _: () = assert!(size_of::<Url>() <= 64 && size_of::<Url<Cow<'_, str>>>() <= 64);

impl Url {
    /// Parses an absolute URL.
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
        Self::parse_in(input, &Context::default())
    }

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
        parser::parse_borrowed(input, &Context::default()).map(|record| Url { record })
    }

    /// Whether [`Url::parse`] would succeed. It is faster, since nothing after the port can fail.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert!(Url::can_parse("mailto:a@example.com"));
    /// assert!(!Url::can_parse("https://exa mple.com"));
    /// ```
    #[inline]
    pub fn can_parse(input: &str) -> bool {
        parser::can_parse(input, &Context::default())
    }

    /// Starts a parse with a base URL, a lower length limit or a legacy encoding.
    pub fn options<'a>() -> ParseOptions<'a> {
        ParseOptions::default()
    }

    #[inline]
    fn parse_in(input: &str, context: &Context<'_>) -> Result<Self, ParseError> {
        parser::parse(input, context).map(|record| Url { record })
    }
}

impl Url<Cow<'_, str>> {
    /// A URL that owns its text, and so can be kept or edited.
    #[inline]
    pub fn into_owned(self) -> Url {
        Url { record: self.record.map_text(Cow::into_owned) }
    }
}

impl<S: AsRef<str>> Url<S> {
    /// Parses `input` with this URL as its base, as a browser resolves a link.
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
    #[inline]
    pub fn join(&self, input: &str) -> Result<Url, ParseError> {
        Url::parse_in(input, &Context { base: Some(self.view()), ..Context::default() })
    }

    #[inline]
    pub(crate) fn view(&self) -> RecordView<'_> {
        self.record.view()
    }
}
