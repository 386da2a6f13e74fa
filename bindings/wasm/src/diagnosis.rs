//! The operations that say why. Each replies with a list of diagnoses, which may be empty.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::Url;

use crate::exchange::run_on_text;
use crate::subject::{self, Setter};

/// Why the input does not parse, against the subject if `has_base`. The diagnosis quotes none of
/// the input, since it goes into an exception.
#[wasm_bindgen(js_name = diagnoseFailure)]
#[cold]
pub fn diagnose_failure(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        let options = Url::options().base_url(subject.as_ref().filter(|_| has_base));
        if let Err(error) = options.parse_borrowed(input) {
            reply.diagnoses(&[error.diagnosis()], input);
        }
    })
}

/// Why the subject's `setter` would ignore the input.
#[wasm_bindgen(js_name = diagnoseSetter)]
#[cold]
pub fn diagnose_setter(length: usize, setter: Setter) {
    run_on_text(length, |input, subject, reply| {
        if let Err(error) = setter.try_on_a_copy(subject::loaded(subject), input) {
            reply.diagnoses(&[error.diagnosis()], input);
        }
    })
}

/// The input's warnings, notes and failure, against the subject if `has_base`.
#[wasm_bindgen]
#[cold]
pub fn diagnose(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        reply.diagnoses(&whurl::diagnose(input, subject.as_ref().filter(|_| has_base)), input);
    })
}

/// What becomes of the input's host, against the subject if `has_base`.
#[wasm_bindgen(js_name = explainHost)]
#[cold]
pub fn explain_host(length: usize, has_base: bool) {
    run_on_text(length, |input, subject, reply| {
        reply.diagnoses(&whurl::explain_host(input, subject.as_ref().filter(|_| has_base)), input);
    })
}
