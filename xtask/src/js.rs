//! The chores of the npm package and the playground.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, command, root};
use crate::toolchain::{cargo_for_target, conda_environment, program_in, tools_folder};
use crate::{Task, js_test, notices};

pub const TASKS: &[Task] = &[
    ("wasm", "Build the npm package in bindings/js", |_| build()),
    ("js-test", "Lint the npm package, and test its tarball in Node", js_test::quick),
    (
        "js-runtimes",
        "Test the tarball in Node 20 and 26, Deno, Bun, two browsers, two bundlers and workerd",
        js_test::runtimes,
    ),
    (
        "js-switch",
        "Replace whatwg-url with npm, pnpm, Yarn and Bun; run jsdom, Jest, Vitest, publint, attw",
        js_test::switch,
    ),
    ("js-git", "Install the last commit with npm from a git URL", js_test::git),
    (
        "notices",
        "Rewrite the licence notices of the npm package, the command and the C library",
        notices::update,
    ),
    (
        "js-bench",
        "Compare the npm package with the URL of Node 26 and of Bun, and whatwg-url",
        bench,
    ),
    ("playground", "Serve the playground on this machine; takes a port", playground),
];

/// The makers' own build from npm, which is newer and faster than that of conda-forge.
pub const BUN: &str = "bun@1.5.0";

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Each module's name, which is also its feature of `bindings/wasm`, and its optimization level. Only the two
/// parsers have hot paths.
const MODULES: [(&str, &str); 5] =
    [("parser", "3"), ("slim", "3"), ("tools", "'z'"), ("site", "'z'"), ("rules", "'z'")];

/// The release profile, with the dependencies made small enough for the budgets in
/// `scripts/sizes.js`.
const PROFILE: [&str; 5] = [
    r#"inherits="release""#,
    // Setting this for `package."*"` would optimize the macros too, which takes minutes.
    r#"opt-level="z""#,
    r#"lto="fat""#,
    "codegen-units=1",
    r#"panic="abort""#,
];

/// The hot paths force their own inlining and have their own vectors. The rest, such as the code
/// that explains a failure, is a tenth smaller with these. `opt-level="s"` would slow the hot paths too.
const LESS_DUPLICATION: [&str; 6] = [
    "-Cllvm-args=-inline-threshold=35",
    "-Cllvm-args=-inlinehint-threshold=100",
    "-Cllvm-args=-unroll-threshold=0",
    "-Cllvm-args=-enable-nontrivial-unswitch=false",
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
];

pub fn build() -> Result<()> {
    install_tools()?;
    let target_folder = root().join("target");
    // Built first, so that the registry's folder exists when the flags are worked out. With the
    // whole workspace's features, its dependencies are those that `cargo test --workspace` builds.
    let bindgen = debug_program("whurl-bindgen", "--workspace")?;
    for (name, level) in MODULES {
        // The library's hot paths are inlined into this crate, so they get its level.
        let setting = format!("--config=profile.wasm.package.whurl-wasm.opt-level={level}");
        cargo_on_module("rustc")?
            .args(["--crate-type", "cdylib", "--features", name, &setting, "--"])
            .args(if level == "3" { &LESS_DUPLICATION[..] } else { &[] })
            .run()?;
        Command::new(&bindgen)
            .arg(target_folder.join(TARGET).join("wasm/whurl_wasm.wasm"))
            .arg(bindings().join("js/generated"))
            .arg(name)
            .run()?;
    }
    in_bindings("node js/scripts/build.js").run()
}

/// A program of the workspace, from the `packages` that Cargo's options select. It is built, unless
/// `$WHURL_PROGRAMS` names a folder that has them all, as it does in `.ci/run`.
pub fn debug_program(name: &str, packages: &str) -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("WHURL_PROGRAMS") {
        return Ok(Path::new(&folder).join(name));
    }
    let target_folder = root().join("target");
    command(&format!("cargo build --quiet {packages} --bin {name} --target-dir"))
        .arg(&target_folder)
        .run()?;
    Ok(target_folder.join("debug").join(name))
}

