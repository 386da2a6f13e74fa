//! Prints a table of WPT results, and expected against actual for each failure.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use wpt_tests::data::{Sources, path_of};
use wpt_tests::suite::{SUITES, Tally};

/// Runs whurl against the URL data of web-platform-tests.
///
/// The data comes from $WPT_DIR, ../shared/wpt, or a download of the pinned commit.
#[derive(Parser)]
struct Arguments {
    /// Run only the cases whose input contains this text, as failures print it
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Run only this file of the data
    #[arg(long, value_parser = SUITES.map(|suite| suite.file))]
    file: Option<String>,
    /// Run only this urltestdata.json, such as a newer one
    #[arg(long, value_name = "PATH", conflicts_with = "file")]
    urltestdata: Option<PathBuf>,
    /// Print the folder that has the data, or nothing if it cannot be downloaded, and run no cases
    #[arg(long, exclusive = true)]
    print_dir: bool,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Whether every case passed.
fn run(arguments: &Arguments) -> Result<bool> {
    if arguments.print_dir {
        return print_dir().map(|()| true);
    }
    let mut results = Vec::new();
    if let Some(path) = &arguments.urltestdata {
        results.push((SUITES[0].file, SUITES[0].run(path, &arguments.filter)?));
    } else {
        let root = Sources::from_environment().locate()?;
        eprintln!("Data from {}\n", root.display());
        for suite in SUITES {
            if arguments.file.as_ref().is_none_or(|file| file == suite.file) {
                results
                    .push((suite.file, suite.run(&path_of(&root, suite.file), &arguments.filter)?));
            }
        }
    }
    ensure!(results.iter().any(|(_, tally)| tally.total() > 0), "no case matches the filter");
    print_report(&results);
    Ok(results.iter().all(|(_, tally)| tally.failed.is_empty()))
}

fn print_dir() -> Result<()> {
    let sources = Sources::from_environment();
    match sources.locate() {
        // Callers pass the folder on to programs that run in other directories.
        Ok(root) => println!("{}", std::path::absolute(root)?.display()),
        Err(error) if sources.may_skip(&error) => eprintln!("warning: {error:#}"),
        Err(error) => return Err(error),
    }
    Ok(())
}

fn print_report(results: &[(&str, Tally)]) {
    for (file, tally) in results {
        tally.known.iter().for_each(|finding| println!("KNOWN {file}: {finding}"));
        tally.failed.iter().for_each(|finding| println!("FAIL {file}: {finding}"));
    }
    println!(
        "{:<34}{:>7}{:>8}{:>7}{:>9}{:>8}",
        "File", "Cases", "Passed", "Known", "Skipped", "Failed"
    );
    for (file, tally) in results {
        let Tally { passed, skipped, known, failed } = tally;
        let (total, known, failed) = (tally.total(), known.len(), failed.len());
        println!("{file:<34}{total:>7}{passed:>8}{known:>7}{skipped:>9}{failed:>8}");
    }
}
