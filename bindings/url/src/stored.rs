//! The two serde forms of a URL. Programs have stored them through `url`, so they never change.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use crate::convert::without_secrets;
use crate::offsets::internal_components;
use crate::{Host, Url};

/// A URL is its text. Needs the feature `serde`.
impl Serialize for Url {
    fn serialize<S>(&self, serializer: S) -> Result<S::Ok, S::Error>
    where
        S: Serializer,
    {
        serializer.serialize_str(self.as_str())
    }
}

/// Parses a string. As in `url`, an error quotes it, but here without its secrets. Needs the feature `serde`.
impl<'de> Deserialize<'de> for Url {
    fn deserialize<D>(deserializer: D) -> Result<Url, D::Error>
    where
        D: Deserializer<'de>,
    {
        deserializer.deserialize_str(TextVisitor)
    }
}

struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = Url;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string representing an URL")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Url, E> {
        Url::parse(text).map_err(|error| {
            let shown = without_secrets(text, &Vec::from_iter(whurl::find_secrets(text)), text);
            E::custom(format_args!("{error}: {shown:?}"))
        })
    }
}

/// The text, and then the fields of `InternalComponents` with the host's kind before the port.
type InternalForm<Text> =
    (Text, u32, u32, u32, u32, StoredHost, Option<u16>, u32, Option<u32>, Option<u32>);

/// Formats that number the variants rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "HostInternal")]
enum StoredHost {
    None,
    Domain,
    Ipv4(Ipv4Addr),
    Ipv6(Ipv6Addr),
}

impl Url {
    /// Writes the text together with its offsets, in the form that `url` reads without parsing.
    ///
    /// Needs the feature `serde`.
    ///
    /// ```
    /// # use url::Url;
    /// let (url, mut json) = (Url::parse("https://example.com/")?, Vec::new());
    /// url.serialize_internal(&mut serde_json::Serializer::new(&mut json))?;
    /// assert_eq!(Url::deserialize_internal(&mut serde_json::Deserializer::from_slice(&json))?, url);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `serializer` fails.
    pub fn serialize_internal<S>(&self, serializer: S) -> Result<S::Ok, S::Error>
    where
        S: Serializer,
    {
        let host = match self.host() {
            None => StoredHost::None,
            Some(Host::Domain(_)) => StoredHost::Domain,
            Some(Host::Ipv4(address)) => StoredHost::Ipv4(address),
            Some(Host::Ipv6(address)) => StoredHost::Ipv6(address),
        };
        let at = internal_components(self);
        let form: InternalForm<&str> = (
            self.as_str(),
            at.scheme_end,
            at.username_end,
            at.host_start,
            at.host_end,
            host,
            at.port,
            at.path_start,
            at.query_start,
            at.fragment_start,
        );
        form.serialize(serializer)
    }

    /// Reads what [`serialize_internal`](Self::serialize_internal) wrote, here or in `url`. It
    /// parses the text and does not trust the offsets, so no stored data can make a broken URL.
    ///
    /// Needs the feature `serde`.
    ///
    /// # Errors
    ///
    /// If the data is not in that form, or its text is not a URL.
    pub fn deserialize_internal<'de, D>(deserializer: D) -> Result<Self, D::Error>
    where
        D: Deserializer<'de>,
    {
        let (text, ..) = InternalForm::<String>::deserialize(deserializer)?;
        TextVisitor.visit_str(&text)
    }
}