/// Builds the package, and gives the path of its tarball in the folder `into`.
pub fn pack(into: &Path) -> Result<PathBuf> {
    build()?;
    let into = std::path::absolute(into)?;
    fs::create_dir_all(&into)?;
    let name = in_bindings("npm pack ./js --silent --ignore-scripts --pack-destination")
        .arg(&into)
        .read()?;
    Ok(into.join(name))
}

/// A Cargo command on the WebAssembly module. All have the same settings, and so share their macros.
pub fn cargo_on_module(subcommand: &str) -> Result<Command> {
    let mut cargo = cargo_for_target(TARGET)?;
    cargo.args([subcommand, "--package", "whurl-wasm", "--profile", "wasm", "--target", TARGET]);
    cargo.arg("--target-dir").arg(root().join("target"));
    for setting in PROFILE {
        cargo.arg("--config").arg(format!("profile.wasm.{setting}"));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", compiler_flags()?.join("\x1F"));
    cargo.env("WHURL_SUFFIX_RULES", suffix_rules()?);
    Ok(cargo)
}

/// The data file of the `psl` crate, at the version in `Cargo.lock`.
fn suffix_rules() -> Result<PathBuf> {
    let metadata = command("cargo metadata --quiet --format-version 1 --filter-platform")
        .arg(TARGET)
        .read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest =
        packages.find(|it| it["name"] == "psl").and_then(|it| it["manifest_path"].as_str());
    Ok(Path::new(manifest.context("Cargo does not list the crate psl")?)
        .with_file_name("data/rules.txt"))
}

fn compiler_flags() -> Result<Vec<String>> {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned(), "--cfg=whurl_npm".into()];
    // The dependencies' panic locations would put this machine's paths in the module.
    let default_home = || Some(std::env::home_dir()?.join(".cargo"));
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default_home);
    let sources = home.unwrap_or_default().join("registry/src");
    for registry in fs::read_dir(sources).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry?.path().display()));
    }
    Ok(flags)
}

/// Installs what the lock file lists, unless that is done.
pub fn install_tools() -> Result<()> {
    let lock = fs::read(bindings().join("package-lock.json"))?;
    let installed = bindings().join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        in_bindings("npm ci --include=dev")
            .run()
            .context("this needs Node 20.19 or later, and npm")?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

fn bench(arguments: &[String]) -> Result<()> {
    build()?;
    let corpora = arguments.first().map_or_else(|| root().join("../shared/corpora"), PathBuf::from);
    for mut runtime in [node("26")?, bun()?] {
        runtime
            .arg(bindings().join("js/bench/main.js"))
            .arg(std::path::absolute(&corpora)?)
            .run()?;
    }
    node("26")?.arg(bindings().join("js/bench/start.js")).run()
}

fn playground(arguments: &[String]) -> Result<()> {
    build()?;
    command("node playground/serve.js").args(arguments).run()
}

pub fn node(version: &str) -> Result<Command> {
    let bin = conda_environment(&format!("node{version}"), &[format!("nodejs={version}")])?;
    program_in(&bin, "node")
}

/// The folder with the programs of an npm package, which is installed on first use.
pub fn npm_tool(package: &str) -> Result<PathBuf> {
    let prefix = tools_folder().join(package.trim_start_matches('@').replace(['@', '/'], "-"));
    // npm writes the lock file last.
    if !prefix.join("package-lock.json").exists() {
        command("npm install --no-audit --no-fund --prefix").arg(&prefix).arg(package).run()?;
    }
    Ok(prefix.join("node_modules/.bin"))
}

pub fn install_bun() -> Result<PathBuf> {
    Ok(npm_tool(BUN)?.join("bun"))
}

pub fn bun() -> Result<Command> {
    install_bun().map(Command::new)
}

fn bindings() -> PathBuf {
    root().join("bindings")
}

pub fn in_bindings(line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(bindings());
    command
}
