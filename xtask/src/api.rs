//! Compares the library's public API with the listing in `public-api.txt`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::{Run, command, root};
use crate::toolchain::oldest_cargo;

/// Items that the docs hide keep working like any other, apart from these.
const UNPROMISED: [&str; 2] = ["whurl::internal", "assert_receiver_is_total_eq"];

pub fn run(arguments: &[String]) -> Result<()> {
    ensure!(arguments.iter().all(|argument| argument == "--update"), "the only option is --update");
    let actual = list_items(root(), "whurl", "--all-features -- --document-hidden-items")?;
    let actual = Vec::from_iter(
        actual.lines().filter(|item| !UNPROMISED.iter().any(|name| item.contains(name))),
    )
    .join("\n");

    let path = root().join("public-api.txt");
    let listed = fs::read_to_string(&path)?;
    let [new, old] = [&actual, &listed].map(|text| text.lines().collect::<BTreeSet<_>>());
    old.difference(&new).for_each(|item| println!("- {item}"));
    new.difference(&old).for_each(|item| println!("+ {item}"));
    ensure!(
        new.is_superset(&old),
        "items have left the public API. If no program can break, as when an argument was only \
         renamed, take their lines out of public-api.txt by hand"
    );
    if arguments.is_empty() {
        ensure!(
            new == old,
            "the public API has grown. To accept that, run `cargo xtask api --update`"
        );
        return Ok(());
    }
    Ok(fs::write(path, actual + "\n")?)
}

/// One line for each public item of the library `name` in the folder `package`.
/// `flags` has those for Cargo, then `--`, and then any for rustdoc.
pub fn list_items(package: &Path, name: &str, flags: &str) -> Result<String> {
    // Rustdoc's JSON is unstable, so it always comes from the same compiler.
    oldest_cargo()?
        .args(["rustdoc", "--quiet", "--lib", "--manifest-path"])
        .arg(package.join("Cargo.toml"))
        .args(flags.split(' '))
        .args(["-Zunstable-options", "--output-format=json"])
        .env("RUSTC_BOOTSTRAP", name)
        .run()?;
    command("cargo run --quiet --manifest-path xtask/list-api/Cargo.toml --target-dir target")
        .arg(format!("target/oldest/doc/{name}.json"))
        .read()
}
