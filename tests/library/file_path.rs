//! File paths to and from URLs.

use whurl::ErrorKind::*;
use whurl::Url;

use crate::common::attributes::snapshot;
use crate::support::*;

#[test]
fn posix_paths_both_ways() {
    for (path, text) in [
        (&b"/a/c\\d"[..], "file:///a/c%5Cd"),
        (b"/", "file:///"),
        (b"/a/", "file:///a/"),
        (b"/a b?#%2e\n/\xFF", "file:///a%20b%3F%23%252e%0A/%FF"),
        (b"/C|/a", "file:///C%7C/a"),
        (b"/app/[id].tsx", "file:///app/%5Bid%5D.tsx"),
        (b"/a|^b", "file:///a%7C%5Eb"),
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
        (r"C:\[id]\.a\CONS\COM10\a.nul", "file:///C:/%5Bid%5D/.a/CONS/COM10/a.nul"),
        (r"\\aux\share", "file://aux/share"),
        // As hosts, these servers would be addresses, other names, or not valid.
        (r"\\2016\share", "file:////2016/share"),
        (r"\\0x7f.1\share", "file:////0x7f.1/share"),
        (r"\\192.0.2.010\share", "file:////192.0.2.010/share"),
        (r"\\backup.2016\share", "file:////backup.2016/share"),
        (r"\\xn--bcher-kva\share", "file:////xn--bcher-kva/share"),
        (r"\\ｓ\share", "file:////%EF%BD%93/share"),
        ("\\\\\u{212A}\\share", "file:////%E2%84%AA/share"),
        (r"\\file_server\share", "file:////file_server/share"),
        (r"\\server@SSL\DavWWWRoot\a", "file:////server@SSL/DavWWWRoot/a"),
        (r"\\dav.example@ssl@8443\a", "file:////dav.example@ssl@8443/a"),
        (r"\\server@8080\a", "file:////server@8080/a"),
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
        (r"\\server\\share\a", "file://server/share/a"),
        (r"\\BÜCHER/\share\\a", "file://xn--bcher-kva/share/a"),
    ] {
        assert_eq!(Url::from_windows_path(path).unwrap().as_str(), text);
    }
    for (text, path) in [
        ("file:///c%3a/foo", r"c:\foo"),
        ("file://localhost/C|", r"C:\"),
        ("file://[::1]/share", r"\\0--1.ipv6-literal.net\share"),
        ("file:////%5B::1%5D/share", r"\\0--1.ipv6-literal.net\share"),
        ("file:////server/share/a.xsd", r"\\server\share\a.xsd"),
        ("file://///server/share/a.xsd", r"\\server\share\a.xsd"),
        ("file://server//share/a", r"\\server\share\a"),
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
        (r"\\server\\", (FilePathNotAbsolute, 8)),
        (r"\\?\C:\dir\NUL", (FileNameInvalid, 11)),
        (r"\\?\C:\a\\b", (FileNameInvalid, 9)),
        (r"C:\a.", (FileNameInvalid, 3)),
        (r"C:\a.txt:stream", (FileNameInvalid, 3)),
        (r"C:\a\D:\b", (FileNameInvalid, 5)),
        (r"\\server\PIPE\a", (FileNameInvalid, 9)),
        (r"\\*\share", (FileHostUnsupported, 2)),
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
        ("file://////server/share", (FilePathNotAbsolute, 7)),
        ("file:////%3F/C:/a", (FileHostUnsupported, 9)),
        ("file:////a%5Cb/share", (FileHostUnsupported, 9)),
        ("file://a*b/share", (FileHostUnsupported, 7)),
        ("file://server/mailslot/a", (FileNameInvalid, 14)),
        ("file://server/C:/a", (FileNameInvalid, 14)),
        ("file:///C:/dir/secret.txt.", (FileNameInvalid, 15)),
        ("file:///C:/dir/secret.txt%20", (FileNameInvalid, 15)),
        ("file:///C:/dir./a", (FileNameInvalid, 11)),
        ("file:///C:/dir/D:/x", (FileNameInvalid, 15)),
        ("file:///C:/a::$DATA", (FileNameInvalid, 11)),
        ("file:///C:/a%3Fb", (FileNameInvalid, 11)),
        ("file:///C:/a%01b", (FileNameInvalid, 11)),
        ("file:///C:/CON", (FileNameInvalid, 11)),
        ("file:///C:/nul%20.tar.gz", (FileNameInvalid, 11)),
        ("file:///C:/lpt²/a", (FileNameInvalid, 11)),
        ("file:///C:/conin$", (FileNameInvalid, 11)),
        ("file:////localhost", (FilePathNotAbsolute, 7)),
        ("file://server/", (FilePathNotAbsolute, 13)),
        ("file://./pipe/a", (FileHostUnsupported, 7)),
        ("web+app:///C:/a", (NotFileUrl, 0)),
    ] {
        assert_eq!(failure(url(text).to_windows_path()), error, "{text}");
    }
}

#[test]
fn no_form_of_a_windows_path_leads_to_the_pipes_of_a_server() {
    const URL_STARTS: [&str; 4] = ["file://", "file:////", "file://///", r"file:\\"];
    const PATH_STARTS: [&str; 4] = [r"\\", "//", r"\\?\UNC\", r"\\.\unc\"];
    let both_ways = |names: &[&str]| {
        let paths = URL_STARTS.map(|start| url(&(start.to_owned() + &names.join("/"))));
        let urls = PATH_STARTS.map(|start| start.to_owned() + &names.join(r"\"));
        let paths = paths.map(|url| url.to_windows_path().map(drop));
        let urls = urls.map(|path| Url::from_windows_path(&path).map(drop));
        [paths, urls].concat().into_iter().map(|outcome| outcome.map_err(|error| error.kind()))
    };
    for server in ["server", "192.0.2.1"] {
        for share in ["IPC$", "ipc$", "Ipc$.", "IPC$ ", "pipe", "PIPE.", "MailSlot"] {
            for names in [&[server, share, "srvsvc"][..], &[server, share, ""]] {
                assert!(both_ways(names).all(|got| got == Err(FileNameInvalid)), "{names:?}");
            }
        }
        for names in [[server, "IPC", "a"], [server, "IPC$1", "a"], [server, "C$", "IPC$"]] {
            assert!(both_ways(&names).all(|got| got.is_ok()), "{names:?}");
        }
    }
    for driver in [";LanmanRedirector", ";WebDavRedirector", "；a", ";"] {
        let mut outcomes = both_ways(&[driver, "server", "pipe", "srvsvc"]);
        assert!(outcomes.all(|got| got == Err(FileHostUnsupported)), "{driver}");
    }
    for (text, offset) in [
        ("file://server/IPC$", 14),
        ("file://server/%49PC%24/a", 14),
        ("file://server//IPC$/a", 15),
    ] {
        assert_eq!(failure(url(text).to_windows_path()), (FileNameInvalid, offset), "{text}");
    }
    assert_eq!(failure(Url::from_windows_path(r"\\server@SSL\\IPC$")), (FileNameInvalid, 14));
    assert_eq!(failure(Url::from_windows_path(r"\\server\.\IPC$")), (FilePathNotAbsolute, 8));
}

/// A path that needs no change is copied whole. A leading `/.` changes nothing, but is read name by name.
#[test]
fn a_plain_posix_path_gives_what_its_names_do() {
    for path in
        ["/", "/a/b.c/", "/./..a/.b/.", "/C|/a", "/srv/a-name-that-crosses-a-whole-vector/%2e/.."]
    {
        for at in 1..=path.len() {
            for byte in 0..=u8::MAX {
                let path = [&path.as_bytes()[..at], &[byte], &path.as_bytes()[at..]].concat();
                let [whole, by_names] = [&b""[..], b"/."].map(|start| {
                    let url = Url::from_posix_path([start, &path].concat());
                    url.map(|url| snapshot(&url)).map_err(|error| error.kind())
                });
                assert_eq!(whole, by_names, "{}", path.escape_ascii());
            }
        }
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
        assert_is_valid(&url);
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
            let name = name.replace(is_reserved, "");
            let name = name.trim_end_matches(['.', ' ']);
            rest.extend(["\\", if name.is_empty() { "a" } else { name }]);
        }
        let (root, verbatim_root) = pick(rng, ROOTS);
        let url = Url::from_windows_path(&[root, &rest].concat()).unwrap();
        assert_reparses(&url);
        assert_eq!(url.to_windows_path().unwrap(), [root, &rest].concat());

        #[cfg(all(windows, feature = "std"))]
        {
            let native = [root, &rest].concat();
            assert_eq!(Url::from_file_path(&native).as_ref(), Ok(&url));
            assert_eq!(url.to_file_path().unwrap().as_os_str(), &*native);
            assert_eq!(Url::from_directory_path(&native).unwrap().as_str(), format!("{url}/"));
        }
        assert_eq!(Url::from_windows_path(&[verbatim_root, &rest].concat()), Ok(url));
    });
}

#[cfg(feature = "std")]
#[test]
#[cfg_attr(target_family = "wasm", ignore = "WebAssembly has no file system")]
fn the_path_of_a_url_opens_the_file_that_the_url_was_made_from() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("é #%41 [1]");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("a b.txt"), "text").unwrap();
    // On Windows the second form is a verbatim path.
    for folder in [std::path::absolute(&folder).unwrap(), folder.canonicalize().unwrap()] {
        let file = Url::from_directory_path(&folder).unwrap().join("a b.txt").unwrap();
        assert!(file.path().ends_with("/%C3%A9%20%23%2541%20%5B1%5D/a%20b.txt"), "{file}");
        assert_eq!(std::fs::read_to_string(file.to_file_path().unwrap()).unwrap(), "text");
    }
}

