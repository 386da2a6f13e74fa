//! Thin calls into the library, for the functions of `jobs.ts`. A new job needs one function here and
//! one there.

use alloc::string::ToString;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Normalizer, Scope};

use crate::abort::is_ok_or_abort;
use crate::exchange::run_job;
use crate::subject;

/// The subject's normal form. The arguments are the names of the steps, and then the keys to drop.
#[wasm_bindgen]
pub fn normalize(length: usize) -> bool {
    run_job(length, |url, arguments| {
        let (steps, keys) = arguments.split_first()?;
        let has = |step| steps.split(' ').any(|name| name == step);
        let normalizer = Normalizer::new()
            .drop_keys(keys)
            .sort_query(has("sortQuery"))
            .drop_empty_query(has("dropEmptyQuery"))
            .drop_fragment(has("dropFragment"))
            .drop_final_dot(has("dropFinalDot"));
        Some(normalizer.normalize(url).into())
    })
}

/// The name of the subject's scope.
#[wasm_bindgen]
pub fn scope(length: usize) -> bool {
    run_job(length, |url, _| Some(Scope::of(url).name().into()))
}

/// The subject without its secrets.
#[wasm_bindgen]
pub fn redacted(length: usize) -> bool {
    run_job(length, |url, _| Some(url.redacted().to_string()))
}

/// The link from the subject to the URL that is the argument.
#[wasm_bindgen(js_name = makeRelative)]
pub fn make_relative(length: usize) -> bool {
    run_job(length, |url, arguments| url.make_relative(&subject::parse(arguments.first()?)?))
}

/// The subject after edits of its query. Each edit is three arguments: its kind, a name and a value.
#[wasm_bindgen(js_name = editQuery)]
pub fn edit_query(length: usize) -> bool {
    run_job(length, |url, arguments| {
        let mut url = url.clone();
        let mut query = url.query_pairs_mut();
        for [kind, name, value] in arguments.as_chunks().0 {
            match &**kind {
                "spaceAsPlus" => query.space_as_plus(value == "true"),
                "remove" => query.remove_matching(name),
                "set" => query.set(name, value),
                _ => query.append_pair(name, value),
            };
        }
        is_ok_or_abort(query.finish().map_err(|error| error.kind()));
        Some(url.into())
    })
}

/// The subject's host in Unicode.
#[wasm_bindgen(js_name = hostToUnicode)]
pub fn host_to_unicode(length: usize) -> bool {
    run_job(length, |url, _| Some(url.origin().unicode_serialization().split_once("//")?.1.into()))
}
