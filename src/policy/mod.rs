//! Judges a URL from a stranger, such as that of a webhook, and each address that its host resolves to.
//!
//! Needs the feature `policy`.
//!
//! ```
//! use whurl::Url;
//! use whurl::policy::Policy;
//!
//! let policy = Policy::new().deny(["evil.example"])?.trusted_hosts(["n8n:5678"])?;
//! let as_typed = Url::options().default_scheme("https");
//!
//! assert_eq!(policy.parse("example.com/hook", as_typed)?.as_str(), "https://example.com/hook");
//! assert_eq!(policy.parse("WWW.evil.example.:81/a", as_typed).unwrap_err().name(), "denied");
//!
//! let private = [10, 0, 0, 1].into();
//! assert!(policy.check_resolved("n8n", private).is_ok());
//! assert_eq!(policy.check_resolved("example.com", private).unwrap_err().name(), "address-not-public");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **Checking the text is not enough.** A name can resolve to any address, and to another one a moment
//! later. Give your client a resolver that calls [`Policy::check_resolved`], and call [`Policy::check`] at
//! every redirect. The example `guard` does both for reqwest.
//!
//! # Entries
//!
//! | Entry | In [`deny`](Policy::deny) | In [`allow`](Policy::allow) and [`trusted_hosts`](Policy::trusted_hosts) |
//! |---|---|---|
//! | `a.example` | That host and all its subdomains, with any scheme, port and path | That host, on its default port or on those in [`ports`](Policy::ports) |
//! | `*.a.example` | The same as `a.example` | Its subdomains, but not the host itself |
//! | `.a.example` | The same as `a.example` | That host and its subdomains |
//! | `a.example:8443`, `a.example:*` | That host and its subdomains, on that port or on any | That host, on that port or on any |
//! | `8.8.4.4`, `8.8.4.0/24` | Those addresses, also when a name resolves to one | URLs whose host is such an address |
//! | `https://a.example/p`, `/p` | That path and all below it, with any scheme and port | What it matches as a [pattern](crate::pattern) |
//! | `a.example, b.example` | Each of them | Each of them |
//!
//! The URL and the entry are both normalized before they are compared. So `EVIL.example.` is
//! `evil.example`, `/%61dmin` is `/admin`, and both `0x7f.1` and `[::ffff:127.0.0.1]` are
//! `127.0.0.1`, under any scheme. A regular expression in an entry is matched against the
//! normalized URL, so it should look for `a` and not for `%61`.
//!
//! # Time and memory
//!
//! Entries that are only a host, an address or a range, with or without a port, are kept in a hash
//! table. Each takes under 200 bytes, and a check is no slower for there being more of them. In
//! `deny`, an entry such as `https://a.example/` is one of these too. If a policy has no other
//! entries, it allows a canonical URL without allocating.
//!
//! Other entries take a few kilobytes each, and are kept in a
//! [`UrlPatternSet`](crate::pattern::UrlPatternSet). That set indexes them by their hosts, and by
//! their paths up to the first `*` or regular expression. Entries that differ only after that, such
//! as `https://a.example/*/p1/*` and `https://a.example/*/p2/*`, or only in their queries, are
//! tried one after the other. So are all the patterns in `trusted_hosts`.

mod addresses;
mod allow;
mod deny;
mod entry;
mod error;
mod hosts;
mod mistakes;
mod names;
mod normal_form;
mod patterns;
pub(crate) mod refusal;
#[cfg(feature = "serde")]
mod serde;
mod servers;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::net::IpAddr;

use addresses::{AddressRules, Standing};
use allow::{Allowed, why_it_needs_naming};
use deny::Denied;
use entry::List;
use error::add_each;
pub use error::{Error, ErrorKind};
use normal_form::Target;
pub use refusal::Refusal;
use refusal::{Breach, Reason};

use crate::diagnose::suggestions;
use crate::host::Host;
use crate::syntax::scheme::{classify_scheme, never_has_a_host};
use crate::url::{ParseOptions, Url};

