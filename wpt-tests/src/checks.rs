//! What each kind of case asks of whurl.

use std::fmt::Debug;

use anyhow::{Context, Result, bail};
use serde_json::Value;
use whurl::dom::Setter;
use whurl::{Host, Url, percent};

use crate::attributes::snapshot;

/// The ways in which a case's results differ from those expected.
#[derive(Debug, Default)]
pub struct Differences(Vec<String>);

impl Differences {
    pub fn into_lines(self) -> Vec<String> {
        self.0
    }

    pub fn compare<T: PartialEq + Debug>(&mut self, what: &str, expected: T, actual: T) {
        if expected != actual {
            self.0.push(format!("{what}: expected {expected:?}, got {actual:?}"));
        }
    }

    /// Compares every attribute that `expected` lists, and again after a reparse.
    fn compare_attributes(&mut self, expected: &Value, url: &Url) -> Result<()> {
        let reparsed = Url::parse(url.as_str());
        self.compare("reparsed", Ok(url), reparsed.as_ref());
        for (name, value) in expected.as_object().context("the attributes are not an object")? {
            if matches!(name.as_str(), "input" | "base" | "comment") {
                continue;
            }
            let value = value.as_str().with_context(|| format!("{name:?} is not a string"))?;
            self.compare(name, value, &attribute(url, name)?);
            if let Ok(reparsed) = &reparsed
                && attribute(url, name)? == value
            {
                self.compare(&format!("reparsed {name}"), value, &attribute(reparsed, name)?);
            }
        }
        Ok(())
    }
}

/// `urltestdata.json`, through each way to parse.
pub fn parsing(case: &Value, differences: &mut Differences) -> Result<()> {
    let input = text(case, "input")?;
    let expects_failure = case["failure"] == true;
    let base = match case["base"].as_str().map(Url::parse).transpose() {
        Ok(base) => base,
        Err(error) => {
            // Every base in the data is valid. A case that expects failure means that of its input.
            differences.0.push(format!("the base failed: {error}"));
            return Ok(());
        }
    };
    let options = Url::options().base_url(base.as_ref());
    let parsed = options.parse(input);
    differences.compare("can_parse", parsed.is_ok(), options.can_parse(input));
    for (way, other) in [
        ("parse_borrowed", options.parse_borrowed(input).map(Url::from)),
        ("validate", whurl::validate(input, base.as_ref()).into_url()),
    ] {
        differences.compare(way, parsed.as_ref().map(snapshot), other.as_ref().map(snapshot));
    }

    if let Some(relative_to) = case["relativeTo"].as_str() {
        let resolves = |base| Url::parse(base).is_ok_and(|base| base.join(input).is_ok());
        differences.compare(
            "resolves against an opaque path",
            relative_to == "any-base",
            resolves("about:blank"),
        );
        differences.compare(
            "resolves against some base",
            true,
            ["http://a/", "https://a/"].into_iter().any(resolves),
        );
    }
    match parsed {
        Ok(url) if expects_failure => {
            differences.0.push(format!("expected failure, got {:?}", url.as_str()))
        }
        Ok(url) => differences.compare_attributes(case, &url)?,
        Err(_) if expects_failure => {}
        Err(error) => {
            differences.0.push(format!("expected {:?}, got: {error}", text(case, "href")?))
        }
    }
    Ok(())
}

/// `setters_tests.json`.
pub fn setter(case: &Value, differences: &mut Differences) -> Result<()> {
    let mut url = Url::parse(text(case, "href")?)?;
    let (before, value) = (url.clone(), text(case, "new_value")?);
    let setter = Setter::from_name(text(case, "setter")?).context("there is no such setter")?;
    differences.compare("the setter", Ok(()), url.dom_mut().set(setter, value));
    crate::setter_account::check(&before, text(case, "setter")?, value, &url);
    differences.compare_attributes(&case["expected"], &url)
}

/// `toascii.json`: in a URL, and through both host setters.
pub fn to_ascii(case: &Value, differences: &mut Differences) -> Result<()> {
    let (input, expected) = (text(case, "input")?, case["output"].as_str());
    compare_host_in_url(input, expected, differences);
    let mut by_host = Url::parse("https://x/x")?;
    let mut by_hostname = by_host.clone();
    by_host.dom_mut().set_host(input);
    by_hostname.dom_mut().set_hostname(input);
    differences.compare("host setter", expected.unwrap_or("x"), by_host.dom().host());
    differences.compare("hostname setter", expected.unwrap_or("x"), by_hostname.dom().host());
    Ok(())
}

/// `IdnaTestV2.json`: in a URL, and through the host parser alone.
pub fn idna(case: &Value, differences: &mut Differences) -> Result<()> {
    let (input, expected) = (text(case, "input")?, case["output"].as_str());
    // A delimiter would end the host, so it goes in as an escape.
    let has_delimiter = input.contains([':', '/', '?', '#', '\\']);
    let host =
        if has_delimiter { percent::encode(input, percent::COMPONENT) } else { input.into() };
    compare_host_in_url(&host, expected, differences);
    let alone = Host::parse(input).ok().map(|host| host.to_string());
    differences.compare("Host::parse", expected, alone.as_deref());
    Ok(())
}

fn compare_host_in_url(host: &str, expected: Option<&str>, differences: &mut Differences) {
    let url = Url::parse(&format!("https://{host}/x")).ok();
    differences.compare("host", expected, url.as_ref().map(|url| url.dom().host()));
    if let Some(url) = url {
        differences.compare("pathname", "/x", url.path());
        differences.compare("reparsed", Ok(&url), Url::parse(url.as_str()).as_ref());
    }
}

/// `percent-encoding.json`: a query follows the encoding, and a fragment is always UTF-8.
pub fn percent_encoding(case: &Value, differences: &mut Differences) -> Result<()> {
    let input = text(case, "input")?;
    for (label, expected) in case["output"].as_object().context("`output` is missing")? {
        let encoding =
            encoding_rs::Encoding::for_label(label.as_bytes()).context("unknown encoding")?;
        let url = Url::options()
            .encoding(encoding)
            .parse(&format!("https://a.example/?{input}#{input}"))?;
        differences.compare(&format!("query in {label}"), expected.as_str(), url.query());
        differences.compare(
            &format!("fragment in {label}"),
            case["output"]["utf-8"].as_str(),
            url.fragment(),
        );
        differences.compare("reparsed", Ok(&url), Url::parse(url.as_str()).as_ref());
    }
    Ok(())
}

fn attribute(url: &Url, name: &str) -> Result<String> {
    Ok(match (name, Setter::from_name(name)) {
        (_, Some(attribute)) => url.dom().get(attribute).into(),
        ("origin", _) => url.dom().origin(),
        ("searchParams", _) => url.search_params().to_string(),
        (other, _) => bail!("the runner does not know the attribute {other:?}"),
    })
}

fn text<'a>(case: &'a Value, key: &str) -> Result<&'a str> {
    case[key].as_str().with_context(|| format!("`{key}` is missing"))
}
