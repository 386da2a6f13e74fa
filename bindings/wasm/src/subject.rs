//! Loads the subject: the one URL that the module keeps between operations.

use whurl::Url;

/// Parses the input and makes it the subject. Says whether it is a URL.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn load(length: usize) -> bool {
    load_with(length, parse)
}

/// Like [`load`], for the serialization of an existing URL. That is restored exactly, even where
/// parsing would normalize it.
#[cfg(any(feature = "slim", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = loadHref)]
pub fn load_href(length: usize) -> bool {
    load_with(length, restore)
}

fn load_with(length: usize, read: fn(&str) -> Option<Url>) -> bool {
    crate::exchange::run_on_text(length, |input, subject, _| {
        *subject = read(input);
        subject.is_some()
    })
}

pub(crate) fn loaded(subject: &mut Option<Url>) -> &mut Url {
    subject.as_mut().expect("JavaScript loads a subject first")
}

/// Parses by way of `parse_borrowed`, so that the module has only one copy of the fast path.
#[inline(never)]
pub(crate) fn parse(input: &str) -> Option<Url> {
    whurl::internal::parse_borrowed(input, None).ok().map(Url::into_owned)
}

/// Rebuilds the URL whose serialization is `href`, even if parsing `href` would normalize it.
pub(crate) fn restore(href: &str) -> Option<Url> {
    let url = parse(href)?;
    if url.as_str() == href {
        return Some(url);
    }
    Some(replay_change_to_file(href).filter(|url| url.as_str() == href).unwrap_or(url))
}

/// The `protocol` setter can make a `file:` URL that parsing would change: one with the host
/// `localhost`, or a drive written as `C|`. This rebuilds such a URL by parsing it as `http:` and
/// then running that setter.
#[cold]
fn replay_change_to_file(href: &str) -> Option<Url> {
    let rest = href.strip_prefix("file://")?;
    let is_host_empty = rest.starts_with('/');
    let start = if is_host_empty { "http://placeholder" } else { "http://" };
    let mut url = parse(&[start, rest].concat())?;
    url.dom_mut().set_protocol("file");
    if is_host_empty {
        url.dom_mut().set_hostname("");
    }
    Some(url)
}
