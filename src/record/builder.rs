//! How a new record gets its offsets, while its text is written from left to right.

use super::{Layout, Part, Record, RecordView};
use crate::host::HostKind;
use crate::syntax::scheme::SchemeKind;

/// Describes a URL as far as it has been written. The parser tells it where each part ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct LayoutBuilder(Layout);

impl LayoutBuilder {
    /// For a URL whose text starts with a prefix of `base`. The caller goes on to end each part
    /// that it does not take whole from the base.
    #[inline(always)]
    pub(crate) fn continuing(base: RecordView<'_>) -> Self {
        Self(Layout { query_is_serialized_form: false, ..*base.layout() })
    }

    /// Ends `part` at `offset`. The parts after it are empty until they are ended in their turn.
    #[inline(always)]
    pub(crate) fn end_part(&mut self, part: Part, offset: usize) {
        self.0.end_last_part(part, offset);
    }

    pub(crate) fn set_scheme_kind(&mut self, kind: SchemeKind) {
        self.0.scheme = kind;
    }

    pub(crate) fn set_host_kind(&mut self, kind: Option<HostKind>) {
        self.0.host = kind;
    }

    pub(crate) fn set_port(&mut self, port: Option<u16>) {
        self.0.port = port;
    }

    pub(crate) fn scheme_kind(&self) -> SchemeKind {
        self.0.scheme
    }

    pub(crate) fn host_kind(&self) -> Option<HostKind> {
        self.0.host
    }

    pub(crate) fn port(&self) -> Option<u16> {
        self.0.port
    }

    /// Where `part` starts, once the part before it has been ended.
    #[inline(always)]
    pub(crate) fn start(&self, part: Part) -> usize {
        self.0.start(part)
    }

    /// The record whose serialization is `text`.
    pub(crate) fn finish<S>(self, text: S) -> Record<S> {
        Record { text, layout: self.0 }
    }
}
