//! The policy file. Users store these, so a key never changes its meaning.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, Visitor};

use super::Policy;

const KEYS: [&str; 8] = [
    "schemes",
    "ports",
    "credentials",
    "allow",
    "deny",
    "trusted-hosts",
    "allow-addresses",
    "deny-addresses",
];

/// Reads a map whose keys are the methods' names, with `-` for `_`. Each is optional, and any other is an
/// error. Every error names its key.
///
/// Needs the feature `serde`.
///
/// ```
/// let policy: whurl::policy::Policy = toml::from_str(r#"
///     schemes = ["https"]
///     ports = [443, 8443]
///     credentials = false
///     allow = ["hooks.example.org", "https://*.example.com/hooks/*"]
///     deny = ["admin.example.com"]
///     trusted-hosts = ["n8n:8443"]
///     allow-addresses = ["10.1.0.0/16"]
///     deny-addresses = ["8.8.4.0/24"]
/// "#)?;
/// assert!(policy.check_address([10, 1, 2, 3].into()).is_ok());
/// # Ok::<(), toml::de::Error>(())
/// ```
impl<'de> Deserialize<'de> for Policy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Rules)
    }
}

// A derived implementation would not name the key whose value has the wrong type.
struct Rules;

impl<'de> Visitor<'de> for Rules {
    type Value = Policy;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a policy, as a map of rules")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Policy, M::Error> {
        let (mut policy, mut seen) = (Policy::new(), Vec::new());
        while let Some(written) = map.next_key::<String>()? {
            let Some(key) = KEYS.into_iter().find(|key| *key == written) else {
                let (written, keys) = (written.escape_debug(), KEYS.join(", "));
                return Err(de::Error::custom(format_args!(
                    "unknown key `{written}`; the keys are {keys}"
                )));
            };
            if seen.contains(&key) {
                return Err(de::Error::duplicate_field(key));
            }
            seen.push(key);
            policy = map.next_value_seed(Rule { key, policy })?;
        }
        Ok(policy)
    }
}

/// Reads the value of `key` into `policy`.
struct Rule {
    key: &'static str,
    policy: Policy,
}

impl<'de> DeserializeSeed<'de> for Rule {
    type Value = Policy;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Policy, D::Error> {
        let Self { key, policy } = self;
        // The format's own message may quote a pattern, which can have a password in it.
        let must_be = |what| move |_| de::Error::custom(format_args!("`{key}` must be {what}"));
        let set = match key {
            "ports" => {
                let ports = Vec::deserialize(value)
                    .map_err(must_be("a list of numbers from 0 to 65535"))?;
                return Ok(policy.ports(ports));
            }
            "credentials" => {
                return Ok(
                    policy.credentials(bool::deserialize(value).map_err(must_be("true or false"))?)
                );
            }
            "schemes" => Policy::schemes,
            "allow" => Policy::allow,
            "deny" => Policy::deny,
            "trusted-hosts" => Policy::trusted_hosts,
            "allow-addresses" => Policy::allow_addresses,
            _ => Policy::deny_addresses,
        };
        let entries = Vec::<String>::deserialize(value).map_err(must_be("a list of strings"))?;
        set(policy, entries).map_err(de::Error::custom)
    }
}
