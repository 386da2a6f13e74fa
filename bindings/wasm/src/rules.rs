//! The operations of `whurl/rules`, which are thin calls into the library's patterns.
//!
//! Each takes a list of strings, and replies with its result or else with diagnoses. The place of a
//! diagnosis is in the first of the strings.

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::pattern::{Error, Rewrite, UrlParts, UrlPattern};

use crate::exchange::{arguments_of, run_on_text};
use crate::runtime::OneThread;
use crate::subject;

/// Every rewrite that this instance has made; JavaScript knows each by its index. None is ever
/// removed: `handle.ts` drops the whole instance when most are garbage.
static REWRITES: OneThread<RefCell<Vec<Rewrite>>> = OneThread(RefCell::new(Vec::new()));

/// Runs `call` on the arguments, and says whether it has a result.
fn run_call(length: usize, call: impl FnOnce(&[&str]) -> Result<Option<String>, Error>) -> bool {
    run_on_text(length, |input, _, reply| {
        let owned = arguments_of(input);
        let arguments = Vec::from_iter(owned.iter().map(|argument| &**argument));
        match call(&arguments) {
            Ok(text) => text.map(|text| reply.bytes(text.as_bytes())).is_some(),
            Err(error) => {
                reply.diagnoses(&[error.diagnosis()], arguments[0]);
                false
            }
        }
    })
}

/// Replies with a pattern's error or its warnings. The arguments are the pattern, and perhaps its
/// base URL.
#[wasm_bindgen(js_name = diagnosePattern)]
pub fn diagnose_pattern(length: usize) -> bool {
    run_on_text(length, |input, _, reply| {
        let arguments = arguments_of(input);
        let base = arguments.get(1).and_then(|base| subject::parse(base));
        reply.diagnoses(
            &UrlPattern::options().base_url(base.as_ref()).diagnose(&arguments[0]),
            &arguments[0],
        );
        false
    })
}

/// Fills a pattern's groups with values. The arguments are the pattern, `pathname` or `url` for
/// what to make, and then each group's name and value.
#[wasm_bindgen]
pub fn fill(length: usize) -> bool {
    run_call(length, |arguments| {
        let pattern: UrlPattern = arguments[0].parse()?;
        let values = arguments[2..].as_chunks().0.iter().map(|&[name, value]| (name, value));
        Ok(Some(if arguments[1] == "pathname" {
            pattern.fill_pathname(values)?
        } else {
            pattern.fill(values)?.into()
        }))
    })
}

/// Compiles a rewrite from two arguments: its target and its source. Gives its index, which is
/// valid only if the reply has no error.
#[wasm_bindgen(js_name = newRewrite)]
pub fn new_rewrite(length: usize) -> usize {
    let mut rules = REWRITES.0.borrow_mut();
    let index = rules.len();
    run_call(length, |arguments| {
        rules.push(Rewrite::new(arguments[1].parse()?, arguments[0])?);
        Ok(None)
    });
    index
}

/// Applies the rewrite at `index`. The first argument is the rewrite's target, which serves only to
/// locate an error. Then comes either a URL, or the scheme, host and target of an HTTP request.
#[wasm_bindgen]
pub fn rewrite(length: usize, index: usize) -> bool {
    run_call(length, |arguments| {
        let rule = &REWRITES.0.borrow()[index];
        let request = match arguments[1..] {
            [url] => {
                return Ok(subject::parse(url)
                    .map(|url| rule.apply(&url))
                    .transpose()?
                    .flatten()
                    .map(String::from));
            }
            ["", "", target] => UrlParts::from_request_target(target),
            [scheme, host, target] => UrlParts::from_request(scheme, host, target),
            _ => return Ok(None),
        };
        let Ok(request) = request else { return Ok(None) };
        rule.source().find(&request).map(|found| rule.location(&found)).transpose()
    })
}
