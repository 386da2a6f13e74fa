//! Tests or checks the library wherever `cargo test` on this machine does not reach.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{Run, command, root};
use crate::toolchain::{cargo_for_target, cargo_in_folder, oldest_cargo};
use crate::wine;

/// The modules of tests that a change of back end can affect.
const TESTS_OF_SCANS: &str = "scan:: parse:: host:: dom:: percent:: invariants::";

type Platform = (&'static str, fn() -> Result<()>);

const PLATFORMS: [Platform; 9] = [
    ("features", each_feature),
    ("no-std", no_std),
    ("unicode", smaller_unicode_data),
    ("levels", processor_levels),
    ("portable", portable),
    ("arm", arm),
    ("wasm", wasm),
    ("windows", wine::run),
    ("oldest", oldest_rust),
];

/// Runs the platforms that are named, or else all of them.
pub fn run(names: &[String]) -> Result<()> {
    let known = PLATFORMS.map(|platform| platform.0);
    ensure!(
        names.iter().all(|name| known.contains(&name.as_str())),
        "the platforms are: {}",
        known.join(", ")
    );
    let chosen = PLATFORMS
        .iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|chosen| chosen == name));
    chosen
        .into_iter()
        .try_for_each(|(name, run)| run().with_context(|| format!("on the platform `{name}`")))
}

fn each_feature() -> Result<()> {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let table = manifest
        .lines()
        .skip_while(|line| *line != "[features]")
        .take_while(|line| !line.is_empty());
    let features: Vec<_> = table.filter_map(|line| Some(line.split_once(" = [")?.0)).collect();
    ensure!(features.contains(&"std"), "cannot find the features in Cargo.toml");
    for feature in features.into_iter().chain([""]) {
        command("cargo clippy --quiet --package whurl --no-default-features --features")
            .args([feature, "--", "--deny", "warnings"])
            .run()?;
    }
    Ok(())
}

/// Without `std` there is no run-time detection, so on x86-64 this is also the run of SSE2.
fn no_std() -> Result<()> {
    let backend = if cfg!(target_arch = "x86_64") { "sse2" } else { "neon" };
    test(command("cargo"), backend, "--no-default-features")?;

    // A crate with its own panic handler does not compile if anything below it links `std`.
    let user = root().join("target/no-std-user");
    fs::create_dir_all(user.join("src"))?;
    fs::write(
        user.join("Cargo.toml"),
        "[package]\nname = 'no-std-user'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nwhurl = { path = '../..', default-features = false, features = ['encoding', 'policy', 'psl', 'serde'] }\n\
         url = { path = '../../bindings/url', default-features = false, features = ['serde'] }\n",
    )?;
    fs::write(
        user.join("src/lib.rs"),
        "#![no_std]\npub use {url, whurl};\n#[panic_handler]\nfn panic(_: &core::panic::PanicInfo) -> ! { loop {} }\n",
    )?;
    fs::copy(root().join("Cargo.lock"), user.join("Cargo.lock"))?;
    command("cargo check --quiet --target-dir ..").current_dir(user).run()
}

/// Pins `idna_adapter` as a user would, to each version that has less Unicode data than the default.
fn smaller_unicode_data() -> Result<()> {
    // Each version, and the most crates that a program may then get, whurl included.
    const PINS: [(&str, usize); 2] = [("1.1.0", 13), ("1.0.0", 7)];
    let user = root().join("target/unicode-user");
    fs::create_dir_all(&user)?;
    fs::write(
        user.join("Cargo.toml"),
        "[package]\nname = 'unicode-user'\nedition = '2024'\n[workspace]\n\
         [[test]]\nname = 'unicode_data'\npath = '../../tests/library/unicode_data.rs'\n\
         [dependencies]\nwhurl = { path = '../..' }\n",
    )?;
    let cargo = |line: &str| {
        let mut cargo = command(&format!("cargo --quiet {line}"));
        cargo.current_dir(&user);
        cargo
    };
    for (version, most_crates) in PINS {
        fs::copy(root().join("Cargo.lock"), user.join("Cargo.lock"))?;
        cargo("update idna_adapter --precise").arg(version).run()?;
        let tree = cargo("tree --package whurl --edges no-dev --prefix none").read()?;
        let crates: BTreeSet<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
        ensure!(crates.len() <= most_crates, "with idna_adapter {version}, there are {crates:?}");
        let no_data = (version == "1.0.0").then_some(("WHURL_EXPECT_NO_UNICODE_DATA", "1"));
        cargo("test --target-dir ..").envs(no_data).run()?;
    }
    Ok(())
}

