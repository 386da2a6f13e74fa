//! The file of `--policy`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use whurl::policy::Policy;

const MOST_BYTES: u64 = 16 << 20;

/// Reads a policy in TOML or JSON. The error is a message that quotes no line, since a pattern may have a
/// password in it.
pub fn load(path: &Path) -> Result<Policy, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err("it is longer than the limit of 16 MiB".into());
    }
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    if has_errors {
        return Err("it is not text; save it as UTF-8".into());
    }
    // No TOML file starts with a brace.
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(&text).map_err(|error| error.to_string());
    }
    toml::from_str(&text).map_err(|error| {
        let mut message = String::from(error.message());
        if let Some(span) = error.span().filter(|span| *span != (0..0)) {
            let line = text[..span.start].split('\n').count();
            let place = if text[span.clone()].starts_with(['[', '"', '\'']) {
                ", in the value that starts at"
            } else {
                " at"
            };
            message += &format!("{place} line {line}");
            if text[..span.start].ends_with('\\') {
                message += "; put a pattern that has a backslash in single quotes";
            }
        }
        message
    })
}
