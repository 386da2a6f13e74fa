//! The state overrides that JavaScript can ask for.

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{StateOverride, Url};

use crate::abort::is_ok_or_abort;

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
