//! The setters of the `URL` interface. Their rules are in `parser::overrides`.

use crate::error::{ErrorKind, ParseError};
use crate::parser::overrides::{self, Caller};
use crate::parser::{self, Causes, Context, FromParsed, causes};
use crate::state::StateOverride;
use crate::url::Url;

/// The setters of JavaScript's `URL`, from [`Url::dom_mut`].
///
/// All but [`set_href`](Self::set_href) ignore a value that they cannot use, which includes one
/// that would make the URL longer than [`MAX_LENGTH`](crate::MAX_LENGTH). [`explain_setter`](crate::explain_setter)
/// says what became of a value.
#[derive(Debug)]
pub struct DomMut<'a>(&'a mut Url);

/// An attribute of JavaScript's `URL` that has a setter, for [`Dom::get`](super::Dom::get), [`DomMut::set`] and
/// [`explain_setter`](crate::explain_setter).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant sets the attribute of the same name.
pub enum Setter {
    Href,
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

impl Setter {
    /// All of them, in the standard's order.
    pub const ALL: [Self; 10] = {
        use Setter::*;
        [Href, Protocol, Username, Password, Host, Hostname, Port, Pathname, Search, Hash]
    };

    /// The setter of the attribute with this name, such as `port`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setter| setter.name() == name)
    }

    /// The name of the attribute.
    pub const fn name(self) -> &'static str {
        [
            "href", "protocol", "username", "password", "host", "hostname", "port", "pathname",
            "search", "hash",
        ][self as usize]
    }
}

/// Runs a setter. If the setter ignores `value`, this returns the reason as an error. It also does
/// so if the `host` setter takes the host and ignores a bad port.
#[inline(always)]
pub(crate) fn try_setter(url: &mut Url, setter: Setter, value: &str) -> Result<(), ParseError> {
    let (record, caller) = (&mut url.record, Caller::DomSetter);
    match setter {
        Setter::Href => parser::parse_compactly(value, &Context::NONE, Causes::ALL)
            .map(|parsed| *url = Url::from_parsed(parsed)),
        Setter::Protocol => overrides::scheme::set(record, value, caller),
        Setter::Username => overrides::credentials::set_username(record, value),
        Setter::Password => overrides::credentials::set_password(record, value),
        Setter::Host => overrides::host::set_with_port(record, value, caller),
        Setter::Hostname => overrides::host::set_without_port(record, value, caller),
        Setter::Port if value.is_empty() => overrides::port::set_number(record, None),
        Setter::Port => overrides::port::set(record, value),
        Setter::Pathname => overrides::path::set(record, value),
        Setter::Search => overrides::query::set_search(record, value),
        Setter::Hash => overrides::fragment::set_hash(record, value),
    }
}

impl Url {
    /// The web's setters for this URL. See the [`dom`](crate::dom) module.
    #[inline]
    pub fn dom_mut(&mut self) -> DomMut<'_> {
        DomMut(self)
    }
}

impl DomMut<'_> {
    /// Runs the setter of any attribute. Like the others, it ignores a value that the standard ignores.
    ///
    /// ```
    /// use whurl::{Url, dom::Setter};
    ///
    /// let mut url = Url::parse("https://example.com/")?;
    /// url.dom_mut().set(Setter::Port, "8080")?;
    /// url.dom_mut().set(Setter::Port, "not a port")?;
    /// assert_eq!(url.dom().get(Setter::Host), "example.com:8080");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where JavaScript throws: for an `href` that does not parse, and for a value over one of whurl's
    /// [limits](crate#limits). Nothing changes then.
    #[inline]
    pub fn set(&mut self, setter: Setter, value: &str) -> Result<(), ParseError> {
        match try_setter(self.0, setter, value) {
            Err(error) if setter == Setter::Href || error.kind() == ErrorKind::TooLong => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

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
    /// the two `parse_with_override` can make such a URL; [`Url::set_scheme`] cannot.
    pub fn set_protocol(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Protocol, value);
    }

    /// Sets [`username`](https://url.spec.whatwg.org/#dom-url-username).
    pub fn set_username(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Username, value);
    }

    /// Sets [`password`](https://url.spec.whatwg.org/#dom-url-password).
    pub fn set_password(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Password, value);
    }

    /// Sets [`host`](https://url.spec.whatwg.org/#dom-url-host). If the value has no port, or a bad
    /// one, the host changes and the old port stays.
    pub fn set_host(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Host, value);
    }

    /// Sets [`hostname`](https://url.spec.whatwg.org/#dom-url-hostname). A value with a port is
    /// ignored.
    pub fn set_hostname(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Hostname, value);
    }

    /// Sets [`port`](https://url.spec.whatwg.org/#dom-url-port) from the value's leading digits.
    /// The empty string removes it.
    pub fn set_port(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Port, value);
    }

    /// Sets [`pathname`](https://url.spec.whatwg.org/#dom-url-pathname), unless the path is opaque.
    pub fn set_pathname(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Pathname, value);
    }

    /// Sets [`search`](https://url.spec.whatwg.org/#dom-url-search). The `?` is optional, and the
    /// empty string removes the query.
    pub fn set_search(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Search, value);
    }

    /// Sets [`hash`](https://url.spec.whatwg.org/#dom-url-hash). The `#` is optional, and the empty
    /// string removes the fragment.
    pub fn set_hash(&mut self, value: &str) {
        _ = try_setter(self.0, Setter::Hash, value);
    }

    /// Runs the basic URL parser on the URL with a
    /// [state override](https://url.spec.whatwg.org/#state-override), with the standard's outcome to
    /// the letter.
    ///
    /// That differs from [`Url::parse_with_override`] in two cases. A good host is set even if the
    /// port after it then fails. And a change of scheme that the standard declines is no failure.
    ///
    /// ```
    /// use whurl::{StateOverride, Url};
    ///
    /// let mut url = Url::parse("https://example.com/")?;
    /// assert!(url.dom_mut().parse_with_override("example.org:x", StateOverride::Host).is_err());
    /// assert!(url.dom_mut().parse_with_override("mailto:", StateOverride::SchemeStart).is_ok());
    /// assert_eq!(url.as_str(), "https://example.org/");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the standard returns failure, and where the matching setter would not run the parser
    /// because the URL has an opaque path or cannot have a port.
    pub fn parse_with_override(
        &mut self,
        input: &str,
        state_override: StateOverride,
    ) -> Result<(), ParseError> {
        overrides::apply(&mut self.0.record, input, state_override, Caller::StandardOverride)
            .map_err(|error| causes::of_bad_value(error, input))
    }
}
