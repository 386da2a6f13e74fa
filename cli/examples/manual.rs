//! Writes the command's manual pages and completions into a folder, laid out like `/usr/share`:
//!
//! ```sh
//! cargo run --package whurl-cli --example manual -- FOLDER
//! ```
//!
//! This is a program of its own, so that `whurl` does not carry the generator of the pages.

// Only the definition of the command line is used, and it needs these modules to compile.
#[allow(dead_code, unused_imports)]
#[path = "../src"]
mod command {
    pub mod arguments;
    pub mod component;
    pub mod edit;
    pub mod field;
    pub mod problem;
    pub mod show;
    pub mod subject;
}

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use clap_complete::Shell;
use command::{arguments, component, edit, field, problem, show, subject};

/// Each shell, and where it looks for the completions of a command.
const COMPLETIONS: [(Shell, &str); 5] = [
    (Shell::Bash, "bash-completion/completions/whurl"),
    (Shell::Zsh, "zsh/site-functions/_whurl"),
    (Shell::Fish, "fish/vendor_completions.d/whurl.fish"),
    (Shell::Elvish, "elvish/lib/whurl.elv"),
    (Shell::PowerShell, "powershell/whurl.ps1"),
];

fn main() -> ExitCode {
    let [folder] = &env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("Usage: cargo run --package whurl-cli --example manual -- FOLDER");
        return ExitCode::from(2);
    };
    write_all(Path::new(folder)).map_or_else(
        |error| {
            eprintln!("error: cannot write into {}: {error}", folder.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn write_all(folder: &Path) -> io::Result<()> {
    let pages = folder.join("man/man1");
    fs::create_dir_all(&pages)?;
    clap_mangen::generate_to(arguments::definition(), pages)?;
    for (shell, file) in COMPLETIONS {
        let (path, mut script) = (folder.join(file), Vec::new());
        clap_complete::generate(shell, &mut arguments::definition(), "whurl", &mut script);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, script)?;
    }
    Ok(())
}

#[test]
fn every_option_is_in_its_page_and_in_each_completion_script() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path()).unwrap();
    let read = |file: &str| fs::read_to_string(folder.path().join(file)).unwrap();
    let whurl = arguments::definition();
    let subcommands = whurl.get_subcommands().map(|sub| (format!("whurl-{sub}"), sub));
    for (name, command) in subcommands.chain([("whurl".into(), &whurl)]) {
        let page = read(&format!("man/man1/{name}.1")).replace(r"\-", "-");
        for option in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert!(page.contains(&format!("--{option}")), "{name} lacks --{option}");
            for (shell, file) in COMPLETIONS {
                assert!(read(file).contains(option), "{shell} lacks --{option}");
            }
        }
    }
}
