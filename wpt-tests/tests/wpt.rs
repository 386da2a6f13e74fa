//! Each file of the WPT data as a test. With no data they are ignored, unless `WPT_DIR` or
//! `WPT_REQUIRED` is set.

use std::path::Path;
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};
use wpt_tests::data::{Sources, checksum, path_of};
use wpt_tests::suite::{SUITES, Suite};

fn main() -> std::process::ExitCode {
    let sources = Sources::from_environment();
    let root = sources.locate().map_err(|error| format!("{error:#}"));
    let is_required = sources.chosen.is_some() || env::var_os("WPT_REQUIRED").is_some();
    let is_ignored = root.is_err() && !is_required;
    if let Err(error) = &root {
        eprintln!("{error}");
    }
    let trials = SUITES.map(|suite| {
        let root = root.clone();
        Trial::test(suite.file, move || run(suite, &path_of(&root?, suite.file)))
            .with_ignored_flag(is_ignored)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}

fn run(suite: Suite, path: &Path) -> Result<(), Failed> {
    let tally = suite.run(path, "").map_err(|error| format!("{error:#}"))?;
    if !tally.failed.is_empty() {
        return Err(tally.failed.iter().map(ToString::to_string).collect::<String>().into());
    }
    if checksum(&fs::read(path)?) == suite.sha256 {
        assert_eq!(
            tally.total(),
            suite.cases,
            "the runner miscounted the cases of the pinned file"
        );
    }
    Ok(())
}
