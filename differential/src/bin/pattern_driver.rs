//! Runs `whurl::pattern` for `bindings/js/differential`, which compares it with the npm package.
//!
//! Each line of input is a JSON list of cases. Each line of output lists what became of them, in the
//! form of `observe.js` there.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use whurl::Url;
use whurl::pattern::{Component, Error, Init, Input, Match, UrlParts, UrlPattern};

fn main() -> Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lines() {
        let cases: Vec<Value> =
            serde_json::from_str(&line?).context("a line is no list of cases")?;
        writeln!(output, "{}", Value::from_iter(cases.iter().map(observe)))?;
    }
    Ok(())
}

fn observe(case: &Value) -> Value {
    let source = &case["pattern"];
    let Ok(base) = parse_base(source.get("baseURL").unwrap_or(&case["base"])) else {
        return json!({ "error": ["invalid-base", null, null] });
    };
    let options = UrlPattern::options().base_url(base.as_ref());
    let options = options.ignore_case(case["ignoreCase"] == true);
    let compiled = match source.as_str() {
        Some(text) => options.parse(text),
        None => options.compile(&init_of(source)),
    };
    let pattern = match compiled {
        Ok(pattern) => pattern,
        Err(error) => return json!({ "error": describe_error(&error, source) }),
    };
    let inputs = case["inputs"].as_array().into_iter().flatten();
    json!({
        "patterns": Component::ALL.map(|component| pattern.pattern_string(component)),
        "hasRegExpGroups": pattern.has_regexp_groups(),
        "isLinear": pattern.is_linear(),
        "results": Value::from_iter(inputs.map(|arguments| exec(&pattern, arguments))),
        "target": case["target"].as_str().and_then(|target| find_target(&pattern, target)),
    })
}

fn parse_base(base: &Value) -> Result<Option<Url>, whurl::ParseError> {
    base.as_str().map(Url::parse).transpose()
}

fn init_of(components: &Value) -> Init<'_> {
    Component::ALL.into_iter().fold(Init::new(), |init, component| {
        components[component.name()].as_str().map_or(init, |text| init.with(component, text))
    })
}

/// JavaScript counts an offset in UTF-16 code units.
fn describe_error(error: &Error, source: &Value) -> Value {
    let component = error.component().map(Component::name);
    let text = source.as_str().or_else(|| source[component?].as_str()).unwrap_or_default();
    let offset = error.place().map(|offset| text[..offset].encode_utf16().count());
    json!([error.kind().name(), component, offset])
}

fn exec(pattern: &UrlPattern, arguments: &Value) -> Option<Value> {
    let input = &arguments[0];
    let base = parse_base(input.get("baseURL").unwrap_or(&arguments[1])).ok()?;
    match input.as_str() {
        Some(text) => find(pattern, &Url::options().base_url(base.as_ref()).parse(text).ok()?),
        None => find(pattern, &UrlParts::from_init(&init_of(input).base_url(base.as_ref())).ok()?),
    }
}

fn find(pattern: &UrlPattern, input: &impl Input) -> Option<Value> {
    let found = pattern.find(input);
    if pattern.is_match(input) != found.is_some() {
        return Some("is_match and find disagree".into());
    }
    let found = found?;
    let describe = |component| json!([found.text(component), in_order(found.groups(component))]);
    Some(Component::ALL.into_iter().map(describe).collect())
}

/// Gives what [`Match::get`] has for each name, which `findTarget` must have in its `groups`.
fn find_target(pattern: &UrlPattern, target: &str) -> Option<Value> {
    let parts = UrlParts::from_request_target(target).ok()?;
    let found: Match<'_, '_> = pattern.find(&parts)?;
    let groups = Component::ALL.into_iter().flat_map(|component| found.groups(component));
    let present = groups.map(|(name, _)| (name, found.get(name))).filter(|group| group.1.is_some());
    Some(in_order(present))
}

fn in_order<'a>(groups: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Value {
    json!(Vec::from_iter(BTreeMap::from_iter(groups)))
}
