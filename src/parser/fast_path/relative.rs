//! The fast path for a relative reference.

use core::marker::PhantomData;

use super::{FastPath, ParseAbsolute, concatenate};
use crate::parser::machine::Start;
use crate::parser::storage::Storage;
use crate::parser::{Context, ParseResult, resume};
use crate::record::{LayoutBuilder, Part, RecordView};
use crate::scan::{self, Backend, ByteSet, Job};
use crate::syntax::scheme;

/// Resolves input against a base with the fast path. Input that may have a scheme of its own goes
/// on to [`ParseAbsolute`], and any other to the machine.
pub(in crate::parser) struct ParseWithBase<S>(PhantomData<S>);

impl<'a, S: Storage<'a>> Job<&'a str, &Context<'_>, &RecordView<'_>> for ParseWithBase<S> {
    type Output = ParseResult<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        base: &RecordView<'_>,
    ) -> ParseResult<S> {
        let mut fast_path = FastPath::new(backend, input);
        match fast_path.skip_reference(*base) {
            Some(prefix) => Ok(fast_path.layout.finish(concatenate(prefix, input).into())),
            None if input.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) => {
                scan::dispatch::<ParseAbsolute<S>, _, _, _>(input, context, ())
            }
            None => resume(input, &Start::default(), context),
        }
    }
}

impl<B: Backend> FastPath<'_, B> {
    /// Skips a reference whose result is a prefix of the base followed by the reference itself, and
    /// gives that prefix. For any other input it gives `None`, and parsing starts again.
    #[inline(always)]
    fn skip_reference<'b>(&mut self, base: RecordView<'b>) -> Option<&'b str> {
        // Leave `file:` bases and bases with no host to the machine: they need the rules for drive
        // letters, opaque paths and `/.`.
        if base.host_kind().is_none() || base.scheme_kind().is_file() {
            return None;
        }
        let prefix = match self.bytes {
            [b'#', ..] => base.parts(Part::Scheme, Part::Query),
            [b'?', ..] => base.parts(Part::Scheme, Part::Path),
            [b'/', b'/', ..] => base.part(Part::Scheme),
            [b'/', ..] => base.parts(Part::Scheme, Part::Port),
            _ => self.directory_of(base)?,
        };
        self.layout = LayoutBuilder::continuing(base);
        self.prefix_len = prefix.len();
        let path_start = match self.bytes {
            [b'#' | b'?', ..] => return self.skip_query_and_fragment(0).ok().map(|_| prefix),
            [b'/', b'/', ..] => self
                .skip_host_and_port("//".len())
                .ok()
                .filter(|&end| self.byte(end) == Some(b'/'))?,
            _ => 0,
        };
        self.skip_path_query_and_fragment(path_start).ok().map(|_| prefix)
    }

    /// The base up to the last slash of its path. It is `None` if the input is empty, or may start
    /// with a scheme or a dot segment.
    #[inline(always)]
    fn directory_of<'b>(&self, base: RecordView<'b>) -> Option<&'b str> {
        const NOT_SCHEME: &ByteSet = &scheme::CHARACTERS.complement();
        let may_be_scheme = self.byte(scan::find(self.bytes, 0, NOT_SCHEME)) == Some(b':');
        if may_be_scheme || self.bytes.is_empty() || self.may_be_dot_segment(0) {
            return None;
        }
        let last_slash = base.part(Part::Path).bytes().rposition(|byte| byte == b'/')?;
        Some(&base.as_str()[..=base.start(Part::Path) + last_slash])
    }
}
