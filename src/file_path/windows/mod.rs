//! Windows paths, in the [formats](https://learn.microsoft.com/en-us/dotnet/standard/io/file-path-formats)
//! that name a file from the root: with a drive or a UNC share, and with or without a device prefix.

pub(super) mod names;
mod server;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use names::{check_name, check_share};

use super::{IN_NAME, Name, check_path_fits, names_in, split, unsupported_host, url_of};
use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::record::Part;
use crate::scan::ByteSet;
use crate::syntax::drive_letter::is_normalized_drive_letter;
use crate::url::Url;
use crate::url::path::NewSegments;

/// After this prefix Windows normalizes nothing, and only `\` separates.
const VERBATIM: &str = r"\\?\";

impl Url {
    /// The `file:` URL of an absolute Windows path, on any platform. Either slash separates.
    /// Repeated separators and `.` are dropped, and a separator at the end is kept.
    ///
    /// [`to_windows_path`](Self::to_windows_path) gives a path of the same file back. For that
    /// reason, the server of a UNC path goes in the URL's path if it would not survive as a host.
    /// `2016` would be read as an IP address, so `\\2016\share` becomes `file:////2016/share`.
    ///
    /// ```
    /// # use whurl::Url;
    /// for (path, url) in [
    ///     (r"C:\My Files\#1.txt", "file:///C:/My%20Files/%231.txt"),
    ///     (r"\\?\C:\a", "file:///C:/a"),
    ///     (r"\\server\share\f.txt", "file://server/share/f.txt"),
    ///     (r"\\?\UNC\server\share\f.txt", "file://server/share/f.txt"),
    ///     (r"\\localhost\share", "file:////localhost/share"),
    ///     (r"\\2016\share", "file:////2016/share"),
    ///     (r"\\server@SSL\DavWWWRoot\a", "file:////server@SSL/DavWWWRoot/a"),
    /// ] {
    ///     assert_eq!(Url::from_windows_path(path)?.as_str(), url);
    /// }
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// The URL is a [valid URL string](crate::is_valid_url_string), with one exception: `\\wsl$`
    /// becomes the host `wsl$`, as other programs write it.
    ///
    /// # Errors
    ///
    /// If the path is relative (as `\a` and `C:a` are), too long, is a device path such as
    /// `\\.\pipe\a`, has a `..`, or has a server or a name that
    /// [`to_windows_path`](Self::to_windows_path) refuses. Also if a verbatim path has a `.` or
    /// repeated separators, which Windows does not drop there.
    #[inline]
    pub fn from_windows_path(path: &str) -> Result<Self, ParseError> {
        check_path_fits(path.as_bytes())?;
        let is_verbatim = path.starts_with(VERBATIM);
        let separators = if is_verbatim {
            const { &ByteSet::of(b"\\") }
        } else {
            const { &ByteSet::of(b"\\/") }
        };
        let names_from = |start| split(path.as_bytes(), start, separators);
        if is_verbatim {
            names_from(VERBATIM.len()).try_for_each(|name| check_verbatim_name(name, path))?;
        }

        let mut segments = NewSegments::default();
        match Root::of(names_from(0))? {
            Root::Drive((drive, offset)) => {
                segments.push(drive, &IN_NAME, offset)?;
                url_of("", segments, names_from(offset + drive.len()), check_name)
            }
            Root::Server((name, offset)) => {
                let end = offset + name.len();
                let server = &path[offset..end];
                if !server::is_server(server) {
                    return Err(ParseError::new(ErrorKind::FileHostUnsupported, offset));
                }
                let share = names_from(end).find(|(name, _)| !name.is_empty());
                let no_share = ParseError::new(ErrorKind::FilePathNotAbsolute, end);
                check_share(share.filter(|(name, _)| name != b".").ok_or(no_share)?)?;
                let host = server::to_host(server);
                if host.is_none() {
                    segments.push(b"", &IN_NAME, offset)?;
                    segments.push(name, &IN_NAME, offset)?;
                }
                url_of(&host.unwrap_or_default(), segments, names_from(end), check_name)
            }
        }
    }
}

