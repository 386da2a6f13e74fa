//! Lists of search params.

use std::borrow::Cow;
use std::ffi::c_void;

use whurl::{UrlSearchParams, form_urlencoded};

use crate::parse::max_input_length;
use crate::text::{Input, ada_owned_string, ada_string};

/// A list of decoded keys and values, which belongs to no URL. Free it with `ada_free_search_params`.
#[allow(dead_code)] // It is for the header.
pub type ada_url_search_params = *mut c_void;
/// Copies of some values, which outlive their list. Free them with `ada_free_strings`.
#[allow(dead_code)] // It is for the header.
pub type ada_strings = *mut c_void;

type ParamsBox = Option<Box<UrlSearchParams>>;
type ParamsRef<'a> = &'a UrlSearchParams;
type ParamsMut<'a> = &'a mut UrlSearchParams;
type Strings = Vec<String>;
type StringsBox = Option<Box<Strings>>;
type StringsRef<'a> = Option<&'a Strings>;

#[inline(always)]
fn apart_from<'a>(params: ParamsRef, input: &'a Input) -> Cow<'a, str> {
    input.read_apart_from(params.iter().flat_map(<[&str; 2]>::from))
}

fn parse(input: Input) -> UrlSearchParams {
    let query = input.bytes().strip_prefix(b"?").unwrap_or(input.bytes());
    let fits = query.len() <= max_input_length();
    if fits { UrlSearchParams::parse(&input.read()) } else { UrlSearchParams::new() }
}

export! {
    /// Parses a query, with or without its `?`. Any text parses.
    fn ada_parse_search_params([input, length]) -> ParamsBox { Some(Box::new(parse(input))) }
    /// Frees the list, and with it the strings that came from it or from its iterators.
    fn ada_free_search_params(params: ParamsBox) { drop(params) }
    /// The number of pairs.
    fn ada_search_params_size(params: ParamsRef) -> usize { params.len() }
    /// Sorts by key, in the order of UTF-16. Pairs with the same key keep their order.
    fn ada_search_params_sort(params: ParamsMut) { params.sort() }
    /// The list as a query, with no `?`. The caller frees it.
    fn ada_search_params_to_string(params: ParamsRef) -> ada_owned_string {
        form_urlencoded::serialize(params).into()
    }
    /// Replaces all pairs with those of a query.
    fn ada_search_params_reset(params: ParamsMut, [input, length]) {
        *params = parse(input);
    }
    /// Adds a pair at the end.
    fn ada_search_params_append(params: ParamsMut, [key, key_length], [value, value_length]) {
        params.append(&key.read(), &value.read());
    }
    /// Gives the first pair with this key the value, and removes the others. If there is none, adds one.
    fn ada_search_params_set(params: ParamsMut, [key, key_length], [value, value_length]) {
        let (key, value) = (apart_from(params, &key), apart_from(params, &value));
        params.set(&key, &value);
    }
    /// Removes the pairs with this key.
    fn ada_search_params_remove(params: ParamsMut, [key, key_length]) {
        let key = apart_from(params, &key);
        params.delete(&key);
    }
    /// Removes the pairs with this key and this value.
    fn ada_search_params_remove_value(params: ParamsMut, [key, key_length], [value, value_length]) {
        let (key, value) = (apart_from(params, &key), apart_from(params, &value));
        params.delete_pair(&key, &value);
    }
    /// Whether a pair has this key.
    fn ada_search_params_has(params: ParamsRef, [key, key_length]) -> bool {
        params.has(&key.read())
    }
    /// Whether a pair has this key and this value.
    fn ada_search_params_has_value(params: ParamsRef, [key, key_length], [value, value_length]) -> bool {
        params.has_pair(&key.read(), &value.read())
    }
    /// The value of the first pair with this key. Its pointer is null if there is none.
    fn ada_search_params_get(params: ParamsRef, [key, key_length]) -> ada_string {
        params.get(&key.read()).into()
    }
    /// The values of all pairs with this key, in order.
    fn ada_search_params_get_all(params: ParamsRef, [key, key_length]) -> StringsBox {
        Some(Box::new(params.get_all(&key.read()).map(String::from).collect()))
    }
    /// The number of values.
    fn ada_strings_size(strings: StringsRef) -> usize { strings.map_or(0, Vec::len) }
    /// One value, which is valid until `strings` is freed. Past the last, its pointer is null.
    fn ada_strings_get(strings: StringsRef, index: usize) -> ada_string {
        strings.and_then(|strings| strings.get(index)).map(String::as_str).into()
    }
    /// Frees the values.
    fn ada_free_strings(strings: StringsBox) { drop(strings) }
}
