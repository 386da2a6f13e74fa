//! Checks each argument against a list of URL patterns, as a proxy might before it fetches. It exits
//! with 1 if any is refused.
//!
//! ```text
//! cargo run --features pattern --example pattern_allow_list -- \
//!     https://img.cdn.example/a.png https://cdn.example.evil.example/ https://api.example/v1/../admin
//! ```

use std::process::ExitCode;

use whurl::Url;
use whurl::pattern::{Error, UrlPattern, UrlPatternSet};

/// A pattern with no port allows only the default one.
const ALLOWED: [&str; 3] =
    ["https://{*.}?cdn.example", "https://api.example/v1/*", "http{s}?://localhost:8080"];

fn main() -> Result<ExitCode, Error> {
    // With no regular expressions, no pattern in the list can make a check slow.
    let options = UrlPattern::options().allow_regexps(false);
    let allowed: UrlPatternSet =
        ALLOWED.map(|text| options.parse(text)).into_iter().collect::<Result<_, _>>()?;

    let mut status = ExitCode::SUCCESS;
    for text in std::env::args().skip(1) {
        // Fetch the parsed URL, never the text, which another parser may read otherwise.
        let verdict = Url::parse(&text).map_err(|error| error.to_string()).and_then(|url| {
            let (index, _) =
                allowed.find(&url).ok_or(format!("{} is not on the list", url.redacted()))?;
            Ok(format!("{}, by {}", url.redacted(), ALLOWED[index]))
        });
        match verdict {
            Ok(reason) => println!("allow   {reason}"),
            Err(reason) => {
                println!("refuse  {reason}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
