//! Decides whether it is safe to redirect to each argument, as for the `?next=` of a login page.
//! It exits with 1 if any is refused.
//!
//! ```text
//! cargo run --example allow_list -- /account '/\other.example' https://shop.example@other.example
//! ```

use std::process::ExitCode;

use whurl::{Origin, ParseError, Url};

const LOGIN_PAGE: &str = "https://shop.example/login";
const ALLOWED: [&str; 2] = ["https://shop.example", "https://pay.example:8443"];

/// Redirect to the URL that this gives, never to `next`, which another parser may read otherwise.
fn check(page: &Url, allowed: &[Origin], next: &str) -> Result<Url, String> {
    let url = page.join(next).map_err(|error| error.to_string())?;
    // A `blob:` URL has the origin of the URL inside it, so the scheme needs its own check.
    if url.scheme() != "https" {
        return Err("the scheme is not https".into());
    }
    if !allowed.contains(&url.origin()) {
        return Err(format!("{} is not on the list", url.origin()));
    }
    if !url.username().is_empty() || url.password().is_some() {
        return Err("it has credentials".into());
    }
    Ok(url)
}

fn main() -> Result<ExitCode, ParseError> {
    let page = Url::parse(LOGIN_PAGE)?;
    let allowed = ALLOWED.into_iter().map(Origin::parse).collect::<Result<Vec<_>, _>>()?;

    let mut status = ExitCode::SUCCESS;
    for next in std::env::args().skip(1) {
        match check(&page, &allowed, &next) {
            Ok(url) => println!("allow   {url}"),
            Err(reason) => {
                println!("refuse  {reason}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
