//! [Creates a URL pattern](https://urlpattern.spec.whatwg.org/#url-pattern-create).

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::compiled::{CompiledComponent, Context};
use super::init::Purpose;
use super::syntax::check_length;
use super::{Component, Error, ErrorKind, Init, UrlPattern, constructor_string};
use crate::syntax::port::{is_default_port, leading_port};
use crate::syntax::scheme::SchemeKind;
use crate::url::Url;

/// Options for making a pattern, from [`UrlPattern::options`].
///
/// ```
/// use whurl::Url;
/// use whurl::pattern::{ErrorKind, UrlPattern};
///
/// let base = Url::parse("https://example.com/docs/")?;
/// let options = UrlPattern::options().base_url(Some(&base)).ignore_case(true).allow_regexps(false);
/// assert!(options.parse(":page.html")?.is_match(&base.join("Intro.HTML")?));
/// assert_eq!(options.parse(r"(\d+)").unwrap_err().kind(), ErrorKind::RegexpRefused);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options<'a> {
    base: Option<&'a Url>,
    ignores_case: bool,
    refuses_regexps: bool,
}

impl<'a> Options<'a> {
    /// Sets the URL that a relative pattern starts from, as in [`Init::base_url`]. An `Init` that
    /// has a base of its own keeps it.
    pub fn base_url(self, base: Option<&'a Url>) -> Self {
        Self { base, ..self }
    }

    /// Whether the pathname, the search and the hash match in either case. It is off by default.
    pub fn ignore_case(self, ignores_case: bool) -> Self {
        Self { ignores_case, ..self }
    }

    /// Whether a group can have a regular expression, as by default. Turn this off for patterns
    /// that you do not trust: all others match in linear time.
    pub fn allow_regexps(self, allows_regexps: bool) -> Self {
        Self { refuses_regexps: !allows_regexps, ..self }
    }

    /// Like [`UrlPattern::parse`], with these options.
    ///
    /// # Errors
    ///
    /// If the pattern is not valid, or has neither a protocol nor a base.
    pub fn parse(self, input: &str) -> Result<UrlPattern, Error> {
        let pieces = constructor_string::parse(input, self.context())?;
        if self.base.is_none() && pieces.init.get(Component::Protocol).is_none() {
            return Err(ErrorKind::MissingProtocol.at(0));
        }
        self.compile(&pieces.init).map_err(|error| {
            let start = error.component().and_then(|component| pieces.starts[component as usize]);
            error.map_offset(|offset| Some(start? + offset))
        })
    }

    /// Like [`UrlPattern::from_init`], with these options.
    ///
    /// # Errors
    ///
    /// If the pattern of a component is not valid.
    pub fn compile(self, init: &Init<'_>) -> Result<UrlPattern, Error> {
        let init = init.base_url(init.base.or(self.base));
        let mut context = self.context();
        let mut components = Vec::with_capacity(Component::ALL.len());
        for component in Component::ALL {
            let given = init.get(component);
            given.map_or(Ok(()), check_length).map_err(|error| error.in_component(component))?;
            let text = text_to_compile(&init, component);
            let compiled = CompiledComponent::new(component, &text, context).map_err(|error| {
                // The offset is into `text`, and has to be into what was given. A protocol has only lost
                // its colon at the end. The others have lost a mark or gained a directory at the start.
                error.map_offset(|offset| match component {
                    Component::Protocol => given.map(|_| offset),
                    _ => (offset + given?.len()).checked_sub(text.len()).or(Some(0)),
                })
            })?;
            if component == Component::Protocol {
                context.may_be_special = compiled.matches_a_special_scheme();
            }
            components.push(compiled);
        }
        Ok(UrlPattern::new(components))
    }

    fn context(self) -> Context {
        let Self { ignores_case, refuses_regexps, .. } = self;
        Context { ignores_case, refuses_regexps, may_be_special: false }
    }
}

fn text_to_compile<'a>(init: &Init<'a>, component: Component) -> Cow<'a, str> {
    let resolve = |component| init.resolve(component, Purpose::Pattern).unwrap_or("*".into());
    let text = resolve(component);
    // A URL never has its default port, so the pattern must not ask for it.
    if component == Component::Port
        && let (digits, Some(port)) = leading_port(text.as_bytes())
        && digits == text.len()
        && is_default_port(port, SchemeKind::of(&*resolve(Component::Protocol)))
    {
        return "".into();
    }
    text
}
