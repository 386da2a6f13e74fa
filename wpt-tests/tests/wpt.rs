//! Each file of the WPT data as a test. With no data they are ignored, unless `WPT_REQUIRED` is set.

use libtest_mimic::{Arguments, Failed, Trial};
use wpt_tests::data::{Sources, path_of};
use wpt_tests::suite::SUITES;

fn main() -> std::process::ExitCode {
    let root = Sources::from_environment().locate().map_err(|error| format!("{error:#}"));
    let is_ignored = root.is_err() && std::env::var_os("WPT_REQUIRED").is_none();
    if let Err(error) = &root {
        eprintln!("{error}");
    }
    let trials = SUITES.map(|suite| {
        let root = root.clone();
        let run = move || -> Result<(), Failed> {
            let tally = suite
                .run(&path_of(&root?, suite.file), "")
                .map_err(|error| format!("{error:#}"))?;
            if tally.failed.is_empty() {
                return Ok(());
            }
            Err(tally.failed.iter().map(ToString::to_string).collect::<String>().into())
        };
        Trial::test(suite.file, run).with_ignored_flag(is_ignored)
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit_code()
}
