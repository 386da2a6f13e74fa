//! The inverse of [`Url::join`].

use alloc::string::String;

use crate::record::Part;
use crate::record::serializer::path_guard;
use crate::syntax::drive_letter::is_drive_letter;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// A relative reference that [`join`](Self::join) resolves back to `target`. It is relative to
    /// this URL's directory where it can be, so that both can move together.
    ///
    /// It is `None` if the scheme, credentials, host or port differ, and otherwise only if no
    /// relative reference leads there, as between two different opaque paths.
    ///
    /// ```
    /// # use whurl::Url;
    /// let page = Url::parse("https://example.com/a/f.html")?;
    /// let target = Url::parse("https://example.com/b/f.html#top")?;
    /// assert_eq!(page.make_relative(&target).as_deref(), Some("../b/f.html#top"));
    /// assert_eq!(page.make_relative(&Url::parse("https://example.org/")?), None);
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Unlike the `url` crate
    ///
    /// | From, to | `url` | whurl |
    /// |---|---|---|
    /// | `http://h/a/f`, `http://h/a/` | `/` | `./` |
    /// | `http://h/a/f`, `http://u@h/a/g` | `g` | `None` |
    /// | `http://h/a?q`, `http://h/a?q#f` | `?q#f` | `#f` |
    /// | `mailto:a`, `mailto:a#f` | `None` | `#f` |
    pub fn make_relative<T: AsRef<str>>(&self, target: &Url<T>) -> Option<String> {
        if self.scheme() != target.scheme()
            || self.has_authority() != target.has_authority()
            || self.authority() != target.authority()
        {
            return None;
        }
        // Each candidate, from the shortest kind to the longest, is tested by resolving it. So the
        // parser's rules for drive letters and empty paths need not be restated here.
        let resolves = |reference: &String| self.join(reference).is_ok_and(|url| url == *target);
        let (path, to) = (target.path(), target.view());
        let after_path = to.parts(Part::Query, Part::Fragment);
        let within_document =
            if self.query() == target.query() { to.part(Part::Fragment) } else { after_path };

        let same_path = (self.path() == path).then(|| String::from(within_document));
        same_path
            .filter(resolves)
            .or_else(|| Some(relative_path(self.path(), path)? + after_path).filter(resolves))
            .or_else(|| Some([path_guard(path), path, after_path].concat()).filter(resolves))
            .or_else(|| Some(to.parts(Part::Username, Part::Fragment).into()).filter(resolves))
    }
}

/// The relative path from the directory of `from` to `to`. It is `None` if `to` is empty or opaque.
fn relative_path(from: &str, to: &str) -> Option<String> {
    let to = to.strip_prefix('/')?;
    let from = from.strip_prefix('/').unwrap_or(from);
    let same = from.bytes().zip(to.bytes()).take_while(|(a, b)| a == b).count();
    let shared_directory = to[..same].rfind('/').map_or(0, |slash| slash + 1);
    let down = &to[shared_directory..];

    let mut path = "../".repeat(from[shared_directory..].matches('/').count());
    let first = down.split('/').next().unwrap_or_default();
    // A reference cannot start with these segments: an empty one would mean the same document or
    // the root, one with a colon would read as a scheme, and a drive letter would replace the path.
    if path.is_empty()
        && (first.is_empty() || first.contains(':') || is_drive_letter(first.as_bytes()))
    {
        path.push_str("./");
    }
    Some(path + down)
}
