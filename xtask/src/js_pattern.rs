//! The chores that set `whurl/pattern` beside other implementations.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::js::{build, bun, install_bun, node};
use crate::shell::{Run, command, root};

pub fn differential(arguments: &[String]) -> Result<()> {
    build()?;
    compare(arguments, "release", Some(&install_bun()?))
}

/// Compares the package, which must be built, only with the Rust library, and on few cases.
pub fn compare_with_rust() -> Result<()> {
    compare(&["--cases".into(), "10000".into()], "dev", None)
}

fn compare(arguments: &[String], profile: &str, bun: Option<&Path>) -> Result<()> {
    let target_folder = root().join("target");
    command("cargo build --quiet --package whurl-differential --features pattern")
        .args(["--bin", "pattern-driver", "--profile", profile, "--target-dir"])
        .arg(&target_folder)
        .run()?;
    let driver = target_folder.join(profile.replace("dev", "debug")).join("pattern-driver");
    let mut node = node("26")?;
    node.arg("bindings/js/differential/main.js").arg("--rust").arg(driver).args(arguments);
    if let Some(bun) = bun {
        node.arg("--bun").arg(bun);
    }
    node.run()
}

pub fn bench(arguments: &[String]) -> Result<()> {
    build()?;
    let corpora = arguments.first().map_or_else(|| root().join("../shared/corpora"), PathBuf::from);
    let corpora = std::path::absolute(corpora)?;
    for mut runtime in [node("26")?, bun()?] {
        runtime.arg(root().join("bindings/js/bench/pattern.js")).arg(&corpora).run()?;
    }
    Ok(())
}
