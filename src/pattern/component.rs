//! The names of the eight components.

use alloc::borrow::Cow;
use core::fmt;

use crate::secrets::value_without_secrets;

/// One of the eight [components](https://urlpattern.spec.whatwg.org/#url-pattern-struct) of a
/// pattern, or of a URL. Its text never has the delimiters around it, such as the `?` of a search.
///
/// ```
/// use whurl::pattern::{Component, UrlPattern};
///
/// let pattern = UrlPattern::parse("https://example.com/books/(.*)")?;
/// let strings = Component::ALL.map(|component| pattern.pattern_string(component));
/// assert_eq!(strings, ["https", "*", "*", "example.com", "", "/books/*", "*", "*"]);
/// # Ok::<(), whurl::pattern::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Component {
    /// The scheme.
    Protocol,
    /// The username.
    Username,
    /// The password.
    Password,
    /// The host, without the port.
    Hostname,
    /// The port, which is empty if it is the scheme's default.
    Port,
    /// The path.
    Pathname,
    /// The query.
    Search,
    /// The fragment.
    Hash,
}

impl Component {
    /// All of them, in the order that a URL has them.
    pub const ALL: [Self; 8] = [
        Self::Protocol,
        Self::Username,
        Self::Password,
        Self::Hostname,
        Self::Port,
        Self::Pathname,
        Self::Search,
        Self::Hash,
    ];

    /// The standard's name, such as `pathname`.
    pub const fn name(self) -> &'static str {
        ["protocol", "username", "password", "hostname", "port", "pathname", "search", "hash"]
            [self as usize]
    }

    /// What `Debug` may show of `text`, which is in this component under `name`.
    pub(super) fn without_secrets<'a>(self, name: &str, text: &'a str) -> Cow<'a, str> {
        value_without_secrets(if self == Self::Password { self.name() } else { name }, text)
    }
}

/// Prints the [name](Self::name).
impl fmt::Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Prints a struct with a field for each component that `text_of` gives.
pub(super) fn debug_components<'a>(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    text_of: impl Fn(Component) -> Option<&'a str>,
) -> fmt::Result {
    let mut fields = f.debug_struct(name);
    for component in Component::ALL {
        if let Some(text) = text_of(component) {
            fields.field(component.name(), &component.without_secrets("", text));
        }
    }
    fields.finish()
}
