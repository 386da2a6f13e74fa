//! Where the parts of a link are in its text, as the machine reads it against an `https:` base.

use core::ops::Range;

use super::fast_path::{HttpHost, Start};
use super::input::Input;
use super::machine::Machine;
use super::{Causes, Context};
use crate::base::error::{ErrorKind, ParseError};
use crate::base::limit::check_length;
use crate::base::observer::Observer;
use crate::base::state::State;
use crate::record::{ANY_HTTPS_BASE, Part};
use crate::scan::{self, ByteSet};
use crate::syntax::scheme::{SchemeKind, scheme_len};

/// A stretch of a link's text, with its delimiters. The eight cover all of it but the outer spaces.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Stretch {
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
    /// Where each stretch starts, and where the last one ends.
    starts: [u32; 9],
    pub(crate) scheme: SchemeKind,
    pub(crate) has_authority: bool,
    /// Whether the parser takes anything from the base. It does for `https:a`, which has a scheme.
    pub(crate) is_relative: bool,
}

impl Places {
    /// The range from the start of `first` to the end of `last`.
    #[inline]
    pub(crate) fn of(&self, first: Stretch, last: Stretch) -> Range<usize> {
        self.starts[first as usize] as usize..self.starts[last as usize + 1] as usize
    }

    /// Ends `stretch` at `offset`. Those after it are empty until they are ended in their turn.
    #[inline(always)]
    fn end(&mut self, stretch: Stretch, offset: usize) {
        self.starts[stretch as usize + 1..].fill(offset as u32);
    }

    /// The states from the path on cannot fail, and end at the first `?` or `#`. So they need not run.
    #[inline(always)]
    fn end_the_rest(&mut self, text: &[u8]) {
        let path = self.starts[Stretch::Path as usize] as usize;
        let path_end = scan::find(text, path, const { &ByteSet::of(b"?#") });
        self.end(Stretch::Path, path_end);
        if path_end < text.len() {
            self.end(Stretch::Query, scan::find(text, path_end, const { &ByteSet::of(b"#") }));
            self.end(Stretch::Fragment, text.len());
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
            State::Scheme => self.end(Stretch::Scheme, consumed.end),
            State::NoScheme | State::Relative => self.is_relative = true,
            State::Authority | State::FileHost => {
                self.has_authority = true;
                self.end(Stretch::Slashes, consumed.start);
                self.end(
                    if state == State::Authority { Stretch::Credentials } else { Stretch::Host },
                    consumed.end,
                );
            }
            State::Host => self.end(Stretch::Host, consumed.end),
            State::Port => {
                // The host state has consumed the colon.
                self.end(Stretch::Host, consumed.start - ":".len());
                self.end(Stretch::Port, consumed.end);
            }
            _ => {}
        }
    }
}

/// It is inlined, so that only a program with links compiles this copy of the machine.
#[inline]
pub(crate) fn find(written: &str) -> Result<Places, ParseError> {
    check_length(written.len())?;
    let context = &Context { base: Some(ANY_HTTPS_BASE.view()), ..Context::NONE };
    let (input, mut places) = (&Input::for_url(written, 0), Places::default());
    let text = input.text.as_bytes();

    let start = Start::of(&input.text, HttpHost::NONE);
    if start.state == State::PathStart {
        places.end(Stretch::Scheme, start.layout.start(Part::Username));
        places.end(Stretch::Slashes, start.layout.start(Part::Host));
        places.end(Stretch::Host, start.position);
        (places.scheme, places.has_authority) = (start.layout.scheme_kind(), true);
    } else {
        let first =
            if start.state == State::NoScheme { State::NoScheme } else { State::SchemeStart };
        let mut machine = Machine::new(input, context, &mut places);
        machine.run_up_to_path(first).map_err(|error| Causes::ALL.add(error, input, context))?;
        let (scheme, is_in_segment) = (machine.layout.scheme_kind(), machine.is_in_segment);
        places.scheme = scheme;
        // The scheme state also consumes the slash of `app:/a`, and the file host state the drive of `file://C:/a`.
        if !scheme.is_special() {
            places.starts[Stretch::Slashes as usize] = (scheme_len(text) + ":".len()) as u32;
        }
        if !places.has_authority {
            places.end(Stretch::Scheme, places.of(Stretch::Scheme, Stretch::Scheme).end);
        } else if is_in_segment {
            places.end(Stretch::Slashes, places.of(Stretch::Slashes, Stretch::Slashes).end);
        }
    }
    places.end_the_rest(text);
    if input.is_shortened() {
        let map = input.source_map();
        places.starts = places.starts.map(|offset| map.offset(offset as usize) as u32);
    }
    Ok(places)
}
