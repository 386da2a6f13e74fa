//! What depending on whurl costs a small program: crates, build time and size, beside `url`.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::patch_steps::PatchSteps;
use crate::shell::Run;
use crate::user_project::{Source, URL_VERSION, UserProject};

/// It parses, resolves, edits and prints, and compiles with either API.
const PROGRAM: &str = r#"
    fn main() {
        let mut arguments = std::env::args().skip(1);
        let base = Url::parse(&arguments.next().unwrap()).unwrap();
        let mut url = base.join(&arguments.next().unwrap()).unwrap();
        url.query_pairs_mut().append_pair("a", "b");
        url.set_host(arguments.next().as_deref()).unwrap();
        println!("{url} {}", url.origin().ascii_serialization());
    }"#;

/// The most kilobytes by which the patch may make the program larger than `url` does.
const BUDGET: u64 = 130;

/// Times vary too much between machines for a check to fail on this.
const BUILD_TIME_AIM: f64 = 1.6;

#[derive(Clone, Copy)]
enum Library {
    None,
    Url,
    Facade,
    Whurl,
}

/// Each row's name, its library, and the version that it pins `idna_adapter` to.
const ROWS: [(&str, Library, Option<&str>); 8] = [
    ("No URL library", Library::None, None),
    ("`url`", Library::Url, None),
    ("The patch", Library::Facade, None),
    ("whurl's own API", Library::Whurl, None),
    ("`url`, adapter 1.1", Library::Url, Some("1.1.0")),
    ("The patch, adapter 1.1", Library::Facade, Some("1.1.0")),
    ("`url`, adapter 1.0", Library::Url, Some("1.0.0")),
    ("The patch, adapter 1.0", Library::Facade, Some("1.0.0")),
];

/// Prints the table, and fails if the patch is over its budget. `--budget` builds only what that needs.
pub fn run(arguments: &[String]) -> Result<()> {
    ensure!(arguments.iter().all(|argument| argument == "--budget"), "the only option is --budget");
    println!(
        "| Program | Crates | Processor time of a clean release build | Stripped size |\n|---|---:|---:|---:|"
    );
    let (rows, mut costs) =
        (if arguments.is_empty() { &ROWS[..] } else { &ROWS[1..3] }, Vec::new());
    for &(name, library, pin) in rows {
        let is_compared = pin.is_none() && matches!(library, Library::Url | Library::Facade);
        let project = project_with(library)?;
        if let Some(version) = pin {
            project.cargo("update idna_adapter --precise").arg(version).read()?;
        }
        project.cargo("fetch").read()?;
        let tree = project.cargo("tree --prefix none").read()?;
        let crates: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

        // Other work on the machine only adds time, so the fastest of a few builds counts.
        let mut seconds = f64::MAX;
        for _ in 0..if is_compared { 3 } else { 1 } {
            _ = fs::remove_dir_all(project.path().join("target"));
            let start = seconds_of_child_processes()?;
            let mut build = project.cargo("build --release --target-dir target");
            build.env("CARGO_PROFILE_RELEASE_STRIP", "true").read()?;
            seconds = seconds.min(seconds_of_child_processes()? - start);
        }
        let program = format!("target/release/user{}", std::env::consts::EXE_SUFFIX);
        let kilobytes = fs::metadata(project.path().join(program))?.len() / 1000;
        println!("| {name} | {} | {seconds:.0} s | {kilobytes} KB |", crates.len() - 1);
        if is_compared {
            costs.push((seconds, kilobytes));
        }
    }
    let (ratio, extra) = (costs[1].0 / costs[0].0, costs[1].1.saturating_sub(costs[0].1));
    println!(
        "\nThe patch takes {ratio:.2} times as long to build as `url`, and the aim is {BUILD_TIME_AIM}. It adds {extra} KB."
    );
    ensure!(
        extra <= BUDGET,
        "the patch adds {extra} KB to the size with `url`, and its budget is {BUDGET} KB"
    );
    Ok(())
}

/// The processor time that all finished child processes have used.
fn seconds_of_child_processes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/stat").context("this chore needs Linux")?;
    // The user time and the system time are the fields 16 and 17, in hundredths of a second.
    let ticks = status.split(' ').skip(15).take(2).map(str::parse::<u64>);
    Ok(ticks.sum::<Result<u64, _>>()? as f64 / 100.0)
}

fn project_with(library: Library) -> Result<UserProject> {
    let (dependency, program) = match library {
        Library::None => {
            (String::new(), r#"fn main() { println!("{:?}", std::env::args()) }"#.into())
        }
        Library::Url | Library::Facade => {
            (format!("url = '={URL_VERSION}'"), format!("use url::Url;{PROGRAM}"))
        }
        Library::Whurl => (
            format!("whurl = {}", Source::Path.dependency("")),
            format!("use whurl::Url;{PROGRAM}"),
        ),
    };
    let project = UserProject::new(&format!("[dependencies]\n{dependency}"))?;
    project.write("src/main.rs", &program)?;
    if matches!(library, Library::Facade) {
        PatchSteps::in_readme(Source::Path)?.follow(&project)?;
    }
    Ok(project)
}
