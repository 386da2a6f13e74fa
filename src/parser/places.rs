//! Where the parts of a link are in its text, as the machine reads it against an `https:` base.

use core::ops::Range;

use super::fast_path::Start;
use super::input::{Input, TAB_OR_NEWLINE};
use super::machine::Machine;
use super::{Causes, Context, FastPaths, fast_paths};
use crate::error::limit::check_length;
use crate::error::observer::Observer;
use crate::error::{ErrorKind, ParseError};
use crate::record::{ANY_HTTPS_BASE, Part};
use crate::scan::{self, ByteSet};
use crate::state::State;
use crate::syntax::scheme::{SchemeKind, scheme_len};

/// A part of a link's text, with its delimiters. The eight cover all of it but the outer spaces.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum LinkPart {
    /// `https:`
    Scheme,
    /// The slashes before an authority.
    Slashes,
    /// `user:secret@`
    Credentials,
    Host,
    /// `:8080`
    Port,
    Path,
    /// `?query`
    Query,
    /// `#fragment`
    Fragment,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Places {
    /// Where each part starts, and where the last one ends.
    starts: [u32; 9],
    pub(crate) scheme: SchemeKind,
    pub(crate) has_authority: bool,
    /// Whether the parser takes anything from the base. It does for `https:a`, which has a scheme.
    pub(crate) is_relative: bool,
}

impl Places {
    /// The range from the start of `first` to the end of `last`.
    #[inline]
    pub(crate) fn of(&self, first: LinkPart, last: LinkPart) -> Range<usize> {
        self.starts[first as usize] as usize..self.starts[last as usize + 1] as usize
    }

    /// Ends `part` at `offset`. Those after it are empty until they are ended in their turn.
    #[inline(always)]
    fn end(&mut self, part: LinkPart, offset: usize) {
        self.starts[part as usize + 1..].fill(offset as u32);
    }

    /// Ends the query and the fragment. The states from the path on cannot fail, and the path ends at the first
    /// `?` or `#`, so they need not run.
    #[inline(always)]
    fn end_path_at(&mut self, end: usize, text: &[u8]) {
        self.end(LinkPart::Path, end);
        if end < text.len() {
            self.end(LinkPart::Query, scan::find(text, end, const { &ByteSet::of(b"#") }));
            self.end(LinkPart::Fragment, text.len());
        }
    }
}

impl Observer for Places {
    const IS_WATCHING: bool = false;
    const NEEDS_URL: bool = false;

    #[inline(always)]
    fn error(&mut self, _: ErrorKind, _: Range<usize>) {}

    #[inline(always)]
    fn state(&mut self, state: State, consumed: Range<usize>) {
        match state {
            State::Scheme => self.end(LinkPart::Scheme, consumed.end),
            State::NoScheme | State::Relative => self.is_relative = true,
            State::Authority | State::FileHost => {
                self.has_authority = true;
                self.end(LinkPart::Slashes, consumed.start);
                self.end(
                    if state == State::Authority { LinkPart::Credentials } else { LinkPart::Host },
                    consumed.end,
                );
            }
            State::Host => self.end(LinkPart::Host, consumed.end),
            State::Port => {
                // The host state has consumed the colon.
                self.end(LinkPart::Host, consumed.start - ":".len());
                self.end(LinkPart::Port, consumed.end);
            }
            _ => {}
        }
    }
}

/// Finds the places in the `written` link. It is inlined, so that only a program with links compiles its copy of the machine.
#[inline]
pub(crate) fn find(written: &str) -> Result<Places, ParseError> {
    check_length(written.len())?;
    find_in_plain_link(written).map_or_else(|| find_with_machine(written), Ok)
}

/// The fast path, for a link that has no authority and no scheme, or that [`Start`] reads up to its path.
#[inline(always)]
fn find_in_plain_link(written: &str) -> Option<Places> {
    if fast_paths() != FastPaths::All {
        return None;
    }
    let (text, mut places) = (written.as_bytes(), Places::default());
    let start = Start::of(written);
    match (start.state, text) {
        (_, [..=b' ', ..] | [.., ..=b' '] | [b'/' | b'\\', b'/' | b'\\', ..]) => return None,
        (State::NoScheme, _) => (places.scheme, places.is_relative) = (SchemeKind::Https, true),
        (State::PathStart, _)
            if start.layout.start(Part::Password) == start.layout.start(Part::Host) =>
        {
            places.end(LinkPart::Scheme, start.layout.start(Part::Username));
            places.end(LinkPart::Slashes, start.layout.start(Part::Host));
            places.end(LinkPart::Host, start.position);
            (places.scheme, places.has_authority) = (start.layout.scheme_kind(), true);
        }
        _ => return None,
    }
    // A tab or a newline may hide a scheme or a second slash.
    let end = scan::find(text, start.position, const { &TAB_OR_NEWLINE.with(b"?#") });
    places.end_path_at(end, text);
    matches!(text.get(end), None | Some(b'?' | b'#')).then_some(places)
}

#[inline]
fn find_with_machine(written: &str) -> Result<Places, ParseError> {
    let context = &Context { base: Some(ANY_HTTPS_BASE.view()), ..Context::NONE };
    let (input, mut places) = (&Input::for_url(written, 0), Places::default());
    let mut machine = Machine::new(input, context, &mut places);
    machine
        .run_up_to_path(State::SchemeStart)
        .map_err(|error| Causes::ALL.add(error, input, context))?;
    let (text, scheme, is_in_segment) =
        (input.text.as_bytes(), machine.layout.scheme_kind(), machine.is_in_segment);

    // The scheme state also consumes the slash of `app:/a`, and the file host state the drive of `file://C:/a`.
    if !scheme.is_special() {
        places.starts[LinkPart::Slashes as usize] = (scheme_len(text) + ":".len()) as u32;
    }
    if !places.has_authority {
        places.end(LinkPart::Scheme, places.of(LinkPart::Scheme, LinkPart::Scheme).end);
    } else if is_in_segment {
        places.end(LinkPart::Slashes, places.of(LinkPart::Slashes, LinkPart::Slashes).end);
    }
    // The parser takes only the scheme of `https:\\h` from the base, and the link has that itself.
    places.is_relative &=
        !places.has_authority || places.of(LinkPart::Scheme, LinkPart::Scheme).is_empty();
    let path = places.of(LinkPart::Path, LinkPart::Path).start;
    places.end_path_at(scan::find(text, path, const { &ByteSet::of(b"?#") }), text);
    if input.is_shortened() {
        let map = input.source_map();
        places.starts = places.starts.map(|offset| map.offset(offset as usize) as u32);
    }
    Ok(Places { scheme, ..places })
}
