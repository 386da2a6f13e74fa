//! File paths where they are bytes between slashes.

use alloc::string::String;
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

use super::encode_name;
use whurl::internal::is_drive_letter;

use crate::Url;

pub(super) fn to_url_text(path: &Path) -> Result<String, ()> {
    // The parser would resolve `..` too, but it never removes a first name such as `C:`.
    const START: &str = "file://";
    let mut text = String::with_capacity(START.len() + 2 * path.as_os_str().len());
    text.push_str(START);
    let mut ends_in_parent = false;
    for name in path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/') {
        match *name {
            [] | [b'.'] => continue,
            [b'.', b'.'] => text.truncate(text.rfind('/').unwrap_or(0).max(START.len())),
            // The parser would take this for a Windows drive, and rename it to `C:`.
            [letter, b'|'] if text == START && is_drive_letter(name) => {
                text.extend(['/', letter.into(), '%', '7', 'C']);
            }
            _ => text.extend(["/"].into_iter().chain(encode_name(name))),
        }
        ends_in_parent = name == b"..";
    }
    if ends_in_parent {
        text.push('/');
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