/// Tests the choice of x86-64 instructions with features compiled in, and on a processor without AVX2.
fn processor_levels() -> Result<()> {
    const BUILDS: [(&str, &str); 4] = [
        ("x86-64", "env"),
        ("x86-64", "qemu-x86_64 -cpu Nehalem"),
        ("x86-64-v3", "env"),
        ("native", "env"),
    ];
    if !cfg!(target_arch = "x86_64") {
        println!("Not run: this is no x86-64 processor");
        return Ok(());
    }
    for (processor, runner) in BUILDS {
        // Unlike RUSTFLAGS, this leaves the dependencies as they are.
        let messages =
            command("cargo rustc --package whurl --lib --profile test --message-format json")
                .args(["--", &format!("-Ctarget-cpu={processor}")])
                .read()?;
        let mut messages =
            messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let tests = messages.find_map(|message| message["executable"].as_str().map(String::from));
        let tests = tests.context("Cargo built no tests")?;
        // Each test gets a process, in which no earlier test has asked the processor.
        for name in ["the_level_is_the_best", "is_not_asked_again", "the_expected_backend"] {
            let output = command(runner).args([&tests, name]).read()?;
            ensure!(output.contains("ok. 1 passed"), "{name} did not run:\n{output}");
        }
        println!("Built for {processor} and run by `{runner}`: the level is right");
    }
    Ok(())
}

fn portable() -> Result<()> {
    let mut cargo = cargo_in_folder(command("cargo"), "portable");
    cargo.env("RUSTFLAGS", r#"--cfg whurl_backend="portable""#);
    test(cargo, "portable", "")
}

fn arm() -> Result<()> {
    const TARGET: &str = "aarch64-unknown-linux-gnu";
    for tool in ["qemu-aarch64", "aarch64-linux-gnu-gcc"] {
        command(tool).arg("--version").read().context(
            "this needs Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross",
        )?;
    }
    let mut cargo = cargo_in_folder(cargo_for_target(TARGET)?, "cross");
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    cargo.env(
        "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
        "qemu-aarch64 -L /usr/aarch64-linux-gnu",
    );
    test(cargo, "neon", &format!("--target {TARGET}"))
}

/// The one run on a 32-bit target. It has no environment and no output, so the test of the back end
/// goes by the target's features, and a failed test shows as a trap with its name in the stack.
fn wasm() -> Result<()> {
    const TARGET: &str = "wasm32-unknown-unknown";
    const RUN: &str = "process.exitCode = new WebAssembly.Instance(new WebAssembly.Module(\
                       fs.readFileSync(process.argv[1]))).exports.main(0, 0)";
    cargo_in_folder(cargo_for_target(TARGET)?, "cross")
        .env("RUSTFLAGS", "-Ctarget-feature=+simd128")
        // The program takes no arguments, so every test runs, and unoptimized that takes minutes.
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "1")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .args(["test", "--package", "whurl", "--tests"])
        .args(["--target", TARGET, "--config"])
        .arg(format!(
            "target.{TARGET}.runner = ['node', '--stack-trace-limit=50', '--eval', '{RUN}']"
        ))
        .run()
}

fn oldest_rust() -> Result<()> {
    // With no back end named, the test expects the best one that this processor has.
    oldest_cargo()?
        .args("test --quiet --package whurl --all-features --tests -- scan:: parse::".split(' '))
        .run()?;
    oldest_cargo()?
        .args("check --quiet --package whurl-cli --package whurl-macros".split(' '))
        .run()
}

/// Runs the library's tests, one of which asserts that `backend` is in use.
fn test(mut cargo: Command, backend: &str, flags: &str) -> Result<()> {
    cargo.args("test --quiet --package whurl --tests".split(' ')).args(flags.split_whitespace());
    cargo.arg("--").args(TESTS_OF_SCANS.split(' '));
    cargo.env("WHURL_EXPECT_BACKEND", backend).run()
}
