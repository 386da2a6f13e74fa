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

const TABLE_CASES: [&str; 2] = ["--column url --get href", "--column url --write-table"];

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
    fs::write(&list, (0..copies).map(|copy| as_table(&text, copy)).collect::<String>())?;
    for case in TABLE_CASES {
        let seconds =
            best_time(Command::new(&whurl).args(case.split(' ')).arg("--file").arg(&list))?;
        println!("{case:<28}{:>12.0}", lines as f64 / seconds);
    }
    fs::remove_file(&list)?;
    if cfg!(target_os = "linux") {
        print_peak_memory(&whurl, "--get href", (0..copies).map(|_| text.clone()))?;
        print_peak_memory(&whurl, TABLE_CASES[0], (0..copies).map(|copy| as_table(&text, copy)))?;
        let distinct = (0..copies).map(|copy| text.replace('\n', &format!("#{copy}\n")));
        print_peak_memory(&whurl, "--unique --get href", distinct)?;
    }
    Ok(())
}

/// The list as CSV with three columns. Only the first `copy` has the header.
fn as_table(list: &str, copy: usize) -> String {
    let rows = list.lines().enumerate().map(|(id, url)| match url.contains([',', '"']) {
        true => format!("{id},\"{}\",200\n", url.replace('"', "\"\"")),
        false => format!("{id},{url},200\n"),
    });
    (copy == 0).then(|| "id,url,status\n".into()).into_iter().chain(rows).collect()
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
fn print_peak_memory(
    whurl: &Path,
    case: &str,
    copies: impl ExactSizeIterator<Item = String>,
) -> Result<()> {
    let mut command = Command::new(whurl);
    command.args(case.split(' ')).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut input = child.stdin.take().context("the child has no standard input")?;
    println!("\n{case}");
    let count = copies.len();
    for (copy, text) in (1..).zip(copies) {
        input.write_all(text.as_bytes())?;
        if copy == 1 || copy == count {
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
