//! How often the common operations allocate.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use whurl::{ErrorKind, Url};

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

#[allow(unsafe_code)] // An allocator cannot be written without it.
// SAFETY: every call goes to the system allocator unchanged. The default `realloc` calls `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES.set(BYTES.get().wrapping_add(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get().wrapping_sub(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

/// The memory that the result of `work` holds.
#[cfg(all(feature = "policy", feature = "serde"))]
pub fn bytes_kept<T>(work: impl FnOnce() -> T) -> usize {
    let before = BYTES.get();
    let _result = black_box(work());
    BYTES.get().wrapping_sub(before)
}

const CANONICAL: &[&str] = &[
    "https://example.com/",
    "https://example.com:8080/a%20b/.c?d=%2F#e",
    "wss://user:pass@xn--bcher-kva.example/",
    "http://192.168.0.1:81/",
    "http://[2001:db8::1]/",
    "file:///C:/a",
    "file://host/a",
    "git+ssh://git@Host/a",
    "web+app:/.//a",
    "mailto:a b@example.com",
    "https://example.com/it's?q={x}^#it's",
    "app://host/?'",
];

const NOT_CANONICAL: &[&str] = &[
    "https://example.com",
    " HTTPS://EXAMPLE.com:443/a/./b/../c ",
    "https://example.com/wiki/Привет мир?q=日本語'#é",
    "https://bücher.example/é",
    "http://0x7f.0.0.1/",
    "http:\\\\example.com\\a",
    "file:c|/a",
];

#[test]
fn a_parse_allocates_once() {
    for text in CANONICAL.iter().chain(NOT_CANONICAL) {
        assert_eq!(allocations(|| Url::parse(text).unwrap()), 1, "{text}");
    }
}

#[test]
fn canonical_input_needs_no_allocation() {
    for text in CANONICAL {
        assert_eq!(allocations(|| Url::parse_borrowed(text).unwrap()), 0, "{text}");
        assert_eq!(allocations(|| assert!(Url::can_parse(text))), 0, "{text}");
        let owned = text.to_string();
        assert_eq!(allocations(|| Url::try_from(owned).unwrap()), 0, "{text}");
    }
}

#[test]
fn can_parse_does_not_build_the_path() {
    for text in
        ["https://example.com?x", "ws://example.com", "https://example.de:8080/é", "data:,é"]
    {
        assert_eq!(allocations(|| assert!(Url::can_parse(text))), 0, "{text}");
    }
}

#[test]
fn a_join_allocates_once() {
    let base = Url::parse("https://user@example.com/a/long/enough/path?query").unwrap();
    for link in ["", "#f", "?é", "b", "../../b c", "/b", "//example.org", "https://example.org/"] {
        assert_eq!(allocations(|| base.join(link).unwrap()), 1, "{link}");
    }
}

#[test]
fn a_setter_makes_no_copy_of_a_canonical_value_or_of_the_url() {
    let mut url = Url::parse("https://user@example.com:8080/a/b?query#fragment").unwrap();
    let count = allocations(|| {
        let mut dom = url.dom_mut();
        dom.set_protocol("wss");
        dom.set_username("u");
        dom.set_host("a.example:81");
        dom.set_pathname("/c");
        dom.set_search("?d");
        dom.set_hash("#e");
    });
    assert_eq!((count, url.as_str()), (0, "wss://u@a.example:81/c?d#e"));
}

#[test]
fn input_over_the_limit_is_refused_without_a_copy() {
    let input = "\té".repeat(100);
    let refuse = || {
        assert_eq!(
            Url::options().max_length(299).parse(&input).unwrap_err().kind(),
            ErrorKind::TooLong
        )
    };
    assert_eq!(allocations(refuse), 0);
}

#[test]
fn a_short_url_does_not_keep_the_buffer_of_a_long_input() {
    for input in
        [format!("http://h/{}a", "../".repeat(10_000)), format!("http://H/{}", " ".repeat(10_000))]
    {
        assert!(String::from(Url::parse(&input).unwrap()).capacity() < 128);
    }
}

#[test]
fn a_url_is_at_most_64_bytes() {
    assert!(size_of::<Url>() <= 64 && size_of::<Result<Url, whurl::ParseError>>() <= 64);
}

#[test]
#[cfg(feature = "pattern")]
fn matching_a_pattern_needs_no_allocation() {
    use whurl::pattern::{UrlParts, UrlPattern, UrlPatternSet};

    let url = Url::parse("https://api.example.com/repos/a/b/v1...v2/c/d.txt?e").unwrap();
    let patterns = [
        "https://*.example.com/repos/:owner/:repo/*",
        "*://*/:lang?/repos/:path+/:name.:ext",
        "*://*/repos/:owner/:repo/:base...:head/c/d.txt",
    ];
    for pattern in patterns.map(|text| UrlPattern::parse(text).unwrap()) {
        assert_eq!(allocations(|| assert!(pattern.find(&url).is_some())), 0, "{pattern:?}");
        let set = UrlPatternSet::from_iter([pattern]);
        assert_eq!(allocations(|| assert!(set.find(&url).is_some())), 0, "{set:?}");
    }

    let hostile = UrlPattern::from_pathname("/:first{-:rest}*/edit").unwrap();
    let target = format!("/{}a/x?b", "a-".repeat(1000));
    let is_match = || hostile.is_match(&UrlParts::from_request_target(&target).unwrap());
    assert_eq!(allocations(|| assert!(!is_match())), 0);
}
