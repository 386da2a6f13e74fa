//! The path as a list of segments: reading them, and adding to them.

mod editor;

use alloc::borrow::Cow;
use core::str::Split;

pub(crate) use editor::NewSegments;
pub use editor::PathSegmentsMut;

use crate::error::ParseError;
use crate::parser::overrides::path::check_path_is_not_opaque;
use crate::percent;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The [segments](https://url.spec.whatwg.org/#url-path-segment) of the path, percent-encoded.
    /// A path that ends in a slash ends in an empty
    /// segment, so there is always at least one.
    ///
    /// It is `None` if the path is opaque, as in `mailto:a@example.com`, or empty, as in
    /// `redis://example.com`.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/a%20b/c/")?;
    /// assert_eq!(url.path_segments().unwrap().collect::<Vec<_>>(), ["a%20b", "c", ""]);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn path_segments(&self) -> Option<Split<'_, char>> {
        Some(self.path().strip_prefix('/')?.split('/'))
    }

    /// Like [`path_segments`](Self::path_segments), with each segment decoded. Bytes that are not
    /// UTF-8, such as `%FF`, become U+FFFD.
    ///
    /// A decoded segment can have a slash in it, so it is not safe to use as a file name.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/caf%C3%A9/AC%2FDC")?;
    /// assert_eq!(url.path_segments_decoded().unwrap().collect::<Vec<_>>(), ["café", "AC/DC"]);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn path_segments_decoded(
        &self,
    ) -> Option<impl DoubleEndedIterator<Item = Cow<'_, str>> + Clone> {
        Some(self.path_segments()?.map(percent::decode_utf8_lossy))
    }
}

impl Url {
    /// An editor that adds literal segments to the end of the path, or removes segments there.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/bands/?page=2")?;
    /// url.path_segments_mut()?.pop_if_empty()?.push("AC/DC")?.push("100%")?;
    /// assert_eq!(url.as_str(), "https://example.com/bands/AC%2FDC/100%25?page=2");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path.
    pub fn path_segments_mut(&mut self) -> Result<PathSegmentsMut<'_>, ParseError> {
        check_path_is_not_opaque(self.view())?;
        Ok(PathSegmentsMut::new(self))
    }

    /// Adds `path` to the end of the path, with one slash between them whether or not either has
    /// its own. Unlike [`join`](Self::join), this keeps the last segment, the query and the
    /// fragment, and the result is never outside the old path.
    ///
    /// `path` is URL syntax: `/` separates segments and `%` is left as it is. Whatever else has a
    /// meaning, such as `?`, `#` or `\`, is encoded. For a value that must stay one segment, use
    /// [`PathSegmentsMut::push`]. The [cost](PathSegmentsMut) is that of a push.
    ///
    /// ```
    /// # use whurl::Url;
    /// for base in ["https://example.com/api/v1", "https://example.com/api/v1/"] {
    ///     let mut url = Url::parse(base)?;
    ///     url.append_path("users/7")?;
    ///     assert_eq!(url.as_str(), "https://example.com/api/v1/users/7");
    ///     assert!(url.append_path("../admin").is_err());
    /// }
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path or would be too long, or if a segment of `path` is `.` or
    /// `..`, also when written with `%2e`. Then nothing changes.
    pub fn append_path(&mut self, path: &str) -> Result<(), ParseError> {
        self.path_segments_mut()?.append_path(path)
    }
}
