//! Text as a person types it, which may lack its scheme. This only decides whether to put a scheme
//! before the text. The standard's parser then reads the result.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use crate::error::{ErrorKind, ParseError};
use crate::host::mistakes::is_unbracketed_ipv6;
use crate::parser::causes::scheme::stray_character;
use crate::parser::{self, Causes, Context, Parsed};
use crate::syntax::scheme::{SchemeKind, classify_scheme, never_has_a_host, scheme_len};

/// An input with a scheme put into it.
pub(crate) struct Completed {
    pub(crate) text: String,
    /// The part of `text` that the input does not have.
    added: Range<usize>,
}

impl Completed {
    /// Gives `None` if `input` is to be parsed as it is.
    #[inline(never)]
    pub(crate) fn new(input: &str, scheme: &str) -> Result<Option<Self>, ParseError> {
        let (scheme, _) = classify_scheme(scheme)
            .map_err(|_| ParseError::without_place(ErrorKind::SchemeInvalid))?;
        let (text, map) = parser::text_to_parse(input);
        Ok(missing_delimiter(&text).map(|delimiter| {
            let (spaces, rest) = input.split_at(map.offset(0));
            let added = spaces.len()..spaces.len() + scheme.len() + delimiter.len();
            Self { text: [spaces, scheme, delimiter, rest].concat(), added }
        }))
    }

    /// Parses the text. An error has its place in the input.
    #[inline(never)]
    pub(super) fn parse(&self, context: &Context<'_>) -> Parsed<'static> {
        match parser::parse_compactly(&self.text, context, Causes::ALL) {
            Ok(record) => Ok(record.map_text(|text| Cow::Owned(text.into_owned()))),
            Err(error) => Err(error.range().map_or(error, |it| error.moved_to(self.in_input(it)))),
        }
    }

    /// Where a `range` of the text is in the input.
    pub(crate) fn in_input(&self, range: Range<usize>) -> Range<usize> {
        let moved =
            |at: usize| at - (at.clamp(self.added.start, self.added.end) - self.added.start);
        moved(range.start)..moved(range.end)
    }
}

/// What goes between a default scheme and `text`, if that starts with a host.
fn missing_delimiter(text: &str) -> Option<&'static str> {
    let (authority, rest) = text.split_at(text.find(['/', '\\', '?', '#']).unwrap_or(text.len()));
    if authority.is_empty() {
        // After more than two slashes, the parser would still find a host in what was meant as a path.
        return rest.strip_prefix("//").filter(|it| !it.starts_with(['/', '\\'])).map(|_| ":");
    }
    // Each of these is better served by the parser's error: a relative path, an e-mail address, an address
    // that needs brackets, and a URL whose scheme has a slip in it.
    if authority.starts_with('.')
        || authority.contains('@')
        || is_unbracketed_ipv6(authority)
        || stray_character(text).is_some()
    {
        return None;
    }
    let (name, after_name) = authority.split_at(scheme_len(authority.as_bytes()));
    let has_scheme = match after_name.strip_prefix(':') {
        None => false,
        // An app's own scheme, as in `com.example.app:/callback`, looks like a domain.
        Some("") if rest.starts_with('/') => true,
        Some(_) if name.contains('.') || name.eq_ignore_ascii_case("localhost") => false,
        Some(port) => {
            !(port.starts_with(|c: char| c.is_ascii_digit()) && port.parse::<u16>().is_ok())
                || never_has_a_host(name)
                || SchemeKind::of_any_case(name).is_special()
        }
    };
    (!has_scheme).then_some("://")
}
