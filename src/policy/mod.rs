//! Judges a URL from a stranger, such as that of a webhook, and each address that its host resolves to.
//!
//! Needs the feature `policy`.
//!
//! ```
//! use whurl::Url;
//! use whurl::policy::Policy;
//!
//! let policy = Policy::new().schemes(["https"])?.deny(["https://admin.example.com:*"])?;
//! let as_typed = Url::options().default_scheme("https");
//!
//! assert_eq!(policy.parse("example.com/hook", as_typed)?.as_str(), "https://example.com/hook");
//! assert_eq!(policy.parse("ADMIN.example.com.", as_typed).unwrap_err().name(), "denied");
//! assert_eq!(policy.check_address([10, 0, 0, 1].into()).unwrap_err().name(), "address-not-public");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Checking the text is not enough.** A name can resolve to any address, and to another one a moment
//! later. Give your client a resolver that calls [`Policy::check_address`], and call [`Policy::check`] at
//! every redirect. The example `guard` does both for reqwest.
//!
//! # Spellings
//!
//! A URL and the text of a pattern are both put into one spelling before they are compared. Letter case and
//! a final dot in a host make no difference, nor do needless escapes or the form of an IPv4 address, also
//! inside IPv6 or in an opaque host. A regular expression sees that spelling.

mod addresses;
mod error;
mod patterns;
mod refusal;
#[cfg(feature = "serde")]
mod serde;
mod spelling;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::net::IpAddr;

use addresses::Ranges;
pub use error::{Error, ErrorKind};
use patterns::{Allowed, Denied};
pub use refusal::Refusal;
use refusal::{Breach, Reason};
use spelling::Spelled;

use crate::convenience::scope::Scope;
use crate::syntax::scheme::{classify_scheme, never_has_a_host};
use crate::url::{ParseOptions, Url};
use crate::validation::suggestions;

/// The rules that a URL must keep to. The [module's page](self) has an example.
///
/// A new policy is safe for outbound requests. It allows `http` and `https` with no credentials, to public
/// addresses and to names that are not local. Local are a single label, and the names under `.localhost`,
/// `.local`, `.internal` and `.home.arpa`. A refusal wins over an allowance.
///
/// Each method that sets a rule replaces what an earlier call of it set. A check takes about the same time
/// for any number of rules, and allocates nothing for a canonical URL that it allows.
#[derive(Clone)]
#[must_use]
pub struct Policy {
    schemes: Vec<String>,
    /// The ports are sorted, for a binary search.
    ports: Option<Vec<u16>>,
    allows_credentials: bool,
    allowed: Option<Allowed>,
    denied: Denied,
    allowed_addresses: Ranges,
    denied_addresses: Ranges,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            schemes: ["http", "https"].map(String::from).into(),
            ports: None,
            allows_credentials: false,
            allowed: None,
            denied: Denied::default(),
            allowed_addresses: Ranges::default(),
            denied_addresses: Ranges::default(),
        }
    }
}

impl Policy {
    /// The policy that is safe for outbound requests.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows these schemes in place of `http` and `https`. A URL with no host is still refused, unless its
    /// scheme is one like `mailto` that never has one, or a pattern such as `file:///srv/*` allows it.
    ///
    /// # Errors
    ///
    /// If an entry is no scheme.
    pub fn schemes(self, schemes: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        let schemes = error::read_each("schemes", schemes, |text| match classify_scheme(text) {
            Ok((scheme, _)) => Ok(scheme.to_ascii_lowercase()),
            Err(error) => Err(ErrorKind::InvalidScheme.at(Some(error.offset()))),
        })?;
        Ok(Self { schemes, ..self })
    }

    /// Allows only these ports. A URL with no port has its scheme's default, and is refused if there is none.
    pub fn ports(self, ports: impl IntoIterator<Item = u16>) -> Self {
        let ports = alloc::collections::BinaryHeap::from_iter(ports).into_sorted_vec();
        Self { ports: Some(ports), ..self }
    }

    /// Whether a URL may have a username or a password.
    pub fn credentials(self, allows_credentials: bool) -> Self {
        Self { allows_credentials, ..self }
    }

    /// Allows only the URLs that match one of these [patterns](crate::pattern::Options::parse_rule).
    ///
    /// A local name is allowed only by a pattern that spells out its end, such as `http://*.corp.internal`.
    /// The addresses that it resolves to need [`allow_addresses`](Self::allow_addresses) as well. To allow
    /// all other URLs beside it, add `*://*:*`.
    ///
    /// # Errors
    ///
    /// If a pattern is not valid, has a [warning](crate::pattern::Options::strict), or has no
    /// [bound on time](crate::pattern::UrlPattern::is_linear).
    pub fn allow(self, patterns: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        Ok(Self { allowed: Some(Allowed::new(patterns)?), ..self })
    }

    /// Refuses the URLs that match one of these patterns. As many servers do, it takes no notice of letter
    /// case, of repeated slashes, or of a segment's `;parameters`.
    ///
    /// A pattern with no port is about the default port only. To refuse a whole host, write `*://example.com:*`.
    ///
    /// # Errors
    ///
    /// As [`allow`](Self::allow).
    pub fn deny(self, patterns: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        Ok(Self { denied: Denied::new(patterns)?, ..self })
    }

    /// Also allows these ranges, such as `10.1.0.0/16`, though they are not [public](Scope::Public).
    ///
    /// # Errors
    ///
    /// If an entry is neither an address nor a range, or is a range that does not give its first address.
    pub fn allow_addresses(
        self,
        ranges: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        Ok(Self { allowed_addresses: Ranges::new("allow-addresses", ranges)?, ..self })
    }

