//! The parts of a URL that can be printed or set.

use std::borrow::Cow;

use clap::ValueEnum;
use whurl::{Scope, Url};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Component {
    /// The whole URL
    Href,
    /// https://example.com:8080, or null
    Origin,
    /// https:
    Protocol,
    /// The username, percent-encoded
    Username,
    /// The password, percent-encoded
    Password,
    /// example.com:8080
    Host,
    /// example.com
    Hostname,
    /// 8080, or nothing for the scheme's default
    Port,
    /// /a/b
    #[value(alias = "path")]
    Pathname,
    /// ?q=1
    Search,
    /// #top
    Hash,
    /// https
    Scheme,
    /// q=1
    Query,
    /// top
    Fragment,
    /// The whole URL, with *** for the parts that tend to hold secrets
    Redacted,
    /// 8080, or 443 if that is the scheme's default
    PortOrDefault,
    /// example.co.uk: the registrable domain, or else the host
    Site,
    /// public, loopback, private, link-local and so on, or name for a host that must be resolved
    Scope,
}

impl Component {
    /// The attributes of JavaScript's `URL`. Their names are keys of the JSON output.
    pub const ATTRIBUTES: [(&str, Self); 11] = [
        ("href", Self::Href),
        ("origin", Self::Origin),
        ("protocol", Self::Protocol),
        ("username", Self::Username),
        ("password", Self::Password),
        ("host", Self::Host),
        ("hostname", Self::Hostname),
        ("port", Self::Port),
        ("pathname", Self::Pathname),
        ("search", Self::Search),
        ("hash", Self::Hash),
    ];

    /// This component of `url`. It is always printable ASCII, so it needs no escaping.
    pub fn of(self, url: &Url<impl AsRef<str>>) -> Cow<'_, str> {
        let dom = url.dom();
        Cow::Borrowed(match self {
            Self::Href => dom.href(),
            Self::Origin => return dom.origin().into(),
            Self::Protocol => dom.protocol(),
            Self::Username => dom.username(),
            Self::Password => dom.password(),
            Self::Host => dom.host(),
            Self::Hostname => dom.hostname(),
            Self::Port => dom.port(),
            Self::Pathname => dom.pathname(),
            Self::Search => dom.search(),
            Self::Hash => dom.hash(),
            Self::Scheme => url.scheme(),
            Self::Query => url.query().unwrap_or_default(),
            Self::Fragment => url.fragment().unwrap_or_default(),
            Self::Redacted => return url.redacted().to_string().into(),
            Self::PortOrDefault => {
                return url
                    .port_or_known_default()
                    .map_or("".into(), |port| port.to_string().into());
            }
            Self::Site => return url.site_key().unwrap_or_default(),
            Self::Scope => Scope::of(url).name(),
        })
    }
}
