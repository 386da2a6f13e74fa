//! The chores that test the npm package, as its tarball installs outside the checkout.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::Result;
use tempfile::TempDir;

use crate::js::{self, BUN, TARGET, bun, in_bindings, node, npm_tool};
use crate::shell::{Run, command, root};
use crate::toolchain::{conda_environment, program_in};

const NPM_12: &str = "npm@12.2.3";

/// The programs that `bindings/js/test/switch` runs, by the names that it has for them.
const SWITCH_TOOLS: [(&str, &str); 9] = [
    ("npm-10", "npm@10.9.11"),
    ("npm-11", "npm@11.19.1"),
    ("npm-12", NPM_12),
    ("pnpm", "pnpm@12.30.1"),
    ("yarn-1", "yarn@1.22.22"),
    ("yarn-4", "@yarnpkg/cli-dist@4.19.0"),
    ("bun", BUN),
    ("publint", "publint@0.3.25"),
    ("attw", "@arethetypeswrong/cli@0.18.5"),
];

/// What every change must pass.
pub fn quick(_: &[String]) -> Result<()> {
    crate::notices::for_package(&root().join("bindings/wasm/Cargo.toml"), TARGET)?;
    let project = Project::new()?;
    // Each of these steps uses one core.
    thread::scope(|scope| {
        let lint = scope.spawn(|| in_bindings("npm run --silent lint").run());
        // The crate is empty on other targets, so the workspace's own run of Clippy does not see it.
        for features in ["--all-features", "--features=slim"] {
            js::cargo_on_module("clippy")?.args([features, "--quiet", "--", "-Dwarnings"]).run()?;
        }
        crate::js_pattern::compare_with_rust()?;
        lint.join().expect("running a command does not panic")
    })?;
    project.test(command("node"), &["package"])
}

pub fn runtimes(_: &[String]) -> Result<()> {
    let project = Project::new()?;
    project.test(node("20")?, &["memory", "package"])?;
    project.test(node("26")?, &["package"])?;
    let deno = program_in(&conda_environment("deno", &["deno"])?, "deno")?;
    project
        .prepare(deno)
        .args([
            "run",
            "--allow-read",
            "--allow-env",
            "--allow-sys",
            "--allow-net=127.0.0.1,127.0.0.2,hook.example,n8n",
            "test/standalone.js",
        ])
        .run()?;
    project.prepare(bun()?).arg("test/standalone.js").run()?;
    project.prepare(bun()?).args(["test", "./test/ecosystem/runners/bun.js"]).run()?;

    project.test(command("node"), &["chromium"])?;
    let firefox = conda_environment("firefox", &["firefox", "gtk3", "alsa-lib"])?.join("firefox");
    let in_firefox = || {
        let mut node = command("node");
        node.env("FIREFOX", &firefox);
        node
    };
    project.test(in_firefox(), &["chromium"])?;

    // They are large, and no other chore needs them.
    project.npm_install("vite@8 vite-7@npm:vite@7 webpack@5 workerd@1")?;
    project.test(command("node"), &["bundled"])?;
    project.test(in_firefox(), &["bundled"])
}

pub fn switch(_: &[String]) -> Result<()> {
    let project = Project::new()?;
    let app = project.app();
    // This installs jsdom, the test runners and others, with the tarball in the place of whatwg-url.
    // The two versions of Vitest ask for different versions of plugins that are not used.
    fs::copy(app.join("test/ecosystem/manifest.json"), app.join("package.json"))?;
    project.npm_install("--legacy-peer-deps")?;

    let tools = SWITCH_TOOLS.iter().map(|&(name, package)| Ok((name, npm_tool(package)?)));
    let mut node = node("26")?;
    let tools = serde_json::to_string(&tools.collect::<Result<BTreeMap<_, _>>>()?)?;
    node.env("WHURL_NPM_TOOLS", tools);
    project.test(node, &["switch", "ecosystem"])
}

pub fn git(_: &[String]) -> Result<()> {
    // npm 12 is the strictest about git URLs, and needs a newer Node.
    let mut node = node("26")?;
    node.env("WHURL_NPM", npm_tool(NPM_12)?.join("npm"));
    Project::new()?.test(node, &["git"])
}

/// A temporary project outside the checkout, with the packed tarball installed and the tests copied.
struct Project {
    folder: TempDir,
    /// It is empty if the WPT data cannot be had, and the tests that need the data then skip.
    wpt_folder: String,
}

impl Project {
    fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("whurl-js-")?;
        let tarball = js::pack(&folder.path().join("app"))?;
        in_bindings("node js/scripts/stage.js").arg(tarball).run()?;
        let wpt_folder = match env::var("WPT_DIR") {
            Ok(folder) if folder.is_empty() || Path::new(&folder).is_absolute() => folder,
            _ => command("cargo run --quiet --package wpt-tests -- --print-dir").read()?,
        };
        Ok(Self { folder, wpt_folder })
    }

    fn app(&self) -> PathBuf {
        self.folder.path().join("app")
    }

    fn prepare(&self, mut command: Command) -> Command {
        command.current_dir(self.app()).env("WPT_DIR", &self.wpt_folder).env("WHURL_ROOT", root());
        command
    }

    fn npm_install(&self, arguments: &str) -> Result<()> {
        let install = "npm install --prefer-offline --no-audit --no-fund --loglevel=error";
        self.prepare(command(&format!("{install} {arguments}"))).run()
    }

    /// Runs the tests in these folders of `bindings/js/test`.
    fn test(&self, node: Command, suites: &[&str]) -> Result<()> {
        let mut node = self.prepare(node);
        // Node would leave a core free, which on a small machine is half of them.
        let concurrency = format!("--test-concurrency={}", thread::available_parallelism()?);
        node.args(["--test", "--test-reporter=spec", &concurrency]);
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
