//! Thin calls into the library, for the functions of `jobs.ts`. A new job needs one function here and
//! one there.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Normalizer, Scope};

use crate::abort::is_ok_or_abort;
use crate::exchange::{run_job, run_on_text};
use crate::query::edit_pairs;
use crate::subject;

/// Replies with the subject's normal form. The first argument lists the steps, as in
/// `loose=true sortQuery=false`. The others are the query keys to drop.
#[wasm_bindgen]
pub fn normalize(length: usize) -> bool {
    run_job(length, |url, arguments| {
        let (steps, keys) = arguments.split_first()?;
        let mut normalizer = Normalizer::new();
        for (name, is_on) in steps.split(' ').filter_map(|step| step.split_once('=')) {
            let step = match name {
                "loose" => |_, is_on| if is_on { Normalizer::loose() } else { Normalizer::new() },
                "sortQuery" => Normalizer::sort_query,
                "dropEmptyQuery" => Normalizer::drop_empty_query,
                "dropFragment" => Normalizer::drop_fragment,
                "dropFinalDot" => Normalizer::drop_final_dot,
                "decodeNonDelimiters" => Normalizer::decode_non_delimiters,
                "spaceAsPlus" => Normalizer::space_as_plus,
                "dropStrayAmpersands" => Normalizer::drop_stray_ampersands,
                "dropFinalSlash" => Normalizer::drop_final_slash,
                "dropWww" => Normalizer::drop_www,
                "dropCredentials" => Normalizer::drop_credentials,
                "httpAsHttps" => Normalizer::http_as_https,
                _ => Normalizer::lowercase_host,
            };
            normalizer = step(normalizer, is_on == "true");
        }
        Some(normalizer.drop_keys(keys).normalize(url).into())
    })
}

/// The name of the subject's scope.
#[wasm_bindgen]
pub fn scope(length: usize) -> bool {
    run_job(length, |url, _| Some(Scope::of(url).name().into()))
}

/// The input without its secrets. It need not be a URL.
#[wasm_bindgen]
pub fn redacted(length: usize) {
    run_on_text(length, |input, _, reply| reply.bytes(whurl::internal::redacted(input).as_bytes()));
}

/// Replies with a relative link from the subject to the URL in the first argument.
#[wasm_bindgen(js_name = makeRelative)]
pub fn make_relative(length: usize) -> bool {
    run_job(length, |url, arguments| url.make_relative(&subject::parse(arguments.first()?)?))
}

/// Resolves the first argument against the subject. If it stays on that origin, replies with a
/// value for the `Location` header.
#[wasm_bindgen(js_name = sameOriginLocation)]
pub fn same_origin_location(length: usize) -> bool {
    run_job(length, |url, arguments| url.same_origin_location(arguments.first()?))
}

/// The subject after [edits of its query](edit_pairs).
#[wasm_bindgen(js_name = editQuery)]
pub fn edit_query(length: usize) -> bool {
    run_job(length, |url, arguments| {
        let mut url = url.clone();
        is_ok_or_abort(
            edit_pairs(&mut url.query_pairs_mut(), arguments)
                .finish()
                .map_err(|error| error.kind()),
        );
        Some(url.into())
    })
}

/// The subject's host in Unicode.
#[wasm_bindgen(js_name = hostToUnicode)]
pub fn host_to_unicode(length: usize) -> bool {
    run_job(length, |url, _| Some(url.origin().unicode_serialization().split_once("//")?.1.into()))
}
