//! reqwest, unchanged, follows redirects and keeps cookies with whurl as its URL parser.

mod server;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let mut login = whurl::Url::parse(&format!("http://{}/app/", server::start()?))?;
    login.append_path("log in")?;

    // `reqwest::Url` is the facade's type, so the conversions only move the URL.
    let client = reqwest::blocking::Client::builder().cookie_store(true).no_proxy().build()?;
    let response = client.get(reqwest::Url::from(login)).query(&[("user", "Zoë")]).send()?;
    let arrived_at = whurl::Url::from(response.url());

    assert_eq!(arrived_at.path(), "/account/caf%C3%A9");
    assert_eq!(arrived_at.query_value("from").as_deref(), Some("log in"));
    assert_eq!(response.text()?, "session=7");
    println!("reqwest followed two redirects, and sent only the cookie for that path");
    Ok(())
}
