//! The WebAssembly core of the npm package.
//!
//! Each exported operation takes one string, given by its `length`, and writes one reply;
//! `exchange.rs` describes how. An operation that also needs a base, or a URL to edit, uses the
//! *subject*: the one URL that the module keeps, which `load` sets. JavaScript objects own no
//! memory in the module, so they need no finalizers.
//!
//! Rare operations are marked `#[cold]` so that the compiler optimizes them for size.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

mod abort;
mod diagnosis;
mod exchange;
mod reply;
mod runtime;
mod subject;
mod text;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Host, Normalizer, Scope, Url, bindings, percent};

pub use diagnosis::{diagnose, diagnose_failure, diagnose_setter, explain_host};
pub use exchange::{input_address, reply_address, reserve_long_input};
use exchange::{run_on_bytes, run_on_text};
pub use reply::{HeadField, Outcome};
pub use subject::{Override, Setter};

/// Parses the input, against the subject if `has_base`. Replies with the URL, if there is one.
#[wasm_bindgen]
pub fn parse(length: usize, has_base: bool) -> Outcome {
    run_on_text(length, |input, subject, reply| {
        match &bindings::parse_borrowed(input, subject.as_ref().filter(|_| has_base)) {
            Ok(url) => reply.url(url, input),
            Err(_) => Outcome::Failure,
        }
    })
}

/// Whether [`parse`] would succeed.
#[wasm_bindgen(js_name = canParse)]
pub fn can_parse(length: usize, has_base: bool) -> bool {
    run_on_text(length, |input, subject, _| {
        let base = subject.as_ref().filter(|_| has_base);
        Url::options().base_url(base).can_parse(input)
    })
}

/// Makes the input the subject, and says whether it is a URL.
///
/// With `is_href`, the input is the serialization of an existing URL, which is restored exactly
/// even where parsing would normalize it.
#[wasm_bindgen]
pub fn load(length: usize, is_href: bool) -> bool {
    run_on_text(length, |input, subject, _| {
        *subject = if is_href { subject::restore(input) } else { subject::parse(input) };
        subject.is_some()
    })
}

/// Gives the input to one of the subject's DOM setters. Replies with the subject.
#[wasm_bindgen]
pub fn set(length: usize, setter: Setter) {
    run_on_text(length, |input, subject, reply| {
        let url = subject::loaded(subject);
        setter.apply(url, input);
        reply.owned_url(url);
    })
}

/// Runs the parser on the subject with a state override. Replies with the subject, and returns
/// `false` where the standard's parser returns failure.
#[wasm_bindgen(js_name = parseWithOverride)]
#[cold]
pub fn parse_with_override(length: usize, state_override: Override) -> bool {
    run_on_text(length, |input, subject, reply| {
        let url = subject::loaded(subject);
        let is_ok = state_override.apply(url, input);
        reply.owned_url(url);
        is_ok
    })
}

/// Replies with the subject's serialized origin.
#[wasm_bindgen]
#[cold]
pub fn origin() {
    run_on_text(0, |_, subject, reply| reply.text(&subject::loaded(subject).dom().origin()))
}

/// Replies with the subject's normal form. The input has the patterns of the keys to drop, each
/// percent-encoded and followed by `&`.
#[wasm_bindgen]
#[cold]
pub fn normalize(
    length: usize,
    sorts_query: bool,
    drops_empty_query: bool,
    drops_fragment: bool,
    drops_final_dot: bool,
) {
    run_on_text(length, |patterns, subject, reply| {
        let normalizer = Normalizer::new()
            .drop_keys(patterns.split_terminator('&').map(percent::decode_utf8_lossy))
            .sort_query(sorts_query)
            .drop_empty_query(drops_empty_query)
            .drop_fragment(drops_fragment)
            .drop_final_dot(drops_final_dot);
        reply.text(normalizer.normalize(subject::loaded(subject)).as_str());
    })
}

/// Replies with the name of the subject's scope.
#[wasm_bindgen]
#[cold]
pub fn scope() {
    run_on_text(0, |_, subject, reply| reply.text(Scope::of(&*subject::loaded(subject)).name()))
}

/// Validates the input, against the subject if `has_base`. Replies as [`parse`] does, and then
/// with the names of the validation errors, and the trace of states.
#[wasm_bindgen]
pub fn validate(length: usize, has_base: bool) -> Outcome {
    run_on_text(length, |input, subject, reply| {
        let report = whurl::validate(input, subject.as_ref().filter(|_| has_base));
        let outcome = report.url().map_or(Outcome::Failure, |url| reply.owned_url(url));
        reply.errors_and_trace(&report, input);
        outcome
    })
}

/// Whether the input is a valid URL string, given the subject if `has_base`.
#[wasm_bindgen(js_name = isValidUrlString)]
pub fn is_valid_url_string(length: usize, has_base: bool) -> bool {
    run_on_text(length, |input, subject, _| {
        whurl::is_valid_url_string(input, subject.as_ref().filter(|_| has_base))
    })
}

/// Replies with the host of the input URL as numbers: one for an IPv4 address, eight for an IPv6
/// address, and none for any other host.
#[wasm_bindgen]
#[cold]
pub fn address(length: usize) {
    run_on_text(length, |input, _, reply| {
        match subject::restore(input).as_ref().and_then(Url::host) {
            Some(Host::Ipv4(address)) => reply.number(address.to_bits() as usize),
            Some(Host::Ipv6(address)) => {
                address.segments().into_iter().for_each(|piece| reply.number(piece.into()));
            }
            _ => {}
        }
    })
}

/// Parses the input as a host. Replies with its serialization, or with the empty string on failure.
#[wasm_bindgen(js_name = normalizeHost)]
#[cold]
pub fn normalize_host(length: usize) {
    run_on_text(length, |input, _, reply| {
        reply.text(url_with_host(input).as_ref().map_or("", |url| url.dom().hostname()));
    })
}

/// Parses the input as a host. Replies with its Unicode form, or with the input itself on failure.
#[wasm_bindgen(js_name = hostToUnicode)]
#[cold]
pub fn host_to_unicode(length: usize) {
    run_on_text(length, |input, _, reply| match url_with_host(input) {
        Some(url) => reply.text(&url.origin().unicode_serialization()[BEFORE_HOST.len()..]),
        None => reply.text(input),
    })
}

const BEFORE_HOST: &str = "ws://";

/// Wraps a host in a URL, so that callers can read its serialization from there. Using `Host`'s
/// `Display` or `whurl::idna` would link in code that takes the module over its size limit.
#[cold]
fn url_with_host(host: &str) -> Option<Url> {
    abort::is_ok_or_abort(Host::parse(host))
        .then(|| subject::parse(&[BEFORE_HOST, host].concat()))?
}

/// Replies with the percent-decoded bytes of the input, which need not be text.
#[wasm_bindgen(js_name = percentDecode)]
#[cold]
pub fn percent_decode(length: usize) {
    run_on_bytes(length, |input, _, reply| reply.bytes(&percent::decode(input)))
}
