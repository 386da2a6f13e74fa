//! The C interface of Ada 4.0.0, on top of whurl. It has no rule of parsing of its own.
//!
//! The docs of the exported items become the comments of `include/ada_c.h`, so they are written for a
//! C programmer. The start of that header is the contract that the `unsafe` code here relies on. A
//! panic in an `extern "C"` function aborts, and so never unwinds into C.

#![allow(unsafe_code, non_camel_case_types, non_upper_case_globals)]

/// Defines C functions. Each piece of text is declared as two names, such as `[key, key_length]`. C
/// passes a pointer and a length for it, and the body has an `Input` under the first name.
macro_rules! export {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)? $([$text:ident, $length:ident]),*)
        $(-> $result:ty)? $body:block)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type,)* $($text: *const std::ffi::c_char, $length: usize,)*) $(-> $result)? {
            // SAFETY: the header requires text to be readable during the call. A function that changes an
            // object while it uses the text reads that with `read_apart_from`.
            $(let $text = unsafe { crate::text::Input::new($text, $length) };)*
            $body
        }
    )*};
}

// The header has the functions in this order. The blank lines keep rustfmt from sorting the modules.
mod parse;

mod getters;

mod setters;
mod text;
mod url;

mod search_params;

mod iterators;

use std::ffi::{c_char, c_int};

use whurl::{MAX_LENGTH, idna};

use crate::text::ada_owned_string;

/// The three numbers of a version.
#[repr(C)]
pub(crate) struct ada_version_components {
    major: c_int,
    minor: c_int,
    revision: c_int,
}

export! {
    /// The domain in ASCII, or the empty string if no URL can have this domain. The caller frees it.
    fn ada_idna_to_ascii([input, length]) -> ada_owned_string {
        let ascii = (length <= MAX_LENGTH).then(|| Some(idna::to_ascii(&input.read()).ok()?.into_owned()));
        ascii.flatten().unwrap_or_default().into()
    }
    /// The domain in Unicode and in lower case, or the input if it is not valid. The caller frees it.
    fn ada_idna_to_unicode([input, length]) -> ada_owned_string {
        let domain = input.read();
        idna::to_unicode(&domain).map_or_else(|_| domain.to_string(), String::from).into()
    }
    /// The version of Ada whose interface this is. The string is static, and ends in a NUL.
    fn ada_get_version() -> *const c_char { c"4.0.0".as_ptr() }
    /// The version of Ada whose interface this is, as numbers.
    fn ada_get_version_components() -> ada_version_components {
        ada_version_components { major: 4, minor: 0, revision: 0 }
    }
}
