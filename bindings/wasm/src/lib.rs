//! The WebAssembly core of the npm package.
//!
//! Every operation takes one string and gives one reply; `exchange.rs` tells how they cross.
//! An operation that needs a URL as well works on the *subject*: the one URL that the module
//! keeps. JavaScript objects own nothing here, so there is nothing for them to free.
//!
//! Rare operations are `#[cold]`, which compiles them for size.

#![cfg(target_arch = "wasm32")]
#![no_std]

extern crate alloc;

mod exchange;
mod reply;
mod runtime;
mod subject;
mod text;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Host, Url, form_urlencoded, percent};

pub use exchange::{input_address, reply_address, reserve_long_input};
use exchange::{serve, serve_bytes};
pub use reply::Outcome;
pub use subject::{Override, Setter};

/// Parses the input, against the subject if `has_base`. Replies with a URL or a failure.
#[wasm_bindgen]
pub fn parse(length: usize, has_base: bool) -> Outcome {
    serve(length, |input, subject, reply| {
        let base = subject.as_ref().filter(|_| has_base);
        let result = match base {
            None => Url::parse_borrowed(input),
            Some(_) => Url::options().base_url(base).parse_borrowed(input),
        };
        match &result {
            Ok(url) => reply.url(url, input),
            Err(error) => reply.failure(*error, input),
        }
    })
}

/// Whether [`parse`] would succeed.
#[wasm_bindgen(js_name = canParse)]
pub fn can_parse(length: usize, has_base: bool) -> bool {
    serve(length, |input, subject, _| {
        let base = subject.as_ref().filter(|_| has_base);
        Url::options().base_url(base).can_parse(input)
    })
}

/// Makes the input the subject, and says whether it is a URL.
///
/// With `is_href`, the input is taken for the serialization of an existing URL.
#[wasm_bindgen]
pub fn load(length: usize, is_href: bool) -> bool {
    serve(length, |input, subject, _| {
        *subject = if is_href { subject::restore(input) } else { subject::parse(input) };
        subject.is_some()
    })
}

/// Gives the input to one of the subject's DOM setters. Replies with the subject.
#[wasm_bindgen]
pub fn set(length: usize, setter: Setter) {
    serve(length, |input, subject, reply| {
        let url = subject::loaded(subject);
        setter.apply(url, input);
        reply.owned_url(url);
    })
}

/// Parses the input into the subject. Replies with the subject, and says whether the standard
/// calls that a success.
#[wasm_bindgen(js_name = parseWithOverride)]
#[cold]
pub fn parse_with_override(length: usize, state_override: Override) -> bool {
    serve(length, |input, subject, reply| {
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
    serve(0, |_, subject, reply| reply.text(&subject::loaded(subject).dom().origin()))
}

/// Validates the input, against the subject if `has_base`. Replies as [`parse`] does, and then
/// with the findings.
#[wasm_bindgen]
pub fn validate(length: usize, has_base: bool) -> Outcome {
    serve(length, |input, subject, reply| {
        let report = whurl::validate(input, subject.as_ref().filter(|_| has_base));
        let outcome = match report.url() {
            Ok(url) => reply.owned_url(url),
            Err(error) => reply.failure(error, input),
        };
        reply.findings(&report, input);
        outcome
    })
}

/// Whether the input is a valid URL string, given the subject if `has_base`.
#[wasm_bindgen(js_name = isValidUrlString)]
pub fn is_valid_url_string(length: usize, has_base: bool) -> bool {
    serve(length, |input, subject, _| {
        whurl::is_valid_url_string(input, subject.as_ref().filter(|_| has_base))
    })
}

/// Replies with the host of the input URL as numbers, if it is an IP address: one, or eight.
#[wasm_bindgen]
#[cold]
pub fn address(length: usize) {
    serve(length, |input, _, reply| match subject::restore(input).as_ref().and_then(Url::host) {
        Some(Host::Ipv4(address)) => reply.number(address.to_bits() as usize),
        Some(Host::Ipv6(address)) => {
            address.segments().into_iter().for_each(|piece| reply.number(piece.into()));
        }
        _ => {}
    })
}

/// Replies with the serialization of the host that the input spells; empty if it spells none.
#[wasm_bindgen(js_name = normalizeHost)]
#[cold]
pub fn normalize_host(length: usize) {
    serve(length, |input, _, reply| {
        reply.text(url_with_host(input).as_ref().map_or("", |url| url.dom().hostname()));
    })
}

/// Replies with the host that the input spells, for people to read; or else with the input.
#[wasm_bindgen(js_name = hostToUnicode)]
#[cold]
pub fn host_to_unicode(length: usize) {
    serve(length, |input, _, reply| match url_with_host(input) {
        Some(url) => reply.text(&url.origin().unicode_serialization()[BEFORE_HOST.len()..]),
        None => reply.text(input),
    })
}

const BEFORE_HOST: &str = "ws://";

/// A URL has its host serialized already. `Display` and `whurl::idna` would do that too, but the
/// size limit has no room for their code.
#[cold]
fn url_with_host(host: &str) -> Option<Url> {
    Host::parse(host).ok()?;
    subject::parse(&[BEFORE_HOST, host].concat())
}

/// Replies with each name and value of a form.
#[wasm_bindgen(js_name = parseForm)]
pub fn parse_form(length: usize) {
    serve(length, |input, _, reply| {
        for (name, value) in form_urlencoded::parse(input) {
            reply.text(&name);
            reply.text(&value);
        }
    })
}

/// Replies with what the form serializer writes for each ASCII character.
#[wasm_bindgen(js_name = formEscapes)]
#[cold]
pub fn form_escapes() {
    serve(0, |_, _, reply| {
        for character in '\0'..='\x7F' {
            let pair = form_urlencoded::serialize([("", character.encode_utf8(&mut [0; 4]))]);
            reply.text(&pair["=".len()..]);
        }
    })
}

/// Replies with the percent-decoded bytes of the input, which need not be text.
#[wasm_bindgen(js_name = percentDecode)]
#[cold]
pub fn percent_decode(length: usize) {
    serve_bytes(length, |input, _, reply| reply.bytes(&percent::decode(input)))
}
