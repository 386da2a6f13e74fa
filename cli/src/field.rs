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
    let text = component.of(url);
    match component {
        // Decoding all of a URL could make it read as another one.
        Component::Href => url.readable().to_string(),
        Component::Origin => url.origin().unicode_serialization(),
        Component::Host | Component::Hostname | Component::Site => {
            let (name, port) = text.split_at(text.find(':').unwrap_or(text.len()));
            let has_punycode = name.contains("xn--");
            let unicode = idna::to_unicode(name).ok().filter(|_| has_punycode);
            unicode.unwrap_or_else(|| percent::decode_utf8_lossy(name)).into_owned() + port
        }
        _ => percent::decode_utf8_lossy(&text).into_owned(),
    }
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
