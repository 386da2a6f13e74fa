//! The [URL record](https://url.spec.whatwg.org/#concept-url), stored as its serialization and
//! the offsets that cut it into eight [`Part`]s.
//!
//! ```text
//! https: //user :secret@ example.com :8080 /a/b ?query #fragment
//! Scheme Username Password Host      Port  Path Query  Fragment
//! ```
//!
//! A part includes its delimiters, so an absent component is an empty part, and an empty query
//! is the part `?`.

mod edit;
mod layout;

pub(crate) use edit::guard_for;
pub(crate) use layout::{Layout, Part};

use crate::host::{Host, HostKind};

/// Goes where the port would be, to keep a path that starts with `//` from reading as a host.
pub(crate) const PATH_GUARD: &str = "/.";

#[derive(Clone)]
pub(crate) struct Record<S> {
    pub(crate) text: S,
    pub(crate) layout: Layout,
}

impl<S: AsRef<str>> Record<S> {
    #[inline]
    pub(crate) fn view(&self) -> RecordView<'_> {
        RecordView { text: self.text.as_ref(), layout: &self.layout }
    }
}

impl<S> Record<S> {
    #[inline]
    pub(crate) fn map_text<T>(self, convert: impl FnOnce(S) -> T) -> Record<T> {
        Record { text: convert(self.text), layout: self.layout }
    }
}

/// Read access to a record, whatever holds its text.
#[derive(Clone, Copy)]
pub(crate) struct RecordView<'a> {
    pub(crate) text: &'a str,
    pub(crate) layout: &'a Layout,
}

impl<'a> RecordView<'a> {
    /// The text from the start of `first` to the end of `last`.
    #[inline]
    pub(crate) fn parts(self, first: Part, last: Part) -> &'a str {
        &self.text[self.layout.start(first)..self.end(last)]
    }

    #[inline]
    pub(crate) fn part(self, part: Part) -> &'a str {
        self.parts(part, part)
    }

    #[inline]
    pub(crate) fn end(self, part: Part) -> usize {
        if part == Part::Fragment { self.text.len() } else { self.layout.end(part) }
    }

    #[inline]
    pub(crate) fn scheme(self) -> &'a str {
        &self.text[..self.layout.end(Part::Scheme) - 1]
    }

    #[inline]
    pub(crate) fn username(self) -> &'a str {
        self.part(Part::Username).get(2..).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn password(self) -> &'a str {
        let part = self.part(Part::Password);
        part.get(1..part.len().saturating_sub(1)).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn host(self) -> Option<Host<&'a str>> {
        self.layout.host.map(|kind| kind.with_text(self.part(Part::Host)))
    }

    #[inline]
    pub(crate) fn query(self) -> Option<&'a str> {
        self.part(Part::Query).get(1..)
    }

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
}
