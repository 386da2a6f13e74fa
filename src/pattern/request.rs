//! Reads the target of an HTTP request, and normalizes it for matching.
//!
//! A server decodes a path before it uses it, so `/%73ecret` and `/secret` name one resource, and must
//! take one route. The text as it was sent is kept too, because a redirect has to pass that on.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::Component::{self, Hostname, Pathname, Port, Protocol, Search};
use super::compiled::CompiledComponent;
use super::input::Source;
use super::matcher::Matcher;
use super::syntax::part::{Body, Group, Modifier, Part};
use super::syntax::pattern_string::generate;
use super::{Error, ErrorKind, UrlParts};
use crate::error::ParseError;
use crate::error::limit::MAX_LENGTH;
use crate::net::host_port::HostPort;
use crate::parser::is_canonical_path;
use crate::percent::{leading_escape, sets};
use crate::rfc3986::characters::UNRESERVED;
use crate::syntax::port::without_default_port;
use crate::syntax::scheme::classify_scheme;
use crate::url::Url;

impl<'a> UrlParts<'a> {
    /// Reads the [target](https://www.rfc-editor.org/rfc/rfc9112#section-3.2) of an HTTP request: a
    /// path with an optional query, or a whole URL as a proxy gets it. `//a/b` is a path.
    ///
    /// The path is normalized as that of an `https` URL is: `/a/../b` and `/a/%2e%2e/b` become
    /// `/b`, and a backslash becomes a slash. The escapes of letters, digits and `-._~` are decoded
    /// too, so `/%61%2f` is matched as `/a%2F`. Other punctuation matches with or without its
    /// escape in any segment of a route that has no group, so `/c%2B%2B` matches the route `/c++`.
    ///
    /// Serve the [normalized path](super::Match::text), and not the one that was sent. A target
    /// that needs no change is borrowed.
    ///
    /// # Errors
    ///
    /// For the `*` of `OPTIONS` and the `host:port` of `CONNECT`. For a target with a space, a control
    /// character or a fragment. For a URL that does not parse, has no host, or has credentials.
    pub fn from_request_target(target: &'a str) -> Result<Self, Error> {
        if target.len() > MAX_LENGTH {
            return Err(ErrorKind::TooLong.with_no_place());
        }
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let needs_no_change = target.starts_with('/')
            && !target.ends_with('?')
            && is_canonical_path(path)
            && sets::SPECIAL_QUERY.leaves_unchanged(query)
            && !has_odd_escape(target);
        if !needs_no_change {
            return Self::copied_from(target);
        }
        let mut parts = Self { is_request: true, ..Self::new(Default::default()) };
        (parts.texts[Pathname as usize], parts.texts[Search as usize]) =
            (path.into(), query.into());
        Ok(parts)
    }

    /// Like [`from_request_target`](Self::from_request_target), with the scheme of the connection and the
    /// value of the `Host` header, so that a pattern can name those. A target that is a whole URL
    /// [has its own host](https://www.rfc-editor.org/rfc/rfc9112#section-3.2.2).
    ///
    /// ```
    /// use whurl::pattern::{UrlParts, UrlPattern};
    ///
    /// let pattern = UrlPattern::parse("https://:shop.example.com/cart")?;
    /// let request = UrlParts::from_request("https", "Books.example.com:443", "/cart")?;
    /// assert_eq!(pattern.find(&request).unwrap().get("shop"), Some("books"));
    /// assert!(UrlParts::from_request("https", "books.example.com/cart?", "/").is_err());
    /// # Ok::<(), whurl::pattern::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`from_request_target`](Self::from_request_target). Also if `scheme` is not a valid
    /// scheme, or `host` is anything but a host with an optional port. Also if the target is a
    /// whole URL whose scheme
    /// [is not that of the connection](https://www.rfc-editor.org/rfc/rfc9110#section-7.4), except
    /// that an `http:` URL can arrive over `https`.
    pub fn from_request(scheme: &str, host: &str, target: &'a str) -> Result<Self, Error> {
        let mut parts = Self::from_request_target(target)?;
        let refused = |error: ParseError| {
            let diagnosis = error.diagnosis();
            ErrorKind::NotAHost.with_no_place().because(diagnosis.message, diagnosis.hint)
        };
        let ((scheme, kind), host) =
            (classify_scheme(scheme).map_err(refused)?, HostPort::parse(host).map_err(refused)?);
        let scheme = scheme.to_ascii_lowercase();
        match &*parts.texts[Protocol as usize] {
            "" => {
                let port = without_default_port(host.port(), kind);
                parts.texts[Protocol as usize] = scheme.into();
                parts.texts[Hostname as usize] = host.host().to_string().into();
                parts.texts[Port as usize] =
                    port.map(|port| port.to_string()).unwrap_or_default().into();
            }
            claimed if claimed == scheme || (claimed, &*scheme) == ("http", "https") => {}
            _ => return Err(refusal(0, "the target has another scheme than the connection")),
        }
        Ok(parts)
    }

