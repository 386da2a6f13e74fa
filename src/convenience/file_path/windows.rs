//! Windows paths: drives, UNC shares and verbatim prefixes, and how Windows
//! [normalizes](https://learn.microsoft.com/en-us/archive/blogs/jeremykuhne/path-normalization) them.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use super::{Name, check_name, names_in, split, unsupported_host, url_of};
use crate::base::error::{ErrorKind, ParseError};
use crate::convenience::path::NewSegments;
use crate::host::Host;
use crate::idna::domain;
use crate::record::Part;
use crate::syntax::drive_letter::is_normalized_drive_letter;
use crate::url::Url;

const SEPARATORS: &[u8] = b"\\/";
/// After this prefix Windows normalizes nothing, and only `\` separates.
const VERBATIM: &str = r"\\?\";
/// The parser drops this host from a `file:` URL. So a server of this name goes in the path, as in
/// `file:////localhost/share`.
const LOCALHOST: &str = "localhost";

impl Url {
    /// The `file:` URL of an absolute Windows path, on any platform. Either slash separates.
    /// Repeated separators and `.` are dropped, and a separator at the end is kept.
    ///
    /// ```
    /// # use whurl::Url;
    /// for (path, url) in [
    ///     (r"C:\My Files\#1.txt", "file:///C:/My%20Files/%231.txt"),
    ///     (r"\\?\C:\a", "file:///C:/a"),
    ///     (r"\\server\share\f.txt", "file://server/share/f.txt"),
    ///     (r"\\?\UNC\server\share\f.txt", "file://server/share/f.txt"),
    ///     (r"\\localhost\share", "file:////localhost/share"),
    /// ] {
    ///     assert_eq!(Url::from_windows_path(path)?.as_str(), url);
    /// }
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the path is relative (as `\a` and `C:a` are), too long, is a device path such as
    /// `\\.\pipe\a`, has a NUL or a `..`, or its server is not a valid host. Also if it would name
    /// another file without its verbatim prefix, because a name has a `/` in it or ends in a dot
    /// or a space.
    pub fn from_windows_path(path: &str) -> Result<Self, ParseError> {
        let is_verbatim = path.starts_with(VERBATIM);
        let separators = if is_verbatim { b"\\" } else { SEPARATORS };
        let names_from = |start| split(path.as_bytes(), start, separators);
        let check = |name: Name<&[u8]>| check_windows_name(name, is_verbatim);
        if is_verbatim && let Some((_, offset)) = names_from(0).find(|name| name.0 == b".") {
            return Err(ParseError::new(ErrorKind::DotSegment, offset));
        }

        let mut names = names_from(0);
        let first_names: [_; 6] = core::array::from_fn(|_| names.next());
        let mut segments = NewSegments::default();
        // The three arms are `C:\` or `\\?\C:\`, then `\\?\UNC\server`, and then `\\server`.
        let (server, offset) = match first_names {
            [Some((drive, start)), Some(_), ..]
            | [
                Some((b"", _)),
                Some((b"", _)),
                Some((b"?" | b".", _)),
                Some((drive, start)),
                Some(_),
                _,
            ] if is_normalized_drive_letter(drive) => {
                return url_of("", segments, names_from(start), check);
            }
            [
                Some((b"", _)),
                Some((b"", _)),
                Some((b"?" | b".", _)),
                Some((unc, _)),
                Some(server),
                _,
            ] if unc.eq_ignore_ascii_case(b"UNC") => server,
            [Some((b"", _)), Some((b"", _)), Some(server), ..] => server,
            _ => return Err(ParseError::without_place(ErrorKind::FilePathNotAbsolute)),
        };

        let end = offset + server.len();
        let mut host = host_of(&path[offset..end])
            .ok_or(ParseError::new(ErrorKind::FileHostUnsupported, offset))?;
        if names_from(end).nth(1).is_none_or(|(share, _)| matches!(share, b"" | b".")) {
            return Err(ParseError::new(ErrorKind::FilePathNotAbsolute, end));
        }
        if host == LOCALHOST {
            segments.push_literal(b"", 0)?;
            segments.push_literal(core::mem::take(&mut host).as_bytes(), 0)?;
        }
        url_of(&host, segments, names_from(end), check)
    }
}

