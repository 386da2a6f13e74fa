//! What the fuzz targets share: how an input is read, and what holds for every URL.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/library/pattern/properties.rs"]
pub mod patterns;

pub use common::{
    assert_consistent, assert_logs_name_no_other_host, assert_readable_form_is_no_other_url,
    assert_reparses, generate, link_laws, setter_account,
};
use whurl::{ParseError, Url};

/// The fields of an input, which the byte 0xFF separates because no UTF-8 has it.
pub fn fields(data: &[u8]) -> impl Iterator<Item = &[u8]> {
    data.split(|&byte| byte == 0xFF)
}

/// Text in an allocation of exactly its size, so that AddressSanitizer sees a read past either end.
pub fn text(bytes: &[u8]) -> Box<str> {
    String::from_utf8_lossy(bytes).as_ref().into()
}

/// The two have the same text, cut into the same components.
#[track_caller]
pub fn assert_same(a: &Url, b: &Url) {
    assert_eq!(a.as_str(), b.as_str());
    assert_eq!((a.scheme(), a.is_special()), (b.scheme(), b.is_special()));
    assert_eq!((a.username(), a.password()), (b.username(), b.password()));
    assert_eq!((a.host(), a.port()), (b.host(), b.port()));
    assert_eq!((a.path(), a.query(), a.fragment()), (b.path(), b.query(), b.fragment()));
}

#[track_caller]
pub fn assert_points_into(error: ParseError, input: &str) {
    assert!(input.is_char_boundary(error.offset()), "{error}");
}
