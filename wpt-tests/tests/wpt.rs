//! Each file of the WPT data as a test. If the data is not on this machine and cannot be
//! downloaded, they are ignored, unless `WPT_REQUIRED` is set.

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};
use wpt_tests::data::{Sources, checksum, path_of};
use wpt_tests::suite::{SUITES, Suite};

fn main() -> std::process::ExitCode {
    let sources = Sources::from_environment();
    let root = sources.locate();
    let is_ignored = root.as_ref().is_err_and(|error| sources.may_skip(error));
    let root = root.map_err(|error| format!("{error:#}"));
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
