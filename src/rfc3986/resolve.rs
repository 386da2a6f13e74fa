//! [Reference resolution](https://www.rfc-editor.org/rfc/rfc3986#section-5).

use alloc::borrow::Cow;
use alloc::string::String;

use super::{Error, ErrorKind, UriRef};
use crate::record::serializer::path_guard;

impl UriRef<'_> {
    /// Resolves `reference` with this URI as its base, by the strict algorithm of
    /// [section 5.2](https://www.rfc-editor.org/rfc/rfc3986#section-5.2). Dot segments are removed,
    /// and nothing else is normalized.
    ///
    /// Where the RFC would give a path that starts with `//` and no authority, `/.` goes before the
    /// path, so that it is not read back as a host.
    ///
    /// ```
    /// # use whurl::rfc3986::UriRef;
    /// let base = UriRef::parse("HTTP://Example.com:80/a/b/c?q")?;
    /// assert_eq!(base.join(&UriRef::parse("../d#e")?)?, "HTTP://Example.com:80/a/d#e");
    /// # Ok::<(), whurl::rfc3986::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the base has no scheme.
    #[inline]
    pub fn join(&self, reference: &UriRef<'_>) -> Result<String, Error> {
        let base_scheme = self.scheme.ok_or(ErrorKind::RelativeBase.at(0))?;
        // https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
        let (authority, path, query) =
            if reference.scheme.is_some() || reference.authority.is_some() {
                (reference.authority(), remove_dot_segments(reference.path), reference.query)
            } else if reference.path.is_empty() {
                (self.authority(), self.path.into(), reference.query.or(self.query))
            } else {
                let path = remove_dot_segments(&self.merged_with(reference.path));
                (self.authority(), path, reference.query)
            };

        // https://www.rfc-editor.org/rfc/rfc3986#section-5.3
        let mut target = [reference.scheme.unwrap_or(base_scheme), ":"].concat();
        let before_path = authority.map_or([path_guard(&path), ""], |authority| ["//", authority]);
        target.extend(before_path);
        target.push_str(&path);
        target.extend(query.into_iter().flat_map(|query| ["?", query]));
        target.extend(reference.fragment.into_iter().flat_map(|fragment| ["#", fragment]));
        Ok(target)
    }

    /// <https://www.rfc-editor.org/rfc/rfc3986#section-5.2.3>
    fn merged_with<'p>(&self, path: &'p str) -> Cow<'p, str> {
        match self.path.rfind('/') {
            _ if path.starts_with('/') => path.into(),
            Some(slash) => [&self.path[..=slash], path].concat().into(),
            None if self.authority.is_some() => ["/", path].concat().into(),
            None => path.into(),
        }
    }
}

/// <https://www.rfc-editor.org/rfc/rfc3986#section-5.2.4>
fn remove_dot_segments(path: &str) -> String {
    // Dot segments at the start of a path with no root have nothing to remove.
    let mut segments =
        path.split('/').skip_while(|segment| matches!(*segment, "." | "..")).peekable();
    let mut output = String::from(segments.next().unwrap_or_default());
    while let Some(segment) = segments.next() {
        if segment == ".." {
            output.truncate(output.rfind('/').unwrap_or(0));
        }
        if !matches!(segment, "." | "..") {
            output.extend(["/", segment]);
        } else if segments.peek().is_none() {
            output.push('/');
        }
    }
    output
}