#[cfg(all(windows, feature = "std"))]
#[test]
fn a_windows_path_that_is_not_unicode_is_refused() {
    use std::os::windows::ffi::OsStringExt;

    let lone_surrogate: Vec<_> = r"C:\a".encode_utf16().chain([0xD800]).collect();
    let path = std::ffi::OsString::from_wide(&lone_surrogate);
    assert_eq!(failure(Url::from_file_path(path)), (FileNameInvalid, 4));
}

#[track_caller]
fn assert_is_valid(url: &Url) {
    assert!(whurl::is_valid_url_string(url.as_str(), whurl::NO_BASE), "{url}");
    assert!(whurl::rfc3986::UriRef::parse(url.as_str()).is_ok(), "{url}");
}

fn is_reserved(c: char) -> bool {
    c < ' ' || r#"<>:"/\|?*"#.contains(c)
}

/// The root and the names of the file that Windows opens for `path`, by Microsoft's description of
/// how it normalizes. It is `None` for a device, a stream, and a name that no file can have.
fn file_opened_by_windows(path: &str) -> Option<Vec<String>> {
    let verbatim = path.strip_prefix(r"\\?\");
    let path = verbatim.map_or_else(|| path.replace('/', r"\"), |rest| format!(r"\\.\{rest}"));
    let path = path.replace(r"\\.\UNC\", r"\\");
    let path = path.strip_prefix(r"\\.\").unwrap_or(&path);
    let (root, rest) = path.trim_start_matches('\\').split_once('\\')?;
    let root = if path.starts_with(r"\\") { format!(r"\\{root}") } else { root.into() };
    let mut file = vec![root.to_ascii_lowercase()];
    for name in rest.strip_suffix('\\').unwrap_or(rest).split('\\').filter(|_| !rest.is_empty()) {
        if verbatim.is_none() && matches!(name, "" | ".") {
            continue;
        }
        let name = if verbatim.is_some() { name } else { name.trim_end_matches(['.', ' ']) };
        let stem = name.split('.').next()?.trim_end().to_lowercase();
        let is_device = verbatim.is_none() && ["con", "nul", "com1", "lpt¹"].contains(&&*stem);
        if name.is_empty() || is_device || name.contains(is_reserved) {
            return None;
        }
        file.push(name.into());
    }
    Some(file)
}

#[rustfmt::skip]
const SERVERS: &[&str] = &[
    "server", "SERVER.example", "2016", "1.2.3.4", "1.2.3.04", "0x10", "a.1", "bücher", "xn--bcher-kva", "xn--a",
    "ß", "ｓ", "a\u{AD}b", "a_b", "a-", "a.", "localhost", "LOCALHOST", "s@SSL", "s@80", "s{1}",
];

/// Names between `separators`, of which many are dangerous on Windows.
fn risky_names(rng: &mut fastrand::Rng, separators: &[&str]) -> String {
    const RISKY: &[&str] =
        &["con", "NUL", "Com1", "LPT¹", ".", " ", ".txt", ":", "*", "<", "[", "a"];
    let mut names = String::new();
    for _ in 0..rng.usize(1..4) {
        names += pick(rng, separators);
        names += &match rng.u8(..4) {
            0 => text(rng),
            1 => [pick(rng, RISKY), pick(rng, RISKY)].concat(),
            2 => pick(rng, RISKY).into(),
            _ => "name".into(),
        };
    }
    names
}

#[test]
fn a_returned_windows_path_names_the_file_that_the_url_names() {
    let mut returned = 0;
    for_seeds(|rng| {
        let server = pick(rng, SERVERS);
        let (start, root) = match rng.u8(..3) {
            0 => ("file:///C:".into(), "c:".into()),
            1 => ("file://server".into(), r"\\server".into()),
            _ => (format!("file:///{}{server}", pick(rng, &["/", "//"])), format!(r"\\{server}")),
        };
        let url = url(&format!("{start}/share{}", risky_names(rng, &["/", "/", "//"])));
        let Ok(path) = url.to_windows_path() else { return };
        let segments = decoded_segments(&url).into_iter().filter(|name| !name.is_empty());
        let names: Vec<_> = segments.skip(usize::from(!url.has_host())).collect();
        // A `..` that removed the share has also changed which segment is the root.
        if names.first().is_some_and(|share| share == "share") {
            let named = [vec![root.to_ascii_lowercase()], names].concat();
            assert_eq!(file_opened_by_windows(&path), Some(named), "{url}");
            returned += 1;
        }
    });
    assert!(returned > 1000, "{returned}");
}

#[test]
fn an_accepted_windows_path_comes_back_as_the_same_file() {
    let mut accepted = 0;
    for_seeds(|rng| {
        let root = match rng.u8(..5) {
            0 => pick(rng, &["C:", r"\\?\C:", r"\\.\C:"]).into(),
            1 => format!(r"\\?\UNC\{}", pick(rng, SERVERS)),
            _ => format!(r"\\{}", pick(rng, SERVERS)),
        };
        let path = root + r"\share" + &risky_names(rng, &[r"\", r"\", r"\\", "/"]);
        let Ok(url) = Url::from_windows_path(&path) else { return };
        assert_reparses(&url);
        assert_is_valid(&url);
        let file = file_opened_by_windows(&path);
        assert!(file.is_some(), "{path}");
        assert_eq!(file_opened_by_windows(&url.to_windows_path().unwrap()), file, "{path}");
        accepted += 1;
    });
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn the_error_for_a_parent_says_why_and_names_no_single_dot() {
    for result in [Url::from_posix_path("/a/../b"), Url::from_windows_path(r"C:\a\..\b")] {
        let message = result.unwrap_err().to_string();
        assert!(message.contains("symbolic link") && !message.contains("`.`"), "{message}");
    }
}
