//! A generated series of calls, which depends only on its seed, and what one library gives for it.

use std::ffi::CStr;
use std::fmt;

use fastrand::Rng;

use crate::generate::{self, SETTERS, SHAPES, pick};
use crate::labels;
use crate::library::{Handle, Library, Pair, Text};

/// How a library is given its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Plain,
    /// Text that comes from the object is passed without a copy, and empty text as null. Ada promises neither.
    Aliasing,
    /// What is not UTF-8 is first replaced with U+FFFD.
    Mending,
}

pub struct Call {
    pub function: &'static str,
    pub texts: Vec<Vec<u8>>,
    pub result: Value,
}

#[derive(PartialEq)]
pub enum Value {
    Text(Vec<u8>),
    Pair(Box<[Value; 2]>),
    /// A null pointer, a flag or numbers, as `Debug` prints them.
    Other(String),
}

impl Value {
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { str::from_utf8(text).ok() } else { None }
    }

    pub fn is(&self, printed: &str) -> bool {
        matches!(self, Self::Other(text) if text == printed)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&quoted(text)),
            Self::Pair(pair) => write!(f, "{} = {}", pair[0], pair[1]),
            Self::Other(text) => f.write_str(text),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = Vec::from_iter(self.texts.iter().map(|text| quoted(text)));
        write!(f, "{}({}) gives {}", self.function, texts.join(", "), self.result)
    }
}

fn quoted(text: &[u8]) -> String {
    str::from_utf8(text)
        .map_or_else(|_| format!("b\"{}\"", text.escape_ascii()), |text| format!("{text:?}"))
}

/// What a function returns, and how it is noted.
trait Outcome {
    /// # Safety
    ///
    /// Any pointer must be valid, or null.
    unsafe fn value(&self) -> Value;
}

macro_rules! outcomes {
    ($($($type:ty),+ => |$it:ident| $value:expr;)+) => {$($(
        impl Outcome for $type {
            #[allow(unused_unsafe)]
            unsafe fn value(&self) -> Value {
                let $it = self;
                // SAFETY: the caller promises that any pointer is valid.
                unsafe { $value }
            }
        }
    )+)+};
}

outcomes! {
    (), bool, u8, u32, usize, crate::library::Version => |it| Value::Other(format!("{it:?}"));
    Handle => |it| Value::Other(if it.is_null() { "null" } else { "a handle" }.into());
    *const [u32; 8] => |it| Value::Other(format!("{:?}", it.as_ref()));
    *const std::ffi::c_char => |it| Value::Text(CStr::from_ptr(*it).to_bytes().into());
    Text => |it| if it.data.is_null() { Value::Other("null".into()) } else { Value::Text(it.bytes().into()) };
    Pair => |it| Value::Pair(Box::new([it.0.value(), it.1.value()]));
}

/// Text for a call. `own` is where the object under test has the same bytes.
struct Argument {
    bytes: Vec<u8>,
    own: Option<*const u8>,
}

struct Series<'a> {
    c: &'a Library,
    manner: Manner,
    rng: Rng,
    has_bad_bytes: bool,
    calls: Vec<Call>,
}

/// Calls a function with any plain arguments and then any text, notes the result, and gives it.
macro_rules! call {
    ($series:ident.$function:ident($($plain:expr),* $(; $($text:expr),+)?)) => {{
        // SAFETY: each series uses its handles and strings as the header allows.
        let (result, value) = unsafe {
            let result = ($series.c.$function)($($plain,)* $($($series.pointer(&$text), $text.bytes.len()),+)?);
            let value = result.value();
            (result, value)
        };
        let texts = vec![$($($text.bytes.clone()),+)?];
        $series.calls.push(Call { function: stringify!($function), texts, result: value });
        result
    }};
    ($series:ident, $handle:ident: $($function:ident)+) => {$(
        call!($series.$function($handle));
    )+};
}

