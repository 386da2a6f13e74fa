//! Reads the components of a record, and answers the standard's questions about them.

use alloc::string::String;

use super::serializer::AUTHORITY_MARK;
use super::{Layout, Part, Record};
use crate::host::{Host, HostKind};
use crate::syntax::scheme::SchemeKind;

/// Read access to a record, whatever holds its text.
#[derive(Clone, Copy)]
pub(crate) struct RecordView<'a> {
    text: &'a str,
    layout: &'a Layout,
}

impl<'a> RecordView<'a> {
    pub(super) fn new(text: &'a str, layout: &'a Layout) -> Self {
        Self { text, layout }
    }

    pub(super) fn layout(self) -> &'a Layout {
        self.layout
    }

    /// The whole serialization.
    pub(crate) fn as_str(self) -> &'a str {
        self.text
    }

    /// The text from the start of `first` to the end of `last`.
    #[inline]
    pub(crate) fn parts(self, first: Part, last: Part) -> &'a str {
        &self.text[self.start(first)..self.end(last)]
    }

    #[inline]
    pub(crate) fn part(self, part: Part) -> &'a str {
        self.parts(part, part)
    }

    #[inline]
    pub(crate) fn start(self, part: Part) -> usize {
        self.layout.start(part)
    }

    #[inline]
    pub(crate) fn end(self, part: Part) -> usize {
        if part == Part::Fragment { self.text.len() } else { self.layout.end(part) }
    }

    /// <https://url.spec.whatwg.org/#concept-url-scheme>
    #[inline]
    pub(crate) fn scheme(self) -> &'a str {
        &self.text[..self.layout.end(Part::Scheme) - 1]
    }

    pub(crate) fn scheme_kind(self) -> SchemeKind {
        self.layout.scheme
    }

    /// <https://url.spec.whatwg.org/#concept-url-username>
    #[inline]
    pub(crate) fn username(self) -> &'a str {
        self.part(Part::Username).get(AUTHORITY_MARK.len()..).unwrap_or_default()
    }

    /// <https://url.spec.whatwg.org/#concept-url-password>
    #[inline]
    pub(crate) fn password(self) -> &'a str {
        let part = self.part(Part::Password);
        part.get(1..part.len().saturating_sub(1)).unwrap_or_default()
    }

    /// <https://url.spec.whatwg.org/#concept-url-host>
    #[inline]
    pub(crate) fn host(self) -> Option<Host<&'a str>> {
        self.layout.host.map(|kind| kind.with_text(self.part(Part::Host)))
    }

    pub(crate) fn host_kind(self) -> Option<HostKind> {
        self.layout.host
    }

    pub(crate) fn port(self) -> Option<u16> {
        self.layout.port
    }

    /// <https://url.spec.whatwg.org/#concept-url-query>
    #[inline]
    pub(crate) fn query(self) -> Option<&'a str> {
        self.part(Part::Query).get(1..)
    }

    /// Whether the query is known to be exactly what the form serializer writes for its pairs.
    pub(crate) fn query_is_serialized_form(self) -> bool {
        self.layout.query_is_serialized_form
    }

    /// <https://url.spec.whatwg.org/#concept-url-fragment>
    #[inline]
    pub(crate) fn fragment(self) -> Option<&'a str> {
        self.part(Part::Fragment).get(1..)
    }

    /// <https://url.spec.whatwg.org/#include-credentials>
    #[inline]
    pub(crate) fn includes_credentials(self) -> bool {
        !self.part(Part::Password).is_empty()
    }

    #[inline]
    pub(crate) fn has_credentials_or_port(self) -> bool {
        self.includes_credentials() || self.layout.port.is_some()
    }

    /// <https://url.spec.whatwg.org/#url-opaque-path>
    #[inline]
    pub(crate) fn has_opaque_path(self) -> bool {
        self.layout.host.is_none() && !self.part(Part::Path).starts_with('/')
    }

    /// <https://url.spec.whatwg.org/#cannot-have-a-username-password-port>
    #[inline]
    pub(crate) fn cannot_have_credentials_or_port(self) -> bool {
        matches!(self.layout.host, None | Some(HostKind::Empty)) || self.layout.scheme.is_file()
    }

    /// The same record, with its text borrowed.
    pub(crate) fn to_borrowed_record(self) -> Record<&'a str> {
        Record { text: self.text, layout: *self.layout }
    }

    /// A record with only the scheme, host and port of this one, which must have a host.
    pub(crate) fn to_scheme_host_and_port(self) -> Record<String> {
        let (scheme, host_and_port) = (self.part(Part::Scheme), self.parts(Part::Host, Part::Port));
        let text = [scheme, AUTHORITY_MARK, host_and_port].concat();
        let host_start = text.len() - host_and_port.len();
        let mut layout = *self.layout;
        layout.end_last_part(Part::Username, host_start);
        layout.end_last_part(Part::Host, host_start + self.part(Part::Host).len());
        layout.end_last_part(Part::Port, text.len());
        Record { text, layout }
    }
}
