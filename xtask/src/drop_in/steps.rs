//! Follows the steps of the README and the manual, in each state that a project can be in.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::manual::Page;
use crate::patch_steps::PatchSteps;
use crate::shell::Run;
use crate::user_project::{Source, UserProject};

/// A project whose `url` is optional. It also uses `url` 1, and depends on `idna` itself, as
/// cookie_store does.
const MANIFEST: &str = "rust-version = '1.85'\n[dependencies]\n\
    url = { version = '2', features = ['serde'], optional = true }\nold = { package = 'url', version = '1' }\nidna = '1'";

/// Each lock file, as the versions that are set back to get it.
const LOCK_FILES: [(&str, Option<&[&str]>); 4] = [
    ("no lock file", None),
    ("a new lock file", Some(&[])),
    (
        "an old lock file",
        Some(&["url@2 2.5.4", "idna@1 1.0.3", "form_urlencoded 1.2.1", "percent-encoding@2 2.3.1"]),
    ),
    (IDNA_HELD_BACK, Some(&["url@2 2.5.0", "idna@1 1.0.3"])),
];

/// The one state for which, as the manual says, only a plain `cargo update` is enough.
const IDNA_HELD_BACK: &str = "an old idna that url does not use";

pub fn run(source: Source) -> Result<String> {
    let manual = Page::section("docs/migrating.md", "## The patch")?;
    let wider = PatchSteps {
        update: manual.inline("cargo update")?.into(),
        ..PatchSteps::on(&manual, source)?
    };
    let all_steps = [PatchSteps::in_readme(source)?, PatchSteps::on(&manual, source)?, wider];
    let mut runs = 0;
    for (state, versions) in LOCK_FILES {
        let start = project_with(versions)?;
        for (steps, is_open_in_editor) in all_steps.iter().flat_map(|it| [(it, false), (it, true)])
        {
            let result = follow_twice(steps, &start.copy()?, is_open_in_editor);
            if state == IDNA_HELD_BACK && steps.update != all_steps[2].update {
                ensure!(result.is_err(), "`{}` does more than the manual says", steps.update);
            } else {
                result.with_context(|| format!("with {state}"))?;
            }
            runs += 1;
        }
    }
    check_fails_without_the_patch(&all_steps[0], source)?;
    only_whurl_is_added(&all_steps[0])?;
    Ok(format!("as described in {runs} runs"))
}

fn project_with(versions: Option<&[&str]>) -> Result<UserProject> {
    let project = UserProject::new(MANIFEST)?;
    if let Some(versions) = versions {
        project.cargo("generate-lockfile").read()?;
        for version in versions {
            project.cargo(&format!("update {}", version.replace(' ', " --precise "))).read()?;
        }
    }
    Ok(project)
}

fn follow_twice(steps: &PatchSteps, project: &UserProject, is_open_in_editor: bool) -> Result<()> {
    steps.add_table(project)?;
    if is_open_in_editor {
        project.cargo("metadata --format-version 1").read()?;
    }
    for _ in 0..2 {
        steps.run_commands(project)?;
        let has_real_url = |(name, version, is_published): &(String, String, bool)| {
            name == "url" && version.starts_with("2.") && *is_published
        };
        ensure!(
            !project.locked_packages()?.iter().any(has_real_url),
            "the check missed the real crate"
        );
    }
    Ok(())
}

/// The project also uses whurl itself, which must not fool the check.
fn check_fails_without_the_patch(steps: &PatchSteps, source: Source) -> Result<()> {
    let whurl = source.dependency("");
    let project_needing =
        |url| UserProject::new(&format!("[dependencies]\nurl = '{url}'\nwhurl = {whurl}"));
    let pinned = project_needing("=2.5.7")?;
    steps.add_table(&pinned)?;

    // No release is newer than the facade today, so an older facade stands in for that case.
    let ahead = project_needing("2.5.9")?;
    ahead.write(
        "old/Cargo.toml",
        &format!("[package]\nname = 'url'\nversion = '2.5.8'\n[dependencies]\nwhurl = {whurl}"),
    )?;
    ahead.write("old/src/lib.rs", "")?;
    ahead.shell("printf \"[patch.crates-io]\\nurl.path = 'old'\\n\" >> Cargo.toml").read()?;

    for project in [pinned, ahead] {
        project.shell(&steps.update).read()?;
        let output = project.shell(&steps.check).output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(!output.status.success() && !errors.contains("error"), "the check gave {output:?}");
    }
    Ok(())
}

/// A crate that is in the lock file is vendored and audited, even if it is never built.
fn only_whurl_is_added(steps: &PatchSteps) -> Result<()> {
    let project = UserProject::new("[dependencies]\nurl = '2'")?;
    let names = || {
        Ok::<_, anyhow::Error>(BTreeSet::from_iter(
            project.locked_packages()?.into_iter().map(|it| it.0),
        ))
    };
    project.cargo("generate-lockfile").read()?;
    let before = names()?;
    steps.follow(&project)?;
    let added = &names()? - &before;
    ensure!(added.iter().eq(["whurl"]), "the lock file gained {added:?}");

    let replacement = project.cargo("vendor").read()?;
    project.write(".cargo/config.toml", &replacement)?;
    project.cargo("check --quiet --frozen").run()
}
