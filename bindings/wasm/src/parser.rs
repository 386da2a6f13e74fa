//! The operations of `URL` and of URL records.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::dom::Setter;
use whurl::{Host, Url, internal};

use crate::exchange::run_on_text;
use crate::reply::Outcome;
use crate::state_override::Override;
use crate::subject;
use crate::{abort, whurl_has_causes};

/// Parses the input, against the subject if `has_base`. Replies with the URL, if there is one.
#[wasm_bindgen]
pub fn parse(length: usize, has_base: bool) -> Outcome {
    run_on_text(length, |input, subject, reply| {
        match &internal::parse_borrowed(input, subject.as_ref().filter(|_| has_base)) {
            Ok(url) => reply.url(url, input),
            Err(_) => Outcome::Failure,
        }
    })
}

/// Whether [`parse`] would succeed.
#[wasm_bindgen(js_name = canParse)]
pub fn can_parse(length: usize, has_base: bool) -> bool {
    run_on_text(length, |input, subject, _| {
        Url::options().base_url(subject.as_ref().filter(|_| has_base)).can_parse(input)
    })
}

/// Why the input does not parse, against the subject if `has_base`. The diagnosis quotes none of
/// the input, since it goes into an exception.
#[wasm_bindgen(js_name = diagnoseFailure)]
#[cold]
pub fn diagnose_failure(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        let base = subject.as_ref().filter(|_| has_base);
        match internal::cause_of_failure(input, base) {
            Some(error) if whurl_has_causes() => reply.diagnoses(&[error.diagnosis()], input),
            Some(error) => reply.error_without_cause(error, input),
            None => {}
        }
    })
}

/// Gives the input to one of the subject's DOM setters. Replies with the subject.
#[wasm_bindgen]
pub fn set(length: usize, setter: usize) {
    run_on_text(length, |input, subject, reply| {
        let url = subject::loaded(subject);
        abort::is_ok_or_abort(
            url.dom_mut().set(Setter::ALL[setter], input).map_err(|error| error.kind()),
        );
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
        // Reading the host from a URL takes less code than `Host`'s `Display` does.
        let is_host =
            abort::is_ok_or_abort(internal::parse_host(input, false).map_err(|it| it.kind));
        let url = is_host.then(|| subject::parse(&["ws://", input].concat())).flatten();
        reply.text(url.as_ref().map_or("", |url| url.dom().hostname()));
    })
}