    fn copied_from(target: &str) -> Result<Self, Error> {
        // The URL parser would drop or encode these, and other servers on the way may do something else.
        if let Some(at) = target.find(|c: char| c.is_ascii_control() || matches!(c, ' ' | '#')) {
            return Err(refusal(at, "a request target has no space, control character or `#`"));
        }
        let is_path = target.starts_with('/');
        let url = if is_path {
            Url::parse(&["https://h", target].concat())
                .map_err(|_| ErrorKind::TooLong.with_no_place())?
        } else {
            parse_absolute(target)?
        };
        let texts = Component::ALL.map(|component| {
            let text = Source::of(&url).text(component);
            match component {
                Pathname | Search => Cow::Owned(with_normal_escapes(text)),
                _ if is_path => "".into(),
                _ => Cow::Owned(text.into()),
            }
        });
        Ok(Self { texts, is_request: true, as_sent: Some(url.into()) })
    }
}

fn refusal(at: usize, message: &'static str) -> Error {
    ErrorKind::NotARequestTarget.at(at).because(message, None)
}

/// Parses a target that is a whole URL. The parser alone would find a host in `http:80` and in `http:///a`.
fn parse_absolute(target: &str) -> Result<Url, Error> {
    let refused = ErrorKind::NotARequestTarget;
    let url = Url::parse(target).map_err(|error| refused.at(error.offset()))?;
    let rest = target[url.scheme().len()..].strip_prefix("://").ok_or(refused.at(0))?;
    let authority = rest.split(['/', '\\', '?']).next().unwrap_or_default();
    let start = target.len() - rest.len();
    if authority.is_empty() || !url.has_host() {
        return Err(refused.at(start));
    }
    // https://www.rfc-editor.org/rfc/rfc9110#section-4.2.4
    if authority.contains('@') || !url.username().is_empty() || url.password().is_some() {
        return Err(refusal(start, "a request target has no credentials"));
    }
    Ok(url)
}

/// Whether [`with_normal_escapes`] would change `text`.
fn has_odd_escape(text: &str) -> bool {
    text.match_indices('%').map(|(at, _)| &text.as_bytes()[at..]).any(|escape| {
        leading_escape(escape).is_none_or(|byte| {
            UNRESERVED.contains(byte) || escape[..3].iter().any(u8::is_ascii_lowercase)
        })
    })
}

/// Decodes the escapes of [unreserved](https://www.rfc-editor.org/rfc/rfc9110#section-4.2.3) characters, and puts the others in upper case. A `%` that starts
/// no escape becomes `%25`, or else `%%34%31` would turn into the new escape `%41`.
fn with_normal_escapes(text: &str) -> String {
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find('%') {
        let escaped = leading_escape(&rest.as_bytes()[at..]);
        out += &rest[..at];
        match escaped.unwrap_or(b'%') {
            byte if UNRESERVED.contains(byte) => out.push(byte.into()),
            byte => out += percent_encoding::percent_encode_byte(byte),
        }
        rest = &rest[at + if escaped.is_some() { "%41".len() } else { "%".len() }..];
    }
    out + rest
}

/// The characters other than the unreserved that a path can have with or without an escape.
const EITHER_WAY: &[u8] = b"!$&'()*+,;=:@[]|";

/// A request's escapes are normalized, so a pattern's have to be too: `/%7Eada` becomes `/~ada`.
/// This returns the `components` in that form, or `None` if they need no change.
pub(super) fn normalized_for_requests(
    components: &[CompiledComponent],
) -> Option<Vec<CompiledComponent>> {
    let mut normalized = None;
    for component in [Pathname, Search] {
        let CompiledComponent { pattern_string, parts, division, folds_case, .. } =
            &components[component as usize];
        let may_change =
            |text: &str| text.bytes().any(|byte| byte == b'%' || EITHER_WAY.contains(&byte));
        if !parts.iter().any(|part| part.texts().any(may_change)) {
            continue;
        }
        let mut new = parts.clone();
        new.iter_mut().flat_map(Part::texts_mut).for_each(|text| *text = with_normal_escapes(text));
        if component == Pathname {
            new = with_optional_escapes(&new);
        }
        if generate(&new, *division) != *pattern_string {
            let own =
                &mut normalized.get_or_insert_with(|| components.to_vec())[component as usize];
            (own.matcher, own.parts) = (Matcher::new(&new, *division, *folds_case).ok()?, new);
        }
    }
    normalized
}

