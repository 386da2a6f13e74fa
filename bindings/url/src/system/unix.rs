//! File paths where they are bytes between slashes.

use alloc::string::String;
use alloc::vec::Vec;
use std::path::{Component, Path, PathBuf};

use super::encode_name;
use whurl::internal::is_drive_letter;

use crate::Url;

pub(super) fn to_url_text(path: &Path) -> Result<String, ()> {
    // The parser would resolve `..` too, but it never removes a first name such as `C:`.
    let mut names = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => names.push(name.as_encoded_bytes()),
            Component::ParentDir => _ = names.pop(),
            _ => {}
        }
    }
    if path.ends_with(Component::ParentDir) {
        names.push(b"");
    }

    let mut text = String::from("file://");
    for (index, name) in names.into_iter().enumerate() {
        text.push('/');
        match *name {
            // The parser would take this for a Windows drive, and rename it to `C:`.
            [letter, b'|'] if index == 0 && is_drive_letter(name) => {
                text.push(letter.into());
                text.push_str("%7C");
            }
            _ => text.extend(encode_name(name)),
        }
    }
    Ok(text)
}

pub(super) fn from_url(url: &Url, remote_host: Option<&str>) -> Result<PathBuf, ()> {
    if remote_host.is_some() || url.path_segments().is_none() {
        return Err(());
    }
    let mut bytes = whurl::percent::decode(url.path()).into_owned();
    // `url` ends a path with a slash if it ends like a Windows drive, on every platform.
    if bytes.len() > 2 && is_drive_letter(&bytes[bytes.len() - 2..]) {
        bytes.push(b'/');
    }
    path_of(bytes)
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> Result<PathBuf, ()> {
    Ok(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into())
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> Result<PathBuf, ()> {
    String::from_utf8(bytes).map(PathBuf::from).map_err(drop)
}