impl<S: AsRef<str>> Url<S> {
    /// The Windows path of a `file:` URL, on any platform. The query and fragment are no part of
    /// it. A URL with a host gives a UNC path, and opening that contacts the host. File names
    /// that Windows reserves, such as `CON`, are not checked for.
    ///
    /// ```
    /// # use whurl::Url;
    /// assert_eq!(Url::parse("file:///c%3a/a%20b")?.to_windows_path()?, r"c:\a b");
    /// assert_eq!(Url::parse("file://server/share/a")?.to_windows_path()?, r"\\server\share\a");
    /// assert!(Url::parse("file:///C:/srv/..%5Cetc")?.to_windows_path().is_err());
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the scheme is not `file`, there is neither a drive nor a host and share, or the host is
    /// `.`, which leads to devices. Also if a segment has an encoded separator or NUL, is not
    /// UTF-8, or is only dots and spaces. The offset is into the URL.
    pub fn to_windows_path(&self) -> Result<String, ParseError> {
        let mut names = names_in(self.view())?.peekable();
        let not_absolute =
            ParseError::new(ErrorKind::FilePathNotAbsolute, self.view().start(Part::Path));
        let mut next_is =
            |is_wanted: &dyn Fn(&[u8]) -> bool| names.next_if(|name| is_wanted(&name.0));

        let mut path = if let Some(host) = self.host().filter(|_| self.has_host()) {
            format!(r"\\{}", server_of(host).ok_or(unsupported_host(self.view()))?)
        } else if let Some((drive, _)) = next_is(&is_normalized_drive_letter) {
            format!("{}:", char::from(drive[0]))
        } else {
            next_is(&<[u8]>::is_empty).ok_or(not_absolute)?;
            next_is(&|name| name == LOCALHOST.as_bytes()).ok_or(not_absolute)?;
            format!(r"\\{LOCALHOST}")
        };
        match (path.starts_with('\\'), names.peek()) {
            (true, share) if share.is_none_or(|name| name.0.is_empty()) => {
                return Err(not_absolute);
            }
            // By itself, `C:` is the current directory of that drive.
            (false, None) => path.push('\\'),
            _ => {}
        }
        for (name, offset) in names {
            check_windows_name((&name, offset), false)?;
            let not_utf8 = ParseError::new(ErrorKind::FileNameInvalid, offset);
            path.extend(["\\", str::from_utf8(&name).map_err(|_| not_utf8)?]);
        }
        Ok(path)
    }
}

/// Unless a path is verbatim, Windows trims dots and spaces from the ends of names.
fn check_windows_name((name, offset): Name<&[u8]>, is_verbatim: bool) -> Result<(), ParseError> {
    let trimmed = name.iter().rev().take_while(|byte| b". ".contains(byte)).count();
    if trimmed > 0 && (is_verbatim || trimmed == name.len()) {
        return Err(ParseError::new(ErrorKind::FileNameInvalid, offset));
    }
    check_name((name, offset), SEPARATORS)
}

/// The host of a `file:` URL for the server of a UNC path.
fn host_of(server: &str) -> Option<String> {
    let host = Host::parse(server).ok()?.to_string();
    // The host parser decodes escapes and reads brackets, and Windows does neither.
    (!server.contains(['%', '[']) && !is_only_dots(&host)).then_some(host)
}

/// The server of a UNC path for the host of a `file:` URL.
fn server_of(host: Host<&str>) -> Option<Cow<'_, str>> {
    match host {
        Host::Domain(name) => (!is_only_dots(name)).then(|| domain::to_unicode(name)),
        // A UNC path cannot have colons, so Windows spells an IPv6 address with hyphens, under
        // `ipv6-literal.net`. A zero keeps that label from starting or ending with a hyphen.
        Host::Ipv6(_) => {
            let padded = host.to_string().replace("[:", "[0:").replace(":]", ":0]");
            let label = padded.trim_matches(['[', ']']).replace(':', "-");
            Some((label + ".ipv6-literal.net").into())
        }
        _ => Some(host.to_string().into()),
    }
}

fn is_only_dots(host: &str) -> bool {
    host.bytes().all(|byte| byte == b'.')
}
