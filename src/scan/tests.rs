//! Every back end against the naive scan, for every byte value, position and length around the
//! vector widths.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::backend::portable::Portable;
use super::{Backend, ByteSet, Ends, EscapeTable, Job, dispatch, kernels};

/// The longest input to try: two of the widest vectors, and a little more.
const MAX_LENGTH: usize = 67;

/// The first two are shaped like the parser's sets for paths and for domains. Some have the bytes
/// beyond ASCII and some do not, and likewise the zero that pads a short load.
const SETS: [&ByteSet; 5] = [
    &ByteSet::NON_ASCII.with_range(0, b' ').with(b"\"#<>?^`{}\x7F"),
    &ByteSet::NON_ASCII.with_range(0, b' ').with_range(b'>', b'^').with(b"#%/:<|\x7F"),
    &ByteSet::of(b"?#\\"),
    &ByteSet::of(b"\0\x7F"),
    &ByteSet::of(b""),
];

/// Runs a job on each back end that this processor has.
fn on_every_backend<J: Job<(), (), (), Output = ()>>() {
    J::run(Portable, (), (), ());
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    J::run(super::backend::sse2::Sse2, (), (), ());
    dispatch::<J, _, _, _>((), (), ());
}

macro_rules! backend_test {
    ($(#[$attribute:meta])* fn $name:ident($backend:ident) $body:block) => {
        #[test]
        $(#[$attribute])*
        fn $name() {
            struct Test;
            impl Job<(), (), ()> for Test {
                type Output = ();
                fn run<B: Backend>($backend: B, (): (), (): (), (): ()) $body
            }
            on_every_backend::<Test>();
        }
    };
}

fn assert_matches_naive<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) {
    let is_member = |at: &usize| set.contains(bytes[*at]);
    let precedes_dot = |at: &usize| matches!(bytes[*at..], [b'/', b'.' | b'%', ..]);
    let range = from..bytes.len();
    let expected = (
        range.clone().find(is_member).unwrap_or(bytes.len()),
        range.clone().find(|at| is_member(at) || precedes_dot(at)).unwrap_or(bytes.len()),
        range.filter(is_member).count(),
    );
    let actual = (
        kernels::find(backend, bytes, from, set),
        kernels::find_in_path(backend, bytes, from, set),
        kernels::count(backend, bytes, from, set),
    );
    assert_eq!(actual, expected, "{}: from {from} in {bytes:?}", core::any::type_name::<B>());

    let last_slash = bytes[..from].iter().rposition(|&byte| byte == b'/');
    assert_eq!(
        kernels::find_last(backend, bytes, from, b'/'),
        last_slash,
        "before {from} in {bytes:?}"
    );

    // This scan may look before `from`, where its callers know that there is nothing to find.
    let is_before_all =
        !(0..from).any(|at| is_member(&at) || precedes_dot(&at) || bytes[at] == b'?');
    if is_before_all && set.contains(b'#') {
        let first_of = |ends: &[u8]| bytes.iter().take_while(|byte| !ends.contains(byte)).count();
        let ends = Ends { path: first_of(b"?#"), query: first_of(b"#") };
        let is_plain =
            expected.1 == ends.query && !(ends.query + 1..bytes.len()).any(|at| is_member(&at));
        assert_eq!(
            kernels::find_ends_if_plain(backend, bytes, from, set),
            is_plain.then_some(ends),
            "from {from} in {bytes:?}"
        );
    }
}

#[cfg(whurl_avx512)]
#[test]
#[ignore = "needs a processor with AVX-512 VBMI; run with --ignored"]
fn avx512_finds_the_parts_of_a_link() {
    use super::avx512::{Avx512, Link, LinkClasses};
    const NOT_PLAIN: &ByteSet = &SETS[0].without(b"?").with(b"#");
    static CLASSES: LinkClasses = LinkClasses::new(SETS[1], NOT_PLAIN);
    // The first scan asks the processor what it has.
    super::find(b"", 0, NOT_PLAIN);
    let avx512 = Avx512::if_known().expect("this processor has no AVX-512 VBMI");
    let check = |bytes: &[u8], start: usize| {
        let end = kernels::find(Portable, bytes, start, SETS[1]);
        let has_number = || {
            let mut labels = bytes[start..end].split(|&byte| byte == b'.');
            labels.any(|label| label.first().is_some_and(u8::is_ascii_digit))
        };
        let is_well_ended = end < 64 && bytes.get(end).is_none_or(|&next| next == b'/');
        let is_plain_name = is_well_ended && end > start && !has_number();
        let ends = kernels::find_ends_if_plain(Portable, bytes, 0, NOT_PLAIN);
        let path_end = ends.filter(|ends| ends.query == bytes.len()).map(|ends| ends.path);
        assert_eq!(
            avx512.scan_link(bytes, start, &CLASSES),
            Link { host_end: end.min(64), has_plain_name: is_plain_name, path_end },
            "from {start} in {bytes:?}"
        );
        usize::from(is_plain_name)
    };

    let (mut rng, mut plain_names) = (fastrand::Rng::with_seed(1), 0);
    for length in 8..=Avx512::LONGEST_LINK {
        for _ in 0..500 {
            let (start, rarity) = (rng.usize(7..=8), rng.u8(2..80));
            let mut byte = || {
                if rng.u8(..rarity) == 0 {
                    b"///...019%?#:\0\xC3\xEFA"[rng.usize(..17)]
                } else {
                    b'a'
                }
            };
            let mut bytes: Vec<u8> = (0..length).map(|_| byte()).collect();
            bytes[start - 1] = b'/';
            plain_names += check(&bytes, start);
        }
        #[cfg(unix)]
        {
            let page = page_between_unmapped_ones();
            page.fill(b'/');
            check(&page[page.len() - length..], 1);
        }
    }
    assert!((5000..55_000).contains(&plain_names), "{plain_names}");
}

#[cfg(unix)]
fn page_between_unmapped_ones() -> &'static mut [u8] {
    // SAFETY: maps three fresh pages, of which only the middle one can be read or written.
    // That one is zeroed, is used by nothing else, and is never unmapped.
    unsafe {
        let size = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        let start = libc::mmap(core::ptr::null_mut(), 3 * size, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(start, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(start.add(size), size, libc::PROT_READ | libc::PROT_WRITE), 0);
        core::slice::from_raw_parts_mut(start.add(size).cast::<u8>(), size)
    }
}

backend_test! {
    fn every_byte_at_every_position_of_every_length(backend) {
        for length in 1..=MAX_LENGTH {
            let mut bytes = vec![b'a'; length];
            for at in 0..length {
                for byte in 0..=255 {
                    bytes[at] = byte;
                    // The sets take turns, and over the lengths each meets every byte in every lane.
                    let set = SETS[length % SETS.len()];
                    let expected = if set.contains(byte) { at } else { length };
                    assert_eq!(kernels::find(backend, &bytes, 0, set), expected, "{bytes:?}");
                }
                bytes[at] = b'a';
            }
        }
    }
}

backend_test! {
    fn every_byte_in_every_lane_of_every_set(backend) {
        let all_bytes: Vec<u8> = (0..=255).cycle().take(256 + B::LANES).collect();
        for lanes in all_bytes.windows(B::LANES) {
            let vector = backend.load(lanes);
            let mask = |is_hit: &dyn Fn(u8) -> bool| {
                lanes.iter().rev().fold(0, |mask, &byte| mask << 1 | u32::from(is_hit(byte)))
            };
            for set in SETS {
                assert_eq!(backend.members(vector, set), mask(&|byte| set.contains(byte)));
            }
            for wanted in 0..=255 {
                assert_eq!(backend.equal(vector, wanted), mask(&|byte| byte == wanted));
            }
        }
    }
}

backend_test! {
    fn every_start_around_a_slash_and_a_dot(backend) {
        for length in 2..=2 * MAX_LENGTH {
            for at in 0..length - 1 {
                let mut bytes = vec![b'a'; length];
                let pairs = [b"/.", b"/%", b"./", b"??", b"a\0"];
                bytes[at..at + 2].copy_from_slice(pairs[(length + at) % pairs.len()]);
                for from in [0, 1, at.saturating_sub(1), at, at + 1, at + 2, length] {
                    assert_matches_naive(backend, &bytes, from, SETS[3]);
                }
            }
        }
    }
}

backend_test! {
    fn random_input_from_every_start(backend) {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in (0..=MAX_LENGTH).chain([95, 96, 97, 128]) {
            for set in SETS {
                let mut byte = || if rng.u8(..4) == 0 { b"//..%?#\0 \xFFA"[rng.usize(..11)] } else { b'a' };
                let bytes: Vec<u8> = (0..length).map(|_| byte()).collect();
                (0..=length).for_each(|from| assert_matches_naive(backend, &bytes, from, set));
            }
        }
    }
}

backend_test! {
    #[cfg(unix)]
    fn no_load_leaves_the_input_next_to_an_unmapped_page(backend) {
        let page = page_between_unmapped_ones();
        page.fill(b'a');
        for length in 0..=MAX_LENGTH {
            for bytes in [&page[..length], &page[page.len() - length..]] {
                (0..=length).for_each(|from| assert_matches_naive(backend, bytes, from, SETS[0]));
            }
        }
    }
}

#[test]
fn escaping_matches_the_naive_way_whatever_the_capacity() {
    let set = ByteSet::of(b"\0 %a");
    let table = EscapeTable::new(&set);
    let bytes: Vec<u8> = (0..=255).collect();
    for start in 0..bytes.len() {
        for length in [0, 1, 2, 3, 7, 256] {
            let input = &bytes[start..bytes.len().min(start + length)];
            let escape = |&byte: &u8| match byte {
                _ if byte >= 128 || set.contains(byte) => format!("%{byte:02X}"),
                _ => char::from(byte).into(),
            };
            let mut out = String::with_capacity(start % 9);
            out.push('é');
            table.append(input, &mut out);
            assert_eq!(out, format!("é{}", input.iter().map(escape).collect::<String>()));
        }
    }
}

#[test]
fn lowercasing_matches_the_naive_way_at_every_length() {
    let chars: Vec<char> = ('\0'..='\u{DF}').collect();
    for length in 0..=26 {
        for window in chars.windows(length + 1) {
            let text: String = window[1..].iter().collect();
            let mut out = String::from("A");
            super::append_lowercase(&text, &mut out);
            assert_eq!(out, format!("A{}", text.to_ascii_lowercase()));
        }
    }
}

/// `cargo xtask platforms` names the back end that each of its runs is meant to cover.
#[test]
fn the_expected_backend_is_in_use() {
    struct Name;
    impl Job<(), (), ()> for Name {
        type Output = &'static str;
        fn run<B: Backend>(_: B, (): (), (): (), (): ()) -> &'static str {
            core::any::type_name::<B>().rsplit("::").next().unwrap()
        }
    }
    let expected = std::env::var("WHURL_EXPECT_BACKEND").unwrap_or_else(|_| best_backend().into());
    assert_eq!(dispatch::<Name, _, _, _>((), (), ()).to_lowercase(), expected);
}

fn best_backend() -> &'static str {
    if cfg!(whurl_backend = "portable") {
        return "portable";
    }
    if cfg!(target_family = "wasm") {
        return "simd128";
    }
    #[cfg(target_arch = "x86_64")]
    {
        let can_detect = cfg!(any(feature = "std", target_feature = "avx2"));
        if can_detect && std::is_x86_feature_detected!("avx2") { "avx2" } else { "sse2" }
    }
    #[cfg(not(target_arch = "x86_64"))]
    if cfg!(all(target_arch = "aarch64", target_endian = "little")) { "neon" } else { "portable" }
}

#[test]
fn splicing_matches_the_standard_library() {
    let text = "aé日b";
    let boundaries = || (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    for (start, end) in boundaries().flat_map(|start| boundaries().map(move |end| (start, end))) {
        for pieces in
            [&[][..], &[""], &["é"], &["x", "", "日本語"]].into_iter().filter(|_| start <= end)
        {
            let (mut actual, mut expected) =
                (super::concatenate("a", "é日b", 10), String::from(text));
            super::splice(&mut actual, start..end, &[((), pieces)]);
            expected.replace_range(start..end, &pieces.concat());
            assert_eq!(actual, expected);
        }
    }
}
