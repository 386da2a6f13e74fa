//! The grammar of the standard's [URL writing](https://url.spec.whatwg.org/#url-writing) section.

use super::recorder::Recorder;
use crate::host;
use crate::limit::check_length;
use crate::observer::invalid_url_units;
use crate::output::Output;
use crate::parser::states::authority::leading_port;
use crate::record::RecordView;
use crate::scheme::{SchemeKind, scheme_len};
use crate::url::Url;

/// Whether `input` is a [valid URL string](https://url.spec.whatwg.org/#valid-url-string): written
/// as the standard asks authors to write URLs. A relative one needs a `base`.
///
/// The standard defines this by a grammar, apart from the parser. It nearly always agrees with
/// [`Validation::is_valid`](crate::Validation::is_valid), but not on every drive letter.
///
/// ```
/// use whurl::{Url, is_valid_url_string};
///
/// let base = Url::parse("https://example.com/")?;
/// assert!(is_valid_url_string("https://bücher.example/ü?%20", None::<&Url>));
/// assert!(is_valid_url_string("../a", Some(&base)));
/// assert!(!is_valid_url_string("../a b", Some(&base)));
/// assert!(!is_valid_url_string("https://user@example.com/", None::<&Url>));
/// # Ok::<(), whurl::ParseError>(())
/// ```
pub fn is_valid_url_string<S: AsRef<str>>(input: &str, base: Option<&Url<S>>) -> bool {
    is_valid(input, base.map(Url::view))
}

fn is_valid(input: &str, base: Option<RecordView<'_>>) -> bool {
    if check_length(input.len()).is_err() {
        return false;
    }
    let (url, fragment) = input.split_once('#').unwrap_or((input, ""));
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    let (scheme, after_scheme) = url.split_at(scheme_len(url.as_bytes()));

    let is_valid_before_query = match (after_scheme.strip_prefix(':'), base) {
        (Some(rest), _) if !scheme.is_empty() => {
            let scheme = SchemeKind::of(&scheme.to_ascii_lowercase());
            (rest.starts_with("//") || !scheme.is_special()) && is_authority_and_path(rest, scheme)
        }
        (_, Some(base)) if base.has_opaque_path() => input.starts_with('#'),
        (_, Some(base)) => is_authority_and_path(url, base.layout.scheme),
        (_, None) => false,
    };
    is_valid_before_query && is_url_units(query) && is_url_units(fragment)
}

/// With no `//` in front, any URL units are a path of one kind or another.
fn is_authority_and_path(text: &str, scheme: SchemeKind) -> bool {
    let Some(text) = text.strip_prefix("//") else {
        return is_url_units(text);
    };
    let (authority, path) = text.split_once('/').unwrap_or((text, ""));
    is_authority(authority, scheme) && is_url_units(path)
}

fn is_authority(authority: &str, scheme: SchemeKind) -> bool {
    if authority.is_empty() {
        return scheme.is_file() || !scheme.is_special();
    }
    match authority.rsplit_once(':') {
        Some((host, port)) if !scheme.is_file() && !authority.ends_with(']') => {
            let (digits, number) = leading_port(port.as_bytes());
            digits == port.len() && number.is_some() && is_host(host, scheme)
        }
        _ => is_host(authority, scheme),
    }
}

/// A host is valid when the host parser has nothing to say about it.
fn is_host(host: &str, scheme: SchemeKind) -> bool {
    let (out, recorder) = (&mut Output::new(host), &mut Recorder::default());
    !host.is_empty()
        && host::parse(host, 0..host.len(), !scheme.is_special(), out, recorder).is_ok()
        && recorder.errors.is_empty()
}

fn is_url_units(text: &str) -> bool {
    invalid_url_units(text).next().is_none()
}
