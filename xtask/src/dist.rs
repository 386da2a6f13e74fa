//! Builds what a release consists of into `target/dist`, and uses the archives as a user would.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::manual::Page;
use crate::shell::{Run, command, root};
use crate::user_project::UserProject;
use crate::{c, js, notices};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CRATES: [&str; 3] = ["whurl", "whurl-macros", "whurl-cli"];

pub fn run(_: &[String]) -> Result<()> {
    let dist = root().join("target/dist");
    _ = fs::remove_dir_all(&dist);
    let tarball = js::pack(&dist)?;
    ensure!(tarball.ends_with(format!("whurl-{VERSION}.tgz")), "npm's version is not {VERSION}");

    let mut package = command("cargo package --locked --target-dir target");
    package.args(CRATES.iter().flat_map(|name| ["--package", name])).run()?;
    for archive in CRATES.map(|name| format!("{name}-{VERSION}.crate")) {
        fs::copy(root().join("target/package").join(&archive), dist.join(&archive))?;
    }

    let user = project_on_archives(&dist)?;
    user.cargo("run --quiet").run()?;
    let target = command("rustc --print host-tuple").read()?;
    let command_folder = dist.join(format!("whurl-{VERSION}-{target}"));
    install_command(&user, &command_folder)?;
    command("cargo run --quiet --package whurl-cli --example manual")
        .arg(command_folder.join("share"))
        .run()?;
    add_licences(&command_folder, &notices::for_package(&root().join("cli/Cargo.toml"), &target)?)?;

    let library_folder = dist.join(format!("whurl-c-{VERSION}-{target}"));
    c::install(&library_folder)?;
    c::test_installation(&library_folder)?;
    add_licences(&library_folder, &notices::for_c_library(&target)?)?;

    let files = command("find . -type f -printf %P\\n").current_dir(&dist).read()?;
    let mut files = Vec::from_iter(files.lines());
    files.sort_unstable();
    let checksums = command("sha256sum").args(files).current_dir(&dist).read()? + "\n";
    print!("\nIn {}:\n{checksums}", dist.display());
    Ok(fs::write(dist.join("SHA256SUMS"), checksums)?)
}

fn add_licences(folder: &Path, notices: &str) -> Result<()> {
    fs::write(folder.join("THIRD-PARTY-NOTICES.txt"), notices)?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root().join(licence), folder.join(licence))?;
    }
    Ok(())
}

/// A program with the README's example and the macro. The archives stand in for a registry, and
/// nothing leads to the checkout.
fn project_on_archives(dist: &Path) -> Result<UserProject> {
    let user = UserProject::new(&format!(
        "[dependencies]\nwhurl = '{VERSION}'\nwhurl-macros = '{VERSION}'"
    ))?;
    for name in CRATES {
        let archive = dist.join(format!("{name}-{VERSION}.crate"));
        command("tar --extract --gzip --touch --file")
            .arg(archive)
            .current_dir(user.path())
            .run()?;
    }
    let patch = |name| format!("{name}.path = '{name}-{VERSION}'\n");
    user.write(
        ".cargo/config.toml",
        &format!("[patch.crates-io]\n{}{}", patch("whurl"), patch("whurl-macros")),
    )?;
    user.write("src/main.rs", Page::section("README.md", "## Three uses")?.block("rust")?)?;
    user.write(
        "src/lib.rs",
        r#"pub fn home() -> whurl::Url { whurl_macros::url!("https://example.com") }"#,
    )?;
    Ok(user)
}

/// Installs the command from its unpacked archive into `folder/bin`, and runs it.
fn install_command(user: &UserProject, folder: &Path) -> Result<()> {
    let source = user.path().join(format!("whurl-cli-{VERSION}"));
    // The archive's lock file expects whurl in a registry. This changes that entry and no other.
    user.cargo("fetch --quiet").current_dir(&source).read()?;
    user.cargo("install --quiet --locked --no-track --path . --root")
        .arg(folder)
        .current_dir(source)
        .env("CARGO_PROFILE_RELEASE_STRIP", "true")
        .run()?;
    let host = command("env")
        .arg(folder.join("bin/whurl"))
        .args(["--get", "host", "https://é.example"])
        .read()?;
    ensure!(host == "xn--9ca.example", "the installed command printed {host:?}");
    Ok(())
}
