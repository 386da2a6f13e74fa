//! The values that `--get` and `--get-query` print.

use std::borrow::Cow;

use clap::ValueEnum;
use whurl::{Url, idna, percent};

use crate::component::Component;
use crate::show::is_terminal_control;

pub enum Field {
    Component(Component),
    DecodedComponent(Component),
    FirstValue(String),
    EveryValue(String),
}

impl Field {
    /// The heading of this field's column in a table.
    pub fn name(&self) -> String {
        match self {
            Self::Component(component) | Self::DecodedComponent(component) => {
                component.to_possible_value().map_or(String::new(), |name| name.get_name().into())
            }
            Self::FirstValue(key) | Self::EveryValue(key) => key.clone(),
        }
    }

    /// This field of `url`. It has no control character but the `separator` between a key's values.
    pub fn of<'a>(&self, url: &'a Url<impl AsRef<str>>, separator: &str) -> Cow<'a, str> {
        match self {
            Self::Component(component) => component.of(url),
            Self::DecodedComponent(component) => encode_controls(&decode(*component, url)).into(),
            Self::FirstValue(key) => {
                encode_controls(&url.query_value(key).unwrap_or_default()).into()
            }
            Self::EveryValue(key) => {
                let values: Vec<_> =
                    url.query_values(key).map(|value| encode_controls(&value)).collect();
                values.join(separator).into()
            }
        }
    }
}

fn decode(component: Component, url: &Url<impl AsRef<str>>) -> String {
    let mut text = component.of(url).into_owned();
    let domain = match component {
        Component::Site => Some(text.clone()),
        Component::Href | Component::Origin | Component::Host | Component::Hostname => {
            url.domain().map(String::from)
        }
        _ => None,
    };
    // The last match before the path is the host, since a username could have the same text.
    let path_start = if component == Component::Href {
        url[..whurl::Position::BeforePath].len()
    } else {
        text.len()
    };
    if let Some(domain) = domain
        && let Ok(unicode) = idna::to_unicode(&domain)
        && let Some(start) = text[..path_start].rfind(&domain)
    {
        text.replace_range(start..start + domain.len(), &unicode);
    }
    percent::decode_utf8_lossy(&text).into_owned()
}

/// Percent-encodes control characters again, so that a decoded value stays in its line and its
/// column, and cannot control a terminal.
fn encode_controls(value: &str) -> String {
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
