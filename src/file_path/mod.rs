//! `file:` URLs to and from file paths. Nothing here touches a file system.

#[cfg(feature = "std")]
mod native;
pub(crate) mod posix;
mod windows;

#[cfg(feature = "pattern")]
pub(crate) use windows::names::is_windows_name;

use alloc::borrow::Cow;

use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::percent;
use crate::percent::sets::{self, EncodeSet};
use crate::record::{Part, RecordView};
use crate::scan::ByteSet;
use crate::url::Url;
use crate::url::path::NewSegments;

/// A name between separators, and its offset in the path or URL that it is from.
type Name<T> = (T, usize);

/// The pieces of `path[start..]` between separators.
fn split<'a>(
    path: &'a [u8],
    start: usize,
    separators: &'a ByteSet,
) -> impl Iterator<Item = Name<&'a [u8]>> {
    let pieces = path[start..].split(|&byte| separators.contains(byte));
    pieces.scan(start, |next, name| Some((name, core::mem::replace(next, *next + name.len() + 1))))
}

/// What to encode in a name, so that it decodes to itself and the URL is a
/// [valid URL string](https://url.spec.whatwg.org/#valid-url-string).
static IN_NAME: EncodeSet = sets::PATH.with(b"%/[\\]|");

/// The URL with this host whose path is `segments` and then `names`. As a file system does, it
/// skips `.` and empty names, but for a last one, which marks a directory.
fn url_of<'a>(
    host: &str,
    mut segments: NewSegments,
    names: impl Iterator<Item = Name<&'a [u8]>>,
    check: impl Fn(Name<&[u8]>) -> Result<(), ParseError>,
) -> Result<Url, ParseError> {
    let mut is_directory = false;
    for (name, offset) in names {
        is_directory = matches!(name, b"" | b".");
        if name == b".." {
            return Err(
                ParseError::new(ErrorKind::DotSegment, offset).because(Rule::ParentInFilePath)
            );
        } else if !is_directory {
            segments.push(name, &IN_NAME, offset)?;
            check((name, offset))?;
        }
    }
    if is_directory {
        segments.push(b"", &IN_NAME, 0)?;
    }
    let mut url = Url::parse(&["file://", host].concat())?;
    segments.put_in(&mut url, 0)?;
    Ok(url)
}

/// Refuses a path that is too long for a URL, before any of it is copied.
fn check_path_fits(path: &[u8]) -> Result<(), ParseError> {
    sets::PATH.check_fits(path, 0)
}

/// The decoded segments of a `file:` URL.
fn names_in(url: RecordView<'_>) -> Result<impl Iterator<Item = Name<Cow<'_, [u8]>>>, ParseError> {
    if !url.scheme_kind().is_file() {
        return Err(ParseError::without_place(ErrorKind::NotFileUrl));
    }
    let text = url.parts(Part::Scheme, Part::Path).as_bytes();
    let segments = split(text, url.start(Part::Path) + "/".len(), const { &ByteSet::of(b"/") });
    Ok(segments.map(|(segment, offset)| (percent::decode(segment), offset)))
}

fn unsupported_host(url: RecordView<'_>) -> ParseError {
    ParseError::new(ErrorKind::FileHostUnsupported, url.start(Part::Host))
}
