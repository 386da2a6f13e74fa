//! The lists `allow` and `trusted-hosts`. Unlike in `deny`, an entry here is not widened:
//! `a.example` does not cover its subdomains.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::addresses::{find_machine, is_public, machine};
use super::entry::{self, Item, List};
use super::error::{ErrorKind, Mistake};
use super::hosts::{ANY, HostTable, Hosts, Plain, Ports, Reach, Wanted};
use super::mistakes::check_stays_on_its_sites;
use super::names::{is_local, is_registry};
use super::normal_form::Target;
use super::patterns::{self, Patterns, Texts, fixed_host, text_of_address};
use super::refusal::{Breach, Reason};
use super::servers::{doubt_about_path, has_hidden_separator};
use crate::host::Host;
use crate::pattern::Component::{self, Hostname, Pathname};
use crate::pattern::UrlPattern;
use crate::url::Url;

#[derive(Clone, Default)]
pub(super) struct Allowed {
    plain: HostTable,
    patterns: Patterns<Allowance>,
    /// Whether some pattern [is for the whole internet](Allowance::is_for_the_internet).
    pub(super) has_entry_for_the_internet: bool,
}

#[derive(Clone)]
struct Allowance {
    entry: Box<str>,
    /// Whether the pattern may allow a local name, or a URL with no host. That is so if it is in
    /// `trusted-hosts`, if its host ends in a local name, as in `http://*.corp.internal`, or if it
    /// has no host, as in `file:///srv/*`. A mere wildcard must not allow those.
    names_local_host: bool,
    depends_on_path: bool,
    /// Whether it names neither a host nor a path, as `*://*:*` does. Such a pattern allows only public hosts.
    is_for_the_internet: bool,
}

impl Allowed {
    pub(super) fn add(&mut self, entry: &str, list: List) -> Result<(), Mistake> {
        entry::for_each_item(entry, list, |text| {
            entry::read(text, list, &mut |item| match item {
                Item::Plain(hosts, ports) => self.add_plain(hosts, ports, list, text),
                Item::Pattern(pattern) => self.add_pattern(pattern, list, text),
            })
        })
    }

    fn add_plain(
        &mut self,
        hosts: Hosts,
        ports: Ports,
        list: List,
        text: &str,
    ) -> Result<(), Mistake> {
        if matches!(&hosts, Hosts::Name(name, reach) if *reach != Reach::Itself && is_registry(name))
        {
            let pattern = ["*://*.", text.trim_start_matches(['*', '.'])].concat();
            let mistake =
                ErrorKind::ReachesOtherSites.because("anyone can own a site under this name");
            return Err(mistake.mended(
                "if you mean all of them, write",
                (list == List::Allow).then_some(pattern),
            ));
        }
        self.plain.push(hosts, ports, text);
        Ok(())
    }

    fn add_pattern(&mut self, text: &str, list: List, entry: &str) -> Result<(), Mistake> {
        let pattern = patterns::parse(text, list)?;
        check_stays_on_its_sites(text, &pattern, list)?;
        let mut texts = Texts::of(&pattern);
        if let Some(Target::Address(address)) = fixed_host(&texts[Hostname]) {
            texts[Hostname] = text_of_address(machine(address));
        }
        let depends_on_path = !matches!(&*texts[Pathname], "*" | "/*");
        let allowance = Allowance {
            entry: entry.into(),
            names_local_host: list == List::TrustedHosts
                || pattern.final_text(Hostname).is_some_and(is_local),
            depends_on_path,
            is_for_the_internet: pattern.component_matches(Hostname, "any.stranger")
                && !depends_on_path,
        };
        self.has_entry_for_the_internet |= allowance.is_for_the_internet;
        self.patterns.push(&texts, false, allowance)
    }

    fn find_plain(&self, host: &Target<'_>, wanted: Wanted<'_>) -> Option<&Plain> {
        match host {
            Target::Name(name) => self.plain.find_name(name, wanted),
            Target::Address(address) => find_machine(&self.plain, *address, wanted),
        }
    }

    /// Whether some entry has `host` as its host, whatever its port and path. A range does not
    /// count, and nor does an entry for the whole internet. This tries each pattern in turn.
    pub(super) fn names(&self, host: &Target<'_>) -> bool {
        let matches = |text: &str| {
            self.patterns.iter().any(|(pattern, allowance)| {
                !allowance.is_for_the_internet && pattern.component_matches(Hostname, text)
            })
        };
        self.find_plain(host, (None, &|entry| !entry.is_range())).is_some()
            || !self.patterns.is_empty()
                && match host {
                    Target::Name(name) => matches(name),
                    Target::Address(address) => {
                        matches(&format!("{}", Host::<&str>::from(machine(*address))))
                    }
                }
    }

