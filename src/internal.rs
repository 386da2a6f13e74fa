//! What the `url` facade, the npm package, the C library and the command need beyond the public API. It is
//! for them alone, and they are always built with the same version of this crate.
//!
//! The first three throw away the cause of a failure. These functions do not look for one, which saves
//! the time and leaves the code out of the program.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::dom::Setter;
use crate::error::cause::Rule;
use crate::error::{ErrorKind, ParseError};
use crate::host::{self, Host, HostKind};
pub use crate::idna::visibility::is_visible;
#[cfg(whurl_npm)]
pub use crate::npm::unicode::answer as answer_from_unicode_data;
#[cfg(whurl_npm)]
pub use crate::parser::FastPaths;
use crate::parser::overrides::{self, Caller};
use crate::parser::{self, Causes, Context, Encoder, FromParsed};
use crate::record::Part;
use crate::secrets::redacted as redact;
pub use crate::syntax::drive_letter::{is_drive_letter, is_normalized_drive_letter};
use crate::url::Url;

/// The kind of a failure, without its cause or place.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    /// As [`ParseError::kind`].
    pub kind: ErrorKind,
    /// Whether the host is made only of characters that UTS #46 drops, such as soft hyphens.
    pub maps_to_nothing: bool,
}

impl Failure {
    #[inline]
    fn new(error: ParseError) -> Self {
        Self { kind: error.kind(), maps_to_nothing: error.rule() == Rule::OnlyIgnored }
    }

    /// Whether the IPv6 parser failed.
    pub fn is_in_ipv6(self) -> bool {
        host::is_ipv6_failure(self.kind)
    }
}

/// [`Url::parse`], or [`Url::join`] if there is a `base`.
#[inline]
pub fn parse(input: &str, base: Option<&Url>) -> Result<Url, Failure> {
    Url::parse_in(input, &context(base), Causes::NONE).map_err(Failure::new)
}

/// Like [`parse`], and borrows as [`Url::parse_borrowed`] does.
// The npm package builds this crate for size and its own for speed, so it wants this in its own.
#[inline]
pub fn parse_borrowed<'a>(
    input: &'a str,
    base: Option<&Url>,
) -> Result<Url<Cow<'a, str>>, Failure> {
    parser::parse(input, &context(base), Causes::NONE).map_err(Failure::new)
}

/// Whether `bytes` start like `https://example.com/`. They then parse unless they are too long, so a
/// caller of [`Url::can_parse`] need not check that the rest is UTF-8.
#[inline]
pub fn has_plain_scheme_and_host(bytes: &[u8]) -> bool {
    parser::has_plain_scheme_and_host(bytes)
}

/// Why `input` does not parse. It takes less code than [`Url::parse`], and more time.
pub fn cause_of_failure(input: &str, base: Option<&Url>) -> Option<ParseError> {
    parser::parse_compactly(input, &context(base), Causes::ALL).err()
}

/// [`ParseOptions::parse_with_encoder`](crate::ParseOptions::parse_with_encoder).
pub fn parse_with_encoder(
    input: &str,
    base: Option<&Url>,
    encoder: Encoder<'_>,
) -> Result<Url, Failure> {
    let context = &Context { encoder: Some(encoder), ..context(base) };
    parser::parse_compactly(input, context, Causes::NONE)
        .map(Url::from_parsed)
        .map_err(Failure::new)
}

/// The text that a parse with this [default scheme](crate::ParseOptions::default_scheme) reads, unless
/// that is `input` itself.
pub fn with_default_scheme(input: &str, scheme: &str) -> Result<Option<String>, ParseError> {
    let (_, completed) = Url::options().default_scheme(scheme).prepare(input)?;
    Ok(completed.map(|completed| completed.text))
}

/// [`Url::redacted`], also for text that does not parse.
#[inline]
pub fn redacted(text: &str) -> Cow<'_, str> {
    match parse_borrowed(text, None) {
        Ok(url) => {
            redact(url.as_str(), url.scheme().len() + 1, url.has_opaque_path()).into_owned().into()
        }
        Err(_) => redact(text, 0, false),
    }
}

/// Every name that a diagnosis of a URL can have, by the URL Standard, RFC 3986 or a policy.
#[cfg(feature = "policy")]
pub fn diagnosis_names() -> impl Iterator<Item = &'static str> {
    use crate::{diagnose::notes, policy::refusal, rfc3986};
    [notes::NAMES, rfc3986::ErrorKind::NAMES, refusal::NAMES]
        .into_iter()
        .flatten()
        .copied()
        .chain(ErrorKind::ALL.iter().map(|kind| kind.name()))
}

/// [`Host::parse`] or [`Host::parse_opaque`].
pub fn parse_host(input: &str, is_opaque: bool) -> Result<Host, Failure> {
    Host::parse_without_cause(input, is_opaque).map_err(Failure::new)
}

/// [`Url::from_posix_path`] if `path` goes into the URL as it is, and otherwise `None`.
pub fn url_of_plain_path(path: &[u8]) -> Option<Url> {
    crate::file_path::posix::url_of_plain_path(path)
}

/// Runs a DOM setter, and gives the error for which it ignores all of `value` or, for a host, its port.
#[inline(always)]
pub fn try_setter(url: &mut Url, setter: Setter, value: &str) -> Result<(), Failure> {
    crate::dom::try_setter(url, setter, value).map_err(Failure::new)
}

/// What a URL's record knows without reading its text.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// Where each part before the fragment ends, with its delimiters. The parts are as in `https:`,
    /// `//user`, `:secret@`, `example.com`, `:8080`, `/a` and `?query`.
    pub ends: [u32; 7],
    /// 1 to 6 for `file`, `ftp`, `http`, `https`, `ws` and `wss`, and 0 for any other scheme.
    pub scheme: usize,
    /// Whether the host is an IPv4 address.
    pub is_ipv4: bool,
    /// Whether the host is an IPv6 address.
    pub is_ipv6: bool,
}

/// The outline of `url`. Slicing at a [`Position`](crate::Position) gives the same offsets, far more slowly.
#[inline(always)]
pub fn outline(url: &Url) -> Outline {
    let url = url.view();
    Outline {
        ends: core::array::from_fn(|index| url.end(Part::ALL[index]) as u32),
        scheme: url.scheme_kind() as usize,
        is_ipv4: url.host_kind() == Some(HostKind::Ipv4),
        is_ipv6: url.host_kind() == Some(HostKind::Ipv6),
    }
}

/// [`Url::set_host`], except that removing the host also removes the credentials and the port.
pub fn set_host(url: &mut Url, host: Option<&str>) -> Result<(), Failure> {
    let result = match host {
        None if !url.is_special() && !url.has_opaque_path() => url.record.remove_authority(),
        _ => overrides::host::set_without_port(
            &mut url.record,
            host.unwrap_or_default(),
            Caller::TypedSetter,
        ),
    };
    result.map_err(Failure::new)
}

#[inline(always)]
fn context(base: Option<&Url>) -> Context<'_> {
    Context { base: base.map(Url::view), ..Context::NONE }
}
