//! What a case of `urlpatterntestdata.json` asks of whurl.
//!
//! The cases are calls in JavaScript. Rust's types rule out a few of them, such as a base URL beside
//! a dictionary, so reading the arguments here is what fails for those.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use whurl::Url;
use whurl::pattern::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use whurl::pattern::{Init, Input, UrlParts, UrlPattern, UrlPatternSet};

use crate::checks::Differences;

pub fn check(case: &Value, differences: &mut Differences) -> Result<()> {
    let arguments = case["pattern"].as_array().context("`pattern` is not a list")?;
    let pattern = construct(arguments).map_err(|error| error.to_string());
    if case["expected_obj"] == "error" {
        differences.compare("the constructor fails", true, pattern.is_err());
        return Ok(());
    }
    differences.compare("the constructor's error", None, pattern.as_ref().err());
    let Ok(pattern) = pattern else { return Ok(()) };
    for component in Component::ALL {
        let expected = expected_pattern_string(case, component)?;
        differences.compare(component.name(), &*expected, pattern.pattern_string(component));
    }

    let inputs = case["inputs"].as_array().context("`inputs` is not a list")?;
    let base = inputs.get(1).and_then(Value::as_str);
    let found = match inputs.first().unwrap_or(&Value::Null) {
        Value::String(input) => parse_base(base)
            .and_then(|base| Ok(Url::options().base_url(base.as_ref()).parse(input)?))
            .map_or(Value::Null, |url| exec(&pattern, &url, differences)),
        _ if base.is_some() => json!("error"),
        dictionary => parse_base(dictionary["baseURL"].as_str())
            .and_then(|base| {
                let parts = UrlParts::from_init(&init(dictionary, base.as_ref()))?;
                Ok(exec(&pattern, &parts, differences))
            })
            .unwrap_or(Value::Null),
    };
    differences.compare("exec", expected_match(case).to_string(), found.to_string());
    Ok(())
}

fn construct(arguments: &[Value]) -> Result<UrlPattern> {
    let (base, options) = match arguments.get(1..).unwrap_or_default() {
        [] => (None, &Value::Null),
        [Value::String(base)] => (Some(base.as_str()), &Value::Null),
        [Value::String(base), options] => (Some(base.as_str()), options),
        [options] => (None, options),
        _ => bail!("the base URL is not a string"),
    };
    let options = UrlPattern::options().ignore_case(options["ignoreCase"] == true);
    Ok(match arguments.first().unwrap_or(&Value::Null) {
        Value::String(input) => options.base_url(parse_base(base)?.as_ref()).parse(input)?,
        dictionary => {
            ensure!(base.is_none(), "a dictionary cannot have a base URL beside it");
            let base = parse_base(dictionary["baseURL"].as_str())?;
            options.compile(&init(dictionary, base.as_ref()))?
        }
    })
}

fn parse_base(base: Option<&str>) -> Result<Option<Url>> {
    Ok(base.map(Url::parse).transpose()?)
}

fn init<'a>(dictionary: &'a Value, base: Option<&'a Url>) -> Init<'a> {
    Component::ALL.into_iter().fold(Init::new().base_url(base), |init, component| {
        dictionary[component.name()].as_str().map_or(init, |text| init.with(component, text))
    })
}

/// The result of `exec`, after a check that the other ways to match agree with it.
fn exec(pattern: &UrlPattern, input: &impl Input, differences: &mut Differences) -> Value {
    let to_json = |found: whurl::pattern::Match<'_, '_>| {
        let result = |component| {
            let groups: Value = found.groups(component).collect();
            json!({ "input": found.text(component), "groups": groups })
        };
        Component::ALL.map(|component| (component.name(), result(component))).into_iter().collect()
    };
    let found = pattern.find(input).map_or(Value::Null, to_json);
    differences.compare("is_match", !found.is_null(), pattern.is_match(input));
    let set = UrlPatternSet::from_iter([pattern.clone()]);
    let in_set = set.find(input).map_or(Value::Null, |(_, found)| to_json(found));
    differences.compare("in a set", &found, &in_set);
    found
}

fn is_exactly_empty(case: &Value, component: Component) -> bool {
    let listed = case["exactly_empty_components"].as_array();
    listed.is_some_and(|names| names.contains(&json!(component.name())))
}

/// A case states a pattern string only where it is not the likely one.
fn expected_pattern_string(case: &Value, component: Component) -> Result<String> {
    let (name, first) = (component.name(), &case["pattern"][0]);
    let earlier: &[Component] = match component {
        Protocol | Username | Password => &[],
        Hostname => &[Protocol],
        Port => &[Protocol, Hostname],
        Pathname => &[Protocol, Hostname, Port],
        Search => &[Protocol, Hostname, Port, Pathname],
        Hash => &[Protocol, Hostname, Port, Pathname, Search],
    };
    let stated = case["expected_obj"][name].as_str();
    let given = first[name].as_str().filter(|text| !text.is_empty());
    if let Some(text) = stated.or(is_exactly_empty(case, component).then_some("")).or(given) {
        return Ok(text.into());
    }
    let inherits = !matches!(component, Username | Password)
        && earlier.iter().all(|other| first.get(other.name()).is_none());
    let base = first["baseURL"].as_str().or(case["pattern"][1].as_str()).filter(|_| inherits);
    let Some(base) = parse_base(base)? else { return Ok("*".into()) };
    Ok(match component {
        Protocol => base.scheme().into(),
        Hostname => base.dom().hostname().into(),
        Port => base.dom().port().into(),
        Pathname => base.path().into(),
        Search => base.query().unwrap_or_default().into(),
        _ => base.fragment().unwrap_or_default().into(),
    })
}

/// A case leaves out the result of each component that is empty.
fn expected_match(case: &Value) -> Value {
    let Some(stated) = case["expected_match"].as_object() else {
        return case["expected_match"].clone();
    };
    let result = |component: Component| {
        let groups = if is_exactly_empty(case, component) { json!({}) } else { json!({ "0": "" }) };
        stated.get(component.name()).cloned().unwrap_or(json!({ "input": "", "groups": groups }))
    };
    Component::ALL.map(|component| (component.name(), result(component))).into_iter().collect()
}
