//! Makes the files of a release, and runs every check, the slow ones too. It uploads nothing.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, root};

/// What the checks need besides the tools that they get from rustup, npm and conda-forge.
const DEBIAN_PACKAGES: &str = "chromium pkgconf valgrind qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
                               wine wine64 wine64-preloader gcc-mingw-w64-x86-64-win32";

/// The name of a step, and its command.
type Step = (&'static str, &'static str);

/// Steps that run one after the other.
type Lane = &'static [Step];

/// The stages run in turn, and the lanes of a stage side by side, since each often leaves a core idle.
const STAGES: [&[Lane]; 3] = [
    &[&[("ci", "bash .ci/run")]],
    &[RUST, PACKAGES],
    // This one measures time, so nothing runs beside it.
    &[&[("growth", "cargo xtask growth")]],
];

const RUST: Lane = &[
    ("api", "cargo xtask api"),
    ("newer-url", "cargo xtask newer-url"),
    ("footprint", "cargo xtask footprint --budget"),
    ("platforms", "cargo xtask platforms"),
    ("c", "cargo xtask c"),
    ("drop-in", "cargo xtask drop-in"),
    ("drop-in-git", "cargo xtask drop-in --git steps"),
];

/// The steps that build the npm package share its folder, so they must stay in one lane.
const PACKAGES: Lane = &[
    ("dist", "cargo xtask dist"),
    ("js-switch", "cargo xtask js-switch"),
    ("js-git", "cargo xtask js-git"),
    ("js-runtimes", "cargo xtask js-runtimes"),
    ("pattern-differential", "cargo xtask pattern-differential"),
    ("differential", "cargo xtask differential --cases 1000000"),
    (
        "facade",
        "env LONG=1 cargo test --release --manifest-path bindings/url/Cargo.toml --all-features \
         --test facade -- --nocapture comparison::",
    ),
    ("fuzz", "cargo xtask fuzz 20"),
];

/// Runs the steps that are named, or else all. It goes on after a failure, so one run shows them all.
pub fn run(names: &[String]) -> Result<()> {
    let known = Vec::from_iter(STAGES.concat().concat().into_iter().map(|(name, _)| name));
    ensure!(
        names.iter().all(|name| known.contains(&&**name)),
        "the steps are: {}",
        known.join(", ")
    );
    for tool in ["rustup", "micromamba", "npm"] {
        command(tool).arg("--version").read().with_context(|| format!("a release needs {tool}"))?;
    }
    command(&format!("bash .ci/install {DEBIAN_PACKAGES}")).run()?;
    let logs = root().join("target/release-logs");
    fs::create_dir_all(&logs)?;
    fs::copy(std::env::current_exe()?, logs.join("xtask"))?;
    println!("The output of each step goes to {}.", logs.display());

    let failures_in = |lane: Lane| {
        let chosen =
            lane.iter().filter(|step| names.is_empty() || names.iter().any(|it| it == step.0));
        Vec::from_iter(chosen.filter(|step| !passes(step, &logs)).map(|step| step.0))
    };
    let mut failed = Vec::new();
    for lanes in STAGES {
        thread::scope(|scope| {
            let lanes = Vec::from_iter(lanes.iter().map(|lane| scope.spawn(|| failures_in(lane))));
            failed.extend(lanes.into_iter().flat_map(|lane| lane.join().expect("no lane panics")));
        });
    }
    ensure!(failed.is_empty(), "to try again, run `cargo xtask release {}`", failed.join(" "));
    Ok(())
}

fn passes((name, line): &Step, logs: &Path) -> bool {
    let start = Instant::now();
    let log = logs.join(name).with_extension("log");
    let result = File::create(&log).and_then(|log| {
        // As in `.ci/run`: these two only help a second build, or a debugger.
        let settings = [("CARGO_INCREMENTAL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "false")];
        // Going through Cargo would build this program again, and wait for the other lane's lock.
        let mut step = match line.strip_prefix("cargo xtask ") {
            Some(arguments) => {
                let mut xtask = command("env");
                xtask.arg(logs.join("xtask")).args(arguments.split(' '));
                xtask
            }
            None => command(line),
        };
        step.envs(settings).stdout(log.try_clone()?).stderr(log).status()
    });
    let outcome = match &result {
        Ok(status) if status.success() => "passed".into(),
        Ok(status) => format!("FAILED ({status})"),
        Err(error) => format!("FAILED ({error})"),
    };
    println!("{name:<22}{outcome} in {} s", start.elapsed().as_secs());
    // A step can pass though some of its tests lacked their data or their processor.
    let output = fs::read_to_string(log).unwrap_or_default();
    output
        .lines()
        .filter(|line| line.starts_with("== NOT RUN"))
        .for_each(|line| println!("{line}"));
    result.is_ok_and(|status| status.success())
}
