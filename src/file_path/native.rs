//! The paths of the platform that the program runs on.

use std::path::{Path, PathBuf};

use crate::error::{ErrorKind, ParseError};
use crate::url::Url;

impl Url {
    /// The `file:` URL of an absolute path: [`from_windows_path`](Self::from_windows_path) on
    /// Windows, and [`from_posix_path`](Self::from_posix_path) elsewhere.
    ///
    /// Needs the feature `std`.
    ///
    /// ```
    /// # use whurl::Url;
    /// let path = std::path::absolute("a b.txt")?;
    /// let url = Url::from_file_path(&path)?;
    /// assert!(url.path().ends_with("/a%20b.txt"));
    /// assert_eq!(url.to_file_path()?, path);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As those two, chiefly if the path is relative or has a `..` in it; `std::fs::canonicalize`
    /// mends both. On Windows, also if the path is not Unicode.
    ///
    /// # Unlike the `url` crate
    ///
    /// | Call | `url` | whurl |
    /// |---|---|---|
    /// | `from_file_path("/a/../b")` | `file:///a/../b`, which parses as another URL | An error. Canonicalize the path first |
    /// | `from_file_path("/a/")` | `file:///a` | `file:///a/` |
    /// | `from_file_path("/[a]")` | `file:///[a]`, which is not a valid URL string | `file:///%5Ba%5D` |
    pub fn from_file_path<P: AsRef<Path>>(path: P) -> Result<Self, ParseError> {
        let bytes = path.as_ref().as_os_str().as_encoded_bytes();
        if cfg!(windows) {
            Self::from_windows_path(utf8(bytes)?)
        } else {
            Self::from_posix_path(bytes)
        }
    }

    /// Like [`from_file_path`](Self::from_file_path), but the URL ends in a slash, so that
    /// [`join`](Self::join) resolves inside the directory.
    ///
    /// Needs the feature `std`.
    ///
    /// ```
    /// # use whurl::Url;
    /// let site = Url::from_directory_path(std::path::absolute("site")?)?;
    /// assert!(site.join("index.html")?.path().ends_with("/site/index.html"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`from_file_path`](Self::from_file_path).
    pub fn from_directory_path<P: AsRef<Path>>(path: P) -> Result<Self, ParseError> {
        let mut url = Self::from_file_path(path)?;
        url.append_path("/")?;
        Ok(url)
    }
}

impl<S: AsRef<str>> Url<S> {
    /// The path of a `file:` URL: [`to_windows_path`](Self::to_windows_path) on Windows, and
    /// [`to_posix_path`](Self::to_posix_path) elsewhere.
    ///
    /// Needs the feature `std`.
    ///
    /// # Errors
    ///
    /// As those two. On a platform whose paths must be Unicode, also if the decoded path is not UTF-8.
    ///
    /// # Unlike the `url` crate
    ///
    /// | Call | `url` | whurl |
    /// |---|---|---|
    /// | `to_file_path()` of `file:///a%2Fb` or `file:///a%00b` | A path with that byte | An error |
    /// | On Windows, `to_file_path()` of `file:///C:/CON` or `file:///C:/a.` | A path, which opens a device or another file | An error |
    /// | `to_file_path()` of `http://localhost/a` | `/a` | An error |
    /// | `to_file_path()` of `file:///a/C:` | `/a/C:/` | `/a/C:` |
    pub fn to_file_path(&self) -> Result<PathBuf, ParseError> {
        if cfg!(windows) {
            return self.to_windows_path().map(PathBuf::from);
        }
        let bytes = self.to_posix_path()?;
        #[cfg(unix)]
        return Ok(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into());
        #[cfg(not(unix))]
        utf8(&bytes).map(PathBuf::from).map_err(|error| ParseError::without_place(error.kind()))
    }
}

fn utf8(path: &[u8]) -> Result<&str, ParseError> {
    str::from_utf8(path)
        .map_err(|error| ParseError::new(ErrorKind::FileNameInvalid, error.valid_up_to()))
}
