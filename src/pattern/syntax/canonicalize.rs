//! The [encoding callbacks](https://urlpattern.spec.whatwg.org/#canon-encoding-callbacks), which
//! write a piece of a component as the URL parser would.
//!
//! Each gives `None` for failure. The standard returns an empty value as it is, so callers skip them
//! for one.

use alloc::string::{String, ToString};

use crate::percent::sets;
use crate::state::StateOverride;
use crate::syntax::port::without_default_port;
use crate::syntax::scheme::SchemeKind;
use crate::url::Url;

pub(in crate::pattern) type Canonicalize = fn(&str) -> Option<String>;

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-protocol>
pub(in crate::pattern) fn protocol(value: &str) -> Option<String> {
    Some(Url::parse(&[value, "://dummy.invalid/"].concat()).ok()?.scheme().into())
}

/// A [username](https://urlpattern.spec.whatwg.org/#canonicalize-a-username) or a
/// [password](https://urlpattern.spec.whatwg.org/#canonicalize-a-password).
pub(in crate::pattern) fn credential(value: &str) -> Option<String> {
    Some(sets::USERINFO.encode(value).ok()?.into())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-hostname>
pub(in crate::pattern) fn hostname(value: &str) -> Option<String> {
    Some(dummy_with("https://h", value, StateOverride::Hostname)?.host_str()?.into())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-an-ipv6-hostname>
pub(in crate::pattern) fn ipv6_hostname(value: &str) -> Option<String> {
    let is_allowed = |byte: u8| byte.is_ascii_hexdigit() || b"[]:".contains(&byte);
    value.bytes().all(is_allowed).then(|| value.to_ascii_lowercase())
}

/// [A port](https://urlpattern.spec.whatwg.org/#canonicalize-a-port) of no known protocol. The
/// standard's dummy URL is an `https` one, and so would drop 443. That is a slip: no port is the
/// default here.
pub(in crate::pattern) fn port(value: &str) -> Option<String> {
    port_of_protocol(value, "")
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-port>
pub(in crate::pattern) fn port_of_protocol(value: &str, protocol: &str) -> Option<String> {
    let port = dummy_with("a://h", value, StateOverride::Port)?.port();
    let port = without_default_port(port, SchemeKind::of(protocol));
    Some(port.map(|port| port.to_string()).unwrap_or_default())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-pathname>
pub(in crate::pattern) fn pathname(value: &str) -> Option<String> {
    /// Keeps the parser from adding a slash, and from reading a first dot as a dot segment.
    const STAND_IN: &str = "/-";
    let start = if value.starts_with('/') { "" } else { STAND_IN };
    let url = dummy_with("https://h", &[start, value].concat(), StateOverride::PathStart)?;
    Some(url.path().get(start.len()..).unwrap_or_default().into())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-an-opaque-pathname>
pub(in crate::pattern) fn opaque_pathname(value: &str) -> Option<String> {
    // The hyphen makes the path opaque, and the last character keeps spaces from being trimmed.
    let url = Url::parse(&["a:-", value, "-"].concat()).ok()?;
    let path = &url.path()["-".len()..];
    let was_cut_short = url.query().is_some() || url.fragment().is_some();
    Some(if was_cut_short { path } else { path.strip_suffix('-')? }.into())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-search>
pub(in crate::pattern) fn search(value: &str) -> Option<String> {
    Some(dummy_with("https://h", value, StateOverride::Query)?.query()?.into())
}

/// <https://urlpattern.spec.whatwg.org/#canonicalize-a-hash>
pub(in crate::pattern) fn hash(value: &str) -> Option<String> {
    Some(dummy_with("https://h", value, StateOverride::Fragment)?.fragment()?.into())
}

fn dummy_with(dummy: &str, value: &str, state_override: StateOverride) -> Option<Url> {
    let mut url = Url::parse(dummy).ok()?;
    url.parse_with_override(value, state_override).ok()?;
    Some(url)
}
