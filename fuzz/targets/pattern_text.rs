//! The text of a URL pattern: the input is read as a constructor string, and as each component.

#![no_main]

use whurl::Url;
use whurl::pattern::{Component, Init, UrlParts, UrlPattern, UrlPatternSet};
use whurl_fuzz::patterns::assert_points_into;
use whurl_fuzz::text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, data)) = data.split_first() else { return };
    let (input, base) = (text(data), Url::parse("https://u:p@é.example:1/a*/b?c#d").unwrap());
    // A protocol is matched while the pattern is made, and a regular expression can be slow there.
    let options = UrlPattern::options()
        .base_url((choice & 8 != 0).then_some(&base))
        .ignore_case(choice & 16 != 0)
        .allow_regexps(input.len() < 64);
    let init = Init::new().with(Component::ALL[usize::from(choice & 7)], &input);

    for outcome in [options.parse(&input), options.compile(&init)] {
        match outcome {
            Ok(pattern) => {
                assert!(
                    Component::ALL.iter().all(|&it| pattern.pattern_string(it).len() <= 16 << 10)
                );
                assert_eq!(UrlPatternSet::from_iter([pattern]).patterns().len(), 1);
            }
            Err(error) => assert_points_into(&error, &input),
        }
    }
    for outcome in [UrlParts::from_init(&init), UrlParts::from_request_target(&input)] {
        if let Err(error) = outcome {
            assert_points_into(&error, &input);
        }
    }
});
