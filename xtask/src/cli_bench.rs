//! The throughput and the memory of the `whurl` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, command, root};

const LEAST_LINES: usize = 1_000_000;
const ROUNDS: usize = 3;

const CASES: [&str; 5] =
    ["--get href", "--get hostname", "--set-query a=1 --get href", "--json", "check"];

/// Takes the path of a list of URLs. The default is `../shared/corpora/web.txt`.
pub fn run(arguments: &[String]) -> Result<()> {
    let corpus = match arguments {
        [] => root().join("../shared/corpora/web.txt"),
        [path] => PathBuf::from(path),
        _ => bail!("expected at most one argument: a file with one URL a line"),
    };
    let text = fs::read_to_string(&corpus)
        .with_context(|| format!("cannot read {}; name a list of URLs", corpus.display()))?;
    ensure!(!text.trim().is_empty(), "{} is empty", corpus.display());
    let text = format!("{}\n", text.trim());
    let copies = LEAST_LINES.div_ceil(text.lines().count());
    let lines = copies * text.lines().count();

    let target = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), |d| root().join(d));
    command("cargo build --quiet --release --package whurl-cli --target-dir").arg(&target).run()?;
    let whurl = target.join("release").join(format!("whurl{}", env::consts::EXE_SUFFIX));
    let list = target.join("cli-bench.txt");
    fs::write(&list, text.repeat(copies))?;

    println!("{lines} lines, best of {ROUNDS}\n\n{:<28}{:>12}", "whurl", "lines/s");
    for case in CASES {
        let seconds =
            best_time(Command::new(&whurl).args(case.split(' ')).arg("--file").arg(&list))?;
        println!("{case:<28}{:>12.0}", lines as f64 / seconds);
    }
    fs::remove_file(&list)?;
    if cfg!(target_os = "linux") {
        print_peak_memory(&whurl, &text, copies)?;
    }
    Ok(())
}

fn best_time(command: &mut Command) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        best = best.min(start.elapsed().as_secs_f64());
        // Real lists have some invalid URLs.
        ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} failed ({status})");
    }
    Ok(best)
}

/// Feeds one process through a pipe, and reads its peak after the first copy and after the last.
fn print_peak_memory(whurl: &Path, text: &str, copies: usize) -> Result<()> {
    let mut command = Command::new(whurl);
    command.args(["--get", "href"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut input = child.stdin.take().context("the child has no standard input")?;
    println!();
    for copy in 1..=copies {
        input.write_all(text.as_bytes())?;
        if copy == 1 || copy == copies {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            let lines = copy * text.lines().count();
            println!("peak memory after {lines:>8} lines: {}", peak.context("no VmHWM")?.trim());
        }
    }
    drop(input);
    child.wait()?;
    Ok(())
}
