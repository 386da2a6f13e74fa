//! Compares the facade's public API, hidden items included, with that of the `url` crate.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::api::list_items;
use crate::shell::root;
use crate::user_project::{URL_VERSION, UserProject};

pub fn compare() -> Result<String> {
    let real = UserProject::copy_of("url", URL_VERSION)?;
    let theirs = items_of(real.path())?;
    let ours = items_of(&root().join("bindings/url"))?;
    ensure!(theirs.len() > 200, "only {} items of `url` were listed", theirs.len());

    let lines =
        |items: Vec<&String>| items.iter().map(|item| format!("\n  {item}")).collect::<String>();
    let missing = lines(theirs.difference(&ours).collect());
    // An addition can break a program too, so each must be one for converting to or from whurl.
    let added = lines(ours.difference(&theirs).filter(|item| !item.contains("whurl::")).collect());
    ensure!(missing.is_empty() && added.is_empty(), "the facade lacks:{missing}\nIt adds:{added}");
    Ok(format!("all {} items of `url` {URL_VERSION} are there", theirs.len()))
}

fn items_of(package: &Path) -> Result<BTreeSet<String>> {
    // The published crate does not build with `debugger_visualizer`, which adds no item.
    let flags = "--features serde,expose_internals -- --document-hidden-items";
    let items = list_items(package, "url", flags)?;
    Ok(items.lines().map(String::from).collect())
}
