//! POSIX paths, which are bytes.

use alloc::vec::Vec;

use super::{IN_NAME, Name, check_path_fits, names_in, split, unsupported_host, url_of};
use crate::error::limit::MAX_LENGTH;
use crate::error::{ErrorKind, ParseError};
use crate::host::HostKind;
use crate::output::with_room;
use crate::parser::overrides::path::is_path_without;
use crate::record::{LayoutBuilder, Part};
use crate::scan::ByteSet;
use crate::syntax::scheme::SchemeKind;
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
        Self::from_posix_bytes(path.as_ref())
    }

    fn from_posix_bytes(path: &[u8]) -> Result<Self, ParseError> {
        check_path_fits(path)?;
        if let Some(url) = url_of_plain_path(path) {
            return Ok(url);
        }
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
        // Only an escape can hide a slash or a NUL in a name.
        if !self.path().as_bytes().contains(&b'%') {
            return Ok(self.path().into());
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

/// The URL of a `path` that it can have as it is: one with nothing to encode, no empty name, and no `.` or `..`.
pub(crate) fn url_of_plain_path(path: &[u8]) -> Option<Url> {
    const START: &str = "file://";
    let path = str::from_utf8(path).ok().filter(|path| path.len() <= MAX_LENGTH - START.len())?;
    let has_empty_name = path
        .bytes()
        .zip(path.bytes().skip(1))
        .fold(false, |has, pair| has | (pair == (b'/', b'/')));
    if has_empty_name || !is_path_without(const { &IN_NAME.members.without(SEPARATOR) }, path) {
        return None;
    }
    let mut layout = LayoutBuilder::default();
    layout.set_scheme_kind(SchemeKind::File);
    layout.set_host_kind(Some(HostKind::Empty));
    layout.end_part(Part::Scheme, "file:".len());
    layout.end_part(Part::Username, START.len());
    layout.end_part(Part::Path, START.len() + path.len());
    Some(Url { record: layout.finish(with_room(START, path)) })
}

/// Refuses a name with a separator, or with a NUL, where the system would cut it short.
fn check_name((name, offset): Name<&[u8]>) -> Result<(), ParseError> {
    if name.iter().any(|byte| b"\0/".contains(byte)) {
        return Err(ParseError::new(ErrorKind::FileNameInvalid, offset));
    }
    Ok(())
}
