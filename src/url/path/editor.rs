//! Edits at the end of a path.

use alloc::string::String;

use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::parser::overrides;
use crate::percent::sets::{self, EncodeSet};
use crate::syntax::dot_segment::is_dot_segment;
use crate::syntax::drive_letter::starts_with_drive_letter;
use crate::url::Url;

/// What to encode in a segment that may have escapes in it already.
static SEGMENT: EncodeSet = sets::PATH.with(b"/\\");
/// What to encode in a segment that must decode to exactly its text.
static LITERAL_SEGMENT: EncodeSet = SEGMENT.with(b"%");

/// An editor for the segments of a path, from [`Url::path_segments_mut`].
///
/// Each edit goes to the URL at once, and either succeeds or changes nothing. Its time does not
/// depend on the segments that it leaves alone, but it has to move the query and the fragment. So
/// if both the path and the query will be long, finish the path first.
///
/// ```
/// use whurl::{ErrorKind, Url};
///
/// let mut url = Url::parse("https://example.com/docs/old.html")?;
/// let mut path = url.path_segments_mut()?;
/// path.pop()?.extend(["2026", "what? why?"])?;
/// assert_eq!(path.push("..").unwrap_err().kind(), ErrorKind::DotSegment);
/// assert_eq!(url.path(), "/docs/2026/what%3F%20why%3F");
/// # Ok::<(), whurl::ParseError>(())
/// ```
///
/// # Unlike the `url` crate
///
/// | Call | `url` | whurl |
/// |---|---|---|
/// | `push(".")`, `push("..")` | Does nothing | An error |
/// | `push("a\tb")` | `ab` | `a%09b`. `push_encoded` gives `ab` |
/// | `push("a\\b")` in a non-special URL | `a\b` | `a%5Cb` |
/// | `extend(["", "b"])` on the path `/` | `/b` | `//b` |
#[derive(Debug)]
pub struct PathSegmentsMut<'a> {
    url: &'a mut Url,
    /// Whether this editor has added a segment that is still there. A path of `/` is then an empty
    /// segment that the caller pushed, which the next push must keep.
    has_pushed: bool,
}

impl<'a> PathSegmentsMut<'a> {
    pub(super) fn new(url: &'a mut Url) -> Self {
        Self { url, has_pushed: false }
    }

    /// Adds one segment, whatever text it has: `/`, `\`, `?`, `#` and `%` are encoded too. The
    /// empty segment makes the path end in a slash.
    ///
    /// Pushing `b` turns `/` into `/b` and `/a` into `/a/b`, but `/a/` into `/a//b`. Call
    /// [`pop_if_empty`](Self::pop_if_empty) first if the path may end in a slash.
    ///
    /// # Errors
    ///
    /// If `segment` is `.` or `..`, which no URL can hold, or the URL would be too long.
    pub fn push(&mut self, segment: &str) -> Result<&mut Self, ParseError> {
        let kept = self.length_before_new_segments();
        // A first segment may look like a drive, which `NewSegments` knows about.
        if kept == 0 && segment.ends_with('|') || is_dot_segment(segment.as_bytes()) {
            return self.extend([segment]);
        }
        self.url.record.set_path_end(kept, ["/", &LITERAL_SEGMENT.encode(segment)?])?;
        self.has_pushed = true;
        Ok(self)
    }

    /// [Pushes](Self::push) all of the segments, or none of them.
    ///
    /// # Errors
    ///
    /// As [`push`](Self::push).
    pub fn extend<I>(&mut self, segments: I) -> Result<&mut Self, ParseError>
    where
        I: IntoIterator<Item: AsRef<str>>,
    {
        let mut added = NewSegments::default();
        for segment in segments {
            added.push(segment.as_ref().as_bytes(), &LITERAL_SEGMENT, 0)?;
        }
        let kept = self.length_before_new_segments();
        self.has_pushed |= added.put_in(self.url, kept)?;
        Ok(self)
    }

