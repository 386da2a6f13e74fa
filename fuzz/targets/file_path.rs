//! File paths: the input is read as a POSIX path, as a Windows path, and as the rest of a `file:`
//! URL.

#![no_main]

use whurl::Url;
use whurl_fuzz::{assert_points_into, assert_reparses, assert_same, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(url) = Url::from_posix_path(data) {
        assert_reparses(&url);
        assert!(whurl::is_valid_url_string(url.as_str(), whurl::NO_BASE), "{url}");
        let path = url.to_posix_path().expect("the URL of a path has a path");
        assert!(names(&path, b"/").eq(names(data, b"/")));
        assert_same(&Url::from_posix_path(path).unwrap(), &url);
    }

    let input = text(data);
    match Url::from_windows_path(&input) {
        Ok(url) => {
            assert_reparses(&url);
            let is_valid = whurl::is_valid_url_string(url.as_str(), whurl::NO_BASE);
            assert!(is_valid || url.host_str() == Some("wsl$"), "{url}");
            let path = url.to_windows_path().expect("the URL of a path has a path");
            assert_same(&Url::from_windows_path(&path).unwrap(), &url);
        }
        Err(error) => assert_points_into(error, &input),
    }

    let Ok(url) = Url::parse(&format!("file:{input}")) else { return };
    let segments = url.path_segments().unwrap().filter(|segment| !segment.is_empty()).count();
    // No segment turns into two names, a step up or an early end.
    let check = |path: &[u8], separators: &[u8], servers: usize| {
        assert_eq!(names(path, separators).count(), servers + segments);
        assert!(names(path, separators).all(|name| name != b".." && !name.contains(&0)));
    };
    if let Ok(path) = url.to_posix_path() {
        check(&path, b"/", 0);
    }
    if let Ok(path) = url.to_windows_path() {
        check(path.as_bytes(), b"\\/", usize::from(url.has_host()));
        assert!(!path.starts_with(r"\\.\") && !path.starts_with(r"\\?\"));
    }
});

fn names<'a>(path: &'a [u8], separators: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    path.split(|byte| separators.contains(byte)).filter(|name| !matches!(*name, b"" | b"."))
}