    /// Refuses these ranges, though they are public or allowed.
    ///
    /// # Errors
    ///
    /// As [`allow_addresses`](Self::allow_addresses).
    pub fn deny_addresses(
        self,
        ranges: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        Ok(Self { denied_addresses: Ranges::new("deny-addresses", ranges)?, ..self })
    }

    /// Parses what a stranger gave, and judges it. Use the URL that this gives, and never `input`, which
    /// another parser may read in another way.
    ///
    /// # Errors
    ///
    /// If `input` does not parse or breaks a rule. The place is in `input`.
    pub fn parse(&self, input: &str, options: ParseOptions<'_>) -> Result<Url, Refusal> {
        let url =
            options.parse(input).map_err(|error| Refusal::of_failure(error, input, options))?;
        self.judge(&borrowed(&url))
            .map_err(|breach| self.refusal(breach, url.as_str(), input, options))?;
        Ok(url)
    }

    /// Judges a URL. It looks nothing up, so a name that it allows can still lead anywhere.
    ///
    /// # Errors
    ///
    /// If `url` breaks a rule. The place is in its serialization.
    pub fn check(&self, url: &Url<impl AsRef<str>>) -> Result<(), Refusal> {
        let href = url.as_str();
        self.judge(&borrowed(url))
            .map_err(|breach| self.refusal(breach, href, href, Url::options()))
    }

    /// Judges an address that a name resolved to. Connect only to addresses that have passed.
    ///
    /// # Errors
    ///
    /// If the address is in a denied range, or is neither public nor in an allowed one.
    pub fn check_address(&self, address: IpAddr) -> Result<(), Refusal> {
        self.judge_address(address).map_err(Refusal::new)
    }

    fn judge(&self, url: &Url<&str>) -> Result<(), Breach> {
        if !self.schemes.iter().any(|scheme| scheme == url.scheme()) {
            return Err(Reason::SchemeNotAllowed.choices(&self.schemes));
        }
        if url.view().includes_credentials() && !self.allows_credentials {
            return Err(Reason::CredentialsNotAllowed.into());
        }
        url.ip_address().map_or(Ok(()), |address| self.judge_address(address))?;
        let is_hostless = url.has_opaque_path() && never_has_a_host(url.scheme());
        if let Some(ports) = self.ports.as_ref().filter(|_| !is_hostless)
            && url.port_or_known_default().is_none_or(|port| ports.binary_search(&port).is_err())
        {
            return Err(Reason::PortNotAllowed.choices(ports));
        }

        let is_read = |component| {
            self.denied.reads(component)
                || self.allowed.as_ref().is_some_and(|it| it.reads(component))
        };
        let spelled = Spelled::new(url, is_read)?;
        self.denied.judge(&spelled)?;
        let needs_naming = spelled.why_it_needs_naming().filter(|_| !is_hostless);
        match &self.allowed {
            Some(allowed) => allowed.judge(&spelled, needs_naming),
            None => needs_naming.map_or(Ok(()), |reason| Err(reason.into())),
        }
    }

    fn judge_address(&self, address: IpAddr) -> Result<(), Breach> {
        // A packet to a NAT64 or 6to4 address travels to that IPv6 address and then to the IPv4 address inside
        // it, so either can be denied. An IPv4-mapped address is only another way to write the inner one.
        let (outer, inner) = (address.to_canonical(), addresses::innermost(address));
        let denied = |address| self.denied_addresses.find(address);
        if let Some(range) =
            denied(inner).or_else(|| Some(outer).filter(|&it| it != inner).and_then(denied))
        {
            return Err(Reason::AddressDenied.by(&range));
        }
        match Scope::of(inner) {
            Scope::Public => Ok(()),
            _ if self.allowed_addresses.find(inner).is_some() => Ok(()),
            // A wide range such as `::/0` must not open the private IPv4 addresses inside it.
            _ if self
                .allowed_addresses
                .find(outer)
                .is_some_and(|range| addresses::innermost(range.addr()).is_ipv4()) =>
            {
                Ok(())
            }
            scope => Err(Reason::AddressNotPublic.with(alloc::format!("; its scope is {scope}"))),
        }
    }

    #[cold]
    fn refusal(
        &self,
        breach: Breach,
        href: &str,
        input: &str,
        options: ParseOptions<'_>,
    ) -> Refusal {
        let (written, rest) = href.split_at(href.find("://").unwrap_or(0));
        let meant = self.schemes.iter().filter(|scheme| {
            breach.reason == Reason::SchemeNotAllowed && differ_by_one_slip(written, scheme)
        });
        let is_allowed =
            |href: &String| Url::parse(href).is_ok_and(|url| self.judge(&borrowed(&url)).is_ok());
        let suggestion =
            meant.filter_map(|scheme| suggestions::serialized(&[scheme, rest])).find(is_allowed);
        Refusal::in_input(breach, input, options, suggestion)
    }
}

/// Lets one copy of the rules serve URLs with any storage.
fn borrowed(url: &Url<impl AsRef<str>>) -> Url<&str> {
    Url { record: url.view().to_borrowed_record() }
}

/// Whether one letter more, less or changed, or two that are swapped, turn one scheme into the other.
fn differ_by_one_slip(a: &str, b: &str) -> bool {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a.as_bytes()[same..], &b.as_bytes()[same..]);
    let same = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - same], &b[..b.len() - same]) {
        ([first, second], [third, fourth]) => (first, second) == (fourth, third),
        (a, b) => a.len() <= 1 && b.len() <= 1,
    }
}

/// Prints the schemes, the ports and the rule on credentials. A pattern may have a password in it.
impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy")
            .field("schemes", &self.schemes)
            .field("ports", &self.ports)
            .field("credentials", &self.allows_credentials)
            .finish_non_exhaustive()
    }
}
