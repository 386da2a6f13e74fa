//! The serde forms. Users store these, so they never change in a way that breaks old data.
//!
//! Deserializing always parses, so it cannot make an invalid value. The error for a string that is
//! no URL or origin does not repeat it, since it may have a password in it. Serde's own errors, as
//! for a `Host` with an unknown tag, do quote what they found.

use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use serde::de::{self, Deserializer, Visitor};
use serde::ser::{self, Serializer};
use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::net::host_port::HostPort;
use crate::url::Origin;
use crate::url::Url;

/// A URL is its serialization: `"https://example.com/"`.
///
/// Needs the feature `serde`.
impl<S: AsRef<str>> Serialize for Url<S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// Parses a string.
///
/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for Url {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(UrlVisitor)
    }
}

struct UrlVisitor;

impl Visitor<'_> for UrlVisitor {
    type Value = Url;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a URL as a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Url, E> {
        Url::parse(text).map_err(E::custom)
    }
}

/// A tuple origin is its ASCII serialization: `"https://example.com:8080"`. An opaque origin, or
/// one with a domain, is an error, because it would come back as a different origin.
///
/// Needs the feature `serde`.
impl Serialize for Origin {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        if !self.is_tuple() {
            return Err(ser::Error::custom("an opaque origin cannot be serialized"));
        }
        if self.domain().is_some() {
            return Err(ser::Error::custom("an origin with a domain cannot be serialized"));
        }
        serializer.serialize_str(self.as_str())
    }
}

/// Takes a scheme, host and port. A URL with anything more is an error, and is not cut down.
///
/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for Origin {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(Url::deserialize(deserializer)?.as_str()).map_err(de::Error::custom)
    }
}

/// A host and a port are a string: `"example.com:8080"`.
///
/// Needs the feature `serde`.
impl Serialize for HostPort {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        serializer.collect_str(self)
    }
}

/// Parses a string.
///
/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for HostPort {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// The stored form of a host. Formats that number the variants rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Host")]
enum TaggedHost<S> {
    Domain(S),
    Ipv4(Ipv4Addr),
    Ipv6(Ipv6Addr),
    Opaque(S),
    Empty,
}

/// A host is tagged by its variant, so that the opaque host `0` does not come back as an address:
/// `{"Domain":"example.com"}`, `{"Ipv4":"127.0.0.1"}`, `{"Ipv6":"::1"}`, `{"Opaque":"0"}`, `"Empty"`.
///
/// Needs the feature `serde`.
impl<S: AsRef<str>> Serialize for Host<S> {
    fn serialize<Z: Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
        match self {
            Self::Domain(domain) => TaggedHost::Domain(domain.as_ref()),
            Self::Ipv4(address) => TaggedHost::Ipv4(*address),
            Self::Ipv6(address) => TaggedHost::Ipv6(*address),
            Self::Opaque(name) => TaggedHost::Opaque(name.as_ref()),
            Self::Empty => TaggedHost::Empty,
        }
        .serialize(serializer)
    }
}

/// Parses the tagged text, which must be a host of that kind.
///
/// Needs the feature `serde`.
impl<'de> Deserialize<'de> for Host {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match TaggedHost::<String>::deserialize(deserializer)? {
            TaggedHost::Domain(text) => match Self::parse(&text).map_err(de::Error::custom)? {
                host @ Self::Domain(_) => Ok(host),
                _ => Err(de::Error::custom("a host tagged `Domain` is an IP address")),
            },
            TaggedHost::Opaque(text) => {
                match Self::parse_opaque(&text).map_err(de::Error::custom)? {
                    host @ Self::Opaque(_) => Ok(host),
                    _ => Err(de::Error::custom("a host tagged `Opaque` is empty or an IP address")),
                }
            }
            TaggedHost::Ipv4(address) => Ok(Self::Ipv4(address)),
            TaggedHost::Ipv6(address) => Ok(Self::Ipv6(address)),
            TaggedHost::Empty => Ok(Self::Empty),
        }
    }
}
