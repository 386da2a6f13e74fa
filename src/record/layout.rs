//! Where the parts of a serialized URL end, and what is known about them.

use crate::host::HostKind;
use crate::scheme::SchemeKind;

/// A stretch of a serialized URL, with its delimiters. The eight parts cover all of it, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// `https:`
    Scheme,
    /// `//` and the username, if there is a host.
    Username,
    /// `:secret@`, or `@` after a username alone.
    Password,
    Host,
    /// `:8080`, or [`PATH_GUARD`](super::PATH_GUARD).
    Port,
    Path,
    /// `?query`
    Query,
    /// `#fragment`
    Fragment,
}

/// The fragment ends with the text, so it needs no offset.
const OFFSETS: usize = Part::Fragment as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    ends: [u32; OFFSETS],
    pub(crate) port: Option<u16>,
    pub(crate) scheme: SchemeKind,
    pub(crate) host: Option<HostKind>,
    /// Whether the form serializer is known to have written the query. Search parameters can then
    /// be appended without rewriting those before them.
    pub(crate) query_is_serialized_form: bool,
}

impl Layout {
    /// The layout to start from for a URL that takes its first parts from this one.
    #[inline]
    pub(crate) fn inherited(&self) -> Self {
        Self { query_is_serialized_form: false, ..*self }
    }

    #[inline]
    pub(crate) fn start(&self, part: Part) -> usize {
        (part as usize).checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    /// The end of any part but the fragment.
    #[inline]
    pub(crate) fn end(&self, part: Part) -> usize {
        self.ends[part as usize] as usize
    }

    /// For writing a URL from left to right: ends `part` at `offset`, with all later parts empty.
    #[inline(always)]
    pub(crate) fn close(&mut self, part: Part, offset: usize) {
        // An offset that does not fit belongs to a URL that is then refused as too long.
        self.ends[part as usize..].fill(offset as u32);
    }

    /// The one routine that moves offsets: `part` now ends at `offset`, and the later parts keep
    /// their lengths.
    #[inline(always)]
    pub(crate) fn move_end(&mut self, part: Part, offset: usize) {
        let moved = &mut self.ends[part as usize..];
        let shift = moved.first().map_or(0, |&end| (offset as u32).wrapping_sub(end));
        moved.iter_mut().for_each(|end| *end = end.wrapping_add(shift));
    }
}