/// The rules that a URL must keep to. The [module's page](self) has an example, and the forms of an entry.
///
/// A new policy is safe for outbound requests. It allows `http` and `https` with no credentials, to public
/// addresses and to names that are not local. A name is local if it has no dot, or ends in `.alt`, `.arpa`,
/// `.consul`, `.corp`, `.docker`, `.home`, `.internal`, `.intranet`, `.invalid`, `.lan`, `.local`, `.localdomain`, `.localhost`,
/// `.onion`, `.private` or `.svc`. A URL that is both denied and allowed is refused.
///
/// Calling a method that takes entries, such as `deny`, a second time adds to its list. Calling
/// `schemes`, `ports` or `credentials` again replaces that setting. Those three apply to every URL,
/// even if its host is trusted.
#[derive(Clone)]
#[must_use]
pub struct Policy {
    schemes: Vec<String>,
    /// The ports are sorted, for a binary search.
    ports: Option<Vec<u16>>,
    allows_credentials: bool,
    allowed: Option<Allowed>,
    denied: Denied,
    trusted: Option<Allowed>,
    addresses: AddressRules,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            schemes: ["http", "https"].map(String::from).into(),
            ports: None,
            allows_credentials: false,
            allowed: None,
            denied: Denied::default(),
            trusted: None,
            addresses: AddressRules::default(),
        }
    }
}

impl Policy {
    /// The policy that is safe for outbound requests.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows these schemes in place of `http` and `https`. A URL with no host, such as
    /// `file:///etc/passwd`, is still refused, since it may lead to this machine. It is allowed
    /// only if its scheme never has a host, like `mailto`, or if `allow` has a pattern for it, such
    /// as `file:///srv/*`.
    ///
    /// # Errors
    ///
    /// If an entry is no scheme.
    pub fn schemes(self, schemes: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        let mut list = Vec::new();
        add_each("schemes", schemes, &mut list, |list, text| {
            let (scheme, _) = classify_scheme(text)
                .map_err(|error| ErrorKind::InvalidScheme.at(error.place()))?;
            list.push(scheme.to_ascii_lowercase());
            Ok(())
        })?;
        Ok(Self { schemes: list, ..self })
    }

    /// Allows only these ports. A URL with no port counts as having its scheme's default, such as
    /// 443 for `https`. If its scheme has no default, as in `redis://a.example`, it is refused. If
    /// you do not call this, every port but 0 is allowed.
    pub fn ports(self, ports: impl IntoIterator<Item = u16>) -> Self {
        let ports = alloc::collections::BinaryHeap::from_iter(ports).into_sorted_vec();
        Self { ports: Some(ports), ..self }
    }

    /// Whether a URL may have a username or a password.
    pub fn credentials(self, allows_credentials: bool) -> Self {
        Self { allows_credentials, ..self }
    }

    /// Allows only the URLs that one of these [entries](self#entries) covers, and those of trusted hosts.
    ///
    /// An entry that matches any host and any path, such as `*://*:*`, allows only public hosts. It
    /// does not allow local names, or the addresses in [`allow_addresses`](Self::allow_addresses).
    ///
    /// # Errors
    ///
    /// If an entry is not valid, can match no URL, or has a wildcard that reaches other people's sites, as
    /// `example.*` does. Also if a pattern has a [warning](crate::pattern::Options::strict), or has no
    /// [bound on time](crate::pattern::UrlPattern::is_linear).
    pub fn allow(mut self, entries: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        let list = self.allowed.get_or_insert_default();
        add_each("allow", entries, list, |list, entry| list.add(entry, List::Allow))?;
        Ok(self)
    }

