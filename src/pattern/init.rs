//! Components that are given one by one, and how a base URL completes them.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use super::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use super::component::debug_components;
use super::input::Source;
use super::syntax::pattern_string::push_escaped;
use crate::url::Url;

/// The text of some components, as in the standard's
/// [`URLPatternInit`](https://urlpattern.spec.whatwg.org/#dictdef-urlpatterninit). It makes a
/// [pattern](super::UrlPattern::from_init), or [something to match](super::UrlParts::from_init).
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::{Component, Init, UrlPattern};
///
/// let init = Init::new().with(Component::Hostname, "{*.}?example.com");
/// let pattern = UrlPattern::from_init(&init)?;
/// assert!(pattern.is_match(&Url::parse("ftp://files.example.com:2121/a")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Init<'a> {
    components: [Option<&'a str>; 8],
    pub(super) base: Option<&'a Url>,
}

/// What the components of an [`Init`] are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Pattern,
    Url,
}

impl<'a> Init<'a> {
    /// No component and no base URL.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a component. A protocol may end in `:`, a search start with `?` and a hash with `#`.
    pub fn with(mut self, component: Component, text: &'a str) -> Self {
        self.components[component as usize] = Some(text);
        self
    }

    /// Sets a URL that gives the components before the first one that is set, and that a relative
    /// pathname is resolved against. A pattern never takes its credentials.
    pub fn base_url(self, base: Option<&'a Url>) -> Self {
        Self { base, ..self }
    }

    pub(super) fn get(&self, component: Component) -> Option<&'a str> {
        self.components[component as usize]
    }

    pub(super) fn set_if_absent(&mut self, component: Component, text: &'a str) {
        self.components[component as usize].get_or_insert(text);
    }

    /// A component after [processing](https://urlpattern.spec.whatwg.org/#process-a-urlpatterninit),
    /// but before any canonicalization. It is `None` if it is neither given nor inherited.
    pub(super) fn resolve(&self, component: Component, purpose: Purpose) -> Option<Cow<'a, str>> {
        let Some(text) = self.get(component) else {
            let base = self.base.filter(|_| self.inherits(component, purpose))?;
            return Some(from_base(Source::Url(base.view()).text(component), purpose));
        };
        Some(match component {
            Protocol => text.strip_suffix(':').unwrap_or(text).into(),
            Search => text.strip_prefix('?').unwrap_or(text).into(),
            Hash => text.strip_prefix('#').unwrap_or(text).into(),
            Pathname => match self.base_directory().filter(|_| !is_absolute(text, purpose)) {
                Some(directory) => [&from_base(directory, purpose), text].concat().into(),
                None => text.into(),
            },
            Username | Password | Hostname | Port => text.into(),
        })
    }

    /// Whether a component that is not given comes from the base.
    fn inherits(&self, component: Component, purpose: Purpose) -> bool {
        let less_specific: &[Component] = match component {
            Username | Password if purpose == Purpose::Pattern => return false,
            Protocol => &[],
            Hostname => &[Protocol],
            Port => &[Protocol, Hostname],
            Username | Pathname => &[Protocol, Hostname, Port],
            Password => &[Protocol, Hostname, Port, Username],
            Search => &[Protocol, Hostname, Port, Pathname],
            Hash => &[Protocol, Hostname, Port, Pathname, Search],
        };
        less_specific.iter().all(|&other| self.get(other).is_none())
    }

    /// The base's path up to its last slash.
    fn base_directory(&self) -> Option<&'a str> {
        let path = self.base.filter(|base| !base.has_opaque_path())?.path();
        Some(&path[..=path.rfind('/')?])
    }
}

/// <https://urlpattern.spec.whatwg.org/#process-a-base-url-string>
fn from_base(text: &str, purpose: Purpose) -> Cow<'_, str> {
    if purpose == Purpose::Url {
        return text.into();
    }
    let mut escaped = String::new();
    push_escaped(&mut escaped, text);
    escaped.into()
}

/// <https://urlpattern.spec.whatwg.org/#is-an-absolute-pathname>
fn is_absolute(pathname: &str, purpose: Purpose) -> bool {
    match pathname.as_bytes() {
        [b'/', ..] => true,
        [b'\\' | b'{', b'/', ..] => purpose == Purpose::Pattern,
        _ => false,
    }
}

/// Prints the components that are set, with `***` for a secret.
impl fmt::Debug for Init<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_components(f, "Init", |component| self.get(component))
    }
}
