//! The one spelling in which a URL and the text of a pattern are compared.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use super::addresses::innermost;
use super::refusal::Reason;
use crate::convenience::normalize::escapes::{self, plain_in};
use crate::convenience::resolver_view::{ResolverView, decimal_address};
use crate::host::Host;
use crate::pattern::Component::{self, Hash, Hostname, Password, Pathname, Port, Search, Username};
use crate::pattern::UrlParts;
use crate::percent::{leading_escape, sets};
use crate::record::serializer::PortBuffer;
use crate::scan::ByteSet;
use crate::syntax::dot_segment::is_dot_segment;
use crate::url::Url;

pub(super) struct Spelled<'a> {
    pub(super) parts: UrlParts<'a>,
    /// The port that the URL has though it gives none.
    default_port: Option<u16>,
    /// The host as the URL has it, if that is an IPv6 address around the IPv4 address in `parts`.
    pub(super) outer_address: Option<&'a str>,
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
        let outer_address =
            url.host_str().filter(|_| matches!((written, &host), (Host::Ipv6(_), Host::Ipv4(_))));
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
            outer_address,
            default_port: url.port_or_known_default().filter(|_| url.port().is_none()),
        })
    }

    pub(super) fn text(&self, component: Component) -> &str {
        &self.parts.0[component as usize]
    }

    /// Gives what `find` first finds in the parts. If some pattern `names_a_port`, it is also asked with the
    /// default port written out, since `*://*:80` is meant for a URL that leaves that out.
    pub(super) fn find<T>(
        &self,
        names_a_port: bool,
        find: impl Fn(&UrlParts<'_>) -> Option<T>,
    ) -> Option<T> {
        find(&self.parts).or_else(|| {
            let (port, mut digits) =
                (self.default_port.filter(|_| names_a_port)?, PortBuffer::default());
            find(&with(&self.parts, Port, &digits.serialize(Some(port))[":".len()..]))
        })
    }

    /// The path as it is to a server that merges slashes and drops each segment's `;parameters`, if that is another.
    pub(super) fn simplified_path(&self) -> Option<String> {
        let path =
            Some(self.text(Pathname)).filter(|path| path.contains("//") || path.contains(';'))?;
        let mut names =
            path.split('/').map(|segment| segment.split(';').next().unwrap_or_default());
        let first = String::from(names.next()?);
        Some(names.fold(
            first,
            |path, name| if path.ends_with('/') { path + name } else { path + "/" + name },
        ))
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

/// `parts` with `text` for one component.
pub(super) fn with<'a>(
    parts: &'a UrlParts<'_>,
    component: Component,
    text: &'a str,
) -> UrlParts<'a> {
    let mut parts = UrlParts::of(parts);
    parts.0[component as usize] = text.into();
    parts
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

/// `text` of this component in its one spelling, or `None` if it may be kept. A byte has an escape just if it is
/// a delimiter, a `%` or in the component's percent-encode set. A space in a query is `+`.
pub(super) fn respelled(component: Component, text: &str) -> Option<String> {
    let (set, decoded): (_, &ByteSet) = match component {
        Username | Password => (&sets::USERINFO, const { &plain_in(&sets::USERINFO, b"") }),
        Pathname => (&sets::PATH, const { &plain_in(&sets::PATH, b"/\\") }),
        Search => (&sets::SPECIAL_QUERY, const { &plain_in(&sets::SPECIAL_QUERY, b"&=+") }),
        Hash => (&sets::FRAGMENT, const { &plain_in(&sets::FRAGMENT, b"#") }),
        _ => return None,
    };
    let is_odd = |escape: &[u8]| {
        leading_escape(escape).is_none_or(|byte| {
            decoded.contains(byte)
                || component == Search && matches!(byte, b' ' | b'=')
                || escape[..3].iter().any(u8::is_ascii_lowercase)
        })
    };
    if set.leaves_unchanged(text)
        && !text.match_indices('%').any(|(at, _)| is_odd(&text.as_bytes()[at..]))
    {
        return None;
    }
    let (mut encoded, mut out) = (String::new(), String::new());
    for (at, byte) in text.bytes().enumerate() {
        if set.members.contains(byte)
            || byte == b'%' && leading_escape(&text.as_bytes()[at..]).is_none()
        {
            encoded += percent_encoding::percent_encode_byte(byte);
        } else {
            encoded.push(byte.into());
        }
    }
    if component == Search {
        escapes::push_pairs(&encoded.replace("%20", "+"), decoded, true, &mut out);
    } else {
        escapes::push(&encoded, decoded, &mut out);
    }
    Some(out)
}
