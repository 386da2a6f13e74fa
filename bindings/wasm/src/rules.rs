//! The operations of `whurl/rules`, which are thin calls into the library's patterns.
//!
//! Each replies with a list of diagnoses, whose places are in its first argument. If that list is empty,
//! any other text of the reply is the result.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::pattern::{Error, Rewrite, UrlParts, UrlPattern};

use crate::exchange::{arguments_of, run_on_text};
use crate::runtime::OneThread;
use crate::subject;

/// The rules that were used last, by their target and source. JavaScript owns nothing in the module.
static RULES: OneThread<RefCell<BTreeMap<[String; 2], Rewrite>>> =
    OneThread(RefCell::new(BTreeMap::new()));
const MOST_RULES: usize = 256;

/// Runs `call` on the arguments, and says whether it has a result.
fn run_call(length: usize, call: fn(&[&str]) -> Result<Option<String>, Error>) -> bool {
    run_on_text(length, |input, _, reply| {
        let owned = arguments_of(input);
        let arguments = alloc::vec::Vec::from_iter(owned.iter().map(|argument| &**argument));
        match call(&arguments) {
            Ok(text) => text.map(|text| reply.bytes(text.as_bytes())).is_some(),
            Err(error) => {
                reply.diagnoses(&[error.diagnosis()], arguments[0]);
                false
            }
        }
    })
}

/// The arguments are a pattern, and perhaps its base.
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

/// The arguments are a pattern, what to make, and then a name and a value in turn.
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

/// The arguments are a target and a source. To apply the rule, a URL follows them, or else the scheme, the
/// host and the target of a request.
#[wasm_bindgen]
pub fn rewrite(length: usize) -> bool {
    run_call(length, |arguments| {
        let (mut rules, key) = (RULES.0.borrow_mut(), [arguments[0].into(), arguments[1].into()]);
        if !rules.contains_key(&key) {
            let rule = Rewrite::new(arguments[1].parse()?, arguments[0])?;
            if rules.len() == MOST_RULES {
                rules.clear();
            }
            rules.insert(key.clone(), rule);
        }
        let rule = &rules[&key];
        let request = match arguments[2..] {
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
