//! A crawler's frontier: lists the new pages that an HTML page links to, each once, by site.
//!
//! ```text
//! cargo run --features psl --example frontier -- https://example.com/docs/ < page.html
//! ```

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::io::{self, Write};

use html5gum::{DefaultEmitter, Token, Tokenizer};
use whurl::{Normalizer, Url};

fn main() -> Result<(), Box<dyn Error>> {
    let address = std::env::args().nth(1).ok_or("usage: frontier PAGE_URL < page.html")?;
    let page = Url::parse(&address)?;
    let html = io::read_to_string(io::stdin())?;

    let normalizer = Normalizer::loose().drop_keys(["utm_*", "fbclid"]).sort_query(true);
    let mut seen = HashSet::from([normalizer.normalize(&page)]);
    // The first `<base>` counts for the whole page, and is itself relative to the page.
    let base = hrefs(&html, "base").next().and_then(|href| page.join(&href).ok()).unwrap_or(page);

    // With a queue for each site, a crawler can be polite to each.
    let mut queues = BTreeMap::<String, Vec<Url>>::new();
    for href in hrefs(&html, "a") {
        match base.join(&href) {
            // The normal form is only a key. A server may not know it, so the queue gets the link itself.
            Ok(link)
                if matches!(link.scheme(), "http" | "https")
                    && seen.insert(normalizer.normalize(&link)) =>
            {
                queues.entry(link.site_key().unwrap_or_default().into()).or_default().push(link);
            }
            Ok(_) => {}
            Err(error) => eprintln!("skipped {href:?}: {error}"),
        }
    }
    for (site, links) in queues {
        links.iter().try_for_each(|link| writeln!(io::stdout(), "{site}\t{link}"))?;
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
