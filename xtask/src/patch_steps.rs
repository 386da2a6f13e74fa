//! The steps that put the facade in the place of `url`, as a page gives them.

use std::fs;

use anyhow::{Context, Result, bail};

use crate::manual::Page;
use crate::shell::{Run, root};
use crate::user_project::{Source, UserProject};

pub struct PatchSteps {
    /// What goes into `Cargo.toml`.
    pub table: String,
    /// The command that makes the lock file take the patch.
    pub update: String,
    /// The command that fails if the patch is not in use.
    pub check: String,
}

impl PatchSteps {
    pub fn in_readme(source: Source) -> Result<Self> {
        Self::on(&Page::section("README.md", "## Switch from the url crate")?, source)
    }

    pub fn on(page: &Page, source: Source) -> Result<Self> {
        let (git, path) = page.block("toml")?.split_once("# or ").context("no form for a path")?;
        let checkout = root().display().to_string();
        let table = match source {
            Source::Git => git.replace("URL-OF-WHURL", &format!("file://{checkout}")),
            Source::Path => {
                let key = git.split('{').next().unwrap_or_default();
                format!("{key}{}", path.replace("PATH/TO/whurl", &checkout))
            }
        };
        let [update, check] = Vec::from_iter(page.block("sh")?.lines())[..] else {
            bail!("the page should have two commands")
        };
        Ok(Self { table, update: update.into(), check: check.into() })
    }

    pub fn follow(&self, project: &UserProject) -> Result<()> {
        self.add_table(project)?;
        self.run_commands(project)
    }

    pub fn add_table(&self, project: &UserProject) -> Result<()> {
        let manifest = fs::read_to_string(project.path().join("Cargo.toml"))?;
        project.write("Cargo.toml", &format!("{manifest}\n{}\n", self.table))
    }

    pub fn run_commands(&self, project: &UserProject) -> Result<()> {
        project.shell(&self.update).read()?;
        project.shell(&self.check).read().map(drop)
    }
}
