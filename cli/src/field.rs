//! The values that `--get` and `--get-query` print.

use std::borrow::Cow;

use clap::ValueEnum;

use crate::component::Component;
use crate::subject::{Subject, encode_controls};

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
    pub fn of<'a>(&self, url: &'a impl Subject, separator: &str) -> Cow<'a, str> {
        let values = |key| {
            url.pairs()
                .filter(move |(name, _)| name == key)
                .map(|(_, value)| encode_controls(&value))
        };
        match self {
            Self::Component(component) => url.get(*component),
            Self::DecodedComponent(component) => encode_controls(&url.decoded(*component)).into(),
            Self::FirstValue(key) => values(key).next().unwrap_or_default().into(),
            Self::EveryValue(key) => Vec::from_iter(values(key)).join(separator).into(),
        }
    }
}
