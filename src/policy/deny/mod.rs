//! The list `deny`. As a plain URL pattern, `https://a.example/p` would not match `http:`, another
//! port, a subdomain or `/p/q`, and all of those would get through. So each entry is widened to
//! cover them when it is loaded.

mod pasted;
mod widen;

use alloc::boxed::Box;
use core::net::IpAddr;

use hashbrown::HashSet;

use super::addresses::{find_on_the_way, innermost};
use super::entry::{self, Item, List};
use super::error::Mistake;
use super::hosts::{ANY, HostTable, Hosts, Plain, Ports, Reach};
use super::normal_form::Target;
use super::patterns::{Patterns, Texts};
use super::refusal::{Breach, Reason};
use super::servers::{Source, doubt_about_path, loose_pairs, loose_path};
use crate::pattern::Component::{Pathname, Search};
use crate::pattern::UrlParts;
use crate::url::Url;

#[derive(Clone, Default)]
pub(super) struct Denied {
    plain: HostTable,
    /// Each pattern, with its entry.
    patterns: Patterns<Box<str>>,
    /// For each pattern that has a path or a query, a copy that matches any path and query. A URL
    /// that matches none of these needs no second look at how a server might read its path or
    /// query. Each has its entry, and whether that entry has a path.
    origins: Patterns<(Box<str>, bool)>,
    known_origins: HashSet<(Texts, bool)>,
    /// The addresses that are the hosts of patterns.
    addresses_of_patterns: HostTable,
}

impl Denied {
    pub(super) fn add(&mut self, entry: &str) -> Result<(), Mistake> {
        let mut is_whole = false;
        entry::for_each_item(entry, List::Deny, |text| {
            is_whole = text == entry;
            self.add_item(text)
        })?;
        // The entry was split or trimmed above, but the comma of `/a, b` or the space of `/a ` may
        // be part of one path. So deny the whole text too, if it is a valid entry.
        if !is_whole && entry.contains('/') {
            _ = self.add_item(entry);
        }
        Ok(())
    }

    fn add_item(&mut self, text: &str) -> Result<(), Mistake> {
        // `n8n:*` is any URL with the scheme `n8n`, and may also be meant as that host on any port.
        if let Some(Some(Target::Name(name))) = text.strip_suffix(":*").map(Target::parse) {
            self.plain.push(Hosts::Name(name.into(), Reach::Itself), Ports::Any, text);
        }
        // What follows ` #` may be a comment.
        if let Some((before, _)) = text.split_once(" #").filter(|(before, _)| before.contains('/'))
        {
            self.add_item(before.trim_end())?;
        }
        entry::read(text, List::Deny, &mut |item| match item {
            Item::Plain(hosts, ports) => {
                self.add_plain(hosts, ports, text);
                Ok(())
            }
            Item::Pattern(pattern) => self.add_both_readings(pattern, text),
        })
    }

    fn add_plain(&mut self, hosts: Hosts, ports: Ports, entry: &str) {
        let hosts = match hosts {
            Hosts::Name(name, _) => Hosts::Name(name, Reach::Both),
            Hosts::Range(range) if range.addr() == range.broadcast() => {
                Hosts::Range(innermost(range.addr()).into())
            }
            range => range,
        };
        self.plain.push(hosts, ports, entry);
    }

    pub(super) fn judge(&self, url: &Url<&str>, host: &Target<'_>) -> Result<(), Breach> {
        let has_port = |entry: &Plain| !matches!(entry.ports, Ports::One(port) if url.port_or_known_default() != Some(port));
        let plain = match host {
            Target::Name(name) => {
                self.plain.find_name(name, (url.port_or_known_default(), &has_port))
            }
            Target::Address(address) => {
                find_on_the_way(&self.plain, *address, (url.port_or_known_default(), &has_port))
            }
        };
        if let Some(entry) = plain {
            return Err(Reason::Denied.by(&entry.text));
        }
        if self.patterns.is_empty() {
            return Ok(());
        }
        self.judge_parts(self.patterns.normalized_parts(url, host.text(url, innermost)))?;
        match host {
            // An entry may name the IPv4 address inside an IPv6 host, which was checked above, or
            // the IPv6 address itself, which is checked here.
            Target::Address(outer) if innermost(*outer) != *outer => {
                self.judge_parts(self.patterns.normalized_parts(url, host.text(url, |outer| outer)))
            }
            _ => Ok(()),
        }
    }

    fn judge_parts(&self, parts: UrlParts<'_>) -> Result<(), Breach> {
        let judge = |parts: &UrlParts<'_>| {
            self.patterns
                .find_all(parts)
                .next()
                .map_or(Ok(()), |(entry, _)| Err(Reason::Denied.by(entry)))
        };
        judge(&parts)?;
        if self.origins.is_empty() || self.origins.find_all(&parts).next().is_none() {
            return Ok(());
        }
        let [.., path, query, _] = &parts.texts;
        if let Some(reason) = doubt_about_path(path, false)
            && let Some(((entry, _), _)) =
                self.origins.find_all(&parts).find(|((_, has_path), _)| *has_path)
        {
            return Err(reason.by(entry).of("deny"));
        }
        let loose_path = loose_path(path, Source::Url);
        let loose_query =
            self.patterns.reads(Search).then(|| loose_pairs(query, Source::Url).join("&"));
        // A server may normalize the path, the query or both, so each mix is checked. The first mix
        // is the URL as it is, which has been checked already.
        let paths = [Some(&**path), Some(&*loose_path).filter(|loose| loose != path)];
        let queries = [Some(&**query), loose_query.as_deref().filter(|loose| loose != query)];
        let readings = paths
            .into_iter()
            .flatten()
            .flat_map(|path| queries.into_iter().flatten().map(move |query| (path, query)));
        readings.skip(1).try_for_each(|(path, query)| {
            let mut loose = UrlParts::of(&parts);
            (loose.texts[Pathname as usize], loose.texts[Search as usize]) =
                (path.into(), query.into());
            judge(&loose)
        })
    }

    /// Checks an address that a name resolved to. The port and the path are not known here, so even
    /// an entry such as `8.8.4.4:25` or `https://8.8.4.4/p` refuses every name with that address.
    pub(super) fn judge_resolved(&self, address: IpAddr) -> Result<(), Breach> {
        let tables = [&self.plain, &self.addresses_of_patterns];
        let entry = tables.into_iter().find_map(|table| find_on_the_way(table, address, ANY));
        entry.map_or(Ok(()), |entry| Err(Reason::AddressDenied.by(&entry.text).of("deny")))
    }
}
