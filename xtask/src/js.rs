//! The chores of the npm package and the playground.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::Task;
use crate::shell::{Run, command, root};
use crate::toolchain::{cargo_for_target, conda_environment, program_in, tools_folder};

pub const TASKS: &[Task] = &[
    ("wasm", "Build the npm package in bindings/js", |_| build()),
    (
        "js-test",
        "Lint the npm package; test its tarball in Node, Chromium, jsdom, Jest, Vitest",
        test,
    ),
    (
        "js-runtimes",
        "Test the tarball in Node 20 and 26, Deno, Bun, Firefox, Vite, workerd; and a git URL",
        runtimes,
    ),
    (
        "js-bench",
        "Compare the npm package with the URL of Node 26 and of Bun, and whatwg-url",
        bench,
    ),
    ("playground", "Serve the playground on this machine; takes a port", playground),
];

/// The makers' own build from npm, which is newer and faster than that of conda-forge.
const BUN: &str = "bun@1.5.0";

const TARGET: &str = "wasm32-unknown-unknown";

/// The release profile, with the dependencies made small enough for the budgets in
/// `scripts/sizes.js`.
const PROFILE: [&str; 6] = [
    r#"inherits="release""#,
    // The hot paths are inlined into `whurl-wasm`, which is built for speed.
    r#"package.whurl.opt-level="z""#,
    r#"package."*".opt-level="z""#,
    r#"lto="fat""#,
    "codegen-units=1",
    r#"panic="abort""#,
];

/// The hot paths force their own inlining and have their own vectors. The rest, such as the code
/// that explains a failure, is a tenth smaller with these. `opt-level="s"` would slow the hot paths too.
const LESS_DUPLICATION: [&str; 6] = [
    "-Cllvm-args=-inline-threshold=60",
    "-Cllvm-args=-inlinehint-threshold=100",
    "-Cllvm-args=-unroll-threshold=0",
    "-Cllvm-args=-enable-nontrivial-unswitch=false",
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
];

pub fn build() -> Result<()> {
    install_tools()?;
    // Built first, so that the registry's folder exists when the flags are worked out.
    command("cargo build --quiet --package whurl-bindgen").run()?;
    let target_folder = root().join("target");
    let mut cargo = cargo_for_target(TARGET)?;
    cargo.args(["rustc", "--package", "whurl-wasm", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir"]).arg(&target_folder);
    for setting in PROFILE {
        cargo.arg("--config").arg(format!("profile.wasm.{setting}"));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", compiler_flags()?.join("\x1F")).run()?;

    command("cargo run --quiet --package whurl-bindgen")
        .arg(target_folder.join(TARGET).join("wasm/whurl_wasm.wasm"))
        .arg(bindings().join("js/generated"))
        .run()?;
    in_bindings("node js/scripts/build.js").run()
}

fn compiler_flags() -> Result<Vec<String>> {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    flags.extend(LESS_DUPLICATION.map(String::from));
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

fn test(_: &[String]) -> Result<()> {
    build()?;
    // The crate is empty on other targets, so the workspace's own run of Clippy does not see it.
    let clippy = ["clippy", "--package", "whurl-wasm", "--target", TARGET, "--target-dir"];
    cargo_for_target(TARGET)?
        .args(clippy)
        .arg(root().join("target/wasm-lint"))
        .args(["--", "-Dwarnings"])
        .run()?;
    in_bindings("npm run --silent lint").run()?;
    crate::js_pattern::compare_with_rust()?;
    let project = Project::new()?;
    project.test(command("node"), &["package", "chromium"])?;
    project.install_ecosystem()?;
    project.test(node("26")?, &["ecosystem"])
}

fn runtimes(_: &[String]) -> Result<()> {
    build()?;
    let project = Project::new()?;
    for version in ["20", "26"] {
        project.test(node(version)?, &["package"])?;
    }
    let deno = program_in(&conda_environment("deno", &["deno"])?, "deno")?;
    project
        .prepare(deno)
        .args(["run", "--allow-read", "--allow-env", "test/standalone.js"])
        .run()?;
    project.prepare(bun()?).arg("test/standalone.js").run()?;
    project.prepare(bun()?).args(["test", "./test/ecosystem/runners/bun.js"]).run()?;

    let firefox = conda_environment("firefox", &["firefox", "gtk3", "alsa-lib"])?.join("firefox");
    let mut with_firefox = command("node");
    with_firefox.env("FIREFOX", firefox);
    project.test(with_firefox, &["chromium"])?;

    // They are large, and no other chore needs them.
    project.prepare(command("npm install --no-audit --no-fund vite@8 workerd@1")).run()?;
    project.test(command("node"), &["bundled", "git"])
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
    Ok(())
}

fn playground(arguments: &[String]) -> Result<()> {
    build()?;
    in_bindings("node playground/serve.js").args(arguments).run()
}

pub fn node(version: &str) -> Result<Command> {
    let bin = conda_environment(&format!("node{version}"), &[format!("nodejs={version}")])?;
    program_in(&bin, "node")
}

pub fn install_bun() -> Result<PathBuf> {
    let prefix = tools_folder().join(BUN.replace('@', "-"));
    let program = prefix.join("node_modules/bun/bin/bun.exe");
    if !program.exists() {
        command("npm install --no-audit --no-fund --prefix").arg(&prefix).arg(BUN).run()?;
    }
    Ok(program)
}

pub fn bun() -> Result<Command> {
    install_bun().map(Command::new)
}

fn bindings() -> PathBuf {
    root().join("bindings")
}

fn in_bindings(line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(bindings());
    command
}

/// A temporary project outside the checkout, with the packed tarball installed and the tests copied.
struct Project {
    folder: PathBuf,
    /// It is empty if the WPT data cannot be had, and the tests that need the data then skip.
    wpt_folder: String,
}

impl Project {
    fn new() -> Result<Self> {
        let wpt_folder = command("cargo run --quiet --package wpt-tests -- --print-dir").read()?;
        let folder = std::env::temp_dir().join(format!("whurl-js-{}", std::process::id()));
        fs::create_dir(&folder)?;
        let project = Self { folder, wpt_folder };
        in_bindings("node js/scripts/stage.js").arg(&project.folder).run()?;
        Ok(project)
    }

    fn app(&self) -> PathBuf {
        self.folder.join("app")
    }

    fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(self.app()).env("WPT_DIR", &self.wpt_folder).env("WHURL_ROOT", root());
        command
    }

    /// Installs jsdom, the test runners and others, with the tarball in the place of whatwg-url.
    fn install_ecosystem(&self) -> Result<()> {
        fs::copy(self.app().join("test/ecosystem/manifest.json"), self.app().join("package.json"))?;
        // The two versions of Vitest ask for different versions of plugins that are not used.
        let install = "npm install --legacy-peer-deps --no-audit --no-fund --loglevel=error";
        self.prepare(command(install)).run()
    }

    /// Runs the tests in these folders of `bindings/js/test`.
    fn test(&self, node: Command, suites: &[&str]) -> Result<()> {
        let mut node = self.prepare(node);
        node.args(["--test", "--test-reporter=spec"]);
        for suite in suites {
            let folder = Path::new("test").join(suite);
            for file in fs::read_dir(self.app().join(&folder))? {
                let name = file?.file_name();
                if name.to_string_lossy().ends_with(".test.js") {
                    node.arg(folder.join(name));
                }
            }
        }
        node.run()
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}
