//! File paths to and from URLs.

use whurl::ErrorKind::*;
use whurl::Url;

use crate::support::*;

#[test]
fn posix_paths_both_ways() {
    for (path, text) in [
        (&b"/a/c\\d"[..], "file:///a/c%5Cd"),
        (b"/", "file:///"),
        (b"/a/", "file:///a/"),
        (b"/a b?#%2e\n/\xFF", "file:///a%20b%3F%23%252e%0A/%FF"),
        (b"/C|/a", "file:///C%7C/a"),
    ] {
        assert_eq!(Url::from_posix_path(path).unwrap().as_str(), text);
        assert_eq!(url(text).to_posix_path().unwrap(), path);
    }
    assert_eq!(Url::from_posix_path("//a/.//b/.").unwrap().as_str(), "file:///a/b/");
    assert_eq!(url("file:///a?q#f").to_posix_path().unwrap(), b"/a");
}

#[test]
fn posix_refusals() {
    for (path, error) in [
        ("", (FilePathNotAbsolute, 0)),
        ("a/b", (FilePathNotAbsolute, 0)),
        ("/a/../b", (DotSegment, 3)),
        ("/a/b\0", (FileNameInvalid, 3)),
    ] {
        assert_eq!(failure(Url::from_posix_path(path)), error, "{path}");
    }
    for (text, error) in [
        ("file:///a%2Fb", (FileNameInvalid, 8)),
        ("file:///a/%2f", (FileNameInvalid, 10)),
        ("file:///a%00b", (FileNameInvalid, 8)),
        ("file://server/a", (FileHostUnsupported, 7)),
        ("http://localhost/a", (NotFileUrl, 0)),
    ] {
        assert_eq!(failure(url(text).to_posix_path()), error, "{text}");
    }
}

