//! Compares the library's public API with the listing in `public-api.txt`.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Result, bail, ensure};

use crate::platforms::oldest_cargo;
use crate::shell::{Run, command, root};

pub fn run(arguments: &[String]) -> Result<()> {
    ensure!(arguments.iter().all(|argument| argument == "--update"), "the only option is --update");
    // Rustdoc's JSON is unstable, so it always comes from the same compiler.
    oldest_cargo()?
        .args("rustdoc --quiet --package whurl --lib --all-features -- -Z unstable-options --output-format json".split(' '))
        .env("RUSTC_BOOTSTRAP", "whurl")
        .run()?;
    let actual = command("cargo run --quiet --manifest-path xtask/list-api/Cargo.toml --target-dir target target/oldest/doc/whurl.json").read()?;

    let path = root().join("public-api.txt");
    if !arguments.is_empty() {
        return Ok(fs::write(path, actual + "\n")?);
    }
    let listed = fs::read_to_string(path)?;
    let [actual, listed] = [&actual, &listed].map(|text| text.lines().collect::<BTreeSet<_>>());
    listed.difference(&actual).for_each(|item| println!("- {item}"));
    actual.difference(&listed).for_each(|item| println!("+ {item}"));
    if actual != listed {
        bail!(
            "the public API has changed. Nothing may leave it; to accept additions, run `cargo xtask api --update`"
        );
    }
    Ok(())
}
