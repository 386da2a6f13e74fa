//! [Percent-encoding](https://url.spec.whatwg.org/#percent-encoded-bytes), and the standard's
//! percent-encode sets.
//!
//! The sets are those of the `percent-encoding` crate, so they work with its functions too. Each
//! also includes everything that is not ASCII. Only [`COMPONENT`] and [`FORM_URLENCODED`] include
//! `%`, so only they give back any text when it is decoded.
//!
//! ```
//! use whurl::percent;
//!
//! assert_eq!(percent::encode("50% of a/é", percent::COMPONENT), "50%25%20of%20a%2F%C3%A9");
//! assert_eq!(percent::encode("50% of a/é", percent::PATH), "50%%20of%20a/%C3%A9");
//! assert_eq!(percent::decode("%C3%A9%FF%zz"), &b"\xC3\xA9\xFF%zz"[..]);
//! assert_eq!(percent::decode_utf8_lossy("%C3%A9%FF%zz"), "é\u{FFFD}%zz");
//! ```

mod legacy;
pub(crate) mod sets;

use alloc::borrow::Cow;

pub(crate) use legacy::Encoding;
pub use percent_encoding::AsciiSet;

/// For [opaque hosts and opaque paths](https://url.spec.whatwg.org/#c0-control-percent-encode-set).
pub const C0_CONTROL: &AsciiSet = &sets::C0_CONTROL.to_ascii_set();
/// For a [fragment](https://url.spec.whatwg.org/#fragment-percent-encode-set).
pub const FRAGMENT: &AsciiSet = &sets::FRAGMENT.to_ascii_set();
/// For the [query](https://url.spec.whatwg.org/#query-percent-encode-set) of a non-special URL.
pub const QUERY: &AsciiSet = &sets::QUERY.to_ascii_set();
/// For the [query of a special URL](https://url.spec.whatwg.org/#special-query-percent-encode-set).
pub const SPECIAL_QUERY: &AsciiSet = &sets::SPECIAL_QUERY.to_ascii_set();
/// For a [path](https://url.spec.whatwg.org/#path-percent-encode-set).
pub const PATH: &AsciiSet = &sets::PATH.to_ascii_set();
/// For a [username or password](https://url.spec.whatwg.org/#userinfo-percent-encode-set).
pub const USERINFO: &AsciiSet = &sets::USERINFO.to_ascii_set();
/// For [any text inside a component](https://url.spec.whatwg.org/#component-percent-encode-set),
/// as JavaScript's `encodeURIComponent` encodes it.
pub const COMPONENT: &AsciiSet = &sets::COMPONENT.to_ascii_set();
/// For the [names and values of a form]. [`encode`] writes a space as `%20` with this set too;
/// [`form_urlencoded`](crate::form_urlencoded) writes `+`.
///
/// [names and values of a form]: https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set
pub const FORM_URLENCODED: &AsciiSet = &sets::FORM_URLENCODED.to_ascii_set();

/// [Percent-encodes](https://url.spec.whatwg.org/#percent-encode) the members of `set`, and all that is not ASCII, as UTF-8.
pub fn encode<'a>(text: &'a str, set: &'static AsciiSet) -> Cow<'a, str> {
    percent_encoding::utf8_percent_encode(text, set).into()
}

/// [Percent-decodes](https://url.spec.whatwg.org/#percent-decode) bytes, or a
/// [string](https://url.spec.whatwg.org/#string-percent-decode): replaces each escape with its
/// byte. A `%` that starts no escape stays.
pub fn decode<T: AsRef<[u8]> + ?Sized>(input: &T) -> Cow<'_, [u8]> {
    percent_encoding::percent_decode(input.as_ref()).into()
}

/// Like [`decode`], and reads the bytes as UTF-8, with U+FFFD for those that are not.
pub fn decode_utf8_lossy(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

/// The value of the [percent-encoded byte](https://url.spec.whatwg.org/#percent-encoded-byte) that
/// `bytes` starts with, if there is one.
#[inline]
pub(crate) fn leading_escape(bytes: &[u8]) -> Option<u8> {
    let &[b'%', high, low, ..] = bytes else {
        return None;
    };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}
