//! The corpora, and the inputs that are derived from the list of links.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use whurl::dom::Setter;
use whurl::{Url, percent};

pub fn read_lines(path: &Path) -> Result<Vec<String>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines =
        text.trim_start_matches('\u{FEFF}').split(['\r', '\n']).filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.map(String::from).collect();
    ensure!(!lines.is_empty(), "{} is empty", path.display());
    Ok(lines)
}

/// The links that the derived inputs start from.
pub fn web_links(lines: &[String]) -> Vec<Url> {
    let urls = lines.iter().filter_map(|line| Url::parse(line).ok());
    urls.filter(|url| matches!(url.scheme(), "http" | "https")).collect()
}

/// Everything after the authority.
fn tail(url: &Url) -> String {
    [url.path(), url.dom().search(), url.dom().hash()].concat()
}

/// A way to write a link that parsing must change, or that is not the common kind. It gets the
/// link's place in the list, to vary what it adds.
pub type Change = (&'static str, fn(&Url, usize) -> String);

pub const CHANGES: [Change; 7] = [
    ("upper case", |url, n| {
        let scheme = if n % 2 == 0 { url.scheme().to_uppercase() } else { url.scheme().into() };
        let tail = tail(url);
        format!(
            "{scheme}://{}{}",
            url.dom().host().to_uppercase(),
            if tail == "/" { "" } else { &tail }
        )
    }),
    ("default port", |url, _| {
        let port = if url.scheme() == "https" { 443 } else { 80 };
        format!("{}://{}:{port}{}", url.scheme(), url.dom().hostname(), tail(url))
    }),
    ("dot segments", |url, n| {
        format!("{}{}{}", url.origin(), ["/old/..", "/.", "/a/b/../.."][n % 3], tail(url))
    }),
    ("credentials", |url, n| {
        let password = if is_awkward(n) { "p@ss word" } else { "secret" };
        format!("{}://user{n}:{password}@{}{}", url.scheme(), url.dom().host(), tail(url))
    }),
    ("IPv4 host", |url, n| {
        let start = if is_awkward(n) { "0xA".into() } else { format!("10.{}", n % 7) };
        format!("{}://{start}.{}.{}{}", url.scheme(), n / 7 % 256, n * 37 % 256, tail(url))
    }),
    ("IPv6 host", |url, n| {
        format!(
            "{}://[2001:db8:0:0:{:x}::{:x}]{}",
            url.scheme(),
            n % 0xFFFF,
            n * 37 % 0xFFFF,
            tail(url)
        )
    }),
    ("other schemes", |url, n| {
        format!("{}://{}{}", ["wss", "ftp", "git+ssh", "redis"][n % 4], url.dom().host(), tail(url))
    }),
];

/// URLs of other kinds than the web's, written as their programs write them.
pub const KINDS: [Change; 3] = [
    ("Database URLs", |url, n| {
        let (scheme, port) = [("postgres", 5432), ("mysql", 3306), ("redis", 6379)][n % 3];
        format!(
            "{scheme}://app{}:pw{n:x}@{}:{port}/db{}?sslmode=require",
            n % 100,
            url.dom().hostname(),
            n % 10
        )
    }),
    ("mailto: URLs", |url, n| {
        format!("mailto:user{n}@{}{}", url.dom().hostname(), ["", "", "?subject=Hello"][n % 3])
    }),
    ("IPv6 hosts", |url, n| {
        let port = ["", ":8080"][n % 2];
        format!(
            "{}://[2001:db8:{:x}::{:x}]{port}{}",
            url.scheme(),
            1 + n % 0xFFF,
            1 + n * 37 % 0xFFFE,
            tail(url)
        )
    }),
];

/// The commonest ways in which a link does not parse.
pub const FAULTS: [Change; 5] = [
    ("no scheme", |url, _| [url.dom().hostname(), &tail(url)].concat()),
    ("relative", |url, _| tail(url)),
    ("space in the host", |url, _| url.as_str().replacen('.', " .", 1)),
    ("large port", |url, n| {
        format!("https://{}:{}{}", url.dom().hostname(), 70_000 + n, tail(url))
    }),
    ("open bracket", |url, n| format!("https://[2001:db8::{n:x}{}", tail(url))),
];

/// One in four of the values that could be canonical is not, so that the fast paths are not all
/// that is timed.
fn is_awkward(n: usize) -> bool {
    fastrand::Rng::with_seed(!(n as u64)).u8(..4) == 0
}

/// Longer links with escapes, as news sites have them: each carries part of another.
pub fn with_escapes(links: &[Url]) -> Vec<String> {
    let longer = |(n, url): (usize, &Url)| {
        let other = another(links, n);
        let mut url = url.clone();
        if n % 2 == 0 {
            url.query_pairs_mut().append_pair("from", &other.origin().to_string());
        } else {
            let segment = percent::encode(other.path(), percent::COMPONENT);
            _ = url.set_path(&format!("{}/2026{segment}", url.path()));
        }
        url.into()
    };
    links.iter().enumerate().map(longer).collect()
}

/// A value for a setter of the `n`th link, from another link where that has one.
pub fn setter_value(links: &[Url], n: usize, setter: Setter) -> String {
    let other = another(links, n);
    match setter {
        Setter::Hostname if is_awkward(n) => other.dom().hostname().to_uppercase(),
        Setter::Pathname if is_awkward(n) => format!("old/..{}/é {n}", other.path()),
        Setter::Search if is_awkward(n) => format!("q=two words&page={n}"),
        Setter::Hash if is_awkward(n) => format!("Überblick {n}"),
        Setter::Password if is_awkward(n) => format!("p@ss{n}"),
        Setter::Protocol => ["http", "https:", "wss"][n % 3].into(),
        Setter::Username => format!("user{n}"),
        Setter::Password => format!("secret{n}"),
        Setter::Host => format!("{}:{}", other.dom().hostname(), 8000 + n % 100),
        Setter::Port => (1024 + n % 60_000).to_string(),
        Setter::Search => other.query().map_or_else(|| format!("?page={n}"), String::from),
        Setter::Hash => other.fragment().map_or_else(|| format!("#section-{n}"), String::from),
        _ => other.dom().get(setter).into(),
    }
}

/// The pairs of the `n`th link, and two more, one of which needs encoding.
pub fn pairs(links: &[Url], n: usize) -> Vec<(String, String)> {
    let more = [("page".into(), n.to_string()), ("from".into(), another(links, n).to_string())];
    links[n].query_pairs().into_owned().chain(more).collect()
}

fn another(links: &[Url], n: usize) -> &Url {
    &links[(n * 7919 + 1) % links.len()]
}
