//! The chores that run one of the project's own programs: benchmarks, and the comparison with the
//! reference.

use anyhow::Result;

use crate::shell::{Run, command, root};

pub fn bench(arguments: &[String]) -> Result<()> {
    run_benchmark("speed", arguments)
}

pub fn growth(arguments: &[String]) -> Result<()> {
    run_benchmark("growth", arguments)
}

fn run_benchmark(name: &str, arguments: &[String]) -> Result<()> {
    command(&format!("cargo run --quiet --release --bin {name} --manifest-path"))
        .arg(root().join("bench/Cargo.toml"))
        .arg("--")
        .args(arguments)
        .current_dir(std::env::current_dir()?)
        .run()
}

pub fn differential(arguments: &[String]) -> Result<()> {
    crate::js::install_tools()?;
    command("cargo run --quiet --release --package whurl-differential --")
        .args(arguments)
        .current_dir(std::env::current_dir()?)
        .run()
}
