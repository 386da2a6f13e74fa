//! The [algorithm](https://github.com/publicsuffix/list/wiki/Format#formal-algorithm) of the Public
//! Suffix List, over the rules in the `psl` crate.
//!
//! That crate walks a tree of labels from the right, and never turns back. With the rules `*.run.app`
//! and `*.mtls.run.app`, it takes the branch `mtls` for the name `mtls.run.app`, finds no rule that
//! ends there, and has missed the wildcard. This file looks for such wildcards.

use core::iter;

use psl::{List, Psl};

/// How many bytes at the end of `name` the prevailing rule matches.
pub(super) fn suffix_length(name: &str) -> usize {
    let mut labels = name.rsplit('.').map(str::as_bytes);
    let mut requests: usize = 0;
    let found = List.find(iter::from_fn(|| {
        requests += 1;
        labels.next()
    }));
    // The crate asks for the next label only if the labels so far are the end of a longer rule. So
    // the number of requests tells at which depths it followed such a rule, and may have passed a
    // wildcard by. No longer rule starts from an exception rule, so that one is never overruled here.
    let branches = 2..requests;
    branches.filter_map(|depth| wildcard_length(name, depth)).fold(found.len, usize::max)
}

/// The length of the last `depth` labels of `name`, if a wildcard rule matches just those.
fn wildcard_length(name: &str, depth: usize) -> Option<usize> {
    const NO_RULES_LABEL: &str = "*";
    let labels = name.rsplit('.');
    let parent = labels.clone().take(depth - 1);
    let parent_length: usize = parent.clone().map(|label| ".".len() + label.len()).sum();
    let found = List.find(parent.chain([NO_RULES_LABEL]).map(str::as_bytes));
    let child = labels.clone().nth(depth - 1)?;
    (found.len == NO_RULES_LABEL.len() + parent_length).then_some(child.len() + parent_length)
}
