//! What needs an operating system: file paths, and looking up a host.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
mod paths;

use alloc::vec::Vec;
use std::io;
use std::net::SocketAddr;
use std::path::{Component, Path, PathBuf};

use percent_encoding::{AsciiSet, percent_encode};

use crate::Url;

/// File paths. Nothing here touches a file system.
///
/// ```
/// # use url::Url;
/// let folder = std::env::temp_dir().join("my site");
/// let page = Url::from_directory_path(&folder).unwrap().join("index.html")?;
/// assert!(page.path().ends_with("/my%20site/index.html"));
/// assert_eq!(page.to_file_path(), Ok(folder.join("index.html")));
/// # Ok::<(), url::ParseError>(())
/// ```
impl Url {
    /// The `file:` URL of an absolute path. A slash at its end is dropped, and `..` is resolved.
    ///
    /// Needs the feature `std`.
    ///
    /// # Errors
    ///
    /// If the path is relative. On Windows, also if it starts with neither a drive nor a share.
    pub fn from_file_path<P: AsRef<Path>>(path: P) -> Result<Self, ()> {
        let path = path.as_ref();
        if !path.is_absolute() || path.as_os_str().len() > whurl::MAX_LENGTH {
            return Err(());
        }
        if let Some(inner) = whurl::internal::url_of_plain_path(path.as_os_str().as_encoded_bytes())
            // `url` drops a final slash.
            .filter(|url| !cfg!(windows) && !url.path().ends_with('/'))
        {
            return Ok(Self { inner });
        }
        Self::parse(&paths::to_url_text(path)?).map_err(drop)
    }

    /// Like [`from_file_path`](Self::from_file_path), but the URL ends in a slash, so that
    /// [`join`](Self::join) resolves inside the directory.
    ///
    /// Needs the feature `std`.
    ///
    /// # Errors
    ///
    /// As [`from_file_path`](Self::from_file_path).
    pub fn from_directory_path<P: AsRef<Path>>(path: P) -> Result<Self, ()> {
        let mut url = Self::from_file_path(path)?;
        if !url.path().ends_with('/') {
            url.inner
                .path_segments_mut()
                .and_then(|mut path| path.push("").map(drop))
                .map_err(drop)?;
        }
        Ok(url)
    }

    /// The URL's path as a file path. As in `url`, this does not check the scheme, and `%2F`
    /// becomes a separator. For a URL that you do not trust, use [`whurl::Url::to_file_path`].
    ///
    /// Needs the feature `std`.
    ///
    /// # Errors
    ///
    /// If the path is opaque or empty, or there is a host other than `localhost`. On Windows a
    /// `file:` URL can have a host and a share, and otherwise the path must start with a drive.
    /// Unlike in `url`, it is also an error if decoding makes a `..`, as it does in `/srv/..%2Fetc`.
    pub fn to_file_path(&self) -> Result<PathBuf, ()> {
        let path = paths::from_url(self, self.host_str().filter(|&host| host != "localhost"))?;
        // The parser has resolved every `..` of the URL, so any that is left came from an escape.
        let may_step_out = self.path().contains(['%', '\\']);
        if may_step_out && path.components().any(|it| it == Component::ParentDir) {
            Err(())
        } else {
            Ok(path)
        }
    }

    /// The addresses to connect to. A name is looked up with the system's resolver, which blocks.
    /// `default_port_number` is asked only if the URL has no port and its scheme no default.
    ///
    /// Needs the feature `std`.
    ///
    /// ```
    /// let addresses = url::Url::parse("redis://[::1]")?.socket_addrs(|| Some(6379))?;
    /// assert_eq!(addresses, ["[::1]:6379".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no host or no port, or the look-up fails.
    pub fn socket_addrs(
        &self,
        default_port_number: impl Fn() -> Option<u16>,
    ) -> io::Result<Vec<SocketAddr>> {
        let missing = |message| Err(io::Error::new(io::ErrorKind::InvalidData, message));
        if !self.has_host() {
            return missing("No host name in the URL");
        }
        match self.port_or_known_default().or_else(default_port_number) {
            Some(port) => self.inner.socket_addrs(|| Some(port)),
            None => missing("No port number in the URL"),
        }
    }
}

/// One name of a file path, as a segment that decodes to the same bytes.
fn encode_name(name: &[u8]) -> impl Iterator<Item = &str> {
    const IN_NAME: &AsciiSet = &whurl::percent::PATH.add(b'%').add(b'/').add(b'\\');
    percent_encode(name, IN_NAME)
}
