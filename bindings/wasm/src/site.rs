//! The operations of `whurl/site`. They have a module of their own, because the Public Suffix List
//! is large.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::LazyCell;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::idna::punycode;

use crate::exchange::run_job;
use crate::runtime::OneThread;

/// The Public Suffix List, from the data file of the `psl` crate. That crate's code would make a
/// module of nearly 2 MB.
static RULES: OneThread<LazyCell<BTreeSet<String>>> = OneThread(LazyCell::new(|| {
    let in_ascii = |label: &str| match label.is_ascii() {
        true => label.into(),
        false => ["xn--", &punycode::encode(label).unwrap_or_default()].concat(),
    };
    let mut rules = BTreeSet::new();
    for rule in include_str!(env!("WHURL_SUFFIX_RULES")).lines() {
        rules.insert(Vec::from_iter(rule.split('.').map(in_ascii)).join("."));
    }
    rules
}));

/// How many bytes at the end of `name` are its public suffix, by the list's
/// [algorithm](https://github.com/publicsuffix/list/wiki/Format#formal-algorithm).
// SAFETY: the library declares this function with the same signature, and nothing else has its name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
fn whurl_suffix_length(name: &str) -> usize {
    /// No rule has more labels than this, and the bound keeps the time linear.
    const MOST_LABELS: usize = 16;
    let has_rule = |prefix: &str, suffix: &str| RULES.0.contains(&[prefix, suffix].concat());
    let starts = name.rmatch_indices('.').map(|(dot, _)| dot + 1).chain([0]).take(MOST_LABELS);
    let (mut parent, mut length) = ("", 0);
    for suffix in starts.map(|start| &name[start..]) {
        if has_rule("!", suffix) {
            return parent.len();
        }
        if parent.is_empty() || has_rule("", suffix) || has_rule("*.", parent) {
            length = suffix.len();
        }
        parent = suffix;
    }
    length
}

/// The subject's public suffix.
#[wasm_bindgen(js_name = publicSuffix)]
pub fn public_suffix(length: usize) -> bool {
    run_job(length, |url, _| url.public_suffix().map(Into::into))
}

/// The subject's registrable domain.
#[wasm_bindgen(js_name = registrableDomain)]
pub fn registrable_domain(length: usize) -> bool {
    run_job(length, |url, _| url.registrable_domain().map(Into::into))
}

/// The subject's site key.
#[wasm_bindgen]
pub fn site(length: usize) -> bool {
    run_job(length, |url, _| url.site_key().map(Into::into))
}
