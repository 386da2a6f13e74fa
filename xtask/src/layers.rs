//! Checks that no module uses one in a higher layer.
//!
//! The root of a crate declares its modules from the lowest layer to the highest. Each is compiled
//! with only those before it. Unlike a search for `use`, that also catches a call to a method that
//! a higher layer adds to a lower layer's type.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use crate::shell::{Run, command, root};

/// The folder of each layered package, and the file that declares its modules.
const PACKAGES: [(&str, &str); 2] = [(".", "src/lib.rs"), ("cli", "src/main.rs")];

pub fn run(_: &[String]) -> Result<()> {
    PACKAGES.into_iter().try_for_each(|(folder, crate_root)| {
        check_package(&root().join(folder), crate_root).with_context(|| {
            format!("a module may use only those that {folder}/{crate_root} declares before it")
        })
    })
}

/// Writes a package with one test target for each layer, and has Cargo check them all.
fn check_package(package: &Path, crate_root: &str) -> Result<()> {
    let crate_root = package.join(crate_root);
    let sources = crate_root.parent().context("a crate root is in a folder")?;
    let root_text = fs::read_to_string(&crate_root)?;
    let layers: Vec<_> = root_text.lines().filter_map(declared_module).collect();
    ensure!(layers.len() > 1, "found no layers in {}", crate_root.display());

    let scratch = root().join("target/layers");
    _ = fs::remove_dir_all(&scratch);
    fs::create_dir_all(scratch.join("tests"))?;
    fs::write(scratch.join("Cargo.toml"), manifest_like(package)?.to_string())?;
    fs::copy(root().join("Cargo.lock"), scratch.join("Cargo.lock"))?;
    let mut text = String::from("#![allow(warnings)]\nextern crate alloc;\n");
    for layer in layers {
        let file = Some(sources.join(layer).join("mod.rs")).filter(|file| file.exists());
        let file = file.unwrap_or_else(|| sources.join(format!("{layer}.rs")));
        text += &format!("#[path = {file:?}]\npub mod {layer};\n");
        fs::write(scratch.join(format!("tests/up_to_{layer}.rs")), &text)?;
    }
    command("cargo check --quiet --tests --all-features --target-dir ..").current_dir(scratch).run()
}

fn declared_module(line: &str) -> Option<&str> {
    line.strip_prefix("pub ").unwrap_or(line).strip_prefix("mod ")?.strip_suffix(';')
}

/// A manifest with the features and dependencies of `package`, outside the workspace.
fn manifest_like(package: &Path) -> Result<Table> {
    let mut manifest: Table = fs::read_to_string(package.join("Cargo.toml"))?.parse()?;
    manifest.retain(|key, _| matches!(key, "features" | "target") || key.ends_with("dependencies"));
    let dependencies = manifest.get_mut("dependencies").and_then(Value::as_table_mut);
    for (_, dependency) in dependencies.into_iter().flatten() {
        if let Some(Value::String(path)) = dependency.get_mut("path") {
            *path = package.join(&*path).display().to_string();
        }
    }
    manifest.extend(toml::toml! {
        package = { name = "layers", edition = "2024" }
        workspace = {}
        profile = { dev = { debug = "line-tables-only" } }
    });
    Ok(manifest)
}
