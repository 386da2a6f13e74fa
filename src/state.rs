//! The names of the basic URL parser's states.

use core::fmt;

/// A state of the [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// <https://url.spec.whatwg.org/#scheme-start-state>
    SchemeStart,
    /// <https://url.spec.whatwg.org/#scheme-state>
    Scheme,
    /// <https://url.spec.whatwg.org/#no-scheme-state>
    NoScheme,
    /// <https://url.spec.whatwg.org/#special-relative-or-authority-state>
    SpecialRelativeOrAuthority,
    /// <https://url.spec.whatwg.org/#path-or-authority-state>
    PathOrAuthority,
    /// <https://url.spec.whatwg.org/#relative-state>
    Relative,
    /// <https://url.spec.whatwg.org/#relative-slash-state>
    RelativeSlash,
    /// <https://url.spec.whatwg.org/#special-authority-slashes-state>
    SpecialAuthoritySlashes,
    /// <https://url.spec.whatwg.org/#special-authority-ignore-slashes-state>
    SpecialAuthorityIgnoreSlashes,
    /// <https://url.spec.whatwg.org/#authority-state>
    Authority,
    /// <https://url.spec.whatwg.org/#host-state>
    Host,
    /// <https://url.spec.whatwg.org/#hostname-state>
    Hostname,
    /// <https://url.spec.whatwg.org/#port-state>
    Port,
    /// <https://url.spec.whatwg.org/#file-state>
    File,
    /// <https://url.spec.whatwg.org/#file-slash-state>
    FileSlash,
    /// <https://url.spec.whatwg.org/#file-host-state>
    FileHost,
    /// <https://url.spec.whatwg.org/#path-start-state>
    PathStart,
    /// <https://url.spec.whatwg.org/#path-state>
    Path,
    /// <https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state>
    OpaquePath,
    /// <https://url.spec.whatwg.org/#query-state>
    Query,
    /// <https://url.spec.whatwg.org/#fragment-state>
    Fragment,
}

impl State {
    /// The standard's name for this state, without the word "state": `"path start"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SchemeStart => "scheme start",
            Self::Scheme => "scheme",
            Self::NoScheme => "no scheme",
            Self::SpecialRelativeOrAuthority => "special relative or authority",
            Self::PathOrAuthority => "path or authority",
            Self::Relative => "relative",
            Self::RelativeSlash => "relative slash",
            Self::SpecialAuthoritySlashes => "special authority slashes",
            Self::SpecialAuthorityIgnoreSlashes => "special authority ignore slashes",
            Self::Authority => "authority",
            Self::Host => "host",
            Self::Hostname => "hostname",
            Self::Port => "port",
            Self::File => "file",
            Self::FileSlash => "file slash",
            Self::FileHost => "file host",
            Self::PathStart => "path start",
            Self::Path => "path",
            Self::OpaquePath => "opaque path",
            Self::Query => "query",
            Self::Fragment => "fragment",
        }
    }
}

/// Prints the [name](Self::name).
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A state in which the parser can start on an existing URL, to replace one component.
///
/// See [`Url::parse_with_override`](crate::Url::parse_with_override).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StateOverride {
    /// The scheme, up to a colon, which must be there: `https:`.
    SchemeStart,
    /// The host, and the port if one is given: `example.com:8080`.
    Host,
    /// The host alone; a port is an error.
    Hostname,
    /// The port, up to the first character that is not a digit.
    Port,
    /// The path. `?` and `#` are percent-encoded.
    PathStart,
    /// The query, without its `?`. `#` is percent-encoded.
    Query,
    /// The fragment, without its `#`.
    Fragment,
}
