//! The setters of the `URL` interface.

use crate::error::ParseError;
use crate::parser::state_override::{self, Face};
use crate::state::StateOverride;
use crate::url::Url;

/// The setters of JavaScript's `URL`, from [`Url::dom_mut`].
///
/// All but [`set_href`](Self::set_href) ignore a value that they cannot use, which includes one
/// that would make the URL longer than [`MAX_LENGTH`](crate::MAX_LENGTH).
#[derive(Debug)]
pub struct DomMut<'a>(&'a mut Url);

impl Url {
    /// The web's setters for this URL. See the [`dom`](crate::dom) module.
    #[inline]
    pub fn dom_mut(&mut self) -> DomMut<'_> {
        DomMut(self)
    }
}

impl DomMut<'_> {
    /// Sets [`href`](https://url.spec.whatwg.org/#dom-url-href), and so the whole URL.
    ///
    /// # Errors
    ///
    /// As [`Url::parse`], and then nothing changes. JavaScript throws a `TypeError`.
    pub fn set_href(&mut self, value: &str) -> Result<(), ParseError> {
        *self.0 = Url::parse(value)?;
        Ok(())
    }

    /// Sets [`protocol`](https://url.spec.whatwg.org/#dom-url-protocol), up to any colon. It never
    /// changes between a special and a non-special scheme.
    ///
    /// A change to `file` keeps a host of `localhost` and a drive written as `C|`, which parsing
    /// would normalize, so the URL does not parse, or deserialize, back to itself. Only this and
    /// [`Url::parse_with_override`] can make such a URL; [`Url::set_scheme`] cannot.
    pub fn set_protocol(&mut self, value: &str) {
        self.parse(value, StateOverride::SchemeStart);
    }

    /// Sets [`username`](https://url.spec.whatwg.org/#dom-url-username).
    pub fn set_username(&mut self, value: &str) {
        _ = state_override::set_username(&mut self.0.record, value);
    }

    /// Sets [`password`](https://url.spec.whatwg.org/#dom-url-password).
    pub fn set_password(&mut self, value: &str) {
        _ = state_override::set_password(&mut self.0.record, value);
    }

    /// Sets [`host`](https://url.spec.whatwg.org/#dom-url-host). If the value has no port, or a bad
    /// one, the host changes and the old port stays.
    pub fn set_host(&mut self, value: &str) {
        self.parse(value, StateOverride::Host);
    }

    /// Sets [`hostname`](https://url.spec.whatwg.org/#dom-url-hostname). A value with a port is
    /// ignored.
    pub fn set_hostname(&mut self, value: &str) {
        self.parse(value, StateOverride::Hostname);
    }

    /// Sets [`port`](https://url.spec.whatwg.org/#dom-url-port) from the value's leading digits.
    /// The empty string removes it.
    pub fn set_port(&mut self, value: &str) {
        if value.is_empty() {
            _ = self.0.set_port(None);
        } else {
            self.parse(value, StateOverride::Port);
        }
    }

    /// Sets [`pathname`](https://url.spec.whatwg.org/#dom-url-pathname), unless the path is opaque.
    pub fn set_pathname(&mut self, value: &str) {
        self.parse(value, StateOverride::PathStart);
    }

    /// Sets [`search`](https://url.spec.whatwg.org/#dom-url-search). The `?` is optional, and the
    /// empty string removes the query.
    pub fn set_search(&mut self, value: &str) {
        _ = self.0.set_query(without_delimiter(value, '?'));
    }

    /// Sets [`hash`](https://url.spec.whatwg.org/#dom-url-hash). The `#` is optional, and the empty
    /// string removes the fragment.
    pub fn set_hash(&mut self, value: &str) {
        _ = self.0.set_fragment(without_delimiter(value, '#'));
    }

    #[inline(always)]
    fn parse(&mut self, value: &str, state_override: StateOverride) {
        _ = state_override::apply(&mut self.0.record, value, state_override, Face::Dom);
    }
}

#[inline]
fn without_delimiter(value: &str, delimiter: char) -> Option<&str> {
    (!value.is_empty()).then(|| value.strip_prefix(delimiter).unwrap_or(value))
}
