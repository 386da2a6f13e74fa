//! The one spelling in which a URL and the text of a pattern are compared.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use super::addresses::innermost;
use super::refusal::Reason;
use crate::convenience::normalize::escapes::{self, plain_in};
use crate::convenience::resolver_view::{ResolverView, decimal_address};
use crate::host::Host;
use crate::pattern::Component::{self, Hash, Hostname, Password, Pathname, Search, Username};
use crate::pattern::UrlParts;
use crate::percent::{leading_escape, sets};
use crate::scan::ByteSet;
use crate::syntax::dot_segment::is_dot_segment;
use crate::url::Url;

pub(super) struct Spelled<'a> {
    pub(super) parts: UrlParts<'a>,
    /// The port that the URL has though it gives none.
    pub(super) default_port: Option<u16>,
    is_address: bool,
}

impl<'a> Spelled<'a> {
    /// Spells the host, and each other component that `is_read` by some pattern.
    pub(super) fn new(
        url: &'a Url<&str>,
        is_read: impl Fn(Component) -> bool,
    ) -> Result<Self, Reason> {
        let mut parts = UrlParts::of(url);
        for component in
            [Username, Password, Pathname, Search, Hash].into_iter().filter(|&it| is_read(it))
        {
            if let Some(text) = respelled(component, &parts.0[component as usize]) {
                parts.0[component as usize] = text.into();
            }
        }
        let written = url.host().unwrap_or(Host::Empty);
        let host = unambiguous(written).ok_or(Reason::AmbiguousHost)?;
        let is_address = matches!(host, Host::Ipv4(_) | Host::Ipv6(_));
        let text = &mut parts.0[Hostname as usize];
        match host {
            Host::Domain(name) => *text = name,
            Host::Ipv4(_) if text.parse::<core::net::Ipv4Addr>().is_ok() => {}
            Host::Ipv6(_) if matches!(written, Host::Ipv6(_)) => {}
            _ => *text = host.to_string().into(),
        }
        Ok(Self {
            parts,
            is_address,
            default_port: url.port_or_known_default().filter(|_| url.port().is_none()),
        })
    }

    pub(super) fn text(&self, component: Component) -> &str {
        &self.parts.0[component as usize]
    }

    /// The reason to refuse the URL unless a pattern names its host.
    pub(super) fn why_it_needs_naming(&self) -> Option<Reason> {
        match self.text(Hostname) {
            "" => Some(Reason::NoHost),
            name => (!self.is_address && is_local(name)).then_some(Reason::LocalName),
        }
    }

    /// Why a server may find other segments in the path than a pattern does.
    pub(super) fn doubt_about_path(&self) -> Option<Reason> {
        let path = self.text(Pathname);
        let hides_dots = |segment: &str| {
            segment.split_once(';').is_some_and(|(name, _)| is_dot_segment(name.as_bytes()))
        };
        if path.contains("%2F") || path.contains("%5C") || path.contains('\\') {
            return Some(Reason::EncodedSeparator);
        }
        (path.contains(';') && path.split('/').any(hides_dots)).then_some(Reason::HiddenDotSegment)
    }
}

/// Whether `name`, or any name that ends with it, means something only inside a network or a machine.
pub(super) fn is_local(name: &str) -> bool {
    let is_under =
        |zone| name.strip_suffix(zone).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    !name.contains('.') || ["localhost", "local", "internal", "home.arpa"].into_iter().any(is_under)
}

/// The host that every client reaches, with no final dot, or `None` if clients differ on it.
fn unambiguous(written: Host<&str>) -> Option<Host<Cow<'_, str>>> {
    let view = Some(ResolverView::of(written)).filter(|view| !view.is_cut_short)?;
    match (view.host, written) {
        (Host::Domain(mut name), _) => {
            match &mut name {
                Cow::Borrowed(name) => *name = name.strip_suffix('.').unwrap_or(name),
                Cow::Owned(name) => name.truncate(name.len() - usize::from(name.ends_with('.'))),
            }
            name.split('.').all(|label| !label.is_empty()).then_some(Host::Domain(name))
        }
        (Host::Ipv4(address), Host::Opaque(text)) => {
            decimal_address(text).is_none_or(|it| it == address).then_some(Host::Ipv4(address))
        }
        (Host::Ipv6(address), _) => Some(innermost(address.into()).into()),
        (Host::Opaque(_), _) => None,
        (host, _) => Some(host),
    }
}

/// `text` of this component with every escape decoded that a server decodes to the same effect, or `None`
/// if it is so already.
pub(super) fn respelled(component: Component, text: &str) -> Option<String> {
    let decoded: &ByteSet = match component {
        Username | Password => const { &plain_in(&sets::USERINFO, b"") },
        Pathname => const { &plain_in(&sets::PATH, b"/\\") },
        Search => const { &plain_in(&sets::SPECIAL_QUERY, b"&=+") },
        Hash => const { &plain_in(&sets::FRAGMENT, b"#") },
        _ => return None,
    };
    let is_odd = |escape: &[u8]| {
        leading_escape(escape).is_some_and(|byte| {
            decoded.contains(byte)
                || byte == b' ' && component == Search
                || escape[..3].iter().any(u8::is_ascii_lowercase)
        })
    };
    text.match_indices('%').any(|(at, _)| is_odd(&text.as_bytes()[at..])).then(|| {
        let mut out = String::with_capacity(text.len());
        escapes::push(text, decoded, &mut out);
        if component == Search { out.replace("%20", "+") } else { out }
    })
}
