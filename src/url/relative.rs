//! Makes relative references: the inverse of [`Url::join`], and a location that stays on its origin.

use alloc::string::String;

use crate::record::Part;
use crate::record::serializer::path_guard;
use crate::scan::{self, ByteSet};
use crate::syntax::drive_letter::is_drive_letter;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// A relative reference that [`join`](Self::join) resolves back to `target`. It is relative to
    /// this URL's directory where it can be, so that both can move together.
    ///
    /// It is `None` if the scheme, credentials, host or port differ. It is also `None` if no
    /// relative reference leads to `target`, as from `mailto:a` to `mailto:b`.
    ///
    /// For a file in the same folder, the result is a bare name such as `b.js`. A JavaScript import
    /// reads that as a package, so put `./` before it there.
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
        if self.view().parts(Part::Scheme, Part::Port)
            != target.view().parts(Part::Scheme, Part::Port)
            && (self.has_authority() || target.has_authority() || self.scheme() != target.scheme())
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
            .or_else(|| relative_path(self.path(), path, after_path).filter(resolves))
            .or_else(|| Some(target.location_on_its_host()).filter(resolves))
            .or_else(|| Some(to.parts(Part::Username, Part::Fragment).into()).filter(resolves))
    }

    /// Checks where a stranger wants to be sent, as with the `?next=` of a login page. It resolves `text`
    /// against this page, and returns the path, query and fragment for a `Location` header. No browser can
    /// read that as another host. It is `None` if `text` does not parse or leads to another origin.
    ///
    /// ```
    /// let page = whurl::Url::parse("https://example.com/login")?;
    /// assert_eq!(page.same_origin_location("account?tab=2").as_deref(), Some("/account?tab=2"));
    /// assert_eq!(page.same_origin_location("https://example.com/a").as_deref(), Some("/a"));
    /// assert_eq!(page.same_origin_location("/\\evil.example"), None);
    /// assert_eq!(page.same_origin_location("/.//evil.example").as_deref(), Some("/.//evil.example"));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn same_origin_location(&self, text: &str) -> Option<String> {
        let target = self.join(text).ok()?;
        // A `blob:` URL has the origin of the URL inside it, and a path that is no location.
        let is_same = !target.has_opaque_path() && target.origin().is_same_origin(&self.origin());
        is_same.then(|| target.location_on_its_host())
    }

    /// The path, query and fragment, as a reference that cannot leave the host. A path such as `//evil.example`
    /// would be read as a host, so it gets a dot segment before it, which a browser drops.
    pub(crate) fn location_on_its_host(&self) -> String {
        [path_guard(self.path()), self.view().parts(Part::Path, Part::Fragment)].concat()
    }
}

/// The relative path from the directory of `from` to `to`, and then `after_path`. It is `None` if `to` is empty or opaque.
fn relative_path(from: &str, to: &str, after_path: &str) -> Option<String> {
    let to = to.strip_prefix('/')?;
    let from = from.strip_prefix('/').unwrap_or(from);
    let words = from.as_bytes().as_chunks::<8>().0.iter().zip(to.as_bytes().as_chunks::<8>().0);
    let same = 8 * words.take_while(|(a, b)| a == b).count();
    let same =
        same + from[same..].bytes().zip(to[same..].bytes()).take_while(|(a, b)| a == b).count();
    let shared_directory =
        to[..same].bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1);
    let (ups, down) = (
        scan::count(from.as_bytes(), shared_directory, const { &ByteSet::of(b"/") }),
        &to[shared_directory..],
    );

    let mut path = String::with_capacity("../".len() * ups.max(1) + down.len() + after_path.len());
    (0..ups).for_each(|_| path.push_str("../"));
    let first = || down.split('/').next().unwrap_or_default();
    // A reference cannot start with these segments: an empty one would mean the same document or
    // the root, one with a colon would read as a scheme, and a drive letter would replace the path.
    if path.is_empty()
        && (first().is_empty() || first().contains(':') || is_drive_letter(first().as_bytes()))
    {
        path.push_str("./");
    }
    Some(path + down + after_path)
}
