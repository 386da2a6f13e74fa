//! Parsing, the limit on length, and the reason for a failure.

use std::ffi::c_char;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use whurl::{ErrorKind, MAX_LENGTH, Url, internal};

use crate::text::{Input, ada_owned_string, ada_string};
use crate::url::{Parsed, UrlBox, ada_url_omitted};

static MAX_INPUT_LENGTH: AtomicU32 = AtomicU32::new(u32::MAX);

/// What the caller has set as the most bytes in a URL or a query.
pub fn max_input_length() -> usize {
    MAX_INPUT_LENGTH.load(Relaxed) as usize
}

/// The most bytes in a URL.
pub fn limit() -> usize {
    MAX_LENGTH.min(max_input_length())
}

/// Whether the URL that results from `length` bytes of input could be over the limit. A URL is never
/// 16 times as long as its input.
pub fn is_near_limit(length: usize) -> bool {
    length > limit() / 16
}

#[inline(always)]
pub fn parse(input: Input, base: Option<&Url>) -> Option<Url> {
    // Nothing is left to check or to free after this parse, so its result stays out of the stack.
    if !is_near_limit(input.bytes().len() + base.map_or(0, |base| base.as_str().len()))
        && let Some(text) = input.as_ascii()
    {
        return internal::parse(text, base).ok();
    }
    let limit = limit();
    let input = Some(input).filter(|input| input.bytes().len() <= limit)?;
    internal::parse(&input.read(), base).ok().filter(|url| url.as_str().len() <= limit)
}

export! {
    /// Parses an absolute URL. Ask `ada_is_valid` whether that succeeded.
    fn ada_parse([input, length]) -> UrlBox {
        // Allocating first lets the URL be written to its place with no copy on the stack.
        Some(Box::write(Box::new_uninit(), parse(input, None).map(Parsed::new)))
    }
    /// Resolves `input` against `base`. If `base` does not parse, the result is invalid for any input.
    fn ada_parse_with_base([input, input_length], [base, base_length]) -> UrlBox {
        Some(Box::new(parse(base, None).and_then(|base| parse(input, Some(&base))).map(Parsed::new)))
    }
    /// Whether `ada_parse` would give a valid URL.
    fn ada_can_parse([input, length]) -> bool {
        if is_near_limit(length) {
            return parse(input, None).is_some();
        }
        internal::has_plain_scheme_and_host(input.bytes()) || Url::can_parse(&input.read())
    }
    /// Whether `ada_parse_with_base` would give a valid URL.
    fn ada_can_parse_with_base([input, input_length], [base, base_length]) -> bool {
        if is_near_limit(input_length.saturating_add(base_length)) {
            return parse(base, None).is_some_and(|base| parse(input, Some(&base)).is_some());
        }
        Url::parse_borrowed(&base.read()).is_ok_and(|base| Url::options().base(&base).can_parse(&input.read()))
    }
    /// Sets, for the whole process, the most bytes in the input of a parse and in a URL that a parse or a
    /// setter makes. Search params that are parsed from longer input are empty. Whatever is set here, no
    /// URL can be longer than 256 MiB.
    fn ada_set_max_input_length(length: u32) { MAX_INPUT_LENGTH.store(length, Relaxed) }
    /// What `ada_set_max_input_length` last set. At first it is `UINT32_MAX`.
    fn ada_get_max_input_length() -> u32 { MAX_INPUT_LENGTH.load(Relaxed) }
}

/// Why a parse fails.
#[repr(C)]
#[derive(Default)]
pub struct whurl_failure {
    /// A name that does not change, such as `port-out-of-range`. It is valid for ever.
    name: ada_string,
    /// One line for a person, which never has a password. The caller frees it.
    message: ada_owned_string,
    /// The offset of the fault in the bytes that were given, or `ada_url_omitted` if it has no one place.
    place: u32,
    /// Whether it is the base that does not parse. `place` is then an offset into the base.
    is_in_base: bool,
}

/// Why `input` does not parse against `*base`, or by itself if `base` is null. If it does parse, `name`
/// and `message` have a null pointer and a length of zero. Ada has no such function.
#[unsafe(no_mangle)]
unsafe extern "C" fn whurl_explain_failure(
    input: *const c_char,
    length: usize,
    base: Option<&ada_string>,
) -> whurl_failure {
    // SAFETY: the header requires text to be readable during the call.
    let (input, base) =
        unsafe { (Input::new(input, length), base.map(|base| Input::new(base.data, base.length))) };
    match base.map(|base| parse(base, None).ok_or(base)).transpose() {
        Err(base) => whurl_failure { is_in_base: true, ..explain(base, None) },
        Ok(base) => explain(input, base.as_ref()),
    }
}

fn explain(input: Input, base: Option<&Url>) -> whurl_failure {
    let none = whurl_failure { place: ada_url_omitted, ..Default::default() };
    if parse(input, base).is_some() {
        return none;
    }
    let may_be_read = input.bytes().len() <= limit();
    let error = may_be_read.then(|| internal::cause_of_failure(&input.read(), base)).flatten();
    let too_long = || format!("the input or its URL has more than {} bytes", limit());
    let place = error.and_then(|error| error.place());
    whurl_failure {
        name: Some(error.map_or(ErrorKind::TooLong, |error| error.kind()).name()).into(),
        message: error.map_or_else(too_long, |error| error.diagnosis().message().into()).into(),
        place: place.map_or(none.place, |place| offset_in_bytes(input.bytes(), place) as u32),
        ..none
    }
}

/// Leads an offset into the text back to `bytes`, where a U+FFFD may stand for fewer than its three.
fn offset_in_bytes(bytes: &[u8], offset: usize) -> usize {
    let (mut in_text, mut in_bytes) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        if offset <= in_text + chunk.valid().len() {
            break;
        }
        in_text += chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
        in_bytes += chunk.valid().len() + chunk.invalid().len();
    }
    in_bytes + offset - in_text
}
