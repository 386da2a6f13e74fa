//! The operations of `whurl/validation`.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::dom::Setter;

use crate::exchange::run_on_text;
use crate::reply::Outcome;
use crate::subject;
use crate::text::Utf16Cursor;

/// Validates the input, against the subject if `has_base`. Replies as `parse` does, and then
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

/// Explains what a setter, given by its number, would do to the subject. Replies with the href
/// after it, whether any of the input was taken, that range, and the findings.
#[wasm_bindgen(js_name = explainSetter)]
#[cold]
pub fn explain_setter(length: usize, setter: usize) {
    run_on_text(length, |input, subject, reply| {
        let account = whurl::explain_setter(subject::loaded(subject), Setter::ALL[setter], input);
        reply.text(account.url().as_str());
        reply.number(account.taken().is_some().into());
        reply.range(account.taken().unwrap_or_default(), &mut Utf16Cursor::new(input));
        reply.diagnoses(account.findings(), input);
    })
}

/// Replies with the start and the end of each secret in the input.
#[wasm_bindgen(js_name = findSecrets)]
#[cold]
pub fn find_secrets(length: usize) {
    run_on_text(length, |input, _, reply| {
        let cursor = &mut Utf16Cursor::new(input);
        whurl::find_secrets(input).for_each(|secret| reply.range(secret, cursor));
    })
}

/// Replies with the input's warnings, notes and failure. It is parsed against the subject if
/// `has_base`.
#[wasm_bindgen]
#[cold]
pub fn diagnose(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        reply.diagnoses(&whurl::diagnose(input, subject.as_ref().filter(|_| has_base)), input);
    })
}

/// Replies with notes on how the input's host was mapped or read as an address. It is parsed
/// against the subject if `has_base`.
#[wasm_bindgen(js_name = explainHost)]
#[cold]
pub fn explain_host(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        reply.diagnoses(&whurl::explain_host(input, subject.as_ref().filter(|_| has_base)), input);
    })
}
