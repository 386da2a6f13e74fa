//! The edits that JavaScript can ask for.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{MAX_LENGTH, ParseError, StateOverride, Url};

use crate::abort::is_ok_or_abort;

/// A setter of the `URL` interface, other than `href`.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)] // Each variant sets the attribute of the same name.
pub enum Setter {
    Protocol,
    Username,
    Password,
    Host,
    Hostname,
    Port,
    Pathname,
    Search,
    Hash,
}

/// The library's lowest limit, which is that on a host that is not ASCII.
const LONGEST_SAFE_VALUE: usize = 64 << 10;

impl Setter {
    pub(crate) fn apply(self, url: &mut Url, value: &str) {
        let old_length = url.as_str().len();
        self.apply_silently(url, value);
        let is_near_a_limit = value.len() > LONGEST_SAFE_VALUE || old_length > MAX_LENGTH / 2;
        if is_near_a_limit && url.as_str().len() == old_length {
            // A value over a limit is ignored as an invalid one is, but it has to throw.
            is_ok_or_abort(self.try_on_a_copy(url, value).map_err(|error| error.kind()));
        }
    }

    fn apply_silently(self, url: &mut Url, value: &str) {
        let mut url = url.dom_mut();
        match self {
            Self::Protocol => url.set_protocol(value),
            Self::Username => url.set_username(value),
            Self::Password => url.set_password(value),
            Self::Host => url.set_host(value),
            Self::Hostname => url.set_hostname(value),
            Self::Port => url.set_port(value),
            Self::Pathname => url.set_pathname(value),
            Self::Search => url.set_search(value),
            Self::Hash => url.set_hash(value),
        }
    }

    /// A DOM setter ignores a value that it cannot use. This finds out why, by trying the same edit
    /// in a way that reports errors.
    #[cold]
    pub(crate) fn try_on_a_copy(self, url: &Url, value: &str) -> Result<(), ParseError> {
        let without = |prefix| value.strip_prefix(prefix).unwrap_or(value);
        let url = &mut url.clone();
        match self {
            Self::Port | Self::Search | Self::Hash if value.is_empty() => Ok(()),
            Self::Protocol => {
                url.parse_with_override(&[value, ":"].concat(), StateOverride::SchemeStart)
            }
            Self::Username => url.set_username(value),
            Self::Password => url.set_password(Some(value)),
            Self::Host => url.parse_with_override(value, StateOverride::Host),
            Self::Hostname => url.parse_with_override(value, StateOverride::Hostname),
            Self::Port => url.parse_with_override(value, StateOverride::Port),
            Self::Pathname => url.parse_with_override(value, StateOverride::PathStart),
            Self::Search => url.parse_with_override(without('?'), StateOverride::Query),
            Self::Hash => url.parse_with_override(without('#'), StateOverride::Fragment),
        }
    }
}

/// A copy of [`StateOverride`] that wasm-bindgen can export to JavaScript.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)] // Each variant is the `StateOverride` of the same name.
pub enum Override {
    SchemeStart,
    Host,
    Hostname,
    Port,
    PathStart,
    Query,
    Fragment,
}

impl Override {
    /// Whether the standard's parser returns anything but failure.
    pub(crate) fn apply(self, url: &mut Url, input: &str) -> bool {
        let state_override = match self {
            Self::SchemeStart => StateOverride::SchemeStart,
            Self::Host => StateOverride::Host,
            Self::Hostname => StateOverride::Hostname,
            Self::Port => StateOverride::Port,
            Self::PathStart => StateOverride::PathStart,
            Self::Query => StateOverride::Query,
            Self::Fragment => StateOverride::Fragment,
        };
        is_ok_or_abort(
            url.dom_mut().parse_with_override(input, state_override).map_err(|error| error.kind()),
        )
    }
}
