//! The [names](https://learn.microsoft.com/en-us/windows/win32/fileio/naming-a-file) that a file or
//! a share can have on Windows.

use crate::error::{ErrorKind, ParseError};
use crate::file_path::Name;
use crate::scan::ByteSet;

/// No name has these. A colon would select a stream of a file, and not a file.
pub(super) const RESERVED_CHARACTERS: &ByteSet = &ByteSet::of(br#"<>:"/\|?*"#).with_range(0, 0x1F);

/// Whether a file can have this name, and Windows would not read it as that of another file or of a device.
pub(crate) fn is_windows_name(name: &[u8]) -> bool {
    // Windows trims a final dot or space, unless the path is verbatim.
    let is_trimmed = matches!(name.last(), Some(b'.' | b' '));
    !is_trimmed && !is_device(name) && !name.iter().any(|&byte| RESERVED_CHARACTERS.contains(byte))
}

pub(super) fn check_name((name, offset): Name<&[u8]>) -> Result<(), ParseError> {
    if !is_windows_name(name) {
        return Err(ParseError::new(ErrorKind::FileNameInvalid, offset));
    }
    Ok(())
}

/// Refuses the shares that lead to a server's pipes and mailslots, and not to its files. `IPC$` is
/// [the name by which SMB opens pipes](https://learn.microsoft.com/en-us/openspecs/windows_protocols/ms-smb2/a6f3da73-b52e-4338-9758-d467db195c18).
pub(super) fn check_share((share, offset): Name<&[u8]>) -> Result<(), ParseError> {
    if is_one_of(share, &["pipe", "mailslot", "IPC$"]) {
        return Err(ParseError::new(ErrorKind::FileNameInvalid, offset));
    }
    Ok(())
}

/// A device keeps its name in every directory, and with any extension. Some versions of Windows
/// are more lenient, but the path may be opened on any.
fn is_device(name: &[u8]) -> bool {
    const NUMBERS: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"];
    let stem = name.split(|&byte| byte == b'.').next().unwrap_or_default().trim_ascii_end();
    let is_port = |(port, number)| is_one_of(port, &["COM", "LPT"]) && is_one_of(number, NUMBERS);
    is_one_of(stem, &["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"])
        || stem.split_at_checked("COM".len()).is_some_and(is_port)
}

fn is_one_of(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other.as_bytes()))
}
