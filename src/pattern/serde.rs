//! The serde forms of patterns. Users store these, so they never change in a way that breaks old data.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::text::IGNORE_CASE;
use super::{Component, Options, UrlPattern, UrlPatternSet};

/// A pattern is a string that `str::parse` reads, such as `"/users/:id"`.
///
/// Needs the feature `serde`.
impl Serialize for UrlPattern {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        serializer.serialize_str(&self.to_text(true))
    }
}

/// Reads a string. In a format such as TOML or JSON, it also reads a map of components by their
/// [names](Component::name), which can have `ignoreCase`. Any other key is an error.
///
/// Needs the feature `serde`.
///
/// ```
/// use whurl::pattern::UrlPatternSet;
///
/// let set: UrlPatternSet = serde_json::from_str(r#"["/users/:id", { "hostname": "*.example.com" }]"#)?;
/// assert_eq!(serde_json::to_string(&set)?, r#"["/users/:id","*://*.example.com:*"]"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for UrlPattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = PatternVisitor(Self::options());
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(visitor)
        } else {
            deserializer.deserialize_str(visitor)
        }
    }
}

struct PatternVisitor(Options<'static>);

impl<'de> Visitor<'de> for PatternVisitor {
    type Value = UrlPattern;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a URL pattern, as a string or as a map of components")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<UrlPattern, E> {
        UrlPattern::from_text(text, self.0).map_err(E::custom)
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<UrlPattern, M::Error> {
        let (mut members, mut ignores_case) = (Vec::new(), false);
        while let Some(key) = map.next_key::<String>()? {
            match Component::ALL.into_iter().find(|component| component.name() == key) {
                Some(component) => members.push((component, map.next_value()?)),
                None if key == IGNORE_CASE => ignores_case = map.next_value()?,
                None => {
                    let key = key.escape_debug();
                    return Err(de::Error::custom(format_args!(
                        "`{key}` is no component such as `pathname`, and is not `{IGNORE_CASE}`"
                    )));
                }
            }
        }
        UrlPattern::from_members(&members, ignores_case, self.0).map_err(de::Error::custom)
    }
}

/// A set is the list of its patterns.
///
/// Needs the feature `serde`.
impl Serialize for UrlPatternSet {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        self.patterns().serialize(serializer)
    }
}

/// Reads a list of patterns.
///
/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for UrlPatternSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}
