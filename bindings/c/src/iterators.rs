//! The three iterators over search params, which differ only in what they give of a pair.

use std::ffi::c_void;
use std::ptr::NonNull;

use whurl::UrlSearchParams;

use crate::text::ada_string;

/// A key and its value.
#[repr(C)]
pub struct ada_string_pair {
    key: ada_string,
    value: ada_string,
}

/// It is no reference, because the list may change while an iterator points to it.
type ParamsPointer = NonNull<UrlSearchParams>;

pub struct Cursor {
    params: ParamsPointer,
    index: usize,
}

impl Cursor {
    fn peek(&self) -> Option<(&str, &str)> {
        // SAFETY: the header requires the list to be alive, and not to change during this call.
        unsafe { self.params.as_ref() }.iter().nth(self.index)
    }
}

#[inline(always)]
fn advance(cursor: Option<&mut Cursor>) -> ada_string_pair {
    let (key, value) = cursor.as_deref().and_then(Cursor::peek).unzip();
    let pair = ada_string_pair { key: key.into(), value: value.into() };
    if let Some(cursor) = cursor {
        cursor.index += usize::from(!pair.key.data.is_null());
    }
    pair
}

macro_rules! iterator {
    ($handle:ident $boxed:ident $borrowed:ident, $new:ident $free:ident, $has_next:ident $next:ident -> $item:ty $(, $field:ident)?) => {
        /// A position in a list. It sees later changes to the list, and must not be read once that is freed.
        #[doc = concat!(" Free it, before or after its list, with `", stringify!($free), "`.")]
        #[allow(dead_code)] // It is for the header.
        pub type $handle = *mut c_void;
        type $boxed = Option<Box<Cursor>>;
        type $borrowed<'a> = Option<&'a mut Cursor>;

        export! {
            /// An iterator at the first pair.
            fn $new(params: ParamsPointer) -> $boxed { Some(Box::new(Cursor { params, index: 0 })) }
            /// Whether a pair is left.
            fn $has_next(iterator: $borrowed) -> bool { iterator.is_some_and(|cursor| cursor.peek().is_some()) }
            /// Reads a pair and moves on. The text belongs to the list. After the last pair, its pointer is null.
            fn $next(iterator: $borrowed) -> $item { advance(iterator)$(.$field)? }
            /// Frees the iterator. The strings that it gave stay valid.
            fn $free(iterator: $boxed) { drop(iterator) }
        }
    };
}

iterator! {
    ada_url_search_params_keys_iter KeysBox KeysMut,
    ada_search_params_get_keys ada_free_search_params_keys_iter,
    ada_search_params_keys_iter_has_next ada_search_params_keys_iter_next -> ada_string, key
}
iterator! {
    ada_url_search_params_values_iter ValuesBox ValuesMut,
    ada_search_params_get_values ada_free_search_params_values_iter,
    ada_search_params_values_iter_has_next ada_search_params_values_iter_next -> ada_string, value
}
iterator! {
    ada_url_search_params_entries_iter EntriesBox EntriesMut,
    ada_search_params_get_entries ada_free_search_params_entries_iter,
    ada_search_params_entries_iter_has_next ada_search_params_entries_iter_next -> ada_string_pair
}
