//! The inverse of [`Url::join`].

use alloc::string::String;

use crate::{Position, Url};

impl Url {
    /// A reference that [`join`](Self::join) resolves back to `url`.
    ///
    /// It is `None` if the scheme, host or port differ, or if either URL has an opaque path.
    ///
    /// ```
    /// let page = url::Url::parse("https://example.com/a/f.html")?;
    /// let target = url::Url::parse("https://example.com/b/g.html?v=2")?;
    /// assert_eq!(page.make_relative(&target).as_deref(), Some("../b/g.html?v=2"));
    /// # Ok::<(), url::ParseError>(())
    /// ```
    pub fn make_relative(&self, url: &Self) -> Option<String> {
        if self.cannot_be_a_base()
            || (self.host_str(), self.port(), self.scheme())
                != (url.host_str(), url.port(), url.scheme())
        {
            return None;
        }
        let shortest = self.inner.make_relative(&url.inner);
        let after_path = &url[Position::AfterPath..];
        let is_own_directory = url.path().ends_with('/')
            && (self.path().strip_prefix(url.path()))
                .is_some_and(|rest| rest.starts_with('/') || !rest.contains('/'));
        let from_the_root = is_own_directory.then(|| ["/", after_path].concat());
        // These are forms that `url` writes where whurl would write another. Each is used
        // only if it resolves back, which `url` does not check.
        let candidates = [
            (self.path() == url.path()).then_some(after_path),
            from_the_root.as_deref(),
            shortest.as_deref().and_then(|reference| reference.strip_prefix("./")),
        ];
        let resolves_back = |reference: &&str| self.join(reference).is_ok_and(|to| to == *url);
        // Only a reference with an authority can change the credentials.
        let with_authority = || {
            url[Position::AfterScheme..].strip_prefix(':').filter(resolves_back).map(String::from)
        };
        let as_url_writes = candidates.into_iter().flatten().find(resolves_back).map(String::from);
        as_url_writes.or(shortest).or_else(with_authority)
    }
}
