//! Joins two links with no base.

use alloc::string::String;
use alloc::vec::Vec;

use super::edit::resolved;
use super::{Link, LinkKind};
use crate::error::ParseError;
use crate::parser::places::LinkPart::{Fragment, Path, Port, Query, Scheme};
use crate::parser::without_tabs_and_newlines;
use crate::scan::ByteSet;
use crate::syntax::dot_segment::{DotSegment, leading_dot_segment};

impl Link<'_> {
    /// Resolves `other` against this link, as if it were written on the page that this link leads
    /// to. The result is relative if both are. Dot segments are resolved as far as they can be, and
    /// all else stays as it was written.
    ///
    /// ```
    /// use whurl::Link;
    ///
    /// let folder = Link::parse("a/b/")?;
    /// assert_eq!(folder.join(&Link::parse("../c")?)?.as_str(), "a/c");
    /// assert_eq!(folder.join(&Link::parse("../../../c?d")?)?.as_str(), "../c?d");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this link is absolute and [`Url::join`](crate::Url::join) fails, or if the result is too long.
    #[inline]
    pub fn join(&self, other: &Link<'_>) -> Result<Link<'static>, ParseError> {
        if self.places.is_relative {
            return self.join_as_written(other);
        }
        // `other` was read as on an `https:` page, but this link may have another scheme, under
        // which a backslash, for example, is no slash. So the joined text is used only if it leads
        // to the same URL as the parser gives.
        let url = other.resolve(&resolved(&self.text)?)?;
        let joined = self.join_as_written(other).ok();
        joined
            .filter(|link| resolved(&link.text).is_ok_and(|it| it == url))
            .map_or_else(|| url.as_str().parse(), Ok)
    }

    #[inline]
    fn join_as_written(&self, other: &Link<'_>) -> Result<Link<'static>, ParseError> {
        let (origin, after_path) = (self.parts(Scheme, Port), other.parts(Query, Fragment));
        let path;
        let pieces = match other.kind_against_https() {
            LinkKind::Absolute => [other.parts(Scheme, Fragment), "", "", ""],
            LinkKind::Authority => [self.part(Scheme), other.parts(Scheme, Fragment), "", ""],
            LinkKind::Root => [origin, "", other.path(), after_path],
            LinkKind::Query => [origin, "", self.path(), after_path],
            _ if other.path().is_empty() => [origin, "", self.parts(Path, Query), after_path],
            _ => {
                path = self.merged_path(other.path());
                [origin, self.guard_for(&path), &path, after_path]
            }
        };
        Link::of_pieces(&pieces, 0, "")
    }

    /// The directory of this link's path, and then the relative path `other`.
    #[inline]
    fn merged_path(&self, other: &str) -> String {
        let (own, other) =
            (without_tabs_and_newlines(self.path()), without_tabs_and_newlines(other));
        let is_slash = |c| self.is_slash(c);
        let (root, own) = match own.starts_with(is_slash) {
            true => own.split_at(1),
            false => (if self.places.has_authority { "/" } else { "" }, &*own),
        };
        // Each piece includes the slash that ends it. A last piece with no slash is a file name,
        // which a relative link replaces, unless it is `.` or `..`.
        let directory =
            own.split_inclusive(is_slash).filter(|it| it.ends_with(is_slash) || dots(it).is_some());
        let (mut ups, mut kept) = (0, Vec::new());
        for segment in directory.chain(other.split_inclusive(is_slash)) {
            match dots(segment) {
                None => kept.push(segment),
                Some(DotSegment::Single) => {}
                Some(DotSegment::Double) => ups += usize::from(kept.pop().is_none()),
            }
        }
        let start = match kept.first() {
            _ if !root.is_empty() => root.into(),
            _ if ups > 0 => "../".repeat(ups),
            // The path needs `./` before it if it is empty, which would mean the page itself, or if
            // it starts with a slash, which would mean the root.
            Some(first) if !first.starts_with(is_slash) => String::new(),
            _ => "./".into(),
        };
        kept.into_iter().fold(start, |path, segment| path + segment)
    }
}

/// The dot segment that `segment` starts with, if any.
pub(super) fn dots(segment: &str) -> Option<DotSegment> {
    leading_dot_segment(segment.as_bytes(), const { &ByteSet::of(b"\\") }).map(|(dots, _)| dots)
}