pub fn make(c: &Library, seed: u64, manner: Manner) -> Vec<Call> {
    let mut rng = Rng::with_seed(seed);
    // Mending changes the length of text, so a series with bad bytes has no limit.
    let (has_bad_bytes, limit) = match rng.u8(..10) {
        0 => (true, u32::MAX),
        1 => (false, rng.u32(..80)),
        _ => (false, u32::MAX),
    };
    let mut series = Series { c, manner, rng, has_bad_bytes, calls: Vec::new() };
    call!(series.get_max_input_length());
    call!(series.set_max_input_length(limit));
    call!(series.get_max_input_length());
    match series.rng.u8(..100) {
        0 => _ = (call!(series.get_version()), call!(series.get_version_components())),
        1..10 => series.domain(),
        10..30 => series.search_params(),
        _ => series.url(),
    }
    call!(series.set_max_input_length(u32::MAX));
    series.calls
}

impl Series<'_> {
    fn pointer(&self, text: &Argument) -> *const u8 {
        match (self.manner, text.own) {
            (Manner::Aliasing, Some(own)) => own,
            (Manner::Aliasing, None) if text.bytes.is_empty() => std::ptr::null(),
            _ => text.bytes.as_ptr(),
        }
    }

    fn text(&mut self, generate: impl FnOnce(&mut Rng) -> String) -> Argument {
        const BAD: [&[u8]; 5] = [b"\xFF", b"\x80", b"\xE2\x82", b"\xED\xA0\x80", b"\xC0\xAF"];
        let mut bytes = generate(&mut self.rng).into_bytes();
        if self.has_bad_bytes && self.rng.bool() {
            let at = self.rng.usize(..=bytes.len());
            bytes.splice(at..at, BAD[self.rng.usize(..BAD.len())].iter().copied());
        }
        if self.manner == Manner::Mending {
            bytes = String::from_utf8_lossy(&bytes).into_owned().into_bytes();
        }
        Argument { bytes, own: None }
    }

    /// Text that the library has just given.
    fn own(text: Text) -> Argument {
        // SAFETY: the object has not changed since.
        Argument { bytes: unsafe { text.bytes() }.into(), own: Some(text.data) }
    }

    fn url(&mut self) {
        let input = self.text(|rng| match rng.u8(..8) {
            0..3 => pick(rng, SHAPES).into(),
            3 => format!("https://{}/", labels::domain(rng)),
            _ => generate::input(rng),
        });
        let mut url = if self.rng.u8(..3) > 0 {
            call!(self.can_parse(; input));
            call!(self.parse(; input))
        } else {
            let base =
                self.text(
                    |rng| if rng.bool() { generate::input(rng) } else { pick(rng, SHAPES).into() },
                );
            let input = if self.rng.bool() { self.text(generate::link) } else { input };
            call!(self.can_parse_with_base(; input, base));
            call!(self.parse_with_base(; input, base))
        };
        self.read_url(url);
        for _ in 0..self.rng.usize(..5) {
            match self.rng.u8(..16) {
                0 => call!(self.clear_port(url)),
                1 => call!(self.clear_search(url)),
                2 => call!(self.clear_hash(url)),
                3 => {
                    let copy = call!(self.copy(url));
                    call!(self.free(std::mem::replace(&mut url, copy)));
                }
                _ => self.set(url),
            }
            self.read_url(url);
        }
        call!(self.free(url));
    }

    fn set(&mut self, url: Handle) {
        let setter = pick(&mut self.rng, SETTERS);
        let value = match self.rng.u8(..24) {
            0 => Self::own(call!(self.get_href(url))),
            1 => Self::own(call!(self.get_hostname(url))),
            2 => Self::own(call!(self.get_pathname(url))),
            3 => Self::own(call!(self.get_search(url))),
            _ => self.text(|rng| generate::setter_value(rng, setter)),
        };
        match setter {
            "href" => _ = call!(self.set_href(url; value)),
            "protocol" => _ = call!(self.set_protocol(url; value)),
            "username" => _ = call!(self.set_username(url; value)),
            "password" => _ = call!(self.set_password(url; value)),
            "host" => _ = call!(self.set_host(url; value)),
            "hostname" => _ = call!(self.set_hostname(url; value)),
            "port" => _ = call!(self.set_port(url; value)),
            "pathname" => _ = call!(self.set_pathname(url; value)),
            "search" => call!(self.set_search(url; value)),
            _ => call!(self.set_hash(url; value)),
        }
    }

    fn read_url(&mut self, url: Handle) {
        call!(self, url: get_href is_valid get_protocol get_username get_password get_host get_hostname get_port
            get_pathname get_search get_hash get_components get_host_type get_scheme_type has_credentials
            has_empty_hostname has_hostname has_non_empty_username has_non_empty_password has_port has_password
            has_hash has_search);
        let origin = call!(self.get_origin(url));
        call!(self.free_owned_string(origin));
    }

    fn domain(&mut self) {
        let domain =
            self.text(|rng| if rng.bool() { labels::domain(rng) } else { generate::host(rng) });
        let ascii = call!(self.idna_to_ascii(; domain));
        for domain in [Self::own(ascii), domain] {
            let unicode = call!(self.idna_to_unicode(; domain));
            call!(self.free_owned_string(unicode));
        }
        call!(self.free_owned_string(ascii));
    }

    fn search_params(&mut self) {
        let query = self.text(query);
        let params = call!(self.parse_search_params(; query));
        self.read_params(params);
        // These live through the edits, and so must see them.
        let keys = call!(self.search_params_get_keys(params));
        let values = call!(self.search_params_get_values(params));
        for _ in 0..self.rng.usize(..6) {
            call!(self, keys: search_params_keys_iter_has_next);
            call!(self, values: search_params_values_iter_has_next);
            let own = [
                call!(self.search_params_keys_iter_next(keys)),
                call!(self.search_params_values_iter_next(values)),
            ];
            let [key, value] =
                own.map(|own| if self.rng.u8(..3) == 0 { Self::own(own) } else { self.text(word) });
            call!(self.search_params_has(params; key));
            call!(self.search_params_has_value(params; key, value));
            call!(self.search_params_get(params; key));
            let all = call!(self.search_params_get_all(params; key));
            match self.rng.u8(..7) {
                0 => call!(self.search_params_append(params; key, value)),
                1 => call!(self.search_params_set(params; key, value)),
                2 => call!(self.search_params_remove(params; key)),
                3 => call!(self.search_params_remove_value(params; key, value)),
                4 => call!(self.search_params_sort(params)),
                5 => call!(self.search_params_reset(params; value)),
                _ => {
                    let query = self.text(self::query);
                    call!(self.search_params_reset(params; query));
                }
            }
            self.read_params(params);
            for index in 0..call!(self.strings_size(all)) {
                call!(self.strings_get(all, index));
            }
            call!(self.free_strings(all));
        }
        call!(self.free_search_params(params));
        call!(self.free_search_params_keys_iter(keys));
        call!(self.free_search_params_values_iter(values));
    }

    fn read_params(&mut self, params: Handle) {
        let entries = call!(self.search_params_get_entries(params));
        // The last turn is past the end.
        for _ in 0..=call!(self.search_params_size(params)) {
            call!(self, entries: search_params_entries_iter_has_next search_params_entries_iter_next);
        }
        call!(self.free_search_params_entries_iter(entries));
        let text = call!(self.search_params_to_string(params));
        call!(self.free_owned_string(text));
    }
}

/// Most words repeat, so that keys meet. Two of them sort one way in UTF-8 and the other in UTF-16.
fn word(rng: &mut Rng) -> String {
    const WORDS: &[&str] = &[
        "a",
        "a",
        "a",
        "b",
        "b",
        "ab",
        "",
        "é",
        "\u{FFFF}",
        "😀",
        "a b",
        "a+b",
        "a-key-of-more-than-thirty-two-bytes",
    ];
    match rng.u8(..40) {
        0 => pick(rng, &["%FF", "%C3", "%C3%A9", "%ED%A0%80"]).into(),
        1..8 => generate::tokens(rng, 3),
        _ => pick(rng, WORDS).into(),
    }
}

fn query(rng: &mut Rng) -> String {
    let pair = |rng: &mut Rng| {
        word(rng) + pick(rng, &["=", "=", "=", ""]) + &word(rng) + pick(rng, &["&", "&", "&&", ""])
    };
    (0..rng.usize(..6))
        .fold(pick(rng, &["", "", "?", "??"]).into(), |text: String, _| text + &pair(rng))
}
