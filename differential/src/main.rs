//! Runs generated cases through whurl and through whatwg-url, and shrinks any disagreement.

#[path = "../../tests/common/attributes.rs"]
mod attributes;
mod case;
mod families;
#[path = "../../tests/common/generate.rs"]
mod generate;
mod labels;
#[path = "../../tests/common/link_laws.rs"]
mod link_laws;
mod oracle;
mod reference_faults;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};

use case::Case;
use families::Family;
use oracle::Oracle;

/// Compares whurl with whatwg-url on generated input: every getter, the validation errors in
/// order, and whether the input is a valid URL string.
#[derive(Parser)]
#[command(name = "cargo xtask differential")]
struct Arguments {
    /// How many cases to run, shared equally among the families
    #[arg(long, default_value_t = 100_000)]
    cases: usize,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run only this family
    #[arg(long, value_enum)]
    family: Vec<Family>,
    /// A file of real URLs, one a line [default: those in ../shared/corpora, if it is there]
    #[arg(long, value_name = "FILE")]
    urls: Vec<PathBuf>,
    /// Also compare the inputs of this urltestdata.json, as they are
    #[arg(long, value_name = "FILE")]
    urltestdata: Option<PathBuf>,
}

const BATCH: usize = 500;
/// More than this many are most likely all the same fault.
const MOST_SHOWN: usize = 10;

#[derive(Default)]
struct Findings {
    compared: usize,
    disagreements: usize,
    /// What differs in each shrunken case.
    shown: BTreeMap<String, Vec<String>>,
    /// How often each known fault of the reference came up.
    excused: BTreeMap<&'static str, usize>,
}

fn main() -> Result<ExitCode> {
    let arguments = Arguments::parse();
    let families =
        if arguments.family.is_empty() { Family::value_variants() } else { &arguments.family };
    let real_urls = read_real_urls(&arguments.urls)?;
    let listed =
        arguments.urltestdata.as_deref().map(read_wpt_inputs).transpose()?.unwrap_or_default();
    let total = listed.len() + arguments.cases;
    ensure!(total > 0, "there are no cases to compare");
    let case = |index: usize| match index.checked_sub(listed.len()) {
        None => listed[index].clone(),
        Some(n) => {
            families[n % families.len()].case(arguments.seed, n / families.len(), &real_urls)
        }
    };

    let (next, findings) = (AtomicUsize::new(0), Mutex::new(Findings::default()));
    let work = || -> Result<()> {
        let mut oracle = Oracle::start()?;
        loop {
            let start = next.fetch_add(BATCH, Relaxed);
            if start >= total {
                return Ok(());
            }
            let cases: Vec<_> = (start..total.min(start + BATCH)).map(case).collect();
            compare(&cases, &mut oracle, &findings)?;
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("whurl must not panic"))
    })?;

    let Findings { compared, disagreements, shown, excused } = findings.into_inner()?;
    for (case, lines) in shown {
        println!("{case}\n    {}", lines.join("\n    "));
    }
    excused.iter().for_each(|(reason, count)| println!("{count} cases where {reason}"));
    println!("{compared} cases with seed {}: {disagreements} disagreements", arguments.seed);
    Ok(if disagreements == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn compare(cases: &[Case], oracle: &mut Oracle, findings: &Mutex<Findings>) -> Result<()> {
    let answers = oracle.answer(cases)?;
    let ours: Vec<_> = cases.iter().map(Case::answer).collect();
    let mut findings = findings.lock().expect("no worker has panicked");
    findings.compared += cases.len();
    for ((case, ours), theirs) in cases.iter().zip(ours).zip(answers) {
        if ours == theirs {
            continue;
        }
        if let Some(reason) = reference_faults::explain(case, &ours, &theirs) {
            *findings.excused.entry(reason).or_default() += 1;
            continue;
        }
        findings.disagreements += 1;
        if findings.shown.len() < MOST_SHOWN {
            let (small, theirs) = shrink(case.clone(), theirs, oracle)?;
            findings.shown.insert(small.to_string(), small.differences(&small.answer(), &theirs));
        }
    }
    Ok(())
}

/// Simplifies a case for as long as the disagreement stays.
fn shrink(
    mut case: Case,
    mut theirs: case::Answer,
    oracle: &mut Oracle,
) -> Result<(Case, case::Answer)> {
    loop {
        let simpler = case.simplifications();
        let answers = oracle.answer(&simpler)?;
        let disagrees = |(case, theirs): &(Case, case::Answer)| {
            let ours = case.answer();
            ours != *theirs && reference_faults::explain(case, &ours, theirs).is_none()
        };
        match simpler.into_iter().zip(answers).find(disagrees) {
            Some(found) => (case, theirs) = found,
            None => return Ok((case, theirs)),
        }
    }
}

fn read_real_urls(files: &[PathBuf]) -> Result<Vec<String>> {
    let corpora = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/corpora");
    let shared = ["web.txt", "unicode-paths.txt", "idn.txt", "relative.tsv", "relative-dots.tsv"]
        .map(|name| corpora.join(name));
    let mut urls: Vec<String> = generate::SHAPES.iter().map(|&url| url.into()).collect();
    for file in if files.is_empty() && corpora.is_dir() { &shared } else { files } {
        let text =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        // In a list of relative links, each follows its base and a tab.
        urls.extend(text.lines().filter_map(|line| line.rsplit('\t').next()).map(String::from));
    }
    Ok(urls)
}

fn read_wpt_inputs(path: &Path) -> Result<Vec<Case>> {
    let entries: Vec<serde_json::Value> = serde_json::from_str(&fs::read_to_string(path)?)?;
    let cases = entries.iter().filter_map(|entry| {
        let base = entry["base"].as_str().map(|base| &*base.to_owned().leak());
        Some(Case { input: entry["input"].as_str()?.into(), base, ..Case::default() })
    });
    let cases: Vec<_> = cases.collect();
    ensure!(!cases.is_empty(), "{} has no cases", path.display());
    Ok(cases)
}
