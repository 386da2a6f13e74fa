//! A case, and whurl's answer to it in the form that `oracle.js` gives the reference's.

use std::fmt;

use serde_json::{Value, json};
use whurl::Url;

use crate::attributes::{GETTERS, attributes, set_attribute, snapshot};
use crate::link_laws::{check_edit, check_join};

/// An input to parse against a base, or else an input to parse and then edit.
#[derive(Clone, Default)]
pub struct Case {
    pub input: String,
    pub base: Option<&'static str>,
    pub setters: Vec<(&'static str, String)>,
    /// For a link: the number of an edit, and text that serves as its value and as a link to join.
    pub link_edit: Option<(u8, String)>,
}

pub type Answer = Vec<String>;

const PARSE_FIELDS: [&str; 3] = ["validation errors", "valid URL string", "searchParams"];

impl Case {
    pub fn to_json(&self) -> Value {
        let chains =
            self.chains().map(|chains| Vec::from_iter(chains.into_iter().map(|(chain, _)| chain)));
        json!({ "input": self.input, "base": self.base, "setters": self.setters, "chains": chains })
    }

    pub fn answer(&self) -> Answer {
        match self.chains() {
            Some(chains) => chains.into_iter().map(|(_, href)| href).collect(),
            None if self.setters.is_empty() => self.parse(),
            None => self.edit(),
        }
    }

    /// For a link: lists of links for the reference to resolve in turn, each with where the laws say that it ends.
    fn chains(&self) -> Option<Vec<(Vec<String>, String)>> {
        let ((edit, other), base) =
            (self.link_edit.as_ref()?, Url::parse(self.base?).expect("bases are valid"));
        let href = |link: &str| base.join(link).map(String::from).unwrap_or_default();
        let mut chains = vec![(vec![self.input.clone()], href(&self.input))];
        if let Some((link, url)) = check_edit(&self.input, &base, *edit, other) {
            chains.push((vec![link.to_string()], url.into()));
        }
        if let Some(link) = check_join(&self.input, other, &base) {
            let both = [vec![link.to_string()], vec![self.input.clone(), other.clone()]];
            chains.extend(both.map(|chain| (chain, href(link.as_str()))));
        }
        Some(chains)
    }

    fn parse(&self) -> Answer {
        let base = self.base.map(|base| Url::parse(base).expect("bases are valid"));
        let report = whurl::validate(&self.input, base.as_ref());
        let names: Vec<_> = report.errors().iter().map(|error| error.kind().name()).collect();
        let is_valid = whurl::is_valid_url_string(&self.input, base.as_ref());
        let mut answer = vec![names.join(" "), is_valid.to_string()];

        let options = Url::options().base_url(base.as_ref());
        let parsed = options.parse(&self.input);
        if let Ok(url) = &parsed {
            answer.push(url.search_params().to_string());
            answer.extend(attributes(url));
        }
        if options.can_parse(&self.input) != parsed.is_ok()
            || report.url().map(snapshot) != parsed.map(|url| snapshot(&url))
        {
            answer.push("whurl's ways to parse disagree".into());
        }
        answer
    }

    fn edit(&self) -> Answer {
        let Ok(mut url) = Url::parse(&self.input) else { return Answer::new() };
        let steps = self.setters.iter().flat_map(|(name, value)| {
            set_attribute(&mut url, name, value);
            attributes(&url)
        });
        steps.collect()
    }

    /// The hostname in the answer to a parse, if that succeeded.
    pub fn hostname_in(answer: &Answer) -> Option<&str> {
        let index = GETTERS.iter().position(|&name| name == "hostname")?;
        answer.get(PARSE_FIELDS.len() + index).map(String::as_str)
    }

    /// A line for each field in which the answers differ.
    pub fn differences(&self, ours: &Answer, theirs: &Answer) -> Vec<String> {
        let leading: &[&str] = match self.link_edit {
            Some(_) => &["href"; 4],
            None if self.setters.is_empty() => &PARSE_FIELDS,
            None => &[],
        };
        let names = leading.iter().chain(GETTERS.iter().cycle()).take(ours.len().max(theirs.len()));
        let show =
            |field: Option<&String>| field.map_or("nothing".into(), |text| format!("{text:?}"));
        names
            .enumerate()
            .filter(|&(index, _)| ours.get(index) != theirs.get(index))
            .map(|(index, name)| {
                format!(
                    "{name}: whurl {}, whatwg-url {}",
                    show(ours.get(index)),
                    show(theirs.get(index))
                )
            })
            .collect()
    }

    /// The cases that are one step simpler than this one.
    pub fn simplifications(&self) -> Vec<Self> {
        let mut simpler = Vec::new();
        if self.base.is_some() && self.link_edit.is_none() {
            simpler.push(Self { base: None, ..self.clone() });
        }
        for (index, (_, value)) in self.setters.iter().enumerate() {
            let mut without = self.clone();
            without.setters.remove(index);
            simpler.push(without);
            simpler.extend(shortenings(value).map(|value| {
                let mut case = self.clone();
                case.setters[index].1 = value;
                case
            }));
        }
        simpler.extend(shortenings(&self.input).map(|input| Self { input, ..self.clone() }));
        simpler
    }
}

/// `text` with one stretch taken out, the long stretches first.
fn shortenings(text: &str) -> impl Iterator<Item = String> {
    let chars: Vec<char> = text.chars().collect();
    let length = chars.len();
    let cuts = [16, 4, 2, 1]
        .into_iter()
        .flat_map(move |size| (size..=length).map(move |end| end - size..end));
    cuts.map(move |cut| chars[..cut.start].iter().chain(&chars[cut.end..]).collect())
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.input.escape_default())?;
        if let Some(base) = self.base {
            write!(f, " against {base:?}")?;
        }
        if let Some((edit, other)) = &self.link_edit {
            write!(f, ", as a link, with edit {edit} and {other:?}")?;
        }
        self.setters
            .iter()
            .try_for_each(|(name, value)| write!(f, ", {name} = \"{}\"", value.escape_default()))
    }
}
