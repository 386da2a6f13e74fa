//! [Creates a URL pattern](https://urlpattern.spec.whatwg.org/#url-pattern-create).

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::compiled::{CompiledComponent, Context};
use super::init::Purpose;
use super::syntax::check_length;
use super::{Component, Error, ErrorKind, Init, UrlPattern, constructor_string, warnings};
use crate::error::diagnosis::{Diagnosis, Severity};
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
    needs_linear_time: bool,
    is_strict: bool,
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

    /// Whether a group can have a regular expression, as by default.
    pub fn allow_regexps(self, allows_regexps: bool) -> Self {
        Self { refuses_regexps: !allows_regexps, ..self }
    }

    /// Whether a pattern is refused unless it [is linear](UrlPattern::is_linear). Turn this on for
    /// patterns that you do not trust.
    pub fn require_linear(self, needs_linear_time: bool) -> Self {
        Self { needs_linear_time, ..self }
    }

    /// Whether the warnings of [`diagnose`](Self::diagnose) are errors. It is off by default.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Reads `input` as [`parse_rule`](Self::parse_rule) does. Gives its error, or else a warning for
    /// each piece that probably means something else than its author thinks.
    ///
    /// ```
    /// let found = whurl::pattern::UrlPattern::options().diagnose("/users/{id}");
    /// assert_eq!((found[0].name(), found[0].hint()), ("braces-around-name", Some("for a group, write `:id`")));
    /// ```
    pub fn diagnose(self, input: &str) -> Vec<Diagnosis> {
        let found = match self.read(input, true) {
            Ok((_, warnings)) => warnings,
            Err(error) => return alloc::vec![error.diagnosis()],
        };
        let severity = if self.is_strict { Severity::Error } else { Severity::Warning };
        found.iter().map(|warning| Diagnosis { severity, ..warning.diagnosis() }).collect()
    }

    /// Like [`parse`](Self::parse), but it also takes a path alone, as a configuration file often
    /// has. If there is no base, `/users/:id` then matches that path on any host. Input that starts
    /// with `/` is never searched for a protocol, so `/a\:b` is a path too.
    ///
    /// # Errors
    ///
    /// If the pattern is not valid. Also if it has no protocol, does not start with `/`, and has no
    /// base.
    pub fn parse_rule(self, input: &str) -> Result<UrlPattern, Error> {
        self.unless_warned(self.read(input, true)?)
    }

    /// Like [`UrlPattern::parse`], with these options.
    ///
    /// # Errors
    ///
    /// If the pattern is not valid, or has neither a protocol nor a base.
    pub fn parse(self, input: &str) -> Result<UrlPattern, Error> {
        self.unless_warned(self.read(input, false)?)
    }

    /// Returns the pattern and its warnings. With `may_be_route` and no base, a path alone such as
    /// `/users/:id` is accepted, and matches on any host. `users/:id` never is.
    fn read(self, input: &str, may_be_route: bool) -> Result<(UrlPattern, Vec<Error>), Error> {
        let is_route = may_be_route && self.base.is_none() && input.starts_with('/');
        let pieces = constructor_string::parse(input, self.context(), is_route)?;
        if self.base.is_none() && !is_route && pieces.init.get(Component::Protocol).is_none() {
            let error = ErrorKind::MissingProtocol.at(0);
            let hint = "for a path on any host, start with `/`, and for a host, with `https://`";
            return Err(if may_be_route { error.with_hint(hint) } else { error });
        }
        let pattern = self.compile_quietly(&pieces.init).map_err(|error| pieces.locate(error))?;
        let is_wanted = may_be_route || self.is_strict;
        let warnings = if is_wanted { warnings::find(&pieces.init, &pattern) } else { Vec::new() };
        Ok((pattern, warnings.into_iter().map(|warning| pieces.locate(warning)).collect()))
    }

    fn unless_warned(
        self,
        (pattern, warnings): (UrlPattern, Vec<Error>),
    ) -> Result<UrlPattern, Error> {
        warnings.into_iter().next().filter(|_| self.is_strict).map_or(Ok(pattern), Err)
    }

    /// Like [`UrlPattern::from_init`], with these options.
    ///
    /// # Errors
    ///
    /// If the pattern of a component is not valid.
    pub fn compile(self, init: &Init<'_>) -> Result<UrlPattern, Error> {
        let pattern = self.compile_quietly(init)?;
        let warnings = if self.is_strict { warnings::find(init, &pattern) } else { Vec::new() };
        self.unless_warned((pattern, warnings))
    }

    fn compile_quietly(self, init: &Init<'_>) -> Result<UrlPattern, Error> {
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
        let Self { ignores_case, refuses_regexps, needs_linear_time, .. } = self;
        Context { ignores_case, refuses_regexps, needs_linear_time, may_be_special: false }
    }
}

fn text_to_compile<'a>(init: &Init<'a>, component: Component) -> Cow<'a, str> {
    let resolve = |component| init.resolve(component, Purpose::Pattern).unwrap_or("*".into());
    let text = resolve(component);
    // A URL never has its default port, so the pattern must not ask for it.
    if component == Component::Port && is_default_port_of(&text, &resolve(Component::Protocol)) {
        return "".into();
    }
    text
}

/// Whether the pattern of a `port` is just the default port of a `protocol`.
pub(super) fn is_default_port_of(port: &str, protocol: &str) -> bool {
    matches!(leading_port(port.as_bytes()), (digits, Some(number)) if digits == port.len() && is_default_port(number, SchemeKind::of(protocol)))
}
