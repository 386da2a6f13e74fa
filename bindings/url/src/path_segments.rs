//! Editing the end of a path, a segment at a time.

use alloc::borrow::Cow;

use whurl::ErrorKind;

use crate::Url;
use crate::error::panic_if_too_long;

impl Url {
    /// An editor for the segments of the path.
    ///
    /// # Errors
    ///
    /// If the URL has an opaque path.
    pub fn path_segments_mut(&mut self) -> Result<PathSegmentsMut<'_>, ()> {
        if self.cannot_be_a_base() { Err(()) } else { Ok(PathSegmentsMut { url: &mut self.inner }) }
    }
}

/// An editor for the segments of a path, from [`Url::path_segments_mut`].
///
/// ```
/// let mut url = url::Url::parse("https://example.com/bands/?page=2")?;
/// url.path_segments_mut().unwrap().pop_if_empty().push("..").extend(["AC/DC", "100%"]);
/// assert_eq!(url.as_str(), "https://example.com/bands/AC%2FDC/100%25?page=2");
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Debug)]
pub struct PathSegmentsMut<'a> {
    url: &'a mut whurl::Url,
}

impl PathSegmentsMut<'_> {
    /// Removes all segments. The first slash stays.
    pub fn clear(&mut self) -> &mut Self {
        self.edit(|mut path| path.clear().map(drop))
    }

    /// Removes a slash from the end of the path, unless it is the first.
    pub fn pop_if_empty(&mut self) -> &mut Self {
        self.edit(|mut path| path.pop_if_empty().map(drop))
    }

    /// Removes the last segment. The first slash stays.
    pub fn pop(&mut self) -> &mut Self {
        self.edit(|mut path| path.pop().map(drop))
    }

    /// Adds a slash, unless the path is `/`, and then `segment`. `%` and `/` are percent-encoded
    /// too. Tabs and newlines are dropped, and `.` and `..` are ignored.
    ///
    /// # Panics
    ///
    /// If the URL would be over the [limit](crate#the-limit-on-length).
    #[track_caller]
    pub fn push(&mut self, segment: &str) -> &mut Self {
        // Text that is over the limit by itself is not copied, and whurl refuses it as it is.
        let has_percent = segment.len() <= whurl::MAX_LENGTH && segment.contains('%');
        let segment: Cow<'_, str> =
            if has_percent { segment.replace('%', "%25").into() } else { segment.into() };
        self.edit(|mut path| match path.push_encoded(&segment) {
            Err(error) if error.kind() == ErrorKind::DotSegment => Ok(()),
            result => result.map(drop),
        })
    }

    /// [Pushes](Self::push) each of the segments.
    ///
    /// # Panics
    ///
    /// At the first segment that would take the URL over the [limit](crate#the-limit-on-length).
    #[track_caller]
    pub fn extend<I>(&mut self, segments: I) -> &mut Self
    where
        I: IntoIterator,
        I::Item: AsRef<str>,
    {
        for segment in segments {
            self.push(segment.as_ref());
        }
        self
    }

    /// Each edit gets a new editor. whurl's would remember that it pushed an empty segment onto
    /// `/`, and keep that segment, where `url` fills it with the next one.
    #[track_caller]
    fn edit(
        &mut self,
        edit: impl FnOnce(whurl::PathSegmentsMut<'_>) -> Result<(), whurl::ParseError>,
    ) -> &mut Self {
        panic_if_too_long(self.url.path_segments_mut().and_then(edit));
        self
    }
}

/// Each edit has gone to the URL already. The trait is here because `url` has it, and a bound can
/// ask for it.
impl Drop for PathSegmentsMut<'_> {
    fn drop(&mut self) {}
}
