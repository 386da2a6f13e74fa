//! Times URL patterns beside the `urlpattern` and `matchit` crates.

use std::hint::black_box;

use anyhow::{Context, Result};
use urlpattern::{UrlPatternInit, UrlPatternMatchInput};
use whurl::Url;
use whurl::pattern::{Component, Match, UrlParts, UrlPattern, UrlPatternSet};

use crate::parsers::Sink;
use crate::table::Table;
use crate::timing::entry;

/// How often a pass goes through its inputs. With one time, it would mostly measure how the peer's
/// turn has emptied the caches.
const REPEATS: usize = 10;

/// Each line is a route, a tab, and a path that it matches.
pub fn print_table(lines: &[String], rounds: usize) -> Result<()> {
    let pairs = lines.iter().map(|line| line.split_once('\t').context("a line has no tab"));
    let pairs: Vec<_> = pairs.collect::<Result<_>>()?;
    let table = Table::start(rounds);
    table.one_pattern(&pairs)?;
    table.set_of_routes(&pairs)?;
    table.growing_sets()
}

impl Table {
    fn one_pattern(&self, pairs: &[(&str, &str)]) -> Result<()> {
        let route = |n: usize| Some(pairs[n].0);
        let compile = [
            entry(route, |route, _| _ = black_box(UrlPattern::from_pathname(route))),
            entry(route, |route, _| _ = black_box(peer_pattern(route))),
        ];
        self.row("Compile a route", "urlpattern", &compile, pairs.len());

        let ours =
            pairs.iter().map(|(route, path)| Ok((UrlPattern::from_pathname(route)?, url(path)?)));
        let theirs = pairs.iter().map(|(route, path)| Ok((peer_pattern(route)?, peer_url(path)?)));
        let (ours, theirs) =
            (ours.collect::<Result<Vec<_>>>()?, theirs.collect::<Result<Vec<_>>>()?);
        let find = [
            entry(
                |n| ours.get(n % ours.len()),
                |(pattern, url), sink| see_groups(pattern.find(url), sink),
            ),
            // `exec` consumes its URL, so the copy is made before the timing starts.
            entry(
                |n| {
                    let (pattern, url) = &theirs[n % theirs.len()];
                    Some((&ours[n % ours.len()], pattern, Some(url.clone())))
                },
                |((ours, our_url), theirs, url), sink| {
                    let found = url
                        .take()
                        .and_then(|url| theirs.exec(UrlPatternMatchInput::Url(url)).ok()?);
                    see_peer_groups(found, || ours.find(our_url), sink);
                },
            ),
        ];
        self.row("`find` with one pattern", "urlpattern", &find, REPEATS * pairs.len());
        Ok(())
    }

    fn set_of_routes(&self, pairs: &[(&str, &str)]) -> Result<()> {
        // `matchit` refuses some routes, such as one with two groups in a segment.
        let mut router = matchit::Router::new();
        let mut pairs = pairs.to_vec();
        pairs.retain(|(route, _)| router.insert(in_matchit_syntax(route), *route).is_ok());
        // `matchit` prefers text to a group, and this order makes the first match that one.
        pairs.sort_by_key(|(route, _)| route.replace([':', '*'], "\u{10FFFF}"));
        let set = pairs.iter().map(|(route, _)| UrlPattern::from_pathname(route));
        let set: UrlPatternSet = set.collect::<Result<_, _>>()?;
        // A scrambled order, so that the processor cannot learn which route comes next.
        let name = format!("`find` among {} routes, on a URL", pairs.len());
        let mut pairs = pairs.repeat(REPEATS);
        fastrand::Rng::with_seed(0).shuffle(&mut pairs);
        let urls: Vec<_> = pairs.iter().map(|(_, path)| url(path)).collect::<Result<_>>()?;

        let path = |n: usize| Some(pairs[n].1);
        let peer = || {
            entry(path, |path, sink| {
                let found = router.at(path).ok();
                found.iter().flat_map(|it| it.params.iter()).for_each(|(_, text)| sink.see(text));
            })
        };
        let on_url =
            entry(|n| urls.get(n), |url, sink| see_groups(set.find(url).map(|it| it.1), sink));
        let on_target = entry(path, |path, sink| {
            let target = UrlParts::from_request_target(path).ok();
            see_groups(target.as_ref().and_then(|target| Some(set.find(target)?.1)), sink);
        });
        self.row(&name, "matchit", &[on_url, peer()], pairs.len());
        self.row("The same, from a request target", "matchit", &[on_target, peer()], pairs.len());
        Ok(())
    }

