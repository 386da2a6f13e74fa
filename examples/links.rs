//! Lists the pages that an HTML page links to, resolved as a browser would, each only once.
//!
//! ```text
//! cargo run --example links -- https://example.com/docs/ < page.html
//! ```

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};

use html5gum::{DefaultEmitter, Token, Tokenizer};
use whurl::Url;

fn main() -> Result<(), Box<dyn Error>> {
    let address = std::env::args().nth(1).ok_or("usage: links PAGE_URL < page.html")?;
    let page = Url::parse(&address)?;
    let html = io::read_to_string(io::stdin())?;

    // The first `<base>` counts for the whole page, and is itself relative to the page.
    let base = hrefs(&html, "base").next().and_then(|href| page.join(&href).ok()).unwrap_or(page);

    let mut seen = HashSet::new();
    for href in hrefs(&html, "a") {
        match base.join(&href) {
            Ok(mut link) if matches!(link.scheme(), "http" | "https") => {
                link.set_fragment(None)?;
                link.query_pairs_mut().retain(|name, _| !name.starts_with("utm_"));
                if seen.insert(link.clone()) {
                    writeln!(io::stdout(), "{link}")?;
                }
            }
            Ok(_) => {}
            Err(error) => eprintln!("skipped {href:?}: {error}"),
        }
    }
    Ok(())
}

/// The `href` of each element with this name.
fn hrefs(html: &str, element: &str) -> impl Iterator<Item = String> {
    let mut emitter = DefaultEmitter::default();
    // Otherwise the text of a script would be read as markup.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(move |token| match token {
        Token::StartTag(tag) if tag.name == element.as_bytes() => {
            Some(String::from_utf8_lossy(tag.attributes.get(&b"href"[..])?).into_owned())
        }
        _ => None,
    })
}
