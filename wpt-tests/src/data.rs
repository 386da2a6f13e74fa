//! Finds the data, which is not part of this repository, or downloads it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt, fs, process};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use crate::suite::SUITES;

/// The commit of web-platform-tests that the checksums belong to.
pub const COMMIT: &str = "509e6fa4bc34de46802aae59ff103b87caa426a0";

/// The error for data that is not on this machine and could not be downloaded. It is the only
/// error that is a reason to skip tests.
#[derive(Debug)]
struct Unavailable;

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the download did not succeed")
    }
}

/// Where the data may be had.
#[derive(Debug)]
pub struct Sources {
    /// A WPT checkout that the user named. If there is one, nothing else is tried.
    pub chosen: Option<PathBuf>,
    /// A folder in the same layout, which is used if it has every file.
    pub shared: Option<PathBuf>,
    /// The folder that downloads go to.
    pub cache: PathBuf,
    /// The address of the root of WPT at [`COMMIT`].
    pub mirror: String,
    /// How long one file may take.
    pub timeout: Duration,
    /// Whether to fail, rather than skip tests, if the data cannot be downloaded.
    pub is_required: bool,
    /// The name and SHA-256 of each file.
    pub files: Vec<(String, String)>,
}

impl Sources {
    /// `$WPT_DIR`, `../shared/wpt` beside the checkout, and a cache under `target` that is filled
    /// from `$WPT_MIRROR` or GitHub.
    pub fn from_environment() -> Self {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".."));
        let github = format!("https://raw.githubusercontent.com/web-platform-tests/wpt/{COMMIT}");
        Self {
            chosen: env::var_os("WPT_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from),
            shared: checkout.parent().map(|parent| parent.join("shared/wpt")),
            cache: checkout.join("target/wpt").join(COMMIT),
            mirror: env::var("WPT_MIRROR").unwrap_or(github),
            timeout: Duration::from_secs(10),
            is_required: env::var_os("WPT_REQUIRED").is_some(),
            files: SUITES.iter().map(|suite| (suite.file.into(), suite.sha256.into())).collect(),
        }
    }

    /// The chosen folder, or else the shared one, or else the cache once it has every file.
    pub fn locate(&self) -> Result<PathBuf> {
        let first_missing = |root: &Path| {
            self.files.iter().map(|(name, _)| path_of(root, name)).find(|path| !path.is_file())
        };
        if let Some(chosen) = &self.chosen {
            return match first_missing(chosen) {
                Some(path) => bail!("WPT_DIR is set, but there is no {}", path.display()),
                None => Ok(chosen.clone()),
            };
        }
        if let Some(shared) = self.shared.as_ref().filter(|root| first_missing(root).is_none()) {
            return Ok(shared.clone());
        }
        for (name, sha256) in &self.files {
            self.fill_cache(name, sha256).with_context(|| {
                format!(
                    "no WPT data. Set WPT_DIR to a checkout of web-platform-tests/wpt at {COMMIT}, \
                     or run again with network access. Getting {name} failed"
                )
            })?;
        }
        Ok(self.cache.clone())
    }

    /// Whether tests may be skipped after this error from [`locate`](Self::locate).
    pub fn may_skip(&self, error: &anyhow::Error) -> bool {
        !self.is_required && error.is::<Unavailable>()
    }

    fn fill_cache(&self, name: &str, sha256: &str) -> Result<()> {
        let path = path_of(&self.cache, name);
        if fs::read(&path).is_ok_and(|bytes| checksum(&bytes) == sha256) {
            return Ok(());
        }
        let request = ureq::get(format!("{}/{}/{name}", self.mirror, folder_of(name)));
        let response = request.config().timeout_global(Some(self.timeout)).build().call();
        let bytes = response
            .and_then(|mut response| response.body_mut().read_to_vec())
            .context(Unavailable)?;
        ensure!(checksum(&bytes) == sha256, "its checksum is wrong");

        // Renamed into place, so that a run beside this one never sees half a file.
        let partial = path.with_extension(format!("{}.partial", process::id()));
        fs::create_dir_all(self.cache.join(folder_of(name)))?;
        fs::write(&partial, bytes)?;
        Ok(fs::rename(partial, path)?)
    }
}

/// Where a file is in a folder that is laid out as a WPT checkout.
pub fn path_of(root: &Path, name: &str) -> PathBuf {
    root.join(folder_of(name)).join(name)
}

fn folder_of(name: &str) -> &'static str {
    if name.starts_with("urlpattern") { "urlpattern/resources" } else { "url/resources" }
}

/// SHA-256, in lower-case hex.
pub fn checksum(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}
