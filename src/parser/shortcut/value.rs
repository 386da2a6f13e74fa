//! The shortcut for the value of a setter.

use super::Shortcut;
use crate::parser::state_override::{Component, Face};
use crate::parser::states::authority::leading_port;
use crate::percent::sets::{self, EncodeSet};
use crate::record::{Layout, Part};
use crate::scan;
use crate::scheme::{SchemeKind, is_lower_case_scheme};
use crate::state::StateOverride;

/// The new component, if the machine would only copy all of `value`.
#[inline(always)]
pub(in crate::parser) fn canonical_value<'a>(
    value: &'a str,
    old: &Layout,
    state_override: StateOverride,
    face: Face,
) -> Option<Component<'a>> {
    let mut new = Component::new(value, old);
    let is_canonical = match state_override {
        StateOverride::Query => has_none_of(value, &sets::SPECIAL_QUERY),
        StateOverride::Fragment => has_none_of(value, &sets::FRAGMENT),
        StateOverride::SchemeStart => {
            new.text = value.strip_suffix(':').or((face != Face::Atomic).then_some(value))?;
            new.scheme = SchemeKind::of(new.text);
            is_lower_case_scheme(new.text.as_bytes())
        }
        StateOverride::Port => {
            let (digits, port) = leading_port(value.as_bytes());
            new.port = Some(port?);
            digits > 0 && digits == value.len()
        }
        // `localhost` and drive letters are for the machine.
        _ if old.scheme.is_file() => false,
        StateOverride::PathStart => value.starts_with('/') && is_canonical_path(value),
        StateOverride::Host | StateOverride::Hostname => {
            let found = canonical_authority(value, old.scheme)?;
            new.text = &value[..found.end(Part::Host)];
            (new.host, new.port) = (found.host, found.port.or(old.port));
            found.port.is_none() || state_override == StateOverride::Host
        }
    };
    is_canonical.then_some(new)
}

#[inline]
fn has_none_of(value: &str, set: &EncodeSet) -> bool {
    scan::find(value.as_bytes(), 0, &set.members) == value.len()
}

#[inline]
fn is_canonical_path(value: &str) -> bool {
    scan::with_backend!(|backend, value: &str| -> bool {
        Shortcut::new(backend, value).path_segments(0).is_ok_and(|end| end == value.len())
    })
}

/// The layout of `value`, if all of it is a canonical host, or a host and port.
#[inline]
fn canonical_authority(value: &str, scheme: SchemeKind) -> Option<Layout> {
    scan::with_backend!(|backend, value: &str, scheme: SchemeKind| -> Option<Layout> {
        let mut shortcut = Shortcut::new(backend, value);
        shortcut.layout.scheme = scheme;
        (shortcut.authority(0).ok()? == value.len()).then_some(shortcut.layout)
    })
}