#[test]
fn windows_paths_both_ways() {
    for (path, text) in [
        (r"C:\", "file:///C:/"),
        (r"c:\a b\é#%\", "file:///c:/a%20b/%C3%A9%23%25/"),
        (r"\\server\share", "file://server/share"),
        (r"\\wsl$\Debian\a", "file://wsl$/Debian/a"),
        (r"\\bücher\c$\a", "file://xn--bcher-kva/c$/a"),
        (r"\\192.0.2.1\share\", "file://192.0.2.1/share/"),
        (r"\\localhost\share\a", "file:////localhost/share/a"),
    ] {
        assert_eq!(Url::from_windows_path(path).unwrap().as_str(), text);
        assert_eq!(url(text).to_windows_path().unwrap(), path);
    }
}

#[test]
fn windows_paths_one_way() {
    for (path, text) in [
        (r"\\?\UNC\server\share\f.txt", "file://server/share/f.txt"),
        (r"\\.\unc\SERVER\share", "file://server/share"),
        (r"\\?\C:\a\", "file:///C:/a/"),
        (r"\\.\C:\a", "file:///C:/a"),
        (r"C:/a\.\\b", "file:///C:/a/b"),
        (r"//server/share/a", "file://server/share/a"),
    ] {
        assert_eq!(Url::from_windows_path(path).unwrap().as_str(), text);
    }
    for (text, path) in [
        ("file:///c%3a/foo", r"c:\foo"),
        ("file://localhost/C|", r"C:\"),
        ("file://[::1]/share", r"\\0--1.ipv6-literal.net\share"),
    ] {
        assert_eq!(url(text).to_windows_path().unwrap(), path);
    }
}

#[test]
fn windows_refusals() {
    for (path, error) in [
        ("", (FilePathNotAbsolute, 0)),
        (r"a\b", (FilePathNotAbsolute, 0)),
        (r"\a", (FilePathNotAbsolute, 0)),
        ("C:", (FilePathNotAbsolute, 0)),
        ("C:a", (FilePathNotAbsolute, 0)),
        (r"\\server", (FilePathNotAbsolute, 8)),
        (r"\\server\\a", (FilePathNotAbsolute, 8)),
        (r"C:\a\..\b", (DotSegment, 5)),
        (r"\\server\..\b", (DotSegment, 9)),
        (r"C:\a\.. ", (FileNameInvalid, 5)),
        ("C:\\a\0", (FileNameInvalid, 3)),
        (r"\\?\C:\a/b", (FileNameInvalid, 7)),
        (r"\\?\C:\a.", (FileNameInvalid, 7)),
        (r"\\?\C:\.\a", (DotSegment, 7)),
        (r"\\.\pipe\a", (FileHostUnsupported, 2)),
        (r"\\。\pipe\a", (FileHostUnsupported, 2)),
        (r"\\?\Volume{1}\a", (FileHostUnsupported, 2)),
        (r"\\\a", (FileHostUnsupported, 2)),
        (r"\\%61\share", (FileHostUnsupported, 2)),
        (r"\\a@other\share", (FileHostUnsupported, 2)),
    ] {
        assert_eq!(failure(Url::from_windows_path(path)), error, "{path}");
    }
    for (text, error) in [
        ("file:///C:/a%2Fb", (FileNameInvalid, 11)),
        ("file:///C:/a%5cb", (FileNameInvalid, 11)),
        ("file:///C:/a%00b", (FileNameInvalid, 11)),
        ("file:///C:/%FF", (FileNameInvalid, 11)),
        ("file:///C:/..%20", (FileNameInvalid, 11)),
        ("file:///a", (FilePathNotAbsolute, 7)),
        ("file:///C:a", (FilePathNotAbsolute, 7)),
        ("file:////server/share", (FilePathNotAbsolute, 7)),
        ("file:////localhost", (FilePathNotAbsolute, 7)),
        ("file://server/", (FilePathNotAbsolute, 13)),
        ("file://./pipe/a", (FileHostUnsupported, 7)),
        ("web+app:///C:/a", (NotFileUrl, 0)),
    ] {
        assert_eq!(failure(url(text).to_windows_path()), error, "{text}");
    }
}

#[test]
fn posix_paths_round_trip() {
    for_seeds(|rng| {
        let mut path = Vec::new();
        for name in texts(rng) {
            let name = whurl::percent::decode(&name);
            let name: Vec<u8> =
                name.iter().copied().filter(|byte| !b"/\0".contains(byte)).collect();
            path.push(b'/');
            path.extend(if matches!(&name[..], b"" | b"." | b"..") { b"a" } else { &name[..] });
        }
        let url = Url::from_posix_path(&path).unwrap();
        assert_reparses(&url);
        assert_eq!(url.to_posix_path().unwrap(), path);

        #[cfg(all(unix, feature = "std"))]
        {
            let native = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(&path);
            assert_eq!(Url::from_file_path(native).as_ref(), Ok(&url));
            assert_eq!(url.to_file_path().unwrap().as_os_str(), native);
            assert_eq!(Url::from_directory_path(native).unwrap().as_str(), format!("{url}/"));
        }
    });
}

#[test]
fn windows_paths_round_trip() {
    const ROOTS: &[(&str, &str)] = &[
        ("C:", r"\\?\C:"),
        (r"\\server", r"\\?\UNC\server"),
        (r"\\localhost", r"\\?\UNC\localhost"),
    ];
    for_seeds(|rng| {
        let mut rest = String::new();
        for name in texts(rng) {
            let name = name.replace(['/', '\\', '\0'], "");
            let name = name.trim_end_matches(['.', ' ']);
            rest.extend(["\\", if name.is_empty() { "a" } else { name }]);
        }
        let (root, verbatim_root) = pick(rng, ROOTS);
        let url = Url::from_windows_path(&[root, &rest].concat()).unwrap();
        assert_reparses(&url);
        assert_eq!(url.to_windows_path().unwrap(), [root, &rest].concat());
        assert_eq!(Url::from_windows_path(&[verbatim_root, &rest].concat()), Ok(url));
    });
}
