//! The fast path for a relative reference.

use alloc::string::String;
use core::marker::PhantomData;

use super::{FastPath, parse_absolute};
use crate::parser::machine::Start;
use crate::parser::storage::{Storage, concatenate};
use crate::parser::{Context, ParseResult, resume};
use crate::record::{LayoutBuilder, Part, RecordView};
use crate::scan::{Backend, ByteSet, Job, kernels};
use crate::syntax::scheme;

/// Resolves input against a base with the fast path. Input that has a scheme of its own goes on to
/// [`parse_absolute`], and any other to the machine.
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
        if fast_path.may_have_scheme() {
            return parse_absolute(input, context);
        }
        match fast_path.resolve(*base, context) {
            Some(text) => Ok(S::from_text(text, fast_path.layout)),
            None => resume(input, &Start::default(), context),
        }
    }
}

impl<B: Backend> FastPath<'_, B> {
    #[inline(always)]
    fn may_have_scheme(&self) -> bool {
        const NOT_SCHEME: &ByteSet = &scheme::CHARACTERS.complement();
        self.byte(0).is_some_and(|first| first.is_ascii_alphabetic())
            && self.byte(kernels::find(self.backend, self.bytes(), 0, NOT_SCHEME)) == Some(b':')
    }

    /// Resolves a reference whose result is a prefix of the base followed by the reference itself,
    /// less the `../` at its start. For any other input it gives `None`, and parsing starts again.
    #[inline(always)]
    fn resolve(&mut self, base: RecordView<'_>, context: &Context<'_>) -> Option<String> {
        // Leave `file:` bases and bases with no host to the machine: they need the rules for drive
        // letters, opaque paths and `/.`.
        if base.host_kind().is_none() || base.scheme_kind().is_file() {
            return None;
        }
        self.layout = LayoutBuilder::continuing(base);
        let (mut path_start, mut has_path) = (0, true);
        self.prefix_len = match self.bytes() {
            [b'/', b'/', ..] => {
                self.prefix_len = base.end(Part::Scheme);
                self.end_part(Part::Username, "//".len());
                path_start = self
                    .skip_host_and_port("//".len())
                    .filter(|&end| self.byte(end) == Some(b'/'))?;
                base.end(Part::Scheme)
            }
            [b'/', ..] => base.end(Part::Port),
            [first @ (b'?' | b'#'), ..] => {
                has_path = false;
                base.end(if *first == b'?' { Part::Path } else { Part::Query })
            }
            // The machine trims a space or a control, and then may find a scheme.
            [] | [..=b' ', ..] => return None,
            _ => self.enter_directory(base)?,
        };
        let prefix = &base.as_str()[..self.prefix_len];
        let outcome = if !has_path {
            self.skip_query_and_fragment(0)
        } else if self.skip_plain_path_and_query(path_start) {
            Ok(())
        } else {
            self.skip_each_component(path_start)
        };
        match outcome {
            Ok(()) => Some(concatenate(prefix, self.input)),
            Err(stop) => self.encode_rest(prefix.into(), &stop, context),
        }
    }

    /// Takes each `../` and `./` from the start of the input, and gives the offset in the base after
    /// the slash that they lead to. It is `None` if a dot segment in another form may follow.
    #[inline(always)]
    fn enter_directory(&mut self, base: RecordView<'_>) -> Option<usize> {
        let (backend, text, root) =
            (self.backend, base.as_str().as_bytes(), base.start(Part::Path));
        let mut slash = kernels::find_last(backend, text, base.end(Part::Path), b'/')
            .filter(|&at| at >= root)?;
        while self.byte(0) == Some(b'.') {
            if let Some(rest) = self.input.strip_prefix("../") {
                self.input = rest;
                if slash > root {
                    slash = kernels::find_last(backend, text, slash, b'/')?;
                }
            } else if let Some(rest) = self.input.strip_prefix("./") {
                self.input = rest;
            } else {
                break;
            }
        }
        (!self.may_be_dot_segment(0)).then_some(slash + 1)
    }
}