    /// Like [`push`](Self::push), for a segment that is URL syntax already. As in
    /// [`Url::set_path`], `%` is left as it is, and tabs and newlines are removed. It stays one
    /// segment: whatever would end it is encoded.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/")?;
    /// url.path_segments_mut()?.push_encoded("caf%C3%A9")?.push_encoded("a/b?")?;
    /// assert_eq!(url.path(), "/caf%C3%A9/a%2Fb%3F");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `segment` is `.` or `..`, also when written with `%2e`, or the URL would be too long.
    pub fn push_encoded(&mut self, segment: &str) -> Result<&mut Self, ParseError> {
        let kept = self.length_before_new_segments();
        let segment = overrides::path::parse_segment(self.url.view(), segment, kept == 0)?;
        self.url.record.set_path_end(kept, ["/", &segment])?;
        self.has_pushed = true;
        Ok(self)
    }

    /// Removes the last segment, even an empty one: `/a/b` and `/a/` both become `/a`. The first
    /// slash stays.
    ///
    /// # Errors
    ///
    /// None at present.
    pub fn pop(&mut self) -> Result<&mut Self, ParseError> {
        self.truncate(self.url.path().bytes().rposition(|byte| byte == b'/').unwrap_or(0))
    }

    /// Removes a slash from the end of the path, unless it is the first.
    ///
    /// # Errors
    ///
    /// None at present.
    pub fn pop_if_empty(&mut self) -> Result<&mut Self, ParseError> {
        if self.url.path().ends_with('/') { self.pop() } else { Ok(self) }
    }

    /// Removes all segments. The first slash stays.
    ///
    /// # Errors
    ///
    /// None at present.
    pub fn clear(&mut self) -> Result<&mut Self, ParseError> {
        self.truncate(0)
    }

    /// See [`Url::append_path`].
    pub(super) fn append_path(self, path: &str) -> Result<(), ParseError> {
        if path.is_empty() {
            return Ok(());
        }
        sets::PATH.check_fits(path.as_bytes(), 0)?;
        let mut added = NewSegments::default();
        let mut offset = usize::from(path.starts_with('/'));
        for segment in path[offset..].split('/') {
            added.push(segment.as_bytes(), &SEGMENT, offset)?;
            offset += segment.len() + 1;
        }
        let old = self.url.path();
        let kept = old.strip_suffix('/').unwrap_or(old).len();
        added.put_in(self.url, kept).map(drop)
    }

    /// How much of the path a push keeps. The slash of a bare root becomes that of the new segment.
    fn length_before_new_segments(&self) -> usize {
        let path = self.url.path();
        if path == "/" && !self.has_pushed { 0 } else { path.len() }
    }

    fn truncate(&mut self, length: usize) -> Result<&mut Self, ParseError> {
        let kept = length.max(1).min(self.url.path().len());
        self.url.record.set_path_end(kept, ["", ""])?;
        self.has_pushed &= length > 0;
        Ok(self)
    }
}

/// Encoded segments, each after its slash, that are not in a URL yet.
#[derive(Clone, Default)]
pub(crate) struct NewSegments(String);

impl NewSegments {
    /// Adds a segment with the members of `set` encoded. `offset` is its place in the input.
    pub(crate) fn push(
        &mut self,
        segment: &[u8],
        set: &EncodeSet,
        offset: usize,
    ) -> Result<(), ParseError> {
        check_length(self.0.len() + segment.len())?;
        set.check_fits(segment, self.0.len())?;
        // Growing a string costs more than encoding a few segments, so it starts with room for them.
        self.0.reserve(if self.0.is_empty() { 120 } else { 0 });
        self.0.push('/');
        let start = self.0.len();
        set.escapes.append(segment, &mut self.0);
        if is_dot_segment(&self.0.as_bytes()[start..]) {
            return Err(ParseError::new(ErrorKind::DotSegment, offset));
        }
        Ok(())
    }

    /// Puts the segments after the first `kept` bytes of the path, and says if there were any.
    pub(crate) fn put_in(mut self, url: &mut Url, kept: usize) -> Result<bool, ParseError> {
        if self.0.is_empty() {
            return Ok(false);
        }
        // The parser turns `C|` into `C:` at the start of a `file:` path, so the bar is encoded.
        let is_at_drive = kept == 0 && url.view().scheme_kind().is_file();
        if is_at_drive
            && starts_with_drive_letter(&self.0.as_bytes()[1..])
            && self.0[2..].starts_with('|')
        {
            self.0.replace_range(2..3, "%7C");
        }
        url.record.set_path_end(kept, [&self.0, ""]).map(|()| true)
    }
}
