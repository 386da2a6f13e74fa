//! POSIX paths, which are bytes.

use alloc::vec::Vec;

use super::{Name, check_path_fits, names_in, split, unsupported_host, url_of};
use crate::error::{ErrorKind, ParseError};
use crate::scan::ByteSet;
use crate::url::Url;
use crate::url::path::NewSegments;

const SEPARATOR: &[u8] = b"/";

impl Url {
    /// The `file:` URL of an absolute POSIX path, on any platform. The path need not be UTF-8.
    /// Repeated slashes and `.` are dropped, and a slash at the end is kept.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::from_posix_path(b"/a/c\\d/100%\xFF")?;
    /// assert_eq!(url.as_str(), "file:///a/c%5Cd/100%25%FF");
    /// assert_eq!(url.to_posix_path()?, b"/a/c\\d/100%\xFF");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the path is relative, too long, or has a NUL. Also if it has a `..`, since only the file
    /// system knows where that leads after a symbolic link: canonicalize the path first.
    pub fn from_posix_path(path: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        let path = path.as_ref();
        check_path_fits(path)?;
        if !path.starts_with(SEPARATOR) {
            return Err(ParseError::without_place(ErrorKind::FilePathNotAbsolute));
        }
        let names = split(path, SEPARATOR.len(), const { &ByteSet::of(SEPARATOR) });
        url_of("", NewSegments::default(), names, check_name)
    }
}

impl<S: AsRef<str>> Url<S> {
    /// The POSIX path of a `file:` URL, on any platform. The query and fragment are no part of it.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("file://localhost/etc/a%20b")?.to_posix_path()?, b"/etc/a b");
    /// assert!(Url::parse("file:///srv/..%2Fetc")?.to_posix_path().is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the scheme is not `file`, there is a host, or a segment has an encoded `/` or NUL. The
    /// offset is into the URL.
    pub fn to_posix_path(&self) -> Result<Vec<u8>, ParseError> {
        let names = names_in(self.view())?;
        if self.has_host() {
            return Err(unsupported_host(self.view()));
        }
        let mut path = Vec::with_capacity(self.path().len());
        for (name, offset) in names {
            check_name((&name, offset))?;
            path.extend_from_slice(SEPARATOR);
            path.extend_from_slice(&name);
        }
        Ok(path)
    }
}

/// Refuses a name with a separator, or with a NUL, where the system would cut it short.
fn check_name((name, offset): Name<&[u8]>) -> Result<(), ParseError> {
    if name.iter().any(|byte| b"\0/".contains(byte)) {
        return Err(ParseError::new(ErrorKind::FileNameInvalid, offset));
    }
    Ok(())
}