    /// Refuses the URLs that one of these [entries](self#entries) covers, including subdomains and
    /// longer paths. Like many servers, it ignores letter case, repeated slashes, a segment's
    /// `;parameters` and the order of a query's pairs. So `/admin` refuses `//ADMIN;v=1/users` too.
    ///
    /// An entry's scheme is ignored if the entry has a host or a path, so `https://a.example`
    /// refuses `http://a.example` too. To refuse a whole scheme, write `http://*`.
    ///
    /// An entry such as `https://a.example/Rust_(language)` could be a URL, or a pattern with a
    /// regular expression in parentheses. Both are refused: that URL, and
    /// `https://a.example/Rust_language`.
    ///
    /// # Errors
    ///
    /// As [`allow`](Self::allow), except that a wildcard may reach any site.
    pub fn deny(mut self, entries: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, Error> {
        add_each("deny", entries, &mut self.denied, Denied::add)?;
        Ok(self)
    }

    /// Allows the hosts of these [entries](self#entries), even if their names are local or their
    /// addresses are not public. Another host that resolves to the same private address is still
    /// refused. Link-local addresses and the clouds' metadata services are refused even for a
    /// trusted host.
    ///
    /// A range such as `10.0.0.0/8` is no host, so here it opens no private address. Put it in
    /// [`allow_addresses`](Self::allow_addresses).
    ///
    /// A trusted host is allowed only on the ports and paths that these entries give it. With
    /// `n8n:5678`, every other port of `n8n` is refused, even if [`allow`](Self::allow) has that
    /// host.
    ///
    /// # Errors
    ///
    /// As [`allow`](Self::allow), and if an entry names no host.
    pub fn trusted_hosts(
        mut self,
        entries: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        let list = self.trusted.get_or_insert_default();
        add_each("trusted-hosts", entries, list, |list, entry| {
            list.add(entry, List::TrustedHosts)
        })?;
        Ok(self)
    }

    /// Lets every URL that the policy allows lead to these ranges, such as `10.1.0.0/16`, even
    /// though they are not [public](crate::Scope::Public). For one service, use
    /// [`trusted_hosts`](Self::trusted_hosts). To allow a cloud's metadata service, list its very
    /// address, since a range that contains it is not enough.
    ///
    /// # Errors
    ///
    /// If an entry is neither an address nor a range. Also if a range does not start at its first
    /// address: `10.1.2.3/16` could mean `10.1.0.0/16` or one address.
    pub fn allow_addresses(
        mut self,
        ranges: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        add_each("allow-addresses", ranges, &mut self.addresses, AddressRules::allow)?;
        Ok(self)
    }

    /// Refuses these ranges, as [`deny`](Self::deny) does.
    ///
    /// # Errors
    ///
    /// As [`allow_addresses`](Self::allow_addresses).
    pub fn deny_addresses(
        mut self,
        ranges: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        add_each("deny-addresses", ranges, &mut self.addresses, AddressRules::deny)?;
        Ok(self)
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

    /// Checks an `address` that `host` resolved to, for a URL that has passed
    /// [`check`](Self::check). Call it from your client's DNS resolver, and connect only to
    /// addresses that pass. `host` is the name that was looked up, with no port.
    ///
    /// # Errors
    ///
    /// If the address is denied. Also if it is not public, unless `host` is trusted or the address
    /// is in [`allow_addresses`](Self::allow_addresses).
    pub fn check_resolved(&self, host: &str, address: IpAddr) -> Result<(), Refusal> {
        // Every host may have a public address, so the usual answer needs no look at the host.
        if addresses::is_public(address) {
            return self.check_address(address);
        }
        let host = Target::parse(host);
        let names_it = |list: &Allowed| host.as_ref().is_some_and(|host| list.names(host));
        let standing = match &self.allowed {
            _ if self.trusted.as_ref().is_some_and(names_it) => Standing::Trusted,
            Some(allowed) if allowed.has_entry_for_the_internet && !names_it(allowed) => {
                Standing::PublicOnly
            }
            _ => Standing::Ordinary,
        };
        self.judge_resolved(address, standing)
    }

    /// Like [`check_resolved`](Self::check_resolved), for a caller that does not know the host. So
    /// [`trusted_hosts`](Self::trusted_hosts) has no effect here.
    ///
    /// # Errors
    ///
    /// If the address is denied, or is neither public nor in an allowed range.
    pub fn check_address(&self, address: IpAddr) -> Result<(), Refusal> {
        self.judge_resolved(address, Standing::Ordinary)
    }

    fn judge_resolved(&self, address: IpAddr, standing: Standing) -> Result<(), Refusal> {
        let verdict = self.denied.judge_resolved(address);
        verdict.and_then(|()| self.addresses.judge(address, standing)).map_err(Refusal::new)
    }

    fn judge(&self, url: &Url<&str>) -> Result<(), Breach> {
        if !self.schemes.iter().any(|scheme| scheme == url.scheme()) {
            return Err(Reason::SchemeNotAllowed.choices(&self.schemes));
        }
        if url.view().includes_credentials() && !self.allows_credentials {
            return Err(Reason::CredentialsNotAllowed.into());
        }
        let host = Target::of(url.host().unwrap_or(Host::Empty));
        let trusted =
            self.trusted.as_ref().filter(|list| host.as_ref().is_some_and(|host| list.names(host)));
        if let Some(address) = url.ip_address() {
            let standing = if trusted.is_some() { Standing::Trusted } else { Standing::Ordinary };
            self.addresses.judge(address, standing)?;
        }
        self.judge_port(url)?;
        let host = host.ok_or(Reason::AmbiguousHost)?;
        self.denied.judge(url, &host)?;

        let judge_by = |list: &Allowed| list.judge(url, &host, self.ports.is_some());
        match (trusted, &self.allowed) {
            // `check_resolved` sees no port, so a trusted host may have its private address on any
            // port that gets past here. That is why only its entries in `trusted-hosts` count, and
            // not those in `allow`.
            (Some(trusted), _) => judge_by(trusted)
                .map_err(|reason| trusted.explain(reason, url, &host).of("trusted-hosts")),
            // The host is not trusted, but it may be an address in a range that `trusted-hosts`
            // has. That allows the URL, as the same range in `allow` would. A private address that
            // is not in `allow-addresses` has been refused above.
            _ if self.trusted.as_ref().is_some_and(|list| judge_by(list).is_ok()) => Ok(()),
            (None, Some(allowed)) => {
                judge_by(allowed).map_err(|reason| allowed.explain(reason, url, &host))
            }
            (None, None) => {
                why_it_needs_naming(url, &host).map_or(Ok(()), |reason| Err(reason.into()))
            }
        }
    }

    fn judge_port(&self, url: &Url<&str>) -> Result<(), Breach> {
        let port = url.port_or_known_default();
        match &self.ports {
            Some(ports)
                if !connects_to_nothing(url)
                    && port.is_none_or(|port| ports.binary_search(&port).is_err()) =>
            {
                Err(Reason::PortNotAllowed.choices(ports))
            }
            None if port == Some(0) => {
                Err(Reason::PortNotAllowed.with("; no server can listen on port 0".into()))
            }
            _ => Ok(()),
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
        Refusal::in_input(breach, input, options, suggestion, &is_allowed)
    }
}

/// Whether `url` is one such as `mailto:a@example.com`, which has no host and no port by its nature.
fn connects_to_nothing(url: &Url<&str>) -> bool {
    url.has_opaque_path() && never_has_a_host(url.scheme())
}

/// Borrows `url` as one concrete type, so that the checks are compiled once and not for each string
/// type.
fn borrowed(url: &Url<impl AsRef<str>>) -> Url<&str> {
    Url { record: url.view().to_borrowed_record() }
}

/// Whether two schemes differ by at most one typo: a letter that is missing, added or changed, or
/// two neighbours that are swapped. `htps` and `htpts` are each one typo from `https`.
fn differ_by_one_slip(a: &str, b: &str) -> bool {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a.as_bytes()[same..], &b.as_bytes()[same..]);
    let same = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - same], &b[..b.len() - same]) {
        ([first, second], [third, fourth]) => (first, second) == (fourth, third),
        (a, b) => a.len() <= 1 && b.len() <= 1,
    }
}

/// Prints the schemes, the ports and the rule on credentials. The lists are left out, since an
/// entry may have a password in it.
impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy")
            .field("schemes", &self.schemes)
            .field("ports", &self.ports)
            .field("credentials", &self.allows_credentials)
            .finish_non_exhaustive()
    }
}
