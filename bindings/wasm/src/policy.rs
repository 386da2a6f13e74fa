//! The operations of `Policy` in `whurl/rules`. JavaScript knows each policy by its index.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::mem;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::Url;
use whurl::policy::{Policy, Refusal};

use crate::exchange::{arguments_of, run_on_text};
use crate::reply::Reply;
use crate::runtime::OneThread;
use crate::subject;

/// Every policy that this instance has made. None is ever removed: `handle.ts` drops the whole
/// instance when most of them are garbage.
static POLICIES: OneThread<RefCell<Vec<Policy>>> = OneThread(RefCell::new(Vec::new()));

/// Adds a default policy, and gives its index.
#[wasm_bindgen(js_name = newPolicy)]
pub fn new_policy() -> usize {
    let mut policies = POLICIES.0.borrow_mut();
    policies.push(Policy::default());
    policies.len() - 1
}

/// Sets one key of the policy at `index`. The arguments are the key and its entries, whose types
/// JavaScript has checked. If an entry is not valid, this replies with its diagnosis, and the
/// policy must not be used.
#[wasm_bindgen(js_name = setRule)]
pub fn set_rule(length: usize, index: usize) -> bool {
    run_on_text(length, |input, _, reply| {
        let (arguments, slot) = (arguments_of(input), &mut POLICIES.0.borrow_mut()[index]);
        let policy = mem::take(slot);
        let (key, entries) = (&*arguments[0], &arguments[1..]);
        let policy = match key {
            "schemes" => policy.schemes(entries),
            "ports" => Ok(policy.ports(entries.iter().filter_map(|port| port.parse().ok()))),
            "credentials" => Ok(policy.credentials(entries == ["true"])),
            "allow" => policy.allow(entries),
            "deny" => policy.deny(entries),
            "trusted-hosts" => policy.trusted_hosts(entries),
            "allow-addresses" => policy.allow_addresses(entries),
            _ => policy.deny_addresses(entries),
        };
        let policy =
            policy.map_err(|error| reply.diagnoses(&[error.diagnosis()], &entries[error.index()]));
        policy.map(|policy| *slot = policy).is_ok()
    })
}

/// Parses a URL, against the subject if `has_base`, and checks it with the policy at `index`. The
/// input is a default scheme, which may be empty, a space and the URL, as in `https example.com/a`.
/// Replies with the href, or else with the refusal.
#[wasm_bindgen(js_name = judgeUrl)]
pub fn judge_url(length: usize, index: usize, has_base: bool) -> bool {
    run_on_text(length, |input, subject, reply| {
        let (scheme, text) = input.split_once(' ').unwrap_or_default();
        let options = Url::options().base_url(subject.as_ref().filter(|_| has_base));
        let options = if scheme.is_empty() { options } else { options.default_scheme(scheme) };
        let url = POLICIES.0.borrow()[index].parse(text, options);
        url.map(|url| reply.bytes(url.as_str().as_bytes()))
            .map_err(|refusal| write(&refusal, text, reply))
            .is_ok()
    })
}

/// Checks an IP address with the policy at `index`. The first argument has the address as a URL,
/// such as `ws://10.0.0.1`. The second, if there is one, is the name that resolved to it. If the
/// first has no address, the result is false and the reply is empty.
#[wasm_bindgen(js_name = judgeAddress)]
pub fn judge_address(length: usize, index: usize) -> bool {
    run_on_text(length, |input, _, reply| {
        let (arguments, policy) = (arguments_of(input), &POLICIES.0.borrow()[index]);
        subject::parse(&arguments[0]).and_then(|url| url.ip_address()).is_some_and(|address| {
            let verdict = match arguments.get(1) {
                Some(host) => policy.check_resolved(host, address),
                None => policy.check_address(address),
            };
            verdict.map_err(|refusal| write(&refusal, "", reply)).is_ok()
        })
    })
}

fn write(refusal: &Refusal, input: &str, reply: &mut Reply) {
    reply.text(refusal.rule().unwrap_or_default());
    reply.text(refusal.entry().unwrap_or_default());
    reply.diagnoses(core::slice::from_ref(refusal.diagnosis()), input);
}