    /// Times a large set beside a small one, on URLs that the small one's patterns are for.
    fn growing_sets(&self) -> Result<()> {
        const SMALL: usize = 100;
        const LARGE: usize = 20_000;
        for (kind, pattern, url) in [
            ("hosts", "https://{*.}?NAME.example/*", "https://www.NAME.example/a"),
            ("routes", "*://*/:lang?/NAME/:id.json", "https://h.example/en/NAME/1.json"),
            ("endings", "*://*/*/NAME", "https://h.example/a/b/NAME"),
        ] {
            let named = |text: &str, n: usize| {
                let mut rng = fastrand::Rng::with_seed(n as u64);
                text.replace("NAME", &(0..10).map(|_| rng.lowercase()).collect::<String>())
            };
            let set_of =
                |size| (0..size).rev().map(|n| UrlPattern::parse(&named(pattern, n))).collect();
            let sets: [Result<UrlPatternSet, _>; 2] = [LARGE, SMALL].map(set_of);
            let sets: Vec<_> = sets.into_iter().collect::<Result<_, _>>()?;
            let urls: Vec<_> = (0..REPEATS * SMALL)
                .map(|n| Url::parse(&named(url, n % SMALL)))
                .collect::<Result<_, _>>()?;
            let entries: Vec<_> = sets
                .iter()
                .map(|set| {
                    entry(
                        |n| urls.get(n),
                        |url, sink| see_groups(set.find(url).map(|it| it.1), sink),
                    )
                })
                .collect();
            self.row(
                &format!("`find` among {LARGE} {kind}"),
                &format!("{SMALL} of them"),
                &entries,
                urls.len(),
            );
        }
        Ok(())
    }
}

fn url(path: &str) -> Result<Url> {
    Ok(Url::parse(&format!("https://api.example.com{path}"))?)
}

fn peer_url(path: &str) -> Result<url::Url> {
    Ok(url::Url::parse(url(path)?.as_str())?)
}

fn peer_pattern(route: &str) -> Result<urlpattern::UrlPattern> {
    let init = UrlPatternInit { pathname: Some(route.into()), ..Default::default() };
    Ok(urlpattern::UrlPattern::parse(init, Default::default())?)
}

fn in_matchit_syntax(route: &str) -> String {
    let segment = |text: &str| match text.strip_prefix(':') {
        Some(name) if name.chars().all(|c| c.is_alphanumeric() || c == '_') => {
            format!("{{{name}}}")
        }
        None if text == "*" => "{*rest}".into(),
        None if !text.contains([':', '*', '(', '{']) => text.into(),
        // An unclosed brace makes `matchit` refuse a route that it has no syntax for.
        _ => "{".into(),
    };
    route.split('/').map(segment).collect::<Vec<_>>().join("/")
}

#[inline(always)]
fn see_groups(found: Option<Match<'_, '_>>, sink: &mut Sink) {
    let found = found.expect("every path matches a route");
    found.groups(Component::Pathname).for_each(|(_, text)| sink.see(text.unwrap_or_default()));
}

/// The peer's groups are in a hash map. While the answers are compared, `ours` gives their order.
fn see_peer_groups<'a>(
    found: Option<urlpattern::UrlPatternResult>,
    ours: impl FnOnce() -> Option<Match<'a, 'a>>,
    sink: &mut Sink,
) {
    let groups = black_box(found).expect("every path matches its route").pathname.groups;
    if let Some(ours) = sink.0.is_some().then(ours).flatten() {
        for (name, _) in ours.groups(Component::Pathname) {
            sink.see(groups[name].as_deref().unwrap_or_default());
        }
    }
}
