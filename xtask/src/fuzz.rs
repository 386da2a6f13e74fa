//! Runs the fuzz targets under AddressSanitizer.

use std::process::Command;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, command, root};

const USAGE: &str = "usage: cargo xtask fuzz [SECONDS_PER_TARGET] [TARGET]";
const DEFAULT_SECONDS: u32 = 60;
const AT_A_TIME: usize = 2;

/// Fuzzes one target or all of them. Inputs that reach new code are kept in `fuzz/corpus` for the
/// next run, and one that fails in `fuzz/artifacts`.
pub fn run(arguments: &[String]) -> Result<()> {
    let (seconds, chosen) = match arguments {
        [] => (DEFAULT_SECONDS, None),
        [one] => one.parse().map_or((DEFAULT_SECONDS, Some(one)), |seconds| (seconds, None)),
        [seconds, target] => (seconds.parse().context(USAGE)?, Some(target)),
        _ => bail!(USAGE),
    };
    // To libFuzzer, 0 means for ever.
    ensure!(seconds > 0, "the time must be at least one second\n{USAGE}");

    install_tools()?;
    let list = cargo_fuzz("list").read()?;
    let all: Vec<&str> = list.lines().collect();
    let targets = match chosen {
        Some(name) if all.contains(&name.as_str()) => vec![name.as_str()],
        Some(name) => bail!("{name:?} is none of the targets {}\n{USAGE}", all.join(", ")),
        None => all,
    };
    cargo_fuzz("build --debug-assertions -O").args(chosen).run()?;

    let waiting = Mutex::new(targets.iter());
    let next = || waiting.lock().expect("nothing panics with the lock").next();
    let work = || std::iter::from_fn(next).filter(|target| !passes(target, seconds)).copied();
    let failed: Vec<&str> = thread::scope(|scope| {
        let workers = [(); AT_A_TIME].map(|()| scope.spawn(|| work().collect::<Vec<_>>()));
        workers.into_iter().flat_map(|worker| worker.join().expect("no worker panics")).collect()
    });
    ensure!(failed.is_empty(), "these targets failed: {}", failed.join(", "));
    println!("No finding in {seconds} seconds each: {}", targets.join(", "));
    Ok(())
}

fn passes(target: &str, seconds: u32) -> bool {
    cargo_fuzz("run --debug-assertions -O")
        .args([
            target,
            "--",
            "-verbosity=0",
            "-print_funcs=0",
            "-print_final_stats=1",
            "-timeout=10",
        ])
        .arg(format!("-max_total_time={seconds}"))
        .arg(format!("-dict={}", root().join("fuzz/tokens.dict").display()))
        .run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .is_ok()
}

fn install_tools() -> Result<()> {
    if command("rustup run nightly rustc --version").read().is_err() {
        command("rustup toolchain install nightly --profile minimal")
            .run()
            .context("sanitizers need a nightly Rust")?;
    }
    if cargo_fuzz("--version").read().is_err() {
        command("cargo install --locked cargo-fuzz").run()?;
    }
    Ok(())
}

fn cargo_fuzz(arguments: &str) -> Command {
    command(&format!("rustup run nightly cargo fuzz {arguments}"))
}