    /// Checks that some entry allows `url`. `has_listed_port` says that the policy has a list of
    /// `ports`, and that the URL's port is in it. An entry with no port then allows that port, and
    /// not only the default one.
    pub(super) fn judge(
        &self,
        url: &Url<&str>,
        host: &Target<'_>,
        has_listed_port: bool,
    ) -> Result<(), Reason> {
        let has_port = |entry: &Plain| match entry.ports {
            Ports::Unsaid => has_listed_port || url.port().is_none(),
            Ports::Any => true,
            Ports::One(port) => url.port_or_known_default() == Some(port),
        };
        if self.find_plain(host, (url.port_or_known_default(), &has_port)).is_some() {
            return Ok(());
        }
        let needs_naming = why_it_needs_naming(url, host);
        let mut reason = needs_naming.unwrap_or(Reason::NotAllowed);
        if self.patterns.is_empty() {
            return Err(reason);
        }
        let parts = self.patterns.normalized_parts(url, host.text(url, machine));
        for (allowance, found) in self.patterns.find_all(&parts) {
            let is_in_a_group =
                || found.groups(Pathname).any(|(_, text)| text.is_some_and(has_hidden_separator));
            let obstacle = match host {
                _ if needs_naming.is_some() && !allowance.names_local_host => continue,
                Target::Address(address)
                    if allowance.is_for_the_internet && !is_public(*address) =>
                {
                    Some(Reason::AddressNotPublic)
                }
                _ if allowance.depends_on_path => {
                    doubt_about_path(found.text(Pathname), !is_in_a_group())
                }
                _ => None,
            };
            let Some(obstacle) = obstacle else { return Ok(()) };
            reason = obstacle;
        }
        Err(reason)
    }

    /// Completes the message for a `reason` that [`judge`](Self::judge) gave. It finds the entry
    /// for the same host that differs from `url` in the fewest components, and names those, as in
    /// "the nearest entry, `a.example`, does not allow its port".
    #[cold]
    pub(super) fn explain(&self, reason: Reason, url: &Url<&str>, host: &Target<'_>) -> Breach {
        /// Anyone can cause a refusal, so its time must not grow with the list.
        const MOST_PATTERNS_TRIED: usize = 1000;
        if reason == Reason::AddressNotPublic {
            return reason
                .with("; an entry for any host allows only public ones".into())
                .of("trusted-hosts");
        }
        if !matches!(reason, Reason::NotAllowed | Reason::LocalName) {
            return reason.into();
        }
        let parts = self.patterns.normalized_parts(url, host.text(url, machine));
        let differences = |pattern: &UrlPattern| {
            let differs =
                |it: &Component| !pattern.component_matches(*it, &parts.texts[*it as usize]);
            (!differs(&Hostname))
                .then(|| Vec::from_iter(Component::ALL.into_iter().filter(differs)))
        };
        let patterns = self.patterns.iter().take(MOST_PATTERNS_TRIED);
        let patterns = patterns
            .filter(|(_, allowance)| reason == Reason::NotAllowed || allowance.names_local_host)
            .filter_map(|(pattern, allowance)| Some((&*allowance.entry, differences(pattern)?)));
        let plain = self.find_plain(host, ANY).map(|it| (&*it.text, Vec::from([Component::Port])));
        let nearest =
            plain.into_iter().chain(patterns).min_by_key(|(_, differences)| differences.len());
        reason.with(nearest.map_or_else(String::new, |(entry, differences)| {
            const WORDS: [&str; 8] =
                ["scheme", "username", "password", "host", "port", "path", "query", "fragment"];
            let words =
                Vec::from_iter(differences.iter().map(|&it| WORDS[it as usize])).join(" and ");
            let entry = entry::quoted(entry).map(|it| format!(", {it},")).unwrap_or_default();
            format!("; the nearest entry{entry} does not allow its {words}")
        }))
    }
}

/// A local name and a missing host are refused unless an entry asks for them. This returns which of
/// the two `url` has, if any. A URL such as `mailto:a@example.com` connects to nothing, so its
/// missing host does not count.
pub(super) fn why_it_needs_naming(url: &Url<&str>, host: &Target<'_>) -> Option<Reason> {
    match host {
        Target::Name(name) if name.is_empty() => {
            (!super::connects_to_nothing(url)).then_some(Reason::NoHost)
        }
        Target::Name(name) => is_local(name).then_some(Reason::LocalName),
        Target::Address(_) => None,
    }
}
