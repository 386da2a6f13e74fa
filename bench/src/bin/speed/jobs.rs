//! Times policies beside the `http-acl` crate, and reading a link beside resolving it.

use std::hint::black_box;
use std::net::{IpAddr, Ipv4Addr};

use anyhow::Result;
use http_acl::HttpAcl;
use whurl::policy::Policy;
use whurl::{Link, Url};

use crate::parsers::Sink;
use crate::table::Table;
use crate::timing::entry;

impl Table {
    /// Each line is a link, which may follow its base and a tab.
    pub fn links(&self, name: &str, lines: &[String]) -> Result<()> {
        let pairs = lines
            .iter()
            .map(|line| line.split_once('\t').unwrap_or(("https://example.com/", line)));
        let pairs =
            pairs.map(|(base, link)| Ok((Url::parse(base)?, link))).collect::<Result<Vec<_>>>()?;
        let entries = [
            entry(
                |n| pairs.get(n),
                |(_, link), sink| see(black_box(Link::parse(link)).is_ok(), sink),
            ),
            entry(
                |n| pairs.get(n),
                |(base, link), sink| see(black_box(base.join(link)).is_ok(), sink),
            ),
        ];
        self.row(&format!("`Link::parse`, {name}"), "`join`", &entries, pairs.len());
        Ok(())
    }

    /// Half of a policy's rules deny a domain with its subdomains, and the others a range.
    pub fn policies(&self, links: &[Url]) -> Result<()> {
        let plain = Policy::new();
        let urls = Vec::from_iter(
            links.iter().filter(|url| url.domain().is_some() && plain.check(url).is_ok()),
        );
        // The peer takes over half a millisecond for each URL under the larger policy.
        let urls = Vec::from_iter(urls.into_iter().step_by(10));
        let mut rng = fastrand::Rng::with_seed(0);
        let addresses = Vec::from_iter(
            urls.iter().map(|_| IpAddr::from(Ipv4Addr::from(rng.u32(11 << 24..100 << 24)))),
        );
        for count in [10, 10_000] {
            let domains = Vec::from_iter(
                (0..count / 2)
                    .map(|_| String::from_iter((0..10).map(|_| rng.lowercase())) + ".com"),
            );
            let starts = (0..count / 2).map(|n| (11 << 24) + n * ((89 << 16) / (count / 2)) * 256);
            let ranges = Vec::from_iter(
                starts.map(|start| [start, start + 255].map(|it| IpAddr::from(Ipv4Addr::from(it)))),
            );
            let ours = Policy::new().deny(&domains)?;
            let ours = ours.deny(ranges.iter().map(|[start, _]| format!("{start}/24")))?;
            let theirs = HttpAcl::builder()
                .host_acl_default(true)
                .port_acl_default(true)
                .ip_acl_default(true);
            let theirs = theirs.denied_hosts(
                domains.iter().flat_map(|it| [it.clone(), format!("*.{it}")]).collect(),
            )?;
            let theirs = theirs
                .denied_ip_ranges(ranges.iter().map(|&[start, end]| start..=end).collect())?
                .build();

            let on_urls = [
                entry(|n| urls.get(n), |url, sink| see(ours.check(url).is_ok(), sink)),
                entry(
                    |n| urls.get(n),
                    |url, sink| {
                        let (host, port) = (
                            url.host_str().unwrap_or_default(),
                            url.port_or_known_default().unwrap_or_default(),
                        );
                        let is_allowed = theirs.is_scheme_allowed(url.scheme()).is_allowed()
                            && theirs.is_host_allowed(host).is_allowed()
                            && theirs.is_port_allowed(port).is_allowed();
                        see(is_allowed, sink);
                    },
                ),
            ];
            self.row(&format!("`Policy::check`, {count} rules"), "http-acl", &on_urls, urls.len());
            let on_addresses = [
                entry(
                    |n| addresses.get(n),
                    |address, sink| see(ours.check_address(**address).is_ok(), sink),
                ),
                entry(
                    |n| addresses.get(n),
                    |address, sink| see(theirs.is_ip_allowed(address).is_allowed(), sink),
                ),
            ];
            self.row(
                &format!("`Policy::check_address`, {count} rules"),
                "http-acl",
                &on_addresses,
                addresses.len(),
            );
        }
        Ok(())
    }
}

#[inline(always)]
fn see(is_accepted: bool, sink: &mut Sink) {
    sink.see(if is_accepted { "yes" } else { "no" });
}
