//! Serves the redirects of a TOML file on this machine, at the address that it prints.
//!
//! ```text
//! cargo run --features pattern,serde --example redirects -- examples/redirects.toml
//! curl -i ADDRESS/blog/2026/hello?ref=feed
//! ```

use std::error::Error;
use std::{env, fs};

use tiny_http::{Header, Request, Response, Server};
use whurl::pattern::{Rewrite, UrlParts, UrlPattern, UrlPatternSet};

#[derive(serde::Deserialize)]
struct File {
    redirect: Vec<Redirect>,
}

#[derive(serde::Deserialize)]
struct Redirect {
    from: UrlPattern,
    to: String,
}

fn location(
    request: &Request,
    sources: &UrlPatternSet,
    rules: &[Rewrite],
) -> Result<Option<String>, whurl::pattern::Error> {
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    let parts =
        UrlParts::from_request("http", host.map_or("", |host| host.value.as_str()), request.url())?;
    sources.find(&parts).map(|(index, found)| rules[index].location(&found)).transpose()
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let path = env::args().nth(1).ok_or("usage: redirects FILE.toml")?;
    let file: File = toml::from_str(&fs::read_to_string(path)?)?;
    let rules = file.redirect.into_iter().map(|redirect| Rewrite::new(redirect.from, &redirect.to));
    let rules = rules.collect::<Result<Vec<_>, _>>()?;
    let sources = rules.iter().map(|rule| rule.source().clone()).collect();

    let server = Server::http("127.0.0.1:0")?;
    println!("http://{}", server.server_addr());
    for request in server.incoming_requests() {
        let response = match location(&request, &sources, &rules) {
            Ok(Some(location)) => {
                let header =
                    Header::from_bytes("Location", location).map_err(|()| "a URL is ASCII")?;
                Response::from_string("").with_status_code(308).with_header(header)
            }
            Ok(None) => Response::from_string("No redirect matches.\n").with_status_code(404),
            Err(error) => Response::from_string(format!("{error}\n")).with_status_code(400),
        };
        // A client that has gone away is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}
