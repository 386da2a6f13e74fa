//! What holds for every pattern. The fuzz targets check the same, so this file uses nothing else of
//! the tests.

use whurl::pattern::{Component, Error, Input, Match, UrlPattern, UrlPatternSet};

pub fn all_groups(found: &Match<'_, '_>) -> Vec<(Component, String, Option<String>)> {
    let groups_of = |component| {
        found
            .groups(component)
            .map(move |(name, text)| (component, name.into(), text.map(String::from)))
    };
    Component::ALL.into_iter().flat_map(groups_of).collect()
}

/// Gives the index of the first pattern that matches.
#[track_caller]
pub fn assert_set_is_a_loop(
    set: &UrlPatternSet,
    input: &(impl Input + std::fmt::Debug),
) -> Option<usize> {
    let mut patterns = set.patterns().iter().enumerate();
    let expected = patterns.find_map(|(index, pattern)| {
        let found = pattern.find(input);
        assert_eq!(pattern.is_match(input), found.is_some(), "{pattern:?} on {input:?}");
        Some((index, all_groups(&found?)))
    });
    let found = set.find(input).map(|(index, found)| (index, all_groups(&found)));
    assert_eq!(found, expected, "{set:?} on {input:?}");
    assert_eq!(set.is_match(input), expected.is_some());
    expected.map(|(index, _)| index)
}

/// If `value` can fill the group `name` of a route, the path stays on its site and gives it back.
/// Says whether it could.
#[track_caller]
pub fn assert_value_comes_back(route: &UrlPattern, name: &str, values: &[(&str, &str)]) -> bool {
    let Ok(path) = route.fill_pathname(values) else { return false };
    let url = whurl::Url::parse("https://h/a/b").unwrap().join(&path).unwrap();
    assert_eq!(url.as_str(), format!("https://h{path}"), "{route:?} with {values:?}");
    let value = values.iter().find(|(other, _)| *other == name).map(|(_, value)| *value);
    let found = route.find(&url).unwrap_or_else(|| panic!("{route:?} does not match {path}"));
    let found = found.get_decoded(name).filter(|text| !text.is_empty());
    assert_eq!(found.as_deref(), value, "{route:?} with {values:?}");
    true
}

#[track_caller]
pub fn assert_points_into(error: &Error, input: &str) {
    assert!(error.place().is_none_or(|offset| input.is_char_boundary(offset)), "{input}: {error}");
}
