//! Where the parts of a serialized URL end, and what is known about them.

use crate::host::HostKind;
use crate::syntax::scheme::SchemeKind;

/// A piece of a serialized URL, with its delimiters. The eight parts cover all of it, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// `https:`
    Scheme,
    /// `//` and the username, if there is a host.
    Username,
    /// `:secret@`, or `@` after a username alone.
    Password,
    Host,
    /// `:8080`. In a URL with no host, it is the [path guard](super::serializer::path_guard).
    Port,
    Path,
    /// `?query`
    Query,
    /// `#fragment`
    Fragment,
}

impl Part {
    pub(crate) const ALL: [Self; 8] = {
        use Part::*;
        [Scheme, Username, Password, Host, Port, Path, Query, Fragment]
    };
}

/// The fragment ends where the text does, so only the seven parts before it need an offset.
const OFFSETS: usize = Part::Fragment as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) ends: [u32; OFFSETS],
    pub(super) port: Option<u16>,
    pub(super) scheme: SchemeKind,
    pub(super) host: Option<HostKind>,
    /// Whether the form serializer is known to have written the query. Search parameters can then
    /// be appended without rewriting those before them.
    pub(super) query_is_serialized_form: bool,
}

impl Layout {
    #[inline]
    pub(super) fn start(&self, part: Part) -> usize {
        (part as usize).checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    /// The end of any part but the fragment.
    #[inline]
    pub(super) fn end(&self, part: Part) -> usize {
        self.ends[part as usize] as usize
    }

    /// Ends `part` at `offset`, and makes all later parts empty.
    #[inline(always)]
    pub(super) fn end_last_part(&mut self, part: Part, offset: usize) {
        // The cast can only truncate in a URL that is then refused as too long.
        self.ends[part as usize..].fill(offset as u32);
    }

    /// The one routine that moves offsets: `part` now ends at `offset`, and the later parts keep
    /// their lengths.
    #[inline(always)]
    pub(super) fn move_end(&mut self, part: Part, offset: usize) {
        let moved = &mut self.ends[part as usize..];
        let shift = moved.first().map_or(0, |&end| (offset as u32).wrapping_sub(end));
        moved.iter_mut().for_each(|end| *end = end.wrapping_add(shift));
    }
}
