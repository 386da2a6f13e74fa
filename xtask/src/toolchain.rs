//! Finds or installs the tools that a plain Rust installation lacks.
//!
//! The order is always: what is there already, then `rustup`, then conda-forge. What comes from
//! conda-forge goes under `$WHURL_TOOLS`, or else `target/tools`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, command, root};

/// The `rust-version` of the workspace.
const OLDEST_RUST: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");
/// The newest Rust for which conda-forge has all of [`CROSS_TARGETS`].
const CONDA_RUST: &str = "1.94.0";
const CROSS_TARGETS: [&str; 2] = ["wasm32-unknown-unknown", "aarch64-unknown-linux-gnu"];

/// A `cargo` command whose compiler has the standard library for one of [`CROSS_TARGETS`].
pub fn cargo_for_target(target: &str) -> Result<Command> {
    if has_target(target)? || (!is_installed("cross") && add_target(target).is_ok()) {
        return Ok(command("cargo"));
    }
    let mut packages =
        CROSS_TARGETS.map(|target| format!("rust-std-{target}={CONDA_RUST}")).to_vec();
    packages.push(format!("rust={CONDA_RUST}"));
    let bin = conda_environment("cross", &packages)
        .with_context(|| format!("neither rustup nor conda-forge could add the target {target}"))?;
    program_in(&bin, "cargo")
}

/// Has `rustup` add the standard library for `target`, unless the compiler has it already.
pub fn add_target(target: &str) -> Result<()> {
    if !has_target(target)? {
        command("rustup target add").arg(target).read()?;
    }
    Ok(())
}

fn has_target(target: &str) -> Result<bool> {
    let library = command("rustc --print target-libdir --target").arg(target).read()?;
    Ok(Path::new(&library).is_dir())
}

/// `cargo` of the oldest Rust that whurl supports.
pub fn oldest_cargo() -> Result<Command> {
    let in_rustup = || command(&format!("rustup run {OLDEST_RUST} cargo"));
    let cargo = if in_rustup().arg("--version").read().is_ok()
        || command("rustup toolchain install --no-self-update --profile minimal")
            .arg(OLDEST_RUST)
            .read()
            .is_ok()
    {
        in_rustup()
    } else {
        program_in(
            &conda_environment(&format!("rust-{OLDEST_RUST}"), &[format!("rust={OLDEST_RUST}")])?,
            "cargo",
        )?
    };
    Ok(cargo_in_folder(cargo, "oldest"))
}

/// Gives `cargo` a target folder of its own. Another compiler or other flags would otherwise make the
/// main build start over.
pub fn cargo_in_folder(mut cargo: Command, folder: &str) -> Command {
    cargo.env("CARGO_TARGET_DIR", root().join("target").join(folder));
    cargo
}

/// The `bin` folder of an environment with these conda-forge packages, made on first use.
pub fn conda_environment(name: &str, packages: &[impl AsRef<str>]) -> Result<PathBuf> {
    let prefix = tools_folder().join(name);
    if !is_installed(name) {
        command("micromamba create --quiet --yes --channel conda-forge --prefix")
            .arg(&prefix)
            .args(packages.iter().map(AsRef::as_ref))
            .run()
            .context("this needs micromamba on the PATH")?;
        std::fs::write(prefix.join(COMPLETE_MARK), "")?;
    }
    Ok(prefix.join("bin"))
}

/// A command for a program in `bin`, with `bin` first on its `PATH`.
pub fn program_in(bin: &Path, program: &str) -> Result<Command> {
    let old_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.to_owned()].into_iter().chain(env::split_paths(&old_path)))?;
    let mut command = Command::new(bin.join(program));
    command.env("PATH", path).current_dir(root());
    Ok(command)
}

/// The program of a crate such as `cbindgen@0.29.4`, which Cargo installs with these `options` on first use.
pub fn installed_by_cargo(name_and_version: &str, options: &str) -> Result<Command> {
    let prefix = tools_folder().join(name_and_version.replace('@', "-"));
    let program = prefix.join("bin").join(name_and_version.split('@').next().unwrap_or_default());
    if !program.exists() {
        command(&format!("cargo install --locked --debug {options} {name_and_version} --root"))
            .arg(prefix)
            .run()?;
    }
    Ok(Command::new(program))
}

/// Tells a finished installation from an interrupted one.
const COMPLETE_MARK: &str = ".complete";

fn is_installed(name: &str) -> bool {
    tools_folder().join(name).join(COMPLETE_MARK).exists()
}

pub fn tools_folder() -> PathBuf {
    env::var_os("WHURL_TOOLS").map_or_else(|| root().join("target/tools"), PathBuf::from)
}
