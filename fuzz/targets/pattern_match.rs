//! Matching URL patterns: the first field is a URL or a path, and the others are patterns.

#![no_main]

use whurl::Url;
use whurl::pattern::{Component, Init, UrlParts, UrlPattern, UrlPatternSet};
use whurl_fuzz::patterns::{assert_set_is_a_loop, assert_value_comes_back};
use whurl_fuzz::{fields, text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut fields = fields(data).map(text);
    let input = fields.next().unwrap_or_default();
    let Ok(url) = Url::parse("https://a.example/").unwrap().join(&input) else { return };

    let mut set = UrlPatternSet::new();
    for field in fields.take(8) {
        // A user's regular expression can take any time at all.
        let options = UrlPattern::options().allow_regexps(false).ignore_case(field.len() % 4 == 0);
        let as_component = |component| options.compile(&Init::new().with(component, &field)).ok();
        if let Some(route) = as_component(Component::Pathname) {
            assert_value_comes_back(&route, "a", &[("a", &input)]);
            assert_is_its_regular_expression(&route, &url, field.len() % 4 == 0);
            set.push(route);
        }
        set.extend(as_component(Component::Hostname));
        if let Ok(pattern) = options.parse(&field) {
            let filled = pattern.fill([("a", &*input)]).ok().filter(|url| url.path() != "/");
            assert!(filled.is_none_or(|url| pattern.is_match(&url)), "{pattern:?} with {input}");
            set.push(pattern);
        }
    }
    assert_set_is_a_loop(&set, &url);
    if let Ok(target) = UrlParts::from_request_target(&input) {
        assert_set_is_a_loop(&set, &target);
    }
});

/// A group that matches only the empty text makes the route run as the standard's regular expression.
fn assert_is_its_regular_expression(route: &UrlPattern, url: &Url, ignores_case: bool) {
    let pathname = route.pattern_string(Component::Pathname);
    let compile = |text: &str| {
        let init = Init::new().with(Component::Pathname, text);
        let pattern = UrlPattern::options().ignore_case(ignores_case).compile(&init).ok()?;
        Some(pattern).filter(|it| it.pattern_string(Component::Pathname).contains(pathname))
    };
    // On more than this, the regular expression can take too long.
    if url.path().len() > 10 || pathname.len() > 20 {
        return;
    }
    let (Some(linear), Some(regexp)) =
        (compile(pathname), compile(&format!("{pathname}{{:empty_group((?:))}}")))
    else {
        return;
    };
    let groups = |pattern: &UrlPattern| {
        let found = pattern.find(url)?;
        let groups = found.groups(Component::Pathname).filter(|(name, _)| *name != "empty_group");
        Some(groups.map(|(_, text)| text).collect::<Vec<_>>())
    };
    assert_eq!(groups(&linear), groups(&regexp), "{pathname} on {url}");
}
