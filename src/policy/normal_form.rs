//! Normalizes a URL and the text of an entry in the same way, so that writing `EVIL.example.` or
//! `/%61dmin` cannot get past an entry for `evil.example` or `/admin`.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use core::net::IpAddr;

use super::names::is_one_name;
use crate::host::Host;
use crate::net::resolver_view::{ResolverView, decimal_address};
use crate::normalize::escapes::{self, plain_in};
use crate::pattern::Component::{self, Hash, Password, Pathname, Search, Username};
use crate::percent::{leading_escape, sets};
use crate::scan::ByteSet;
use crate::url::Url;

/// A normalized host: the name or the address that a client would connect to.
pub(super) enum Target<'a> {
    /// A name in lower case with no final dot. It is empty if the URL has no host.
    Name(Cow<'a, str>),
    Address(IpAddr),
}

impl<'a> Target<'a> {
    /// Gives `None` if clients differ on where the host leads. In `redis://011.8.4.4`, some read
    /// `011` as octal and some as decimal.
    pub(super) fn of(written: Host<&'a str>) -> Option<Self> {
        let view = Some(ResolverView::of(written)).filter(|view| !view.is_cut_short)?;
        match (view.host, written) {
            (Host::Domain(mut name), _) => {
                match &mut name {
                    Cow::Borrowed(name) => *name = name.strip_suffix('.').unwrap_or(name),
                    Cow::Owned(name) => {
                        name.truncate(name.len() - usize::from(name.ends_with('.')))
                    }
                }
                is_one_name(&name).then_some(Self::Name(name))
            }
            (Host::Ipv4(address), Host::Opaque(text))
                if decimal_address(text).is_some_and(|decimal| decimal != address) =>
            {
                None
            }
            (Host::Ipv4(address), _) => Some(Self::Address(address.into())),
            (Host::Ipv6(address), _) => Some(Self::Address(address.into())),
            (Host::Opaque(_), _) => None,
            (Host::Empty, _) => Some(Self::Name("".into())),
        }
    }

    /// Reads a host that is in no URL, as an entry or a resolver has it.
    pub(super) fn parse(text: &str) -> Option<Target<'static>> {
        let host = text.parse::<IpAddr>().map(Host::from).or_else(|_| Host::parse(text)).ok()?;
        Some(match host {
            Host::Ipv4(address) => Target::Address(address.into()),
            Host::Ipv6(address) => Target::Address(address.into()),
            Host::Domain(mut name) => {
                name.truncate(name.len() - usize::from(name.ends_with('.')));
                is_one_name(&name).then_some(Target::Name(name.into()))?
            }
            Host::Opaque(_) | Host::Empty => return None,
        })
    }

    /// The host as text to match a pattern against. If it is an address, `choose` picks the one to
    /// write, such as the IPv4 address inside an IPv6 one. It borrows from `url` where it can.
    pub(super) fn text(&'a self, url: &'a Url<&str>, choose: fn(IpAddr) -> IpAddr) -> Cow<'a, str> {
        let written = url.host_str().unwrap_or_default();
        match *self {
            Self::Name(ref name) => Cow::Borrowed(name),
            Self::Address(address)
                if written.trim_matches(['[', ']']).parse() == Ok(choose(address)) =>
            {
                written.into()
            }
            Self::Address(address) => Host::<&str>::from(choose(address)).to_string().into(),
        }
    }
}

/// Normalizes the escapes in `text`, or returns `None` if they are normal already. In the result, a
/// byte is escaped only if it is a delimiter, a `%` or in the component's percent-encode set, so
/// `/%61%2f` becomes `/a%2F`. A space in a query becomes `+`.
pub(super) fn normalized(component: Component, text: &str) -> Option<String> {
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
