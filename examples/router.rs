//! Routes each argument as the target of an HTTP request, and makes a link back from its groups.
//!
//! ```text
//! cargo run --features pattern --example router -- '/users/42?tab=posts' /files/a/b%20c.txt //users/1
//! ```

use whurl::pattern::{Error, Match, UrlParts, UrlPattern, UrlPatternSet};

type Handler = fn(&Match<'_, '_>) -> Result<String, Error>;

/// The first route that matches wins, so `/users/me` comes before `/users/:id`.
const ROUTES: [(&str, Handler); 3] = [
    ("/users/me", |_| Ok("200 your own page".into())),
    ("/users/:id", user),
    ("/files/:path+", |found| {
        Ok(format!("200 the file {}", found.file_segments("path")?.join("/")))
    }),
];

fn user(found: &Match<'_, '_>) -> Result<String, Error> {
    let id = found.get_decoded("id").unwrap_or_default();
    let posts = UrlPattern::from_pathname("/users/:id/posts")?.fill_pathname([("id", &id)])?;
    Ok(format!("200 the user {id:?}, whose posts are at {posts}"))
}

fn respond(routes: &UrlPatternSet, target: &str) -> Result<String, Error> {
    match routes.find(&UrlParts::from_request_target(target)?) {
        Some((index, found)) => ROUTES[index].1(&found),
        None => Ok("404 not found".into()),
    }
}

fn main() -> Result<(), Error> {
    let routes = ROUTES.iter().map(|(pathname, _)| UrlPattern::from_pathname(pathname));
    let routes: UrlPatternSet = routes.collect::<Result<_, _>>()?;
    for target in std::env::args().skip(1) {
        println!("{}", respond(&routes, &target).unwrap_or_else(|error| format!("400 {error}")));
    }
    Ok(())
}
