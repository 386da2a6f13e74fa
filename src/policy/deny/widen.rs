//! Widens a pattern in `deny`, so that `https://a.example/p` also matches other schemes and ports,
//! subdomains, and paths below `/p`.

use super::Denied;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::pattern::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use crate::pattern::UrlPattern;
use crate::policy::addresses::innermost;
use crate::policy::entry::split_outside_groups;
use crate::policy::error::Mistake;
use crate::policy::hosts::{Hosts, Ports, Reach};
use crate::policy::normal_form::Target;
use crate::policy::patterns::{Texts, fixed_host, text_of_address};
use crate::policy::servers::{Source, loose_pairs, loose_path};

impl Denied {
    pub(super) fn add_widened(&mut self, pattern: &UrlPattern, entry: &str) -> Result<(), Mistake> {
        let mut texts = Texts::of(pattern);
        let (host, path, query) =
            (texts[Hostname].clone(), texts[Pathname].clone(), texts[Search].clone());
        let (host, path) = (without_subdomains(&host), without_tail(&path));
        let [has_host, has_path, has_query] =
            [&*host, path, without_tail(&query).trim_matches('&')]
                .map(|text| !matches!(text, "" | "*"));

        let mut open =
            |components: &[Component]| components.iter().for_each(|&it| texts[it] = "*".into());
        open(&[Pathname, Search]);
        if has_host {
            open(&[Protocol, Username, Password, Hash]);
        } else if host == "*" && (has_path || has_query) {
            open(&[Protocol]);
        } else if pattern.pattern_string(Protocol) != "*" {
            open(&[Hostname]);
        }
        if pattern.component_matches(Port, "") {
            open(&[Port]);
        }

        let ports = if texts[Port] == "*" {
            Some(Ports::Any)
        } else {
            texts[Port].parse().ok().map(Ports::One)
        };
        match (fixed_host(&host), ports.filter(|_| !has_path && !has_query)) {
            (Some(host), Some(ports)) => {
                let hosts = match host {
                    Target::Name(name) => Hosts::Name(name.into(), Reach::Both),
                    Target::Address(address) => Hosts::Range(address.into()),
                };
                self.add_plain(hosts, ports, entry);
                return Ok(());
            }
            (Some(Target::Address(address)), None) => {
                self.addresses_of_patterns.push(
                    Hosts::Range(innermost(address).into()),
                    Ports::Any,
                    entry,
                );
                texts[Hostname] = text_of_address(innermost(address));
            }
            _ if has_host && !host.starts_with('[') => {
                let host = if entry.is_ascii() { host } else { with_whole_punycode(&host) };
                texts[Hostname] = ["{*.}?", &host].concat();
            }
            _ => {}
        }

        if (has_path || has_query) && self.known_origins.insert((texts.clone(), has_path)) {
            self.origins.push(&texts, true, (entry.into(), has_path))?;
        }
        let path = Some(path).filter(|_| has_path);
        let query = Some(&*query).filter(|_| has_query);
        // Someone who adds `/` or `/*` to an entry that ends with a query means the query without it.
        let shorter = query.and_then(|it| it.strip_suffix("/*").or(it.strip_suffix('/')));
        for query in [query].into_iter().chain(shorter.map(Some)) {
            let as_it_is = query.map(|query| Vec::from([query.into()]));
            let exact = with_rest(&texts, path, as_it_is.clone());
            self.patterns.push(&exact, true, entry.into())?;

            let loose_path = path.map(|path| loose_path(path, Source::Pattern));
            let can_be_sorted =
                query.filter(|it| split_outside_groups(it, b"&").len() == it.split('&').count());
            let loose_pairs =
                can_be_sorted.map(|query| loose_pairs(query, Source::Pattern)).or(as_it_is);
            let loose = with_rest(&texts, loose_path.as_deref().map(without_tail), loose_pairs);
            if loose != exact {
                // The loose form has lost semicolons or slashes, which can leave a regular
                // expression invalid. Then only the exact pattern, which was added above, applies.
                _ = self.patterns.push(&loose, true, entry.into());
            }
        }
        Ok(())
    }
}

/// A host's pattern string without a wildcard for subdomains at its start, such as `*.`, `{*.}?` or `:name.`.
fn without_subdomains(host: &str) -> String {
    let (has_brace, rest) = host.strip_prefix('{').map_or((false, host), |rest| (true, rest));
    let after_name = rest
        .strip_prefix(':')
        .map(|name| name.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'));
    let Some(rest) = after_name.or(rest.strip_prefix('*')).and_then(|rest| rest.strip_prefix('.'))
    else {
        return host.into();
    };
    match rest.split_once('}').filter(|_| has_brace) {
        None => rest.into(),
        Some(("", after)) => after.strip_prefix(['?', '*', '+']).unwrap_or(after).into(),
        Some((name, "")) => name.into(),
        Some(_) => host.into(),
    }
}

/// Repairs a label that has both a wildcard and a letter that is not ASCII. The pattern parser
/// turns each literal piece into Punycode by itself, so `bü*` becomes `xn--b-eha*`, which misses
/// `bücher` (`xn--bcher-kva`). Punycode starts with a label's ASCII letters in order, so this
/// writes `xn--b*`. That matches every name that was meant, and some more.
fn with_whole_punycode(host: &str) -> String {
    let labels = split_outside_groups(host, b".").into_iter().map(|label| {
        if !label.contains("xn--") || !label.contains(['*', '(', ':']) {
            return label.into();
        }
        let first_piece =
            label.split(['*', '(', ':', '{']).next().and_then(|it| it.strip_prefix("xn--"));
        let ascii =
            first_piece.and_then(|piece| piece.rsplit_once('-')).map_or("", |(ascii, _)| ascii);
        format!("xn--{ascii}*")
    });
    Vec::from_iter(labels).join(".")
}

/// A path's pattern string without a final `/` or `/*`.
fn without_tail(path: &str) -> &str {
    path.strip_suffix("/*").unwrap_or(path).trim_end_matches('/')
}

/// Adds a path and a query to the pattern `origin`. The result matches `path` and all paths below
/// it, with any query that has these `pairs` in this order, among others.
fn with_rest(origin: &Texts, path: Option<&str>, pairs: Option<Vec<String>>) -> Texts {
    let mut texts = origin.clone();
    if let Some(path) = path {
        texts[Pathname] = [path, "{/*}?"].concat();
    }
    if let Some(pairs) = pairs {
        texts[Search] = ["{*&}?", &pairs.join("&{*&}?"), "{&*}?"].concat();
    }
    texts
}
