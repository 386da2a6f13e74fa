//! What the command prints the parts of: a URL, or a link as it was written.

use std::borrow::Cow;

use whurl::{Link, LinkKind, Normalizer, Url, idna, percent};

use crate::component::Component;
use crate::show::{MaskedText, is_terminal_control};

pub trait Subject {
    /// A component. It has no control character.
    fn get(&self, component: Component) -> Cow<'_, str>;

    /// A component as a person would read it.
    fn decoded(&self, component: Component) -> String;

    fn pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)>;

    /// The URL after these steps. A relative link with no base has none.
    fn normalized_by(&self, steps: &Normalizer) -> Option<Url>;
}

impl<S: AsRef<str>> Subject for Url<S> {
    fn get(&self, component: Component) -> Cow<'_, str> {
        component.of(self)
    }

    fn decoded(&self, component: Component) -> String {
        let text = component.of(self);
        match component {
            // Decoding all of a URL could make it read as another one.
            Component::Href => self.readable().to_string(),
            Component::Origin => self.origin().unicode_serialization(),
            Component::Host | Component::Hostname | Component::Site => {
                let (name, port) = text.split_at(text.find(':').unwrap_or(text.len()));
                let has_punycode = name.contains("xn--");
                let unicode = idna::to_unicode(name).ok().filter(|_| has_punycode);
                unicode.unwrap_or_else(|| percent::decode_utf8_lossy(name)).into_owned() + port
            }
            _ => percent::decode_utf8_lossy(&text).into_owned(),
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        self.query_pairs()
    }

    fn normalized_by(&self, steps: &Normalizer) -> Option<Url> {
        Some(steps.normalize(self))
    }
}

pub struct Written<'a> {
    pub link: Link<'a>,
    pub base: Option<&'a Url>,
}

impl Written<'_> {
    /// A component such as the origin, which is not written in a link. It is `None` if it depends on an unknown base.
    fn derived(&self, component: Component) -> Option<String> {
        let mut options = Url::options().base_url(self.base);
        // The host alone decides these two.
        if self.link.kind() == LinkKind::Authority
            && matches!(component, Component::Site | Component::Scope)
            && self.base.is_none()
        {
            options = options.default_scheme("https");
        }
        Some(component.of(&options.parse(self.link.as_str()).ok()?).into())
    }

    /// A relative link for a log: with no secret before its query, and with `***` for its query and its fragment.
    fn redacted(&self) -> String {
        let start = self.link.as_str().split(['?', '#']).next().unwrap_or_default();
        let rest = [self.link.query().map(|_| "?***"), self.link.fragment().map(|_| "#***")];
        rest.into_iter()
            .flatten()
            .fold(MaskedText::new(start).to_string(), |text, part| text + part)
    }
}

impl Subject for Written<'_> {
    fn get(&self, component: Component) -> Cow<'_, str> {
        let link = &self.link;
        let after = |mark: &str, part: Option<&str>| {
            part.filter(|it| !it.is_empty()).map(|it| [mark, it].concat()).unwrap_or_default()
        };
        let text: Cow<'_, str> = match component {
            // The parser would trim a control at either end, and would keep its escape.
            Component::Href if link.as_str().contains(is_terminal_control) => {
                link.as_str().trim_matches(|c| c <= ' ').into()
            }
            Component::Href => link.as_str().into(),
            Component::Protocol => {
                link.scheme().map(|it| [it, ":"].concat()).unwrap_or_default().into()
            }
            Component::Scheme => link.scheme().unwrap_or_default().into(),
            Component::Username => link.username().into(),
            Component::Password => link.password().unwrap_or_default().into(),
            Component::Host => (after("", link.host()) + &after(":", link.port())).into(),
            Component::Hostname => link.host().unwrap_or_default().into(),
            Component::Port => link.port().unwrap_or_default().into(),
            Component::Pathname => link.path().into(),
            Component::Search => after("?", link.query()).into(),
            Component::Query => link.query().unwrap_or_default().into(),
            Component::Hash => after("#", link.fragment()).into(),
            Component::Fragment => link.fragment().unwrap_or_default().into(),
            Component::Redacted => {
                self.derived(component).unwrap_or_else(|| self.redacted()).into()
            }
            _ => self.derived(component).unwrap_or_default().into(),
        };
        // Removing tabs and newlines, and encoding the other controls, keeps the meaning of a link.
        if text.contains(is_terminal_control) {
            encode_controls(&text.replace(['\t', '\n', '\r'], "")).into()
        } else {
            text
        }
    }

    fn decoded(&self, component: Component) -> String {
        match component {
            Component::Href => self.get(component).into(),
            _ => percent::decode_utf8_lossy(&self.get(component)).into(),
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        self.link.query_pairs()
    }

    fn normalized_by(&self, steps: &Normalizer) -> Option<Url> {
        Url::options().base_url(self.base).parse(self.link.as_str()).ok()?.normalized_by(steps)
    }
}

/// Percent-encodes control characters again, so that a decoded value stays in its line and its
/// column, and cannot control a terminal.
pub fn encode_controls(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    for c in value.chars() {
        if is_terminal_control(c) {
            text.push_str(&percent::encode(&c.to_string(), percent::C0_CONTROL));
        } else {
            text.push(c);
        }
    }
    text
}
