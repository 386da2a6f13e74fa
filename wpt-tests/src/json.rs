//! Reads a file of cases.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::Value;

/// The cases in a file, without its comments. A setter's case gets the setter's name as `setter`.
pub fn read_cases(path: &Path) -> Result<Vec<Value>> {
    let text = std::fs::read_to_string(path)?;
    let mut cases = Vec::new();
    match serde_json::from_str(&replace_lone_surrogates(text.trim_start_matches('\u{FEFF}')))? {
        Value::Array(entries) => cases.extend(entries.into_iter().filter(Value::is_object)),
        Value::Object(groups) => {
            for (setter, group) in groups {
                for case in group.as_array().into_iter().flatten().filter(|case| case.is_object()) {
                    let mut case = case.clone();
                    case["setter"] = setter.as_str().into();
                    cases.push(case);
                }
            }
        }
        _ => bail!("expected a list of cases"),
    }
    Ok(cases)
}

/// Rust's strings cannot hold a lone surrogate. Web IDL makes it U+FFFD, and so does this.
fn replace_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut replaced = String::new();
    let mut rest = json;
    while let Some(backslash) = rest.find('\\') {
        replaced.push_str(&rest[..backslash]);
        rest = &rest[backslash..];
        let length = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                replaced.push('\u{FFFD}');
                rest = &rest[6..];
                continue;
            }
            _ if rest.starts_with("\\\\") => 2,
            _ => 1,
        };
        replaced.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    replaced + rest
}

#[test]
fn only_lone_surrogates_are_replaced() {
    let json = r#""\uD800\uD83D\uDE00\uDC00\\uD800\n""#;
    let text: String = serde_json::from_str(&replace_lone_surrogates(json)).unwrap();
    assert_eq!(text, "\u{FFFD}😀\u{FFFD}\\uD800\n");
}
