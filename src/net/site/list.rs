//! A domain's public suffix and registrable domain, given the rule that prevails.

#[cfg(not(whurl_npm))]
use super::rules::suffix_length;
#[cfg(whurl_npm)]
use crate::npm::whurl_suffix_length as suffix_length;

pub(super) fn public_suffix(domain: &str) -> Option<&str> {
    let name = domain.strip_suffix('.').unwrap_or(domain);
    // The algorithm allows no empty label. Ignoring one would put `a..com` and `b..com` in one site.
    if name.split('.').any(str::is_empty) {
        return None;
    }
    domain.get(name.len().checked_sub(suffix_length(name))?..)
}

pub(super) fn registrable_domain(domain: &str) -> Option<&str> {
    let before_suffix = domain.strip_suffix(public_suffix(domain)?)?.strip_suffix('.')?;
    Some(&domain[before_suffix.rfind('.').map_or(0, |dot| dot + 1)..])
}
