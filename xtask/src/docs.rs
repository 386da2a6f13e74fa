//! Builds the reference, and checks what rustdoc does not.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{Run, command, root};

/// The page for `Url` must open with the first two, and have getters before setters.
const METHODS_IN_ORDER: [&str; 6] = ["parse", "join", "as_str", "fragment", "set_scheme", "dom"];

pub fn run(_: &[String]) -> Result<()> {
    command("cargo doc --quiet --workspace --all-features --no-deps --target-dir target")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;

    // Rustdoc lists methods in the order of their modules, which is easy to upset.
    let page = fs::read_to_string(root().join("target/doc/whurl/struct.Url.html"))?;
    let sections = page.split("<section id=\"method.").skip(1);
    let methods: Vec<_> = sections.filter_map(|section| section.split('"').next()).collect();
    let found: Vec<_> = methods.iter().copied().filter(|m| METHODS_IN_ORDER.contains(m)).collect();
    ensure!(
        methods.starts_with(&METHODS_IN_ORDER[..2]) && found == METHODS_IN_ORDER,
        "the page for `Url` should have {METHODS_IN_ORDER:?} in that order, and has {methods:?}"
    );
    Ok(())
}
