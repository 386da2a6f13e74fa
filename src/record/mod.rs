//! The [URL record](https://url.spec.whatwg.org/#concept-url), stored as its serialization and
//! the offsets that cut it into eight [`Part`]s.
//!
//! ```text
//! https: //user   :secret@ example.com :8080 /a/b ?query #fragment
//! Scheme Username Password Host        Port  Path Query  Fragment
//! ```
//!
//! A part includes its delimiters, so an absent component is an empty part, and an empty query
//! is the part `?`.
//!
//! The offsets are private to this module. Other code reads a record through a [`RecordView`],
//! makes a new one with a [`LayoutBuilder`], and changes one with the methods in [`edit`].

mod builder;
mod edit;
mod layout;
pub(crate) mod serializer;
mod view;

pub(crate) use builder::LayoutBuilder;
use layout::Layout;
pub(crate) use layout::Part;
pub(crate) use view::RecordView;

/// A URL whose serialization is held by an `S`, such as a `String` or a `Cow<str>`.
#[derive(Clone)]
pub(crate) struct Record<S> {
    text: S,
    layout: Layout,
}

impl<S: AsRef<str>> Record<S> {
    pub(crate) fn view(&self) -> RecordView<'_> {
        RecordView::new(self.text.as_ref(), &self.layout)
    }
}

impl<S> Record<S> {
    pub(crate) fn into_text(self) -> S {
        self.text
    }

    /// Moves the text to another kind of storage. `convert` must give the same characters.
    pub(crate) fn map_text<T>(self, convert: impl FnOnce(S) -> T) -> Record<T> {
        Record { text: convert(self.text), layout: self.layout }
    }
}

/// `https://h/`, which stands in for the base of a link that has none.
pub(crate) static ANY_HTTPS_BASE: Record<&str> = Record {
    text: "https://h/",
    layout: Layout {
        ends: [6, 8, 8, 9, 9, 10, 10],
        port: None,
        scheme: crate::syntax::scheme::SchemeKind::Https,
        host: Some(crate::host::HostKind::Domain),
        query_is_serialized_form: false,
    },
};