/// Makes a segment such as `c++` match `c%2B%2B` too, since both name one folder. It becomes a group with an empty
/// name, which no match shows. A segment with a group stays as it is: in `:a,:b`, an escaped comma belongs to a value.
fn with_optional_escapes(parts: &[Part]) -> Vec<Part> {
    let mut out = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Part::Text(text, Modifier::None) = part else {
            out.push(part.clone());
            continue;
        };
        let ends_segment = parts
            .get(index + 1)
            .and_then(|next| next.texts().next())
            .is_none_or(|it| it.starts_with('/'));
        let mut segments = text.split('/').peekable();
        let mut pending = String::from(segments.next().unwrap_or_default());
        while let Some(segment) = segments.next() {
            match either_way(segment).filter(|_| ends_segment || segments.peek().is_some()) {
                None => pending.extend(["/", segment]),
                Some(regexp) => {
                    let (name, prefix, body) = (String::new(), "/".into(), Body::Regexp(regexp, 0));
                    let group = Group {
                        start: 0,
                        name,
                        prefix,
                        body,
                        suffix: String::new(),
                        modifier: Modifier::None,
                    };
                    out.extend([
                        Part::Text(core::mem::take(&mut pending), Modifier::None),
                        Part::Group(group),
                    ]);
                }
            }
        }
        out.push(Part::Text(pending, Modifier::None));
    }
    out
}

/// A regular expression that matches `segment` with or without escapes for its punctuation, such as
/// `c++` and `c%2B%2B`. It is `None` if the segment has no such punctuation.
fn either_way(segment: &str) -> Option<String> {
    let (mut regexp, mut rest, mut has_choice) = (String::new(), segment.as_bytes(), false);
    while let [first, ..] = *rest {
        let escaped = leading_escape(rest).filter(|byte| EITHER_WAY.contains(byte));
        match escaped.unwrap_or(first) {
            byte if EITHER_WAY.contains(&byte) => {
                regexp += &format!("(?:\\x{byte:02X}|%{byte:02X})");
                has_choice = true;
            }
            byte => regexp += &format!("\\x{byte:02X}"),
        }
        rest = &rest[if escaped.is_some() { "%41".len() } else { 1 }..];
    }
    has_choice.then_some(regexp)
}

/// Maps a group back to the text that the client sent. `matched` is `sent`
/// [with its escapes normalized](with_normal_escapes), and this returns the piece of `sent` that
/// became `matched[range]`.
pub(super) fn piece_as_sent<'a>(sent: &'a str, matched: &str, range: Range<usize>) -> &'a str {
    let offset_in_sent = |offset| {
        let (mut in_sent, mut in_matched) = (0, 0);
        while in_matched < offset {
            let rest = &sent.as_bytes()[in_sent..];
            let (read, written) = match (leading_escape(rest), matched.as_bytes()[in_matched]) {
                (None, b'%') => ("%".len(), "%25".len()),
                (Some(_), byte) if byte != b'%' => ("%41".len(), "A".len()),
                _ => (1, 1),
            };
            (in_sent, in_matched) = (in_sent + read, in_matched + written);
        }
        in_sent
    };
    &sent[offset_in_sent(range.start)..offset_in_sent(range.end)]
}

/// Reads the target of a request as [`UrlParts::from_request_target`] does. A `Uri` is not matched as it
/// is, because its path may have dot segments.
///
/// Needs the feature `http-1`.
#[cfg(feature = "http-1")]
impl<'a> TryFrom<&'a http_1::Uri> for UrlParts<'a> {
    type Error = Error;

    fn try_from(uri: &'a http_1::Uri) -> Result<Self, Error> {
        match uri.path_and_query() {
            Some(target) if uri.authority().is_none() => Self::from_request_target(target.as_str()),
            _ => Self::copied_from(&uri.to_string()),
        }
    }
}