/// What an absolute path starts from.
enum Root<'a> {
    Drive(Name<&'a [u8]>),
    Server(Name<&'a [u8]>),
}

impl<'a> Root<'a> {
    fn of(mut names: impl Iterator<Item = Name<&'a [u8]>>) -> Result<Self, ParseError> {
        let first: [_; 5] = core::array::from_fn(|_| names.next());
        let is_drive = is_normalized_drive_letter;
        let is_unc = |name: &[u8]| name.eq_ignore_ascii_case(b"UNC");
        let root = match first.map(|name| name.map(|(text, _)| text)) {
            // `C:\`
            [Some(drive), Some(_), ..] if is_drive(drive) => first[0].map(Self::Drive),
            // `\\?\C:\`
            [Some(b""), Some(b""), Some(b"?" | b"."), Some(drive), Some(_)] if is_drive(drive) => {
                first[3].map(Self::Drive)
            }
            // `\\?\UNC\server`
            [Some(b""), Some(b""), Some(b"?" | b"."), Some(unc), Some(_)] if is_unc(unc) => {
                first[4].map(Self::Server)
            }
            // `\\server`
            [Some(b""), Some(b""), ..] => first[2].map(Self::Server),
            _ => None,
        };
        root.ok_or(ParseError::without_place(ErrorKind::FilePathNotAbsolute))
    }
}

/// Refuses the names that would be dropped on the way to a URL, though in `path` they count.
fn check_verbatim_name((name, offset): Name<&[u8]>, path: &str) -> Result<(), ParseError> {
    match name {
        b"." => {
            Err(ParseError::new(ErrorKind::DotSegment, offset).because(Rule::DotInVerbatimPath))
        }
        b"" if offset < path.len() => Err(ParseError::new(ErrorKind::FileNameInvalid, offset)),
        _ => Ok(()),
    }
}

impl<S: AsRef<str>> Url<S> {
    /// The Windows path of a `file:` URL, on any platform. The query and fragment are no part of
    /// it. A URL with a host, or with four or five slashes, gives a UNC path, and opening that
    /// contacts the server.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("file:///c%3a/a%20b")?.to_windows_path()?, r"c:\a b");
    /// assert_eq!(Url::parse("file://server/share/a")?.to_windows_path()?, r"\\server\share\a");
    /// assert_eq!(Url::parse("file:////server/share/a")?.to_windows_path()?, r"\\server\share\a");
    /// assert!(Url::parse("file:///C:/srv/..%5Cetc")?.to_windows_path().is_err());
    /// assert!(Url::parse("file:///C:/srv/secret.txt.")?.to_windows_path().is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the scheme is not `file`, there is neither a drive nor a server and share, or the path
    /// would not name the file that the URL names. The offset is into the URL.
    ///
    /// | Refused | Example |
    /// |---|---|
    /// | A name that ends in a dot or a space, which Windows trims | `a.txt.` |
    /// | A name with a control character or one of `< > : " / \ \| ? *`, or that is not UTF-8 | `a.txt:stream` |
    /// | A device, also with an extension | `CON`, `com1.txt` |
    /// | A server or a share that leads to devices | `file://./C:/a`, `file://server/pipe/a`, `file://server/IPC$/a`, `file://;LanmanRedirector/a` |
    pub fn to_windows_path(&self) -> Result<String, ParseError> {
        let url = self.view();
        let mut names = names_in(url)?.peekable();
        let not_absolute = ParseError::new(ErrorKind::FilePathNotAbsolute, url.start(Part::Path));
        let is_empty = |(name, _): &Name<Cow<'_, [u8]>>| name.is_empty();

        let mut path = if let Some(host) = self.host().filter(|_| self.has_host()) {
            format!(r"\\{}", server::from_host(host).ok_or(unsupported_host(url))?)
        } else if let Some((drive, _)) = names.next_if(|name| is_normalized_drive_letter(&name.0)) {
            format!("{}:", char::from(drive[0]))
        } else {
            // A server in the path comes after a fourth slash, and perhaps a fifth.
            names.next_if(is_empty).ok_or(not_absolute)?;
            names.next_if(is_empty);
            let (name, offset) = names.next_if(|name| !is_empty(name)).ok_or(not_absolute)?;
            let unsupported = ParseError::new(ErrorKind::FileHostUnsupported, offset);
            format!(r"\\{}", server::from_segment(&name).ok_or(unsupported)?)
        };
        if path.starts_with('\\') {
            while names.next_if(is_empty).is_some() {}
            let (share, offset) = names.peek().ok_or(not_absolute)?;
            check_share((share, *offset))?;
        } else if names.peek().is_none() {
            // By itself, `C:` is the current directory of that drive.
            path.push('\\');
        }
        for (name, offset) in names {
            check_name((&name, offset))?;
            let not_utf8 = ParseError::new(ErrorKind::FileNameInvalid, offset);
            path.extend(["\\", str::from_utf8(&name).map_err(|_| not_utf8)?]);
        }
        Ok(path)
    }
}
