//! The shortcut for a relative reference.

use core::marker::PhantomData;

use super::{Parse, Shortcut, concatenate};
use crate::parser::machine::Start;
use crate::parser::text::Text;
use crate::parser::{Context, Parsed, resume};
use crate::record::{Part, Record, RecordView};
use crate::scan::{self, Backend, ByteSet, Job};
use crate::scheme;

/// Parses with the shortcut for a relative reference, and then as [`Parse`] or the machine does.
pub(in crate::parser) struct Resolve<S>(PhantomData<S>);

impl<'a, S: Text<'a>> Job<&'a str, &Context<'_>, &RecordView<'_>> for Resolve<S> {
    type Output = Parsed<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        base: &RecordView<'_>,
    ) -> Parsed<S> {
        let mut shortcut = Shortcut::new(backend, input);
        match shortcut.reference(*base) {
            Some(prefix) => {
                Ok(Record { text: concatenate(prefix, input).into(), layout: shortcut.layout })
            }
            None if input.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) => {
                scan::dispatch::<Parse<S>, _, _, _>(input, context, ())
            }
            None => resume(input, &Start::default(), context),
        }
    }
}

impl<B: Backend> Shortcut<'_, B> {
    /// Skips a relative reference that only adds to a prefix of the base, and gives that prefix.
    /// The machine starts again from the beginning if this declines.
    #[inline(always)]
    fn reference<'b>(&mut self, base: RecordView<'b>) -> Option<&'b str> {
        // The others have drive letters, opaque paths or a path guard to mind.
        if base.layout.host.is_none() || base.layout.scheme.is_file() {
            return None;
        }
        let prefix = match self.bytes {
            [b'#', ..] => base.parts(Part::Scheme, Part::Query),
            [b'?', ..] => base.parts(Part::Scheme, Part::Path),
            [b'/', b'/', ..] => base.part(Part::Scheme),
            [b'/', ..] => base.parts(Part::Scheme, Part::Port),
            _ => self.directory_of(base)?,
        };
        self.layout = base.layout.inherited();
        self.inherited = prefix.len();
        let path_start = match self.bytes {
            [b'#' | b'?', ..] => return self.query_and_fragment(0).ok().map(|_| prefix),
            [b'/', b'/', ..] => {
                self.authority("//".len()).ok().filter(|&end| self.byte(end) == Some(b'/'))?
            }
            _ => 0,
        };
        self.segments_and_rest(path_start).ok().map(|_| prefix)
    }

    /// The base up to the last slash of its path, if the input starts with an ordinary segment.
    #[inline(always)]
    fn directory_of<'b>(&self, base: RecordView<'b>) -> Option<&'b str> {
        const NOT_SCHEME: &ByteSet = &scheme::CHARACTERS.complement();
        let may_be_scheme = self.byte(scan::find(self.bytes, 0, NOT_SCHEME)) == Some(b':');
        if may_be_scheme || self.bytes.is_empty() || self.is_dot_segment(0) {
            return None;
        }
        let last_slash = base.part(Part::Path).bytes().rposition(|byte| byte == b'/')?;
        Some(&base.text[..=base.layout.start(Part::Path) + last_slash])
    }
}
