//! A shared library with Ada's C interface, loaded at run time so that one program can have two.
//! The benchmark uses this file too.

#![allow(dead_code)] // Each user takes only some of it.

use std::ffi::{c_char, c_int, c_void};
use std::path::Path;

use anyhow::Result;

pub type Handle = *mut c_void;

/// `ada_string` or `ada_owned_string`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Text {
    pub data: *const u8,
    pub length: usize,
}

impl Text {
    /// # Safety
    ///
    /// The string must stay valid for as long as the result is used.
    pub unsafe fn bytes<'a>(self) -> &'a [u8] {
        if self.length == 0 {
            return &[];
        }
        // SAFETY: the caller promises that.
        unsafe { std::slice::from_raw_parts(self.data, self.length) }
    }
}

#[repr(C)]
pub struct Pair(pub Text, pub Text);

#[repr(C)]
#[derive(Debug)]
pub struct Version(c_int, c_int, c_int);

macro_rules! functions {
    ($(($($argument:ty),*) -> $result:ty: $($name:ident)+;)*) => {
        functions!(@each $(unsafe extern "C" fn($($argument),*) -> $result: $($name)+;)*);
    };
    (@each $($signature:ty: $($name:ident)+;)*) => {
        /// Each field is the function of that name, after `ada_`.
        pub struct Library {
            $($(pub $name: $signature,)+)*
            _loaded: libloading::Library,
        }

        pub const FUNCTIONS: &[&str] = &[$($(stringify!($name),)+)*];

        impl Library {
            /// # Safety
            ///
            /// The file must be a library with the interface of Ada 4.0.0.
            pub unsafe fn open(path: &Path) -> Result<Self> {
                // SAFETY: the signatures are those of that interface, and the library stays loaded.
                unsafe {
                    let loaded = libloading::Library::new(path)?;
                    Ok(Self {
                        $($($name: *loaded.get(concat!("ada_", stringify!($name)).as_bytes())?,)+)*
                        _loaded: loaded,
                    })
                }
            }
        }
    };
}

functions! {
    (*const u8, usize) -> Handle: parse parse_search_params;
    (*const u8, usize, *const u8, usize) -> Handle: parse_with_base;
    (*const u8, usize) -> bool: can_parse;
    (*const u8, usize, *const u8, usize) -> bool: can_parse_with_base;
    (*const u8, usize) -> Text: idna_to_ascii idna_to_unicode;
    (Text) -> (): free_owned_string;
    (Handle) -> (): free clear_port clear_search clear_hash free_search_params search_params_sort free_strings
        free_search_params_keys_iter free_search_params_values_iter free_search_params_entries_iter;
    (Handle) -> Handle: copy search_params_get_keys search_params_get_values search_params_get_entries;
    (Handle) -> bool: is_valid has_credentials has_empty_hostname has_hostname has_non_empty_username
        has_non_empty_password has_port has_password has_hash has_search search_params_keys_iter_has_next
        search_params_values_iter_has_next search_params_entries_iter_has_next;
    (Handle) -> Text: get_origin get_href get_protocol get_username get_password get_host get_hostname get_port
        get_pathname get_search get_hash search_params_to_string search_params_keys_iter_next
        search_params_values_iter_next;
    (Handle) -> u8: get_host_type get_scheme_type;
    (Handle) -> *const [u32; 8]: get_components;
    (Handle) -> usize: search_params_size strings_size;
    (Handle) -> Pair: search_params_entries_iter_next;
    (Handle, usize) -> Text: strings_get;
    (Handle, *const u8, usize) -> bool: set_href set_protocol set_username set_password set_host set_hostname
        set_port set_pathname search_params_has;
    (Handle, *const u8, usize) -> (): set_search set_hash search_params_remove search_params_reset;
    (Handle, *const u8, usize) -> Text: search_params_get;
    (Handle, *const u8, usize) -> Handle: search_params_get_all;
    (Handle, *const u8, usize, *const u8, usize) -> (): search_params_append search_params_set
        search_params_remove_value;
    (Handle, *const u8, usize, *const u8, usize) -> bool: search_params_has_value;
    (u32) -> (): set_max_input_length;
    () -> u32: get_max_input_length;
    () -> *const c_char: get_version;
    () -> Version: get_version_components;
}
