//! The licence notices of the crates that are compiled into the npm package, the command and the C library.
//!
//! `cargo-about` finds them, but takes minutes to compile. Its results are therefore committed in
//! `xtask/notices`, and serve for as long as they name every crate of the dependency graph.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{Run, command, root};
use crate::toolchain::installed_by_cargo;

const CARGO_ABOUT: &str = "cargo-about@0.9.3";

const INTRODUCTION: &str = "\
This program includes code and data from the packages below, under the licences that follow their
names. It also includes parts of Rust's standard library, copyright The Rust Project Contributors,
under the MIT licence or the Apache License 2.0.
";

/// The `psl` crate states only the licence of its code.
const SUFFIX_LIST: &str = "
The crate psl holds the Public Suffix List, which is under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). The list's source is at https://publicsuffix.org/list/.
";

/// The notices for the package at `manifest`, as it is built for `target`. It is an error if they
/// have fallen behind its dependencies.
pub fn for_package(manifest: &Path, target: &str) -> Result<String> {
    let file = saved_file(manifest)?;
    let notices = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
    let missing = missing_crates(&dependency_tree(manifest, target)?, &notices);
    ensure!(missing.is_empty(), "{} lacks {missing:?}; run `cargo xtask notices`", file.display());
    Ok(notices)
}

/// The C library needs some of the crates that the command does, so its notices are cut from those.
pub fn for_c_library(target: &str) -> Result<String> {
    let tree = dependency_tree(&root().join("bindings/c/Cargo.toml"), target)?;
    let notices = only_for(&tree, &for_package(&root().join("cli/Cargo.toml"), target)?);
    let missing = missing_crates(&tree, &notices);
    ensure!(
        missing.is_empty(),
        "the command's notices lack {missing:?}, which the C library needs"
    );
    Ok(notices)
}

fn dependency_tree(manifest: &Path, target: &str) -> Result<String> {
    command("cargo tree --locked --edges normal --prefix none --no-dedupe --target")
        .arg(target)
        .arg("--manifest-path")
        .arg(manifest)
        .read()
}

/// The part of `notices` that is about the crates in `tree`.
fn only_for(tree: &str, notices: &str) -> String {
    let (crates, rule) = (missing_crates(tree, ""), format!("\n{:-<80}\n", ""));
    let licences = notices.trim_end_matches(SUFFIX_LIST).split(&rule).skip(1);
    let kept = licences.filter_map(|licence| {
        let (names, terms) = licence.split_once("\n\n")?;
        let names = Vec::from_iter(names.lines().filter(|name| crates.iter().any(|it| it == name)));
        (!names.is_empty()).then(|| format!("{rule}{}\n\n{terms}", names.join("\n")))
    });
    INTRODUCTION.to_owned() + &kept.collect::<String>()
}

/// The crates in the output of `cargo tree` that `notices` does not name, apart from whurl's own.
fn missing_crates(tree: &str, notices: &str) -> Vec<String> {
    let names = tree.lines().filter(|line| !line.starts_with("whurl"));
    let mut missing: Vec<_> = names
        .map(|line| line.trim_end_matches(" (proc-macro)").replacen(" v", " ", 1))
        .filter(|name| !notices.lines().any(|line| line == name))
        .collect();
    missing.sort();
    missing.dedup();
    missing
}

/// Rewrites the committed notices. Those of the command cover every target.
pub fn update(_: &[String]) -> Result<()> {
    for (folder, target) in [("bindings/wasm", Some(crate::js::TARGET)), ("cli", None)] {
        let manifest = root().join(folder).join("Cargo.toml");
        // Optimizing only the crate that compares texts saves more time in compiling than it costs.
        let options = "--features cli --config profile.dev.package.spdx.opt-level=2";
        let mut about = installed_by_cargo(CARGO_ABOUT, options)?;
        about.args(["generate", "--locked", "--fail", "--format", "json"]);
        about.arg("--config").arg(root().join("xtask/notices/about.toml"));
        about.arg("--manifest-path").arg(&manifest);
        about.args(target.map(|target| format!("--target={target}")));
        fs::write(saved_file(&manifest)?, to_text(&serde_json::from_str(&about.read()?)?)?)?;
    }
    Ok(())
}

fn to_text(report: &Value) -> Result<String> {
    let mut text = INTRODUCTION.to_owned();
    for licence in report["licenses"].as_array().context("cargo-about gave no licences")? {
        let users = licence["used_by"].as_array().into_iter().flatten().map(|user| &user["crate"]);
        // Only whurl's own crates have no source, and their licences are shipped as files.
        let names: Vec<_> = users
            .filter(|user| !user["source"].is_null())
            .filter_map(|user| Some([user["name"].as_str()?, user["version"].as_str()?].join(" ")))
            .collect();
        if !names.is_empty() {
            let terms = licence["text"].as_str().context("a licence has no text")?;
            let terms = terms.replace('\r', "");
            writeln!(text, "\n{:-<80}\n{}\n\n{}", "", names.join("\n"), terms.trim_end())?;
        }
    }
    if text.contains("\npsl ") {
        text += SUFFIX_LIST;
    }
    Ok(text)
}

/// The file is named for the package's folder.
fn saved_file(manifest: &Path) -> Result<PathBuf> {
    let folder = manifest.parent().and_then(Path::file_name).context("no package is there")?;
    Ok(root().join("xtask/notices").join(folder).with_extension("txt"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_crate_or_version_is_missed() {
        let tree = "whurl v0.1.0 (/a)\nidna v1.1.0\nidna v1.2.0\nyoke-derive v0.8.0 (proc-macro)\nnew v1.0.0";
        let missing = super::missing_crates(tree, "idna 1.1.0\nyoke-derive 0.8.0\n\nMIT License");
        assert_eq!(missing, ["idna 1.2.0", "new 1.0.0"]);
    }

    #[test]
    fn only_the_licences_of_the_crates_in_a_tree_are_kept() {
        let rule = format!("\n{:-<80}\n", "");
        let all = format!("{rule}a 1.0.0\nb 1.0.0\n\nMIT\n\nTerms\n{rule}c 1.0.0\n\nZlib\n");
        let expected = format!("{}{rule}b 1.0.0\n\nMIT\n\nTerms\n", super::INTRODUCTION);
        assert_eq!(super::only_for("whurl v0.1.0 (/a)\nb v1.0.0", &all), expected);
    }
}
