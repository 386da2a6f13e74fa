//! Changing the scheme. Unlike the standard's setter, this also changes between special and other
//! schemes, as from `git+https` to `https`, so it has its own reasons to refuse.

use whurl::{ErrorKind, ParseError, Url};

const WITHOUT_HOST: [&str; 7] = ["about", "blob", "data", "javascript", "mailto", "tel", "urn"];

pub fn set(url: &mut Url, scheme: &str) -> Result<(), ParseError> {
    match url.set_scheme(scheme) {
        Err(refusal) if refusal.kind() == ErrorKind::SchemeChangeRefused => {
            changed(url, scheme).map(|changed| *url = changed).map_err(|_| refusal)
        }
        outcome => outcome,
    }
}

/// `url` with a scheme that the standard's setter refuses, or the reason why that cannot be.
pub fn changed(url: &Url, scheme: &str) -> Result<Url, String> {
    if !url.has_host() {
        return Err("the URL has no host, and this change of scheme needs one".into());
    }
    let changed = url.with_scheme(scheme).map_err(|error| match error.kind() {
        ErrorKind::CannotHaveCredentialsOrPort => {
            "a `file:` URL cannot have a username, password or port".into()
        }
        _ => format!("the URL is not valid with that scheme: {}", error.diagnosis().message()),
    })?;
    if WITHOUT_HOST.contains(&changed.scheme()) {
        return Err(format!("`{}:` URLs have no host, and this URL has one", changed.scheme()));
    }
    Ok(changed)
}
