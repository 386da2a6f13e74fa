//! The grammar of the standard's [URL writing](https://url.spec.whatwg.org/#url-writing) section.

use super::recorder::Recorder;
use crate::error::limit::check_length;
use crate::host;
use crate::output::Output;
use crate::record::RecordView;
use crate::syntax::code_points::invalid_url_units;
use crate::syntax::port::parse_port;
use crate::syntax::scheme::{SchemeKind, scheme_len};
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
/// assert!(is_valid_url_string("https://bücher.example/ü?%20", whurl::NO_BASE));
/// assert!(is_valid_url_string("../a", Some(&base)));
/// assert!(!is_valid_url_string("../a b", Some(&base)));
/// assert!(!is_valid_url_string("https://user@example.com/", whurl::NO_BASE));
/// # Ok::<(), whurl::ParseError>(())
/// ```
pub fn is_valid_url_string<S: AsRef<str>>(input: &str, base: Option<&Url<S>>) -> bool {
    is_valid(input, base.map(Url::view))
}

/// Checks the productions for a whole URL:
///
/// - <https://url.spec.whatwg.org/#absolute-url-with-fragment-string>
/// - <https://url.spec.whatwg.org/#absolute-url-string>
/// - <https://url.spec.whatwg.org/#relative-url-with-fragment-string>
/// - <https://url.spec.whatwg.org/#relative-url-string>
/// - <https://url.spec.whatwg.org/#url-query-string>
/// - <https://url.spec.whatwg.org/#url-fragment-string>
#[inline]
fn is_valid(input: &str, base: Option<RecordView<'_>>) -> bool {
    if check_length(input.len()).is_err() {
        return false;
    }
    let (url, fragment) = input.split_once('#').unwrap_or((input, ""));
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    let (scheme, after_scheme) = url.split_at(scheme_len(url.as_bytes()));

    let is_valid_before_query = match (after_scheme.strip_prefix(':'), base) {
        (Some(rest), _) if !scheme.is_empty() => {
            let scheme = SchemeKind::of_any_case(scheme);
            (rest.starts_with("//") || !scheme.is_special()) && is_authority_and_path(rest, scheme)
        }
        (_, Some(base)) if base.has_opaque_path() => input.starts_with('#'),
        (_, Some(base)) => is_authority_and_path(url, base.scheme_kind()),
        (_, None) => false,
    };
    is_valid_before_query && is_url_units(query) && is_url_units(fragment)
}

/// Checks what comes between the scheme and the query. If it does not start with `//`, it is a
/// path, and the grammar has a kind of path for any run of URL units.
///
/// - <https://url.spec.whatwg.org/#scheme-relative-special-url-string>
/// - <https://url.spec.whatwg.org/#scheme-relative-url-string>
/// - <https://url.spec.whatwg.org/#scheme-relative-file-url-string>
/// - <https://url.spec.whatwg.org/#path-absolute-url-string>
/// - <https://url.spec.whatwg.org/#path-relative-url-string>
/// - <https://url.spec.whatwg.org/#opaque-path-url-string>
#[inline]
fn is_authority_and_path(text: &str, scheme: SchemeKind) -> bool {
    let Some(text) = text.strip_prefix("//") else {
        return is_url_units(text);
    };
    let (authority, path) = text.split_once('/').unwrap_or((text, ""));
    is_authority(authority, scheme) && is_url_units(path)
}

/// A host and an optional port. In a non-special URL that is an
/// [opaque-host-and-port string](https://url.spec.whatwg.org/#opaque-host-and-port-string).
#[inline]
fn is_authority(authority: &str, scheme: SchemeKind) -> bool {
    if authority.is_empty() {
        return scheme.is_file() || !scheme.is_special();
    }
    match authority.rsplit_once(':') {
        Some((host, port)) if !scheme.is_file() && !authority.ends_with(']') => {
            parse_port(port, 0).is_ok() && is_host(host, scheme)
        }
        _ => is_host(authority, scheme),
    }
}

/// A [valid host string](https://url.spec.whatwg.org/#valid-host-string), or in a non-special URL a
/// [valid opaque-host string](https://url.spec.whatwg.org/#valid-opaque-host-string), is one for
/// which the host parser reports no validation error.
#[inline]
fn is_host(host: &str, scheme: SchemeKind) -> bool {
    let (out, recorder) = (&mut Output::new(host), &mut Recorder::default());
    !host.is_empty()
        && host::parse(host, 0..host.len(), !scheme.is_special(), out, recorder).is_ok()
        && recorder.errors.is_empty()
}

fn is_url_units(text: &str) -> bool {
    invalid_url_units(text).next().is_none()
}
