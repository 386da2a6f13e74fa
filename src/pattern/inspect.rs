//! What a policy asks of a pattern when it reads an entry.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use super::Component::{self, Hostname, Pathname};
use super::syntax::part::{Body, Division, Modifier, Part};
use super::syntax::pattern_string::generate;
pub(crate) use super::syntax::{MAX_PATTERN_LENGTH, pattern_string::push_escaped};
use super::{UrlPattern, constructor_string};

impl UrlPattern {
    /// Whether one component of the pattern matches `text`.
    pub(crate) fn component_matches(&self, component: Component, text: &str) -> bool {
        self.component(component).matcher.matches(text, &mut [])
    }

    /// Asks whether the component can match any text with some property, such as being a valid
    /// host.
    ///
    /// The caller describes the property as a state machine. It starts in `start`, and a text has
    /// the property if it ends in a state that `is_wanted`. `read` takes a state and the set of
    /// ASCII characters that the pattern allows next, with one bit for each. It returns up to two
    /// states that those characters can lead to.
    pub(crate) fn has_text<S: Copy + PartialEq>(
        &self,
        component: Component,
        start: S,
        read: impl Fn(S, u128) -> [Option<S>; 2],
        is_wanted: impl Fn(S) -> bool,
    ) -> bool {
        self.component(component).matcher.has_text(start, read, is_wanted)
    }

    /// The text that a component must end with, such as `.example.com` for `*.example.com`. There is
    /// none if the component ends with a group or with something optional.
    pub(crate) fn final_text(&self, component: Component) -> Option<&str> {
        match self.component(component).parts.last() {
            None => Some(""),
            Some(Part::Text(text, Modifier::None)) => Some(text),
            Some(Part::Group(group)) if !group.modifier.allows_none() => {
                Some(&*group.suffix).filter(|suffix| !suffix.is_empty())
            }
            Some(_) => None,
        }
    }

    /// A component's pattern string, after `edit` has changed each piece of its literal text.
    pub(crate) fn edited(&self, component: Component, edit: impl Fn(&mut String)) -> String {
        let compiled = self.component(component);
        let mut parts = compiled.parts.clone();
        for part in &mut parts {
            part.texts_mut().for_each(&edit);
            let Part::Group(group) = part else { continue };
            match (component, &group.body, compiled.division) {
                // A URL's host is in lower case, so `(ADMIN)` could never match it.
                (Hostname, Body::Regexp(source, at), _) => {
                    group.body = Body::Regexp(format!("(?i:{source})"), *at);
                }
                // Under a scheme such as `s3`, `:name` also matches slashes. Written out, it
                // keeps that meaning if the pattern is given another scheme.
                (Pathname, Body::SegmentWildcard, Division::None) => {
                    group.body = Body::Regexp(".+".into(), 0);
                }
                _ => {}
            }
        }
        generate(&parts, compiled.division)
    }
}

/// Where a pattern string such as `https://*.example.com:*/a` has its host, and where its port ends.
pub(crate) fn place_of_host(text: &str) -> Option<(Range<usize>, usize)> {
    let pieces = constructor_string::parse(text, Default::default(), text.starts_with('/')).ok()?;
    let place = |component: Component| {
        let start = pieces.starts[component as usize]?;
        Some(start..start + pieces.init.get(component)?.len())
    };
    let host = place(Hostname)?;
    Some((host.clone(), place(Component::Port).unwrap_or(host).end))
}
